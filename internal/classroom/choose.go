package classroom

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// A problem is a source that has been read.
type problem struct {
	Source
	letter   string // in this handout
	file     *pf.File
	own      *pilegame.Problem // with the file's own params
	mark     mark              // that the file has as a variant of an earlier handout
	pictures *album
}

// chooseVariants reads the problem files or statements, and draws and solves their variants.
func (b *builder) chooseVariants(ctx context.Context, sources []Source) error {
	for i, source := range sources {
		p := &problem{Source: source}
		if len(sources) > 1 {
			p.letter = string(rune('A' + i))
		}
		if err := b.read(ctx, p); err != nil {
			return err
		}
		b.problems = append(b.problems, p)
	}
	for _, p := range b.problems {
		drawn, err := b.draw(p)
		if err != nil {
			return err
		}
		b.test.Problems = append(b.test.Problems, drawn)
	}
	b.numberVariants()
	b.warnOfTwins()
	return nil
}

func (b *builder) read(ctx context.Context, p *problem) (err error) {
	if p.file, err = statement.Parse(p.Name, p.Data); err != nil {
		return err
	}
	b.warnOf(p.file.Warnings)
	p.mark, p.pictures = markOf(p.file.YAML()), newAlbum(p)
	own, err := pilegame.New(p.file, b.Search)
	if err != nil {
		return err
	}
	p.own = own.WithContext(ctx)
	return nil
}

func (b *builder) draw(p *problem) (drawn compose.Problem, err error) {
	origin := compose.Origin{File: filepath.Base(p.Name), Seed: b.Seed, Drawn: len(p.file.Variants) > 0 && b.Variants > 0}
	if origin.Drawn {
		b.warnOf(variants.Warnings(p.file))
	}
	var games []*pilegame.Problem
	if b.Variants == 0 {
		games, err = variants.Own(p.own)
	} else {
		last := b.Skip + b.Variants
		games, err = variants.Draw(p.own, last, b.Seed, func(n int) { b.Status("variant %d of %d", n, last) })
	}
	if err != nil && b.Skip > 0 {
		err = message.Errorf("%w\nthe count includes the %d {#2 variant|variants} before --from", err, b.Skip)
	}
	if err != nil {
		return drawn, err
	}
	if origin.Drawn {
		origin.Own = 1 + slices.IndexFunc(games, func(v *pilegame.Problem) bool { return slices.Equal(v.File().Params, p.file.Params) })
	}
	if origin.Own <= b.Skip {
		origin.Own = 0
	}
	drawn = compose.Problem{Letter: p.letter, Origin: origin}
	for _, v := range games[b.Skip:] {
		results, err := v.Results()
		if err != nil {
			return drawn, err
		}
		for _, r := range results {
			b.warnOf(r.Warnings)
		}
		drawn.Variants = append(drawn.Variants, compose.Variant{Problem: v})
	}
	return drawn, nil
}

// numberVariants gives a retake its earlier number, and tells the teacher what may be unexpected.
func (b *builder) numberVariants() {
	var earlier []int // the number of each problem, if it is to keep it
	for k, p := range b.problems {
		origin := &b.test.Problems[k].Origin
		switch {
		case origin.Drawn && p.mark.number > 0:
			b.warn(message.New("%s is a variant of an earlier handout, and that handout's --seed draws its variants again; "+
				"for new ones, choose another --seed", p.file.Name))
		case origin.Drawn:
		case p.mark.number > 0:
			origin.Retake = p.mark.number
		case len(p.file.Variants) > 0 && !b.OwnIsMeant:
			b.warn(message.New("one sheet, with the file's own params; --variants 30 draws thirty"))
		}
		if p.mark.letter != "" && p.letter != "" && p.mark.letter != p.letter {
			b.warn(message.New("%s was problem %s of its test, and here it is problem %s", p.file.Name, p.mark.letter, p.letter))
		}
		earlier = append(earlier, origin.Retake)
	}
	b.test.First = b.Skip + 1
	switch number := slices.Max(earlier); {
	case number == 0:
	case slices.Min(earlier) == number:
		b.test.First = number
		b.warn(message.New("the sheet keeps the number %d, from the line \"# Variant %[1]d …\" of the file; "+
			"delete that line if you have made it another problem", number))
	default:
		b.warn(message.New("the files are not all of one earlier variant, so they make one sheet, with the number 1"))
	}
}

// warnOfTwins tells of a problem that is set twice.
func (b *builder) warnOfTwins() {
	for k, p := range b.problems {
		if first := slices.IndexFunc(b.problems, func(other *problem) bool { return other.file.YAML() == p.file.YAML() }); first < k {
			b.warn(message.New("warning: problems %s and %s are the same, and have the same numbers in every variant", b.problems[first].letter, p.letter))
		}
	}
}

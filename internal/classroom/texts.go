package classroom

import (
	"cmp"
	"context"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/document/htmlpage"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/statement"
)

func (b *builder) writeStatements() error {
	for k, p := range b.test.Problems {
		for i := range p.Variants {
			var err error
			if p.Variants[i].Statement, err = b.statement(k, p.Variants[i].Problem); err != nil {
				return b.inVariant(k, i, err)
			}
		}
	}
	return nil
}

// statement words a variant of the problem with index k. [builder.picture] reads
// the pictures that it names.
func (b *builder) statement(k int, v *pilegame.Problem) (*statement.Statement, error) {
	text, err := compose.Statement(b.Lang, v)
	if err != nil {
		return nil, err
	}
	b.warnOf(text.Warnings)
	pictures := b.problems[k].pictures
	text.Rules = pictures.collect(text.Rules, b.warn)
	for i, q := range text.Questions {
		text.Questions[i].Text = pictures.collect(q.Text, b.warn)
	}
	return text, nil
}

func (b *builder) writeSolutions(ctx context.Context) error {
	return b.eachVariant(ctx, "solution %d of %d", func(k, i int) (err error) {
		v := &b.test.Problems[k].Variants[i]
		v.Solution, err = compose.Solution(b.Lang, v.Problem)
		if !b.Word {
			forgetPlots(v.Solution)
		}
		return err
	})
}

// forgetPlots frees the plots that the figures of doc keep, from which to draw a PNG.
func forgetPlots(doc document.Doc) {
	for i, b := range doc {
		switch b := b.(type) {
		case document.Figure:
			b.PNG = nil
			doc[i] = b
		case document.Section:
			forgetPlots(b.Blocks)
		}
	}
}

// eachVariant calls work with the index of each problem and of each of its
// variants. It works on several at once, since each has a solver of its own.
// status takes the number of a variant, and how many there are.
func (b *builder) eachVariant(ctx context.Context, status message.Format, work func(k, i int) error) error {
	problems := len(b.problems)
	errs := make([]error, b.test.Size()*problems)
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < len(errs) && groupCtx.Err() == nil; n++ {
		k, i := n%problems, n/problems
		b.Status(status, i+1, b.test.Size())
		group.Go(func() error {
			errs[n] = b.inVariant(k, i, work(k, i))
			return errs[n]
		})
	}
	_ = group.Wait() // the error of the first variant is reported, not that of the fastest
	return cmp.Or(cmp.Or(errs...), ctx.Err())
}

// inVariant adds to an error, if there is one, the params of the variant in which it came.
func (b *builder) inVariant(k, i int, err error) error {
	p := b.test.Problems[k]
	if err == nil || !p.Origin.Drawn {
		return err
	}
	return message.Errorf("%w\n%s: that is in variant %d, with %s", err, b.problems[k].Name, b.test.First+i, compose.Params(p.Variants[i].File()))
}

// warnOfTexts passes on what a writer says of the teacher's own texts. A writer sees
// all problems together, so each warning names those whose first variant gives it
// on a page too, or else all of them.
func (b *builder) warnOfTexts(diagnostics []message.Message) {
	if len(diagnostics) == 0 {
		return
	}
	var all []string
	sources := map[string][]string{} // by the warning's English text
	for k, p := range b.problems {
		all = append(all, p.Name)
		if p.letter == "" {
			break // it is the only one
		}
		for _, d := range b.diagnosticsOf(b.test.Problems[k].Variants[0].Statement) {
			sources[d.String()] = append(sources[d.String()], p.Name)
		}
	}
	for _, d := range diagnostics {
		names, known := sources[d.String()]
		if !known {
			names = all
		}
		place := &pf.File{Name: strings.Join(names, ", ")}
		b.warn(place.Warnf(pf.Pos{}, "%v", d).Message())
	}
}

// diagnosticsOf returns the warnings of a page that has only this statement.
func (b *builder) diagnosticsOf(text *statement.Statement) []message.Message {
	written, err := htmlpage.Write(text.Doc(), page.Shell{Lang: b.Lang, Images: b.picture})
	if err != nil {
		return nil
	}
	return written.Diagnostics
}

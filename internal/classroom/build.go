// Package classroom is the work of "gamebook handout".
//
// [Build] turns the bytes of a problem file into the files of a handout, and
// touches no disk. [Command.Run] reads the file, builds, has a browser print the
// pages, and puts it all into a folder with [Save].
package classroom

import (
	"context"
	_ "embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/document/excelcsv"
	"github.com/gamebook/gamebook/internal/document/htmlpage"
	"github.com/gamebook/gamebook/internal/document/ipynb"
	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

var (
	//go:embed students.css
	studentsCSS string
	//go:embed teacher.css
	teacherCSS string
)

// Options say which handout to build.
type Options struct {
	Variants int // with 0, nothing is drawn: the one sheet has the file's own params
	Seed     int64
	Search   int // values of an open-ended range to try; 0 for the default
	Lang     locale.Lang
	Blank    bool // each sheet ends in a picture to fill in
	Notebook bool // the sheets and the key are also written as notebooks

	// Handout is the folder of the handout that the problem file is a variant of,
	// if it is one. It may be nil.
	Handout fs.FS

	Images page.Images                              // reads the pictures that the file's text names; may be nil
	Status func(format message.Format, args ...any) // is told how far the work has come; may be nil
}

// Build returns the files of a handout: the two pages, the tables of answers, any
// notebooks, and the variants with their pictures. Their names have forward
// slashes. name is that of the problem file, for messages and for the key.
//
// Warnings come with an error too, since they may explain it.
func Build(ctx context.Context, name string, source []byte, opt Options) (files []outdir.File, warnings []message.Message, err error) {
	if opt.Status == nil {
		opt.Status = func(message.Format, ...any) {}
	}
	if opt.Images == nil {
		opt.Images = func(string) ([]byte, error) { return nil, fs.ErrNotExist }
	}
	b := &builder{Options: opt, pictures: map[string][]byte{}, warned: map[string]bool{}}
	files, err = b.build(ctx, name, source)
	return files, b.warnings, err
}

// A builder holds what is known of one handout so far.
type builder struct {
	Options
	file     *pf.File
	number   int // that the file has as a variant of an earlier handout, or 0
	variants []*pilegame.Problem
	origin   compose.Origin

	pictures      map[string][]byte        // those read so far, by [copyName]
	dealtPictures func() map[string][]byte // see [picturesOnSheet]

	warnings []message.Message
	warned   map[string]bool // by their English text
}

// A printout is a document that is handed out, in whatever format.
type printout struct {
	name  string // of its files, without the extension
	title string
	css   string
	doc   document.Doc
}

func (b *builder) build(ctx context.Context, name string, source []byte) ([]outdir.File, error) {
	if err := b.chooseVariants(ctx, name, source); err != nil {
		return nil, err
	}
	sheets, err := b.sheets()
	if err != nil {
		return nil, err
	}
	key, err := b.key(ctx)
	if err != nil {
		return nil, err
	}
	answers, err := compose.BareAnswers(b.Lang, b.origin.First(), b.variants)
	if err != nil {
		return nil, err
	}

	b.Status("laying out the pages")
	var pages, notebooks []outdir.File
	for _, p := range []printout{sheets, key} {
		html, err := htmlpage.Write(p.doc, page.Shell{Title: p.title, Lang: b.Lang, CSS: p.css, Images: b.picture})
		if err != nil {
			return nil, message.Errorf("%s: %w", p.name+".html", err)
		}
		for _, warning := range html.Diagnostics {
			b.warn(b.file.Warnf(pf.Pos{}, "%v", warning).Message())
		}
		pages = append(pages, outdir.File{Name: p.name + ".html", Data: html.HTML})
		if b.Notebook {
			data, err := ipynb.Write(p.doc, p.title, b.Lang, b.picture)
			if err != nil {
				return nil, err
			}
			notebooks = append(notebooks, outdir.File{Name: p.name + ".ipynb", Data: data})
		}
	}
	workbook, err := xlsx.Write(answers, b.Lang.Sprintf("Answers"))
	if err != nil {
		return nil, message.Errorf("%s: %w", "answers.xlsx", err)
	}
	files := slices.Concat(pages, []outdir.File{{Name: "answers.csv", Data: excelcsv.Write(answers)}, {Name: "answers.xlsx", Data: workbook}}, notebooks)
	for i, v := range b.variants {
		files = append(files, variantFile(b.origin.First()+i, v.File().YAML()))
	}
	return append(files, b.pictureFiles()...), nil
}

func (b *builder) chooseVariants(ctx context.Context, name string, source []byte) error {
	var err error
	b.file, err = pf.Parse(name, source)
	if err != nil {
		return err
	}
	b.warnOf(b.file.Warnings)
	p, err := pilegame.New(b.file, b.Search)
	if err != nil {
		return err
	}
	b.number = markedNumber(b.file.YAML())
	b.dealtPictures = sync.OnceValue(func() map[string][]byte { return picturesOnSheet(b.Handout, b.number, source, p) })
	b.origin = compose.Origin{File: filepath.Base(name), Seed: b.Seed, Drawn: len(b.file.Variants) > 0 && b.Variants > 0}
	if b.origin.Drawn {
		b.warnOf(variants.Warnings(b.file))
	}
	if b.Variants == 0 {
		b.variants, err = variants.Own(p)
	} else {
		b.variants, err = variants.Draw(ctx, p, b.Variants, b.Seed, func(n int) { b.Status("variant %d of %d", n, b.Variants) })
	}
	if err != nil {
		return err
	}
	b.numberVariants()
	for _, v := range b.variants {
		results, err := v.Results()
		if err != nil {
			return err
		}
		for _, r := range results {
			b.warnOf(r.Warnings)
		}
	}
	return nil
}

// numberVariants completes the origin, and tells the teacher what may be unexpected.
func (b *builder) numberVariants() {
	switch {
	case b.origin.Drawn:
		b.origin.Own = 1 + slices.IndexFunc(b.variants, func(v *pilegame.Problem) bool { return slices.Equal(v.File().Params, b.file.Params) })
		if b.number > 0 {
			b.warn(message.New("%s is a variant of an earlier handout, and that handout's --seed draws its variants again; "+
				"for new ones, choose another --seed", b.file.Name))
		}
	case b.number > 0:
		b.origin.Retake = b.number
		b.warn(message.New("the sheet keeps the number %d, from the line \"# Variant %[1]d …\" of the file; "+
			"delete that line if you have made it another problem", b.number))
	case len(b.file.Variants) > 0:
		b.warn(message.New("one sheet, with the file's own params; --variants 30 draws thirty"))
	}
}

func (b *builder) sheets() (printout, error) {
	p := printout{name: sheetsName, title: compose.Title(b.variants, b.Lang.Sprintf("Questions")), css: studentsCSS}
	for i, v := range b.variants {
		sheet, warnings, err := compose.Sheet(b.Lang, b.origin.First()+i, v, b.Blank)
		b.warnOf(warnings)
		if err != nil {
			return printout{}, b.inVariant(i, err)
		}
		sheet.NewPage = i > 0
		p.doc = append(p.doc, sheet)
	}
	return p, nil
}

func (b *builder) key(ctx context.Context) (printout, error) {
	solutions, err := b.solutions(ctx)
	if err != nil {
		return printout{}, err
	}
	title := compose.Title(b.variants, b.Lang.Sprintf("Answers and solutions"))
	doc, err := compose.Key(b.Lang, title, b.origin, b.variants, solutions)
	css := teacherCSS + fmt.Sprintf(":root{--variant-word:%q;--variants-before:%d}\n", strings.ToLower(b.Lang.Sprintf("Variant")), b.origin.First()-1)
	return printout{name: keyName, title: title, css: css, doc: doc}, err
}

// solutions works on several variants at once. Each has a solver of its own.
func (b *builder) solutions(ctx context.Context) ([]document.Doc, error) {
	solutions, errs := make([]document.Doc, len(b.variants)), make([]error, len(b.variants))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, v := range b.variants {
		if groupCtx.Err() != nil {
			break
		}
		b.Status("solution %d of %d", i+1, len(b.variants))
		group.Go(func() error {
			solutions[i], errs[i] = compose.Solution(b.Lang, v)
			return errs[i]
		})
	}
	_ = group.Wait() // the error of the first variant is reported, not that of the fastest
	for i, err := range errs {
		if err != nil {
			return nil, b.inVariant(i, err)
		}
	}
	return solutions, ctx.Err()
}

// warn records a warning once, however many variants give it.
func (b *builder) warn(warning message.Message) {
	if text := warning.String(); !b.warned[text] {
		b.warned[text] = true
		b.warnings = append(b.warnings, warning)
	}
}

func (b *builder) warnOf(warnings pf.Errors) {
	for _, w := range warnings {
		b.warn(w.Message())
	}
}

// inVariant adds to an error the params of the variant in which it came.
func (b *builder) inVariant(i int, err error) error {
	if !b.origin.Drawn {
		return err
	}
	return message.Errorf("%w\n%s: that is in variant %d, with %s", err, b.file.Name, i+1, compose.Params(b.variants[i]))
}

// Package classroom is the work of "gamebook handout".
//
// [Build] turns the bytes of a problem file into the files of a handout, and
// touches no disk. [Command.Run] reads the file, builds, has a browser print the
// pages, and puts it all into a folder with [Save].
package classroom

import (
	"context"
	"io/fs"
	"slices"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document/excelcsv"
	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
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
		large := b.largePictures(p.doc)
		html, err := b.page(p, large)
		if err != nil {
			return nil, err
		}
		pages = append(pages, html)
		if b.Notebook {
			notebook, err := b.notebook(p, large)
			if err != nil {
				return nil, err
			}
			notebooks = append(notebooks, notebook)
		}
	}
	workbook, err := xlsx.Write(answers, b.Lang.Sprintf("Answers"))
	if err != nil {
		return nil, message.Errorf("%s: %w", "answers.xlsx", err)
	}
	files := slices.Concat(pages, []outdir.File{{Name: "answers.csv", Data: excelcsv.Write(answers)}, {Name: "answers.xlsx", Data: workbook}}, notebooks)
	for i, v := range b.variants {
		files = append(files, variantFile(b.origin.First()+i, v.File().YAML()))
		b.readTranslations(v.File())
	}
	return append(files, b.pictureFiles()...), nil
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

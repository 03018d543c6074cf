// Package classroom is the work of "gamebook handout".
//
// [Build] turns the bytes of problem files into the files of a handout, and
// touches no disk. [Command.Run] reads the files, builds, has a browser print the
// pages, and puts it all into a folder with [Save].
package classroom

import (
	"context"
	"io/fs"
	"slices"
	"sync"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/files/outdir"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// MaxProblems is how many problems a test may have: one for each letter.
const MaxProblems = 26

// A Source is a problem file or a statement, with what lies around it.
type Source struct {
	Name string // for messages, and for the key
	Data []byte

	Images  page.Images // reads the pictures that its text names; may be nil
	Handout fs.FS       // the folder of the handout that it is a variant of, if it is one; may be nil
}

// Options say which handout to build.
type Options struct {
	Variants int // with 0, nothing is drawn: the one sheet has the files' own params
	Seed     int64
	Skip     int // so many variants are drawn first, and left out. The numbers go on after theirs.
	Search   int // values of an open-ended range to try; 0 for the default
	Lang     locale.Lang

	OwnIsMeant bool // with no Variants, there is no hint that some could be drawn
	Blank      bool // each problem on a sheet ends in a picture to fill in
	TwoPerPage bool // sheets that are short enough take half a page

	// What else to write.
	Notebook, Word, Moodle, Practice, Lesson bool

	Status func(format message.Format, args ...any) // is told how far the work has come; may be nil
}

// Build returns the files of a handout, with forward slashes in their names.
// There must be from one to [MaxProblems] sources.
//
// Warnings come with an error too, since they may explain it. Once ctx has ended,
// Build soon fails with its error alone.
func Build(ctx context.Context, sources []Source, opt Options) (files []outdir.File, warnings []message.Message, err error) {
	b := newBuilder(opt)
	files, err = b.build(ctx, sources)
	if ctx.Err() != nil {
		return nil, nil, ctx.Err() // a warning may now tell of a search that was only stopped
	}
	return files, b.warnings.all, err
}

// A builder holds what is known of one handout so far.
type builder struct {
	Options
	warnings *warningList

	problems    []*problem // in the order of test.Problems
	test        compose.Test
	sheets, key printout
}

func newBuilder(opt Options) *builder {
	if opt.Status == nil {
		opt.Status = func(message.Format, ...any) {}
	}
	return &builder{Options: opt, warnings: &warningList{}, test: compose.Test{Lang: opt.Lang}}
}

// setTest goes from the sources as far as the pupils' sheets.
func (b *builder) setTest(ctx context.Context, sources []Source) error {
	if err := b.chooseVariants(ctx, sources); err != nil {
		return err
	}
	if err := b.writeStatements(); err != nil {
		return err
	}
	return b.composeSheets(ctx)
}

func (b *builder) build(ctx context.Context, sources []Source) ([]outdir.File, error) {
	if err := b.setTest(ctx, sources); err != nil {
		return nil, err
	}
	if err := b.writeSolutions(ctx); err != nil {
		return nil, err
	}
	if err := b.composeKey(); err != nil {
		return nil, err
	}
	b.Status("laying out the pages")
	files, err := b.writeFormats(ctx)
	if err != nil {
		return nil, err
	}
	return slices.Concat(files, b.variantFiles(), b.pictureFiles()), nil
}

// A warningList has each warning once, however many variants give it.
type warningList struct {
	mu   sync.Mutex
	all  []message.Message
	seen map[string]bool // by their English text
}

func (b *builder) warn(warning message.Message) {
	l := b.warnings
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.seen == nil {
		l.seen = map[string]bool{}
	}
	if text := warning.String(); !l.seen[text] {
		l.seen[text] = true
		l.all = append(l.all, warning)
	}
}

func (b *builder) warnOf(warnings pf.Errors) {
	for _, w := range warnings {
		b.warn(w.Message())
	}
}

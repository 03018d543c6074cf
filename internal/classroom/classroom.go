// Package classroom is the work of "gamebook handout": it lays variants out as two
// notebooks in memory, has them drawn, and writes the output folder.
package classroom

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// Options are the command's arguments.
type Options struct {
	File, Out string
	Variants  int // with 0, nothing is drawn: the one sheet has the file's own params
	Seed      int64
	Search    int // values of an open-ended range to try; 0 for the default
	Lang      string

	Blank, PDF, Notebook bool

	Progress *progress.Display
}

// A handout is one run.
type handout struct {
	Options
	lang  *compose.Language
	words words
	task  *progress.Task

	variants []*pilegame.Problem
	drawn    bool
	warned   map[string]bool
}

// Run makes the handout, and returns the paths written, with the variants as
// their folder. If it fails, the output folder is as it was, with one exception:
// when only the PDFs cannot be made, all else is written.
func Run(ctx context.Context, opt Options) (written []string, err error) {
	h := &handout{Options: opt, words: wordsIn[opt.Lang], warned: map[string]bool{}}
	if h.lang, err = compose.In(opt.Lang); err != nil {
		return nil, err
	}
	h.task = opt.Progress.Start(filepath.Base(opt.File))
	defer h.task.End()

	if err := h.chooseVariants(ctx); err != nil {
		return nil, err
	}
	pages, files, err := h.build(ctx)
	if err != nil {
		return nil, err
	}
	var pdfErr error
	if h.PDF {
		var pdfs []outdir.File
		pdfs, pdfErr = h.print(ctx, pages)
		files = append(files, pdfs...)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	files = slices.Concat(pages, files)
	if err := h.replace(slices.Concat(files, h.variantFiles())); err != nil {
		return nil, err
	}
	for _, f := range files {
		written = append(written, filepath.Join(h.Out, f.Name))
	}
	return append(written, filepath.Join(h.Out, variantsDir)+string(filepath.Separator)), pdfErr
}

func (h *handout) chooseVariants(ctx context.Context) error {
	f, err := pf.Load(h.File)
	if err != nil {
		return err
	}
	h.warn(f.Warnings)
	p, err := pilegame.New(f, h.Search)
	if err != nil {
		return err
	}
	if h.drawn = h.Variants > 0 && len(f.Variants) > 0; h.drawn {
		h.warn(variants.Warnings(f))
	}
	if h.Variants == 0 {
		h.variants, err = variants.Own(p)
	} else {
		h.variants, err = variants.Draw(ctx, p, h.Variants, h.Seed, func(n int) { h.task.Status("variant %d of %d", n, h.Variants) })
	}
	if err != nil {
		return err
	}
	if !h.drawn && len(f.Variants) > 0 {
		h.Progress.Printf("one sheet, with the file's own params; --variants 30 draws thirty")
	}
	for _, v := range h.variants {
		results, err := v.Results() // known by now
		if err != nil {
			return err
		}
		for _, r := range results {
			h.warn(r.Warnings)
		}
	}
	return nil
}

// warn prints the warnings that have not been printed yet.
func (h *handout) warn(warnings pf.Errors) {
	for _, w := range warnings {
		h.warnOnce(w.Error())
	}
}

func (h *handout) warnOnce(text string) {
	if !h.warned[text] {
		h.warned[text] = true
		h.Progress.Printf("%s", text)
	}
}

// build returns the two pages, and the other files but for PDFs and variants.
func (h *handout) build(ctx context.Context) (pages, others []outdir.File, err error) {
	students, err := h.students()
	if err != nil {
		return nil, nil, err
	}
	teacher, err := h.teacher(ctx)
	if err != nil {
		return nil, nil, err
	}
	answers, err := h.answersCSV()
	if err != nil {
		return nil, nil, err
	}
	others = append(others, outdir.File{Name: "answers.csv", Data: answers})

	h.task.Status("laying out the pages")
	for _, d := range []*document{students, teacher} {
		drawn, err := d.html(h.Lang, filepath.Dir(h.File))
		if err != nil {
			return nil, nil, fmt.Errorf("%s.html: %w", d.name, err)
		}
		for _, warning := range drawn.Warnings {
			h.warnOnce(fmt.Sprintf("%s: warning: %s", h.File, cellPrefix.ReplaceAllString(warning, "")))
		}
		pages = append(pages, outdir.File{Name: d.name + ".html", Data: drawn.HTML})
		if h.Notebook {
			data, err := d.ipynb(h.Lang)
			if err != nil {
				return nil, nil, fmt.Errorf("%s.ipynb: %w", d.name, err)
			}
			others = append(others, outdir.File{Name: d.name + ".ipynb", Data: data})
		}
	}
	return pages, others, nil
}

// cellPrefix starts the renderer's warnings. A teacher has no cells to look at.
var cellPrefix = regexp.MustCompile(`^cell \d+: `)

// print returns the PDFs of all the pages, or of none.
func (h *handout) print(ctx context.Context, pages []outdir.File) (pdfs []outdir.File, err error) {
	for _, p := range pages {
		name := strings.TrimSuffix(p.Name, ".html") + ".pdf"
		h.task.Status("printing %s", name)
		data, err := browser.PDF(ctx, p.Data)
		if _, missing := errors.AsType[*browser.NotFoundError](err); missing {
			return nil, err // it says how to do without
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w\nTo print by hand, open %s in any browser and press Ctrl+P", name, err, filepath.Join(h.Out, p.Name))
		}
		pdfs = append(pdfs, outdir.File{Name: name, Data: data})
	}
	return pdfs, nil
}

// title returns a document's title: the problem's, if all variants share it,
// and what the document is.
func (h *handout) title(what string) string {
	title := h.variants[0].Title()
	if title == "" || slices.ContainsFunc(h.variants, func(v *pilegame.Problem) bool { return v.Title() != title }) {
		return what
	}
	return strings.TrimSuffix(title, ".") + ". " + what
}

// inVariant adds to an error the numbers with which it came.
func (h *handout) inVariant(i int, err error) error {
	if !h.drawn {
		return err
	}
	return fmt.Errorf("%w\n%s: that is in variant %d, with %s", err, h.File, i+1, variants.Describe(h.variants[i]))
}

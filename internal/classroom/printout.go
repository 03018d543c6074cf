package classroom

import (
	"context"
	_ "embed"
	"fmt"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/document/htmlpage"
	"github.com/gamebook/gamebook/internal/document/ipynb"
	"github.com/gamebook/gamebook/internal/files/outdir"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/message"
)

var (
	//go:embed students.css
	studentsCSS string
	//go:embed teacher.css
	teacherCSS string
)

// A printout is a document that is handed out, in whatever format.
type printout struct {
	name  string // of its files, without the extension
	title string
	css   string
	doc   document.Doc
}

func (b *builder) sheets() (printout, error) {
	p := printout{name: sheetsName, title: compose.Title(b.Lang, b.variants, b.Lang.Sprintf("Questions")), css: studentsCSS}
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
	title := compose.Title(b.Lang, b.variants, b.Lang.Sprintf("Answers and solutions"))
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

func (b *builder) page(p printout, large largePictures) (outdir.File, error) {
	name := p.name + ".html"
	doc, picturesCSS := large.inPage(p.doc)
	written, err := htmlpage.Write(doc, page.Shell{Title: p.title, Lang: b.Lang, CSS: p.css + picturesCSS, Images: b.picture})
	if err != nil {
		return outdir.File{}, message.Errorf("%s: %w", name, err)
	}
	for _, warning := range written.Diagnostics {
		b.warn(b.file.Warnf(pf.Pos{}, "%v", warning).Message())
	}
	return outdir.File{Name: name, Data: written.HTML}, nil
}

func (b *builder) notebook(p printout, large largePictures) (outdir.File, error) {
	doc, images := large.inNotebook(p.doc, b.picture)
	data, err := ipynb.Write(doc, p.title, b.Lang, images)
	return outdir.File{Name: p.name + ".ipynb", Data: data}, err
}

package classroom

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/document/htmlpage"
	"github.com/gamebook/gamebook/internal/document/ipynb"
	"github.com/gamebook/gamebook/internal/document/onepage"
	"github.com/gamebook/gamebook/internal/files/outdir"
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

func (b *builder) composeSheets(ctx context.Context) error {
	var sheets []document.Section
	for i := range b.test.Size() {
		sheet, warnings, err := b.test.Sheet(i, b.Blank)
		b.warnOf(warnings)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		sheet.NewPage = i > 0
		sheets = append(sheets, sheet)
	}
	b.sheets = printout{name: sheetsName, title: b.test.Title(b.Lang.Sprintf("Questions")), css: studentsCSS}
	if b.TwoPerPage {
		sheets = b.halved(sheets)
	}
	for _, sheet := range sheets {
		b.sheets.doc = append(b.sheets.doc, sheet)
	}
	return nil
}

// halved returns the sheets two to a page, unless one of them is too long for that.
func (b *builder) halved(sheets []document.Section) []document.Section {
	halves := slices.Clone(sheets)
	for i := range halves {
		half := &halves[i]
		half.Dense, half.HalfPage, half.NewPage = true, true, i%2 == 0
		if onepage.Pages(*half) > 1 {
			b.warn(message.New("warning: variant %d is too long for half a page, so each variant starts a page; "+
				"half a page holds one problem, with little text of your own and no picture or blank", b.test.First+i))
			return sheets
		}
	}
	return halves
}

func (b *builder) composeKey() error {
	title := b.test.Title(b.Lang.Sprintf("Answers and solutions"))
	doc, err := b.test.Key(title)
	if err != nil {
		return err
	}
	css := teacherCSS + fmt.Sprintf(":root{--variant-word:%q;--variants-before:%d}\n", strings.ToLower(b.Lang.Sprintf("Variant")), b.test.First-1)
	b.key = printout{name: keyName, title: title, css: css + smallAnswersCSS(doc), doc: doc}
	return nil
}

// smallAnswersCSS returns the styles, if any are needed, with which the answers
// of a key fit on its first page. The key opens with a section of text, and one
// of tables. The figures follow teacher.css, with the widest of its fonts.
func smallAnswersCSS(key document.Doc) string {
	const (
		width, height           = 57.0, 76.0 // of a page below its title, in ems
		paragraph, row, padding = 3.3, 1.36, 0.5
		letter                  = 0.68
		leastScale              = 0.7
	)
	room := height - paragraph*float64(len(key[0].(document.Section).Blocks)-1)
	rows, across, columns := 0.0, 0.0, 0.0
	for _, b := range key[1].(document.Section).Blocks {
		table := b.(document.Table)
		rows += float64(len(table.Rows) + 2)
		across, columns = max(across, letter*float64(table.Width())), max(columns, float64(len(table.Columns)))
	}
	if rows*(row+padding) <= room && across+columns <= width {
		return ""
	}
	scale := min(1, room/(rows*(row+padding/5)), width/across)
	return fmt.Sprintf("@media print{.tag-key table{font-size:%.2fem}.tag-key :is(th,td){padding:.05em .3em}}\n", max(scale, leastScale))
}

func (b *builder) pages(ctx context.Context) (files []outdir.File, err error) {
	for _, p := range []printout{b.sheets, b.key} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		file, err := b.page(p.name+".html", p.doc, page.Shell{Title: p.title, CSS: p.css}, maxRepeated)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	return files, nil
}

// page writes doc as a file of HTML. It gives the shell its language and its pictures.
// A picture whose copies would take more than repeated bytes is held once.
func (b *builder) page(name string, doc document.Doc, shell page.Shell, repeated int) (outdir.File, error) {
	doc, picturesCSS := b.largePictures(repeated, doc).inPage(doc)
	shell.Lang, shell.Images, shell.CSS = b.Lang, b.picture, shell.CSS+picturesCSS
	written, err := htmlpage.Write(doc, shell)
	if err != nil {
		return outdir.File{}, message.Errorf("%s: %w", name, err)
	}
	b.warnOfTexts(written.Diagnostics)
	return outdir.File{Name: name, Data: written.HTML}, nil
}

func (b *builder) notebooks(ctx context.Context) (files []outdir.File, err error) {
	for _, p := range []printout{b.sheets, b.key} {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		doc, images := b.largePictures(maxRepeated, p.doc).inNotebook(p.doc, b.picture)
		data, err := ipynb.Write(doc, p.title, b.Lang, images)
		if err != nil {
			return nil, err
		}
		files = append(files, outdir.File{Name: p.name + ".ipynb", Data: data})
	}
	return files, nil
}

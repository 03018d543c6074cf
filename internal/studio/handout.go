package studio

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/classroom/marking"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A product is one thing in a handout, in whichever formats the folder has it.
type product struct {
	Title, About message.Format
	stem         string // of its files' names
	prints       bool   // its page is for paper

	Page  string // the name of that page, if it has one
	Files []productFile
}

type productFile struct{ Name, Format string }

// Prints reports whether the product has a page to print.
func (p product) Prints() bool { return p.prints && p.Page != "" }

var (
	handedOut = []product{
		{stem: "students", prints: true, Title: "Sheets for pupils", About: "The variants, with no answers."},
		{stem: "teacher", prints: true, Title: "Answers and solutions", About: "The first page is enough for marking."},
		{stem: "answers", Title: "Table of answers"},
		{stem: "moodle", Title: "Questions for Moodle", About: "Import them into the question bank, in the format Moodle XML."},
		{stem: "lesson", Title: "Slides for a lesson", About: "Their numbers are not those of the variants."},
		{stem: "practice", Title: "Page for homework", About: "It checks a pupil's answers, so it holds the answers to these variants."},
	}
	classTable = product{stem: "class", Title: "Table for the class's answers", About: "Fill in the names, variants and answers, and save it."}
	marked     = []product{
		{stem: "marks", Title: "Marks{@a product}"},
		{stem: "feedback", prints: true, Title: "Notes for pupils", About: "Each shows the move that refutes a wrong answer."},
	}
)

// formats are the kinds of file that a product may come in, by their extensions.
var formats = []productFile{
	{".html", "HTML"}, {".pdf", "PDF"}, {".docx", "Word"}, {".xlsx", "Excel"}, {".csv", "CSV"}, {".xml", "XML"}, {".ipynb", "Jupyter"},
}

// HasPDF reports whether the folder has the product as a PDF.
func (p product) HasPDF() bool {
	return slices.ContainsFunc(p.Files, func(f productFile) bool { return f.Format == "PDF" })
}

// handoutPage offers the files of a handout, and takes the class's table.
type handoutPage struct {
	Name, Path        string
	First, Last       int // variant
	HasOrder, IsDrawn bool
	HandedOut, Table  []product
	Marked            []product
	Earlier           []earlier
	TableIsFilled     bool   // in the folder itself
	Shown             string // the page beside the list
}

// earlier is a subfolder to which a handout, or only its marks, had to move.
type earlier struct {
	workdir.Entry
	IsHandout bool
	Marked    []product
}

func (v *visit) handoutPage() (handoutPage, error) {
	dir, folder, err := v.handout()
	if err != nil {
		return handoutPage{}, err
	}
	p := handoutPage{Name: v.name, Path: dir, HandedOut: v.present(v.name, handedOut...), Table: v.present(v.name, classTable), Marked: v.present(v.name, marked...)}
	dealt, err := classroom.ReadDealt(folder)
	for _, d := range dealt {
		p.First, p.Last = min(cmp.Or(p.First, d.Number), d.Number), max(p.Last, d.Number)
	}
	moved, _ := fs.Glob(folder, "earlier-*") // the pattern is well formed
	for _, name := range moved {
		name = path.Join(v.name, name)
		if info, err := fs.Stat(v.dir, name); err == nil && info.IsDir() {
			p.Earlier = append(p.Earlier, earlier{workdir.Entry{Name: name, Changed: info.ModTime()}, v.dir.IsHandout(name), v.present(name, marked...)})
		}
	}
	p.TableIsFilled = classroom.HasFilledTable(dir)
	o, ok := v.orderOf(v.name)
	p.HasOrder, p.IsDrawn = ok, ok && !o.Own
	for _, product := range slices.Concat(p.Marked, p.HandedOut) {
		p.Shown = cmp.Or(p.Shown, product.Page)
	}
	return p, err
}

// handout returns the path and the files of the handout that is named.
func (v *visit) handout() (dir string, folder fs.FS, err error) {
	if !v.dir.IsHandout(v.name) {
		return "", nil, message.Errorf("there is no handout %q; it may have been renamed or moved", v.name)
	}
	if dir, err = v.dir.Path(v.name); err != nil {
		return "", nil, err
	}
	folder, err = fs.Sub(v.dir, v.name)
	return dir, folder, err
}

// present returns those of the products that a folder has, with their files.
func (v *visit) present(folder string, products ...product) (found []product) {
	for _, p := range products {
		for _, format := range formats {
			name := path.Join(folder, p.stem+format.Name)
			if _, err := fs.Stat(v.dir, name); err != nil {
				continue
			}
			p.Files = append(p.Files, productFile{name, format.Format})
			if format.Name == ".html" {
				p.Page = name
			}
		}
		if p.Files != nil {
			found = append(found, p)
		}
	}
	return found
}

// pdfFile has a browser print the page that is named.
func (j *job) pdfFile() error {
	if !slices.ContainsFunc(slices.Concat(handedOut, marked), func(p product) bool { return p.prints && p.stem+".html" == path.Base(j.name) }) {
		return message.Errorf("%s is not a page of a handout", j.name)
	}
	html, err := fs.ReadFile(j.dir, j.name)
	if err != nil {
		return err
	}
	name := downloadName(strings.TrimSuffix(j.name, ".html") + ".pdf")
	j.status("Writing %s", name)
	pdf, err := browser.PDF(j.Context(), html)
	if err == nil {
		j.send(update{File: &download{name, pdf}})
	}
	return err
}

// mark marks the table that was sent, or else the one in the handout's own folder.
func (j *job) mark() error {
	dir, folder, err := j.handout()
	if err != nil {
		return err
	}
	name, table := j.URL.Query().Get("table"), j.body
	if name == "" {
		name = classTable.stem + ".xlsx"
		if table, err = fs.ReadFile(folder, name); err != nil {
			return err
		}
	}
	j.status("Marking %s", name)
	result, err := marking.Mark(j.Context(), j.name, folder, name, table, marking.Options{})
	if err == nil {
		err = result.Save(j.Context(), dir)
	}
	next, told := "", j.notes(err, slices.Concat(result.Doubts, result.Warnings)...)
	if err == nil {
		next, told.Results = address("handout", j.name), j.texts(result.Summary)
	}
	if err == nil && len(result.Doubts) > 0 {
		told.Error = j.lang.Sprintf(`Some marks are left open, as "?". Mend what is named below, and drop the table here again.`)
	}
	j.conclude(next, told)
	return nil
}

package studio

import (
	"io/fs"
	"path"
	"slices"

	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A product is one thing in a handout, in whichever formats the folder has it.
type product struct {
	Title, About message.Format
	stem         string // of its files' names
	prints       bool   // its page is for paper

	Page  string // the name of that page, if it has one
	Key   string // the name of the page that opens with it, if it has no page of its own
	Files []productFile
}

type productFile struct{ Name, Format string }

// Prints reports whether the product has a page to print.
func (p product) Prints() bool { return p.prints && p.Page != "" }

var (
	handedOut = []product{
		{stem: "practice", Title: "Page for homework", About: "It checks a pupil's answers, so it holds the answers to these variants."},
		{stem: "students", prints: true, Title: "Sheets for pupils", About: "The variants, with no answers."},
		{stem: "teacher", prints: true, Title: "Answers and solutions", About: "Each variant's pictures and reasoning: many pages."},
		{stem: "answers", Title: "Table of answers", About: "It is enough for marking."},
		{stem: "moodle", Title: "Questions for Moodle", About: "Import them into the question bank, in the format Moodle XML."},
		{stem: "lesson", Title: "Slides for a lesson", About: "Their numbers are not those of the variants."},
	}
	classTable = product{stem: "class", Title: "Table for the class's answers", About: "Fill in the names, variants and answers, and save it."}
	marked     = []product{
		{stem: "marks", Title: "Marks{@a product}"},
		{stem: "feedback", prints: true, Title: "Notes for pupils", About: "The marks of the whole class come first, and are not for handing out."},
	}
)

// productOf returns the product that a file is a format of, if it is one.
func productOf(name string) (product, bool) {
	for _, p := range slices.Concat(handedOut, marked, []product{classTable}) {
		if p.stem == workdir.Title(name) {
			return p, true
		}
	}
	return product{}, false
}

// formats are the kinds of file that a product may come in, by their extensions.
var formats = []productFile{
	{".html", "HTML"}, {".pdf", "PDF"}, {".docx", "Word"}, {".xlsx", "Excel"}, {".csv", "CSV"}, {".xml", "XML"}, {".ipynb", "Jupyter"},
}

// HasPDF reports whether the folder has the product as a PDF.
func (p product) HasPDF() bool {
	return slices.ContainsFunc(p.Files, func(f productFile) bool { return f.Format == "PDF" })
}

// present returns those of the products that a folder has, with their files.
func (v *visit) present(folder string, products ...product) (found []product) {
	for _, p := range products {
		for _, format := range formats {
			name := path.Join(folder, p.stem+format.Name)
			if !v.has(name) {
				continue
			}
			p.Files = append(p.Files, productFile{name, format.Format})
			if format.Name == ".html" {
				p.Page = name
			}
		}
		if key := path.Join(folder, "teacher.html"); p.stem == "answers" && v.has(key) {
			p.Key = key
		}
		if p.Files != nil {
			found = append(found, p)
		}
	}
	return found
}

func (v *visit) has(name string) bool {
	_, err := fs.Stat(v.dir, name)
	return err == nil
}

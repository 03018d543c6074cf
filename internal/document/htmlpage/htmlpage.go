// Package htmlpage writes a document as one HTML file that loads nothing.
package htmlpage

import (
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/render/page"
)

// Write returns the page of doc, with warnings about what a user's Markdown asks
// for and the page cannot show.
//
// For the shell's style sheet, a section has the class tag-NAME for each of its
// tags, and a figure is in a div with the classes "picture" and its role.
func Write(doc document.Doc, shell page.Shell) (*page.Page, error) {
	return page.Compose(shell, func(converter page.Converter) string {
		w := writer{converter: converter}
		w.blocks(doc)
		return w.String()
	})
}

type writer struct {
	strings.Builder
	converter page.Converter
}

func (w *writer) blocks(doc document.Doc) {
	for _, b := range doc {
		w.block(b)
		w.WriteByte('\n')
	}
}

func (w *writer) block(b document.Block) {
	switch b := b.(type) {
	case document.Heading:
		fmt.Fprintf(w, "<h%d>%s</h%[1]d>", b.Level, inline(document.Text{document.Plain(b.Text)}))
	case document.Paragraph:
		w.WriteString("<p>" + inline(document.Text(b)) + "</p>")
	case document.List:
		w.WriteString("<ul>\n")
		for _, item := range b {
			w.WriteString("<li>" + inline(item) + "</li>\n")
		}
		w.WriteString("</ul>")
	case document.Table:
		w.table(b)
	case document.Figure:
		w.WriteString(b.Wrap(b.SVG))
	case document.Answer:
		w.WriteString(b.HTML())
	case document.Fields:
		w.WriteString(b.HTML())
	case document.Section:
		class := strings.Join(append([]string{"cell gb-prose"}, b.Tags()...), " tag-")
		w.WriteString(`<section class="` + document.EscapeHTML(class) + `">`)
		w.blocks(b.Blocks)
		w.WriteString("</section>")
	case document.Markdown:
		w.WriteString(w.converter.Markdown(string(b)))
	default:
		panic(document.Unknown(b))
	}
}

var alignments = [...]string{document.Left: "left", document.Center: "center", document.Right: "right"}

func (w *writer) table(t document.Table) {
	w.WriteString("<div class=\"gb-scroll\"><table>\n<thead><tr>\n")
	for _, column := range t.Columns {
		fmt.Fprintf(w, "<th align=%q>%s</th>\n", alignments[column.Align], inline(document.Text{document.Plain(column.Title)}))
	}
	w.WriteString("</tr></thead>\n<tbody>\n")
	for _, row := range t.Rows {
		w.WriteString("<tr>\n")
		for i, cell := range row {
			fmt.Fprintf(w, "<td align=%q>%s</td>\n", alignments[t.Columns[i].Align], inline(cell))
		}
		w.WriteString("</tr>\n")
	}
	w.WriteString("</tbody></table></div>")
}

func inline(text document.Text) string {
	return text.Typeset(func(run document.Run) string {
		escaped := document.EscapeHTML(run.Text)
		switch run.Style {
		case document.StrongStyle:
			return "<strong>" + escaped + "</strong>"
		case document.CodeStyle:
			return "<code>" + escaped + "</code>"
		}
		return escaped
	})
}

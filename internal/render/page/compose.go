package page

import (
	"cmp"
	"strings"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// A Shell is what a page has around a body that the caller writes.
type Shell struct {
	Title  string
	Lang   locale.Lang
	CSS    string // added after the styles for prose, tables, code and formulas
	Images Images // reads the images that Markdown names; with nil, none is found
}

// Compose returns a page, always on white, with the HTML that body returns in
// its <main>. That HTML is not checked: body must escape users' text, or pass it
// through the Converter. If a formula refers to a later one, body is called twice.
func Compose(shell Shell, body func(Converter) string) (*Page, error) {
	lang := cmp.Or(shell.Lang, locale.English)
	r, err := renderBody(Options{Images: shell.Images}, lang, func(r *renderer) { r.body.WriteString(body(Converter{r})) })
	if err != nil {
		return nil, err
	}
	h := head{lang: lang, title: shell.Title, css: baseCSS + cellsCSS + r.contentCSS() + shell.CSS}
	html := h.page("", r.bodyWithLinks())
	return &Page{HTML: html, Title: shell.Title, Lang: lang, Diagnostics: r.diagnostics()}, nil
}

// A Converter turns users' text into safe HTML for one page. What it cannot show
// leaves a note in its place, and a warning in the [Page].
type Converter struct{ r *renderer }

// Markdown returns the blocks of a text with formulas, images and HTML. If the
// text has styles of its own, the blocks are in a <div> that confines them.
func (c Converter) Markdown(source string) string {
	m := c.r.markdown(source, proseCell)
	if m.class == "" {
		return m.html
	}
	return `<div class="` + strings.TrimSpace(m.class) + `">` + m.html + "</div>"
}

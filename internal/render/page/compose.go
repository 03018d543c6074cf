package page

import (
	"strings"

	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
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
	opt := Options{Images: shell.Images, Bare: true, CSS: shell.CSS}
	draw := func(defs tex.Definitions) *renderer {
		r := &renderer{opt: opt, page: Page{Lang: language(string(shell.Lang)), Title: shell.Title}, anchors: newAnchors(), defs: defs, warned: map[string]int{}}
		r.body.WriteString(body(Converter{r}))
		return r
	}
	r := draw(tex.Definitions{})
	if defs, needed := r.defs.SecondPass(); needed {
		r = draw(defs)
	}
	if r.body.Len() > MaxSize || r.embedded > MaxSize {
		return nil, message.Errorf("the page is larger than the limit of %d MB", MaxSize>>20)
	}
	r.page.Summary = ""
	r.page.HTML = r.document()
	for _, w := range r.warnings {
		r.page.Diagnostics = append(r.page.Diagnostics, w.message())
	}
	return &r.page, nil
}

// A Converter turns users' text into safe HTML for one page. What it cannot show
// leaves a note in its place, and a warning in the [Page].
type Converter struct{ r *renderer }

// Markdown returns the blocks of a text with formulas, images and HTML. If the
// text has styles of its own, the blocks are in a <div> that confines them.
func (c Converter) Markdown(source string) string {
	m := c.r.markdown(source, inProse)
	if m.class == "" {
		return m.html
	}
	return `<div class="` + strings.TrimSpace(m.class) + `">` + m.html + "</div>"
}

// Formula returns TeX, given without its dollars, as MathML within a line.
func (c Converter) Formula(source string) string {
	return c.r.formula(formula{source: "$" + source + "$", tex: source})
}

// Code returns a program as a <pre>, coloured if its language is known.
func (c Converter) Code(source, language string) string {
	return "<pre><code>" + highlight(source, language) + "</code></pre>"
}

package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// An outline is what a page's headings and prose say of it.
type outline struct {
	title    string // the first h1, as plain text
	summary  string // the first paragraph, as plain text
	headings []heading
}

// A heading is an entry in the table of contents.
type heading struct {
	level int
	id    string
	text  string // with placeholders for formulas
	html  string
}

// readOutline gives each heading an id as Jupyter would, and notes the page's
// title and summary. It returns the headings that belong in the contents.
func (f *fragment) readOutline(root *html.Node) (listed []heading) {
	walk(root, func(n *html.Node) bool {
		if isElement(n, "p") && f.origin == proseCell && f.summary == "" {
			f.summary = shorten(oneLine(f.formulas.Plain(sanitize.Text(n))), 400)
		}
		level := headingLevel(n)
		if level == 0 {
			return true
		}
		text := sanitize.Text(n)
		plain := oneLine(f.formulas.Plain(text))
		if plain == "" {
			return true
		}
		id := sanitize.Attribute(n, "id")
		if id == "" {
			id = f.anchors.claim(strings.ReplaceAll(shorten(plain, 200), " ", "-"))
			n.Attr = slices.Insert(n.Attr, 0, html.Attribute{Key: "id", Val: id})
		}
		f.anchors.alias(id, id)
		f.anchors.alias(f.formulas.Restore(text), id)
		switch {
		case !f.fromMarkdown && f.origin != proseCell:
			return true // the headings of an HTML output are not the page's
		case level == 1 && f.title == "":
			f.title = plain
		default:
			listed = append(listed, heading{level: level, id: id, text: text})
		}
		return true
	})
	return listed
}

// headingLevel returns 1 for <h1> and so on, and 0 for what is no heading.
func headingLevel(n *html.Node) int {
	if n.Type != html.ElementNode || len(n.Data) != 2 || n.Data < "h1" || n.Data > "h6" {
		return 0
	}
	return int(n.Data[1] - '0')
}

func (f *fragment) addToContents(headings []heading) {
	for _, h := range headings {
		h.html = f.typeset(h.text, f.formulas)
		f.headings = append(f.headings, h)
	}
}

// contents lists the two highest levels of heading below the title.
func (r *renderer) contents() string {
	top := 6
	for _, h := range r.headings {
		top = min(top, h.level)
	}
	var items []string
	for _, h := range r.headings {
		if h.level <= top+1 {
			items = append(items, "<li"+when(h.level > top, ` class="gb-sub"`)+`><a href="#`+escape(h.id)+`">`+h.html+"</a></li>\n")
		}
	}
	if len(items) < 2 {
		return ""
	}
	word := r.lang.Sprintf("Contents")
	return `<nav aria-label="` + word + `"><details><summary>` + word + "</summary><ol>\n" + strings.Join(items, "") + "</ol></details></nav>\n"
}

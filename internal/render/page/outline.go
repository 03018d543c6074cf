package page

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// A heading is an entry in the table of contents.
type heading struct {
	level int
	id    string
	text  string // with placeholders for formulas
	html  string
}

// readOutline takes the page's title and summary from n, if it is the first to
// offer them. It gives a heading an id as Jupyter would, and lists it for the contents.
func (f *fragment) readOutline(n *html.Node) {
	if isElement(n, "p") && f.origin == proseCell && f.summary == "" {
		f.summary = shorten(oneLine(f.formulas.Plain(sanitize.Text(n))), 400)
	}
	isHeading := n.Type == html.ElementNode && len(n.Data) == 2 && "h1" <= n.Data && n.Data <= "h6"
	if !isHeading {
		return
	}
	level, text := int(n.Data[1]-'0'), sanitize.Text(n)
	plain := oneLine(f.formulas.Plain(text))
	if plain == "" {
		return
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
		return // the headings of an HTML output are not the page's
	case level == 1 && f.title == "":
		f.title = plain
	default:
		f.newHeadings = append(f.newHeadings, heading{level: level, id: id, text: text})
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

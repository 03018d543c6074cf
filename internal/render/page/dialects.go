package page

// What GitHub, Quarto and MyST add to Markdown, as far as it takes a tree to draw
// it. Package markdown has already turned their fences into <div> elements.

import (
	"cmp"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/markdown"
	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/text/message"
)

const calloutTitle = markdown.CalloutTitleClass

// A calloutKind has a title for a callout that has none, and a class for its colour.
type calloutKind struct {
	title message.Format
	class string
}

var calloutKinds = map[string]calloutKind{
	"note":      {"Note", "gb-info"},
	"seealso":   {"See also", "gb-info"},
	"tip":       {"Tip", "gb-tip"},
	"hint":      {"Hint", "gb-tip"},
	"important": {"Important", "gb-important"},
	"warning":   {"Warning", "gb-warning"},
	"attention": {"Warning", "gb-warning"},
	"caution":   {"Caution", "gb-danger"},
	"danger":    {"Danger", "gb-danger"},
	"error":     {"Error", "gb-danger"},
	"dropdown":  {"Details", "gb-info"},
}

// expandDialects rewrites n, before it is sanitised, if it is a callout or an image
// with attributes. It reports whether to go into n.
func (f *fragment) expandDialects(n *html.Node) bool {
	switch {
	case isElement(n, "blockquote"):
		f.quotedCallout(n)
	case isElement(n, "div") && hasAttribute(n, markdown.CalloutKind):
		title := firstElement(n)
		if !hasClass(title, calloutTitle) {
			first := title
			title = newElement("div", calloutTitle)
			n.InsertBefore(title, n.FirstChild)
			if headingLevel(first) > 0 {
				move(first, title)
			}
		}
		f.finishCallout(n, title, sanitize.Attribute(n, markdown.CalloutKind), sanitize.Attribute(n, markdown.CalloutFold))
	case isElement(n, "img"):
		takeImageAttributes(n)
	}
	return n.Namespace == ""
}

// calloutMark begins a quotation that is a callout. A sign after it makes it fold.
var calloutMark = pattern(`^\[!([A-Za-z]+)\]([+-]?)[ \t]*`)

// quotedCallout draws "> [!NOTE]". The rest of that line is the title.
func (f *fragment) quotedCallout(quote *html.Node) {
	p := firstElement(quote)
	if p == nil || p.Data != "p" || p.FirstChild == nil || p.FirstChild.Type != html.TextNode {
		return
	}
	mark := calloutMark().FindStringSubmatch(p.FirstChild.Data)
	if mark == nil {
		return
	}
	p.FirstChild.Data = p.FirstChild.Data[len(mark[0]):]
	title := newElement("div", calloutTitle)
	for n := p.FirstChild; n != nil; n = p.FirstChild {
		if line, rest, ends := strings.Cut(n.Data, "\n"); ends && n.Type == html.TextNode {
			title.AppendChild(&html.Node{Type: html.TextNode, Data: line})
			n.Data = rest
			break
		}
		if isElement(n, "br") {
			p.RemoveChild(n)
		} else {
			move(n, title)
		}
	}
	if p.FirstChild == nil {
		quote.RemoveChild(p)
	}
	quote.InsertBefore(title, quote.FirstChild)
	f.finishCallout(quote, title, strings.ToLower(mark[1]), map[string]string{"-": "closed", "+": "open"}[mark[2]])
}

// finishCallout gives a box its colour and its title. fold is "", "open" or "closed".
func (f *fragment) finishCallout(box, title *html.Node, kindName, fold string) {
	kind, known := calloutKinds[kindName]
	if strings.TrimSpace(sanitize.Text(title)) == "" {
		words := kindName
		if known {
			words = f.lang.Sprintf(kind.title)
		}
		title.AppendChild(&html.Node{Type: html.TextNode, Data: words})
	}
	removeAttribute(box, markdown.CalloutKind)
	removeAttribute(box, markdown.CalloutFold)
	setAttribute(box, "class", "gb-callout "+cmp.Or(kind.class, "gb-info"))
	box.Data = "div"
	if fold != "" {
		box.Data, title.Data = "details", "summary"
	}
	if fold == "open" {
		setAttribute(box, "open", "")
	}
}

// takeImageAttributes obeys the {fig-alt="…" width=50%} that may follow an image.
func takeImageAttributes(img *html.Node) {
	next := img.NextSibling
	if next == nil || next.Type != html.TextNode {
		return
	}
	attributes, rest, ok := markdown.CutAttributes(next.Data)
	if !ok {
		return
	}
	next.Data = rest
	if alt := cmp.Or(attributes.Values["fig-alt"], attributes.Values["alt"]); alt != "" {
		setAttribute(img, "title", cmp.Or(sanitize.Attribute(img, "title"), sanitize.Attribute(img, "alt")))
		setAttribute(img, "alt", alt)
	}
	if attributes.ID != "" {
		setAttribute(img, "id", attributes.ID)
	}
	if width := attributes.Values["width"]; width != "" {
		setAttribute(img, "style", "width:"+width+when(strings.Trim(width, "0123456789.") == "", "px"))
	}
}

const diagramAsSource message.Format = "a %s diagram is shown as its source, not drawn"

// diagramLanguages are those that Jupyter or Quarto would draw, by the class of their source.
var diagramLanguages = map[string]string{
	"mermaid": "Mermaid", "language-mermaid": "Mermaid", "language-{mermaid}": "Mermaid",
	"language-{dot}": "Graphviz", "language-{graphviz}": "Graphviz",
}

// noteDiagram leaves a note if n holds the source of a diagram.
func (f *fragment) noteDiagram(n *html.Node) {
	if n.Type != html.ElementNode || n.Namespace != "" {
		return
	}
	class := sanitize.Attribute(n, "class")
	if name := diagramLanguages[class]; name != "" && (class != "mermaid" || !f.trusted()) { // a trusted script may draw it
		if n.Data == "code" && n.Parent.Data == "pre" {
			n = n.Parent
		}
		n.Parent.InsertBefore(&html.Node{Type: html.RawNode, Data: f.note(diagramAsSource, name)}, n.NextSibling)
	}
}

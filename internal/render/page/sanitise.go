package page

// Stored markup is parsed as a browser would parse it, and written out again
// from the tree. So each piece is balanced, and cannot reach into the next. All
// text and attributes are escaped and no raw-text element is written, so
// however a browser reads the result, its only tags are those written here.
// A token filter such as bluemonday's would neither balance tags nor keep SVG.

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// A markup is a finished piece of HTML.
type markup struct {
	html    string
	class   string // for the element around it: "", or names that each follow a space
	visible bool   // it shows more than notes
}

// A place is where in a notebook markup is from.
type place int

const (
	inProse  place = iota // a Markdown or raw cell
	inOutput              // an output of HTML or Markdown
	inFigure              // an output of SVG
	inImage               // an SVG file, to be written as XML for an <img>
)

// A fragment is one piece of stored markup on its way into the page.
type fragment struct {
	*renderer
	out      strings.Builder
	where    place
	formulas *[]formula        // lifted from Markdown; nil for HTML
	renamed  map[string]string // the id in the page, by the id that is stored
	scope    string            // the class that its style sheets are confined to
	notes    []string          // to go after it
	verbatim int               // how many elements around hold code or drawing, not prose
	drawing  int               // how many of them are <svg>

	visible, styled, coloured bool
}

// sanitise returns source as HTML that is safe to put into the page.
func (r *renderer) sanitise(source string, where place, formulas *[]formula) markup {
	f := &fragment{renderer: r, where: where, formulas: formulas, renamed: map[string]string{}}
	nodes, err := parseFragment(source)
	if err != nil {
		return r.asText(restore(source, f.lifted(), asWritten))
	}
	f.out.Grow(len(source))
	for _, n := range nodes {
		f.claimIDs(n)
	}
	for _, n := range nodes {
		if where < inFigure || n.Namespace == "svg" && (where == inFigure || f.out.Len() == 0) {
			f.node(n)
		} else if n.Type == html.ElementNode {
			f.addNote(brokenPicture, svgType)
		}
	}
	return markup{
		html:    f.out.String() + when(where != inImage, strings.Join(f.notes, "")),
		class:   when(f.styled, " gb-styled") + when(f.coloured && where == inOutput && formulas == nil, " gb-light") + when(f.scope != "", " "+f.scope),
		visible: f.visible,
	}
}

func (f *fragment) lifted() []formula {
	if f.formulas == nil {
		return nil
	}
	return *f.formulas
}

// trusted reports whether scripts and all else are kept. An SVG output is a
// picture, and stays confined even so.
func (f *fragment) trusted() bool { return f.opt.Trust && f.where < inFigure }

func (f *fragment) addNote(p phrase, args ...any) {
	const most = 10
	if note := f.note(p, args...); len(f.notes) < most && !slices.Contains(f.notes, note) {
		f.notes = append(f.notes, note)
	}
}

func (f *fragment) children(n *html.Node) {
	for c := range n.ChildNodes() {
		f.node(c)
	}
}

func (f *fragment) node(n *html.Node) {
	switch n.Type {
	case html.TextNode:
		f.text(n.Data)
	case html.ElementNode:
		f.element(n)
	}
}

func (f *fragment) text(s string) {
	f.visible = f.visible || strings.TrimSpace(s) != ""
	formulas := f.lifted()
	if f.verbatim > 0 {
		f.out.WriteString(escape(restore(s, formulas, asWritten)))
		return
	}
	if f.formulas == nil && strings.ContainsAny(s, `$\`) {
		s, formulas = liftFormulas(s, false) // Jupyter typesets HTML too
	}
	if len(formulas) == 0 {
		f.out.WriteString(escape(s))
		return
	}
	f.out.WriteString(f.typeset(s, formulas))
}

func (f *fragment) element(n *html.Node) {
	list := allowed()
	kept := list.html
	switch n.Namespace {
	case "svg":
		kept = list.svg
	case "math":
		kept, f.hasMath = list.math, true
	}
	switch name := n.Data; {
	case name == "style" && (!f.trusted() || n.Namespace == "svg"):
		f.styleSheet(textOf(n))
	case name == "img" && n.Namespace == "":
		f.image(n)
	case f.trusted() && !kept[name]:
		f.keep(n)
	case name == "input" && attribute(n, "type") == "checkbox":
		_, checked := lookup(n, "checked")
		f.out.WriteString(`<input type="checkbox" disabled=""` + when(checked, ` checked=""`) + "/>")
	case name == "script":
		f.addNote(scriptRemoved)
	case list.active[name]:
		f.addNote(partRemoved, name)
		if src := attribute(n, "src"); src != "" && !strings.HasPrefix(src, "data:") {
			f.addNote(remoteRemoved, shorten(src, 200))
		}
	case name == "link" && attribute(n, "href") != "":
		f.addNote(remoteRemoved, shorten(attribute(n, "href"), 200))
	case (name == "audio" || name == "video") && !f.trusted():
		f.media(n)
	case kept[name] && !animatesLink(n):
		f.allowedElement(n)
	case name == "xmp" || name == "plaintext" || name == "listing":
		f.out.WriteString(preformatted(restore(textOf(n), f.lifted(), asWritten)))
		f.visible = true
	case !list.unseen[name] && n.Namespace != "svg":
		f.children(n)
	}
}

func (f *fragment) allowedElement(n *html.Node) {
	name := n.Data
	if n.Namespace != "" || name == "pre" || name == "code" || name == "kbd" || name == "samp" {
		f.verbatim++
		defer func() { f.verbatim-- }()
	}
	switch {
	case n.Namespace == "svg" && name == "svg":
		f.svg(n)
		return
	case n.Namespace != "":
	case name == "section" || name == "main" || name == "nav" || name == "header":
		name = "div" // those are the page's own
	case len(name) == 2 && name[0] == 'h' && isDigit(name[1]):
		f.heading(n)
	case name == "p" && f.where == inProse && f.page.Summary == "":
		f.page.Summary = shorten(f.plain(n), 400)
	case name == "table":
		f.out.WriteString(`<div class="gb-scroll">`)
		defer f.out.WriteString("</div>")
	case name == "code" && n.Parent != nil && n.Parent.Data == "pre" && strings.HasPrefix(attribute(n, "class"), "language-"):
		source := restore(textOf(n), f.lifted(), asWritten)
		f.out.WriteString("<code>" + highlight(source, strings.TrimPrefix(attribute(n, "class"), "language-")) + "</code>")
		f.visible = true
		return
	}
	f.visible = f.visible || name == "hr" || name == "progress" || name == "meter" || name == "td"
	f.write(name, n, "")
}

// write writes the element n under the given name, with extra attributes.
func (f *fragment) write(name string, n *html.Node, extra string) {
	f.out.WriteByte('<')
	f.out.WriteString(name)
	f.attributes(n)
	f.out.WriteString(extra)
	if f.where == inImage && n.Namespace != "svg" && n.Parent != nil && n.Parent.Namespace == "svg" {
		f.out.WriteString(` xmlns="http://www.w3.org/1999/xhtml"`)
	}
	if n.Namespace == "svg" && n.FirstChild == nil && name != "svg" && name != "title" || n.Namespace == "" && allowed().void[name] {
		f.out.WriteString("/>")
		return
	}
	f.out.WriteString(">" + when(name == "pre" && strings.HasPrefix(textOf(n), "\n"), "\n"))
	f.children(n)
	f.out.WriteString("</" + name + ">")
}

// keep writes a trusted element that the allowlist lacks.
func (f *fragment) keep(n *html.Node) {
	f.visible, f.styled = true, true
	switch name := n.Data; {
	case name == "plaintext":
		f.write("pre", n, "")
	case name == "base" || name == "title": // they would change the whole page
	case n.Namespace == "" && allowed().raw[name]:
		f.out.WriteString("<" + name)
		f.attributes(n)
		text := strings.ReplaceAll(restore(textOf(n), f.lifted(), asWritten), "\x00", "")
		f.out.WriteString(">" + text + "</" + name + ">")
	case name == "textarea":
		f.verbatim++
		f.write(name, n, "")
		f.verbatim--
	default:
		f.write(name, n, "")
	}
}

// media keeps sound and video that are stored in the notebook itself.
func (f *fragment) media(n *html.Node) {
	src := attribute(n, "src")
	for c := range n.ChildNodes() {
		if src == "" && c.Data == "source" {
			src = attribute(c, "src")
		}
	}
	switch {
	case strings.HasPrefix(src, "data:audio/") || strings.HasPrefix(src, "data:video/"):
		f.out.WriteString("<" + n.Data + ` controls="" src="` + escape(src) + `"></` + n.Data + ">")
		f.visible = true
	case src != "":
		f.addNote(remoteRemoved, shorten(src, 200))
	default:
		f.addNote(partRemoved, n.Data)
	}
}

// plain returns the text in n on one line, with formulas spelled out.
func (f *fragment) plain(n *html.Node) string {
	return printable(restore(textOf(n), f.lifted(), asPlain))
}

package page

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/highlight"
	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// An appearance is what the page must know of markup to give it a fitting box.
type appearance struct {
	visible  bool // it shows something
	styled   bool // it has styles, so it could draw outside its box
	coloured bool // it sets colours outside drawings
	hasSheet bool
}

func (f *fragment) appearanceOf(safe sanitize.Result) appearance {
	look := appearance{visible: safe.Unchecked, styled: safe.Unchecked}
	var inspect func(n *html.Node, readColours bool)
	inspect = func(n *html.Node, readColours bool) {
		readColours = readColours && !isDrawing(n)
		switch {
		case n.Type == html.TextNode:
			look.visible = look.visible || strings.TrimSpace(n.Data) != ""
		case f.isSanitizedSheet(n):
			css := sanitize.Text(n)
			look.hasSheet = true
			look.styled = look.styled || css != ""
			look.coloured = look.coloured || readColours && (declares(css, "color:") || declares(css, "background"))
			return
		case n.Namespace == "math":
			f.hasMath = true
		}
		switch n.Data {
		case "svg", "img", "audio", "video", "hr", "progress", "meter", "td":
			look.visible = true
		}
		for _, a := range n.Attr {
			look.styled = look.styled || a.Key == "style"
			switch {
			case readColours && a.Key == "style" && declares(a.Val, "background"):
				look.coloured = true
				look.visible = look.visible || !look.hasSheet // a sheet may well hide it
			case readColours && (a.Key == "bgcolor" || a.Key == "color" || a.Key == "style" && declares(a.Val, "color:")):
				look.coloured = true
			}
		}
		for child := range n.ChildNodes() {
			inspect(child, readColours)
		}
	}
	inspect(safe.Root, !f.trusted())
	return look
}

// declares reports whether sanitised CSS has a declaration that begins with prefix.
func declares(css, prefix string) bool {
	css = ";" + strings.ToLower(css)
	return strings.Contains(css, ";"+prefix) || strings.Contains(css, "{"+prefix)
}

// highlightCode colours the blocks of code that name their language.
func highlightCode(root *html.Node) {
	walk(root, func(n *html.Node) bool {
		if !isElement(n, "code") || n.Parent.Data != "pre" {
			return true
		}
		if language, ok := strings.CutPrefix(sanitize.Attribute(n, "class"), "language-"); ok {
			replaceWithHTML(n, "<code>"+highlight.HTML(sanitize.Text(n), language)+"</code>")
		}
		return false
	})
}

// scrollTables lets tables scroll on a narrow screen.
func scrollTables(root *html.Node) {
	walk(root, func(n *html.Node) bool {
		if isElement(n, "table") {
			wrap(n, "div", "gb-scroll")
		}
		return true
	})
}

// shrinkDrawings lets drawings shrink to fit a narrow screen.
func (f *fragment) shrinkDrawings(root *html.Node) {
	const narrowScreen = 330 // pixels
	walk(root, func(n *html.Node) bool {
		if !isDrawing(n) {
			return true
		}
		addViewBox(n)
		// Below about half its size a drawing's labels cannot be read: it scrolls instead.
		if least := pixels(sanitize.Attribute(n, "width")) / 2; least > narrowScreen && f.origin != proseCell {
			wrap(n, "span", "gb-wide")
			setAttribute(n.Parent, "style", "--least:"+formatNumber(least)+"px")
		}
		return false
	})
}

// wrap puts a new element around n.
func wrap(n *html.Node, name, class string) {
	wrapper := &html.Node{Type: html.ElementNode, Data: name, Attr: []html.Attribute{{Key: "class", Val: class}}}
	n.Parent.InsertBefore(wrapper, n)
	n.Parent.RemoveChild(n)
	wrapper.AppendChild(n)
}

// addViewBox makes a drawing of a fixed size scalable.
func addViewBox(svg *html.Node) {
	width, height := pixels(sanitize.Attribute(svg, "width")), pixels(sanitize.Attribute(svg, "height"))
	if sanitize.Attribute(svg, "viewBox") == "" && width > 0 && height > 0 {
		setAttribute(svg, "viewBox", "0 0 "+formatNumber(width)+" "+formatNumber(height))
	}
}

// pixels returns an SVG length in CSS pixels, or 0 if it is relative or absurd.
func pixels(length string) float64 {
	pixelsPerUnit := map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
	digits := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz")
	if n, err := strconv.ParseFloat(digits, 64); err == nil && n < 1e6 {
		return n * pixelsPerUnit[length[len(digits):]]
	}
	return 0
}

func formatNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }

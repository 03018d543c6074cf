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
	styled   bool // it has styles, so it could draw outside its box
	coloured bool // it sets colours outside drawings
	hasSheet bool
}

// inspect adds the styles of n to look, and reports whether to go into n. It moves a
// sanitised style sheet into the page's own.
func (f *fragment) inspect(n *html.Node, look *appearance) bool {
	readColours := !f.trusted() && !inDrawing(n)
	if n.Type == html.ElementNode && n.Data == "style" && (!f.trusted() || n.Namespace == "svg") {
		css := sanitize.Text(n)
		f.styles.WriteString(unclippedInPrint(css))
		n.Parent.RemoveChild(n)
		look.hasSheet = true
		look.styled = look.styled || css != ""
		look.coloured = look.coloured || readColours && (declares(css, "color:") || declares(css, "background"))
		return false
	}
	f.hasMath = f.hasMath || n.Namespace == "math"
	for _, a := range n.Attr {
		look.styled = look.styled || a.Key == "style"
		paints := a.Key == "style" && readColours && (declares(a.Val, "background") || declares(a.Val, "color:"))
		look.coloured = look.coloured || paints || readColours && (a.Key == "bgcolor" || a.Key == "color")
	}
	return true
}

// inDrawing reports whether n is a drawing or a part of one.
func inDrawing(n *html.Node) bool { return n != nil && (n.Namespace == "svg" || inDrawing(n.Parent)) }

// declares reports whether sanitised CSS has a declaration that begins with prefix.
func declares(css, prefix string) bool {
	css = ";" + strings.ToLower(css)
	return strings.Contains(css, ";"+prefix) || strings.Contains(css, "{"+prefix)
}

// layOut colours a block of code that names its language, and fits a table or a
// drawing to a narrow screen. It reports whether to go into n.
func (f *fragment) layOut(n *html.Node) bool {
	const narrowScreen = 330 // pixels
	switch {
	case isElement(n, "code") && n.Parent.Data == "pre":
		if language, ok := strings.CutPrefix(sanitize.Attribute(n, "class"), "language-"); ok {
			replaceWithHTML(n, "<code>"+highlight.HTML(sanitize.Text(n), strings.Trim(language, "{.}"))+"</code>")
			return false
		}
	case isElement(n, "table"):
		wrap(n, "div", "gb-scroll")
	case isDrawing(n) && !inDrawing(n.Parent):
		addViewBox(n)
		// A drawing scrolls rather than shrink until its labels cannot be read. Ours say
		// where that is; for others it is about half their size.
		if declares(sanitize.Attribute(n, "style"), "--least:") {
			wrap(n, "span", "gb-wide")
		} else if least := pixels(sanitize.Attribute(n, "width")) / 2; least > narrowScreen && f.origin != proseCell {
			setAttribute(wrap(n, "span", "gb-wide"), "style", "--least:"+formatNumber(least)+"px")
		}
	}
	return true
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

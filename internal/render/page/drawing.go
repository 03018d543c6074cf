package page

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// svg writes a drawing, so that it can shrink to fit a narrow screen.
func (f *fragment) svg(n *html.Node) {
	f.drawing++
	defer func() { f.drawing-- }()
	if f.drawing > 1 {
		f.write("svg", n, "")
		return
	}
	extra := when(f.where == inImage, ` xmlns="http://www.w3.org/2000/svg"`)
	width, height := pixels(attribute(n, "width")), pixels(attribute(n, "height"))
	if attribute(n, "viewBox") == "" && width > 0 && height > 0 {
		extra += ` viewBox="0 0 ` + number(width) + " " + number(height) + `"`
	}
	if f.where != inImage && n.FirstChild != nil {
		f.offerDrawing(n)
	}
	// Below about half its size a drawing's labels cannot be read: it scrolls instead.
	if least := width * 0.5; least > 330 && (f.where == inFigure || f.where == inOutput) {
		f.out.WriteString(`<span class="gb-wide" style="--least:` + number(least) + `px">`)
		defer f.out.WriteString("</span>")
	}
	f.visible = true
	f.write("svg", n, extra)
}

// pixels returns an SVG length in CSS pixels, or 0 if it is relative.
func pixels(length string) float64 {
	digits := strings.TrimRight(length, "abcdefghijklmnopqrstuvwxyz")
	n, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(n < 1e6) {
		return 0
	}
	return n * map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}[length[len(digits):]]
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', -1, 32) }

// animatesLink reports whether n would change an attribute that is not merely drawn.
func animatesLink(n *html.Node) bool {
	name, ok := lookup(n, "attributeName")
	return ok && (!allowed().attributes[name] || name == "id")
}

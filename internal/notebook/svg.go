package notebook

import (
	"cmp"
	"encoding/base64"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/widget"
)

// Jupyter shows no SVG output in a notebook that it does not trust, but it does
// show an image in HTML. So an SVG for Jupyter has a copy of itself in that form.

// svgCopyStart begins every such copy. Saved notebooks hold it, so it must not change.
const svgCopyStart = `<img class="gamebook-svg" `

// svgHead finds the attributes of an SVG's root, and the title that follows it.
var svgHead = lazy.Regexp(`<svg(\s[^>]*|)>\s*(?:<title[^>]*>([^<]*))?`)

// SVGAsHTML returns an img element that holds the picture, and shrinks to fit.
func SVGAsHTML(svg string) string {
	title := ""
	if head := svgHead().FindStringSubmatch(svg); head != nil {
		title = strings.TrimSpace(html.UnescapeString(head[2]))
		if !strings.Contains(head[1], "xmlns=") { // an image needs it, and Jupyter would add it
			svg = strings.Replace(svg, "<svg"+head[1], `<svg xmlns="http://www.w3.org/2000/svg"`+head[1], 1)
		}
	}
	return svgCopyStart + `alt="` + html.EscapeString(cmp.Or(title, "SVG")) + `" style="max-width:100%;height:auto"` +
		` src="data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString([]byte(svg)) + `">`
}

// HTMLCopy returns HTML for an SVG that Jupyter could show in no other form, or else "".
// If the picture is a widget's, the HTML has the widget and its script too. Jupyter
// removes those from a notebook that it does not trust, and leaves the image.
func (b Bundle) HTMLCopy() string {
	svg := b["image/svg+xml"]
	if !svgHead().MatchString(svg) || b["text/html"] != "" || b["image/png"] != "" {
		return ""
	}
	if w, err := widget.Parse(b[widget.MIME]); err == nil {
		return w.Around(SVGAsHTML(svg)) + widget.Script()
	}
	return SVGAsHTML(svg)
}

// WithSVGCopies returns the notebook with [Bundle.HTMLCopy] in each output that has
// one. It does not change nb.
func (nb *Notebook) WithSVGCopies() *Notebook {
	cells := slices.Clone(nb.Cells)
	for i := range cells {
		outputs := slices.Clone(cells[i].Outputs)
		for k, out := range outputs {
			if copied := out.Data.HTMLCopy(); copied != "" {
				outputs[k].Data = maps.Clone(out.Data)
				outputs[k].Data["text/html"] = copied
			}
		}
		cells[i].Outputs = outputs
	}
	return &Notebook{Metadata: nb.Metadata, Cells: cells}
}

// HasSVGCopy reports whether the bundle's HTML is only what [Bundle.HTMLCopy] gave.
func (b Bundle) HasSVGCopy() bool {
	return b["image/svg+xml"] != "" && (strings.HasPrefix(b["text/html"], svgCopyStart) || strings.HasPrefix(b["text/html"], widget.Start))
}

package notebook

import (
	"cmp"
	"encoding/base64"
	"html"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/lazy"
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

// WithSVGCopies returns the notebook with [SVGAsHTML] beside each SVG output that
// Jupyter could show in no other form. It does not change nb.
func (nb *Notebook) WithSVGCopies() *Notebook {
	cells := slices.Clone(nb.Cells)
	for i := range cells {
		outputs := slices.Clone(cells[i].Outputs)
		for k, out := range outputs {
			if svg := out.Data["image/svg+xml"]; svgHead().MatchString(svg) && out.Data["text/html"] == "" && out.Data["image/png"] == "" {
				outputs[k].Data = maps.Clone(out.Data)
				outputs[k].Data["text/html"] = SVGAsHTML(svg)
			}
		}
		cells[i].Outputs = outputs
	}
	return &Notebook{Metadata: nb.Metadata, Cells: cells}
}

// HasSVGCopy reports whether the bundle's HTML is only [SVGAsHTML] of its SVG.
func (b Bundle) HasSVGCopy() bool {
	return b["image/svg+xml"] != "" && strings.HasPrefix(b["text/html"], svgCopyStart)
}

package page

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/markdown"
	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// altPaths are where IPython, nbconvert, Quarto and MyST keep a picture's alt text.
var altPaths = [][]string{{"alt"}, {"alt_text"}, {"alt-text"}, {"fig-alt"}, {"mystnb", "image", "alt"}, {"render", "image", "alt"}}

// altTextOf returns the words that the notebook has for the picture of an output,
// which comes after so many other pictures of its cell.
func (r *renderer) altTextOf(out notebook.Output, earlier int) string {
	types := slices.Sorted(maps.Keys(out.Data))
	found := []string{textAt(out.Metadata, altPaths)}
	for _, mime := range types {
		found = append(found, out.Metadata.Text(mime, "alt"))
	}
	if alts := r.options.altTexts; len(alts) > 0 {
		found = append(found, alts[min(earlier, len(alts)-1)])
	}
	found = append(found, textAt(r.cell.Metadata, altPaths))
	for _, mime := range types {
		var chart notebook.Metadata
		isChart := strings.HasPrefix(mime, "application/vnd.plotly") || strings.HasPrefix(mime, "application/vnd.vega")
		if isChart && json.Unmarshal([]byte(out.Data[mime]), &chart) == nil {
			found = append(found, textAt(chart, chartTitlePaths))
		}
	}
	text, formulas := markdown.Extract(cmp.Or(found...))
	return oneLine(formulas.Plain(text))
}

var chartTitlePaths = [][]string{{"description"}, {"title"}, {"title", "text"}, {"layout", "title"}, {"layout", "title", "text"}}

// textAt returns the text at the first of the paths that has one.
func textAt(m notebook.Metadata, paths [][]string) string {
	for _, path := range paths {
		if text := m.Text(path...); text != "" {
			return text
		}
	}
	return ""
}

// describeImage gives an <img> alt text if it has none: that of its output, its
// title, or the title inside its picture.
func (f *fragment) describeImage(img *html.Node, p Picture) {
	if img.Namespace != "" || sanitize.Attribute(img, "alt") != "" {
		return
	}
	alt := cmp.Or(f.outputAltText(), sanitize.Attribute(img, "title"))
	if alt == "" && p.MIME == svgType {
		const headLength = 2000 // a title comes first
		if head, ok := sanitize.Parse(string(p.Data[:min(len(p.Data), headLength)])); ok && head.FirstChild != nil {
			alt = titleOf(head.FirstChild)
		}
	}
	setAttribute(img, "alt", cmp.Or(alt, f.lang.Sprintf("Picture")))
}

// describeDrawings has a screen reader name each drawing that can be named, and not
// spell out its labels.
func (f *fragment) describeDrawings(root *html.Node) {
	walk(root, func(n *html.Node) bool {
		if !isDrawing(n) {
			return true
		}
		if name := cmp.Or(f.outputAltText(), sanitize.Attribute(n, "aria-label"), titleOf(n)); name != "" {
			setAttribute(n, "role", "img")
			setAttribute(n, "aria-label", name)
		}
		return false
	})
}

func (f *fragment) outputAltText() string {
	return when(f.origin == richOutput || f.origin == svgOutput, f.altText)
}

func titleOf(svg *html.Node) string {
	for child := range svg.ChildNodes() {
		if child.Type == html.ElementNode && child.Data == "title" {
			return oneLine(sanitize.Text(child))
		}
	}
	return ""
}

package document

import (
	"encoding/base64"
	"fmt"
	"strings"
)

// Markdown has no syntax for these blocks, so its writer and that of pages share
// their HTML. Each element carries its own style, as a notebook has no style sheet.

// ImageHTML returns the figure as an img element that holds its picture.
func (f Figure) ImageHTML() string {
	style := ""
	if f.LeastWidth > 0 {
		style = fmt.Sprintf(` style="min-width:%.0fpx"`, f.LeastWidth)
	}
	return fmt.Sprintf(`<img%s alt="%s" src="data:image/svg+xml;base64,%s">`,
		style, EscapeHTML(f.Alt), base64.StdEncoding.EncodeToString([]byte(f.SVG)))
}

// Wrap puts the HTML of the figure's picture into a div that has its role as a
// class. A picture that cannot shrink to fit the div scrolls in it.
func (f Figure) Wrap(picture string) string {
	style := ""
	if f.LeastWidth > 0 {
		style = fmt.Sprintf(` style="overflow-x:auto;--least-height:%.0fpx"`, f.LeastHeight())
	}
	return `<div class="picture ` + EscapeHTML(string(f.Role)) + `"` + style + ">" + picture + "</div>"
}

// HTML returns the label and the boxes as a p element.
func (a Answer) HTML() string {
	const box = ` <span class="box" style="display:inline-block;width:%dem;height:2em;vertical-align:middle;border:1px solid">&nbsp;</span>`
	boxes := fmt.Sprintf(box, 16)
	if a.Boxes > 0 {
		boxes = strings.Repeat(fmt.Sprintf(box, 5), a.Boxes)
	}
	return `<p class="answer">` + EscapeHTML(a.Label) + ":" + boxes + "</p>"
}

// HTML returns the labels and their lines as a p element.
func (f Fields) HTML() string {
	const field = `%s <span style="display:inline-block;width:%dem;max-width:60%%;border-bottom:1px solid">&nbsp;</span>`
	var fields []string
	for _, each := range f {
		fields = append(fields, fmt.Sprintf(field, EscapeHTML(each.Label), each.Width))
	}
	return `<p class="fields">` + strings.Join(fields, " ") + "</p>"
}

// htmlEscaper also hides dollars, which Jupyter would take for a formula.
var htmlEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "'", "&#39;", "$", "&#36;", "\x00", "\ufffd")

// EscapeHTML returns s as one line of text for an HTML element or attribute.
func EscapeHTML(s string) string { return htmlEscaper.Replace(oneLine(s)) }

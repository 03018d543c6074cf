package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/notebook"
)

// A block is a run of a cell's output: text for a terminal, or finished HTML.
type block struct {
	class string // of text
	text  string
	html  string
}

// outputs draws what one cell printed and showed, in order.
func (r *renderer) outputs(outputs []notebook.Output) string {
	var blocks []block
	for i := 0; i < len(outputs); i++ {
		switch out := outputs[i]; out.Type {
		case notebook.Stream:
			// A chunk may end inside a line, a colour or a progress bar.
			chunks := []string{out.Text}
			for ; i+1 < len(outputs) && outputs[i+1].Type == notebook.Stream && outputs[i+1].Name == out.Name; i++ {
				chunks = append(chunks, outputs[i+1].Text)
			}
			blocks = append(blocks, block{class: when(out.Name == "stderr", " gb-stderr"), text: strings.Join(chunks, "")})
		case notebook.Error:
			blocks = append(blocks, block{class: " gb-error", text: errorText(out)})
		default:
			blocks = append(blocks, r.display(out)...)
		}
	}
	var b strings.Builder
	for _, part := range r.capText(blocks) {
		b.WriteString(part.html)
		if text := terminalHTML(part.text); strings.TrimSpace(text) != "" {
			long := strings.Count(text, "\n") > 40 || len(part.text) > 8000
			b.WriteString(`<pre class="gb-text` + part.class + when(long, " gb-long") + `" tabindex="0">` + "\n")
			b.WriteString(text)
			b.WriteString("</pre>")
		}
	}
	return b.String()
}

// errorText returns the traceback, with the error's name and value if it lacks them.
func errorText(out notebook.Output) string {
	text := strings.Join(out.Traceback, "\n")
	if value := strings.TrimSpace(out.ErrorValue); text == "" || !holdsLines(text, value) {
		text = strings.TrimLeft(strings.TrimRight(text, "\n")+"\n"+out.ErrorName+when(out.ErrorName != "" && value != "", ": ")+value, "\n")
	}
	return text
}

// holdsLines reports whether the lines of value are all in text, in order,
// whatever stands between them.
func holdsLines(text, value string) bool {
	for line := range strings.SplitSeq(value, "\n") {
		var found bool
		if _, text, found = strings.Cut(text, line); !found {
			return false
		}
	}
	return true
}

// capText keeps both ends of text that passes MaxText, and everything that is not text.
func (r *renderer) capText(blocks []block) []block {
	const slack = 4 << 10 // so that text that a live run has cut, with its notice, is not cut again
	total := 0
	for _, b := range blocks {
		total += len(b.text)
	}
	if total <= MaxText+slack {
		return blocks
	}
	var kept []block
	from, to, at, lost, gap := MaxText/2, total-MaxText/2, 0, 0, -1
	for _, b := range blocks {
		head, tail := boundary(b.text, from-at), boundary(b.text, to-at)
		at += len(b.text)
		if head >= tail {
			kept = append(kept, b)
			continue
		}
		lost += tail - head
		if kept = append(kept, block{class: b.class, text: b.text[:head]}); gap < 0 {
			gap, kept = len(kept), append(kept, block{})
		}
		kept = append(kept, block{class: b.class, text: b.text[tail:]})
	}
	kept[gap] = r.noteBlock(textCut, lost)
	return kept
}

// boundary returns a place in s near i to cut it: a line's start, or else a character's.
func boundary(s string, i int) int {
	if i <= 0 || i >= len(s) {
		return min(max(i, 0), len(s))
	}
	near := max(0, i-200)
	if n := strings.LastIndexByte(s[near:i], '\n'); n >= 0 {
		return near + n + 1
	}
	for i > near && !utf8.RuneStart(s[i]) {
		i--
	}
	return i
}

func (r *renderer) noteBlock(p phrase, args ...any) block {
	return block{html: `<div class="gb-output">` + r.note(p, args...) + "</div>"}
}

// preferred lists the types that we draw, best first.
var preferred = []string{
	"text/html", "text/markdown", "image/svg+xml", "text/latex", "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp",
	"application/javascript", "text/javascript", "application/json", "text/plain",
}

// display draws the best form of a bundle. Where that form shows nothing, as
// with a bare script, its note is followed by the next best.
func (r *renderer) display(out notebook.Output) []block {
	var blocks []block
	known := false
	for _, mime := range preferred {
		data, ok := out.Data[mime]
		if !ok {
			continue
		}
		known = true
		b, shown := r.form(mime, data, out)
		if blocks = append(blocks, b); shown {
			break
		}
	}
	switch _, widget := out.Data["application/vnd.jupyter.widget-view+json"]; {
	case widget:
		return append(blocks, r.noteBlock(widgetRemoved))
	case known:
		return blocks
	case len(out.Data) == 0:
		return []block{r.noteBlock(emptyOutput)}
	}
	return []block{r.noteBlock(unknownType, shorten(strings.Join(slices.Sorted(maps.Keys(out.Data)), ", "), 200))}
}

// form draws one form of an output, and reports whether that shows it.
func (r *renderer) form(mime, data string, out notebook.Output) (b block, shown bool) {
	var m markup
	switch mime {
	case "text/plain":
		return block{text: data}, true
	case "application/json":
		var indented bytes.Buffer
		if len(data) <= MaxText && json.Indent(&indented, []byte(data), "", "  ") == nil {
			data = indented.String()
		}
		return block{text: data}, true
	case "application/javascript", "text/javascript":
		if !r.opt.Trust {
			return r.noteBlock(scriptRemoved), false
		}
		// Jupyter gives a script the place of its output as element.
		m = markup{visible: true, html: "<script>(function(element){\n" + inertScript(data) + "\n})(document.currentScript.parentNode)</script>"}
	case "text/html":
		m = r.sanitise(data, inOutput, nil)
	case "text/markdown":
		m = r.markdown(data, inOutput)
	case "text/latex":
		if m = r.latex(data, out.Data["image/png"] != ""); m.html == "" {
			return block{}, false
		}
	default:
		m = r.figure(mime, data, out)
	}
	if strings.TrimSpace(m.html) == "" {
		return block{}, false
	}
	return block{html: `<div class="gb-output` + m.class + `">` + m.html + "</div>"}, m.visible
}

// figure draws an output that is a picture.
func (r *renderer) figure(mime, data string, out notebook.Output) markup {
	p, ok := decodePicture(mime, data)
	if !ok {
		return markup{html: r.note(brokenPicture, mime)}
	}
	if p.MIME == svgType {
		m := r.sanitise(svgElement(p.Data), inFigure, nil)
		if !m.visible {
			m.html += r.note(brokenPicture, mime)
		}
		m.class += " gb-figure"
		return m
	}
	r.offer(p, inFigure)
	alt, attrs := say(r.page.Lang, figureWord), ""
	if plain := out.Data["text/plain"]; plain != "" && !strings.HasPrefix(plain, "<") {
		alt = shorten(printable(plain), 200)
	}
	for _, side := range []string{"width", "height"} {
		var n float64
		if (out.Metadata.Get(&n, mime, side) || out.Metadata.Get(&n, side)) && n >= 1 {
			attrs += fmt.Sprintf(` %s="%.0f"`, side, n)
		}
	}
	return markup{html: `<img alt="` + escape(alt) + `"` + attrs + ` src="` + p.url() + `">`, class: " gb-figure", visible: true}
}

package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/terminal"
	"github.com/gamebook/gamebook/internal/text/message"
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
	for _, part := range r.limitText(blocks) {
		b.WriteString(part.html)
		if text := terminal.HTML(part.text); strings.TrimSpace(text) != "" {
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
	value := strings.TrimSpace(out.ErrorValue)
	if text != "" && containsLines(text, value) {
		return text
	}
	summary := out.ErrorName + when(out.ErrorName != "" && value != "", ": ") + value
	return strings.TrimLeft(strings.TrimRight(text, "\n")+"\n"+summary, "\n")
}

// containsLines reports whether the lines of value are all in text, in order,
// whatever stands between them.
func containsLines(text, value string) bool {
	for line := range strings.SplitSeq(value, "\n") {
		_, rest, found := strings.Cut(text, line)
		if !found {
			return false
		}
		text = rest
	}
	return true
}

// limitText keeps both ends of text that passes maxText, and everything that is not text.
func (r *renderer) limitText(blocks []block) []block {
	const slack = 4 << 10 // a run cuts long text itself, and adds a notice; that is not cut again
	total := 0
	for _, b := range blocks {
		total += len(b.text)
	}
	if total <= maxText+slack {
		return blocks
	}
	var kept []block
	start := 0 // of the block, within all the text
	lost, noteIndex := 0, -1
	for _, b := range blocks {
		from, to := cutPoint(b.text, maxText/2-start), cutPoint(b.text, total-maxText/2-start)
		start += len(b.text)
		if from >= to {
			kept = append(kept, b)
			continue
		}
		if lost == 0 {
			noteIndex = len(kept) + 1
		}
		lost += to - from
		kept = append(kept, block{class: b.class, text: b.text[:from]}, block{class: b.class, text: b.text[to:]})
	}
	return slices.Insert(kept, noteIndex, r.noteBlock("%d bytes of output are left out here: a cell keeps 1 MB", lost))
}

// cutPoint returns a place in s near i to cut it: a line's start, or else a character's.
func cutPoint(s string, i int) int {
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

func (r *renderer) noteBlock(format message.Format, args ...any) block {
	return block{html: `<div class="gb-output">` + r.note(format, args...) + "</div>"}
}

// preferredTypes lists the types that we draw, best first.
var preferredTypes = []string{
	"text/html", "text/markdown", "image/svg+xml", "text/latex", "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp",
	"application/javascript", "text/javascript", "application/json", "text/plain",
}

// display draws the best form of a bundle. Where that form shows nothing, as
// with a bare script, its note is followed by the next best.
func (r *renderer) display(out notebook.Output) []block {
	var blocks []block
	for _, mime := range preferredTypes {
		data, ok := out.Data[mime]
		if !ok {
			continue
		}
		b, shown := r.form(mime, data, out)
		blocks = append(blocks, b)
		if shown {
			break
		}
	}
	switch _, widget := out.Data["application/vnd.jupyter.widget-view+json"]; {
	case widget:
		return append(blocks, r.noteBlock("an interactive widget needs a running notebook"))
	case len(blocks) > 0:
		return blocks
	case len(out.Data) == 0:
		return []block{r.noteBlock("an output holds no data")}
	}
	return []block{r.noteBlock("an output of type %s cannot be shown", excerpt(strings.Join(slices.Sorted(maps.Keys(out.Data)), ", "), 200))}
}

// form draws one form of an output, and reports whether that shows it.
func (r *renderer) form(mime, data string, out notebook.Output) (b block, shown bool) {
	var m markup
	switch mime {
	case "text/plain":
		return block{text: data}, true
	case "application/json":
		var indented bytes.Buffer
		if len(data) <= maxText && json.Indent(&indented, []byte(data), "", "  ") == nil {
			data = indented.String()
		}
		return block{text: data}, true
	case "application/javascript", "text/javascript":
		if !r.opt.Trust {
			return r.noteBlock(scriptRemoved), false
		}
		// Jupyter gives a script the place of its output as element.
		m = markup{visible: true, html: "<script>(function(element){\n" + escapeScript(data) + "\n})(document.currentScript.parentNode)</script>"}
	case "text/html":
		m = r.storedHTML(data, richOutput)
	case "text/markdown":
		m = r.markdown(data, richOutput)
	case "text/latex":
		m = r.latex(data, out.Data["image/png"] != "")
	default:
		m = r.figure(mime, data, out)
	}
	if strings.TrimSpace(m.html) == "" {
		return block{}, false
	}
	return block{html: `<div class="gb-output` + m.class + `">` + m.html + "</div>"}, m.visible
}

// escapeScript returns JavaScript that cannot end its element early.
func escapeScript(js string) string {
	return scriptEnd().ReplaceAllString(strings.ReplaceAll(js, "\x00", ""), `<\$1`)
}

var scriptEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<(!--|/(?i:script))`) })

// figure draws an output that is a picture.
func (r *renderer) figure(mime, data string, out notebook.Output) markup {
	p := decodePicture(mime, data)
	if p.MIME == "" {
		return markup{html: r.note(damagedPicture, mime)}
	}
	if p.MIME == svgType {
		m := r.storedHTML(string(p.Data), svgOutput)
		if !m.visible {
			m.html += r.note(damagedPicture, mime)
		}
		m.class += " gb-figure"
		return m
	}
	r.offerThumbnail(p, richOutput)
	alt, attrs := r.lang.Sprintf("Picture"), ""
	if plain := out.Data["text/plain"]; plain != "" && !strings.HasPrefix(plain, "<") {
		alt = shorten(oneLine(plain), 200)
	}
	for _, side := range []string{"width", "height"} {
		var n float64
		if (out.Metadata.Get(&n, mime, side) || out.Metadata.Get(&n, side)) && n >= 1 {
			attrs += fmt.Sprintf(` %s="%.0f"`, side, n)
		}
	}
	return markup{html: `<img alt="` + escape(alt) + `"` + attrs + ` src="` + p.url() + `">`, class: " gb-figure", visible: true}
}

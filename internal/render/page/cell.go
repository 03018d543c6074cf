package page

import (
	"cmp"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
)

// cell draws c at the end of the body.
func (r *renderer) cell(c notebook.Cell) {
	r.tagged = c.HasTag("thumbnail")
	if c.HasTag("remove-cell") || c.Type != notebook.Code && c.HasTag("remove-input") {
		r.offerHidden(c)
		return
	}
	var inner, class string
	folded, label := c.HasTag("hide-cell"), codeWord
	if c.Type == notebook.Code {
		inner = r.input(c) + r.outputsOf(c)
		if !r.showsInput(c) {
			label = outputWord
		}
	} else {
		part := r.prose(c)
		inner, class, label = part.html, " gb-prose"+part.class, textWord
		folded = folded || c.HasTag("hide-input")
	}
	if strings.TrimSpace(inner) == "" {
		return
	}
	if folded {
		inner = r.fold("gb-fold", label, "", false, inner)
	}
	for _, tag := range c.Tags() {
		class += " tag-" + strings.Join(strings.Fields(strings.ReplaceAll(tag, "_", "-")), "-")
	}
	r.body.WriteString(`<section class="cell` + escape(class) + `">`)
	r.body.WriteString(inner)
	r.body.WriteString("</section>\n")
}

// prose draws a Markdown or a raw cell. A raw cell that names a format is meant
// for that format alone.
func (r *renderer) prose(c notebook.Cell) markup {
	if c.Type == notebook.Markdown {
		return r.markdown(c.Source, inProse)
	}
	if strings.TrimSpace(c.Source) == "" {
		return markup{}
	}
	switch format := cmp.Or(c.Metadata.Text("raw_mimetype"), c.Metadata.Text("format")); strings.ToLower(format) {
	case "text/html", "html":
		return r.sanitise(c.Source, inProse, nil)
	case "text/markdown", "markdown":
		return r.markdown(c.Source, inProse)
	case "", "-", "none", "text/plain":
		return markup{html: preformatted(c.Source)}
	default:
		return markup{html: r.note(rawRemoved, shorten(format, 60))}
	}
}

// preformatted returns plain text as HTML. A parser drops a newline after <pre>.
func preformatted(text string) string { return "<pre>\n" + escape(text) + "</pre>" }

func (r *renderer) showsInput(c notebook.Cell) bool {
	return !r.opt.HideCode && !c.HasTag("remove-input") && strings.TrimSpace(c.Source) != ""
}

func (r *renderer) input(c notebook.Cell) string {
	if !r.showsInput(c) {
		return ""
	}
	r.hasCode = true
	source := strings.TrimRight(strings.TrimLeft(newlines(c.Source), "\n"), " \t\n")
	label := codeWord
	if c.HasTag("parameters") {
		label = paramsWord
	}
	open := !c.HasTag("hide-input") && !hiddenInJupyter(c, "source_hidden")
	return r.fold("gb-code", label, firstLine(source), open, `<pre tabindex="0"><code>`+highlight(source, r.language)+"</code></pre>")
}

// firstLine returns the line that stands for folded code.
func firstLine(source string) string {
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); line != "" && line != "%%" {
			return shorten(line, 100)
		}
	}
	return ""
}

func (r *renderer) outputsOf(c notebook.Cell) string {
	if c.HasTag("remove-output") {
		r.offerHidden(c)
		return ""
	}
	var shown []notebook.Output
	noStdout, noStderr := c.HasTag("remove-stdout"), c.HasTag("remove-stderr")
	for _, out := range c.Outputs {
		if out.Type != notebook.Stream || out.Name == "stderr" && !noStderr || out.Name != "stderr" && !noStdout {
			shown = append(shown, out)
		}
	}
	html := r.outputs(shown)
	if html != "" && (c.HasTag("hide-output") || hiddenInJupyter(c, "outputs_hidden")) {
		return r.fold("gb-fold", outputWord, "", false, html)
	}
	return html
}

func hiddenInJupyter(c notebook.Cell, key string) (hidden bool) {
	c.Metadata.Get(&hidden, "jupyter", key)
	return hidden
}

// fold returns inner under a label that folds it away. The hint shows while it
// is folded; being an attribute, it is not found twice by a search.
func (r *renderer) fold(class string, label phrase, hint string, open bool, inner string) string {
	return `<details class="` + class + `"` + when(open, " open") + "><summary" + when(hint != "", ` data-hint="`+escape(hint)+`"`) + ">" +
		say(r.page.Lang, label) + "</summary>" + inner + "</details>"
}

// newlines returns s with every kind of line end made \n.
func newlines(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

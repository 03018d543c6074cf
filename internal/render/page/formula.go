package page

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/render/tex"
)

// pieces yields the text before each mark in s with the mark's formula, and
// last the remaining text with nil.
func pieces(s string, formulas []formula) iter.Seq2[string, *formula] {
	return func(yield func(string, *formula) bool) {
		for len(formulas) > 0 {
			before, rest, _ := strings.Cut(s, markStart)
			number, after, ok := strings.Cut(rest, markEnd)
			i, err := strconv.Atoi(number)
			if !ok || err != nil || i < 0 || i >= len(formulas) {
				break
			}
			if !yield(before, &formulas[i]) {
				return
			}
			s = after
		}
		yield(s, nil)
	}
}

// restore returns s with each mark replaced by what spell makes of its formula.
func restore(s string, formulas []formula, spell func(formula) string) string {
	if !strings.Contains(s, markStart) {
		return s
	}
	var b strings.Builder
	for text, f := range pieces(s, formulas) {
		if b.WriteString(text); f != nil {
			b.WriteString(spell(*f))
		}
	}
	return b.String()
}

func asWritten(f formula) string { return f.source }

func asPlain(f formula) string {
	if f.literal != "" {
		return f.literal
	}
	return tex.Plain(f.tex)
}

// typeset returns text with marks as HTML with MathML.
func (r *renderer) typeset(s string, formulas []formula) string {
	var b strings.Builder
	// A browser would break a line between a formula and the comma after it.
	held := ""
	for text, f := range pieces(s, formulas) {
		if held != "" {
			n := strings.IndexFunc(text, unicode.IsSpace)
			if n < 0 {
				n = len(text)
			}
			if n > 0 && n <= 12 {
				held, text = `<span class="gb-tied">`+held+escape(text[:n])+"</span>", text[n:]
			}
			b.WriteString(held)
		}
		b.WriteString(escape(text))
		if held = ""; f == nil {
			break
		}
		if html := r.formula(*f); strings.HasPrefix(html, "<math>") {
			held = html
		} else {
			b.WriteString(html)
		}
	}
	return b.String()
}

// formula returns f as MathML or, failing that, as it is written.
func (r *renderer) formula(f formula) string {
	if f.literal != "" {
		return escape(f.literal)
	}
	html, err := tex.MathML(f.tex, f.display, &r.defs)
	if r.embedded += len(html); r.embedded > MaxSize {
		return ""
	}
	if err != nil {
		r.warn("cannot typeset %s: %v", shorten(f.source, 60), err)
		html = `<code class="gb-tex" title="` + escape(shorten(r.page.Lang.ErrorText(err), 100)) + `">` + escape(f.source) + "</code>"
	}
	r.hasMath = true
	if f.display && html != "" {
		return `<span class="gb-formula">` + html + "</span>"
	}
	return html
}

// latex draws an output of type text/latex: prose with formulas, or one bare
// formula. If it cannot be typeset and there is a picture of it, it gives way.
func (r *renderer) latex(source string, hasPicture bool) markup {
	source = strings.TrimSpace(source)
	lifted, formulas := liftFormulas(source, false)
	if len(formulas) == 0 && strings.ContainsAny(source, `\^_=`) {
		lifted, formulas = markStart+"0"+markEnd, []formula{{source: source, tex: source, display: true}}
	}
	for _, f := range formulas {
		if hasPicture && f.literal == "" {
			if _, err := tex.MathML(f.tex, f.display, &r.defs); err != nil {
				return markup{}
			}
		}
	}
	if hasCommand(lifted) {
		r.warn("LaTeX outside formulas is shown as it is written")
	}
	return markup{html: r.typeset(lifted, formulas), visible: true}
}

package page

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/markdown"
	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/formula"
)

// isVerbatim reports whether n holds code or a drawing, in which nothing is a formula.
func isVerbatim(n *html.Node) bool {
	switch n.Data {
	case "pre", "code", "kbd", "samp", "textarea", "xmp", "plaintext", "listing", "script", "style", "iframe", "noembed", "noframes":
		return n.Type == html.ElementNode
	}
	return n.Namespace != ""
}

// restoreVerbatim puts the source of formulas back into attributes and verbatim
// text. It runs before the sanitiser, which must see those as they will be written.
func (f *fragment) restoreVerbatim(n *html.Node, inVerbatim bool) {
	if len(f.formulas) == 0 {
		return
	}
	if inVerbatim && n.Type == html.TextNode {
		n.Data = f.formulas.Restore(n.Data)
	}
	for i, a := range n.Attr {
		n.Attr[i].Val = f.formulas.Restore(a.Val)
	}
	for child := range n.ChildNodes() {
		f.restoreVerbatim(child, inVerbatim || isVerbatim(n))
	}
}

// typesetFormulas replaces the formulas in a tree's text with MathML.
func (f *fragment) typesetFormulas(root *html.Node) {
	walk(root, func(n *html.Node) bool {
		if n.Type != html.TextNode {
			return !isVerbatim(n)
		}
		text, formulas := n.Data, f.formulas
		if !f.fromMarkdown { // Jupyter typesets HTML too
			text, formulas = markdown.Extract(text)
		}
		if len(formulas) > 0 {
			replaceWithHTML(n, f.typeset(text, formulas))
		}
		return false
	})
}

// typeset returns text as HTML, with MathML in place of its placeholders.
func (r *renderer) typeset(text string, formulas markdown.Formulas) string {
	return formulas.Replace(text, func(f markdown.Formula, after string) string { return tie(r.formula(f), after) })
}

// tie returns the HTML of a formula and the text after it. A browser would break
// a line between a formula and a comma or a word's ending, so those are tied to it.
func tie(formulaHTML, text string) string {
	const longestEnding = 12 // bytes
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	if end == 0 || end > longestEnding || !strings.HasPrefix(formulaHTML, "<math>") {
		return formulaHTML + escape(text)
	}
	return `<span class="gb-tied">` + formulaHTML + escape(text[:end]) + "</span>" + escape(text[end:])
}

// formula returns f as MathML or, failing that, as it is written.
func (r *renderer) formula(f markdown.Formula) string {
	if f.TeX == "" {
		return escape(f.Literal)
	}
	result, err := tex.MathML(f.TeX, f.Display, &r.defs)
	r.embedded += len(result)
	if r.tooLarge() {
		return ""
	}
	if err != nil {
		r.warn("cannot typeset %s: %v", excerpt(f.Source, 60), err)
		result = cmp.Or(result, `<code class="gb-tex" title="`+escape(r.lang.ErrorText(err))+`">`+escape(f.Source)+"</code>")
	}
	if isIllegibleInPrint(result, f.Display) {
		r.warn("the formula %s is too wide to be read on paper; split it into lines", excerpt(f.Source, 60))
	}
	r.hasMath = true
	if f.Display && result != "" {
		return `<span class="gb-formula">` + result + "</span>"
	}
	return result
}

// isIllegibleInPrint reports whether a formula fits the paper only in type too small to read.
func isIllegibleInPrint(mathML string, display bool) bool {
	room := float64(lineWidth)
	if !display {
		room *= 0.88 // as in tex.css
	}
	return tex.LeastWidth(mathML)*leastSize > room
}

// latex draws an output of type text/latex, which is prose with formulas or one
// bare formula. It draws nothing if a formula fails and the output has a picture too.
func (r *renderer) latex(source string, hasPicture bool) markup {
	source = strings.TrimSpace(source)
	text, formulas := markdown.Extract(source)
	if len(formulas) == 0 && strings.ContainsAny(source, `\^_=`) {
		text, formulas = markdown.Placeholder(0), markdown.Formulas{{Source: source, TeX: source, Display: true}}
	}
	if hasPicture {
		trial := r.defs.Trial()
		for _, f := range formulas {
			if _, err := tex.MathML(f.TeX, f.Display, trial); err != nil {
				return markup{}
			}
		}
	}
	if formula.HasCommand(text) {
		r.warn("LaTeX outside formulas is shown as it is written")
	}
	return markup{html: r.typeset(text, formulas), visible: true}
}

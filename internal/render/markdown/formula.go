package markdown

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/formula"
)

// A Formula is a piece of the source that was replaced by a placeholder.
type Formula = formula.Formula

// Formulas are those of one text, in order.
type Formulas []Formula

// A placeholder is the index of a formula between two of the characters that
// Unicode reserves for a program's internal use.
const placeholderStart, placeholderEnd = "\ufdd0", "\ufdd1"

// Placeholder returns the text that stands for the formula of this index.
func Placeholder(index int) string { return placeholderStart + strconv.Itoa(index) + placeholderEnd }

// Replace rewrites s piece by piece. A piece is the formula of a placeholder with
// the text after it; the text before the first one comes with a zero Formula.
func (formulas Formulas) Replace(s string, rewrite func(f Formula, text string) string) string {
	pieces := strings.Split(s, placeholderStart)
	pieces[0] = rewrite(Formula{}, pieces[0])
	for i := 1; i < len(pieces); i++ {
		index, text, ok := strings.Cut(pieces[i], placeholderEnd)
		if n, err := strconv.Atoi(index); ok && err == nil && 0 <= n && n < len(formulas) {
			pieces[i] = rewrite(formulas[n], text)
		} else { // the text spelled the reserved character itself, as &#xfdd0;
			pieces[i] = rewrite(Formula{}, placeholderStart+pieces[i])
		}
	}
	return strings.Join(pieces, "")
}

// Restore returns s with its formulas as they were written.
func (formulas Formulas) Restore(s string) string {
	return formulas.Replace(s, func(f Formula, text string) string { return f.Source + text })
}

// Plain returns s with its formulas as plain text, such as x ≤ 10¹⁸.
func (formulas Formulas) Plain(s string) string {
	return formulas.Replace(s, func(f Formula, text string) string { return cmp.Or(f.Literal, tex.Plain(f.TeX)) + text })
}

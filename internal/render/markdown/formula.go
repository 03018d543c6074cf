package markdown

import (
	"cmp"
	"iter"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/render/tex"
)

// A Formula is a piece of the source that was replaced by a placeholder.
type Formula struct {
	Source  string // as written, with its delimiters
	TeX     string
	Display bool   // it is set on a line of its own
	Literal string // if not "", the piece is no formula but this character, as \$ is $
}

// Formulas are those of one text, in order.
type Formulas []Formula

// A placeholder is the index of a formula between two of the characters that
// Unicode reserves for a program's internal use.
const placeholderStart, placeholderEnd = "\ufdd0", "\ufdd1"

// Placeholder returns the text that stands for the formula of this index.
func Placeholder(index int) string { return placeholderStart + strconv.Itoa(index) + placeholderEnd }

// Split yields the text before each placeholder in s with its formula, and
// lastly the remaining text with nil.
func (formulas Formulas) Split(s string) iter.Seq2[string, *Formula] {
	return func(yield func(string, *Formula) bool) {
		for len(formulas) > 0 {
			before, rest, _ := strings.Cut(s, placeholderStart)
			index, after, ok := strings.Cut(rest, placeholderEnd)
			i, err := strconv.Atoi(index)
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

// Restore returns s with its formulas as they were written.
func (formulas Formulas) Restore(s string) string {
	return formulas.replace(s, func(f *Formula) string { return f.Source })
}

// Plain returns s with its formulas as plain text, such as x ≤ 10¹⁸.
func (formulas Formulas) Plain(s string) string {
	return formulas.replace(s, func(f *Formula) string { return cmp.Or(f.Literal, tex.Plain(f.TeX)) })
}

func (formulas Formulas) replace(s string, replacement func(*Formula) string) string {
	if !strings.Contains(s, placeholderStart) {
		return s
	}
	var b strings.Builder
	for text, f := range formulas.Split(s) {
		b.WriteString(text)
		if f != nil {
			b.WriteString(replacement(f))
		}
	}
	return b.String()
}

package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/text"

	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/text/formula"
)

// Extract returns plain text with placeholders in place of its formulas.
func Extract(source string) (string, Formulas) { return extract(source, false) }

// extract is [Extract] for Markdown too, in which code, tags and addresses hold no formulas.
func extract(source string, isMarkdown bool) (string, Formulas) {
	source = strings.ReplaceAll(source, placeholderStart, "\ufffd")
	if !strings.ContainsAny(source, `$\<@{`) {
		return source, nil
	}
	s := scanner{formula.NewScanner(source, isMarkdown)}
	var code []text.Segment
	if isMarkdown {
		code = codeLines(source)
	}
	var b strings.Builder
	var formulas Formulas
	copied := 0
	for i := 0; i < len(source) && s.Budget > 0; {
		if len(code) > 0 && i >= code[0].Start {
			i, code = max(i, code[0].Stop), code[1:]
			continue
		}
		f, n := s.at(i)
		if f.TeX != "" || f.Literal != "" {
			f.Source = source[i : i+n]
			b.WriteString(source[copied:i] + Placeholder(len(formulas)))
			formulas = append(formulas, f)
			copied = i + n
		}
		i += n
	}
	return b.String() + source[copied:], formulas
}

// A scanner adds to the formulas of package formula what only a page has: HTML,
// and the labels of equations.
type scanner struct{ *formula.Scanner }

var none Formula

func (s *scanner) at(i int) (Formula, int) {
	rest := s.Source[i:]
	switch {
	case !s.IsMarkdown:
	case strings.HasPrefix(rest, "$$"):
		return s.labelled(i)
	case rest[0] == '@', rest[0] == '[', rest[0] == '{':
		return s.reference(i)
	case rest[0] == '<':
		return s.tag(i)
	}
	return s.At(i)
}

// tag skips an HTML tag, or the whole of an element that holds code or a drawing.
// What only looks like a tag, as in List<T>, is kept as text.
func (s *scanner) tag(i int) (Formula, int) {
	rest := s.Source[i:]
	n := 1
	for n < len(rest) && (formula.IsLetter(rest[n]) || n > 1 && formula.IsDigit(rest[n])) {
		n++
	}
	if n == 1 || n == len(rest) || !strings.ContainsRune(" \n\t/>", rune(rest[n])) {
		return none, 1
	}
	name := strings.ToLower(rest[1:n])
	endTag := "</" + rest[1:n]
	if slices.Contains([]string{"code", "pre", "script", "style", "svg", "math", "textarea"}, name) {
		return none, max(s.index(rest, endTag), 1)
	}
	isLinkAddress := formula.ByteAt(s.Source, i-1) == '(' // as in [a link](<to a file>)
	if !sanitize.IsElement(name) && !isLinkAddress && s.index(rest, endTag) < 0 {
		return Formula{Literal: "<"}, 1
	}
	if end := s.DistanceTo(i, "<>"); formula.ByteAt(rest, end) == '>' && strings.ContainsAny(rest[:end], `"'`) {
		return none, end
	}
	return none, 1
}

// index is strings.Index, charged to the budget.
func (s *scanner) index(rest, part string) int {
	before, _, found := strings.Cut(rest, part)
	s.Budget -= len(before)
	if !found {
		return -1
	}
	return len(before)
}

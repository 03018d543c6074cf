package markdown

// The labels of equations and the references to them in Quarto and MyST, which become \label and \eqref.

import (
	"strings"

	"github.com/gamebook/gamebook/internal/text/formula"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

const labelName = `[\pL\d](?:[\pL\d_:.-]{0,99}[\pL\d])?`

var (
	mystLabel         = lazy.Regexp(`^\((` + labelName + `)\)[ \t]*(?:\n|$)`)
	equationReference = lazy.Regexp(`^(?:\[-?@[Ee]q(-` + labelName + `)\]|@[Ee]q(-` + labelName + ")|\\{eq\\}`(" + labelName + ")`)")

	// Other words in parentheses, such as (1), (ii) or (why), are the author's text.
	evidentLabel = lazy.Regexp(`^eqn?(?:$|[^a-z])|_`)
)

// labelled reads $$…$$, with the {#eq-sum} or (eq2) that may follow it.
func (s *scanner) labelled(i int) (Formula, int) {
	f, n := s.At(i)
	if f.TeX == "" {
		return f, n
	}
	label, rest := s.cutLabel(strings.TrimLeft(s.Source[i+n:], " \t"))
	if label == "" {
		return f, n
	}
	f.TeX = `\label{` + label + `}` + f.TeX
	return f, len(s.Source) - len(rest) - i
}

// cutLabel returns the label that begins text, if one does, and what follows it.
func (s *scanner) cutLabel(text string) (label, rest string) {
	if a, rest, _ := CutAttributes(text); strings.HasPrefix(a.ID, "eq-") {
		return a.ID, rest
	}
	m := mystLabel().FindStringSubmatch(text)
	if m != nil && (evidentLabel().MatchString(m[1]) || s.index(s.Source, "{eq}`"+m[1]+"`") >= 0) {
		return m[1], text[len(m[1])+len("()"):]
	}
	return "", text
}

// reference reads @eq-sum, [@eq-sum] or {eq}`eq2`.
func (s *scanner) reference(i int) (Formula, int) {
	rest, before := s.Source[i:], formula.ByteAt(s.Source, i-1)
	isAddress := rest[0] == '@' && (formula.IsLetter(before) || formula.IsDigit(before))
	if isAddress || !strings.Contains(rest[:min(len(rest), len("[-@eq"))], "q") {
		return none, 1
	}
	m := equationReference().FindStringSubmatch(rest)
	if m == nil || rest[0] == '[' && formula.ByteAt(rest, len(m[0])) == '(' { // the text of a link keeps its brackets
		return none, 1
	}
	label := m[3]
	if label == "" {
		label = "eq" + m[1] + m[2]
	}
	return Formula{TeX: `\eqref{` + label + `}`}, len(m[0])
}

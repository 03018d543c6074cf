package form

import (
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

// A field is only a part of its rule. What is typed there and is no value, such
// as "" or "1) + (2", goes into the rule as a hole: ? or ?"1) + (2". The file is
// then refused at that place, and the form still finds the rule and the text in it.
var (
	aHole = lazy.Regexp(`\?(?:"(?:[^"\\]|\\.)*")?`)
	aWord = lazy.Regexp(`[\pL_][\pL\pM\d_]*`)
)

func hole(typed string) string {
	if typed == "" {
		return "?"
	}
	return "?" + strconv.Quote(typed)
}

// shown returns a value as its field shows it.
func shown(text string) string {
	if typed, err := strconv.Unquote(strings.TrimPrefix(text, "?")); text == "?" || err == nil && text[0] == '?' {
		return typed
	}
	return text
}

// maskHoles returns text with the same length, and nothing inside its holes.
func maskHoles(text string) string {
	return aHole().ReplaceAllStringFunc(text, func(h string) string { return strings.Repeat("?", len(h)) })
}

func words(text string) []string { return aWord().FindAllString(maskHoles(text), -1) }

func replaceWord(text, word, with string) string {
	for _, at := range slices.Backward(aWord().FindAllStringIndex(maskHoles(text), -1)) {
		if text[at[0]:at[1]] == word {
			text = text[:at[0]] + with + text[at[1]:]
		}
	}
	return text
}

var nesting = map[rune]int{'(': 1, ')': -1}

// inParentheses returns what is inside the parentheses, if text is all in one pair of them.
func inParentheses(text string) (inner string, ok bool) {
	depth := 0
	for i, c := range maskHoles(text) {
		if depth += nesting[c]; depth <= 0 {
			if i > 0 && i == len(text)-1 {
				return text[1:i], true
			}
			break
		}
	}
	return text, false
}

// longestRule is the length beyond which a rule is shown as it is, without a look at its syntax.
const longestRule = 500

// hideHoles returns text with a name for each hole, and a function that turns
// those names in syntax trees into the holes' own texts.
func hideHoles(text string) (hidden string, restore func(...pf.Expr)) {
	holes, prefix := map[string]string{}, "hole"
	for strings.Contains(text, prefix) {
		prefix += "X"
	}
	hidden = aHole().ReplaceAllStringFunc(text, func(h string) string {
		name := prefix + strconv.Itoa(len(holes))
		holes[name] = h
		return " " + name + " "
	})
	if len(hidden) > longestRule {
		hidden = ""
	}
	return hidden, func(exprs ...pf.Expr) {
		for _, n := range pf.Nodes[*pf.Name](exprs...) {
			if h, ok := holes[n.Name]; ok {
				n.Name = h
			}
		}
	}
}

// expr returns the syntax tree of text, in which a hole is a name, or nil.
func (b *builder) expr(text string) pf.Expr {
	hidden, restore := hideHoles(text)
	e, ok := b.names.Expr(hidden)
	if !ok {
		return nil
	}
	restore(e)
	return e
}

// tidy returns an expression without needless parentheses, and any other text as it is.
func (b *builder) tidy(text string) string {
	if e := b.expr(text); e != nil {
		return pf.Sprint(e)
	}
	return text
}

// isAmount reports whether e is a number that does not depend on the position.
func (b *builder) isAmount(e pf.Expr) bool {
	return e != nil && !slices.ContainsFunc(pf.Nodes[pf.Expr](e), func(part pf.Expr) bool {
		switch part := part.(type) {
		case *pf.Name:
			if strings.HasPrefix(part.Name, "?") {
				return part != e
			}
			return slices.Contains(b.position, part.Name)
		case *pf.Number:
			return false
		case *pf.Unary:
			return part.Op == pf.Not
		case *pf.Binary:
			return part.Op == pf.And || part.Op == pf.Or
		case *pf.Call:
			return pf.IsQuantifier(part)
		}
		return true
	})
}

// amount returns what to write for the text of a [Number] field.
func (b *builder) amount(typed string) string {
	if e := b.expr(typed); b.isAmount(e) && !strings.Contains(typed, "?") && len(typed) < longestRule/10 {
		return pf.Sprint(e)
	}
	return hole(typed)
}

// value computes an expression over the params, and reports whether it could.
func (b *builder) value(text string) (int, bool) {
	for _, name := range words(text) {
		if i := slices.Index(b.params, name); i >= 0 {
			text = replaceWord(text, name, "("+b.get(path("params").at(i))+")")
		}
	}
	e, err := pf.ParseFormula("", text, nil)
	if err != nil || len(text) > longestRule {
		return 0, false
	}
	n, err := new(pf.File).Const(e)
	return n, err == nil
}

// folded returns an expression without names as a number, and any other as it is.
func (b *builder) folded(text string) string {
	if n, ok := b.value(text); ok && len(words(text)) == 0 {
		return strconv.Itoa(n)
	}
	return text
}

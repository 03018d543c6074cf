package params

import (
	"cmp"
	"go/ast"
	"go/token"
	"strings"
)

// rewrite returns the cell's source with the given expressions as the values of
// their names. No other name changes its value, unless it is computed from one of them.
func (c *cell) rewrite(expressions map[*ast.Ident]string) string {
	var b strings.Builder
	copied := 0
	replace := func(start, end token.Pos, text string) {
		b.WriteString(c.source[copied:c.offset(start)] + text)
		copied = c.offset(end)
	}
	followsChange := false
	for _, s := range c.specs {
		changed := false
		for i, name := range s.Names {
			text, ok := expressions[name]
			changed = changed || ok
			if ok && len(s.Values) > 0 {
				replace(s.Values[i].Pos(), s.Values[i].End(), text)
			}
		}
		// A constant that repeats the expression of a changed one must keep the old.
		if len(s.Values) == 0 && (changed || followsChange && len(s.values) > 0) {
			replace(s.End(), s.End(), c.spellOut(s, expressions))
		}
		followsChange = changed
	}
	return b.String() + c.source[copied:]
}

// spellOut returns what to add to a spec that has no values written. A name without
// a new expression gets the one that it repeats or, for a variable, its zero.
func (c *cell) spellOut(s *spec, expressions map[*ast.Ident]string) string {
	values := make([]string, len(s.Names))
	for i, name := range s.Names {
		old := c.zero(s.declaredType)
		if i < len(s.values) {
			old = c.text(s.values[i])
		}
		values[i] = cmp.Or(expressions[name], old)
	}
	text := " = " + strings.Join(values, ", ")
	if s.Type == nil && s.declaredType != nil {
		text = " " + c.text(s.declaredType) + text
	}
	return text
}

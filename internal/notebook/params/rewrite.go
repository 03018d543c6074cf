package params

import (
	"cmp"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// An edit replaces source[start:end].
type edit struct {
	start, end int
	text       string
}

// rewrite returns the cell's source with the given expressions as the values of
// their parameters. No other name changes its value, unless it is computed from
// one of them.
func (c *cell) rewrite(values map[*param]string) string {
	var edits []edit
	for _, d := range c.file.Decls {
		decl, ok := d.(*ast.GenDecl)
		if !ok {
			continue
		}
		// A constant that follows a changed one may repeat its expression, and must keep the old.
		followsChange := false
		for i := range decl.Specs {
			texts := map[int]string{} // by the index of the name in the spec
			for p, text := range values {
				if p.decl == decl && p.spec == i {
					texts[p.index] = text
				}
			}
			if len(texts) > 0 || followsChange {
				edits = append(edits, c.editSpec(decl, i, texts)...)
			}
			followsChange = decl.Tok == token.CONST && len(texts) > 0
		}
	}
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Compare(b.start, a.start) })
	source := c.source
	for _, e := range edits {
		source = source[:e.start] + e.text + source[e.end:]
	}
	return source
}

// editSpec replaces some values of a spec. One that has no values written gets
// them all spelled out: those that a constant repeats, or a variable's zeros.
func (c *cell) editSpec(decl *ast.GenDecl, i int, texts map[int]string) []edit {
	spec := decl.Specs[i].(*ast.ValueSpec)
	if len(spec.Values) > 0 {
		var edits []edit
		for j, text := range texts {
			start, end := c.span(spec.Values[j])
			edits = append(edits, edit{start, end, text})
		}
		return edits
	}
	model := effectiveSpec(decl, i)
	values := make([]string, len(spec.Names))
	for j := range values {
		text, ok := texts[j]
		switch {
		case ok:
			values[j] = text
		case j < len(model.Values):
			values[j] = c.text(model.Values[j])
		default:
			values[j] = c.zero(model.Type)
		}
	}
	text := " = " + strings.Join(values, ", ")
	if spec.Type == nil && model.Type != nil {
		text = " " + c.text(model.Type) + text
	}
	_, end := c.span(spec)
	return []edit{{end, end, text}}
}

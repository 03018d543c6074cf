package params

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/notebook"
)

// givenPath is where a cell's metadata names the parameters that were given
// values. The values themselves are in its code alone, so the two cannot disagree.
var givenPath = []string{"gamebook", "given_parameters"}

func givenNames(c notebook.Cell) (names []string) {
	c.Metadata.Get(&names, givenPath...)
	return names
}

// Given returns "Name = value" for each parameter of the cell with this index that
// [Set.Apply] has set, in this notebook or in the one that it is a copy of.
func Given(nb *notebook.Notebook, index int) (assignments []string) {
	names := givenNames(nb.Cells[index])
	if len(names) == 0 {
		return nil
	}
	c, err := parseSyntax(&nb.Cells[index])
	if err != nil {
		return nil // it has been edited since, and does not run
	}
	for _, s := range c.specs {
		for i, name := range s.Names {
			if slices.Contains(names, name.Name) && i < len(s.values) {
				assignments = append(assignments, name.Name+" = "+c.plainValue(s.values[i]))
			}
		}
	}
	return assignments
}

// durationUnits are the units as they are typed after -p.
var durationUnits = map[string]string{
	"time.Hour": "h", "time.Minute": "m", "time.Second": "s", "time.Millisecond": "ms", "time.Microsecond": "µs", "time.Nanosecond": "ns",
}

// plainValue spells a value for a reader who knows no Go: []int{2, 5} is 2, 5.
func (c *cell) plainValue(value ast.Expr) string {
	if list, ok := value.(*ast.CompositeLit); ok && len(list.Elts) > 0 {
		return c.plainItems(list)
	}
	return c.plainItem(value)
}

func (c *cell) plainItems(list *ast.CompositeLit) string {
	var items []string
	for _, item := range list.Elts {
		items = append(items, c.plainItem(item))
	}
	return strings.Join(items, ", ")
}

func (c *cell) plainItem(value ast.Expr) string {
	switch v := value.(type) {
	case *ast.CompositeLit:
		return "(" + c.plainItems(v) + ")"
	case *ast.KeyValueExpr:
		return c.plainItem(v.Key) + ": " + c.plainItem(v.Value)
	case *ast.CallExpr:
		name := c.text(v.Fun)
		if _, isType := types.Universe.Lookup(name).(*types.TypeName); len(v.Args) == 1 && (isType || name == "big.NewInt") {
			return c.plainItem(v.Args[0])
		}
	case *ast.BinaryExpr:
		if _, isNumber := v.X.(*ast.BasicLit); isNumber && v.Op == token.MUL && durationUnits[c.text(v.Y)] != "" {
			return c.text(v.X) + durationUnits[c.text(v.Y)]
		}
	}
	return c.text(value)
}

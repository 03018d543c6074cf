package params

import (
	"slices"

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
				assignments = append(assignments, name.Name+" = "+c.text(s.values[i]))
			}
		}
	}
	return assignments
}

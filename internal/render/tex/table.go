package tex

import (
	"slices"
	"strconv"
	"strings"
)

// A row is one line of an environment.
type row struct {
	cells        [][]atom
	spans        map[int]span // by the first of their cells
	tag          string
	gapAbove     float64 // in ems
	above, below string  // rules
}

// A span is a cell that takes several columns, and has a side and rules of its own.
type span struct {
	count   int
	columns string // one, as a [layout] has it
}

// isBare reports whether r needs no table.
func (r row) isBare() bool {
	return len(r.cells) == 1 && r.spans == nil && r.above == "" && r.below == ""
}

// rule returns the kind of a table's line as CSS names it.
func rule(dashed bool) string {
	if dashed {
		return "dashed"
	}
	return "solid"
}

func widest(rows []row) int {
	n := 0
	for _, r := range rows {
		n = max(n, len(r.cells))
	}
	return n
}

func (l layout) table(rows []row) string {
	width := widest(rows)
	if width*len(rows) > maxSize {
		fail("a table of more than %d cells", maxSize)
	}
	sides, rules := l.parseColumns()
	tagged := slices.ContainsFunc(rows, func(r row) bool { return r.tag != "" })
	var b strings.Builder
	for n, r := range rows {
		b.WriteString("<mtr>")
		for i := 0; i < width; {
			var atoms []atom
			if i < len(r.cells) {
				atoms = r.cells[i]
			}
			side, left, right := sides[i%len(sides)], when(i == 0, rules[0]), rules[i+1]
			if l.class == staggered && (n == 0 || n == len(rows)-1) {
				side = "lr"[min(n, 1)]
			}
			count := 1
			if s, isSpan := r.spans[i]; isSpan {
				ownSides, ownRules := layout{columns: s.columns}.parseColumns()
				count, side, left, right = min(s.count, width-i), ownSides[0], ownRules[0], ownRules[1]
			}
			attrs := when(count > 1, ` columnspan="`+strconv.Itoa(count)+`"`) + alignment(side, atoms) + classAttribute(
				lineClass("left", left), lineClass("right", right), lineClass("top", r.above), lineClass("bottom", r.below))
			attrs += when(r.gapAbove != 0, ` style="padding-top:`+ems(max(0, r.gapAbove+0.22))+`"`)
			if l.class == pairs {
				atoms = withOperand(atoms, i%2 == 1)
			}
			b.WriteString(element("mtd", attrs, elements(spaced(atoms))...))
			i += count
		}
		b.WriteString(when(tagged, element("mtd", ` columnalign="right" class="tex-tag"`, r.tag)) + "</mtr>")
	}
	attrs := classAttribute(l.class, when(len(rules) > 0, "tex-ruled"), when(tagged, "tex-tagged"))
	return element("mtable", attrs+when(l.display, ` displaystyle="true"`), b.String())
}

// lineClass returns the style class of a rule on one side of a cell.
func lineClass(side, kind string) string {
	return when(kind != "", "tex-"+side+when(kind != "solid", "-"+kind))
}

// withOperand adds an empty operand where a cell of a pair meets the other, so that a sign there has its space.
func withOperand(atoms []atom, atStart bool) []atom {
	isSign := func(a atom) bool { return a.class == binary || a.class == relation }
	operand := []atom{node("mi", "")}
	first := slices.IndexFunc(atoms, func(a atom) bool { return a.class < edge })
	switch {
	case first < 0:
		return atoms
	case atStart && isSign(atoms[first]):
		return slices.Concat(operand, atoms)
	case !atStart && isSign(atoms[len(atoms)-1]):
		return slices.Concat(atoms, operand)
	}
	return atoms
}

// alignment returns the attribute that sets atoms to the given side of a cell, or where \hfill pushes them.
func alignment(side byte, atoms []atom) string {
	left, right := side == 'l', side == 'r'
	if len(atoms) > 0 {
		if before, after := atoms[0].class == fill, atoms[len(atoms)-1].class == fill; before || after {
			left, right = !before, !after
		}
	}
	return when(left, ` columnalign="left"`) + when(right, ` columnalign="right"`)
}

// parseColumns returns each column's letter, and the rules by the column that they stand before.
func (l layout) parseColumns() (sides []byte, rules map[int]string) {
	rules = map[int]string{}
	for _, c := range []byte(l.columns) {
		switch {
		case c != '|' && c != ':':
			sides = append(sides, c)
		case rules[len(sides)] != "":
			rules[len(sides)] = "double"
		default:
			rules[len(sides)] = rule(c == ':')
		}
	}
	return sides, rules
}

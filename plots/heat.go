package plots

import (
	"cmp"
	"strings"
)

// Heat draws the value f(x, y) of every cell: the greater, the darker. A cell
// has no value where ok is false, or the value is infinite or not a number.
// Values are written in the cells where they fit.
func Heat[V Number](x, y Axis, f func(x, y int) (value V, ok bool)) *Figure {
	n, err := countCells(x, y)
	values, present := make([]V, n), make([]bool, n)
	for i := range n {
		v, ok := f(x.From+i%x.count(), y.From+i/x.count())
		values[i], present[i] = v, ok && isFinite(float64(v))
	}
	return mapFigure(x, y, func(o *options) (*table, error) { return heatTable(values, present, o) }).fail(err)
}

// heatTable gives a class to each shade of the scale, and the last class to the
// cells that have no value.
func heatTable[V Number](values []V, present []bool, o *options) (*table, error) {
	t := &table{cells: make([]uint8, len(values))}
	t.code = func(i int) string {
		if present[i] {
			return exact(values[i])
		}
		return "×"
	}
	t.words = func(i int) string {
		if present[i] {
			return strings.TrimPrefix(o.quantity+": "+exact(values[i]), ": ")
		}
		return t.classes[t.cells[i]].meaning
	}
	var known []V
	for i, v := range values {
		if present[i] {
			known = append(known, v)
		}
	}
	var base V
	if len(known) > 0 {
		var err error
		t.scale, base, err = newColourBar(known, o)
		if err != nil {
			return nil, err
		}
		for level := range t.scale.levels {
			t.classes = append(t.classes, class{look: t.scale.look(level)})
		}
	}
	for i, v := range values {
		t.cells[i] = uint8(len(t.classes))
		if present[i] {
			t.cells[i] = uint8(t.scale.level(above(v, base)))
		}
	}
	if len(known) < len(values) {
		t.classes = append(t.classes, class{look: missingLook, code: "×", meaning: cmp.Or(o.missing, o.lang.Sprintf("no value"))})
	}
	return t, nil
}

package plots

import (
	"cmp"
	"slices"
	"strings"
)

// Heat draws the value f(x, y) of every cell: the greater, the darker. A cell
// has no value where ok is false, or the value is infinite or not a number.
// Values are written in the cells where they fit.
func Heat[V Number](x, y Axis, f func(x, y int) (value V, ok bool)) *Figure {
	m, err := takeMeasures(x, y, f)
	return mapFigure(x, y, m).fail(err)
}

// measures hold a function's number in every cell that has one.
type measures[V Number] struct {
	values  []V
	present []bool
}

func takeMeasures[V Number](x, y Axis, f func(x, y int) (V, bool)) (measures[V], error) {
	n, err := countCells(x, y)
	m := measures[V]{make([]V, n), make([]bool, n)}
	for i := range n {
		v, ok := f(x.From+i%x.count(), y.From+i/x.count())
		m.values[i], m.present[i] = v, ok && isFinite(float64(v))
	}
	return m, err
}

func (m measures[V]) join(others []content) content {
	all := measures[V]{slices.Clone(m.values), slices.Clone(m.present)}
	for _, c := range others {
		part := c.(measures[V])
		all.values, all.present = append(all.values, part.values...), append(all.present, part.present...)
	}
	return all
}

// table gives a class to each shade of the scale, and the last class to the
// cells that have no value.
func (m measures[V]) table(o *options) (*table, error) {
	values, present := m.values, m.present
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

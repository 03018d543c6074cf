package plots

import (
	"cmp"
	"math"
)

// Heat draws the value f(x, y) of every cell: the greater, the darker. A cell
// has no value where ok is false, or the value is infinite or not a number.
// Values are written in the cells where they fit.
func Heat[V Number](x, y Axis, f func(x, y int) (value V, ok bool)) *Figure {
	n, err := countCells(x, y)
	if err != nil {
		return failed(err)
	}
	h := heat[V]{values: make([]V, n), present: make([]bool, n)}
	for i := range n {
		v, ok := f(x.From+i%x.count(), y.From+i/x.count())
		h.values[i], h.present[i] = v, ok && isFinite(float64(v))
	}
	return mapFigure(x, y, h.table)
}

func isFinite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

// heat holds the cells of a heat map, in the order of a [table].
type heat[V Number] struct {
	values  []V
	present []bool
}

func (h heat[V]) table(o *options) (*table, error) {
	t := &table{cells: make([]uint8, len(h.values))}
	t.code = func(i int) string {
		if h.present[i] {
			return exact(h.values[i])
		}
		return "×"
	}
	var known []V
	for i, v := range h.values {
		if h.present[i] {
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
	missing := len(t.classes)
	for i, v := range h.values {
		t.cells[i] = uint8(missing)
		if h.present[i] {
			t.cells[i] = uint8(t.scale.level(above(v, base)))
		}
	}
	if len(known) < len(h.values) {
		t.classes = append(t.classes, class{look: missingLook, code: "×", meaning: cmp.Or(o.missing, o.lang.Sprintf("no value"))})
	}
	return t, nil
}

package plots

import (
	"fmt"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

type mark struct {
	name string
	at   []int
}

// markPens tell groups of marks apart.
var markPens = [...]draw.LineStyle{pen(ink, 2), pen(rgb(0x0060c0), 2, 4, 2), pen(rgb(0xb3003c), 2, 1.5, 1.5)}

func (m mark) cellsOfStrip(n Axis) (cells []int) {
	for _, v := range m.at {
		if n.holds(v) {
			cells = append(cells, v-n.From)
		}
	}
	return cells
}

func (m mark) cellsOfMap(x, y Axis) (cells []int, err error) {
	if len(m.at)%2 != 0 {
		return nil, fmt.Errorf("the mark %q needs pairs x, y on a map, and has %v", m.name, m.at)
	}
	for i := 0; i < len(m.at); i += 2 {
		if x.holds(m.at[i]) && y.holds(m.at[i+1]) {
			cells = append(cells, (m.at[i+1]-y.From)*x.count()+m.at[i]-x.From)
		}
	}
	return cells, nil
}

// addMarks names the marks that are in the picture, and returns their cells.
func (l *legend) addMarks(marks []mark, locate func(mark) ([]int, error)) (groups [][]int, err error) {
	for _, m := range marks {
		cells, err := locate(m)
		if err != nil {
			return nil, err
		}
		if len(cells) == 0 {
			continue
		}
		style := markPens[len(groups)%len(markPens)]
		groups = append(groups, cells)
		if m.name != "" {
			l.add(m.name, func(c draw.Canvas, r vg.Rectangle) {
				stroke(c, style, box(centre(r).X-6, centre(r).Y-6, 12, 12).Path())
			})
		}
	}
	return groups, nil
}

// drawMarks frames cells, with a halo that shows on dark ones. A frame around
// a small cell keeps clear of it.
func drawMarks(c draw.Canvas, groups [][]int, cellBox func(cell int) vg.Rectangle) {
	for i, cells := range groups {
		var p vg.Path
		style := markPens[i%len(markPens)]
		for _, cell := range cells {
			r := cellBox(cell)
			size := r.Size()
			if min(size.X, size.Y) < 12 {
				size = vg.Point{X: max(size.X+3, 9), Y: max(size.Y+3, 9)}
				style.Width = 1.6
			}
			p = append(p, box(centre(r).X-size.X/2, centre(r).Y-size.Y/2, size.X, size.Y).Path()...)
		}
		stroke(c, pen(paper, style.Width*1.9), p)
		stroke(c, style, p)
	}
}

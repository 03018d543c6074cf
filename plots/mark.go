package plots

import (
	"fmt"
	"slices"
	"unicode"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

type mark struct {
	name     string
	at       []int
	question bool // the name is that of a problem's question
}

func (m mark) text(w *words) string {
	if m.question && m.name != "" && unicode.IsDigit(rune(m.name[0])) {
		return fmt.Sprintf(w.task, m.name)
	}
	return m.name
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
func (l *legend) addMarks(o *options, locate func(mark) ([]int, error)) (groups [][]int, err error) {
	for _, m := range o.marks {
		cells, err := locate(m)
		if err != nil {
			return nil, err
		}
		if len(cells) == 0 {
			continue
		}
		style := markPens[len(groups)%len(markPens)]
		slices.Sort(cells)
		groups = append(groups, slices.Compact(cells))
		if m.name != "" {
			l.add(m.text(o.words), func(c draw.Canvas, r vg.Rectangle) {
				stroke(c, style, box(centre(r).X-6, centre(r).Y-6, 12, 12).Path())
			})
		}
	}
	return groups, nil
}

// drawMarks frames cells, with a halo that shows on dark ones. A frame around
// a small cell keeps clear of it, and a second frame of one cell clear of the first.
func drawMarks(c draw.Canvas, groups [][]int, cellBox func(cell int) vg.Rectangle) {
	framed := make(map[int]vg.Length)
	paths, styles := make([]vg.Path, len(groups)), make([]draw.LineStyle, len(groups))
	for i, cells := range groups {
		styles[i] = markPens[i%len(markPens)]
		for _, cell := range cells {
			r := cellBox(cell)
			size, grow := r.Size(), 4.5*framed[cell]-2
			if min(size.X, size.Y) < 12 {
				size, grow = vg.Point{X: max(size.X, 6), Y: max(size.Y, 6)}, grow+4.5
				styles[i].Width = 1.6
			}
			size = size.Add(vg.Point{X: grow, Y: grow})
			paths[i] = append(paths[i], box(centre(r).X-size.X/2, centre(r).Y-size.Y/2, size.X, size.Y).Path()...)
			framed[cell]++
		}
		stroke(c, pen(paper, styles[i].Width*1.9), paths[i])
	}
	for i, p := range paths {
		stroke(c, styles[i], p)
	}
}

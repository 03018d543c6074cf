package plots

import (
	"slices"
	"unicode"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A mark is a call of [Figure.Mark].
type mark struct {
	name     string
	at       []int
	question bool // the name is that of a problem's question
}

func (m mark) text(lang locale.Lang) string {
	if m.question && m.name != "" && unicode.IsDigit(rune(m.name[0])) {
		return lang.Sprintf("{@on a plot}task %s", m.name)
	}
	return m.name
}

// markStyles tell groups of marks apart: by the line of a frame, or, around
// cells too small for that to show, by the shape of a ring.
var markStyles = [...]struct {
	frame draw.LineStyle
	ring  shape
}{
	{pen(nearBlack, 2), disc},
	{pen(rgb(0x0060c0), 2, 4, 2), square},
	{pen(rgb(0xc00030), 2, 1.5, 1.5), diamond},
	{pen(rgb(0x007a4d), 2, 9, 3), triangleUp},
	{pen(rgb(0xb0009b), 2, 5, 1.5, 1.5, 1.5), triangleDown},
	{pen(rgb(0x7a4a00), 1), cross},
}

// cells returns the cells of the mark that lie in a picture over these axes, in order.
func (m mark) cells(axes []Axis) (cells []int, err error) {
	if len(m.at)%len(axes) != 0 {
		return nil, message.Errorf("the mark %q needs pairs x, y on a map, and has %v", m.name, m.at)
	}
	for at := range slices.Chunk(m.at, len(axes)) {
		cell, inside := 0, true
		for i, a := range slices.Backward(axes) {
			cell = cell*a.count() + at[i] - a.From
			inside = inside && a.holds(at[i])
		}
		if inside {
			cells = append(cells, cell)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells), nil
}

// placedMarks are the marks that fall in a picture.
type placedMarks struct {
	groups [][]int // the cells of each mark; a mark's index picks its style
	rings  bool    // the cells are too small for frames
}

// addMarks places the marks that fall in a picture over these axes, and names
// them in the legend. The picture's cells have the given side.
func (s *scene) addMarks(side vg.Length, axes ...Axis) error {
	s.marked.rings = needsRings(side)
	for _, m := range s.marks {
		cells, err := m.cells(axes)
		if err != nil {
			return err
		}
		if len(cells) > 0 {
			s.legend.addMark(m.text(s.lang), len(s.marked.groups), s.marked.rings)
			s.marked.groups = append(s.marked.groups, cells)
		}
	}
	return nil
}

func needsRings(side vg.Length) bool { return side < 12 }

// addMark adds an entry whose swatch is one cell, marked in this style.
func (l *legend) addMark(name string, style int, rings bool) {
	radius := vg.Length(7)
	if rings {
		radius = 0
	}
	swatch := placedMarks{append(make([][]int, style), []int{0}), rings}
	l.add(name, func(c draw.Canvas, r vg.Rectangle) {
		swatch.draw(c, func(int) vg.Rectangle { return boxAround(centre(r), radius) })
	})
}

// crowded reports whether rings of the usual size would cover each other.
func (m placedMarks) crowded(cellBox func(cell int) vg.Rectangle) bool {
	const many = 300
	cells := slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.groups...))))
	if len(cells) > many {
		return true
	}
	for i, a := range cells {
		r := cellBox(a)
		for _, b := range cells[:i] {
			d := centre(r).Sub(centre(cellBox(b)))
			if max(d.X, -d.X, d.Y, -d.Y) < 1.5*ringRadius(r, false) {
				return true
			}
		}
	}
	return false
}

func ringRadius(cell vg.Rectangle, crowded bool) vg.Length {
	side := min(cell.Size().X, cell.Size().Y)
	if crowded {
		return max(side*0.55, 3)
	}
	return max(side*0.8, 5.5)
}

// draw draws the marks, with a halo that shows on dark cells. A second mark of
// one cell keeps clear of the first.
func (m placedMarks) draw(c draw.Canvas, cellBox func(cell int) vg.Rectangle) {
	crowded := m.rings && m.crowded(cellBox)
	halo, ring := vg.Length(3.8), vg.Length(1.6)
	if crowded {
		halo, ring = 2.6, 1.2
	}
	earlier := make(map[int]vg.Length) // how many marks each cell has so far
	paths := make([]vg.Path, len(m.groups))
	for i, cells := range m.groups {
		for _, cell := range cells {
			r, grow := cellBox(cell), 2.25*earlier[cell]
			earlier[cell]++
			if m.rings {
				markStyles[i%len(markStyles)].ring(&paths[i], centre(r), ringRadius(r, crowded)+grow)
			} else {
				by := point(grow-1, grow-1)
				paths[i] = append(paths[i], vg.Rectangle{Min: r.Min.Sub(by), Max: r.Max.Add(by)}.Path()...)
			}
		}
		stroke(c, pen(white, halo), paths[i])
	}
	for i, p := range paths {
		style := markStyles[i%len(markStyles)].frame
		if m.rings {
			style = pen(style.Color, ring)
		}
		stroke(c, style, p)
	}
}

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

// locate returns the cells of a mark in a picture with this one axis. It never fails.
func (a Axis) locate(m mark) (cells []int, _ error) {
	for _, v := range m.at {
		if a.holds(v) {
			cells = append(cells, v-a.From)
		}
	}
	return cells, nil
}

func (m mark) cellsOfMap(x, y Axis) (cells []int, err error) {
	if len(m.at)%2 != 0 {
		return nil, message.Errorf("the mark %q needs pairs x, y on a map, and has %v", m.name, m.at)
	}
	for i := 0; i < len(m.at); i += 2 {
		if x.holds(m.at[i]) && y.holds(m.at[i+1]) {
			cells = append(cells, (m.at[i+1]-y.From)*x.count()+m.at[i]-x.From)
		}
	}
	return cells, nil
}

// placedMarks are the marks that fall in a picture.
type placedMarks struct {
	groups [][]int // the cells of each mark; a mark's index picks its style
	rings  bool    // the cells are too small for frames
}

// addMarks names in the legend the marks that fall in the picture, and returns
// them. The picture's cells have the given side, and locate finds those of a mark.
func (l *legend) addMarks(o *options, side vg.Length, locate func(mark) ([]int, error)) (placedMarks, error) {
	placed := placedMarks{rings: side < 12}
	swatchRadius := vg.Length(7)
	if placed.rings {
		swatchRadius = 0
	}
	for _, m := range o.marks {
		cells, err := locate(m)
		if err != nil {
			return placedMarks{}, err
		}
		if len(cells) == 0 {
			continue
		}
		slices.Sort(cells)
		placed.groups = append(placed.groups, slices.Compact(cells))
		if m.name == "" {
			continue
		}
		// The swatch is one cell, marked by the last group alone.
		swatch := placedMarks{groups: make([][]int, len(placed.groups)), rings: placed.rings}
		swatch.groups[len(placed.groups)-1] = []int{0}
		l.add(m.text(o.lang), func(c draw.Canvas, r vg.Rectangle) {
			swatch.draw(c, func(int) vg.Rectangle { return boxAround(centre(r), swatchRadius) })
		})
	}
	return placed, nil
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
				by := vg.Point{X: grow - 1, Y: grow - 1}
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

package plots

import (
	"slices"
	"unicode"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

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
	ring  func(p *vg.Path, at vg.Point, radius vg.Length)
}{
	{pen(ink, 2), disc},
	{pen(rgb(0x0060c0), 2, 4, 2), square},
	{pen(rgb(0xc00030), 2, 1.5, 1.5), diamond},
	{pen(rgb(0x007a4d), 2, 9, 3), triangle(1)},
	{pen(rgb(0xb0009b), 2, 5, 1.5, 1.5, 1.5), triangle(-1)},
	{pen(rgb(0x7a4a00), 1), cross},
}

// triangle returns a ring that points up for 1, and down for −1.
func triangle(up vg.Length) func(*vg.Path, vg.Point, vg.Length) {
	return func(p *vg.Path, at vg.Point, radius vg.Length) {
		p.Move(at.Add(vg.Point{Y: 1.5 * up * radius}))
		p.Line(at.Add(vg.Point{X: 1.3 * radius, Y: -0.75 * up * radius}))
		p.Line(at.Add(vg.Point{X: -1.3 * radius, Y: -0.75 * up * radius}))
		p.Close()
	}
}

func cross(p *vg.Path, at vg.Point, radius vg.Length) {
	for _, arm := range []vg.Point{{X: radius, Y: radius}, {X: radius, Y: -radius}} {
		segment(p, at.Sub(arm.Scale(0.8)), at.Add(arm.Scale(0.8)))
	}
}

func diamond(p *vg.Path, at vg.Point, radius vg.Length) {
	radius *= 1.25
	p.Move(at.Add(vg.Point{X: radius}))
	p.Line(at.Add(vg.Point{Y: radius}))
	p.Line(at.Sub(vg.Point{X: radius}))
	p.Line(at.Sub(vg.Point{Y: radius}))
	p.Close()
}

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
		return nil, message.Errorf("the mark %q needs pairs x, y on a map, and has %v", m.name, m.at)
	}
	for i := 0; i < len(m.at); i += 2 {
		if x.holds(m.at[i]) && y.holds(m.at[i+1]) {
			cells = append(cells, (m.at[i+1]-y.From)*x.count()+m.at[i]-x.From)
		}
	}
	return cells, nil
}

// marking is the marks that fall in a picture.
type marking struct {
	groups [][]int // of cells
	rings  bool
}

// addMarks names the marks that fall in the picture, whose cells have the given
// side, and returns them.
func (l *legend) addMarks(o *options, side vg.Length, locate func(mark) ([]int, error)) (marking, error) {
	all := marking{rings: side < 12}
	for _, m := range o.marks {
		cells, err := locate(m)
		if err != nil {
			return marking{}, err
		}
		if len(cells) == 0 {
			continue
		}
		slices.Sort(cells)
		sample := marking{groups: append(make([][]int, len(all.groups)), []int{0}), rings: all.rings}
		all.groups = append(all.groups, slices.Compact(cells))
		if m.name != "" {
			l.add(m.text(o.lang), func(c draw.Canvas, r vg.Rectangle) {
				half := vg.Length(7)
				if sample.rings {
					half = 0
				}
				sample.draw(c, func(int) vg.Rectangle { return box(centre(r).X-half, centre(r).Y-half, 2*half, 2*half) })
			})
		}
	}
	return all, nil
}

// crowded reports whether rings of the usual size would cover each other.
func (m marking) crowded(cellBox func(cell int) vg.Rectangle) bool {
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
func (m marking) draw(c draw.Canvas, cellBox func(cell int) vg.Rectangle) {
	crowded := m.rings && m.crowded(cellBox)
	halo, ring := vg.Length(3.8), vg.Length(1.6)
	if crowded {
		halo, ring = 2.6, 1.2
	}
	earlier := make(map[int]vg.Length)
	paths := make([]vg.Path, len(m.groups))
	for i, cells := range m.groups {
		for _, cell := range cells {
			r, grow := cellBox(cell), 2.25*earlier[cell]
			if earlier[cell]++; m.rings {
				markStyles[i%len(markStyles)].ring(&paths[i], centre(r), ringRadius(r, crowded)+grow)
			} else {
				by := vg.Point{X: grow - 1, Y: grow - 1}
				paths[i] = append(paths[i], vg.Rectangle{Min: r.Min.Sub(by), Max: r.Max.Add(by)}.Path()...)
			}
		}
		stroke(c, pen(paper, halo), paths[i])
	}
	for i, p := range paths {
		style := markStyles[i%len(markStyles)].frame
		if m.rings {
			style = pen(style.Color, ring)
		}
		stroke(c, style, p)
	}
}

package plots

import (
	"fmt"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/plots/internal/canvas"
	"github.com/gamebook/gamebook/solver"
)

const (
	maxRibbonRows   = 16 // rows of numbered cells that fit a page
	maxLabelledRows = 28 // rows of a grid that fit it with a number each
	maxSideName     = 60 // the width in points past which an axis's name goes above a strip
)

// Strip draws the category f(n) for every n, in rows that read like text.
// Categories are as in [Map]. In a short strip each cell shows its n; a long
// one becomes a grid, with the first n of each row at its side.
func Strip[C comparable](n Axis, f func(n int) C) *Figure {
	s, err := takeSample(n, line, func(n, _ int) (C, error) { return f(n), nil })
	if err != nil {
		return failed(err)
	}
	return stripFigure(n, s.table)
}

// GameStrip draws the label of the position at(n) for every n.
func GameStrip[P comparable](game *solver.Solver[P], n Axis, at func(n int) P) *Figure {
	s, err := sampleGame(game, n, line, func(n, _ int) (P, error) { return at(n), nil })
	if err != nil {
		return failed(err)
	}
	return stripFigure(n, s.table)
}

func stripFigure(n Axis, tabulate func(*options) (*table, error)) *Figure {
	return newFigure(func(o *options) (*scene, error) {
		s := newScene(o.lang.Sprintf("Strip: %s", n.describe()))
		locate := func(m mark) ([]int, error) { return m.cellsOfStrip(n), nil }
		r := newRibbon(n, o.columns)
		if r == nil {
			return s, wrappedGrid(s, n, o.columns).addTo(s, o, tabulate, locate)
		}
		s.freehand(r.size(), r.paint)
		if o.blank {
			return s, nil
		}
		var err error
		if r.table, err = tabulate(o); err != nil {
			return nil, err
		}
		s.legend.explain(r.table, true)
		r.marked, err = s.legend.addMarks(o, r.width, locate)
		return s, err
	})
}

// wrappedGrid sets the scene's axes for a long strip, and returns its grid.
func wrappedGrid(s *scene, n Axis, columns int) *grid {
	if columns == 0 {
		columns = max(20, int(roundStep(math.Sqrt(float64(n.count())))))
	}
	columns = min(columns, n.count())
	g := &grid{columns: columns, rows: (n.count() + columns - 1) / columns}
	g.cell = cellSizeBeside(n, g.columns, g.rows)
	if g.rows <= maxLabelledRows {
		g.cell.Y = max(g.cell.Y, labelledRow)
	}
	s.data = g.size()

	across, down := Axis{To: g.columns - 1}, Axis{Name: n.Name, To: g.rows - 1}
	across.apply(&s.plot.X, s.data.X, across.labelWidth(smallSize)+16)
	down.apply(&s.plot.Y, s.data.Y, labelledRow)
	s.plot.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	relabel(&s.plot.X, func(column int) string { return fmt.Sprintf("+%d", column) })
	relabel(&s.plot.Y, func(row int) string { return integer(n.From + row*columns) })
	return g
}

func relabel(a *plot.Axis, label func(int) string) {
	ticks := a.Tick.Marker.Ticks(a.Min, a.Max)
	for i, t := range ticks {
		ticks[i].Label = label(int(t.Value))
	}
	a.Tick.Marker = plot.ConstantTicks(ticks)
}

// A ribbon is a strip whose cells each have their number above them.
type ribbon struct {
	*table        // nil in a blank strip
	n             Axis
	columns, rows int
	indent, width vg.Length // of the axis's name, and of a cell
	heading       []string  // the axis's name, if it is too long for the side
	numberSize    vg.Length
	marked        marking
}

const (
	ribbonNumber vg.Length = 14 // the heights of a row's parts
	ribbonCell   vg.Length = 21
	ribbonGap    vg.Length = 7
	ribbonRow              = ribbonNumber + ribbonCell + ribbonGap
)

// newRibbon returns nil if the strip is too long or too wide for numbers.
func newRibbon(n Axis, columns int) *ribbon {
	r := &ribbon{n: n, indent: 2, numberSize: smallSize}
	name := textWidth(n.Name, smallSize)
	if name > 0 && name <= maxSideName {
		r.indent = name + 7
	}
	room := fullWidth - r.indent - 2
	if columns == 0 {
		fit := int(room / max(n.labelWidth(smallSize)+5, 28))
		if columns = fit; fit >= 5 && n.count() > fit {
			columns = fit / 5 * 5
		}
		if n.count() > 150 && room/20 >= n.labelWidth(10)+4 {
			columns = 20
		}
	}
	if r.columns = min(columns, n.count()); r.columns < 1 {
		return nil
	}
	r.rows = (n.count() + r.columns - 1) / r.columns
	r.width = vg.Length(math.Floor(float64(min(room/vg.Length(r.columns), max(n.labelWidth(smallSize)+5, 30)))))
	r.numberSize = vg.Length(math.Floor(float64(min(smallSize, (r.width-4)/n.labelWidth(1)))))
	if r.rows > maxRibbonRows || r.width < 17 || r.numberSize < 8 {
		return nil
	}
	if name > maxSideName {
		r.heading = canvas.Wrap(canvas.Style(smallSize, nil, 0, 0), n.Name, room)
	}
	return r
}

func (r *ribbon) headingHeight() vg.Length { return (lineHeight + 2) * vg.Length(len(r.heading)) }

func (r *ribbon) size() vg.Point {
	width := r.width * vg.Length(r.columns)
	for _, text := range r.heading {
		width = max(width, textWidth(text, smallSize))
	}
	return vg.Point{X: r.indent + width + 2, Y: r.headingHeight() + ribbonRow*vg.Length(r.rows) - ribbonGap + 2}
}

func (r *ribbon) cellBox(i int) vg.Rectangle {
	y := ribbonGap - r.headingHeight() - ribbonRow*vg.Length(i/r.columns+1)
	return box(r.indent+r.width*vg.Length(i%r.columns), y, r.width, ribbonCell)
}

func (r *ribbon) paint(c draw.Canvas) {
	if r.table != nil {
		paintChips(c, r.table, r.cellBox)
	}
	for i, text := range r.heading {
		write(c, text, smallSize, ink, draw.XLeft, vg.Point{X: r.indent, Y: -lineHeight * (vg.Length(i) + 0.5)})
	}
	var lines vg.Path
	for i := range r.n.count() {
		cell := r.cellBox(i)
		y := cell.Max.Y + ribbonNumber/2
		if i%r.columns == 0 {
			if r.heading == nil {
				write(c, r.n.Name, r.numberSize, ink, draw.XCenter, vg.Point{X: (r.indent - 4) / 2, Y: y})
			}
			last := r.cellBox(min(i+r.columns, r.n.count()) - 1)
			lines = append(lines, vg.Rectangle{Min: cell.Min, Max: last.Max}.Path()...)
		} else {
			segment(&lines, cell.Min, vg.Point{X: cell.Min.X, Y: cell.Max.Y})
		}
		write(c, integer(r.n.From+i), r.numberSize, ink, draw.XCenter, vg.Point{X: centre(cell).X, Y: y})
	}
	stroke(c, pen(faint, 0.5), lines)
	r.marked.draw(c, r.cellBox)
}

// paintChips paints each cell of t in a box of its own, with its code.
func paintChips(c draw.Canvas, t *table, cellBox func(int) vg.Rectangle) {
	paths := make([]vg.Path, len(t.classes))
	for i, k := range t.cells {
		paths[k] = append(paths[k], cellBox(i).Path()...)
	}
	for k, p := range paths {
		fill(c, t.classes[k].fill, p)
	}
	for _, colour := range []color.RGBA{ink, paper} {
		for i, k := range t.cells {
			if t.classes[k].text() == colour {
				r := cellBox(i)
				fit := math.Floor(float64((r.Size().X - 3) / max(textWidth(t.code(i), 1), 1)))
				write(c, t.code(i), max(1, min(smallSize, vg.Length(fit))), colour, draw.XCenter, centre(r))
			}
		}
	}
}

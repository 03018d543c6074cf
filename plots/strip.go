package plots

import (
	"fmt"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/solver"
)

const (
	maxNumberedRows = 16 // of a numbered strip; more would not fit a page
	maxLabelledRows = 28 // of a grid whose rows each have a number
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
		ns := newNumberedStrip(n, o.columns)
		if ns == nil {
			return s, wrappedGrid(s, n, o.columns).addTo(s, o, tabulate, n.locate)
		}
		s.withoutAxes(ns.size(), ns.paint)
		if o.blank {
			return s, nil
		}
		t, err := tabulate(o)
		if err != nil {
			return nil, err
		}
		ns.table = t
		s.legend.addClasses(ns.table, true)
		ns.marked, err = s.legend.addMarks(o, ns.width, n.locate)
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

// A numberedStrip is a short strip, in which each cell has its number above it.
type numberedStrip struct {
	*table        // nil in a blank strip
	n             Axis
	columns, rows int
	indent, width vg.Length // of the axis's name, and of a cell
	heading       []string  // the axis's name, if it is too long for the side
	numberSize    vg.Length
	marked        placedMarks
}

const (
	numberHeight    vg.Length = 14
	stripCellHeight vg.Length = 21
	stripRowGap     vg.Length = 7
	stripRowHeight            = numberHeight + stripCellHeight + stripRowGap
)

// newNumberedStrip returns nil if the strip is too long or too wide for numbers.
func newNumberedStrip(n Axis, columns int) *numberedStrip {
	ns := &numberedStrip{n: n, indent: 2, numberSize: smallSize}
	name := textWidth(n.Name, smallSize)
	if name > 0 && name <= maxSideName {
		ns.indent = name + 7
	}
	room := fullWidth - ns.indent - 2
	if columns == 0 {
		fit := int(room / max(n.labelWidth(smallSize)+5, 28))
		columns = fit
		if fit >= 5 && n.count() > fit {
			columns = fit / 5 * 5
		}
		if n.count() > 150 && room/20 >= n.labelWidth(10)+4 {
			columns = 20
		}
	}
	ns.columns = min(columns, n.count())
	if ns.columns < 1 {
		return nil
	}
	ns.rows = (n.count() + ns.columns - 1) / ns.columns
	ns.width = floor(min(room/vg.Length(ns.columns), max(n.labelWidth(smallSize)+5, 30)))
	ns.numberSize = floor(min(smallSize, (ns.width-4)/n.labelWidth(1)))
	if ns.rows > maxNumberedRows || ns.width < 17 || ns.numberSize < 8 {
		return nil
	}
	if name > maxSideName {
		ns.heading = wrapSmall(n.Name, room)
	}
	return ns
}

func (ns *numberedStrip) headingHeight() vg.Length {
	return (lineHeight + 2) * vg.Length(len(ns.heading))
}

func (ns *numberedStrip) size() vg.Point {
	width := ns.width * vg.Length(ns.columns)
	for _, text := range ns.heading {
		width = max(width, textWidth(text, smallSize))
	}
	return vg.Point{X: ns.indent + width + 2, Y: ns.headingHeight() + stripRowHeight*vg.Length(ns.rows) - stripRowGap + 2}
}

func (ns *numberedStrip) cellBox(i int) vg.Rectangle {
	y := stripRowGap - ns.headingHeight() - stripRowHeight*vg.Length(i/ns.columns+1)
	return box(ns.indent+ns.width*vg.Length(i%ns.columns), y, ns.width, stripCellHeight)
}

func (ns *numberedStrip) paint(c draw.Canvas) {
	if ns.table != nil {
		paintBoxes(c, ns.table, ns.cellBox)
	}
	for i, text := range ns.heading {
		write(c, text, smallSize, nearBlack, draw.XLeft, vg.Point{X: ns.indent, Y: -lineHeight * (vg.Length(i) + 0.5)})
	}
	var lines vg.Path
	for i := range ns.n.count() {
		cell := ns.cellBox(i)
		y := cell.Max.Y + numberHeight/2
		if i%ns.columns == 0 {
			if ns.heading == nil {
				write(c, ns.n.Name, ns.numberSize, nearBlack, draw.XCenter, vg.Point{X: (ns.indent - 4) / 2, Y: y})
			}
			last := ns.cellBox(min(i+ns.columns, ns.n.count()) - 1)
			lines = append(lines, vg.Rectangle{Min: cell.Min, Max: last.Max}.Path()...)
		} else {
			segment(&lines, cell.Min, vg.Point{X: cell.Min.X, Y: cell.Max.Y})
		}
		write(c, integer(ns.n.From+i), ns.numberSize, nearBlack, draw.XCenter, vg.Point{X: centre(cell).X, Y: y})
	}
	stroke(c, pen(grey, 0.5), lines)
	ns.marked.draw(c, ns.cellBox)
}

// paintBoxes paints each cell of t in a box of its own, with its code.
func paintBoxes(c draw.Canvas, t *table, cellBox func(int) vg.Rectangle) {
	paths := make([]vg.Path, len(t.classes))
	for i, k := range t.cells {
		paths[k] = append(paths[k], cellBox(i).Path()...)
	}
	for k, p := range paths {
		fill(c, t.classes[k].fill, p)
	}
	t.writeCodes(c, cellBox, func(i int) vg.Length {
		fit := floor((cellBox(i).Size().X - 3) / max(textWidth(t.code(i), 1), 1))
		return max(1, min(smallSize, fit))
	})
}

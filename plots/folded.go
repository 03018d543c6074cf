package plots

import (
	"cmp"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	tableRowHeight = 18
	maxTableRows   = 36 // more would not fit a page
)

// Table writes the number f(n) for every n, in rows of ten or of [Figure.Columns].
// Cells are shaded as in [Heat], so a period that divides the rows' length shows as
// stripes. A table too large for its numbers has the shades alone, and says so.
func Table[V Number](n Axis, f func(n int) V) *Figure {
	values, err := takeMeasures(n, line, func(n, _ int) (V, bool) { return f(n), true })
	return &Figure{err: err, compose: func(s *scene) error {
		s.alt = s.lang.Sprintf("Table: %s", n.describe())
		t, err := values.table(s.options)
		if err != nil {
			return err
		}
		if s.blank {
			t = nil
		}
		ft := newFoldedTable(n, min(cmp.Or(s.columns, 10), n.count()), t)
		if ft == nil {
			g := wrappedGrid(s, n)
			err := s.addGrid(g, func(*options) (*table, error) { return t, nil }, n)
			if !s.blank && g.codeSize == 0 {
				s.legend.addNote(s.lang.Sprintf("The numbers do not fit, so only their shades are shown."))
			}
			return err
		}
		s.withoutAxes(ft.size(), func(c draw.Canvas) {
			ft.paint(c)
			s.marked.draw(c, ft.cellBox)
			s.offerTips(c, t, ft.columns, ft.cellBox, n)
		})
		if s.blank {
			return nil
		}
		s.legend.addClasses(t, true)
		return s.addMarks(ft.side(), n)
	}}
}

// A foldedTable is a grid of numbers. Each row has its first n at its side, and
// each column has above it what to add to that.
type foldedTable struct {
	grid
	n       Axis
	heading []string // the axis's name, if it is too long for the corner
}

// newFoldedTable returns nil if the numbers cannot be written. t is nil in a blank table.
func newFoldedTable(n Axis, columns int, t *table) *foldedTable {
	ft := &foldedTable{grid: grid{table: t, columns: columns, rows: (n.count() + columns - 1) / columns}, n: n}
	indent := n.labelWidth(smallSize)
	if name := textWidth(n.Name, smallSize); name > maxSideName {
		ft.heading = wrapSmall(n.Name, fullWidth)
	} else {
		indent = max(indent, name)
	}
	ft.origin = point(floor(indent)+8, -lineHeight*vg.Length(len(ft.heading))-numberHeight-2)
	room := (fullWidth - ft.origin.X - 2) / vg.Length(columns)
	if ft.rows > maxTableRows || room < leastCodeSize {
		return nil
	}
	var widest vg.Length // of the numbers, at size 1
	for i := 0; t != nil && i < len(t.cells); i++ {
		widest = max(widest, textWidth(t.code(i), 1))
	}
	ft.cell = point(floor(2*min(room, max(widest*smallSize+10, 28)))/2, -tableRowHeight)
	if widest*leastCodeSize+3 > ft.cell.X {
		return nil
	}
	return ft
}

func (ft *foldedTable) size() vg.Point {
	corner := ft.at(float64(ft.columns), float64(ft.rows))
	for _, text := range ft.heading {
		corner.X = max(corner.X, textWidth(text, smallSize))
	}
	return point(corner.X+2, 2-corner.Y)
}

func (ft *foldedTable) paint(c draw.Canvas) {
	if ft.table != nil {
		paintBoxes(c, ft.table, ft.cellBox)
	}
	stroke(c, framePen, rowFrames(ft.n.count(), ft.columns, ft.cellBox))
	writeLines(c, ft.heading, draw.XLeft, point(0, -lineHeight/2), lineHeight)
	side, top := ft.origin.X-6, ft.origin.Y+numberHeight/2+1
	if ft.heading == nil {
		write(c, ft.n.Name, smallSize, nearBlack, draw.XRight, point(side, top))
	}
	for row := range ft.rows {
		write(c, integer(ft.n.From+row*ft.columns), smallSize, nearBlack, draw.XRight, point(side, ft.at(0, float64(row)+0.5).Y))
	}
	width := textWidth("+"+integer(ft.columns-1), smallSize)
	for column, step := 0, int(roundStep(max(1, float64((width+7)/ft.cell.X)))); column < ft.columns; column += step {
		write(c, "+"+integer(column), smallSize, nearBlack, draw.XCenter, point(ft.at(float64(column)+0.5, 0).X, top))
	}
}

package plots

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	hatchSpacing = 4.5 // the least, in points
	dotSize      = 1.2
	maxHatches   = 4000 // lines and dots in a picture; more would be noise
)

// A hatch is a set of directions in which lines cross a cell.
type hatch uint8

const (
	rising hatch = 1 << iota
	falling
	level
	upright
	dotted // a dot, and not a line
)

// hatchDirections give the step from one cell to the next along each kind of line.
var hatchDirections = [...]struct {
	hatch  hatch
	dx, dy int
}{{rising, 1, 1}, {falling, 1, -1}, {level, 1, 0}, {upright, 0, 1}}

func (g *grid) paintHatches(c draw.Canvas) {
	budget := g.share(maxHatches)
	for k, cl := range g.classes {
		var p vg.Path
		for _, d := range hatchDirections {
			if cl.hatch&d.hatch != 0 {
				p = append(p, g.hatchLines(k, d.dx, d.dy)...)
			}
		}
		style := pen(blend(cl.fill, cl.text(), 0.55), 0.6)
		if cl.hatch == dotted {
			p, style.Width = g.hatchDots(k), dotSize
		}
		if len(p)/2 <= budget {
			budget -= len(p) / 2
			stroke(c, style, p)
		}
	}
}

// cellsPerLine returns how many cells of this size make the space between two lines.
func cellsPerLine(cell vg.Length) int {
	return max(1, int(math.Ceil(hatchSpacing/math.Abs(float64(cell)))))
}

// hatchLines returns the lines in direction dx, dy over class k. A line runs on
// through neighbouring cells. Where cells are tiny, only some rows or diagonals
// get one, and only in patches of some size.
func (g *grid) hatchLines(k, dx, dy int) (p vg.Path) {
	width, height := g.cell.X, max(g.cell.Y, -g.cell.Y)
	across, along := min(width, height), max(width, height) // a cell's extent, seen from the line
	if dx == 0 {
		across, along = width, height
	} else if dy == 0 {
		across, along = height, width
	}
	every, shortest := cellsPerLine(across), cellsPerLine(along)
	if g.cell.Y < 0 {
		dy = -dy
	}
	for i, class := range g.cells {
		if int(class) != k {
			continue
		}
		x, y := i%g.columns, i/g.columns
		if (x*dy-y*dx)%every != 0 || g.class(x-dx, y-dy) == k {
			continue
		}
		n := 1
		for g.class(x+n*dx, y+n*dy) == k {
			n++
		}
		if n >= shortest {
			fromX, fromY := float64(x)+float64(1-dx)/2, float64(y)+float64(1-dy)/2
			segment(&p, g.at(fromX, fromY), g.at(fromX+float64(n*dx), fromY+float64(n*dy)))
		}
		if len(p) > 2*maxHatches {
			break
		}
	}
	return p
}

// hatchDots returns a dot for each cell of class k, unless a dot would hide it.
func (g *grid) hatchDots(k int) (p vg.Path) {
	if g.side() < 3*dotSize {
		return nil
	}
	half := vg.Point{X: dotSize / 2}
	for i, class := range g.cells {
		if int(class) == k {
			at := centre(g.cellBox(i))
			segment(&p, at.Sub(half), at.Add(half))
		}
	}
	return p
}

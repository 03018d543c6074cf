package plots

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A curve is a call of [Figure.Curve].
type curve struct {
	name string
	f    func(x float64) float64
}

// Curve draws the line y = height(x) over a map, a [Sequence] or a [Play], and names
// it in the legend unless the name is empty. Whole numbers lie at the centres of cells.
// The line is cut at the picture's edge, and has a gap where the height jumps, is
// infinite or is not a number. There are four styles of line, used in turn. The
// function is called each time that the figure is drawn.
func (f *Figure) Curve(name string, height func(x float64) float64) *Figure {
	if height == nil {
		return f.fail(message.Errorf("the function of the curve %q is nil", name))
	}
	f.options.curves = append(f.options.curves, curve{name, height})
	return f
}

var curvePens = [...]draw.LineStyle{
	pen(rgb(0xc00030), 1.3),
	pen(rgb(0x0060c0), 1.3, 6, 2.5),
	pen(nearBlack, 1.3, 1.5, 2),
	pen(rgb(0x007a4d), 1.3, 7, 2, 1.5, 2),
}

// A window is the part of the plane that a picture shows.
type window struct{ left, right, bottom, top float64 }

func windowOver(x, y Axis) window {
	return window{float64(x.From) - 0.5, float64(x.To) + 0.5, float64(y.From) - 0.5, float64(y.To) + 0.5}
}

// A spot is a point of a curve, in fractions of a window from its bottom left corner.
type spot struct{ x, y float64 }

// A trace is the part of a curve that lies in a window, as unbroken lines.
type trace struct {
	name  string
	lines [][]spot
}

// trace follows the curve across w in small steps. In each it looks for a jump or
// an end of the curve, by halving towards the greater change.
func (cv curve) trace(w window) trace {
	const steps, halvings, leastJump = 300, 50, 1e-3
	at := func(x float64) spot {
		y := (cv.f(w.left+x*(w.right-w.left)) - w.bottom) / (w.top - w.bottom)
		if !isFinite(y) {
			y = math.NaN()
		}
		return spot{x, y}
	}
	t := trace{name: cv.name}
	for i, from := 1, at(0); i <= steps; i++ {
		to := at(float64(i) / steps)
		a, b := from, to
		for n := 0; n < halvings && change(a, b) > leastJump; n++ {
			if middle := at((a.x + b.x) / 2); change(a, middle) > change(middle, b) {
				b = middle
			} else {
				a = middle
			}
		}
		if change(a, b) > leastJump {
			t.add(from, a)
			from = b
		}
		t.add(from, to)
		from = to
	}
	return t
}

// change returns how far apart two spots are in height: endlessly, if just one has none.
func change(a, b spot) float64 {
	switch {
	case math.IsNaN(a.y) != math.IsNaN(b.y):
		return math.Inf(1)
	case math.IsNaN(a.y):
		return 0
	}
	return math.Abs(a.y - b.y)
}

// add adds as much of the segment from a to b as lies in the window.
func (t *trace) add(a, b spot) {
	if math.IsNaN(a.y+b.y) || max(a.y, b.y) < 0 || min(a.y, b.y) > 1 || a == b {
		return
	}
	clip := func(end, other spot) spot {
		if y := min(max(end.y, 0), 1); y != end.y {
			return spot{other.x + (end.x-other.x)*(y-other.y)/(end.y-other.y), y}
		}
		return end
	}
	a, b = clip(a, b), clip(b, a)
	if last := len(t.lines) - 1; last >= 0 && t.lines[last][len(t.lines[last])-1] == a {
		t.lines[last] = append(t.lines[last], b)
		return
	}
	t.lines = append(t.lines, []spot{a, b})
}

// traceCurves returns those of the curves that cross the window.
func traceCurves(curves []curve, w window) (traces []trace) {
	for _, cv := range curves {
		if t := cv.trace(w); t.lines != nil {
			traces = append(traces, t)
		}
	}
	return traces
}

// draw draws the trace in area, with a halo that shows on dark cells. Over cells
// with a short side it is thin, so as not to hide them.
func (t trace) draw(c draw.Canvas, area vg.Rectangle, style int, side vg.Length) {
	var p vg.Path
	place := func(s spot) vg.Point {
		return area.Min.Add(point(area.Size().X*vg.Length(s.x), area.Size().Y*vg.Length(s.y)))
	}
	for _, line := range t.lines {
		p.Move(place(line[0]))
		for _, s := range line[1:] {
			p.Line(place(s))
		}
	}
	line := curvePens[style%len(curvePens)]
	line.Width = min(line.Width, max(side/7, 0.5))
	stroke(c, pen(color.NRGBA{R: 255, G: 255, B: 255, A: 150}, 2*line.Width), p)
	stroke(c, line, p)
}

func (l *legend) addCurve(name string, style int) {
	l.add(name, func(c draw.Canvas, r vg.Rectangle) {
		c.StrokeLine2(curvePens[style%len(curvePens)], r.Min.X, centre(r).Y, r.Max.X, centre(r).Y)
	})
}

// addCurves draws the curves over a scene whose plot shows the window, in cells
// of the given side.
func (s *scene) addCurves(w window, side vg.Length) {
	x0, x1, y0, y1 := s.plot.X.Min, s.plot.X.Max, s.plot.Y.Min, s.plot.Y.Max // before any Edit
	for style, t := range traceCurves(s.curves, w) {
		s.legend.addCurve(t.name, style)
		s.plot.Add(painter(func(c draw.Canvas, p *plot.Plot) {
			tx, ty := p.Transforms(&c)
			t.draw(c, vg.Rectangle{Min: point(tx(x0), ty(y0)), Max: point(tx(x1), ty(y1))}, style, side)
		}))
	}
}

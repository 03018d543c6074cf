package plots

import (
	"image"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	maxLabelled = 14   // points that have their values written beside them
	maxJoined   = 120  // moves that are joined one by one
	maxTraced   = 300  // points of a sequence that a thin line runs through
	maxDots     = 1500 // points past which a sequence becomes a raster
)

// Play draws one game: values[0] is the start, and values[i] what move i left.
// The players take turns, and each has a colour, a line and a shape.
func Play[V Number](values []V) *Figure {
	if len(values) == 0 {
		return failed(message.Errorf("a line of play needs at least the start"))
	}
	values = slices.Clone(values)
	return newFigure(func(o *options) (*scene, error) {
		s := newScene(o.lang.Sprintf("Line of play"))
		r, err := newSeries(s, o, Axis{o.lang.Sprintf("{@on a plot}move"), 0, len(values) - 1}, values)
		if err != nil {
			return nil, err
		}
		for i, style := range playerStyles[:min(2, len(values)-1)] {
			s.legend.add(o.player(i), style.drawSwatch)
		}
		return s, r.addTo(s, o, paintPlay)
	})
}

// Sequence draws the value f(n) for every n as a dot.
func Sequence[V Number](n Axis, f func(n int) V) *Figure {
	count, err := countCells(n)
	if err != nil {
		return failed(err)
	}
	values := make([]V, count)
	for i := range values {
		values[i] = f(n.From + i)
	}
	return newFigure(func(o *options) (*scene, error) {
		s := newScene(o.lang.Sprintf("Sequence: %s", n.describe()))
		r, err := newSeries(s, o, n, values)
		if err != nil {
			return nil, err
		}
		return s, r.addTo(s, o, paintSequence)
	})
}

// A series is values over an axis.
type series struct {
	n      Axis
	ys     []float64
	labels []string // if there is room
}

// newSeries sets the scene's axes for the values.
func newSeries[V Number](s *scene, o *options, n Axis, values []V) (*series, error) {
	r := &series{n: n, ys: make([]float64, len(values))}
	base := baseOf(values[0], slices.Min(values), slices.Max(values))
	for i, v := range values {
		r.ys[i] = above(v, base)
		if !isFinite(r.ys[i]) {
			return nil, message.Errorf("the value at %d is %v, which cannot be drawn", n.From+i, v)
		}
	}
	labels := valueAxis(&s.plot.Y, slices.Min(r.ys), slices.Max(r.ys), isWhole[V]())
	s.plot.Y.Label.Text = quantityAbove(o, base)
	const height = 180
	labels += extraLines(s.plot.Y.Label.Text, height)
	s.data = vg.Point{X: min(fullWidth-labels-30-n.labelWidth(smallSize)/2, max(220, 60*vg.Length(len(values)))), Y: height}
	n.apply(&s.plot.X, s.data.X, n.labelWidth(smallSize)+14)
	if len(values) <= maxLabelled {
		for _, v := range values {
			if textWidth(exact(v), smallSize)+4 > s.data.X/vg.Length(len(values)) {
				r.labels = nil
				break
			}
			r.labels = append(r.labels, exact(v))
		}
	}
	return r, nil
}

// valueAxis makes a show low..high, and returns the width of its tick labels.
func valueAxis(a *plot.Axis, low, high float64, whole bool) (width vg.Length) {
	if low > 0 && low < high/3 {
		low = 0
	}
	if low == high {
		low, high = low-max(1, math.Abs(low)/10), high+max(1, math.Abs(high)/10)
	}
	var ticks plot.ConstantTicks
	for _, v := range roundValues(low, high, 9, whole) {
		ticks = append(ticks, plot.Tick{Value: v, Label: number(v, 12)})
		width = max(width, textWidth(number(v, 12), smallSize))
	}
	a.Tick.Marker = ticks
	a.Min, a.Max = low-(high-low)*0.11, high+(high-low)*0.12
	return width
}

func (r *series) addTo(s *scene, o *options, paint func(draw.Canvas, []vg.Point)) error {
	marked, err := s.legend.addMarks(o, 0, func(m mark) ([]int, error) { return m.cellsOfStrip(r.n), nil })
	s.plot.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		tx, ty := p.Transforms(&c)
		for _, t := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
			style := pen(rule, 0.5)
			if t.Value == 0 {
				style.Color = faint
			}
			c.StrokeLine2(style, c.Min.X, ty(t.Value), c.Max.X, ty(t.Value))
		}
		points := make([]vg.Point, len(r.ys))
		for i, y := range r.ys {
			points[i] = vg.Point{X: tx(r.n.coordinate(r.n.From + i)), Y: ty(y)}
		}
		paint(c, points)
		marked.draw(c, func(i int) vg.Rectangle { return box(points[i].X-4, points[i].Y-4, 8, 8) })
		r.writeLabels(c, points)
	}))
	return err
}

// writeLabels writes each value by its point, on the other side of it if the
// last value is in the way.
func (r *series) writeLabels(c draw.Canvas, points []vg.Point) {
	last := vg.Point{X: vg.Length(math.Inf(-1))} // the right end of the last label
	for i, text := range r.labels {
		width := textWidth(text, smallSize)
		at := points[i].Add(labelOffset(points, i, width))
		at.X = max(c.Min.X+width/2+1, min(at.X, c.Max.X-width/2))
		if at.X-width/2 < last.X+4 && max(at.Y-last.Y, last.Y-at.Y) < smallSize {
			at = points[i].Sub(vg.Point{Y: vg.Length(math.Copysign(11, float64(at.Y-points[i].Y)))})
		}
		write(c, text, smallSize, ink, draw.XCenter, at)
		last = at.Add(vg.Point{X: width / 2})
	}
}

// labelOffset puts a point's label above it, leaning away from a line that
// comes down to it or climbs from it, or under it where both do.
func labelOffset(points []vg.Point, i int, width vg.Length) vg.Point {
	before := i > 0 && points[i-1].Y > points[i].Y+8
	after := i+1 < len(points) && points[i+1].Y > points[i].Y+8
	switch {
	case before && after:
		return vg.Point{Y: -11}
	case before:
		return vg.Point{X: width/2 + 2, Y: 10}
	case after:
		return vg.Point{X: -width/2 - 2, Y: 10}
	}
	return vg.Point{Y: 11}
}

type playerStyle struct {
	line  draw.LineStyle
	shape func(p *vg.Path, at vg.Point, radius vg.Length)
}

var playerStyles = [2]playerStyle{
	{pen(rgb(0xe08214), 1.8), disc},
	{pen(lossLook.fill, 1.8, 4, 2), square},
}

func disc(p *vg.Path, at vg.Point, radius vg.Length) {
	p.Move(at.Add(vg.Point{X: radius}))
	p.Arc(at, radius, 0, 2*math.Pi)
	p.Close()
}

func square(p *vg.Path, at vg.Point, radius vg.Length) {
	radius *= 0.9
	*p = append(*p, box(at.X-radius, at.Y-radius, 2*radius, 2*radius).Path()...)
}

func (s playerStyle) drawSwatch(c draw.Canvas, r vg.Rectangle) {
	c.StrokeLine2(s.line, r.Min.X, centre(r).Y, r.Max.X-4, centre(r).Y)
	var p vg.Path
	s.shape(&p, vg.Point{X: r.Max.X - 4, Y: centre(r).Y}, 4)
	fill(c, s.line.Color, p)
}

func dotRadius(points int) vg.Length {
	if points > maxTraced {
		return 1.2
	}
	return min(4, max(1.7, 160/vg.Length(points)))
}

func paintPlay(c draw.Canvas, points []vg.Point) {
	var lines, dots [2]vg.Path
	var own [2][]vg.Point
	for i := 1; i < len(points); i++ {
		who := (i - 1) % 2
		if len(points) > maxJoined {
			own[who] = append(own[who], points[i])
			continue
		}
		segment(&lines[who], points[i-1], points[i])
		playerStyles[who].shape(&dots[who], points[i], max(2, dotRadius(len(points))))
	}
	for who, style := range playerStyles {
		if own[who] != nil {
			lines[who] = outline(own[who])
		}
		stroke(c, style.line, lines[who])
	}
	for who, style := range playerStyles {
		fill(c, style.line.Color, dots[who])
	}
	var start vg.Path
	disc(&start, points[0], 3)
	fill(c, paper, start)
	stroke(c, pen(ink, 1), start)
}

// outline joins points, keeping only the ends and the extremes of those that
// fall within a hair's breadth of each other.
func outline(points []vg.Point) (p vg.Path) {
	p.Move(points[0])
	for i := 1; i < len(points); {
		low, high, first := i, i, i
		for ; i < len(points) && points[i].X < points[first].X+1; i++ {
			if points[i].Y < points[low].Y {
				low = i
			}
			if points[i].Y > points[high].Y {
				high = i
			}
		}
		for _, k := range slices.Compact([]int{min(low, high), max(low, high), i - 1}) {
			p.Line(points[k])
		}
	}
	return p
}

func paintSequence(c draw.Canvas, points []vg.Point) {
	colour := lossLook.fill
	if len(points) > maxDots {
		c.DrawImage(c.Rectangle, scatter(c.Rectangle, points, colour))
		return
	}
	shape := square
	if len(points) <= maxTraced {
		shape = disc
		stroke(c, pen(blend(colour, paper, 0.65), 0.7), outline(points))
	}
	var dots vg.Path
	for _, at := range points {
		shape(&dots, at, dotRadius(len(points)))
	}
	fill(c, colour, dots)
}

// scatter returns a transparent picture of area, with a pixel for each point.
func scatter(area vg.Rectangle, points []vg.Point, colour color.Color) image.Image {
	const pixel = 1.25
	size := area.Size()
	w, h := max(1, int(size.X/pixel)), max(1, int(size.Y/pixel))
	img := image.NewPaletted(image.Rect(0, 0, w, h), color.Palette{color.Transparent, colour})
	for _, p := range points {
		x, y := int((p.X-area.Min.X)/size.X*vg.Length(w)), int((area.Max.Y-p.Y)/size.Y*vg.Length(h))
		img.SetColorIndex(min(x, w-1), y, 1)
	}
	return img
}

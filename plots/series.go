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
	return &Figure{compose: func(s *scene) error {
		s.alt = s.lang.Sprintf("Line of play")
		for i, style := range playerStyles[:min(2, len(values)-1)] {
			s.legend.add(s.player(i), style.drawSwatch)
		}
		return addSeries(s, Axis{s.lang.Sprintf("{@on a plot}move"), 0, len(values) - 1}, values, paintPlay)
	}}
}

// Sequence draws the value f(n) for every n as a dot.
func Sequence[V Number](n Axis, f func(n int) V) *Figure {
	count, err := countCells(n)
	values := make([]V, count)
	for i := range values {
		values[i] = f(n.From + i)
	}
	return &Figure{err: err, compose: func(s *scene) error {
		s.alt = s.lang.Sprintf("Sequence: %s", n.describe())
		return addSeries(s, n, values, paintSequence)
	}}
}

// addSeries makes the values over n the content of the scene. It draws the axes,
// the marks and the labels, and leaves the points themselves to paint.
func addSeries[V Number](s *scene, n Axis, values []V, paint func(draw.Canvas, []vg.Point)) error {
	ys := make([]float64, len(values))
	base := baseOf(values[0], slices.Min(values), slices.Max(values))
	for i, v := range values {
		ys[i] = above(v, base)
		if !isFinite(ys[i]) {
			return message.Errorf("the value at %d is %v, which cannot be drawn", n.From+i, v)
		}
	}
	s.plot.Y.Label.Text = quantityAbove(s.options, base)
	s.seriesAxes(n, slices.Min(ys), slices.Max(ys), isWhole[V]())
	shown := windowOver(n, line)
	shown.bottom, shown.top = s.plot.Y.Min+float64(base), s.plot.Y.Max+float64(base)
	s.addCurves(shown, s.data.Y)

	labels := valueLabels(values, s.data.X)
	s.plot.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		tx, ty := p.Transforms(&c)
		points := make([]vg.Point, len(ys))
		for i, y := range ys {
			points[i] = point(tx(n.coordinate(n.From+i)), ty(y))
		}
		paint(c, points)
		s.marked.draw(c, func(i int) vg.Rectangle { return boxAround(points[i], 4) })
		writeLabels(c, labels, points)
	}))
	return s.addMarks(0, n)
}

// seriesAxes sets the scene's size and axes for values from low to high over n, and
// rules it. The axis of the values has its name already.
func (s *scene) seriesAxes(n Axis, low, high float64, whole bool) {
	const height = 180
	axisWidth := valueAxis(&s.plot.Y, low, high, whole) + extraLines(s.plot.Y.Label.Text, height)
	s.data = point(min(fullWidth-axisWidth-30-n.labelWidth(smallSize)/2, max(220, 60*vg.Length(n.count()))), height)
	n.apply(&s.plot.X, s.data.X, n.labelWidth(smallSize)+14, integer)
	s.plot.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		_, ty := p.Transforms(&c)
		for _, t := range p.Y.Tick.Marker.Ticks(p.Y.Min, p.Y.Max) {
			style := pen(paleGrey, 0.5)
			if t.Value == 0 {
				style.Color = grey
			}
			c.StrokeLine2(style, c.Min.X, ty(t.Value), c.Max.X, ty(t.Value))
		}
	}))
}

// valueLabels returns the values as text, or nil if they do not all fit the width.
func valueLabels[V Number](values []V, width vg.Length) (labels []string) {
	for _, v := range values {
		if len(values) > maxLabelled || textWidth(exact(v), smallSize)+4 > width/vg.Length(len(values)) {
			return nil
		}
		labels = append(labels, exact(v))
	}
	return labels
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

// writeLabels writes each label by its point. One that would overlap the label
// before it goes on the other side of its point.
func writeLabels(c draw.Canvas, labels []string, points []vg.Point) {
	last := vg.Point{X: vg.Length(math.Inf(-1))} // the right end of the last label
	for i, text := range labels {
		width := textWidth(text, smallSize)
		at := points[i].Add(labelOffset(points, i, width))
		at.X = max(c.Min.X+width/2+1, min(at.X, c.Max.X-width/2))
		if at.X-width/2 < last.X+4 && max(at.Y-last.Y, last.Y-at.Y) < smallSize {
			at = points[i].Sub(vg.Point{Y: vg.Length(math.Copysign(11, float64(at.Y-points[i].Y)))})
		}
		write(c, text, smallSize, nearBlack, draw.XCenter, at)
		last = at.Add(vg.Point{X: width / 2})
	}
}

// labelOffset keeps a label clear of the lines to the neighbouring points. It
// goes above its point and away from a higher neighbour, or below if both are higher.
func labelOffset(points []vg.Point, i int, width vg.Length) vg.Point {
	before := i > 0 && points[i-1].Y > points[i].Y+8
	after := i+1 < len(points) && points[i+1].Y > points[i].Y+8
	switch {
	case before && after:
		return vg.Point{Y: -11}
	case before:
		return point(width/2+2, 10)
	case after:
		return point(-width/2-2, 10)
	}
	return vg.Point{Y: 11}
}

type playerStyle struct {
	line  draw.LineStyle
	shape shape
}

var playerStyles = [2]playerStyle{
	{pen(rgb(0xe08214), 1.8), disc},
	{pen(lossLook.fill, 1.8, 4, 2), square},
}

func (s playerStyle) drawSwatch(c draw.Canvas, r vg.Rectangle) {
	c.StrokeLine2(s.line, r.Min.X, centre(r).Y, r.Max.X-4, centre(r).Y)
	var p vg.Path
	s.shape(&p, point(r.Max.X-4, centre(r).Y), 4)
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
	var own [2][]vg.Point // in a long game, each player's points are joined to each other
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
	paintStart(c, points[0])
}

func paintStart(c draw.Canvas, at vg.Point) {
	var start vg.Path
	disc(&start, at, 3)
	fill(c, white, start)
	stroke(c, pen(nearBlack, 1), start)
}

// outline joins the points by a line. Of a run of points less than 1 pt wide it
// keeps only the lowest, the highest and the last, which looks the same.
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
	dot := square
	if len(points) <= maxTraced {
		dot = disc
		stroke(c, pen(blend(colour, white, 0.65), 0.7), outline(points))
	}
	var dots vg.Path
	for _, at := range points {
		dot(&dots, at, dotRadius(len(points)))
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

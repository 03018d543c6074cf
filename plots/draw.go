package plots

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/plots/internal/canvas"
)

func point(x, y vg.Length) vg.Point { return vg.Point{X: x, Y: y} }

// box returns the rectangle with its bottom left corner at x, y.
func box(x, y, width, height vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: point(x, y), Max: point(x+width, y+height)}
}

// boxAround returns the square whose sides lie this far from its centre.
func boxAround(centre vg.Point, radius vg.Length) vg.Rectangle {
	return box(centre.X-radius, centre.Y-radius, 2*radius, 2*radius)
}

func centre(r vg.Rectangle) vg.Point { return r.Min.Add(r.Max).Scale(0.5) }

func fill(c draw.Canvas, colour color.Color, p vg.Path) {
	if len(p) > 0 {
		c.SetColor(colour)
		c.Fill(p)
	}
}

func stroke(c draw.Canvas, style draw.LineStyle, p vg.Path) {
	if len(p) > 0 {
		c.SetLineStyle(style)
		c.Stroke(p)
	}
}

func pen(colour color.Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: colour, Width: width, Dashes: dashes}
}

// framePen draws the frames of cells and swatches.
var framePen = pen(grey, 0.5)

func segment(p *vg.Path, from, to vg.Point) {
	p.Move(from)
	p.Line(to)
}

// write draws one line of text whose capitals are centred on at.Y.
func write(c draw.Canvas, s string, size vg.Length, colour color.Color, align draw.XAlignment, at vg.Point) {
	c.FillText(canvas.Style(size, colour, align, draw.YBottom), point(at.X, at.Y-0.45*size), s)
}

// writeLines writes lines of small text, each lower by pitch than the one before.
func writeLines(c draw.Canvas, lines []string, align draw.XAlignment, first vg.Point, pitch vg.Length) {
	for i, text := range lines {
		write(c, text, smallSize, nearBlack, align, point(first.X, first.Y-pitch*vg.Length(i)))
	}
}

func textWidth(s string, size vg.Length) vg.Length {
	return canvas.Text.Width(s, canvas.Style(size, nil, 0, 0).Font)
}

// wrapSmall breaks small text into lines no wider than width.
func wrapSmall(s string, width vg.Length) []string {
	return canvas.Wrap(canvas.Style(smallSize, nil, 0, 0), s, width)
}

func floor(l vg.Length) vg.Length { return vg.Length(math.Floor(float64(l))) }

// A shape adds a dot or a ring to a path.
type shape func(p *vg.Path, at vg.Point, radius vg.Length)

func disc(p *vg.Path, at vg.Point, radius vg.Length) {
	p.Move(at.Add(vg.Point{X: radius}))
	p.Arc(at, radius, 0, 2*math.Pi)
	p.Close()
}

func square(p *vg.Path, at vg.Point, radius vg.Length) {
	*p = append(*p, boxAround(at, 0.9*radius).Path()...)
}

func cross(p *vg.Path, at vg.Point, radius vg.Length) {
	for _, arm := range []vg.Point{{X: radius, Y: radius}, {X: radius, Y: -radius}} {
		segment(p, at.Sub(arm.Scale(0.8)), at.Add(arm.Scale(0.8)))
	}
}

// A polygon lists its corners for a radius of 1.
type polygon []vg.Point

var (
	diamond      = polygon{{X: 1.25}, {Y: 1.25}, {X: -1.25}, {Y: -1.25}}.add
	triangleUp   = polygon{{Y: 1.5}, {X: 1.3, Y: -0.75}, {X: -1.3, Y: -0.75}}.add
	triangleDown = polygon{{Y: -1.5}, {X: 1.3, Y: 0.75}, {X: -1.3, Y: 0.75}}.add
)

func (corners polygon) add(p *vg.Path, at vg.Point, radius vg.Length) {
	p.Move(at.Add(corners[0].Scale(radius)))
	for _, corner := range corners[1:] {
		p.Line(at.Add(corner.Scale(radius)))
	}
	p.Close()
}

package plots

import (
	"cmp"
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/plots/internal/canvas"
)

// Sizes in points. At this width, text stays legible when a phone shrinks the
// picture, and needs no shrinking on A4.
const (
	fullWidth vg.Length = 464
	margin    vg.Length = 8
	textSize  vg.Length = 12
	smallSize vg.Length = 11
	titleSize vg.Length = 14
)

// A scene is a figure laid out: a gonum plot, and a legend under it.
type scene struct {
	plot   *plot.Plot
	data   vg.Point // the size wanted for the plot's data area
	legend legend
	about  string // stands in for a missing title, for those who cannot see the picture

	frame vg.Point  // the size of the plot with its axes, without its title
	spill vg.Point  // how far the axes' names stick out to the left of the frame, and below it
	width vg.Length // without the margins
}

func newScene(about string) *scene {
	p := plot.New()
	p.BackgroundColor = nil
	p.TextHandler = canvas.Text
	p.Title.TextStyle = canvas.Bold(canvas.Style(titleSize, ink, draw.XCenter, draw.YTop))
	p.Title.Padding = 8
	p.Legend.TextStyle = canvas.Style(smallSize, ink, draw.XLeft, draw.YBottom)
	for _, a := range []*plot.Axis{&p.X, &p.Y} {
		a.Label.TextStyle = nameStyle()
		a.Label.Padding = 3
		a.Tick.Label = canvas.Style(smallSize, ink, a.Tick.Label.XAlign, a.Tick.Label.YAlign)
		a.Tick.Length, a.Tick.Color = 4, faint
		a.Color, a.Padding = faint, 0
	}
	return &scene{plot: p, about: about}
}

// freehand makes the plot a bare area of the given size, in which paint draws
// in points from its top left corner.
func (s *scene) freehand(size vg.Point, paint func(c draw.Canvas)) {
	s.data = size
	s.plot.HideAxes()
	s.plot.X.Min, s.plot.X.Max, s.plot.Y.Min, s.plot.Y.Max = 0, 1, 0, 1
	s.plot.Add(painter(func(c draw.Canvas, _ *plot.Plot) {
		c.Push()
		defer c.Pop()
		c.Translate(vg.Point{X: c.Min.X, Y: c.Max.Y})
		if k := min(c.Size().X/size.X, c.Size().Y/size.Y); math.Abs(float64(k)-1) > 0.01 {
			c.Scale(float64(k), float64(k))
		}
		c.Rectangle = vg.Rectangle{Min: vg.Point{Y: -size.Y}, Max: vg.Point{X: size.X}}
		paint(c)
	}))
}

// A painter is a function that serves as a gonum plotter.
type painter func(draw.Canvas, *plot.Plot)

func (f painter) Plot(c draw.Canvas, p *plot.Plot) { f(c, p) }

// finish applies the options that all figures share, and settles the sizes.
func (s *scene) finish(o *options) {
	s.plot.Title.Text = o.title
	s.plot.X.Label.Text = strings.Join(wrapName(s.plot.X.Label.Text, s.data.X), "\n")
	s.plot.Y.Label.Text = strings.Join(wrapName(s.plot.Y.Label.Text, s.data.Y), "\n")
	for _, note := range o.notes {
		s.legend.note = strings.TrimSpace(s.legend.note + "\n" + o.lang.Text(note))
	}
	for _, change := range o.edits {
		change(s.plot)
	}
	title := &s.plot.Title
	s.about = cmp.Or(title.Text, s.about)
	heading := title.Text
	title.Text = ""

	s.fitFrame()
	s.width = max(s.spill.X+s.frame.X, min(fullWidth, max(s.legend.naturalWidth(), title.TextStyle.Width(heading))))
	s.width = vg.Length(math.Ceil(float64(s.width) - 0.01))
	s.legend.layout(s.width)
	title.Text = strings.Join(canvas.Wrap(title.TextStyle, heading, s.width), "\n")
}

// fitFrame finds the frame that leaves the data area the size that it wants.
func (s *scene) fitFrame() {
	names := vg.Point{X: s.plot.X.Label.TextStyle.Width(s.plot.X.Label.Text), Y: s.plot.Y.Label.TextStyle.Width(s.plot.Y.Label.Text)}
	// Where both names stick out into the corner, the lower one gives way.
	if out := names.Sub(s.data).Scale(0.5); out.X > smallSize && out.Y > smallSize {
		s.plot.X.Label.Padding += out.Y - smallSize
	}
	// What the axes take depends a little on the size, so approach it in steps.
	// Under a name longer than its axis the area grows twice as fast as the
	// frame, and whole steps would swing for ever.
	steps, stride := 3, vg.Length(1)
	if names.X > s.data.X || names.Y > s.data.Y {
		steps, stride = 12, 2.0/3
	}
	s.frame = s.data.Add(vg.Point{X: 60, Y: 60})
	area := func() vg.Rectangle {
		return s.plot.DataCanvas(draw.Canvas{Rectangle: vg.Rectangle{Max: s.frame}}).Rectangle
	}
	for range steps {
		s.frame = s.frame.Add(s.data.Sub(area().Size()).Scale(stride))
	}
	// gonum makes room for a name only at the axis's far end.
	spill := names.Scale(0.5).Sub(centre(area()))
	s.spill = vg.Point{X: max(0, spill.X), Y: max(0, spill.Y)}
}

func nameStyle() draw.TextStyle { return canvas.Style(textSize+1, ink, draw.XCenter, draw.YBottom) }

// wrapName wraps the name of an axis of the given length. On a short axis it
// sticks out, rather than break into many lines or within words.
func wrapName(name string, length vg.Length) []string {
	const least, most = 110, 360
	style := nameStyle()
	return canvas.Wrap(style, name, max(length+20, least, min(style.Width(name)/2.5, most)))
}

// extraLines returns the room that the name of an axis takes past its first line.
func extraLines(name string, length vg.Length) vg.Length {
	return (textSize + 3) * vg.Length(max(0, len(wrapName(name, length))-1))
}

func (s *scene) picture() canvas.Picture {
	height := s.frame.Y
	if title := s.plot.Title; title.Text != "" {
		height += title.TextStyle.Height(title.Text) + title.Padding
	}
	total := vg.Length(math.Ceil(float64(height + s.spill.Y + s.legend.height + 2*margin)))
	return canvas.Picture{
		Width: s.width + 2*margin, Height: total, Title: s.about,
		Draw: func(c draw.Canvas) {
			fill(c, color.White, c.Path())
			c.Rectangle = box(margin+(s.width+s.spill.X-s.frame.X)/2, total-margin-height, s.frame.X, height)
			s.plot.Draw(c)
			s.legend.draw(c, vg.Point{X: margin, Y: c.Min.Y - s.spill.Y})
		},
	}
}

// box returns the rectangle with its bottom left corner at x, y.
func box(x, y, width, height vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: vg.Point{X: x, Y: y}, Max: vg.Point{X: x + width, Y: y + height}}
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

func segment(p *vg.Path, from, to vg.Point) {
	p.Move(from)
	p.Line(to)
}

// write draws one line of text whose capitals are centred on at.Y.
func write(c draw.Canvas, s string, size vg.Length, colour color.Color, align draw.XAlignment, at vg.Point) {
	c.FillText(canvas.Style(size, colour, align, draw.YBottom), vg.Point{X: at.X, Y: at.Y - 0.45*size}, s)
}

func textWidth(s string, size vg.Length) vg.Length {
	return canvas.Text.Width(s, canvas.Style(size, nil, 0, 0).Font)
}

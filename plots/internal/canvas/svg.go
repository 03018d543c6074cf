package canvas

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// legible is the size of the smallest text that can be read on a screen, in CSS pixels.
const legible = 8.5

// SVG returns the picture as one svg element. It has no ids and no style sheet,
// so any number of them can share a page.
//
// It shrinks to fit its place. Its CSS property --least tells a page that can
// scroll where to stop: at the width below which some text is not legible, or at
// the natural width if that is less.
func SVG(p Picture) ([]byte, error) {
	c := &svgCanvas{state: newState(p.Height), page: vg.Point{X: p.Width, Y: p.Height}, smallestText: math.Inf(1)}
	p.drawOn(c)
	c.group("")
	const pixelsPerPoint = 96.0 / 72
	least := math.Ceil(float64(p.Width) * min(legible/c.smallestText, pixelsPerPoint))
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%spt" height="%spt" viewBox="0 0 %[1]s %[2]s" role="img"`+
		` style="max-width:100%%;height:auto;--least:%spx" font-family="Liberation Sans,Arial,Helvetica,sans-serif"><title>%s</title>%s</svg>`+"\n",
		decimal(float64(p.Width)), decimal(float64(p.Height)), decimal(least), escape(p.Title), c.out.Bytes()), c.err
}

type svgCanvas struct {
	state
	page         vg.Point // its size
	out          bytes.Buffer
	open         string  // the attributes of the open group
	smallestText float64 // so far, in points
	err          error
}

// Locate returns the top left corner and the size of r, as fractions of the width and
// height of the picture that is being drawn on c. It fails unless that is an SVG.
func Locate(c vg.Canvas, r vg.Rectangle) (corner, size [2]float64, ok bool) {
	switch c := c.(type) {
	case draw.Canvas:
		return Locate(c.Canvas, r)
	case *svgCanvas:
		x, y, w, h := c.bounds(r)
		across, down := float64(c.page.X), float64(c.page.Y)
		return [2]float64{x / across, y / down}, [2]float64{w / across, h / down}, true
	}
	return corner, size, false
}

// escaper also hides dollars, which Jupyter would take for the start of a formula.
var escaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&#34;", "$", "&#36;")

func escape(s string) string { return escaper.Replace(printable(s)) }

func hundredths(v float64) int64 { return int64(math.Round(v * 100)) }

func decimal(v float64) string { return strconv.FormatFloat(float64(hundredths(v))/100, 'f', -1, 64) }

func tenths(v float64) string { return decimal(math.Round(v*10) / 10) }

// group puts what follows in a g element with these attributes. Neighbours that
// have the same attributes share one.
func (c *svgCanvas) group(attributes string) {
	if attributes == c.open {
		return
	}
	if c.open != "" {
		c.out.WriteString("</g>")
	}
	c.open = attributes
	if attributes != "" {
		c.out.WriteString("<g" + attributes + ">")
	}
}

// colourAttribute returns the attribute "fill" or "stroke" for the present colour.
func (c *svgCanvas) colourAttribute(attribute string) string {
	s := " " + attribute + `="#` + hex.EncodeToString([]byte{c.colour.R, c.colour.G, c.colour.B}) + `"`
	if c.colour.A != 255 {
		s += " " + attribute + `-opacity="` + decimal(float64(c.colour.A)/255) + `"`
	}
	return s
}

func (c *svgCanvas) Stroke(p vg.Path) {
	if c.width <= 0 || len(p) == 0 {
		return
	}
	attributes := ` fill="none"` + c.colourAttribute("stroke") + ` stroke-width="` + decimal(float64(c.width)*c.scale()) + `"`
	if len(c.dashes) > 0 {
		var dashes []string
		for _, d := range c.dashes {
			dashes = append(dashes, decimal(float64(d)*c.scale()))
		}
		attributes += ` stroke-dasharray="` + strings.Join(dashes, " ") + `"`
		if c.offset != 0 {
			attributes += ` stroke-dashoffset="` + decimal(float64(c.offset)*c.scale()) + `"`
		}
	}
	var d pathData
	c.trace(p, &d)
	c.group(attributes)
	fmt.Fprintf(&c.out, `<path d="%s"/>`, d.out)
}

func (c *svgCanvas) Fill(p vg.Path) {
	var d pathData
	c.trace(p, &d)
	if d.slanted {
		c.group("")
	} else {
		// Smoothed edges would leave seams between neighbouring cells.
		c.group(` shape-rendering="crispEdges"`)
	}
	fmt.Fprintf(&c.out, `<path%s d="%s"/>`, c.colourAttribute("fill"), d.out)
}

func (c *svgCanvas) FillString(f font.Face, at vg.Point, s string) { c.text(f.Font, at, s, text.XLeft) }

func (c *svgCanvas) text(f font.Font, at vg.Point, s string, align text.XAlignment) {
	size := float64(f.Size) * c.scale()
	c.smallestText = min(c.smallestText, size)
	attributes := c.colourAttribute("fill") + ` font-size="` + decimal(size) + `"` + fontAttributes(f)
	switch align {
	case text.XCenter:
		attributes += ` text-anchor="middle"`
	case text.XRight:
		attributes += ` text-anchor="end"`
	default:
		at.X += vg.Length(align) * Text.Width(s, f)
	}
	c.group(attributes)
	px, py := c.apply(at)
	x, y := tenths(px), tenths(py)
	c.out.WriteString(`<text x="` + x + `" y="` + y + `"`)
	if angle := c.angle(); hundredths(angle) != 0 {
		fmt.Fprintf(&c.out, ` transform="rotate(%s %s %s)"`, decimal(-angle), x, y)
	}
	if utf8.RuneCountInString(s) > 6 {
		// In a wider font, a long line would run into its neighbour.
		fmt.Fprintf(&c.out, ` textLength="%s" lengthAdjust="spacingAndGlyphs"`, tenths(float64(Text.Width(s, f))*c.scale()))
	}
	c.out.WriteString(">" + escape(s) + "</text>")
}

func fontAttributes(f font.Font) (s string) {
	switch f.Variant {
	case "Serif":
		s = ` font-family="Liberation Serif,Times New Roman,serif"`
	case "Mono":
		s = ` font-family="Liberation Mono,Courier New,monospace"`
	}
	if f.Weight >= xfont.WeightSemiBold {
		s += ` font-weight="bold"`
	}
	if f.Style != xfont.StyleNormal {
		s += ` font-style="italic"`
	}
	return s
}

func (c *svgCanvas) DrawImage(r vg.Rectangle, img image.Image) {
	data, err := encodePNG(img)
	c.err = errors.Join(c.err, err)
	x, y, w, h := c.bounds(r)
	c.group("")
	fmt.Fprintf(&c.out, `<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none"`, decimal(x), decimal(y), decimal(w), decimal(h))
	// Pixels smaller than the screen's are better blended than dropped.
	if w >= float64(img.Bounds().Dx()) || h >= float64(img.Bounds().Dy()) {
		c.out.WriteString(` image-rendering="optimizeSpeed" style="image-rendering:pixelated"`)
	}
	fmt.Fprintf(&c.out, ` href="data:image/png;base64,%s"/>`, base64.StdEncoding.EncodeToString(data))
}

// pathData writes a path in relative steps. They are taken between rounded
// points, so errors do not add up.
type pathData struct {
	out            []byte
	x, y           int64 // in hundredths
	startX, startY int64
	slanted        bool // some edge is neither level nor upright
}

func (d *pathData) command(letter byte, numbers ...int64) {
	d.out = append(d.out, letter)
	for i, n := range numbers {
		if i > 0 && n >= 0 {
			d.out = append(d.out, ' ')
		}
		d.out = strconv.AppendFloat(d.out, float64(n)/100, 'f', -1, 64)
	}
}

func (d *pathData) step(x, y float64) (dx, dy int64) {
	dx, dy = hundredths(x)-d.x, hundredths(y)-d.y
	d.x, d.y = d.x+dx, d.y+dy
	return dx, dy
}

func (d *pathData) MoveTo(x, y float64) {
	dx, dy := d.step(x, y)
	d.command('m', dx, dy)
	d.startX, d.startY = d.x, d.y
}

func (d *pathData) LineTo(x, y float64) {
	switch dx, dy := d.step(x, y); {
	case dx == 0 && dy == 0:
	case dy == 0:
		d.command('h', dx)
	case dx == 0:
		d.command('v', dy)
	default:
		d.command('l', dx, dy)
		d.slanted = true
	}
}

func (d *pathData) CurveBezierCubicTo(x1, y1, x2, y2, x, y float64) {
	fromX, fromY := d.x, d.y
	dx, dy := d.step(x, y)
	d.command('c', hundredths(x1)-fromX, hundredths(y1)-fromY, hundredths(x2)-fromX, hundredths(y2)-fromY, dx, dy)
	d.slanted = true
}

func (d *pathData) ClosePath() {
	d.command('z')
	d.x, d.y = d.startX, d.startY
}

package canvas

import (
	"bytes"
	"image"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// PDF returns the picture as a one-page document, with the letters that it
// uses embedded.
func PDF(p Picture) ([]byte, error) {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: float64(p.Width), Ht: float64(p.Height)}})
	// The same picture gives the same bytes.
	epoch := time.Unix(0, 0).UTC()
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)
	doc.SetTitle(pdfText(p.Title), true)
	doc.AddPage()
	p.drawOn(&pdfCanvas{state: newState(p.Height), doc: doc, fonts: make(map[string]bool)})
	var out bytes.Buffer
	err := doc.Output(&out)
	return out.Bytes(), err
}

type pdfCanvas struct {
	state
	doc    *fpdf.Fpdf
	fonts  map[string]bool
	images int
}

// pdfText replaces the characters beyond 16 bits, which fpdf cannot hold.
func pdfText(s string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xFFFF {
			return '□'
		}
		return r
	}, printable(s))
}

func (c *pdfCanvas) setColour(set func(r, g, b int)) {
	set(int(c.colour.R), int(c.colour.G), int(c.colour.B))
	c.doc.SetAlpha(float64(c.colour.A)/255, "Normal")
}

func (c *pdfCanvas) Stroke(p vg.Path) {
	if c.width <= 0 || len(p) == 0 {
		return
	}
	var dashes []float64
	for _, d := range c.dashes {
		dashes = append(dashes, float64(d)*c.scale())
	}
	c.setColour(c.doc.SetDrawColor)
	c.doc.SetLineWidth(float64(c.width) * c.scale())
	c.doc.SetDashPattern(dashes, float64(c.offset)*c.scale())
	c.trace(p, c.doc)
	c.doc.DrawPath("D")
}

func (c *pdfCanvas) Fill(p vg.Path) {
	if len(p) == 0 {
		return
	}
	c.setColour(c.doc.SetFillColor)
	c.trace(p, c.doc)
	c.doc.DrawPath("F")
}

func (c *pdfCanvas) FillString(f font.Face, at vg.Point, s string) {
	if !c.fonts[f.Name()] {
		c.fonts[f.Name()] = true
		var ttf bytes.Buffer
		if _, err := f.Face.WriteSourceTo(nil, &ttf); err != nil {
			c.doc.SetError(err)
			return
		}
		c.doc.AddUTF8FontFromBytes(f.Name(), "", ttf.Bytes())
	}
	x, y := c.apply(at)
	c.doc.SetFont(f.Name(), "", float64(f.Font.Size)*c.scale())
	c.setColour(c.doc.SetTextColor)
	c.doc.TransformBegin()
	c.doc.TransformRotate(c.angle(), x, y)
	c.doc.Text(x, y, pdfText(s))
	c.doc.TransformEnd()
}

func (c *pdfCanvas) DrawImage(r vg.Rectangle, img image.Image) {
	// Viewers blur an image that they enlarge, so enlarge it here, without blurring.
	const enough = 1200
	size := img.Bounds().Size()
	data, err := encodePNG(resize(img, size.X*max(1, enough/size.X), size.Y*max(1, enough/size.Y)))
	if err != nil {
		c.doc.SetError(err)
		return
	}
	c.images++
	name, options := strconv.Itoa(c.images), fpdf.ImageOptions{ImageType: "png"}
	c.doc.RegisterImageOptionsReader(name, options, bytes.NewReader(data))
	c.doc.SetAlpha(1, "Normal")
	x, y, w, h := c.bounds(r)
	c.doc.ImageOptions(name, x, y, w, h, false, options, 0, "")
}

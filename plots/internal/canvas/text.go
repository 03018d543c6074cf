package canvas

import (
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Text lays out plain text. Unlike gonum's handler it remembers the widths of
// letters, and tells an SVG how each line is aligned, so that the line stays in
// place in whatever font the reader has.
var Text = &Handler{Plain: text.Plain{Fonts: font.DefaultCache}, metrics: make(map[font.Font]*metrics)}

// A Handler is a gonum text handler, safe for concurrent use.
type Handler struct {
	text.Plain
	mu      sync.Mutex
	metrics map[font.Font]*metrics
}

// metrics are a font's measures at size 1.
type metrics struct {
	face    font.Face
	extents font.Extents
	widths  map[rune]vg.Length // guarded by the handler's mutex
}

// Style returns the style of sans-serif text.
func Style(size vg.Length, colour color.Color, x text.XAlignment, y text.YAlignment) text.Style {
	return text.Style{
		Font:  font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
		Color: colour, XAlign: x, YAlign: y, Handler: Text,
	}
}

// Bold returns s in bold.
func Bold(s text.Style) text.Style {
	s.Font.Weight = xfont.WeightBold
	return s
}

// Wrap breaks s into lines no wider than width, between words where it can.
// An empty s has no lines.
func Wrap(style text.Style, s string, width vg.Length) (lines []string) {
	if s == "" {
		return nil
	}
	for paragraph := range strings.SplitSeq(s, "\n") {
		line := ""
		for _, word := range strings.Fields(paragraph) {
			if line != "" && Text.Width(line+" "+word, style.Font) <= width {
				line += " " + word
				continue
			}
			if line != "" {
				lines, line = append(lines, line), ""
			}
			for _, r := range word {
				if line != "" && Text.Width(line+string(r), style.Font) > width {
					lines, line = append(lines, line), ""
				}
				line += string(r)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// printable replaces what no format can hold: control characters, and bytes
// that are not UTF-8.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, s)
}

// lookup returns the measures of a font.
func (h *Handler) lookup(f font.Font) *metrics {
	h.mu.Lock()
	defer h.mu.Unlock()
	f.Size = 1
	m := h.metrics[f]
	if m == nil {
		m = &metrics{face: font.DefaultCache.Lookup(f, 1), widths: make(map[rune]vg.Length)}
		m.extents = m.face.Extents()
		h.metrics[f] = m
	}
	return m
}

// Width returns the width of one line, without kerning.
func (h *Handler) Width(line string, f font.Font) (width vg.Length) {
	m := h.lookup(f)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range line {
		w, ok := m.widths[r]
		if !ok {
			letter, scale := glyph(m.face, r)
			w = m.face.Width(string(letter)) * scale
			m.widths[r] = w
		}
		width += w
	}
	return width * f.Size
}

// Extents returns the font's vertical measures.
func (h *Handler) Extents(f font.Font) font.Extents {
	e := h.lookup(f).extents
	return font.Extents{Ascent: e.Ascent * f.Size, Descent: e.Descent * f.Size, Height: e.Height * f.Size}
}

// Box returns the measures of one line.
func (h *Handler) Box(line string, f font.Font) (width, height, depth vg.Length) {
	e := h.Extents(f)
	return h.Width(line, f), e.Ascent, e.Descent
}

// Draw draws s, with its last line where gonum's plain handler puts it.
func (h *Handler) Draw(c vg.Canvas, s string, style text.Style, at vg.Point) {
	if s == "" {
		return
	}
	c = unwrap(c)
	c.Push()
	defer c.Pop()
	c.SetColor(style.Color)
	c.Translate(at)
	if style.Rotation != 0 {
		c.Rotate(style.Rotation)
	}
	lines, e, face := h.Lines(s), h.Extents(style.Font), h.lookup(style.Font).face
	face.Font.Size = style.Font.Size
	rest := e.Height * vg.Length(len(lines)-1)
	y := (e.Ascent+e.Descent+rest)*vg.Length(style.YAlign) + style.Font.Size - e.Ascent + rest
	for _, line := range lines {
		if svg, ok := c.(*svgCanvas); ok {
			svg.text(face.Font, vg.Point{Y: y}, line, style.XAlign)
		} else {
			h.fillLine(c, face, vg.Point{X: vg.Length(style.XAlign) * h.Width(line, style.Font), Y: y}, line)
		}
		y -= e.Height
	}
}

// glyph returns the letter that draws r in a face, and its relative size. The
// fonts lack some superscript digits, so every superscript is a small plain digit.
// Any other missing letter becomes a box.
func glyph(face font.Face, r rune) (letter rune, scale vg.Length) {
	if digit := slices.Index([]rune("⁰¹²³⁴⁵⁶⁷⁸⁹"), r); digit >= 0 {
		return '0' + rune(digit), 0.68
	}
	if unicode.IsControl(r) {
		return ' ', 1
	}
	if index, err := face.Face.GlyphIndex(nil, r); err != nil || index == 0 {
		return '□', 1
	}
	return r, 1
}

// fillLine draws a line on a canvas that has no font but the one given.
func (h *Handler) fillLine(c vg.Canvas, face font.Face, at vg.Point, line string) {
	for runes := []rune(line); len(runes) > 0; {
		var run []rune
		_, size := glyph(face, runes[0])
		for _, r := range runes {
			letter, scale := glyph(face, r)
			if scale != size {
				break
			}
			run = append(run, letter)
		}
		scaled := face
		scaled.Font.Size *= size
		c.FillString(scaled, at.Add(vg.Point{Y: face.Font.Size - scaled.Font.Size}), string(run))
		at.X += h.Width(string(run), scaled.Font)
		runes = runes[len(run):]
	}
}

// unwrap returns the canvas that gonum's drawing areas lie on.
func unwrap(c vg.Canvas) vg.Canvas {
	switch area := c.(type) {
	case draw.Canvas:
		return unwrap(area.Canvas)
	case *draw.Canvas:
		return unwrap(area.Canvas)
	}
	return c
}

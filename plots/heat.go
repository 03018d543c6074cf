package plots

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/plots/internal/canvas"
)

// heatLevels is how many shades a heat map has at most.
const heatLevels = 48

// Heat draws the value f(x, y) of every cell: the greater, the darker. A cell
// has no value where ok is false, or the value is infinite or not a number.
// Values are written in the cells where they fit.
func Heat[V Number](x, y Axis, f func(x, y int) (value V, ok bool)) *Figure {
	n, err := countCells(x, y)
	if err != nil {
		return failed(err)
	}
	h := heat[V]{values: make([]V, n), present: make([]bool, n)}
	for i := range n {
		v, ok := f(x.From+i%x.count(), y.From+i/x.count())
		h.values[i], h.present[i] = v, ok && isFinite(float64(v))
	}
	return mapFigure(x, y, h.table)
}

func isFinite(v float64) bool { return !math.IsNaN(v) && !math.IsInf(v, 0) }

type heat[V Number] struct {
	values  []V
	present []bool
}

func (h heat[V]) table(o *options) (*table, error) {
	t := &table{cells: make([]uint8, len(h.values))}
	t.code = func(i int) string {
		if h.present[i] {
			return exact(h.values[i])
		}
		return "×"
	}
	base := h.base(o)
	bar, err := h.colourBar(o, base)
	if err != nil {
		return nil, err
	}
	if t.scale = bar; bar != nil {
		for i := range bar.levels {
			t.classes = append(t.classes, class{look: bar.look(i)})
		}
	}
	for i, v := range h.values {
		if t.cells[i] = uint8(len(t.classes)); h.present[i] {
			t.cells[i] = uint8(min(int(bar.place(above(v, base))*float64(bar.levels)), bar.levels-1))
		}
	}
	if slices.Contains(h.present, false) {
		t.classes = append(t.classes, class{look: missingLook, code: "×", meaning: cmp.Or(o.missing, o.lang.Sprintf("no value"))})
	}
	return t, nil
}

// base returns what to subtract from the values, as [baseOf] does.
func (h heat[V]) base(o *options) V {
	first := slices.Index(h.present, true)
	if first < 0 || o.log != nil && *o.log {
		return 0
	}
	low, high := h.values[first], h.values[first]
	for i, v := range h.values {
		if h.present[i] {
			low, high = min(low, v), max(high, v)
		}
	}
	if low == high {
		return 0
	}
	return baseOf(low, low, high)
}

// mostlyBelow reports whether most of the positive values are less than limit.
func (h heat[V]) mostlyBelow(limit float64) bool {
	lead := 0
	for i, v := range h.values {
		switch {
		case !h.present[i] || v <= 0:
		case float64(v) < limit:
			lead++
		default:
			lead--
		}
	}
	return lead > 0
}

// colourBar returns the scale for the values less base, or nil if there are none.
func (h heat[V]) colourBar(o *options, base V) (*colourBar, error) {
	b := &colourBar{low: math.Inf(1), high: math.Inf(-1), levels: heatLevels, whole: isWhole[V](), name: quantityAbove(o, base)}
	least := math.Inf(1) // of the positive values
	for i, value := range h.values {
		if v := above(value, base); h.present[i] {
			b.low, b.high = min(b.low, v), max(b.high, v)
			if v > 0 {
				least = min(least, v)
			}
		}
	}
	if b.low > b.high {
		return nil, nil
	}
	// Values that are spread evenly would be nearly all dark on a log scale.
	log := b.low >= 0 && b.high/least >= 1000 && h.mostlyBelow(b.high/10)
	if o.log != nil {
		log = *o.log
	}
	switch {
	case log && b.low < 0:
		return nil, message.Errorf("a log scale cannot show the negative value %v", b.low)
	case b.low == b.high:
		b.levels, b.stepped = 1, true
	case log:
		if b.floor = least; b.low == 0 {
			b.floor = least / 3
		}
		b.name = strings.TrimPrefix(b.name+", "+o.lang.Sprintf("log scale"), ", ")
	case b.whole && b.high-b.low < heatLevels:
		b.levels, b.stepped = int(b.high-b.low)+1, true
	}
	return b, nil
}

// A colourBar is the scale of a heat map.
type colourBar struct {
	name      string
	low, high float64
	floor     float64 // on a log scale, the value at its left end, where 0 is drawn too
	levels    int
	whole     bool
	stepped   bool // each value has a level of its own
}

func (b *colourBar) nameLines(room vg.Length) []string {
	if b.name == "" {
		return nil
	}
	return canvas.Wrap(canvas.Style(smallSize, nil, 0, 0), b.name, room+0.1)
}

func (b *colourBar) height(room vg.Length) vg.Length {
	return 38 + (lineHeight+1)*vg.Length(len(b.nameLines(room)))
}

func (b *colourBar) look(level int) look {
	return heatLook(float64(level) / float64(max(b.levels-1, 1)))
}

// place returns where v lies on the scale, from 0 to 1.
func (b *colourBar) place(v float64) float64 {
	switch {
	case b.stepped:
		return (v - b.low + 0.5) / float64(b.levels)
	case b.floor > 0:
		return (math.Log2(max(v, b.floor)) - math.Log2(b.floor)) / (math.Log2(b.high) - math.Log2(b.floor))
	}
	return (v/2 - b.low/2) / (b.high/2 - b.low/2)
}

// ticks returns the values to name, those that matter most first.
func (b *colourBar) ticks() []float64 {
	ticks := []float64{b.low, b.high}
	if b.floor == 0 {
		return append(ticks, roundValues(b.low, b.high, 10, b.whole)...)
	}
	decades := roundValues(math.Log10(b.floor), math.Log10(b.high), 10, true)
	for _, k := range []float64{1, 5, 2} {
		for _, d := range append(decades, math.Floor(math.Log10(b.floor))) {
			v := k * math.Pow10(int(d))
			if v > b.floor && v < b.high && (v >= 1 || !b.whole) && (k == 1 || len(decades) < 3) {
				ticks = append(ticks, v)
			}
		}
	}
	return ticks
}

// label prints v in full if it is short, or else to the digits that tell the
// two ends apart.
func (b *colourBar) label(v float64) string {
	if power := math.Round(math.Log10(v)); b.floor > 0 && b.high >= 1e6 && power >= 3 && v == math.Pow10(int(power)) {
		return "10" + superscripts.Replace(strconv.Itoa(int(power)))
	}
	digits := 3
	if b.whole && math.Abs(v) < 1e6 {
		digits = 6
	}
	for digits < 16 && b.low < b.high && number(b.low, digits-1) == number(b.high, digits-1) {
		digits++
	}
	return number(v, digits)
}

func (b *colourBar) draw(c draw.Canvas, topLeft vg.Point, room vg.Length) {
	width := min(room-textWidth(b.label(b.high), smallSize)-textWidth(b.label(b.low), smallSize), 336, 40*vg.Length(b.levels))
	bar := box(topLeft.X+(room-width)/2, topLeft.Y-b.height(room)+16, width, 13)
	for i, text := range b.nameLines(room) {
		write(c, text, smallSize, ink, draw.XCenter, vg.Point{X: centre(bar).X, Y: topLeft.Y - (lineHeight+1)*vg.Length(i+1)})
	}
	for i := range b.levels {
		rest := bar // each shade reaches under the next, which leaves no seams
		rest.Min.X += width * vg.Length(i) / vg.Length(b.levels)
		rest.Max.X = min(bar.Max.X, rest.Min.X+1.5*width/vg.Length(b.levels))
		fill(c, b.look(i).fill, rest.Path())
	}
	lines := bar.Path()
	var taken [][2]vg.Length
	for _, v := range b.ticks() {
		x := bar.Min.X + width*vg.Length(b.place(v))
		half := textWidth(b.label(v), smallSize)/2 + 5
		if slices.ContainsFunc(taken, func(t [2]vg.Length) bool { return x-half < t[1] && t[0] < x+half }) {
			continue
		}
		taken = append(taken, [2]vg.Length{x - half, x + half})
		segment(&lines, vg.Point{X: x, Y: bar.Min.Y}, vg.Point{X: x, Y: bar.Min.Y - 3})
		write(c, b.label(v), smallSize, ink, draw.XCenter, vg.Point{X: x, Y: bar.Min.Y - 11})
	}
	stroke(c, pen(faint, 0.5), lines)
}

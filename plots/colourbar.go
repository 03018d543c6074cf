package plots

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/message"
)

// heatLevels is how many shades a heat map has at most.
const heatLevels = 48

// A colourBar is the scale of a heat map.
type colourBar struct {
	name      string
	low, high float64
	floor     float64 // 0 on a linear scale; on a log scale, the value at the left end, where 0 is drawn too
	levels    int
	whole     bool // the values are integers
	stepped   bool // each value has a level of its own
}

// newColourBar returns the scale for one or more values. It shows each value
// less base: see [baseOf].
func newColourBar[V Number](values []V, o *options) (b *colourBar, base V, err error) {
	low, high := slices.Min(values), slices.Max(values)
	if logWanted := o.log != nil && *o.log; low < high && !logWanted {
		base = baseOf(low, low, high)
	}
	b = &colourBar{name: quantityAbove(o, base), low: above(low, base), high: above(high, base), levels: heatLevels, whole: isWhole[V]()}

	leastPositive, positives, small := math.Inf(1), 0, 0
	for _, v := range values {
		if shown := above(v, base); shown > 0 {
			leastPositive = min(leastPositive, shown)
		}
		if v > 0 {
			positives++
		}
		if v > 0 && float64(v) < b.high/10 {
			small++
		}
	}
	// Values that are spread evenly would be nearly all dark on a log scale.
	log := b.low >= 0 && b.high/leastPositive >= 1000 && 2*small > positives
	if o.log != nil {
		log = *o.log
	}
	switch {
	case log && b.low < 0:
		return nil, 0, message.Errorf("a log scale cannot show the negative value %v", b.low)
	case b.low == b.high:
		b.levels, b.stepped = 1, true
	case log:
		b.floor = leastPositive
		if b.low == 0 {
			b.floor /= 3
		}
		b.name = strings.TrimPrefix(b.name+", "+o.lang.Sprintf("log scale"), ", ")
	case b.whole && b.high-b.low < heatLevels:
		b.levels, b.stepped = int(b.high-b.low)+1, true
	}
	return b, base, nil
}

func (b *colourBar) nameLines(room vg.Length) []string { return wrapSmall(b.name, room+0.1) }

func (b *colourBar) height(room vg.Length) vg.Length {
	return 38 + (lineHeight+1)*vg.Length(len(b.nameLines(room)))
}

func (b *colourBar) look(level int) look {
	return heatLook(float64(level) / float64(max(b.levels-1, 1)))
}

// level returns the shade of v, from 0 for the lightest.
func (b *colourBar) level(v float64) int { return min(int(b.place(v)*float64(b.levels)), b.levels-1) }

// place returns where v lies on the scale, from 0 to 1.
func (b *colourBar) place(v float64) float64 {
	switch {
	case b.stepped:
		return (v - b.low + 0.5) / float64(b.levels)
	case b.floor > 0:
		return (math.Log2(max(v, b.floor)) - math.Log2(b.floor)) / (math.Log2(b.high) - math.Log2(b.floor))
	}
	return (v/2 - b.low/2) / (b.high/2 - b.low/2) // halved, so that no difference overflows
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

// label prints v in full if it is short. Otherwise it uses enough digits to tell
// the two ends of the scale apart.
func (b *colourBar) label(v float64) string {
	if power := math.Round(math.Log10(v)); b.floor > 0 && b.high >= 1e6 && power >= 3 && v == math.Pow10(int(power)) {
		return powerOfTen(int(power))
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
	writeLines(c, b.nameLines(room), draw.XCenter, point(centre(bar).X, topLeft.Y-(lineHeight+1)), lineHeight+1)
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
		segment(&lines, point(x, bar.Min.Y), point(x, bar.Min.Y-3))
		write(c, b.label(v), smallSize, nearBlack, draw.XCenter, point(x, bar.Min.Y-11))
	}
	stroke(c, framePen, lines)
}

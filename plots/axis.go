package plots

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// maxCells bounds the values that one figure computes.
const maxCells = 1 << 24

// An Axis is a named range of whole numbers, both ends included.
type Axis struct {
	Name     string
	From, To int
}

// Over returns the axis on which name runs from from to to, inclusive.
func Over(name string, from, to int) Axis { return Axis{name, from, to} }

// A Number is a value that can be drawn on a scale.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

func (a Axis) count() int { return a.To - a.From + 1 }

func (a Axis) holds(n int) bool { return a.From <= n && n <= a.To }

func (a Axis) describe() string {
	return strings.TrimSpace(fmt.Sprintf("%s %d..%d", a.Name, a.From, a.To))
}

// countCells returns how many cells the axes span together.
func countCells(axes ...Axis) (int, error) {
	cells := 1
	for _, a := range axes {
		if a.From > a.To {
			return 0, message.Errorf("the range %s is empty", a.describe())
		}
		if uint(a.To-a.From) >= uint(maxCells/cells) {
			return 0, message.Errorf("%w: with the range %s the picture has more than %d cells", solver.ErrTooLarge, a.describe(), maxCells)
		}
		cells *= a.count()
	}
	return cells, nil
}

// origin is the value drawn at coordinate 0. It is 0 unless the range lies too
// far out for a float64 to tell its cells apart.
func (a Axis) origin() int {
	if math.Abs(float64(a.From)) > 1e12 {
		return a.From
	}
	return 0
}

func (a Axis) coordinate(n int) float64 { return float64(n - a.origin()) }

// labelWidth is the width of the axis's longest number.
func (a Axis) labelWidth(size vg.Length) vg.Length {
	return max(textWidth(integer(a.From), size), textWidth(integer(a.To), size))
}

// apply makes target show the axis, with whole ticks at least gap apart on an
// axis of the given length.
func (a Axis) apply(target *plot.Axis, length, gap vg.Length) {
	target.Label.Text = a.Name
	target.Min, target.Max = a.coordinate(a.From)-0.5, a.coordinate(a.To)+0.5
	cell := length / vg.Length(a.count())
	step := int(roundStep(max(1, float64(gap/cell))))
	// gonum leaves no room for a long number that overhangs the axis's start.
	overhang := min(gap, textWidth(integer(a.From), smallSize)+14)/2 - 24
	first := min(int(max(overhang, 0)/cell), a.count()-1)
	tick := func(i int) plot.Tick { return plot.Tick{Value: a.coordinate(a.From + i), Label: integer(a.From + i)} }
	var ticks plot.ConstantTicks
	round := first + (step-(a.From+first)%step)%step
	if round >= a.count() || first == 0 && 5*round >= 4*step && cell*vg.Length(round) >= gap-4 {
		ticks = append(ticks, tick(first))
	}
	for i := round; i < a.count(); i += step {
		ticks = append(ticks, tick(i))
	}
	target.Tick.Marker = ticks
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is at
// least x.
func roundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, k := range []float64{1, 2, 5} {
		if k*power >= x {
			return k * power
		}
	}
	return 10 * power
}

// roundValues returns at most n+1 evenly spaced round values in low..high.
func roundValues(low, high float64, n int, whole bool) []float64 {
	if low >= high {
		return []float64{low}
	}
	step := roundStep(high/float64(n) - low/float64(n))
	if whole {
		step = max(step, 1)
	}
	var values []float64
	first := math.Ceil(low / step)
	for i := range n + 1 {
		if v := (first + float64(i)) * step; v <= high+step*1e-9 {
			values = append(values, v)
		}
	}
	return values
}

func isWhole[V Number]() bool { return V(1)/2 == 0 }

// baseOf returns what to subtract from the values low..high before they are
// drawn, lest such as 10¹⁸ − 3 and 10¹⁸ round to one. It is first, or mostly 0.
func baseOf[V Number](first, low, high V) V {
	if size := math.Abs(float64(high)); isWhole[V]() && size >= 1e6 && float64(high)-float64(low) < size/1e5 {
		return first
	}
	return 0
}

// above returns v − base, for unsigned types too.
func above[V Number](v, base V) float64 {
	if base != 0 && v < base {
		return -float64(base - v)
	}
	return float64(v - base)
}

// quantityAbove names the values that are drawn from a base.
func quantityAbove[V Number](o *options, base V) string {
	if base == 0 {
		return o.quantity
	}
	return strings.Replace(cmp.Or(o.quantity, o.lang.Sprintf("{@on a plot}value"))+" − "+exact(base), "− −", "+ ", 1)
}

func minus(s string) string { return strings.ReplaceAll(s, "-", "−") }

func integer(n int) string { return minus(strconv.Itoa(n)) }

// exact prints a whole value in full, and another to four digits.
func exact[V Number](v V) string {
	switch {
	case !isWhole[V]():
		return number(float64(v), 4)
	case v < 0:
		return minus(strconv.FormatInt(int64(v), 10))
	}
	return strconv.FormatUint(uint64(v), 10)
}

var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

// number prints v to so many digits, from a million on as 2·10¹⁸.
func number(v float64, digits int) string {
	if v == 0 {
		return "0"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(v, 'e', digits-1, 64), 64)
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(rounded, 'e', -1, 64), "e")
	exponent, _ := strconv.Atoi(power)
	if exponent < 6 {
		return minus(strconv.FormatFloat(rounded, 'g', -1, 64))
	}
	ten := "10" + superscripts.Replace(strconv.Itoa(exponent))
	if mantissa == "1" || mantissa == "-1" {
		return minus(strings.TrimSuffix(mantissa, "1")) + ten
	}
	return minus(mantissa) + "·" + ten
}

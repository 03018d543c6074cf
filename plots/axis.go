package plots

import (
	"fmt"
	"math"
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

// coordinate returns where n is drawn: at n itself, unless the range lies too far
// out for a float64 to tell its cells apart.
func (a Axis) coordinate(n int) float64 {
	if math.Abs(float64(a.From)) > 1e12 {
		return float64(n - a.From)
	}
	return float64(n)
}

// labelWidth is the width of the axis's longest number.
func (a Axis) labelWidth(size vg.Length) vg.Length {
	return max(textWidth(integer(a.From), size), textWidth(integer(a.To), size))
}

// apply makes target show the axis, with whole ticks at least gap apart on an
// axis of the given length. label writes the number at a tick.
func (a Axis) apply(target *plot.Axis, length, gap vg.Length, label func(int) string) {
	target.Label.Text = a.Name
	target.Min, target.Max = a.coordinate(a.From)-0.5, a.coordinate(a.To)+0.5
	target.Tick.Marker = a.ticks(length, gap, label)
}

func (a Axis) ticks(length, gap vg.Length, label func(int) string) (ticks plot.ConstantTicks) {
	cell := length / vg.Length(a.count())
	step := int(roundStep(max(1, float64(gap/cell))))
	// gonum leaves no room for a long number that overhangs the axis's start.
	overhang := min(gap, textWidth(integer(a.From), smallSize)+14)/2 - 24
	first := min(int(max(overhang, 0)/cell), a.count()-1)
	tick := func(i int) plot.Tick { return plot.Tick{Value: a.coordinate(a.From + i), Label: label(a.From + i)} }
	firstRound := first + (step-(a.From+first)%step)%step
	// The axis's start is named too if there is room, or if nothing else would be.
	if firstRound >= a.count() || first == 0 && 5*firstRound >= 4*step && cell*vg.Length(firstRound) >= gap-4 {
		ticks = append(ticks, tick(first))
	}
	for i := firstRound; i < a.count(); i += step {
		ticks = append(ticks, tick(i))
	}
	return ticks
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

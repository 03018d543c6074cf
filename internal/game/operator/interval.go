package operator

import (
	"math"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// An Interval holds all the values that an expression may have.
type Interval struct{ Low, High int }

// The intervals of a condition.
var (
	Never  = Interval{0, 0}
	Always = Interval{1, 1}
	Maybe  = Interval{0, 1}
)

// Point returns the interval that holds only n.
func Point(n int) Interval { return Interval{n, n} }

// Union returns the least interval that holds v and w.
func (v Interval) Union(w Interval) Interval { return Interval{min(v.Low, w.Low), max(v.High, w.High)} }

// Truth returns Never, Always or Maybe, for v as a condition.
func (v Interval) Truth() Interval { return condition(v != Never, v.Low <= 0 && 0 <= v.High) }

// And returns the interval of "v and w".
func (v Interval) And(w Interval) Interval {
	v, w = v.Truth(), w.Truth()
	return Interval{v.Low & w.Low, v.High & w.High}
}

// AtMost returns the interval of "v <= w".
func (v Interval) AtMost(w Interval) Interval { return condition(v.Low <= w.High, v.High > w.Low) }

func condition(mayHold, mayFail bool) Interval {
	return Interval{arith.Bool(!mayFail), arith.Bool(mayHold)}
}

// Estimate returns an interval that holds op's value for all operands in x and
// y. ok is false if op may fail for some of them. Without an interval rule,
// nothing is known unless both are points.
func (op *Operator) Estimate(x, y Interval) (values Interval, ok bool) {
	switch {
	case op.Interval != nil:
		return op.Interval(x, y)
	case x.Low == x.High && y.Low == y.High:
		value, err := op.Exact(x.Low, y.Low)
		return Point(value), err == nil
	}
	return Interval{math.MinInt, math.MaxInt}, false
}

// atCorners returns the rule of an operation whose extremes, and whose failures,
// are found at the ends of its operands.
func atCorners(exact func(x, y int) (int, error)) func(x, y Interval) (Interval, bool) {
	return func(x, y Interval) (Interval, bool) {
		values, ok := Interval{math.MaxInt, math.MinInt}, true
		for _, corner := range [4][2]int{{x.Low, y.Low}, {x.Low, y.High}, {x.High, y.Low}, {x.High, y.High}} {
			n, err := exact(corner[0], corner[1])
			values, ok = values.Union(Point(n)), ok && err == nil
		}
		return values, ok
	}
}

// ofTruths returns the rule of an operation that depends only on whether its
// operands are true.
func ofTruths(exact func(x, y int) (int, error)) func(x, y Interval) (Interval, bool) {
	rule := atCorners(exact)
	return func(x, y Interval) (Interval, bool) { return rule(x.Truth(), y.Truth()) }
}

func anyTruth(_, _ Interval) (Interval, bool) { return Maybe, true }

func divInterval(x, y Interval) (Interval, bool) {
	values, ok := atCorners(arith.Div)(x, y)
	return values, ok && y.Truth() == Always
}

func modInterval(_, y Interval) (Interval, bool) { return Interval{0, y.High - 1}, y.Low > 0 }

func powInterval(x, y Interval) (Interval, bool) {
	values, ok := atCorners(arith.Pow)(x, y)
	return values, ok && x.Low >= 0
}

func absInterval(x, y Interval) (Interval, bool) {
	negated, ok := atCorners(negate)(x, y)
	return Interval{max(x.Low, negated.Low, 0), max(x.High, negated.High)}, ok
}

func (o ordering) interval(x, y Interval) (Interval, bool) {
	less, greater := x.Low < y.High, x.High > y.Low
	equal := x.Low <= y.High && y.Low <= x.High
	mayHold := less && o.less || equal && o.equal || greater && o.greater
	mayFail := less && !o.less || equal && !o.equal || greater && !o.greater
	return condition(mayHold, mayFail), true
}

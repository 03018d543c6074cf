package operator

import (
	"math"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// A Line is the values First, First+Step, First+2·Step, … along a [Run].
type Line struct{ First, Step int }

// Truth returns the line of a condition that is the same along a run.
func Truth(holds bool) Line { return Line{First: arith.Bool(holds)} }

// A Run is consecutive positions that are evaluated at once. Most rules are
// linear in pieces: along a row of positions each value is a [Line], and each
// condition changes at only a few points. So a run starts with some length, and
// each operation shortens it to the positions where its result is valid.
type Run struct {
	Length int  // at most MaxLength
	Failed bool // arithmetic has failed, so nothing computed holds
	Steps  int  // the work done
}

// MaxLength bounds a run, so that its length times any step fits in 64 bits.
const MaxLength = 1 << 31

// pointCost is what an operation that is not linear costs in a run, in steps,
// unless it has a variable cost.
const pointCost = 100

// Apply returns the values of op along the run. Without a linear rule that is
// the exact value, in a run of one position unless the operands are constant.
func (r *Run) Apply(op *Operator, x, y Line) Line {
	if op.Linear != nil {
		return op.Linear(r, x, y)
	}
	value := r.point(op.Exact, x, y)
	if op.VariableCost != nil {
		r.Steps += op.VariableCost(x.First, y.First, value.First)
	} else {
		r.Steps += pointCost
	}
	return value
}

// Constant shortens the run so that l does not change, and returns its value.
func (r *Run) Constant(l Line) int {
	if l.Step != 0 {
		r.Length = 1
	}
	return l.First
}

// point returns the exact value in the run's first position.
func (r *Run) point(exact func(x, y int) (int, error), x, y Line) Line {
	value, err := exact(r.Constant(x), r.Constant(y))
	r.Failed = r.Failed || err != nil
	return Line{First: value}
}

// linear returns exact(x, y), whose step is exact(dx, dy). A line that fits in
// 64 bits at both ends fits between them.
func (r *Run) linear(exact func(x, y int) (int, error), x, y Line, dx, dy int) Line {
	const maxStep = 1 << 30
	first, err := exact(x.First, y.First)
	step, stepErr := exact(dx, dy)
	if err == nil && stepErr == nil && -maxStep < step && step < maxStep {
		if _, err := arith.Add(first, step*(r.Length-1)); err == nil {
			return Line{first, step}
		}
	}
	return r.point(exact, x, y)
}

// Negative reports whether l is below zero, and shortens the run so that the
// answer holds all along it. So do Less and NonZero.
func (r *Run) Negative(l Line) bool {
	if last := l.First + l.Step*(r.Length-1); l.First^last < 0 { // the sign changes
		r.Length = min(r.Length-1, max(l.First, ^l.First)/max(l.Step, -l.Step)) + 1
	}
	return l.First < 0
}

// Less reports whether x < y.
func (r *Run) Less(x, y Line) bool {
	if x.Step == y.Step {
		return x.First < y.First
	}
	return r.Negative(r.Sub(x, y))
}

// Within reports whether l is one of the size numbers from low on.
func (r *Run) Within(l Line, low, size int) bool {
	if uint(l.First-low) >= uint(size) {
		if l.Step != 0 && !r.Less(l, Line{First: low}) {
			r.Less(l, Line{First: low + size})
		}
		return false
	}
	// Mostly the run ends inside, and then nothing need be divided.
	if offset := l.First - low; uint(offset+l.Step*(r.Length-1)) >= uint(size) {
		r.Negative(Line{offset, l.Step})
		r.Negative(Line{size - 1 - offset, -l.Step})
	}
	return true
}

// NonZero reports whether l counts as true.
func (r *Run) NonZero(l Line) bool {
	if l.Step == 0 {
		return l.First != 0
	}
	return r.Negative(l) || r.Less(Line{}, l)
}

// Sub returns x - y.
func (r *Run) Sub(x, y Line) Line { return r.linear(arith.Sub, x, y, x.Step, y.Step) }

func (r *Run) add(x, y Line) Line { return r.linear(arith.Add, x, y, x.Step, y.Step) }

func mulLine(r *Run, x, y Line) Line {
	switch {
	case x.Step == 0:
		return r.linear(arith.Mul, x, y, x.First, y.Step)
	case y.Step == 0:
		return r.linear(arith.Mul, x, y, x.Step, y.First)
	}
	r.Steps += pointCost
	return r.point(arith.Mul, x, y)
}

// divLine and modLine are linear for a constant, positive y, until the remainder
// wraps round. It never does if x steps by a multiple of y.
func divLine(r *Run, x, y Line) Line {
	if y.Step != 0 || y.First <= 0 {
		r.Steps += pointCost
		return r.point(arith.Div, x, y)
	}
	modLine(r, x, y)
	first, _ := arith.Div(x.First, y.First)
	return Line{first, x.Step / y.First}
}

func modLine(r *Run, x, y Line) Line {
	if y.Step != 0 || y.First <= 0 {
		r.Steps += pointCost
		return r.point(arith.Mod, x, y)
	}
	first, _ := arith.Mod(x.First, y.First)
	remainder := Line{first, x.Step % y.First}
	r.Within(remainder, 0, y.First)
	return remainder
}

// isqrtLine is constant from one square to the next.
func isqrtLine(r *Run, x, y Line) Line {
	root := r.point(isqrt, Line{First: x.First}, y)
	r.Within(x, root.First*root.First, min(2*root.First+1, math.MaxInt-root.First*root.First))
	return root
}

func notLine(r *Run, x, _ Line) Line    { return Truth(!r.NonZero(x)) }
func negateLine(r *Run, x, _ Line) Line { return r.Sub(Line{}, x) }

func absLine(r *Run, x, _ Line) Line {
	if r.Negative(x) {
		return r.Sub(Line{}, x)
	}
	return x
}

func minLine(r *Run, x, y Line) Line {
	if r.Less(y, x) {
		return y
	}
	return x
}

func maxLine(r *Run, x, y Line) Line {
	if r.Less(x, y) {
		return y
	}
	return x
}

// line cuts the run only where the comparison changes.
func (o ordering) line(r *Run, x, y Line) Line {
	switch {
	case o.less != o.equal && r.Less(x, y):
		return Truth(o.less)
	case o.greater != o.equal && r.Less(y, x):
		return Truth(o.greater)
	}
	return Truth(o.equal)
}

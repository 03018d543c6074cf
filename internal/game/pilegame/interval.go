package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// An interval holds all the values that an expression may have.
type interval struct{ low, high int }

// The intervals of a condition.
var (
	never  = interval{0, 0}
	always = interval{1, 1}
	maybe  = interval{0, 1}
)

func (v interval) union(w interval) interval { return interval{min(v.low, w.low), max(v.high, w.high)} }

func (v interval) truth() interval {
	switch {
	case v == never:
		return never
	case v.low > 0 || v.high < 0:
		return always
	}
	return maybe
}

func (v interval) not() interval {
	t := v.truth()
	return interval{1 - t.high, 1 - t.low}
}

func (v interval) and(w interval) interval {
	v, w = v.truth(), w.truth()
	return interval{v.low & w.low, v.high & w.high}
}

// An estimator evaluates expressions where each register is known only to lie
// in an interval. It evaluates both sides of and, or and if.
type estimator struct {
	compiler // for its names
	reg      [registers]interval
	failed   bool // arithmetic may fail, so nothing computed holds

	// question estimates labels, some and every.
	question func(pf.Expr) interval
}

// holds estimates a condition, which may be nil.
func (s *estimator) holds(e pf.Expr, byDefault interval) interval {
	if e == nil {
		return byDefault
	}
	return s.eval(e).truth()
}

func (s *estimator) eval(e pf.Expr) interval {
	s.cost += runNodeCost
	if k, ok := s.constant(e); ok {
		return interval{k, k}
	}
	if r, ok := s.register(e); ok {
		return s.reg[r]
	}
	switch e := e.(type) {
	case *pf.Unary:
		if e.Op == pf.Not {
			return s.eval(e.X).not()
		}
		return s.corners(arith.Sub, never, s.eval(e.X))
	case *pf.Binary:
		return s.binary(e.Op, s.eval(e.X), s.eval(e.Y))
	case *pf.Compare:
		all, left := always, s.eval(e.Operands[0])
		for i, op := range e.Ops {
			right := s.eval(e.Operands[i+1])
			all, left = all.and(compareIntervals(left, op, right)), right
		}
		return all
	case *pf.Conditional:
		cond, then, otherwise := s.eval(e.If).truth(), s.eval(e.Then), s.eval(e.Else)
		switch cond {
		case always:
			return then
		case never:
			return otherwise
		}
		return then.union(otherwise)
	case *pf.Call:
		if e.Func != pf.Some && e.Func != pf.Every {
			return s.call(e)
		}
	}
	return s.question(e)
}

// corners estimates an operation whose extremes are at the ends of its operands.
func (s *estimator) corners(op func(a, b int) (int, error), x, y interval) (v interval) {
	for i, pair := range [4][2]int{{x.low, y.low}, {x.low, y.high}, {x.high, y.low}, {x.high, y.high}} {
		n, err := op(pair[0], pair[1])
		s.failed = s.failed || err != nil
		if i == 0 {
			v = interval{n, n}
		}
		v = v.union(interval{n, n})
	}
	return v
}

func (s *estimator) binary(op pf.Op, x, y interval) interval {
	switch op {
	case pf.And:
		return x.and(y)
	case pf.Or:
		return x.not().and(y.not()).not()
	case pf.Div:
		s.failed = s.failed || y.truth() != always
	case pf.Mod:
		s.failed = s.failed || y.low <= 0
		return interval{0, y.high - 1}
	case pf.Pow:
		s.failed = s.failed || x.low < 0
		s.cost += 4 * powerCost
	}
	return s.corners(op.Arithmetic(), x, y)
}

func compareIntervals(x interval, op pf.Op, y interval) interval {
	v := interval{1, 0} // empty
	include := func(possible bool, a, b int) {
		if n := arith.Bool(op.Holds(a, b)); possible {
			v = v.union(interval{n, n})
		}
	}
	include(x.low < y.high, 0, 1)
	include(x.high > y.low, 1, 0)
	include(x.low <= y.high && y.low <= x.high, 0, 0)
	return v
}

func (s *estimator) call(e *pf.Call) interval {
	x := s.eval(e.Args[0])
	switch e.Func {
	case pf.Prime:
		return maybe
	case pf.Abs:
		negated := s.corners(arith.Sub, never, x)
		return interval{max(x.low, negated.low, 0), max(x.high, negated.high)}
	}
	for _, arg := range e.Args[1:] {
		if y := s.eval(arg); e.Func == pf.Min {
			x = interval{min(x.low, y.low), min(x.high, y.high)}
		} else {
			x = interval{max(x.low, y.low), max(x.high, y.high)}
		}
	}
	return x
}

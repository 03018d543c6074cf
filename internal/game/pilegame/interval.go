package pilegame

import "github.com/gamebook/gamebook/internal/game/operator"

// An estimator evaluates terms where each register is known only to lie in an
// interval. It evaluates both sides of and, or and if.
type estimator struct {
	reg    [registers]operator.Interval
	failed bool // arithmetic may fail, so nothing computed holds
	steps  int  // the work done

	// lookAhead estimates labels, some and every.
	lookAhead func(*term) operator.Interval
}

// holds estimates a condition, which may be nil.
func (s *estimator) holds(t *term, byDefault operator.Interval) operator.Interval {
	if t == nil {
		return byDefault
	}
	return s.eval(t).Truth()
}

func (s *estimator) eval(t *term) operator.Interval {
	s.steps += termCost
	switch t.kind {
	case constantTerm:
		return operator.Point(t.value)
	case registerTerm:
		return s.reg[t.register]
	case operationTerm:
		values := s.eval(t.args[0])
		if t.op.IsUnary() {
			return s.apply(t.op, values, operator.Point(0))
		}
		for _, arg := range t.args[1:] {
			values = s.apply(t.op, values, s.eval(arg))
		}
		return values
	case chainTerm:
		all, left := operator.Always, s.eval(t.args[0])
		for i, op := range t.chain {
			right := s.eval(t.args[i+1])
			all, left = all.And(s.apply(op, left, right)), right
		}
		return all
	case conditionalTerm:
		condition, then, otherwise := s.eval(t.args[0]).Truth(), s.eval(t.args[1]), s.eval(t.args[2])
		switch condition {
		case operator.Always:
			return then
		case operator.Never:
			return otherwise
		}
		return then.Union(otherwise)
	case labelTerm, quantifierTerm:
		return s.lookAhead(t)
	}
	panic("a term of no known kind")
}

func (s *estimator) apply(op *operator.Operator, x, y operator.Interval) operator.Interval {
	const corners = 4 // an interval rule may try each end of x with each end of y
	values, ok := op.Estimate(x, y)
	s.failed = s.failed || !ok
	if cost := corners * op.Cost; cost > termCost { // termCost covers the cheap ones
		s.steps += cost
	}
	return values
}

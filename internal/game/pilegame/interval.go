package pilegame

import "github.com/gamebook/gamebook/internal/game/operator"

// holds estimates a condition, which may be nil.
func (f *forecast) holds(t *term, byDefault operator.Interval) operator.Interval {
	if t == nil {
		return byDefault
	}
	return f.eval(t).Truth()
}

// eval estimates a term from the intervals in the registers. It evaluates both
// sides of and, or and if.
func (f *forecast) eval(t *term) operator.Interval {
	f.steps += t.walkCost
	switch t.kind {
	case constantTerm:
		return operator.Point(t.value)
	case registerTerm:
		return f.reg[t.register]
	case operationTerm:
		return f.apply(t.op, f.eval(t.args[0]), f.eval(t.args[1]))
	case chainTerm:
		all, left := operator.Always, f.eval(t.args[0])
		for i, op := range t.chain {
			right := f.eval(t.args[i+1])
			all, left = all.And(f.apply(op, left, right)), right
		}
		return all
	case conditionalTerm:
		condition, then, otherwise := f.eval(t.args[0]).Truth(), f.eval(t.args[1]), f.eval(t.args[2])
		switch condition {
		case operator.Always:
			return then
		case operator.Never:
			return otherwise
		}
		return then.Union(otherwise)
	case labelTerm:
		return f.label(t.label)
	case quantifierTerm:
		return f.quantifier(t.args[0])
	}
	panic("a term of no known kind")
}

func (f *forecast) apply(op *operator.Operator, x, y operator.Interval) operator.Interval {
	const corners = 4 // an interval rule may try each end of x with each end of y
	values, ok := op.Estimate(x, y)
	f.failed = f.failed || !ok
	if cost := corners * op.Cost; cost > termCost { // termCost covers the cheap ones
		f.steps += cost
	}
	return values
}

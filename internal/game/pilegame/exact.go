package pilegame

import (
	"cmp"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// The functions here make the terms of each kind, with their exact evaluation.

func constant(n int) *term {
	return &term{kind: constantTerm, value: n, eval: func(*machine) int { return n }}
}

// variable is not inlined, since the compiler would then inline nothing in its closure.
//
//go:noinline
func variable(r register) *term {
	return &term{kind: registerTerm, register: r, eval: func(m *machine) int { return *m.at(r) }}
}

func conditional(condition, then, otherwise *term) *term {
	args := []*term{condition, then, otherwise}
	return &term{kind: conditionalTerm, args: args, cost: costOf(args...), eval: func(m *machine) int {
		if condition.eval(m) != 0 {
			return then.eval(m)
		}
		return otherwise.eval(m)
	}}
}

func operation(op *operator.Operator, left, right *term) *term {
	t := &term{kind: operationTerm, op: op, args: []*term{left, right}, cost: op.Cost, eval: fuse(op, left, right)}
	if t.eval != nil {
		return t
	}
	t.eval = apply(op, left, right)
	t.cost += left.cost + right.cost
	if op.Form == operator.Infix && op.ShortCircuit == 0 {
		t.cost += nodeCost
	}
	return t
}

// apply returns the evaluation of op(left, right).
func apply(op *operator.Operator, left, right *term) func(*machine) int {
	exact, x, y, k := op.Exact, left.eval, right.eval, right.value
	leftRegister, rightRegister := left.register, right.register
	switch {
	case op.ShortCircuit == operator.IfFalse:
		return func(m *machine) int { return arith.Bool(x(m) != 0 && y(m) != 0) }
	case op.ShortCircuit == operator.IfTrue:
		return func(m *machine) int { return arith.Bool(x(m) != 0 || y(m) != 0) }
	case op.VariableCost != nil:
		return func(m *machine) int {
			a, b := x(m), y(m)
			value := m.check(exact(a, b))
			m.steps -= op.VariableCost(a, b, value)
			return value
		}
	case left.kind == registerTerm && right.kind == constantTerm:
		return func(m *machine) int { return m.check(exact(*m.at(leftRegister), k)) }
	case right.kind == constantTerm:
		return func(m *machine) int { return m.check(exact(x(m), k)) }
	case right.kind == registerTerm:
		return func(m *machine) int { return m.check(exact(x(m), *m.at(rightRegister))) }
	}
	return func(m *machine) int { return m.check(exact(x(m), y(m))) }
}

// fuse is a faster apply, with the arithmetic inlined, for the few forms that most
// rules are made of, such as "x + 1" and "a + b". For all others it returns nil.
func fuse(op *operator.Operator, left, right *term) func(*machine) int {
	if op.Form != operator.Infix || left.kind != registerTerm {
		return nil
	}
	a, b, k := left.register, right.register, right.value
	switch name := pf.Op(op.Name); {
	case name == pf.Add && right.kind == constantTerm:
		return func(m *machine) int { return m.check(arith.Add(*m.at(a), k)) }
	case name == pf.Sub && right.kind == constantTerm:
		return func(m *machine) int { return m.check(arith.Sub(*m.at(a), k)) }
	case name == pf.Mul && right.kind == constantTerm:
		return func(m *machine) int { return m.check(arith.Mul(*m.at(a), k)) }
	case name == pf.Add && right.kind == registerTerm:
		return func(m *machine) int { return m.check(arith.Add(*m.at(a), *m.at(b))) }
	case name == pf.Sub && right.kind == registerTerm:
		return func(m *machine) int { return m.check(arith.Sub(*m.at(a), *m.at(b))) }
	case name == pf.Mod && right.kind == registerTerm:
		return func(m *machine) int { return m.check(arith.Mod(*m.at(a), *m.at(b))) }
	}
	return nil
}

func chain(comparisons []*operator.Operator, operands []*term) *term {
	// A comparison depends only on the order of its operands, so its values for
	// less, equal and greater are worked out here.
	values := make([][3]int, len(comparisons))
	for i, op := range comparisons {
		for order := range 3 {
			values[i][order], _ = op.Exact(order, 1)
		}
	}
	t, first := &term{kind: chainTerm, chain: comparisons, args: operands}, operands[0].eval
	if len(comparisons) == 1 && operands[1].kind == constantTerm {
		value, k := &values[0], operands[1].value
		t.cost = operands[0].cost
		t.eval = func(m *machine) int { return value[1+cmp.Compare(first(m), k)] }
		return t
	}
	t.cost = costOf(operands...) + nodeCost*len(comparisons)
	t.eval = func(m *machine) int {
		left := first(m)
		for i := range values {
			right := operands[i+1].eval(m)
			if values[i][1+cmp.Compare(left, right)] == 0 {
				return 0
			}
			left = right
		}
		return 1
	}
	return t
}

package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// An eval computes the exact value of a term in a machine's position.
type eval func(*machine) int

// An expression is a term with its eval. Both are nil if the file has none.
type expression struct {
	term *term
	eval eval
	cost int // of one evaluation, in steps
}

// nodeCost is what calling one closure costs, in steps.
const nodeCost = 2

// A compiler turns expressions into closures.
type compiler struct {
	file      *pf.File
	chosen    int        // the pile that x stands for
	evaluator *evaluator // for labels, some and every, which only questions have
	cost      int        // of all that was compiled so far
}

func (c *compiler) expression(e pf.Expr) expression {
	t, before := c.resolve(e), c.cost
	eval := c.closure(t)
	return expression{t, eval, c.cost - before}
}

// compile returns nil for nil.
func (c *compiler) compile(e pf.Expr) eval { return c.closure(c.resolve(e)) }

func (c *compiler) all(exprs []pf.Expr) []eval { return c.closures(c.resolveAll(exprs...)) }

func (c *compiler) closures(terms []*term) []eval {
	evals := make([]eval, len(terms))
	for i, t := range terms {
		evals[i] = c.closure(t)
	}
	return evals
}

func (c *compiler) closure(t *term) eval {
	if t == nil {
		return nil
	}
	c.cost += nodeCost
	switch t.kind {
	case constantTerm:
		value := t.value
		return func(*machine) int { return value }
	case registerTerm:
		r := t.register
		return func(m *machine) int { return *m.at(r) }
	case operationTerm:
		return c.operation(t)
	case chainTerm:
		return c.chain(t)
	case conditionalTerm:
		condition, then, otherwise := c.closure(t.args[0]), c.closure(t.args[1]), c.closure(t.args[2])
		return func(m *machine) int {
			if condition(m) != 0 {
				return then(m)
			}
			return otherwise(m)
		}
	case labelTerm:
		c.cost += labelCost
		return c.evaluator.label(t.label)
	case quantifierTerm:
		return c.evaluator.quantifier(t)
	}
	panic("a term of no known kind")
}

func (c *compiler) operation(t *term) eval {
	op := t.op
	c.cost += op.Cost * max(len(t.args)-1, 1)
	if fused := fuse(t); fused != nil {
		return fused
	}
	x := c.closure(t.args[0])
	switch {
	case op.ShortCircuit == operator.IfFalse:
		y := c.closure(t.args[1])
		return func(m *machine) int { return arith.Bool(x(m) != 0 && y(m) != 0) }
	case op.ShortCircuit == operator.IfTrue:
		y := c.closure(t.args[1])
		return func(m *machine) int { return arith.Bool(x(m) != 0 || y(m) != 0) }
	case op.IsUnary():
		return apply(op, x, &term{kind: constantTerm}, func(*machine) int { return 0 })
	case op.Form == operator.Infix:
		c.cost += nodeCost
	}
	result := x
	for _, arg := range t.args[1:] {
		result = apply(op, result, arg, c.closure(arg))
	}
	return result
}

// apply returns the eval of op(x, y), where y is the eval of the term right.
func apply(op *operator.Operator, x eval, right *term, y eval) eval {
	exact, k, r := op.Exact, right.value, right.register
	switch {
	case op.VariableCost != nil:
		return func(m *machine) int {
			a, b := x(m), y(m)
			value := m.check(exact(a, b))
			m.steps -= op.VariableCost(a, b, value)
			return value
		}
	case right.kind == constantTerm:
		return func(m *machine) int { return m.check(exact(x(m), k)) }
	case right.kind == registerTerm:
		return func(m *machine) int { return m.check(exact(x(m), *m.at(r))) }
	}
	return func(m *machine) int { return m.check(exact(x(m), y(m))) }
}

// fuse returns one closure, with the arithmetic inlined, for the few forms that
// most rules are made of, such as "x + 1" and "a + b". It is only a short cut:
// for every other term it returns nil.
func fuse(t *term) eval {
	if t.op.Form != operator.Infix || t.args[0].kind != registerTerm {
		return nil
	}
	a, b, k := t.args[0].register, t.args[1].register, t.args[1].value
	switch op, right := pf.Op(t.op.Name), t.args[1].kind; {
	case op == pf.Add && right == constantTerm:
		return func(m *machine) int { return m.check(arith.Add(*m.at(a), k)) }
	case op == pf.Sub && right == constantTerm:
		return func(m *machine) int { return m.check(arith.Sub(*m.at(a), k)) }
	case op == pf.Mul && right == constantTerm:
		return func(m *machine) int { return m.check(arith.Mul(*m.at(a), k)) }
	case op == pf.Add && right == registerTerm:
		return func(m *machine) int { return m.check(arith.Add(*m.at(a), *m.at(b))) }
	case op == pf.Sub && right == registerTerm:
		return func(m *machine) int { return m.check(arith.Sub(*m.at(a), *m.at(b))) }
	case op == pf.Mod && right == registerTerm:
		return func(m *machine) int { return m.check(arith.Mod(*m.at(a), *m.at(b))) }
	}
	return nil
}

func (c *compiler) chain(t *term) eval {
	// A comparison depends only on the order of its operands, so its three
	// possible values are worked out here.
	outcomes := make([]byOrder, len(t.chain))
	for i, op := range t.chain {
		outcomes[i].less, _ = op.Exact(0, 1)
		outcomes[i].equal, _ = op.Exact(0, 0)
		outcomes[i].greater, _ = op.Exact(1, 0)
	}
	if len(t.chain) == 1 && t.args[1].kind == constantTerm {
		x, outcome, k := c.closure(t.args[0]), outcomes[0], t.args[1].value
		return func(m *machine) int { return outcome.of(x(m), k) }
	}
	operands := c.closures(t.args)
	c.cost += nodeCost * len(t.chain)
	return func(m *machine) int {
		left := operands[0](m)
		for i, outcome := range outcomes {
			right := operands[i+1](m)
			if outcome.of(left, right) == 0 {
				return 0
			}
			left = right
		}
		return 1
	}
}

// byOrder holds the value of a comparison for each order of its operands.
type byOrder struct{ less, equal, greater int }

func (o byOrder) of(x, y int) int {
	switch {
	case x < y:
		return o.less
	case x > y:
		return o.greater
	}
	return o.equal
}

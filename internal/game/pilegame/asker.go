package pilegame

import (
	"errors"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

// labelCost is what looking up a known label costs, in steps.
const labelCost = 6

// An asker evaluates the expressions of a question. It has a machine of its
// own, since the engine overwrites the space's whenever a label is wanted.
type asker struct {
	space *space
	m     machine
	node  engine.Node // of the machine's position, or 0 if not yet looked up
	moved bool        // the machine is inside some or every
}

// An expression is compiled for one asker.
type expression struct {
	eval eval
	cost int
}

func (a *asker) compile(e pf.Expr) expression {
	c := compiler{file: a.space.rules.file, cost: tryCost}
	c.ask = func(e pf.Expr) eval {
		if l, ok := e.(*pf.Label); ok {
			c.cost += labelCost
			return a.label(l)
		}
		call := e.(*pf.Call)
		return a.quantifier(call.Func == pf.Every, a.compile(call.Args[0]))
	}
	eval := c.compile(e)
	return expression{eval, c.cost}
}

// value evaluates x. The caller checks the machine for a fault.
func (a *asker) value(x expression) int {
	a.m.steps -= x.cost
	return x.eval(&a.m)
}

func (a *asker) label(l *pf.Label) eval {
	switch {
	case l.Numbered:
		want := labelRank(l)
		return func(*machine) int { return arith.Bool(a.rank(want) == want) }
	case l.Outcome == solver.Win:
		return func(*machine) int { return arith.Bool(a.rank(0).IsWin()) }
	case l.Outcome == solver.Loss:
		return func(*machine) int { return arith.Bool(a.rank(0).IsLoss()) }
	}
	return func(*machine) int { return arith.Bool(a.rank(0) == engine.Draw) }
}

// rank returns the rank of the machine's position. With a limit other than 0,
// it may return 0 for a rank beyond that.
func (a *asker) rank(limit engine.Rank) engine.Rank {
	if r := a.space.table.Known(a.node); r != 0 { // node 0 is never known
		return r
	}
	return a.search(limit)
}

func (a *asker) search(limit engine.Rank) engine.Rank {
	s, m := a.space, &a.m
	if m.fault != nil {
		return 0
	}
	if a.node == 0 {
		if a.node, m.fault = s.node(m, a.moved); m.fault != nil {
			return 0
		}
	}
	var r engine.Rank
	s.m.steps = m.steps
	if limit == 0 {
		r, m.fault = s.table.Solve(a.node)
	} else {
		r, m.fault = s.table.Within(a.node, limit)
	}
	m.steps = s.m.steps
	return r
}

// quantifier compiles some(x), or every(x).
func (a *asker) quantifier(every bool, x expression) eval {
	g := a.space.rules
	return func(m *machine) int {
		if m.fault != nil {
			return 0
		}
		if ended, err := g.ended(m); ended || err != nil {
			return m.check(0, err)
		}
		node, moved, holds := a.node, a.moved, false
		err := g.eachMove(m, func(*option) error {
			a.node, a.moved = 0, true
			holds = a.value(x) != 0
			if m.fault == nil && holds != every {
				return errStop
			}
			return m.takeFault()
		})
		a.node, a.moved = node, moved
		if errors.Is(err, errStop) {
			err = nil
		}
		return m.check(arith.Bool(holds), err)
	}
}

// Value returns the value of e, which is an expression of this question or a
// piece of one, in a position and for these values of the unknowns.
func (q *Question) Value(e pf.Expr, at Position, unknowns ...int) (int, error) {
	a := &asker{space: q.problem.solving(), m: machine{steps: MaxSteps}}
	if err := q.problem.rules.load(&a.m, at); err != nil {
		return 0, err
	}
	copy(a.m.reg[firstUnknown:], unknowns)
	value := a.value(a.compile(e))
	if a.m.fault != nil {
		return 0, q.locate(a.m.fault)
	}
	return value, nil
}

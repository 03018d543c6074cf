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

// An evaluator evaluates the expressions of a question, which may ask for labels
// and look at moves. It has a machine of its own, since the engine overwrites the
// space's whenever a label is wanted.
type evaluator struct {
	space *space
	m     machine
	node  engine.Node // of the machine's position, or 0 if not yet looked up
	moved bool        // the machine is inside some or every
}

// compile returns an expression that only this evaluator can use.
func (e *evaluator) compile(syntax pf.Expr) expression {
	c := compiler{file: e.space.rules.file, evaluator: e}
	return c.expression(syntax)
}

// value evaluates x. The caller checks the machine for a fault.
func (e *evaluator) value(x expression) int {
	e.m.steps -= tryCost + x.cost
	return x.eval(&e.m)
}

func (e *evaluator) label(l *pf.Label) eval {
	switch {
	case l.Numbered:
		want := labelRank(l)
		return func(*machine) int { return arith.Bool(e.rank(want) == want) }
	case l.Outcome == solver.Win:
		return func(*machine) int { return arith.Bool(e.rank(0).IsWin()) }
	case l.Outcome == solver.Loss:
		return func(*machine) int { return arith.Bool(e.rank(0).IsLoss()) }
	}
	return func(*machine) int { return arith.Bool(e.rank(0) == engine.Draw) }
}

func labelRank(l *pf.Label) engine.Rank {
	if l.Outcome == solver.Loss {
		return engine.Loss(l.Depth)
	}
	return engine.Win(l.Depth)
}

// rank returns the rank of the machine's position. With a limit other than 0,
// it may return 0 for a rank beyond that.
func (e *evaluator) rank(limit engine.Rank) engine.Rank {
	if r := e.space.table.Known(e.node); r != 0 { // node 0 is never known
		return r
	}
	return e.solve(limit)
}

func (e *evaluator) solve(limit engine.Rank) engine.Rank {
	s, m := e.space, &e.m
	if m.fault != nil {
		return 0
	}
	if e.node == 0 {
		e.node, m.fault = s.node(m, e.moved)
		if m.fault != nil {
			return 0
		}
	}
	var r engine.Rank
	s.m.steps = m.steps
	if limit == 0 {
		r, m.fault = s.table.Solve(e.node)
	} else {
		r, m.fault = s.table.Within(e.node, limit)
	}
	m.steps = s.m.steps
	return r
}

// quantifier compiles some(x), or every(x).
func (e *evaluator) quantifier(t *term) eval {
	g, every := e.space.rules, pf.Func(t.op.Name) == pf.Every
	c := compiler{file: g.file, evaluator: e}
	x := expression{eval: c.closure(t.args[0])}
	x.cost = c.cost
	return func(m *machine) int {
		if m.fault != nil {
			return 0
		}
		if ended, err := g.ended(m); ended || err != nil {
			return m.check(0, err)
		}
		node, moved, holds := e.node, e.moved, false
		err := g.eachMove(m, func(*option) error {
			e.node, e.moved = 0, true
			holds = e.value(x) != 0
			if m.fault == nil && holds != every {
				return errStop // this move settles it
			}
			return m.takeFault()
		})
		e.node, e.moved = node, moved
		if errors.Is(err, errStop) {
			err = nil
		}
		return m.check(arith.Bool(holds), err)
	}
}

package pilegame

import (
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

// compile returns a term that only this evaluator can use.
func (e *evaluator) compile(syntax pf.Expr) *term {
	return compiler{file: e.space.rules.file, evaluator: e}.compile(syntax)
}

// value evaluates t. The caller checks the machine for a fault.
func (e *evaluator) value(t *term) int {
	e.m.steps -= tryCost + t.cost
	return t.eval(&e.m)
}

func (e *evaluator) label(l *pf.Label) *term {
	t := &term{kind: labelTerm, label: l, cost: labelCost}
	switch {
	case l.Numbered:
		want := labelRank(l)
		t.eval = func(*machine) int { return arith.Bool(e.rank(want) == want) }
	case l.Outcome == solver.Win:
		t.eval = func(*machine) int { return arith.Bool(e.rank(engine.NoLimit).IsWin()) }
	case l.Outcome == solver.Loss:
		t.eval = func(*machine) int { return arith.Bool(e.rank(engine.NoLimit).IsLoss()) }
	default:
		t.eval = func(*machine) int { return arith.Bool(e.rank(engine.NoLimit) == engine.Draw) }
	}
	return t
}

func labelRank(l *pf.Label) engine.Rank {
	if l.Outcome == solver.Loss {
		return engine.Loss(l.Depth)
	}
	return engine.Win(l.Depth)
}

// rank returns the rank of the machine's position. It may return 0 for a rank
// beyond the limit.
func (e *evaluator) rank(limit engine.Rank) engine.Rank {
	if r := e.space.table.Known(e.node); r != 0 { // node 0 is never known
		return r
	}
	return e.solve(limit)
}

// solve returns the rank of the machine's position, or 0 if that is beyond the limit.
func (e *evaluator) solve(limit engine.Rank) engine.Rank {
	s, m := e.space, &e.m
	if m.fault == nil && e.node == 0 {
		e.node, m.fault = s.node(m, e.moved)
	}
	if m.fault != nil {
		return 0
	}
	s.m.allow(m.steps)
	r, err := s.solve(e.node, limit)
	m.steps, m.fault = s.m.steps, err
	return r
}

// quantifier returns the term for some(x), or every(x).
func (e *evaluator) quantifier(every bool, x *term) *term {
	return &term{kind: quantifierTerm, args: []*term{x}, eval: func(m *machine) int {
		if m.fault != nil {
			return 0
		}
		node, moved, holds := e.node, e.moved, false
		err := e.space.rules.eachMove(m, func(*option) error {
			e.node, e.moved = 0, true
			holds = e.value(x) != 0
			if m.fault == nil && holds != every {
				return errStop // this move settles it
			}
			return m.takeFault()
		})
		e.node, e.moved = node, moved
		return m.check(arith.Bool(holds), err)
	}}
}

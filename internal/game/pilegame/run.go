package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// runNodeCost is what a node of an expression costs in a run, in steps.
const runNodeCost = 25

// A line is the values first, first+step, first+2·step, … along a run.
type line struct{ first, step int }

// A run evaluates rules for many positions at once. Most rules are linear in
// pieces: along a row of positions each value is a line, and each condition
// changes at only a few points. So a run starts with a length, and evaluating
// shortens it to where what was computed stops being true. What is not linear
// shortens it to one position.
type run struct {
	space  *space
	reg    [registers]line
	length int
	failed bool // arithmetic fails in the first position; nothing computed holds
	chosen int  // the pile that x stands for
	winner int  // the option that last won at once
	steps  int  // spent

	values, before [registers]line // room for making a move
}

// begin starts a run from the machine's registers, along which one of them varies.
func (r *run) begin(m *machine, varying register, values line, length int) {
	for i, n := range m.reg[:firstUnknown+pf.MaxUnknowns] {
		r.reg[i] = line{first: n}
	}
	r.reg[varying], r.length, r.failed = values, length, false
	r.steps += runNodeCost
}

func (r *run) takeSteps() int {
	steps := r.steps
	r.steps = 0
	return steps
}

// point returns a value that is known only in the run's first position, unless
// the operands that it came from are constant.
func (r *run) point(value int, err error, operands ...line) line {
	for _, l := range operands {
		if l.step != 0 {
			r.length = 1
		}
	}
	r.failed = r.failed || err != nil
	return line{first: value}
}

// linear returns op(x, y), whose step is op(dx, dy). A line that fits in 64
// bits at both ends fits between them.
func (r *run) linear(op func(a, b int) (int, error), x, y line, dx, dy int) line {
	const maxStep = 1 << 30
	first, err := op(x.first, y.first)
	step, stepErr := op(dx, dy)
	if err == nil && stepErr == nil && -maxStep < step && step < maxStep {
		if _, err := arith.Add(first, step*(r.length-1)); err == nil {
			return line{first, step}
		}
	}
	return r.point(first, err, x, y)
}

// negative reports whether l is below zero, and shortens the run to where that stays.
func (r *run) negative(l line) bool {
	switch {
	case l.first >= 0 && l.step < 0:
		r.length = min(r.length-1, l.first/-l.step) + 1
	case l.first < 0 && l.step > 0:
		r.length = min(r.length-1, -(l.first+1)/l.step) + 1
	}
	return l.first < 0
}

func (r *run) sub(x, y line) line { return r.linear(arith.Sub, x, y, x.step, y.step) }

// compare reports whether "x op y" holds along the run.
func (r *run) compare(x line, op pf.Op, y line) bool {
	switch {
	case x.step == y.step:
		return op.Holds(x.first, y.first)
	case op == pf.Less || op == pf.GreaterEqual:
		return r.negative(r.sub(x, y)) == (op == pf.Less)
	case op == pf.Greater || op == pf.LessEqual:
		return r.negative(r.sub(y, x)) == (op == pf.Greater)
	}
	differ := r.compare(x, pf.Less, y) || r.compare(x, pf.Greater, y)
	return differ == (op == pf.NotEqual)
}

// holds reports whether a condition holds along the run. It may be nil.
func (r *run) holds(e pf.Expr, byDefault bool) bool {
	if e == nil {
		return byDefault
	}
	return r.compare(r.eval(e), pf.NotEqual, line{})
}

func truth(b bool) line { return line{first: arith.Bool(b)} }

// eval takes any expression without labels, some and every.
func (r *run) eval(e pf.Expr) line {
	r.steps += runNodeCost
	names := compiler{file: r.space.rules.file, chosen: r.chosen}
	if k, ok := names.constant(e); ok {
		return line{first: k}
	}
	if reg, ok := names.register(e); ok {
		return r.reg[reg]
	}
	switch e := e.(type) {
	case *pf.Unary:
		if e.Op == pf.Not {
			return truth(!r.holds(e.X, false))
		}
		return r.sub(line{}, r.eval(e.X))
	case *pf.Binary:
		return r.binary(e)
	case *pf.Compare:
		left := r.eval(e.Operands[0])
		for i, op := range e.Ops {
			right := r.eval(e.Operands[i+1])
			if !r.compare(left, op, right) {
				return truth(false)
			}
			left = right
		}
		return truth(true)
	case *pf.Conditional:
		if r.holds(e.If, false) {
			return r.eval(e.Then)
		}
		return r.eval(e.Else)
	}
	return r.call(e.(*pf.Call))
}

func (r *run) binary(e *pf.Binary) line {
	switch e.Op {
	case pf.And:
		return truth(r.holds(e.X, false) && r.holds(e.Y, false))
	case pf.Or:
		return truth(r.holds(e.X, false) || r.holds(e.Y, false))
	}
	op, x, y := e.Op.Arithmetic(), r.eval(e.X), r.eval(e.Y)
	switch {
	case e.Op == pf.Add || e.Op == pf.Sub:
		return r.linear(op, x, y, x.step, y.step)
	case e.Op == pf.Mul && x.step == 0:
		return r.linear(op, x, y, x.first, y.step)
	case e.Op == pf.Mul && y.step == 0:
		return r.linear(op, x, y, x.step, y.first)
	}
	r.steps += powerCost
	value, err := op(x.first, y.first)
	return r.point(value, err, x, y)
}

func (r *run) call(e *pf.Call) line {
	x := r.eval(e.Args[0])
	switch e.Func {
	case pf.Prime:
		prime, cost := testPrime(x.first)
		r.steps += cost
		return r.point(prime, nil, x)
	case pf.Abs:
		if r.negative(x) {
			return r.sub(line{}, x)
		}
	}
	better := pf.Less
	if e.Func == pf.Max {
		better = pf.Greater
	}
	for _, arg := range e.Args[1:] {
		if y := r.eval(arg); r.compare(y, better, x) {
			x = y
		}
	}
	return x
}

// allowed reports whether a move may lead to the run's positions.
func (r *run) allowed() bool {
	g := r.space.rules
	for _, pile := range r.reg[:g.piles] {
		if !g.file.Signed && r.negative(pile) {
			return false
		}
	}
	return r.holds(g.file.Legal, true)
}

// finished returns the node of the run's positions, in which the game is over.
func (r *run) finished() engine.Stride {
	f := r.space.rules.file
	return engine.Stride{First: engine.Finished(engine.Ending(r.holds(f.LastMoveWins, true), f.CountForfeit))}
}

// nodes returns the numbers of the run's positions in the box, or the zero
// Stride, whose node is never solved, if they lie outside it.
func (r *run) nodes() engine.Stride {
	b := &r.space.box
	if b.size == 0 {
		return engine.Stride{}
	}
	nodes := engine.Stride{First: engine.FirstNode}
	for i, side := range b.sides[:b.width] {
		offset := r.sub(r.reg[i], line{first: side.low})
		if r.negative(offset) || r.compare(offset, pf.GreaterEqual, line{first: side.size}) {
			return engine.Stride{}
		}
		nodes.First += engine.Node(offset.first << side.shift)
		nodes.Step += engine.Node(offset.step << side.shift)
	}
	return nodes
}

// starts sets the run's positions to the starts of q for the run's unknowns.
// It returns whether the game is over in them, and else their nodes, if they
// belong in the box.
func (r *run) starts(q *Question) (nodes engine.Stride, ended bool) {
	g := r.space.rules
	clear(r.reg[:g.width])
	for i, pile := range q.Start {
		r.reg[i] = r.eval(pile)
	}
	for i, n := range q.problem.counters {
		r.reg[g.piles+i].first = n
	}
	if ended = r.holds(g.file.End, false); !ended && r.allowed() {
		nodes = r.nodes()
	}
	return nodes, ended
}

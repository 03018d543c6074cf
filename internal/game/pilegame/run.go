package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
)

// A run is consecutive positions of a game, in which each register is a line.
// Evaluating a term shortens it as far as it must: see [operator.Run].
type run struct {
	operator.Run
	space *space
	reg   [registers]operator.Line

	values [registers]operator.Line // room for making a move
}

// begin starts a run from the machine's registers, along which one of them varies.
func (r *run) begin(m *machine, varying register, step, length int) {
	for i, n := range m.reg[:r.space.rules.width] {
		r.reg[i] = operator.Line{First: n}
	}
	r.reg[varying] = operator.Line{First: *m.at(varying), Step: step}
	r.Run = operator.Run{Length: length, Steps: termCost}
}

// beginLoop starts a run along a loop's variable from k on, in the machine's position.
func (r *run) beginLoop(m *machine, k, step, length int) {
	*m.at(loopRegister) = k
	r.begin(m, loopRegister, step, length)
}

// holds reports whether a condition holds along the run. It may be nil.
func (r *run) holds(t *term, byDefault bool) bool {
	if t == nil {
		return byDefault
	}
	return r.NonZero(r.eval(t))
}

// eval takes any term without labels, some and every.
func (r *run) eval(t *term) operator.Line {
	r.Steps += t.walkCost
	switch t.kind {
	case constantTerm:
		return operator.Line{First: t.value}
	case registerTerm:
		return r.reg[t.register]
	case operationTerm:
		left := r.eval(t.args[0])
		if t.op.ShortCircuit == 0 {
			return r.Apply(t.op, left, r.eval(t.args[1]))
		}
		if holds := r.NonZero(left); t.op.ShortCircuit.Decides(holds) {
			return operator.Truth(holds)
		}
		return operator.Truth(r.holds(t.args[1], false))
	case chainTerm:
		left := r.eval(t.args[0])
		for i, op := range t.chain {
			right := r.eval(t.args[i+1])
			if !r.NonZero(r.Apply(op, left, right)) {
				return operator.Truth(false)
			}
			left = right
		}
		return operator.Truth(true)
	case conditionalTerm:
		if r.holds(t.args[0], false) {
			return r.eval(t.args[1])
		}
		return r.eval(t.args[2])
	}
	panic("a term that only a question can have")
}

// ended reports whether "end" holds in the run's positions.
func (r *run) ended() bool { return r.holds(r.space.rules.end, false) }

// allowed reports whether a move may lead to the run's positions.
func (r *run) allowed() bool {
	g := r.space.rules
	if !g.file.Signed {
		for _, pile := range r.reg[:g.piles] {
			if pile.First|pile.Step < 0 && r.Negative(pile) {
				return false
			}
		}
	}
	return r.holds(g.legal, true)
}

// ending returns the rank of the run's positions, which are finished.
func (r *run) ending() engine.Rank {
	g := r.space.rules
	return engine.Ending(r.holds(g.lastWins, true), g.file.CountForfeit)
}

// nodes returns the numbers of the run's positions in the cover. If they lie
// outside it, it returns the zero Stride, whose node is never solved.
func (r *run) nodes() engine.Stride {
	b := r.space.cover.boxFor(r.reg[0].First, r.reg[1].First)
	first, step := 0, 0
	for i := range b.sides {
		side, value := &b.sides[i], &r.reg[register(i)%registers]
		if value.Step != 0 || !side.holds(value.First) {
			if !r.Within(*value, side.low, side.size) {
				return engine.Stride{}
			}
			step += value.Step << (side.shift % 64)
		}
		first += (value.First - side.low) << (side.shift % 64)
	}
	return engine.Stride{First: b.first + engine.Node(first), Step: engine.Node(step)}
}

// move returns the nodes that one move leads to, if it is legal. If another
// move has already won, it only checks whether this one's arithmetic fails.
func (r *run) move(o *option, won bool) (to engine.Stride, legal bool) {
	if !r.holds(o.guard, true) {
		return to, false
	}
	for i, value := range o.values {
		r.values[i] = r.eval(value)
	}
	if won {
		return to, false
	}
	for i, target := range o.targets { // values keeps the old ones
		r.reg[target], r.values[i] = r.values[i], r.reg[target]
	}
	legal = r.allowed()
	if legal && r.ended() {
		to.First = engine.Finished(r.ending())
	} else if legal {
		to = r.nodes()
	}
	for i, target := range slices.Backward(o.targets) {
		r.reg[target] = r.values[i]
	}
	return to, legal
}

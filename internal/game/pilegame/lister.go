package pilegame

import (
	"context"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Costs in steps.
const (
	expandCost = 20 // of a position, to the engine
	spanCost   = 15 // of a span, and
	lookCost   = 3  // of each node or block in it that is looked at
	missCost   = 8  // of a look into a large table, for each 16 MB of it
)

// A lister finds the nodes that the moves from a position lead to.
type lister struct {
	space *space
	m     machine
	loop  run // along the variable of a move

	// With coverOnly, a move out of the cover fails with errOutside. Such a lister
	// neither reads nor changes the table, so several can work while that is filled.
	coverOnly bool

	moves []engine.Node
	spans []engine.Span

	lastMoves [16]engine.Node // see chargeJumps
}

var errOutside = message.Errorf("a move leaves the positions that are being swept")

func newLister(ctx context.Context, s *space, coverOnly bool) lister {
	return lister{space: s, m: newMachine(ctx, 0), loop: run{space: s}, coverOnly: coverOnly}
}

// list adds to the moves and spans those from the machine's position, which has the
// node n and is in the box b, or nil. If there are none, it returns the position's rank.
func (l *lister) list(b *box, n engine.Node) (ending engine.Rank, err error) {
	g, moves, spans := l.space.rules, len(l.moves), len(l.spans)
	if !l.m.spend(expandCost) {
		return 0, l.m.refusal()
	}
	if b != nil && g.simple && !l.coverOnly {
		err = l.listSimple(b, n)
	} else {
		err = l.listOptions()
	}
	l.chargeJumps(n, l.moves[moves:])
	if err != nil || len(l.moves) > moves || len(l.spans) > spans {
		return 0, err
	}
	return g.ending(&l.m)
}

// add is the visitor that lists a move.
func (l *lister) add(*option) error {
	n, err := l.space.fixedNode(&l.m, true)
	switch {
	case n != 0 || err != nil:
	case l.coverOnly:
		err = errOutside
	default:
		n, err = l.space.otherNode(&l.m)
	}
	l.moves = append(l.moves, n)
	return err
}

func (l *lister) listOptions() error {
	g, m := l.space.rules, &l.m
	tries := tries{l.add, MaxMoves}
	for i := range g.options {
		o := &g.options[i]
		low, high, err := g.loopRange(m, o)
		switch {
		case err != nil:
		case o.dividend == nil && isLong(low, high, o.loopPeriod):
			err = l.listLoop(o, low, high, &tries)
		default:
			err = g.tryRange(m, o, low, high, &tries)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// listSimple is a short cut for moves that change one number. The node after
// such a move is n plus an offset, and if that is solved, the move needs no check.
// It repeats much of [rules.try], but it was measured: the games that a sweep cannot
// help take twice the instructions without it.
func (l *lister) listSimple(b *box, n engine.Node) error {
	m, g := &l.m, l.space.rules
	for i := range g.options {
		o := &g.options[i]
		if !m.spend(o.guardCost + o.valueCost) {
			return m.refusal()
		}
		if o.guard != nil && o.guard.eval(m) == 0 && m.fault == nil {
			continue
		}
		value := o.values[0].eval(m)
		if m.fault != nil {
			return g.moveError(m, o, m.takeFault())
		}
		target := o.targets[0]
		side, old := &b.sides[target], *m.at(target)
		if side.holds(value) {
			if next := n + engine.Node((value-old)<<side.shift); l.space.table.Solved(next) {
				l.moves = append(l.moves, next)
				continue
			}
		}

		*m.at(target) = value
		legal, err := g.allowed(m)
		if legal {
			err = l.add(o)
		}
		*m.at(target) = old
		if err != nil {
			return err
		}
	}
	return nil
}

// chargeJumps charges for the moves that are likely to miss the processor's caches:
// those in a large table that land far from both n and the same move of the last position.
func (l *lister) chargeJumps(n engine.Node, moves []engine.Node) {
	const large, near = 1 << 22, 64
	size := l.space.cover.size
	if size < large {
		return
	}
	for i, to := range moves {
		last := &l.lastMoves[i%len(l.lastMoves)]
		if max(to-*last, *last-to) > near && max(to-n, n-to) > near {
			l.m.steps -= missCost * size / large
		}
		*last = to
	}
}

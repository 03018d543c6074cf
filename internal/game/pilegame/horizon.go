package pilegame

import (
	"math/bits"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/solver"
)

// usualHorizon is how many moves ahead an endless game is labelled.
const usualHorizon = 3

// The limits of a trial, which is a search that no question needs.
const (
	trialSteps     = MaxSteps / 10
	trialPositions = 100_000 // outside the box, in a search to the end
)

// LookAhead decides how far ahead these positions are labelled in a picture or
// a table, and returns a solver that looks so far. It tries to label them all
//
//  1. to the end of the game, and if that fails,
//  2. three moves ahead.
//
// Unless a question looks as far, a try gets only the limits of a trial. If
// both fail, the horizon is that of the questions' numbered labels, and it is
// never less. The tries are charged to the budget, but are not limited by it.
func (b *Budget) LookAhead(positions []Position) (game *solver.Solver[Position], horizon int) {
	p := b.problem
	asked, endIsAsked := 1, false
	for _, q := range p.questions {
		if q.Depth() == ToEnd {
			endIsAsked = true
		} else {
			asked = max(asked, q.Depth())
		}
	}
	for _, horizon := range []int{ToEnd, usualHorizon} {
		var s *space
		steps := trialSteps
		switch {
		case horizon <= asked:
			continue
		case horizon != ToEnd:
			s = p.lookAheadSpace(len(positions))
		case endIsAsked:
			s, steps = b.ownSpace(), MaxSteps
		default:
			s = newSpace(p.rules, p.fitBox(), MaxSteps, trialPositions)
		}
		if b.labelsAll(positions, horizon, s, steps) {
			return (*solver.Solver[Position])(within(engine.NewGame(s, s.table), horizon)), horizon
		}
	}
	return p.SolverWithin(asked, len(positions)), asked
}

// labelsAll reports whether the positions can all be labelled in so many steps.
func (b *Budget) labelsAll(positions []Position, horizon int, s *space, steps int) bool {
	s.m.steps = steps
	defer func() { b.steps -= steps - s.m.steps }()
	game := within(engine.NewGame(meteredSpace{s}, s.table), horizon)
	for _, pos := range positions {
		if _, err := game.Rank(pos); err != nil {
			return false
		}
	}
	return true
}

// SolverWithin returns a solver that looks horizon moves ahead, with a table of
// its own that suits the labelling of about count positions.
func (p *Problem) SolverWithin(horizon, count int) *solver.Solver[Position] {
	return p.lookAheadSpace(count).solver().Within(horizon)
}

// lookAheadSpace returns a space for looking ahead from count positions. That
// goes far outside the questions' box, where a position costs several times as
// much, so the box's shortest pile is doubled until there is room.
func (p *Problem) lookAheadSpace(count int) *space {
	const roomForEach, maxRoom = 64, 1 << 22
	g, b := p.rules, p.fitBox()
	for b.size > 0 && b.size < min(count*roomForEach, maxRoom) {
		shortest := &b.sides[0]
		for i := range g.piles {
			if b.sides[i].size < shortest.size {
				shortest = &b.sides[i]
			}
		}
		shortest.size *= 2
		b.size = 1
		for _, i := range g.fastestFirst() {
			b.sides[i].shift = uint8(bits.TrailingZeros(uint(b.size)))
			b.size *= b.sides[i].size
		}
	}
	s := newSpace(g, b, MaxSteps, MaxPositions)
	s.sweepIn = -1 // never: a sweep labels to the end of the game
	return s
}

package pilegame

import (
	"math"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/solver"
)

// usualHorizon is how many moves ahead an endless game is labelled.
const usualHorizon = 3

// The limits of a trial, which is a search that no question needs.
const (
	trialSteps     = 400_000_000
	trialPositions = 100_000 // outside the box, in a search to the end
)

// LookAhead decides how far ahead these positions are labelled in a picture or
// a table, and returns a solver that looks so far. The horizon is
//
//  1. [ToEnd], if a search to the end labels them all. Unless a question looks
//     to the end, that search is a trial;
//  2. or else the most moves, up to three, for which a trial labels them all,
//     but never fewer than the deepest numbered label in the questions.
//
// The searches are charged to the budget, but are not limited by it.
func (b *Budget) LookAhead(positions []Position) (game *solver.Solver[Position], horizon int) {
	p := b.problem
	if p.horizon > 0 && p.horizon != ToEnd {
		return p.SolverWithin(p.horizon, len(positions)), p.horizon
	}
	s, steps := b.spaceToEnd()
	if b.labelsAll(positions, ToEnd, s, steps) {
		return asSolver(p.gameIn(s, ToEnd)), ToEnd
	}
	asked := max(1, p.NumberedDepth())
	for horizon := usualHorizon; horizon > asked; horizon-- {
		s := p.lookAheadSpace(len(positions))
		if b.labelsAll(positions, horizon, s, trialSteps) {
			return asSolver(p.gameIn(s, horizon)), horizon
		}
	}
	return p.SolverWithin(asked, len(positions)), asked
}

// WithHorizon returns the same problem, but [Budget.LookAhead] looks just so many
// moves ahead in it. With [ToEnd], it decides as usual.
func (p *Problem) WithHorizon(moves int) *Problem {
	limited := *p
	limited.horizon = moves
	return &limited
}

// SolverWithin returns a solver that looks horizon moves ahead, with a table of
// its own that suits the labelling of about count positions.
func (p *Problem) SolverWithin(horizon, count int) *solver.Solver[Position] {
	return asSolver(p.gameIn(p.lookAheadSpace(count), horizon))
}

// labelsAll reports whether the positions can all be labelled in so many steps.
func (b *Budget) labelsAll(positions []Position, horizon int, s *space, steps int) bool {
	trial := b.problem.NewBudget(steps)
	trial.space = s
	game := trial.game(horizon)
	failed := slices.ContainsFunc(positions, func(pos Position) bool {
		_, err := game.Rank(pos)
		return err != nil
	})
	b.m.steps -= steps - trial.m.steps
	return !failed
}

// spaceToEnd returns a space for the search to the end, and the steps that it may take.
func (b *Budget) spaceToEnd() (s *space, steps int) {
	p := b.problem
	if p.Depth() == ToEnd {
		b.makeSpace()
		return b.space, MaxSteps
	}
	s = newSpace(p.ctx, p.rules, p.fitCover(), trialPositions)
	s.largestFirst = true
	return s, trialSteps
}

// putLargestFirst makes the search follow first the move that leads furthest out
// of the box. The order changes no label. But where a pile can double for ever,
// the search fails by overflow within a few dozen moves, long before its limits.
func (s *space) putLargestFirst(moves []engine.Node) {
	largest := 0.0
	for i, n := range moves {
		if n < s.cover.end() {
			continue
		}
		size := 0.0
		for _, pile := range s.others.at(int(n - s.cover.end()))[:s.rules.piles] {
			size += math.Abs(float64(pile))
		}
		if size > largest {
			largest = size
			moves[0], moves[i] = moves[i], moves[0]
		}
	}
}

// lookAheadSpace returns a space for looking ahead from count positions. That
// goes far outside the questions' box, where a position costs several times as
// much, so the box's shortest pile is doubled until there is room.
func (p *Problem) lookAheadSpace(count int) *space {
	const roomForEach, maxRoom = 64, 1 << 22
	g, c := p.rules, p.fitCover()
	for len(c.boxes) == 1 && c.size > 0 && c.size < min(count*roomForEach, maxRoom) {
		sides, shortest := c.boxes[0].sides, 0
		for i := range g.piles {
			if sides[i].size < sides[shortest].size {
				shortest = i
			}
		}
		sides[shortest].size *= 2
		c = &cover{}
		c.add(sides, g.piles)
	}
	s := newSpace(p.ctx, g, c, MaxPositions)
	s.sweeps.next, s.tactics.toEnd = noSweep, toEndSteps // both would label to the end of the game
	s.scheduleSweep()
	return s
}

// NumberedDepth returns the greatest depth of the questions that do not look to the end, or 0.
func (p *Problem) NumberedDepth() (depth int) {
	for _, q := range p.questions {
		if q.Depth() != ToEnd {
			depth = max(depth, q.Depth())
		}
	}
	return depth
}

package pilegame

import (
	"errors"
	"math"
	"math/bits"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/solver"
)

// What a survey may spend on finding out whether a game can be solved whole.
const (
	surveySteps     = 400_000_000
	surveyPositions = 100_000
	surveyDepth     = 3
	shallowDepth    = 2
	runawayMoves    = 100 // from one position
)

// From manyPositions on, a look-ahead gets a box of its own, of up to 2^surveyBoxBits.
const (
	manyPositions = 500
	surveyBoxBits = 22
)

// SolverFor returns a solver that can label these positions, for a picture or
// a table of them. If their game can be solved whole at little cost, or a
// question needs it to be, that is a full solver and horizon is 0. Otherwise
// the game may be endless, and the solver looks horizon moves ahead, which is
// at least as far as any question does.
func (p *Problem) SolverFor(positions []Position) (s *solver.Solver[Position], horizon int) {
	horizon, whole := surveyDepth, false
	if p.shallow {
		horizon = shallowDepth
	}
	for _, q := range p.questions {
		if q.Depth() == ToEnd {
			whole = true
		} else {
			horizon = max(horizon, q.Depth())
		}
	}
	if (whole || !p.shallow) && (len(positions) == 0 || !p.runsAway(positions[0])) {
		if trial := newSpace(p.rules, p.solving().box, surveySteps, surveyPositions); trial.solvesAll(positions) {
			return p.Solver(), 0
		}
	}
	if whole && p.solving().solvesAll(positions) {
		return p.Solver(), 0
	}
	if len(positions) < manyPositions {
		return p.Solver().Within(horizon), horizon
	}
	// Looking ahead from a whole map goes far outside the questions' box.
	wide := newSpace(p.rules, p.rules.widen(p.solving().box), MaxSteps, MaxPositions)
	wide.sweepIn = -1 // never: a sweep cannot solve an endless game
	return wide.solver().Within(horizon), horizon
}

// Shallow returns p for pictures that show no more than its questions need:
// unless one of them looks to the end of the game, [Problem.SolverFor] looks as
// far ahead as they do, and two moves at least. It shares what p has solved.
func (p *Problem) Shallow() *Problem {
	p.solving()
	shallow := *p
	shallow.shallow = true
	return &shallow
}

// runsAway reports whether play from a position can grow until its numbers
// overflow, with never a chance to end the game on the way. A search of the whole
// game would fail too, but only after it had used up its limit.
func (p *Problem) runsAway(from Position) bool {
	const plies = 3 * 64 // enough to pass 64 bits if one move in three doubles a pile
	for range plies {
		moves, err := p.Moves(from)
		if err != nil || len(moves) == 0 || len(moves) > runawayMoves {
			return errors.Is(err, arith.ErrOverflow)
		}
		from = moves[0].To
		for _, move := range moves {
			if ended, err := p.Ended(move.To); ended || err != nil {
				return errors.Is(err, arith.ErrOverflow)
			}
			if bulk(move.To) > bulk(from) {
				from = move.To
			}
		}
	}
	return false
}

// bulk returns the total of a position's piles, whatever their signs.
func bulk(p Position) (total float64) {
	for _, n := range p.state[:p.rules.piles] {
		total += math.Abs(float64(n))
	}
	return total
}

// widen returns b with the sides of the piles doubled, all alike, as often as
// surveyBoxBits allows.
func (g *rules) widen(b box) box {
	more := (surveyBoxBits + 1 - bits.Len(uint(b.size))) / g.piles
	if b.size == 0 || more <= 0 {
		return b
	}
	b.size = 1
	for _, i := range g.fastestFirst() {
		s := &b.sides[i]
		if i < g.piles {
			s.size <<= more
		}
		s.shift = uint8(bits.TrailingZeros(uint(b.size)))
		b.size *= s.size
	}
	return b
}

// solvesAll reports whether the positions can all be solved within one limit on work.
func (s *space) solvesAll(positions []Position) bool {
	s.renew()
	for _, p := range positions {
		if s.rules.load(&s.m, p) != nil {
			return false
		}
		n, err := s.node(&s.m, false)
		if err == nil {
			_, err = s.table.Solve(n)
		}
		if err != nil {
			return false
		}
	}
	return true
}

package pilegame

import (
	"github.com/gamebook/gamebook/solver"
)

// What a survey may spend on finding out whether a game can be solved whole.
const (
	surveySteps     = 400_000_000
	surveyPositions = 100_000
	surveyDepth     = 3
)

// SolverFor returns a solver that can label these positions, for a picture or
// a table of them. If their game can be solved whole at little cost, or a
// question needs it to be, that is a full solver and horizon is 0. Otherwise
// the game may be endless, and the solver looks horizon moves ahead, which is
// at least as far as any question does.
func (p *Problem) SolverFor(positions []Position) (s *solver.Solver[Position], horizon int) {
	horizon, whole := surveyDepth, false
	for _, q := range p.questions {
		horizon, whole = max(horizon, q.Depth()), whole || q.Depth() < 0
	}
	if trial := newSpace(p.rules, p.solving().box, surveySteps, surveyPositions); trial.solvesAll(positions) {
		return p.Solver(), 0
	}
	if whole && p.solving().solvesAll(positions) {
		return p.Solver(), 0
	}
	return p.Solver().Within(horizon), horizon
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

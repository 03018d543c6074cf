package pilegame

import (
	"errors"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// Looking ahead may expand a position once for each depth, and a search to the end
// of the game expands it once. So when looking ahead has cost much, a search to the
// end goes first, for as long as those stay in the cover and within their steps.
const (
	lookAheadSteps = MaxSteps / 25
	toEndSteps     = MaxSteps / 2
)

// tactics are what a space has spent on labels that have a limit.
type tactics struct {
	lookedAhead, toEnd int // steps
	expanded           int // positions, by any search
}

// solve is [engine.Table.Solve], with the sweeps that fall due.
func (s *space) solve(n engine.Node, limit engine.Rank) (engine.Rank, error) {
	t := &s.tactics
	if limit != engine.NoLimit && t.lookedAhead <= lookAheadSteps {
		r, spent, err := s.searchWithin(lookAheadSteps-t.lookedAhead, n, limit)
		if t.lookedAhead += spent; err == nil || !errors.Is(err, errTooMuchWork) {
			return r, err
		}
		// The search is not begun if a quarter of the cover would be too much for it.
		if s.cover.size/4 > toEndSteps/(1+t.lookedAhead/(1+t.expanded)) {
			t.toEnd = toEndSteps
		}
	}
	if limit != engine.NoLimit && t.toEnd < toEndSteps {
		s.coverOnly = true
		_, spent, err := s.searchWithin(toEndSteps-t.toEnd, n, engine.NoLimit)
		s.coverOnly = false
		if t.toEnd += spent; err != nil {
			t.toEnd = toEndSteps
		}
	}
	r, _, err := s.searchWithin(s.m.steps, n, limit)
	return r, err
}

// searchWithin lets the search spend at most so many steps. Sweeps are not counted.
func (s *space) searchWithin(steps int, n engine.Node, limit engine.Rank) (r engine.Rank, spent int, err error) {
	for {
		allowed := min(steps-spent, s.m.steps)
		withheld := s.m.steps - allowed
		s.m.allow(allowed)
		r, err = s.table.Solve(n, limit)
		spent += allowed - s.m.steps
		s.m.allow(s.m.steps + withheld)
		if err == nil || !errors.Is(err, errSweepDue) {
			return r, spent, err
		}
		s.sweep()
	}
}

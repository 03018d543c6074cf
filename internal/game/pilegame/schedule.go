package pilegame

import (
	"math"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A sweep goes through the whole cover in order. That is much cheaper for a
// position than a search is, but a question may need few of them. So each kind of
// sweep waits until the searches have spent a good part of what it would cost, and
// is made once.
type sweepKind int

const (
	byRuns     sweepKind = iota // solves a run of positions at a time
	withCycles                  // solves what that left, backward
	oneByOne                    // for moves that make no runs
	noSweep
)

// A schedule says when the next sweep is due.
type schedule struct {
	next     sweepKind
	dueAt    int // in steps, as searched is
	searched int // the work of the searches in the cover, since the last sweep
	starts   int // how many the questions have, and will be searched
}

func (s *schedule) due() bool { return s.searched > s.dueAt }

// errSweepDue interrupts a search, which starts again after the sweep.
var errSweepDue = message.Errorf("a sweep is due")

// searchCost returns about what a search spends on a position with so many moves.
func searchCost(moves int) int { return 2 * (expandCost + playCost*moves) }

// leastWait returns the work below which a game is too small to be swept.
func (s *space) leastWait() int { return 128 * searchCost(len(s.rules.options)) }

func (s *space) scheduleSweep() {
	const oneByOneCost = 300 // for a position, if its moves are spans
	size, options := s.cover.size, len(s.rules.options)
	ahead := s.sweeps.starts * searchCost(options)
	wait := [...]int{
		byRuns:     2*size - ahead,
		withCycles: options*size - ahead,
		oneByOne:   oneByOneCost * (size - 4*s.sweeps.starts),
		noSweep:    math.MaxInt / 2,
	}
	s.sweeps.dueAt = s.leastWait() + max(wait[s.sweeps.next], 0)
}

// expect brings the sweeps forward, as so many starts are about to be asked for.
func (s *space) expect(starts int) {
	s.sweeps.starts = max(s.sweeps.starts, starts)
	s.scheduleSweep()
}

// sweep makes the sweep that is due, with at most half of the steps that are
// left. Whatever it cannot solve, such as a position with an error or with a move
// out of the cover, it leaves to the searches.
func (s *space) sweep() {
	w := newSweep(s, s.m.steps/2, s.leastWait()+2*s.cover.size+s.sweeps.searched)
	kind := s.sweeps.next
	s.sweeps.next++
	switch kind {
	case byRuns:
		if w.solveRuns(); !w.blocked {
			s.sweeps.next = oneByOne
		}
	case withCycles:
		w.solveCycles()
	default:
		w.solveOneByOne()
	}
	s.sweeps.searched = 0
	s.scheduleSweep()
}

package python

import (
	"math"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

const (
	// Python makes this many calls in about a second. More get a cache.
	maxCalls = 2e6
	// Recursion of this many moves fits the stack of every Python, on Windows too.
	maxRecursion = 200
	// A range with this many settings is not gone through for its least values.
	manySettings = 5000
	// The work that may go into learning how long a game is.
	probeSteps     = 200_000_000
	probePositions = 100_000
)

// A plan is what a program needs beyond the exam's usual lines.
//
// The first two fields follow from how the rules are written, so they hold for
// any target. The others only choose among searches that give the same answers:
// with other numbers a choice may be slow or run out of stack, but not be wrong.
type plan struct {
	mayGoNegative bool // some move must be checked for leaving a pile below zero
	mayBeStuck    bool // a player may have no move, though "end" does not hold

	needsCache bool
	looksFar   bool   // a numbered label is beyond maxRecursion
	isEndless  bool   // known only if looksFar
	isLong     bool   // W and L are beyond maxRecursion, or there may be draws
	isWide     []bool // for each question: it is open-ended, or has manySettings
	limit      int    // how many values of an open-ended range are tried; 0 if there is none
}

// newPlan returns a plan that serves all of the problems, which differ only in their params.
func newPlan(problems []*pilegame.Problem) (plan, error) {
	pl := plan{isWide: make([]bool, len(problems[0].Questions()))}
	for _, p := range problems {
		results, err := p.Results()
		if err != nil {
			return plan{}, err
		}
		signs := newSigns(p.File())
		pl.mayGoNegative = pl.mayGoNegative || signs.mayGoNegative()
		pl.mayBeStuck = pl.mayBeStuck || signs.mayBeStuck()
		pl.looksFar = slices.ContainsFunc(p.Questions(), func(q *pilegame.Question) bool { return deepestLabel(q) > maxRecursion })
		for i, r := range results {
			pl.add(p, i, r)
		}
		if err := p.Stopped(); err != nil {
			return plan{}, err
		}
	}
	return pl, nil
}

// add takes in what the question with this index and result needs.
func (pl *plan) add(p *pilegame.Problem, i int, r *pilegame.Result) {
	q := r.Question
	starts := firstStarts(p, q)
	settings := float64(len(starts))
	if q.OpenEnded() {
		low, high, _ := q.Range() // the solver has computed it
		pl.limit = high - low + 1
		if r.Searched {
			settings = float64(pl.limit)
		}
	} else if len(starts) == manySettings {
		settings = math.Inf(1)
	}
	pl.isWide[i] = pl.isWide[i] || q.OpenEnded() || len(starts) == manySettings
	pl.needsCache = pl.needsCache || settings*callsPerStart(p.File(), q) > maxCalls

	if pl.looksFar && !pl.isEndless {
		_, horizon := p.NewBudget(probeSteps).LookAhead(starts)
		pl.isEndless = horizon != pilegame.ToEnd
	}
	if q.Depth() == pilegame.ToEnd && !pl.isLong {
		isDraw := func(l *pf.Label) bool { return l.Outcome == solver.Draw }
		pl.isLong = slices.ContainsFunc(pf.Nodes[*pf.Label](q.AskExprs()...), isDraw) || !isShort(p, r)
	}
}

func (pl *plan) searchFor(l *pf.Label) search {
	switch {
	case pl.looksFar && !pl.isEndless:
		return backward
	case l.Numbered:
		return lookAhead
	case pl.isLong:
		return backward
	}
	return recursive
}

// deepestLabel returns the most plies among a question's numbered labels.
func deepestLabel(q *pilegame.Question) int {
	deepest := 0
	for _, l := range pf.Nodes[*pf.Label](q.AskExprs()...) {
		deepest = max(deepest, l.Plies())
	}
	return deepest
}

// firstStarts returns up to manySettings starts of a question.
func firstStarts(p *pilegame.Problem, q *pilegame.Question) []pilegame.Position {
	var starts []pilegame.Position
	for start, err := range p.NewBudget(probeSteps).Starts(q) {
		if err != nil || len(starts) == manySettings {
			break
		}
		starts = append(starts, start.Position)
	}
	return starts
}

// callsPerStart estimates from above the calls of f that one start takes without a cache.
func callsPerStart(f *pf.File, q *pilegame.Question) float64 {
	moves, depth := 0.0, deepestLabel(q)
	for _, m := range f.Moves {
		switch {
		case m.For != nil:
			moves = math.Inf(1)
		case m.AnyPile:
			moves += float64(len(f.Piles))
		default:
			moves++
		}
	}
	for _, call := range pf.Nodes[*pf.Call](q.AskExprs()...) {
		depth += arith.Bool(pf.IsQuantifier(call))
	}
	return math.Pow(moves, float64(depth+arith.Bool(f.LastMoveWins != nil)))
}

// isShort reports whether every game from the starts that the program tries is
// seen to end within maxRecursion moves.
func isShort(p *pilegame.Problem, r *pilegame.Result) bool {
	const tooLong = maxRecursion + 1
	budget, lengths := p.NewBudget(probeSteps), map[pilegame.Position]int{}
	var longest func(from pilegame.Position, made int) int
	longest = func(from pilegame.Position, made int) int {
		if length, ok := lengths[from]; ok {
			return length
		}
		moves, err := budget.Moves(from)
		if err != nil || made == tooLong || len(lengths) == probePositions {
			return tooLong
		}
		length := 0
		for _, m := range moves {
			if length = max(length, 1+longest(m.To, made+1)); length >= tooLong {
				return tooLong
			}
		}
		lengths[from] = length
		return length
	}
	// An open-ended search that stopped early did so at its greatest value.
	stopsEarly := r.Question.OpenEnded() && !r.Searched
	for start, err := range budget.Starts(r.Question) {
		if err != nil || longest(start.Position, 0) >= tooLong {
			return false
		}
		if stopsEarly && start.Unknowns[0] == slices.Max(r.Values) {
			break
		}
	}
	return true
}

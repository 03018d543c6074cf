package statement

import (
	"math"
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Limits on looking through starts. The starts beyond them are assumed to have
// every property that cannot be ruled out, which at worst adds a needless sentence.
const (
	maxSurveyed          = 20_000        // starts of one question
	maxSurveyedOpenEnded = 100           // starts of a range with no upper bound
	surveySteps          = 1_000_000_000 // for all questions together
)

// A survey tells what kinds of position there are among a question's starts.
type survey struct {
	floor    int  // no start has a smaller pile
	negative bool // a start was seen with a pile below zero
	ended    bool // "end" may hold in a start
	noMove   bool // a start may have no move, though "end" does not hold
}

// survey looks through the starts of q, whose unknowns are those of the scope.
func (s scope) survey(q *pilegame.Question, r *rules, budget *pilegame.Budget) survey {
	remaining := maxSurveyed
	if q.OpenEnded() {
		remaining = maxSurveyedOpenEnded
	}
	found := survey{floor: math.MaxInt}
	mayLackMove := r.edgeCasesAbove(noFloor, false).noMove
	sawAll := !q.OpenEnded()
	for start, err := range budget.Starts(q) {
		ended := false
		if err == nil {
			ended, err = budget.Ended(start.Position)
		}
		if err != nil || remaining == 0 {
			sawAll = false
			break
		}
		remaining--
		if ended {
			found.ended = true
			continue
		}
		found.floor = min(found.floor, slices.Min(start.Position.Piles()))
		if mayLackMove && !found.noMove {
			finished, err := budget.Finished(start.Position)
			found.noMove = finished || err != nil
		}
	}
	found.negative = found.floor < 0
	if sawAll {
		return found
	}

	// What was seen holds for the rest only if the piles grow from there on.
	if !s.startsGrow(q) || found.ended || found.floor == math.MaxInt {
		found.floor = noFloor
	}
	found.ended = s.file.End != nil && (found.floor == noFloor || !r.endsOnlyBelow())
	found.noMove = r.edgeCasesAbove(found.floor, false).noMove
	return found
}

// startsGrow reports whether a question has one unknown, and no pile of its
// starts is negative or shrinks as the unknown grows.
func (s scope) startsGrow(q *pilegame.Question) bool {
	return len(q.Vary) == 1 && s.polynomial(q.Vary[0].Low).isMonotone() &&
		!slices.ContainsFunc(s.polynomials(q.Start), func(p polynomial) bool { return !p.isMonotone() })
}

// endsOnlyBelow reports whether "end" has only upper bounds on the piles. Then
// piles that do not end the game cannot come to end it by growing.
func (r *rules) endsOnlyBelow() bool {
	return r.end != nil && !slices.ContainsFunc(r.end.relations, func(bound relation) bool {
		_, isUpper := bound.atMost()
		return !isUpper || !bound.quantity.isMonotone() || slices.Contains(bound.quantity.variables(), pileGap)
	})
}

// A start is the piles that a question starts from, as formulas in its unknowns.
type start struct {
	piles      []polynomial
	ranges     []unknownRange
	skipsEnded bool // in some of the positions "end" may hold already
}

type unknownRange struct {
	name      string
	low, high polynomial // high is nil if the range is open-ended
}

// start recognises the start of q. If there are no words for it, it returns nil
// and the place of the cause.
func (s scope) start(q *pilegame.Question, found survey) (*start, pf.Pos) {
	st := &start{piles: s.polynomials(q.Start), skipsEnded: found.ended}
	for i, size := range st.piles {
		if !s.canWrite(size) || found.negative && !s.file.Signed {
			return nil, q.Start[i].Pos()
		}
	}
	for _, r := range q.Vary {
		bounds := unknownRange{name: r.Name, low: s.polynomial(r.Low)}
		if r.High != nil {
			bounds.high = s.polynomial(r.High)
		}
		if !s.canWrite(bounds.low) || r.High != nil && !s.canWrite(bounds.high) {
			return nil, r.At
		}
		st.ranges = append(st.ranges, bounds)
	}
	return st, pf.Pos{}
}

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

// survey looks through the starts of q.
func (r *rules) survey(q *pilegame.Question, budget *pilegame.Budget) survey {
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
	if !r.startsGrow(q) || found.ended || found.floor == math.MaxInt {
		found.floor = noFloor
	}
	found.ended = r.file.End != nil && (found.floor == noFloor || !r.endsOnlyBelow())
	found.noMove = r.edgeCasesAbove(found.floor, false).noMove
	return found
}

// startsGrow reports whether a question has one unknown, and no pile of its
// starts is negative or shrinks as the unknown grows.
func (s scope) startsGrow(q *pilegame.Question) bool {
	return len(q.Vary) == 1 && s.polynomial(q.Vary[0].Low).isMonotone() &&
		!slices.ContainsFunc(mapSlice(q.Start, s.polynomial), func(p polynomial) bool { return !p.isMonotone() })
}

// endsOnlyBelow reports whether "end" has only upper bounds on the piles. Then
// piles that do not end the game cannot come to end it by growing.
func (r *rules) endsOnlyBelow() bool {
	return r.end != nil && !slices.ContainsFunc(r.end.relations, func(bound relation) bool {
		_, isUpper := bound.atMost()
		return !isUpper || !bound.quantity.isMonotone() || slices.Contains(bound.quantity.variables(), pileGap)
	})
}

// unwritableStart returns the place of the first pile or range of a question
// that there are no words for, or nil.
func (s scope) unwritableStart(q *pilegame.Question, found survey) *pf.Pos {
	for _, pile := range q.Start {
		if !s.canWrite(s.polynomial(pile)) || found.negative && !s.file.Signed {
			at := pile.Pos()
			return &at
		}
	}
	for _, r := range q.Vary {
		if !s.canWrite(s.polynomial(r.Low)) || r.High != nil && !s.canWrite(s.polynomial(r.High)) {
			return &r.At
		}
	}
	return nil
}

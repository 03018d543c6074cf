package lesson

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/statement"
)

const (
	practiceVariants = 2
	candidates       = 10 // the variants that the lesson's own are chosen from
)

// A Part is the lesson on one problem of a test.
type Part struct {
	Test     compose.Problem
	Example  compose.Variant   // the one that is worked through
	Practice []compose.Variant // with none, the practice is on other positions of the example
	IsTest   bool              // the example is the test's first variant, for want of another
}

// Plan chooses the variants for a lesson on a problem of a test. own is the problem
// with its file's own params, and word writes the statement of a variant.
//
// None is the test's or has the answers of one that is, unless [Part.IsTest] says so.
// The example has the file's own params if it may. Other variants are chosen to share
// few answers to single questions with the test and with each other, and to be small.
// Plan fails only if own is stopped.
func Plan(test compose.Problem, own *pilegame.Problem, word func(*pilegame.Problem) (*statement.Statement, error)) (Part, error) {
	dealt := test.Games()
	var used []*pilegame.Problem
	var chosen []compose.Variant
	take := func(p *pilegame.Problem) {
		if text, err := word(p); err == nil { // other numbers may give a start that has no words
			chosen, used = append(chosen, compose.Variant{Problem: p, Statement: text}), append(used, p)
		}
	}
	if _, err := variants.Own(own); err == nil && !variants.Shares(own, dealt) {
		take(own)
	}
	spare, err := variants.Spare(own, slices.Concat(dealt, used), 1+practiceVariants-len(used), candidates, test.Origin.Seed)
	if err != nil {
		return Part{}, err
	}
	for ; len(spare) > 0 && len(chosen) <= practiceVariants; spare = spare[1:] {
		slices.SortStableFunc(spare, func(a, b *pilegame.Problem) int {
			return cmp.Or(sharedAnswers(a, dealt)-sharedAnswers(b, dealt), sharedAnswers(a, used)-sharedAnswers(b, used), cmp.Compare(size(a), size(b)))
		})
		take(spare[0])
	}
	if len(chosen) == 0 {
		return Part{Test: test, Example: test.Variants[0], IsTest: true}, own.Stopped()
	}
	return Part{Test: test, Example: chosen[0], Practice: chosen[1:]}, own.Stopped()
}

// sharedAnswers counts the questions to which p has the answer of some other variant.
func sharedAnswers(p *pilegame.Problem, others []*pilegame.Problem) (shared int) {
	for i, q := range p.Questions() {
		same := func(other *pilegame.Problem) bool {
			return slices.Equal(answer(q).Values, answer(other.Questions()[i]).Values)
		}
		if slices.ContainsFunc(others, same) {
			shared++
		}
	}
	return shared
}

// size returns the largest pile in the starts behind the answers of p.
func size(p *pilegame.Problem) (largest int) {
	for _, start := range answerStarts(p) {
		largest = max(largest, slices.Max(start.Piles()))
	}
	return largest
}

// answerStarts returns the starts behind the answers of p.
func answerStarts(p *pilegame.Problem) (starts []pilegame.Position) {
	for _, q := range p.Questions() {
		for _, e := range answer(q).Examples() {
			if start, err := q.StartAt(e.Unknowns...); err == nil {
				starts = append(starts, start)
			}
		}
	}
	return starts
}

// answer returns the result of a variant's question. A variant has been solved, so it has one.
func answer(q *pilegame.Question) *pilegame.Result {
	result, _ := q.Result()
	return result
}

// heading returns the part's letter and the example's title, or "" if it has neither.
func (p Part) heading(lang locale.Lang) string { return p.Test.Heading(lang, p.Example) }

package pilegame

import (
	"errors"

	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A Result is the answer to a question, with how it came about.
type Result struct {
	Question *Question
	Values   []int        // of all parts, in order; not nil
	Parts    []PartResult // as the question's Parts

	// Searched is set where an open-ended range was searched only as far as
	// SearchedTo, and a match beyond could change the answer.
	Searched   bool
	SearchedTo int

	Warnings pf.Errors
}

// A PartResult is the answer to one part of a question.
type PartResult struct {
	// Matches is how many settings of the unknowns meet the condition. The
	// search for the least values of the first unknown may stop at the last of them.
	Matches  int
	Reducers []Reduced // as the part's Reducers
}

// Examples returns the matches behind the values of all parts, in order.
func (r *Result) Examples() []Example {
	var examples []Example
	for _, part := range r.Parts {
		for _, reduced := range part.Reducers {
			examples = append(examples, reduced.Examples...)
		}
	}
	return examples
}

// Result answers the question, and remembers the answer.
func (q *Question) Result() (*Result, error) { return q.answer(q.problem.newEvaluator()) }

// Steps returns the work that answering the problem's questions has taken so far.
func (p *Problem) Steps() int { return p.steps }

// Answering returns the name of the question that is being answered, or "". Any
// goroutine may call it at any time.
func (p *Problem) Answering() string {
	if q := p.answering.Load(); q != nil {
		return q.Name
	}
	return ""
}

// answer is [Question.Result] within the work that e still allows.
func (q *Question) answer(e *evaluator) (*Result, error) {
	if q.result != nil {
		return q.result, nil
	}
	q.problem.answering.Store(q)
	defer q.problem.answering.Store(nil)
	e.space = q.problem.solving()
	allowed := e.m.steps
	defer func() { q.problem.steps += allowed - e.m.steps }()
	settings, err := q.countSettings(&e.m)
	if err != nil {
		return nil, q.locate(err)
	}
	result := &Result{Question: q, Values: []int{}}
	for i := range q.Parts {
		s := newSearch(q, e, &q.Parts[i], settings)
		if settings <= MaxSettings && s.triesAll() {
			e.space.expect(settings)
		}
		// Even with too many settings, the least values may be found soon, or most be ruled out.
		err := s.addTo(result)
		if settings > MaxSettings && errors.Is(err, engine.ErrTooLarge) {
			err = errTooManySettings
		}
		if err != nil {
			return nil, q.locate(err)
		}
	}
	if err := q.problem.Stopped(); err != nil { // a sweep that was stopped has left other steps
		return nil, err
	}
	q.result = result
	return result, nil
}

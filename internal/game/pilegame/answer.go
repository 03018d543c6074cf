package pilegame

import (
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
	// search for the least values of an open-ended range stops at the last of them.
	Matches  int
	Reducers []Reduced // as the part's Reducers
}

// Result answers the question, once.
func (q *Question) Result() (*Result, error) {
	q.problem.solving().renew()
	return q.answer()
}

// answer spends what work the space still allows.
func (q *Question) answer() (*Result, error) {
	if q.result != nil {
		return q.result, nil
	}
	s := q.problem.solving()
	a := &asker{space: s, m: machine{steps: s.m.steps}}
	defer func() { s.m.steps = a.m.steps }()
	settings, err := q.countSettings(&a.m)
	if err != nil {
		return nil, q.locate(err)
	}
	if !q.OpenEnded() {
		s.expect(settings)
	}

	result := &Result{Question: q, Values: []int{}}
	for i := range q.Parts {
		search := newSearch(q, a, &q.Parts[i])
		if err := search.run(result); err != nil {
			return nil, q.locate(err)
		}
	}
	q.result = result
	return result, nil
}

package pilegame

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/engine"
	pf "github.com/gamebook/gamebook/internal/problemfile"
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
	if err := q.checkSettings(&a.m); err != nil {
		return nil, q.locate(err)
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

// A search goes through the starts of a question for one of its parts.
type search struct {
	q        *Question
	a        *asker
	where    expression
	reducers []*reducer
	last     register // the last unknown

	enough    int // matches after which the answer cannot change, or 0
	matches   int
	lastMatch int  // the last unknown's value at the last match
	starts    int  // those in which the game has not ended
	negative  bool // one of them has a pile below zero
}

func newSearch(q *Question, a *asker, part *pf.Part) *search {
	s := &search{q: q, a: a, where: a.compile(part.Where), last: firstUnknown + register(max(len(q.Vary), 1)-1)}
	onlyLeast := q.OpenEnded()
	for _, r := range part.Reducers {
		s.reducers = append(s.reducers, newReducer(r, a, len(q.Vary)))
		name, _ := r.Of.(*pf.Name)
		onlyLeast = onlyLeast && r.Kind == pf.Least && name != nil && name.Kind == pf.UnknownName
		s.enough = max(s.enough, r.N)
	}
	if !onlyLeast {
		s.enough = 0
	}
	return s
}

// run adds the part's answer to result.
func (s *search) run(result *Result) error {
	switch err := s.q.eachRow(&s.a.m, 0, s.row); {
	case errors.Is(err, errStop):
	case err != nil:
		return err
	case s.q.OpenEnded():
		if err := s.checkOpenEnd(result); err != nil {
			return err
		}
	}
	part := PartResult{Matches: s.matches}
	for _, r := range s.reducers {
		reduced, err := r.finish(s.matches)
		if err != nil {
			return err
		}
		part.Reducers = append(part.Reducers, reduced)
		result.Values = append(result.Values, reduced.Values...)
	}
	result.Parts = append(result.Parts, part)
	if len(result.Parts) == 1 {
		s.warn(result)
	}
	return nil
}

// row tries the starts with the last unknown from low to high.
func (s *search) row(low, high int) error {
	q, a, m := s.q, s.a, &s.a.m
	g := q.problem.rules
	for k := range high - low + 1 {
		if m.steps -= q.startCost; m.steps < 0 {
			return errTooMuchWork
		}
		*m.at(s.last) = low + k
		if err := q.loadStart(m); err != nil {
			return err
		}
		if ended, err := g.ended(m); err != nil {
			return err
		} else if ended {
			continue
		}
		s.starts++
		if a.node = a.space.boxNode(m, false); a.node == 0 && !g.file.Signed {
			s.negative = s.negative || slices.Min(m.reg[:g.piles]) < 0
		}

		if a.value(s.where) != 0 && m.fault == nil {
			s.matches++
			s.lastMatch = low + k
			for _, r := range s.reducers {
				r.add()
			}
		}
		if m.fault != nil {
			return s.fault()
		}
		if s.enough > 0 && s.matches == s.enough {
			return errStop
		}
	}
	return nil
}

// fault returns the machine's failure, with the start where the rules have not
// said more.
func (s *search) fault() error {
	err := s.a.m.takeFault()
	var located *pf.Error
	if errors.As(err, &located) || errors.Is(err, engine.ErrTooLarge) {
		return err
	}
	return fmt.Errorf("%w, from the start %v%s", err, s.q.problem.rules.position(&s.a.m), s.q.describe(&s.a.m))
}

// checkOpenEnd refuses an answer that a longer search would probably change.
func (s *search) checkOpenEnd(result *Result) error {
	low, high, err := s.q.Range()
	if err != nil {
		return err
	}
	if name := s.q.Vary[0].Name; s.matches > 0 && s.lastMatch-low >= s.q.problem.search/2 {
		return fmt.Errorf("the search went up to %s = %d and still found a match at %[1]s = %[3]d, in its upper half, "+
			"so there may be more beyond it; give %[1]s an upper bound, or search further with --limit", name, high, s.lastMatch)
	}
	result.Searched, result.SearchedTo = true, high
	return nil
}

// warn notes starts that the file's writer probably did not intend.
func (s *search) warn(result *Result) {
	q, f := s.q, s.q.problem.file
	if s.starts == 0 {
		result.Warnings = append(result.Warnings,
			f.Errorf(q.At, "warning: question %s has no start to try: its range is empty, or the game is over in every start", q.Name))
	}
	if s.negative {
		result.Warnings = append(result.Warnings,
			f.Errorf(q.At, "warning: question %s has starts with a pile below zero; narrow vary, or add \"signed: true\"", q.Name))
	}
}

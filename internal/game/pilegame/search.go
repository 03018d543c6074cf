package pilegame

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A search goes through the starts of a question for one of its parts.
type search struct {
	q        *Question
	a        *asker
	syntax   pf.Expr // of where
	where    expression
	reducers []*reducer
	last     register // the last unknown
	runs     *run

	// misses holds the ranks at which the condition was false, if it looks at
	// nothing but the start's label.
	misses []bool

	enough    int // matches after which the answer cannot change, or 0
	matches   int
	lastMatch int  // the last unknown's value at the last match
	starts    int  // those in which the game has not ended
	negative  bool // one of them has a pile below zero
}

func newSearch(q *Question, a *asker, part *pf.Part) *search {
	s := &search{q: q, a: a, syntax: part.Where, where: a.compile(part.Where), last: firstUnknown + register(max(len(q.Vary), 1)-1)}
	s.runs = &run{space: a.space}
	if pf.OnlyLabels(part.Where) {
		s.misses = make([]bool, min(1<<16, 16+a.space.box.size>>6))
	}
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
	switch err := s.q.eachRow(&s.a.m, 0, s.rowUntilRuledOut); {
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

// rowUntilRuledOut tries the range of a lone unknown in growing stretches, and
// stops when a forecast rules out the rest. Short rows would not repay that.
func (s *search) rowUntilRuledOut(low, high int) error {
	const shortest = 64
	for first := low; len(s.q.Vary) == 1 && high-low > 4*shortest; {
		out, steps := s.q.rulesOut(s.syntax, interval{low, high})
		if s.a.m.steps -= steps; out {
			s.starts += high - low + 1
			return nil
		}
		count := min(max(shortest, (low-first)/8), high-low)
		if err := s.row(low, low+count-1); err != nil {
			return err
		}
		low += count
	}
	return s.row(low, high)
}

// row tries the starts with the last unknown from low to high, a run at a time
// where they come in runs.
func (s *search) row(low, high int) error {
	const shortRun, oneByOne = 8, 256
	for left := high - low + 1; left > 0; {
		if s.a.m.steps < 0 {
			return errTooMuchWork
		}
		run := s.runs
		run.begin(&s.a.m, s.last, line{high - left + 1, 1}, left)
		nodes, ended := run.starts(s.q)
		s.a.m.steps -= run.takeSteps()
		var err error
		count := run.length
		switch {
		case run.failed || count < min(shortRun, left) || !ended && nodes.First == 0:
			count = min(oneByOne, left)
			err = s.tryEach(high-left+1, count)
		case !ended:
			err = s.tryRun(nodes)
		}
		if err != nil {
			return err
		}
		left -= count
	}
	return nil
}

// tryEach tries count starts, with the last unknown going up from first.
func (s *search) tryEach(first, count int) error {
	q, a, m := s.q, s.a, &s.a.m
	g := q.problem.rules
	for k := range count {
		if m.steps -= q.startCost; m.steps < 0 {
			return errTooMuchWork
		}
		*m.at(s.last) = first + k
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
		if a.value(s.where) != 0 || m.fault != nil {
			if err := s.match(); err != nil {
				return err
			}
		}
	}
	return nil
}

// tryRun tries the starts of the present run, which have these nodes.
func (s *search) tryRun(nodes engine.Stride) error {
	a, m, run := s.a, &s.a.m, s.runs
	position, unknown := run.reg[:a.space.rules.width], run.reg[s.last].first
	table, misses := a.space.table, s.misses
	s.starts += run.length
	m.steps -= run.length * nodeCost
	for k := range run.length {
		node := nodes.First + engine.Node(k)*nodes.Step
		rank := int(table.Known(node))
		if rank < len(misses) && misses[rank] {
			continue
		}
		if m.steps < 0 {
			return errTooMuchWork
		}
		for i, l := range position {
			*m.at(register(i)) = l.first + k*l.step
		}
		*m.at(s.last) = unknown + k
		a.node = node
		if a.value(s.where) != 0 || m.fault != nil {
			if err := s.match(); err != nil {
				return err
			}
		} else if 0 < rank && rank < len(misses) {
			misses[rank] = true
		}
	}
	return nil
}

// match takes in the machine's start, in which the condition holds or has failed.
func (s *search) match() error {
	m := &s.a.m
	if m.fault == nil {
		s.matches++
		s.lastMatch = *m.at(s.last)
		for _, r := range s.reducers {
			r.add()
		}
	}
	if m.fault != nil {
		return s.fault()
	}
	if s.matches == s.enough {
		return errStop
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

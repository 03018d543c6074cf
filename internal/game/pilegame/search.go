package pilegame

import (
	"errors"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/cellprogress"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A search goes through the starts of a question for one of its parts.
type search struct {
	q         *Question
	evaluator *evaluator
	where     *term
	reducers  []*reducer
	last      register // the last unknown
	run       *run
	tally     cellprogress.Tally // of the starts, as a condition can be slow without any label

	// If the condition looks at nothing but the start's label, failsAt holds the
	// ranks at which it has been false.
	failsAt []bool

	enough    int // matches after which the answer cannot change, or 0
	matches   int
	lastMatch int  // the last unknown's value at the last match
	starts    int  // how many there were in which the game has not ended
	negative  bool // one of them has a pile below zero
}

func newSearch(q *Question, e *evaluator, part *pf.Part) *search {
	s := &search{q: q, evaluator: e, where: e.compile(part.Where), last: q.lastUnknown(), run: &run{space: e.space}}
	if pf.OnlyLabels(part.Where) {
		s.failsAt = make([]bool, min(1<<16, 16+e.space.box.size>>6))
	}
	onlyLeast := q.OpenEnded() // the least values of the unknown are the first found
	for _, r := range part.Reducers {
		s.reducers = append(s.reducers, &reducer{
			Reducer: r, evaluator: e, of: e.compile(r.Of), unknowns: q.unknowns(&e.m), distinct: map[int]struct{}{},
		})
		name, _ := r.Of.(*pf.Name)
		onlyLeast = onlyLeast && r.Kind == pf.Least && name != nil && name.Kind == pf.UnknownName
		s.enough = max(s.enough, r.N)
	}
	if !onlyLeast {
		s.enough = 0
	}
	return s
}

// addTo searches, and adds the part's answer to result.
func (s *search) addTo(result *Result) error {
	err := s.q.eachRow(&s.evaluator.m, 0, s.rowUntilRuledOut)
	s.tally.Flush()
	if err == nil && s.q.OpenEnded() {
		err = s.checkOpenEnd(result)
	}
	if err != nil && !errors.Is(err, errStop) {
		return err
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
	first := low
	for len(s.q.Vary) == 1 && high-low > 4*shortest {
		if s.rulesOut(operator.Interval{Low: low, High: high}) {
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
	m, run := &s.evaluator.m, s.run
	for left := high - low + 1; left > 0; {
		if m.steps < 0 {
			return errTooMuchWork
		}
		first := high - left + 1
		*m.at(s.last) = first
		run.begin(m, s.last, 1, left)
		for i, t := range s.q.start {
			run.reg[i] = run.eval(t)
		}
		var nodes engine.Stride
		ended := run.ended()
		if !ended && run.allowed() {
			nodes = run.nodes()
		}
		m.steps -= run.Steps

		var err error
		count := run.Length
		switch {
		case run.Failed || count < min(shortRun, left) || !ended && nodes.First == 0:
			count = min(oneByOne, left)
			err = s.tryEach(first, count)
		case !ended:
			err = s.tryRun(nodes)
		}
		if err != nil {
			return err
		}
		left -= count
		s.tally.Add(count)
	}
	return nil
}

// tryEach tries count starts, with the last unknown going up from first.
func (s *search) tryEach(first, count int) error {
	q, e, m := s.q, s.evaluator, &s.evaluator.m
	g := q.problem.rules
	for k := range count {
		if !m.spend(q.startCost) {
			return errTooMuchWork
		}
		*m.at(s.last) = first + k
		if err := q.loadStart(m); err != nil {
			return err
		}
		ended, err := g.ended(m)
		if err != nil {
			return err
		}
		if ended {
			continue
		}
		s.starts++
		e.node = e.space.boxNode(m, false)
		if e.node == 0 && !g.file.Signed {
			s.negative = s.negative || slices.Min(m.reg[:g.piles]) < 0
		}
		if e.value(s.where) != 0 || m.fault != nil {
			if err := s.match(); err != nil {
				return err
			}
		}
	}
	return nil
}

// tryRun tries the starts of the present run, which have these nodes.
func (s *search) tryRun(nodes engine.Stride) error {
	e, m, run := s.evaluator, &s.evaluator.m, s.run
	position, unknown := run.reg[:e.space.rules.width], run.reg[s.last].First
	table, failsAt := e.space.table, s.failsAt
	s.starts += run.Length
	m.steps -= run.Length * nodeCost
	for k := range run.Length {
		node := nodes.First + engine.Node(k)*nodes.Step
		rank := int(table.Known(node))
		if rank < len(failsAt) && failsAt[rank] {
			continue
		}
		if m.steps < 0 {
			return errTooMuchWork
		}
		for i, line := range position {
			*m.at(register(i)) = line.First + k*line.Step
		}
		*m.at(s.last) = unknown + k
		e.node = node
		if e.value(s.where) != 0 || m.fault != nil {
			if err := s.match(); err != nil {
				return err
			}
		} else if 0 < rank && rank < len(failsAt) {
			failsAt[rank] = true
		}
	}
	return nil
}

// match takes in the machine's start, in which the condition holds, or else the
// machine has a fault.
func (s *search) match() error {
	m := &s.evaluator.m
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

// fault returns the machine's failure. It adds the start, unless the error names
// a place already, or is a limit.
func (s *search) fault() error {
	err := s.evaluator.m.takeFault()
	if _, located := errors.AsType[*pf.Error](err); located || errors.Is(err, engine.ErrTooLarge) {
		return err
	}
	return message.Errorf("%w, from the start %v%v", err, s.q.problem.rules.position(&s.evaluator.m), s.q.describe(&s.evaluator.m))
}

// checkOpenEnd refuses an answer that a longer search would probably change.
func (s *search) checkOpenEnd(result *Result) error {
	low, high, err := s.q.Range()
	if err != nil {
		return err
	}
	if name := s.q.Vary[0].Name; s.matches > 0 && s.lastMatch-low >= s.q.problem.search/2 {
		return message.Errorf("the search went up to %s = %d and still found a match at %[1]s = %[3]d, in its upper half, "+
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
			f.Warnf(q.At, "question %s has no start to try: its range is empty, or the game is over in every start", q.Name))
	}
	if s.negative {
		result.Warnings = append(result.Warnings,
			f.Warnf(q.At, "question %s has starts with a pile below zero; narrow vary, or add \"signed: true\"", q.Name))
	}
}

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

	verdicts verdicts

	looksNear bool // the labels are few enough moves deep for a forecast
	onlyCount bool // every reducer is count
	onlyLeast bool // the answer is the least values of the first unknown, which are the first found
	matches   int
	lastMatch int  // the last unknown's value at the last match
	starts    int  // how many there were in which the game has not ended
	negative  bool // one of them has a pile below zero
}

// newSearch returns the search for a part of a question that has so many settings.
func newSearch(q *Question, e *evaluator, part *pf.Part, settings int) *search {
	s := &search{q: q, evaluator: e, where: e.compile(part.Where), last: q.lastUnknown(), run: &run{space: e.space}}
	s.verdicts = newVerdicts(part.Where)
	depth := Depth(part.Where)
	s.looksNear = 0 < depth && depth < maxForecast/2
	s.onlyCount = !slices.ContainsFunc(part.Reducers, func(r pf.Reducer) bool { return r.Kind != pf.Count })
	// A short range is gone through all the same, as its other starts may deserve a warning.
	s.onlyLeast = part.LeastWanted() > 0 && (q.OpenEnded() || settings > DefaultSearch)
	for _, r := range part.Reducers {
		s.reducers = append(s.reducers, &reducer{
			Reducer: r, evaluator: e, of: e.compile(r.Of), unknowns: q.unknowns(&e.m), distinct: map[int]struct{}{},
		})
	}
	return s
}

// triesAll reports whether the search is likely to go through all of the question's starts.
func (s *search) triesAll() bool {
	return !s.q.OpenEnded() && !s.onlyLeast && (len(s.q.Vary) > 1 || !s.looksNear)
}

// addTo searches, and adds the part's answer to result.
func (s *search) addTo(result *Result) error {
	err := s.q.eachRow(&s.evaluator.m, 0, s.rowUnlessRuledOut)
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

// rowUnlessRuledOut tries the range of a lone unknown, but for the stretches that
// a forecast rules out. It finds those by halving. Short rows would not repay that.
func (s *search) rowUnlessRuledOut(low, high int) error {
	shortest := maxStretch
	if s.looksNear {
		shortest = 64
	}
	switch {
	case !s.evaluator.m.spend(0):
		return s.evaluator.m.refusal()
	case len(s.q.Vary) > 1 || high-low < shortest:
		return s.row(low, high)
	case s.rulesOut(operator.Interval{Low: low, High: high}):
		s.starts += high - low + 1
		return nil
	}
	middle := low + (high-low)/2
	if err := s.rowUnlessRuledOut(low, middle); err != nil {
		return err
	}
	return s.rowUnlessRuledOut(middle+1, high)
}

// row tries the starts with the last unknown from low to high, a run at a time
// where they come in runs.
func (s *search) row(low, high int) error {
	const shortRun, maxOneByOne = 8, 256
	oneByOne := shortRun // grows while the runs are short
	m, run := &s.evaluator.m, s.run
	for left := high - low + 1; left > 0; {
		if !m.spend(0) {
			return m.refusal()
		}
		first := high - left + 1
		*m.at(s.last) = first
		for r := firstUnknown; r < s.last; r++ {
			run.reg[r] = operator.Line{First: *m.at(r)}
		}
		run.begin(m, s.last, 1, min(left, operator.MaxLength))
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
			count, oneByOne = min(oneByOne, left), min(4*oneByOne, maxOneByOne)
			err = s.tryEach(first, count)
		case !ended:
			count = min(count, maxStretch)
			err = s.tryRun(nodes, count)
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
			return m.refusal()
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
		e.node = e.space.coverNode(m, false)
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

// tryRun tries the first count starts of the present run, which have these nodes.
func (s *search) tryRun(nodes engine.Stride, count int) error {
	e, m, run := s.evaluator, &s.evaluator.m, s.run
	position, unknown := run.reg[:e.space.rules.width], run.reg[s.last].First
	table := e.space.table
	s.starts += count
	m.steps -= count * nodeCost
	for k := range count {
		node := nodes.At(k)
		verdict := s.verdicts.at(table.Known(node))
		if *verdict == fails {
			continue
		}
		if *verdict == holds && s.onlyCount && s.matches >= MaxExamples {
			s.matches, s.lastMatch = s.matches+1, unknown+k
			continue
		}
		if !m.spend(0) {
			return m.refusal()
		}
		for i, line := range position {
			*m.at(register(i)) = line.First + k*line.Step
		}
		*m.at(s.last) = unknown + k
		e.node = node
		matches := e.value(s.where) != 0
		s.verdicts.note(verdict, matches)
		if matches || m.fault != nil {
			if err := s.match(); err != nil {
				return err
			}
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
	if s.onlyLeast && !slices.ContainsFunc(s.reducers, func(r *reducer) bool { return len(r.examples) < r.N }) {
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

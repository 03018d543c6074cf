package conjecture

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	// wideningSteps is the work that may go into starts beyond a question's range.
	wideningSteps = pilegame.MaxSteps / 5
	// A formula may simply list so many starts, or runs of them. A very short list
	// is plainer than any rule.
	maxListed, shortList = 6, 3
)

// wideBounds is how far a range is widened, by the number of unknowns.
var wideBounds = [MaxUnknowns + 1]int{1: 1 << 16, 2: 1 << 7, 3: 1 << 5}

// QuestionSample returns the value of a question's condition at each of its
// starts in which the game has not ended, and at some starts beyond its range.
// The rules of the game hold there too, and a narrow range would bear out many a
// false formula.
func QuestionSample(problem *pilegame.Problem, q *pilegame.Question) (*Sample, error) {
	differs := func(part pf.Part) bool { return pf.Sprint(part.Where) != pf.Sprint(q.Parts[0].Where) }
	switch {
	case len(q.Vary) == 0 || len(q.Vary) > MaxUnknowns:
		return nil, message.Errorf("a formula needs 1 to %d unknowns, and question %s has %d", MaxUnknowns, q.Name, len(q.Vary))
	case slices.ContainsFunc(q.Parts, differs):
		return nil, message.Errorf("question %s has several conditions; ask about each in a question of its own", q.Name)
	}
	s, err := sampleUpTo(problem.NewBudget(pilegame.MaxSteps), q, 0)
	if err != nil || q.OpenEnded() {
		return s, err
	}
	return widen(s, problem.NewBudget(wideningSteps), q), nil
}

// widen returns the widest sample of a question that the budget and its rules allow.
func widen(s *Sample, budget *pilegame.Budget, q *pilegame.Question) *Sample {
	s.Complete = true
	greatest := slices.Max(s.High[:len(q.Vary)])
	for bound := 8; bound <= wideBounds[len(q.Vary)]; bound *= 2 {
		if bound <= greatest {
			continue
		}
		wider, err := sampleUpTo(budget, q, bound)
		if err != nil {
			break // the sample so far will do
		}
		s, wider.Complete = wider, slices.Max(wider.High[:]) < bound
	}
	return s
}

// sampleUpTo samples a question with each upper bound raised to at least wide,
// unless it depends on other unknowns or its range has one value. A start beyond
// the range counts only if it has a move: the game may not reach so far.
func sampleUpTo(budget *pilegame.Budget, q *pilegame.Question, wide int) (*Sample, error) {
	var points []Point
	tried := 0
	var visit func(unknowns []int, beyond bool) error
	visit = func(unknowns []int, beyond bool) error {
		if tried++; tried > MaxPoints {
			return message.Errorf("question %s has more than %d starts, the limit for a formula; narrow vary", q.Name, MaxPoints)
		}
		if len(unknowns) == len(q.Vary) {
			p, counts, err := pointAt(budget, q, unknowns, beyond)
			if counts {
				points = append(points, p)
			}
			return err
		}
		low, high, err := q.Range(unknowns...)
		last := high
		if r := q.Vary[len(unknowns)]; wide > 0 && (low < high || varies(r.Low)) && !varies(r.High) {
			last = max(high, wide)
		}
		for x := low; err == nil && low <= x && x <= last; x++ {
			err = visit(append(unknowns, x), beyond || x > high)
		}
		return err
	}
	if err := visit(make([]int, 0, MaxUnknowns), false); err != nil {
		return nil, err
	}
	var names []string
	for _, r := range q.Vary {
		names = append(names, r.Name)
	}
	s := NewSample(names, true, points)
	for i, r := range q.Vary {
		for end, bound := range []pf.Expr{r.Low, r.High} {
			if varies(bound) {
				s.bounds[i][end] = bound
			}
		}
	}
	return s, nil
}

// varies reports whether a bound depends on an unknown.
func varies(bound pf.Expr) bool {
	return pf.Uses(func(n *pf.Name) bool { return n.Kind == pf.UnknownName }, bound)
}

// pointAt returns the condition at a start, and whether the start counts.
func pointAt(budget *pilegame.Budget, q *pilegame.Question, unknowns []int, needsMove bool) (p Point, counts bool, err error) {
	start, err := q.StartAt(unknowns...)
	if err != nil {
		return p, false, err
	}
	isOver := budget.Ended
	if needsMove {
		isOver = budget.Finished
	}
	if over, err := isOver(start); over || err != nil {
		return p, false, err
	}
	value, err := budget.Value(q, q.Parts[0].Where, start, unknowns...)
	copy(p.At[:], unknowns)
	p.Value = arith.Bool(value != 0)
	return p, err == nil, err
}

// ForQuestion returns a formula that gives a [QuestionSample], or nil.
func ForQuestion(problem *pilegame.Problem, q *pilegame.Question, s *Sample) *Conjecture {
	found := list(s, shortList)
	if found == nil {
		found = Find(s)
	}
	if found == nil || usesHiddenFunction(found.Formula, problem.File(), s) {
		found = list(s, maxListed)
	}
	if found == nil {
		return nil
	}
	// Where nothing changes, all that matters may lie beyond the search.
	if _, constant := found.Constant(); constant && q.OpenEnded() {
		return nil
	}
	return found
}

// usesHiddenFunction reports whether a file's own name hides a function of the formula.
func usesHiddenFunction(formula pf.Expr, f *pf.File, s *Sample) bool {
	names := slices.Concat(f.Piles, f.ParamNames(), s.Names)
	for _, counter := range f.Counters {
		names = append(names, counter.Name)
	}
	return slices.ContainsFunc(pf.Nodes[*pf.Call](formula), func(c *pf.Call) bool { return slices.Contains(names, string(c.Func)) })
}

// list returns a formula that names the few points where a condition holds, or
// nil. Unless the sample is complete, they must come early in it.
func list(s *Sample, maxRuns int) *Conjecture {
	holding := slices.DeleteFunc(slices.Clone(s.Points), func(p Point) bool { return p.Value == 0 })
	r := constant(0)
	if len(holding) > 0 {
		runs := 1
		for i, p := range holding[1:] {
			runs += arith.Bool(len(s.Names) > 1 || p.At[0] != holding[i].At[0]+1)
		}
		if runs > maxRuns || !s.Complete && (len(s.Names) > 1 || !s.hasSettled()) {
			return nil
		}
		r = isPoint(s.unknowns(), holding)
	}
	if s.Complete {
		return &Conjecture{r.expr, r.words, len(s.Points)}
	}
	return &Conjecture{r.expr, r.words, len(s.Points) / 2}
}

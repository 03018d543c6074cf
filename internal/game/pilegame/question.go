package pilegame

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Question is a question of a problem, with its starts.
type Question struct {
	*pf.Question
	problem *Problem
	result  *Result // once it is known

	low, high []*term // for each unknown; high is nil if the range is open-ended
	start     []*term // for each register of a position
	rangeCost int     // in steps
	startCost int
}

func newQuestion(p *Problem, syntax *pf.Question) (*Question, error) {
	c := compiler{file: p.file}
	q := &Question{Question: syntax, problem: p, start: c.compileAll(syntax.Start)}
	for _, r := range q.Vary {
		q.low = append(q.low, c.compile(r.Low))
		q.high = append(q.high, c.compile(r.High))
	}
	for _, n := range p.initial[p.rules.piles:p.rules.width] {
		q.start = append(q.start, constant(n))
	}
	q.rangeCost = tryCost + costOf(q.low...) + costOf(q.high...)
	q.startCost = tryCost + costOf(q.start...)
	_, err := p.file.Expand(syntax.Text) // a text that cannot be computed is refused here, once
	return q, err
}

// OpenEnded reports whether the question's one unknown has no upper bound.
func (q *Question) OpenEnded() bool { return len(q.Vary) == 1 && q.Vary[0].High == nil }

// lastUnknown returns the register of the last unknown, or a spare one if the
// question has no unknowns.
func (q *Question) lastUnknown() register { return firstUnknown + register(max(len(q.Vary), 1)-1) }

// unknowns returns the registers of a machine that hold the unknowns.
func (q *Question) unknowns(m *machine) []int { return m.reg[firstUnknown:][:len(q.Vary)] }

// Range returns the bounds of the unknown that comes after those given. The
// upper bound of an open-ended range is where its search stops.
func (q *Question) Range(earlier ...int) (low, high int, err error) {
	if len(earlier) >= len(q.Vary) {
		return 0, 0, q.wrongCount(earlier)
	}
	m := new(machine)
	copy(m.reg[firstUnknown:], earlier)
	return q.bounds(m, len(earlier))
}

// StartAt returns the start for these values of the unknowns, which need not
// lie within their ranges.
func (q *Question) StartAt(unknowns ...int) (Position, error) {
	if len(unknowns) != len(q.Vary) {
		return Position{}, q.wrongCount(unknowns)
	}
	m := new(machine)
	copy(m.reg[firstUnknown:], unknowns)
	if err := q.loadStart(m); err != nil {
		return Position{}, err
	}
	return q.problem.rules.position(m), nil
}

func (q *Question) wrongCount(values []int) error {
	var names []string
	for _, r := range q.Vary {
		names = append(names, r.Name)
	}
	return message.Errorf("%s: question %s has the unknowns %v, but got the values %v", q.problem.file.Name, q.Name, names, values)
}

// bounds returns the range of unknown i, given those before it in the machine.
func (q *Question) bounds(m *machine, i int) (low, high int, err error) {
	m.steps -= q.rangeCost
	low = q.low[i].eval(m)
	if q.high[i] != nil {
		high = q.high[i].eval(m)
	} else {
		high = m.check(arith.Add(low, q.problem.search-1))
	}
	if m.fault != nil {
		return 0, 0, q.problem.file.Errorf(q.Vary[i].At, "%w, in the range of %s", m.takeFault(), q.Vary[i].Name)
	}
	return low, high, nil
}

// loadStart sets the machine's position to the start for its unknowns.
func (q *Question) loadStart(m *machine) error {
	for i, t := range q.start {
		*m.at(register(i)) = t.eval(m)
	}
	if m.fault != nil {
		return q.problem.file.Errorf(q.Question.Start[0].Pos(), "%w, in the start%v", m.takeFault(), q.describe(m))
	}
	return nil
}

// describe returns " with K = 7, S = 30" for the machine's unknowns.
func (q *Question) describe(m *machine) message.Message {
	var values []string
	for i, r := range q.Vary {
		values = append(values, fmt.Sprintf("%s = %d", r.Name, q.unknowns(m)[i]))
	}
	if values == nil {
		return message.Message{}
	}
	return message.New("{@unknowns} with %s", strings.Join(values, ", "))
}

// eachCorner calls visit with every unknown from i on at either end of its range.
func (q *Question) eachCorner(m *machine, i int, visit func()) {
	if i == len(q.Vary) {
		visit()
		return
	}
	low, high, err := q.bounds(m, i)
	if err != nil {
		return
	}
	for _, end := range [2]int{low, high} {
		q.unknowns(m)[i] = end
		q.eachCorner(m, i+1, visit)
	}
}

// eachRow calls visit with the range of the last unknown, for each setting of
// the unknowns from i up to that one. A question without unknowns has one row
// of one value.
func (q *Question) eachRow(m *machine, i int, visit func(low, high int) error) error {
	if len(q.Vary) == 0 {
		return visit(0, 0)
	}
	low, high, err := q.bounds(m, i)
	switch {
	case err != nil || low > high:
		return err
	case uint(high-low) >= math.MaxInt: // too many even to count
		return errTooManySettings
	case i == len(q.Vary)-1:
		return visit(low, high)
	}
	for k := range high - low + 1 {
		if !m.spend(0) {
			return m.refusal()
		}
		q.unknowns(m)[i] = low + k
		if err := q.eachRow(m, i+1, visit); err != nil {
			return err
		}
	}
	return nil
}

var errTooManySettings = message.Errorf("%w: its unknowns have more than %d settings, the limit on settings; narrow vary to where the answer may lie", engine.ErrTooLarge, MaxSettings)

// countSettings returns how many settings the unknowns have, or some number
// above [MaxSettings].
func (q *Question) countSettings(m *machine) (settings int, err error) {
	err = q.eachRow(m, 0, func(low, high int) error {
		if settings += min(high-low, MaxSettings) + 1; settings > MaxSettings {
			return errStop
		}
		return nil
	})
	if errors.Is(err, errStop) {
		err = nil
	}
	return settings, err
}

// locate gives a place in the file to an error that has none. A stop is no fault of the file.
func (q *Question) locate(err error) error {
	if stop := q.problem.Stopped(); stop != nil {
		return stop
	}
	if _, located := errors.AsType[*pf.Error](err); located {
		return err
	}
	if errors.Is(err, engine.ErrTooLarge) && !errors.Is(err, errTooManySettings) && q.Depth() == ToEnd {
		return q.problem.file.Errorf(q.At,
			"question %s: %w; try smaller numbers, or a numbered label such as W2 or L2, which looks only a few moves ahead", q.Name, err)
	}
	return q.problem.file.Errorf(q.At, "question %s: %w", q.Name, err)
}

// ToEnd stands for a depth or a horizon that reaches the end of the game. It is
// greater than any other.
const ToEnd = math.MaxInt

// Depth returns how many moves ahead the question looks: the greatest n among
// its labels Wn and Ln, or [ToEnd] if it uses W, L or D.
func (q *Question) Depth() int {
	depth := 0
	for _, part := range q.Parts {
		depth = max(depth, Depth(part.Where))
		for _, r := range part.Reducers {
			depth = max(depth, Depth(r.Of))
		}
	}
	return depth
}

// Depth is [Question.Depth] for one expression.
func Depth(e pf.Expr) int {
	depth := 0
	for _, label := range pf.Nodes[*pf.Label](e) {
		if !label.Numbered {
			return ToEnd
		}
		depth = max(depth, label.Depth)
	}
	return depth
}

package statement

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/asking"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// Limits on looking at starts. Past them, whatever may be among the starts is
// taken to be, which costs a needless sentence at most.
const (
	maxSurveyed = 20_000          // of one question
	surveyTime  = 5 * time.Second // for all questions
)

// starts are what the starts of a question have among them.
type starts struct {
	least    int  // the smallest pile, or a lower bound on it
	negative bool // a pile was seen below zero
	ended    bool // "end" holds in one
	stuck    bool // one has no move
}

// hasMove is the question "some(true)".
var hasMove = &pf.Call{Func: pf.Some, Args: []pf.Expr{&pf.Number{Value: 1}}}

// surveyStarts looks at the starts of q, but not past the deadline.
func surveyStarts(p *pilegame.Problem, q *pilegame.Question, r *rules, deadline time.Time) starts {
	limit := maxSurveyed
	if q.OpenEnded() {
		limit = 100
	}
	found := starts{least: math.MaxInt}
	mayStick := r.reachAbove(noFloor, false).sticks
	whole := asking.EachSetting(q, limit, func(unknowns []int) bool {
		start, err := q.StartAt(unknowns...)
		if err != nil || time.Now().After(deadline) {
			return false
		}
		ended, err := p.Ended(start)
		if found.ended = found.ended || ended; ended || err != nil {
			return err == nil
		}
		found.least = min(found.least, slices.Min(start.Piles()))
		if mayStick && !found.stuck {
			moves, err := q.Value(hasMove, start, unknowns...)
			found.stuck = moves == 0 || err != nil
		}
		return true
	})
	found.negative = found.least < 0
	if !whole || q.OpenEnded() {
		if grows := startsGrow(p.File(), q); !grows || found.ended || found.least == math.MaxInt {
			found.ended, found.least = r.file.End != nil, noFloor
		} else if r.file.End != nil && !r.endsBelow() {
			found.ended = true
		}
		found.stuck = r.reachAbove(found.least, false).sticks
	}
	return found
}

// startsGrow reports whether a question has one unknown, and no pile of its
// starts is negative or shrinks as that grows.
func startsGrow(f *pf.File, q *pilegame.Question) bool {
	s := scope{file: f, unknowns: q.Vary}
	if len(q.Vary) != 1 || !s.poly(q.Vary[0].Low).rising() {
		return false
	}
	return !slices.ContainsFunc(q.Start, func(e pf.Expr) bool { return !s.poly(e).rising() })
}

// endsBelow reports whether "end" is only upper bounds, so that piles which do
// not meet it cannot come to by growing.
func (r *rules) endsBelow() bool {
	return r.end != nil && !r.end.uses(pileGap) && !slices.ContainsFunc(r.end.tests, func(t test) bool {
		_, bounded := t.atMost()
		return !bounded || !t.of.rising()
	})
}

// startSentences says what a question starts from. If it cannot, it returns
// the place of what has no words.
func (v voice) startSentences(q *pilegame.Question, found starts) (text string, unsaid *pf.Pos) {
	var piles []string
	for i, e := range q.Start {
		size := v.poly(e)
		if at := e.Pos(); !v.writable(size) || found.negative && !v.file.Signed {
			return "", &at
		}
		place := v.pile(firstPile+variable(i), in)
		verb := " было "
		if n, fixed := size.number(); i > 0 {
			place, verb = strings.TrimSuffix(strings.TrimSuffix(place, " куче"), " pile"), " — "
		} else if fixed && strings.HasSuffix(v.Count(n, grammar.Stone), grammar.Stone.One) {
			verb = " был "
		}
		piles = append(piles, v.Pick(place+verb+v.size(size), v.size(size)+" "+place))
	}
	text = v.Pick("В начальный момент "+strings.Join(piles, ", "), "At the start there "+are(v.size(v.poly(q.Start[0])))+" "+v.And(piles))

	var names, ranges []string
	for _, r := range q.Vary {
		low := v.poly(r.Low)
		switch names = append(names, r.Name); {
		case !v.writable(low) || r.High != nil && !v.writable(v.poly(r.High)):
			return "", &r.At
		case r.High == nil:
			ranges = append(ranges, r.Name+" ≥ "+v.formula(low))
		default:
			ranges = append(ranges, v.formula(low)+" ≤ "+r.Name+" ≤ "+v.formula(v.poly(r.High)))
		}
	}
	if len(names) == 1 {
		text += v.Say("; %s — целое число, %s", "; %s is an integer, %s", names[0], ranges[0])
	} else if len(names) > 1 {
		text += v.Say("; %s — целые числа, %s", "; %s are integers, %s", v.And(names), strings.Join(ranges, ", "))
	}
	if text += "."; found.ended {
		text += v.Pick(" Начальные позиции, в которых условие завершения игры уже выполнено, не рассматриваются.",
			" Starts in which the condition that ends the game already holds are left out.")
	}
	return text, nil
}

func (v voice) size(p poly) string {
	if n, fixed := p.number(); fixed {
		return v.Count(n, grammar.Stone)
	}
	if len(p) > 1 {
		return "(" + v.formula(p) + ")" + v.Pick(" камней", " stones")
	}
	return v.formula(p) + v.Pick(" камней", " stones")
}

package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/asking"
)

// maxUses is the most uses of a limited move that are looked for.
const maxUses = 100

// A move is an entry of "moves" that there are words for.
type move struct {
	changes []change   // made at once; none for a pass
	guard   *condition // or nil
	uses    int        // how often the two players together may make it, or 0
}

// A change is what a move does to one pile. With a condition, it is the
// effect where that holds, and otherwise the other.
type change struct {
	pile              variable
	effect, otherwise effect
	when, unless      *condition // the condition and its negation
}

type effect struct {
	kind      effectKind
	pile      variable // replace: the pile, which the formula may name
	n         int      // a number of stones, a factor or a divisor
	low, high poly     // addSome and takeSome: how many
	value     poly     // addPile and takePile: that pile; replace: the new size, to be divided by n
}

type effectKind int

const (
	unsaid effectKind = iota
	add
	take
	multiply
	divideDown
	divideUp
	divideExactly
	takePart // x - x // n
	addPile
	takePile
	addSome
	takeSome
	replace
)

// move matches an entry of "moves". It returns nil if there are no words for it.
func (s scope) move(entry *pf.Move) *move {
	m := new(move)
	var guards []pf.Expr
	if entry.If != nil {
		guards = asking.Operands(entry.If, pf.And)
	}
	looped := 0
	for i, target := range entry.Targets {
		if target.Kind == pf.CounterName {
			if guards = s.limit(m, entry, i, guards); m.uses == 0 {
				return nil
			}
			continue
		}
		c, ok := s.change(s.poly(target).lone(), entry.Values[i], entry.For)
		if !ok {
			return nil
		}
		if c.effect.kind == addSome || c.effect.kind == takeSome {
			looped++
		}
		m.changes = append(m.changes, c)
	}
	if entry.For != nil && looped != 1 || !s.guard(m, guards) || !m.clear() {
		return nil
	}
	if len(m.changes) == 1 {
		c := &m.changes[0]
		if c.effect.exactWhere(m.guard, c.pile); c.when == nil && c.effect.kind == add && c.effect.n == 0 && m.guard == nil {
			m.changes = nil
		}
	}
	return m
}

// guard gives m its conditions, and reports whether they can be said.
func (s scope) guard(m *move, guards []pf.Expr) bool {
	var parts []*condition
	for _, g := range guards {
		if n, err := s.file.Const(g); err != nil || n == 0 {
			parts = append(parts, s.condition(g, false))
		}
	}
	if len(parts) == 1 {
		m.guard = parts[0]
	} else if len(parts) > 1 {
		m.guard = s.joined(parts, false)
	}
	return parts == nil || m.guard != nil
}

// clear reports whether a reader can tell the piles of the move apart, and
// need not wonder in which order its changes are made.
func (m *move) clear() bool {
	var piles []variable
	relative := m.guard.uses(chosenPile, otherPile)
	for _, c := range m.changes {
		if slices.Contains(piles, c.pile) || len(m.changes) > 1 && (c.when != nil || c.effect.usesOthers(c.pile)) {
			return false
		}
		piles = append(piles, c.pile)
		relative = relative || !isPile(c.pile) || c.when.uses(chosenPile, otherPile) || c.effect.relative() || c.otherwise.relative()
	}
	return !relative || len(piles) > 0 && piles[0] == chosenPile && !slices.ContainsFunc(piles, isPile)
}

func (e effect) variables() []variable {
	return slices.Concat(e.low.variables(), e.high.variables(), e.value.variables())
}

func (e effect) usesOthers(pile variable) bool {
	return slices.ContainsFunc(e.variables(), func(v variable) bool { return v != pile })
}

func (e effect) relative() bool {
	return slices.Contains(e.variables(), chosenPile) || slices.Contains(e.variables(), otherPile)
}

// limit matches a counter that only counts the uses of one move, the entry's
// ith target. It sets m.uses, to 0 if the counter does more, and returns the
// guards that are not about it.
func (s scope) limit(m *move, entry *pf.Move, i int, guards []pf.Expr) (others []pf.Expr) {
	counter := entry.Targets[i]
	named := func(n *pf.Name) bool { return n.Name == counter.Name }
	shared := m.uses > 0 || pf.Uses(named, s.file.End, s.file.Legal, s.file.LastMoveWins)
	for j := range s.file.Moves {
		shared = shared || &s.file.Moves[j] != entry && pf.Uses(named, s.file.Moves[j].Exprs()...)
	}
	m.uses = 0
	others = slices.DeleteFunc(slices.Clone(guards), func(g pf.Expr) bool { return pf.Uses(named, g) })
	value, err := s.file.Const(s.file.Counters[counter.Index].Start)
	eval := func(e pf.Expr) int {
		n, failure := pf.Eval(e, func(e pf.Expr) (int, error) {
			if n, ok := e.(*pf.Name); ok && named(n) {
				return value, nil
			}
			return s.file.Const(e)
		})
		if err == nil {
			err = failure
		}
		return n
	}
	for uses := 0; !shared && uses <= maxUses; uses++ {
		barred := slices.ContainsFunc(guards, func(g pf.Expr) bool { return pf.Uses(named, g) && eval(g) == 0 })
		if err != nil {
			break
		}
		if barred {
			m.uses = uses
			break
		}
		value = eval(entry.Values[i])
	}
	return others
}

func (s scope) change(pile variable, value pf.Expr, loop *pf.Range) (c change, ok bool) {
	c.pile = pile
	choice, conditional := value.(*pf.Conditional)
	if !conditional {
		c.effect = s.effect(pile, value, loop)
		return c, c.effect.kind != unsaid
	}
	c.when, c.unless = s.condition(choice.If, false), s.condition(choice.If, true)
	c.effect, c.otherwise = s.effect(pile, choice.Then, nil), s.effect(pile, choice.Else, nil)
	c.effect.exactWhere(c.when, pile)
	c.otherwise.exactWhere(c.unless, pile)
	return c, c.when != nil && c.effect.kind != unsaid && c.otherwise.kind != unsaid
}

// exactWhere drops the rounding from a division where c leaves no remainder.
func (e *effect) exactWhere(c *condition, pile variable) {
	if c == nil || c.or && len(c.tests) > 1 || e.kind != divideDown && e.kind != divideUp {
		return
	}
	for _, t := range c.tests {
		if t.kind == remainder && t.op == pf.Equal && t.b == 0 && t.a%e.n == 0 && t.spread == 0 && t.of.lone() == pile {
			e.kind = divideExactly
		}
	}
}

func (s scope) effect(pile variable, e pf.Expr, loop *pf.Range) effect {
	old, value := single(pile), s.poly(e)
	if value == nil {
		return s.division(old, e)
	}
	gain, loss := value.minus(old), old.minus(value)
	n, fixed := gain.number()
	otherOne := func(p poly) bool {
		v := p.lone()
		return v != pile && (v == otherPile || v == chosenPile || isPile(v))
	}
	switch factor := value[string(pile)]; {
	case fixed && n >= 0:
		return effect{kind: add, n: n}
	case fixed:
		return effect{kind: take, n: -n}
	case factor > 1 && len(value) == 1:
		return effect{kind: multiply, n: factor}
	case otherOne(gain):
		return effect{kind: addPile, value: gain}
	case otherOne(loss):
		return effect{kind: takePile, value: loss}
	case loop != nil && gain.lone() == loopValue:
		return s.some(addSome, loop)
	case loop != nil && loss.lone() == loopValue:
		return s.some(takeSome, loop)
	case s.writable(value):
		return effect{kind: replace, pile: pile, value: value, n: 1}
	}
	return effect{}
}

// some matches the bounds of a loop: from a number to a number or a formula.
func (s scope) some(kind effectKind, loop *pf.Range) effect {
	e := effect{kind: kind, low: s.poly(loop.Low), high: s.poly(loop.High)}
	low, known := e.low.number()
	if high, fixed := e.high.number(); !known || low < 0 || fixed && high < low || !s.writable(e.high) {
		return effect{}
	}
	return e
}

// division matches the ways to write a quotient.
func (s scope) division(old poly, e pf.Expr) effect {
	switch top, n := s.quotient(e); {
	case top.is(old):
		return effect{kind: divideDown, n: n}
	case top.is(old.plus(constant(n - 1))):
		return effect{kind: divideUp, n: n}
	case s.writable(top):
		return effect{kind: replace, pile: old.lone(), value: top, n: n}
	}
	if negated, ok := e.(*pf.Unary); ok && negated.Op == pf.Sub {
		if top, n := s.quotient(negated.X); top.plus(old).is(constant(0)) {
			return effect{kind: divideUp, n: n}
		}
	}
	if less, ok := e.(*pf.Binary); ok && less.Op == pf.Sub && s.poly(less.X).is(old) {
		if top, n := s.quotient(less.Y); top.is(old) {
			return effect{kind: takePart, n: n}
		}
	}
	return effect{}
}

// quotient matches "top // n" for n of 2 or more; otherwise top is nil.
func (s scope) quotient(e pf.Expr) (top poly, n int) {
	if b, ok := e.(*pf.Binary); ok && b.Op == pf.Div {
		if n, known := s.poly(b.Y).number(); known && n > 1 {
			return s.poly(b.X), n
		}
	}
	return nil, 0
}

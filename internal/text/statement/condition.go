package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/asking"
)

// A condition on numbers is tests joined all by "and" or all by "or": words
// have no parentheses for more.
type condition struct {
	tests []test
	or    bool
}

// A test says one thing of one quantity.
type test struct {
	of     poly
	spread spread
	kind   testKind
	op     pf.Op // comparison: any; remainder and primality: == or !=
	than   poly  // comparison: the other side
	a, b   int   // interval: its ends; remainder: the divisor and the remainder
}

type testKind int

const (
	comparison testKind = iota
	interval
	remainder
	primality
)

// A spread says that a test is of each pile, or of at least one, and not of
// its own quantity.
type spread int

const (
	eachPile spread = iota + 1
	somePile
)

var (
	opposite = map[pf.Op]pf.Op{
		pf.Less: pf.GreaterEqual, pf.GreaterEqual: pf.Less, pf.Greater: pf.LessEqual, pf.LessEqual: pf.Greater,
		pf.Equal: pf.NotEqual, pf.NotEqual: pf.Equal,
	}
	mirrored = map[pf.Op]pf.Op{
		pf.Less: pf.Greater, pf.Greater: pf.Less, pf.LessEqual: pf.GreaterEqual, pf.GreaterEqual: pf.LessEqual,
		pf.Equal: pf.Equal, pf.NotEqual: pf.NotEqual,
	}
)

func negatedIf(negated bool, op pf.Op) pf.Op {
	if negated {
		return opposite[op]
	}
	return op
}

// condition matches e, or its negation. It returns nil if there are no words for it.
func (s scope) condition(e pf.Expr, negated bool) *condition {
	switch e := e.(type) {
	case *pf.Unary:
		if e.Op == pf.Not {
			return s.condition(e.X, !negated)
		}
	case *pf.Binary:
		if e.Op == pf.And || e.Op == pf.Or {
			var parts []*condition
			for _, x := range asking.Operands(e, e.Op) {
				parts = append(parts, s.condition(x, negated))
			}
			return s.joined(parts, (e.Op == pf.Or) != negated)
		}
	case *pf.Compare:
		var parts []*condition
		for i, op := range e.Ops {
			parts = append(parts, s.compare(e.Operands[i], negatedIf(negated, op), e.Operands[i+1]))
		}
		return s.joined(parts, negated)
	case *pf.Call:
		if e.Func == pf.Prime {
			return s.only(test{of: s.poly(e.Args[0]), kind: primality, op: negatedIf(negated, pf.Equal)})
		}
	}
	return s.compare(e, negatedIf(negated, pf.NotEqual), &pf.Number{})
}

func (s scope) compare(left pf.Expr, op pf.Op, right pf.Expr) *condition {
	if _, err := s.file.Const(left); err == nil {
		left, op, right = right, mirrored[op], left
	}
	if mod, ok := left.(*pf.Binary); ok && mod.Op == pf.Mod {
		return s.remainder(mod, op, right)
	}
	x, y := s.poly(left), s.poly(right)
	if x.over(isUnknown) && !y.over(isUnknown) {
		x, op, y = y, mirrored[op], x
	}
	if n, known := y.number(); known && x != nil {
		x, y = x.minus(constant(x[""])), constant(n).minus(constant(x[""]))
	}
	t := test{of: x, op: op, than: y}

	// The largest pile is at least n where some pile is, and so on.
	above := op == pf.Greater || op == pf.GreaterEqual
	if v := x.lone(); (v == largestPile || v == smallestPile) && op != pf.Equal && op != pf.NotEqual && y.over(isUnknown) {
		if t.spread = eachPile; above == (v == largestPile) {
			t.spread = somePile
		}
	}
	return s.only(t)
}

func (s scope) remainder(mod *pf.Binary, op pf.Op, right pf.Expr) *condition {
	divisor, known := s.poly(mod.Y).number()
	rest, restKnown := s.poly(right).number()
	if op == pf.Greater && rest == 0 {
		op = pf.NotEqual
	}
	if !known || !restKnown || divisor < 2 || rest < 0 || rest >= divisor || op != pf.Equal && op != pf.NotEqual {
		return nil
	}
	if divisor == 2 && op == pf.NotEqual {
		op, rest = pf.Equal, 1-rest
	}
	of := s.poly(mod.X)
	if mayBeNegative := s.file.Signed || !of.rising(); mayBeNegative && divisor > 2 && rest != 0 {
		return nil // programming languages disagree on such remainders, so pupils would
	}
	return s.only(test{of: of, kind: remainder, op: op, a: divisor, b: rest})
}

// only returns the condition of one test, if it can be said.
func (s scope) only(t test) *condition {
	if len(t.of.variables()) == 0 || t.kind == comparison && t.than == nil {
		return nil
	}
	if !s.inWords(t) && (!s.writable(t.of) || t.kind == comparison && !s.writable(t.than)) {
		return nil
	}
	return &condition{tests: []test{t}}
}

// inWords reports whether t can be said without letters for the piles.
func (s scope) inWords(t test) bool {
	v := t.of.lone()
	if v == loopValue || isUnknown(v) || v == 0 && !s.isTotal(t.of) && !s.joinsAll(t.of, poly.times) {
		return false
	}
	return t.kind != comparison || t.than.over(isUnknown) && s.writable(t.than) || t.betweenPiles()
}

// betweenPiles reports whether t compares one pile with another.
func (t test) betweenPiles() bool {
	pile := func(v variable) bool { return isPile(v) || v == chosenPile || v == otherPile }
	return t.kind == comparison && pile(t.of.lone()) && pile(t.than.lone())
}

func (s scope) joined(parts []*condition, or bool) *condition {
	c := &condition{or: or}
	for _, part := range parts {
		if part == nil || len(part.tests) > 1 && part.or != or {
			return nil
		}
		c.tests = append(c.tests, part.tests...)
	}
	if t, ok := c.asInterval(); ok {
		c.tests = []test{t}
	} else if s.coversPiles(c.tests) {
		c.tests = c.tests[:1]
		if c.tests[0].spread = eachPile; or {
			c.tests[0].spread = somePile
		}
	}
	return c
}

// asInterval matches a lower and an upper bound on one quantity.
func (c *condition) asInterval() (t test, ok bool) {
	if c.or || len(c.tests) != 2 {
		return t, false
	}
	for i, first := range c.tests {
		second := c.tests[1-i]
		low, hasLow := first.atLeast()
		high, hasHigh := second.atMost()
		if hasLow && hasHigh && low < high && first.of.is(second.of) && first.spread == 0 && second.spread == 0 {
			return test{of: first.of, kind: interval, a: low, b: high}, true
		}
	}
	return t, false
}

// atLeast returns n if t says that its quantity is at least n.
func (t test) atLeast() (int, bool) {
	if t.op == pf.Greater {
		return t.than.plus(constant(1)).number()
	}
	n, known := t.than.number()
	return n, known && t.op == pf.GreaterEqual
}

// atMost returns n if t says that its quantity is at most n.
func (t test) atMost() (int, bool) {
	if t.op == pf.Less {
		return t.than.minus(constant(1)).number()
	}
	n, known := t.than.number()
	return n, known && t.op == pf.LessEqual
}

// coversPiles reports whether the tests say one thing of each of several piles.
func (s scope) coversPiles(tests []test) bool {
	first, sum := tests[0], constant(0)
	for _, t := range tests {
		sum = sum.plus(t.of)
	}
	return len(tests) > 1 && len(tests) == len(s.file.Piles) && s.isTotal(sum) && !slices.ContainsFunc(tests, func(t test) bool {
		return !isPile(t.of.lone()) || t.spread != 0 || t.kind != first.kind || t.op != first.op || t.a != first.a || t.b != first.b ||
			t.kind == comparison && (!t.than.is(first.than) || !t.than.over(isUnknown) || !s.inWords(t))
	})
}

// uses reports whether c holds any of these variables.
func (c *condition) uses(vs ...variable) bool {
	return c != nil && slices.ContainsFunc(c.tests, func(t test) bool {
		return slices.ContainsFunc(append(t.of.variables(), t.than.variables()...), func(v variable) bool { return slices.Contains(vs, v) })
	})
}

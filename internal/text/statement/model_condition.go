package statement

import (
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A condition on numbers is relations that are joined all by "and" or all by
// "or". Words have no parentheses for anything more.
type condition struct {
	relations []relation
	or        bool // never true of a single relation
}

// A relation says one thing of one quantity.
type relation struct {
	kind     relationKind
	quantity polynomial
	piles    pileQuantifier

	op            pf.Op      // of a comparison; == or != for a remainder or primality
	other         polynomial // the right side of a comparison
	low, high     int        // of an interval
	divisor, rest int        // of a remainder
}

type relationKind int

const (
	comparison relationKind = iota
	interval
	remainder
	primality
)

// A pileQuantifier can make a relation speak of the piles in place of its quantity.
type pileQuantifier int

const (
	notQuantified pileQuantifier = iota
	eachPile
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

// condition recognises e, or its negation. It returns nil if there are no words for it.
func (s scope) condition(e pf.Expr, negated bool) *condition {
	var parts []*condition
	switch e := e.(type) {
	case *pf.Unary:
		if e.Op == pf.Not {
			return s.condition(e.X, !negated)
		}
	case *pf.Binary:
		if e.Op == pf.And || e.Op == pf.Or {
			for _, x := range pf.Operands(e, e.Op) {
				parts = append(parts, s.condition(x, negated))
			}
			return s.join(parts, (e.Op == pf.Or) != negated)
		}
	case *pf.Compare:
		for i, op := range e.Ops {
			parts = append(parts, s.comparison(e.Operands[i], negatedIf(negated, op), e.Operands[i+1]))
		}
		return s.join(parts, negated)
	case *pf.Call:
		if e.Func == pf.Prime {
			return s.conditionOf(relation{kind: primality, quantity: s.polynomial(e.Args[0]), op: negatedIf(negated, pf.Equal)})
		}
	}
	// Anything else is a number, which is true unless it is 0.
	return s.comparison(e, negatedIf(negated, pf.NotEqual), &pf.Number{Value: 0})
}

// comparison recognises "left op right". It puts the piles on the left, and the
// constants on the right.
func (s scope) comparison(left pf.Expr, op pf.Op, right pf.Expr) *condition {
	if _, known := mirrored[op]; !known {
		return nil
	}
	if _, err := s.file.Const(left); err == nil {
		left, op, right = right, mirrored[op], left
	}
	if mod, ok := left.(*pf.Binary); ok && mod.Op == pf.Mod {
		return s.remainder(mod, op, right)
	}
	x, y := s.polynomial(left), s.polynomial(right)
	if x.hasOnly(isUnknown) && !y.hasOnly(isUnknown) {
		x, op, y = y, mirrored[op], x
	}
	if _, known := y.asConstant(); known {
		offset := constant(x[""])
		x, y = x.minus(offset), y.minus(offset)
	}
	r := relation{kind: comparison, quantity: x, op: op, other: y}

	// The largest pile is above a bound if some pile is, and below it if each
	// pile is. For the smallest pile it is the other way round.
	v := x.asVariable()
	if (v == largestPile || v == smallestPile) && op != pf.Equal && op != pf.NotEqual && y.hasOnly(isUnknown) {
		above := op == pf.Greater || op == pf.GreaterEqual
		r.piles = eachPile
		if above == (v == largestPile) {
			r.piles = somePile
		}
	}
	return s.conditionOf(r)
}

// remainder recognises "quantity % divisor op right".
func (s scope) remainder(mod *pf.Binary, op pf.Op, right pf.Expr) *condition {
	divisor, divisorKnown := s.polynomial(mod.Y).asConstant()
	rest, restKnown := s.polynomial(right).asConstant()
	if op == pf.Greater && rest == 0 {
		op = pf.NotEqual
	}
	if !divisorKnown || !restKnown || divisor < 2 || rest < 0 || rest >= divisor || op != pf.Equal && op != pf.NotEqual {
		return nil
	}
	if divisor == 2 && op == pf.NotEqual {
		op, rest = pf.Equal, 1-rest
	}
	quantity := s.polynomial(mod.X)
	mayBeNegative := s.file.Signed || !quantity.isMonotone()
	if mayBeNegative && divisor > 2 && rest != 0 {
		return nil // programming languages disagree on such remainders, so pupils would
	}
	return s.conditionOf(relation{kind: remainder, quantity: quantity, op: op, divisor: divisor, rest: rest})
}

// conditionOf returns the condition of one relation, or nil if that can be said
// neither in words nor as a formula.
func (s scope) conditionOf(r relation) *condition {
	isFormula := s.canWrite(r.quantity) && (r.kind != comparison || s.canWrite(r.other))
	if len(r.quantity.variables()) == 0 || !isFormula && !s.needsNoLetters(r) {
		return nil
	}
	return &condition{relations: []relation{r}}
}

// needsNoLetters reports whether r can be said without letters for the piles.
func (s scope) needsNoLetters(r relation) bool {
	v := r.quantity.asVariable()
	hasName := isPile(v) || v == largestPile || v == smallestPile || v == pileGap ||
		s.isSumOfPiles(r.quantity) || s.isProductOfPiles(r.quantity)
	return hasName && (r.kind != comparison || r.other.hasOnly(isUnknown) && s.canWrite(r.other) || r.comparesPiles())
}

// comparesPiles reports whether r compares one pile with another.
func (r relation) comparesPiles() bool {
	return r.kind == comparison && isPile(r.quantity.asVariable()) && isPile(r.other.asVariable())
}

// join returns the parts joined by "or" or by "and". It returns nil if one of
// them is nil, or would need parentheses.
func (s scope) join(parts []*condition, or bool) *condition {
	if len(parts) == 1 {
		return parts[0]
	}
	var relations []relation
	for _, part := range parts {
		if part == nil || len(part.relations) > 1 && part.or != or {
			return nil
		}
		relations = append(relations, part.relations...)
	}
	if r, ok := asInterval(relations); ok && !or {
		relations = []relation{r}
	} else if s.repeatForEachPile(relations) {
		relations = relations[:1]
		relations[0].piles = eachPile
		if or {
			relations[0].piles = somePile
		}
	}
	return &condition{relations: relations, or: or && len(relations) > 1}
}

// asInterval recognises a lower and an upper bound on one quantity, in either order.
func asInterval(bounds []relation) (relation, bool) {
	if len(bounds) != 2 {
		return relation{}, false
	}
	for i, lower := range bounds {
		upper := bounds[1-i]
		low, hasLow := lower.atLeast()
		high, hasHigh := upper.atMost()
		sameQuantity := lower.quantity.equals(upper.quantity) && lower.piles == notQuantified && upper.piles == notQuantified
		if hasLow && hasHigh && low < high && sameQuantity {
			return relation{kind: interval, quantity: lower.quantity, low: low, high: high}, true
		}
	}
	return relation{}, false
}

// atLeast returns n if r is a comparison that says that its quantity is at least n.
func (r relation) atLeast() (int, bool) {
	if r.op == pf.Greater {
		return r.other.plus(constant(1)).asConstant()
	}
	n, known := r.other.asConstant()
	return n, known && r.op == pf.GreaterEqual
}

// atMost returns n if r is a comparison that says that its quantity is at most n.
func (r relation) atMost() (int, bool) {
	if r.op == pf.Less {
		return r.other.minus(constant(1)).asConstant()
	}
	n, known := r.other.asConstant()
	return n, known && r.op == pf.LessEqual
}

// repeatForEachPile reports whether there is one relation for each of several
// piles, and they all say the same.
func (s scope) repeatForEachPile(relations []relation) bool {
	first := relations[0]
	var quantities []polynomial
	for _, r := range relations {
		same := r.kind == first.kind && r.op == first.op && r.low == first.low && r.high == first.high &&
			r.divisor == first.divisor && r.rest == first.rest
		if r.kind == comparison {
			same = same && r.other.equals(first.other) && r.other.hasOnly(isUnknown)
		}
		if !same || r.piles != notQuantified || !isNamedPile(r.quantity.asVariable()) {
			return false
		}
		quantities = append(quantities, r.quantity)
	}
	return s.areAllPiles(quantities)
}

// conjuncts returns the relations that are sure to hold where c does. c may be nil.
func (c *condition) conjuncts() []relation {
	if c == nil || c.or {
		return nil
	}
	return c.relations
}

// polynomials returns both sides of each relation. c may be nil.
func (c *condition) polynomials() []polynomial {
	if c == nil {
		return nil
	}
	var all []polynomial
	for _, r := range c.relations {
		all = append(all, r.quantity, r.other)
	}
	return all
}

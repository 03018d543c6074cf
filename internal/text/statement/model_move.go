package statement

import (
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// maxUses is the highest limit on the uses of a move that is recognised.
const maxUses = 100

// A move is an entry of "moves" that there are words for.
type move struct {
	changes []change   // made at once; none for a pass
	guard   *condition // nil if the move is always allowed
	uses    int        // how often the two players together may make it; 0 for no limit
}

// A change is what a move does to one pile.
type change struct {
	pile   variable
	effect effect

	// If when is not nil, effect applies only where it holds. Elsewhere its
	// negation, unless, holds, and otherwise applies.
	when, unless *condition
	otherwise    effect
}

// An effect gives a pile its new size. Its kind says which fields it has.
type effect struct {
	kind      effectKind
	n         int
	value     polynomial
	low, high polynomial
}

type effectKind int

const (
	unrecognised  effectKind = iota
	add                      // x + n
	take                     // x - n
	multiply                 // x * n
	divideDown               // x // n
	divideUp                 // (x + n - 1) // n
	divideExactly            // x // n, where a condition leaves no remainder
	takeFraction             // x - x // n
	addPile                  // x + value, which is another pile
	takePile                 // x - value, likewise
	addChosen                // x + k for k in low..high
	takeChosen               // x - k for k in low..high
	replace                  // value // n
)

func (m *move) choosesPile() bool { return len(m.changes) > 0 && m.changes[0].pile == chosenPile }

// varies reports whether m may change another pile, or by another rule or
// amount, each time that it is made.
func (m *move) varies() bool {
	return m.choosesPile() || slices.ContainsFunc(m.changes, func(c change) bool { return c.when != nil || c.effect.isChosen() })
}

func (e effect) isChosen() bool { return e.kind == addChosen || e.kind == takeChosen }

// move recognises an entry of "moves". It returns nil if there are no words for it.
func (s scope) move(entry *pf.Move) *move {
	m := new(move)
	var guards []pf.Expr
	if entry.If != nil {
		guards = pf.Operands(entry.If, pf.And)
	}
	loopUses := 0
	for i, target := range entry.Targets {
		if target.Kind == pf.CounterName {
			if m.uses > 0 {
				return nil // a second counter
			}
			m.uses, guards = s.useLimit(entry, i, guards)
			if m.uses == 0 {
				return nil
			}
			continue
		}
		c, ok := s.change(s.polynomial(target).asVariable(), entry.Values[i], entry.For)
		if !ok {
			return nil
		}
		if c.effect.isChosen() {
			loopUses++
		}
		m.changes = append(m.changes, c)
	}

	var conditions []*condition
	for _, guard := range guards {
		if !s.isAlways(guard, true) {
			conditions = append(conditions, s.condition(guard, false))
		}
	}
	if len(conditions) > 0 {
		m.guard = s.join(conditions, false)
	}
	if len(conditions) > 0 && m.guard == nil || entry.For != nil && loopUses != 1 || s.isAmbiguous(m) {
		return nil
	}

	if len(m.changes) == 1 {
		c := &m.changes[0]
		c.effect.dropRounding(m.guard, c.pile)
		if c.effect.kind == add && c.effect.n == 0 && c.when == nil && m.guard == nil {
			m.changes = nil
		}
	}
	return m
}

// isAmbiguous reports whether a reader could mix up the piles of a move, or
// would have to know in which order its changes are made.
func (s scope) isAmbiguous(m *move) bool {
	var changed []variable
	read := s.dependencies(m.guard.polynomials()...)
	for _, c := range m.changes {
		inputs := s.dependencies(c.effect.value, c.effect.high, c.otherwise.value)
		readsOthers := slices.ContainsFunc(inputs, func(v variable) bool { return v != c.pile })
		if slices.Contains(changed, c.pile) || len(m.changes) > 1 && (c.when != nil || readsOthers) {
			return true
		}
		changed = append(changed, c.pile)
		read = slices.Concat(read, inputs, s.dependencies(c.when.polynomials()...))
	}
	if !slices.ContainsFunc(slices.Concat(changed, read), isRelativePile) {
		return false
	}
	// "That pile" and "the other pile" make sense only after "one of the piles".
	return len(changed) == 0 || changed[0] != chosenPile || slices.ContainsFunc(changed, isNamedPile)
}

// useLimit plays a move that sets a counter, its ith target, again and again. It
// returns how often the guards on that counter allow the move, and the other
// guards. The limit is 0 if the counter does more than count this move's uses.
func (s scope) useLimit(entry *pf.Move, i int, guards []pf.Expr) (limit int, otherGuards []pf.Expr) {
	counter := entry.Targets[i]
	isCounter := func(n *pf.Name) bool { return n.Name == counter.Name }
	otherRules := []pf.Expr{s.file.End, s.file.Legal, s.file.LastMoveWins}
	for j := range s.file.Moves {
		if other := &s.file.Moves[j]; other != entry {
			otherRules = append(otherRules, other.Exprs()...)
		}
	}
	if pf.Uses(isCounter, otherRules...) {
		return 0, nil
	}

	var counterGuards []pf.Expr
	for _, guard := range guards {
		if pf.Uses(isCounter, guard) {
			counterGuards = append(counterGuards, guard)
		} else {
			otherGuards = append(otherGuards, guard)
		}
	}
	value, err := s.file.Const(s.file.Counters[counter.Index].Start)
	lookUp := func(e pf.Expr) (int, error) {
		if n, ok := e.(*pf.Name); ok && isCounter(n) {
			return value, nil
		}
		return s.file.Const(e)
	}
	for uses := 0; err == nil && uses <= maxUses; uses++ {
		for _, guard := range counterGuards {
			allowed, err := pf.Eval(guard, lookUp)
			if err != nil {
				return 0, nil
			}
			if allowed == 0 {
				return uses, otherGuards
			}
		}
		value, err = pf.Eval(entry.Values[i], lookUp)
	}
	return 0, nil
}

// change recognises the new value of a pile. loop is the move's "for", or nil.
func (s scope) change(pile variable, value pf.Expr, loop *pf.Range) (change, bool) {
	c := change{pile: pile}
	choice, isConditional := value.(*pf.Conditional)
	if !isConditional {
		c.effect = s.effect(pile, value, loop)
		return c, c.effect.kind != unrecognised
	}
	c.when, c.unless = s.condition(choice.If, false), s.condition(choice.If, true)
	c.effect, c.otherwise = s.effect(pile, choice.Then, nil), s.effect(pile, choice.Else, nil)
	c.effect.dropRounding(c.when, pile)
	c.otherwise.dropRounding(c.unless, pile)
	return c, c.when != nil && c.effect.kind != unrecognised && c.otherwise.kind != unrecognised
}

// dropRounding marks a division of the pile as exact if c leaves no remainder.
func (e *effect) dropRounding(c *condition, pile variable) {
	if e.kind != divideDown && e.kind != divideUp {
		return
	}
	for _, r := range c.conjuncts() {
		isOfPile := r.piles == notQuantified && r.quantity.asVariable() == pile
		if isOfPile && r.kind == remainder && r.op == pf.Equal && r.rest == 0 && r.divisor%e.n == 0 {
			e.kind = divideExactly
		}
	}
}

func (s scope) effect(pile variable, e pf.Expr, loop *pf.Range) effect {
	old, value := single(pile), s.polynomial(e)
	if value == nil {
		return s.division(old, e)
	}
	gain, loss := value.minus(old), old.minus(value)
	n, fixed := gain.asConstant()
	factor := value[string(pile)]
	isAnotherPile := func(p polynomial) bool { return isPile(p.asVariable()) && !p.equals(old) }
	switch {
	case fixed && n >= 0:
		return effect{kind: add, n: n}
	case fixed:
		return effect{kind: take, n: -n}
	case factor > 1 && len(value) == 1:
		return effect{kind: multiply, n: factor}
	case isAnotherPile(gain):
		return effect{kind: addPile, value: gain}
	case isAnotherPile(loss):
		return effect{kind: takePile, value: loss}
	case loop != nil && gain.asVariable() == loopValue:
		return s.chosenAmount(addChosen, loop)
	case loop != nil && loss.asVariable() == loopValue:
		return s.chosenAmount(takeChosen, loop)
	case s.canWrite(value):
		return effect{kind: replace, value: value, n: 1}
	}
	return effect{kind: unrecognised}
}

// chosenAmount recognises the bounds of a loop: from a number to a number or a formula.
func (s scope) chosenAmount(kind effectKind, loop *pf.Range) effect {
	e := effect{kind: kind, low: s.polynomial(loop.Low), high: s.polynomial(loop.High)}
	low, lowFixed := e.low.asConstant()
	high, highFixed := e.high.asConstant()
	if !lowFixed || low < 0 || highFixed && high < low || !s.canWrite(e.high) {
		return effect{kind: unrecognised}
	}
	return e
}

// division recognises the ways to write a quotient.
func (s scope) division(old polynomial, e pf.Expr) effect {
	switch dividend, n := s.quotient(e); {
	case dividend.equals(old):
		return effect{kind: divideDown, n: n}
	case dividend.equals(old.plus(constant(n - 1))):
		return effect{kind: divideUp, n: n}
	case s.canWrite(dividend):
		return effect{kind: replace, value: dividend, n: n}
	}
	if minus, ok := e.(*pf.Unary); ok && minus.Op == pf.Sub { // -(-x // n)
		if dividend, n := s.quotient(minus.X); dividend.equals(old.negated()) {
			return effect{kind: divideUp, n: n}
		}
	}
	if minus, ok := e.(*pf.Binary); ok && minus.Op == pf.Sub && s.polynomial(minus.X).equals(old) {
		if dividend, n := s.quotient(minus.Y); dividend.equals(old) {
			return effect{kind: takeFraction, n: n}
		}
	}
	return effect{kind: unrecognised}
}

// quotient recognises "dividend // n" for n of 2 or more. Otherwise dividend is nil.
func (s scope) quotient(e pf.Expr) (dividend polynomial, n int) {
	if b, ok := e.(*pf.Binary); ok && b.Op == pf.Div {
		if n, known := s.polynomial(b.Y).asConstant(); known && n > 1 {
			return s.polynomial(b.X), n
		}
	}
	return nil, 0
}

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
	onTies  ties       // while a statement is read; then the guard says it
	source  sentence   // that it was read from
}

// ties says whether a move on the smaller pile, or the larger, is allowed when they are equal.
type ties int

const (
	unsaid ties = iota
	allowed
	forbidden
)

// A change is what a move does to one pile. It has one effect, or two of which
// the first applies where a condition holds, and the second where it does not.
type change struct {
	pile    variable
	effects []effect
}

// An effect gives a pile its new size. Its kind says which fields it has.
type effect struct {
	kind    effectKind
	n       int
	value   polynomial
	takes   bool       // the amount is taken, not added
	divides bool       // the chosen amount is a divisor of the pile: n is 1 or 2, and value is x or x - 1
	exact   bool       // a fraction needs no rounding, since a condition leaves no remainder
	when    *condition // nil for the only effect of a change
}

type effectKind int

const (
	unrecognised  effectKind = iota
	fixedAmount              // x ± n; value is n too
	chosenAmount             // x ± k for k in n..value
	pileAmount               // x ± value, which is another pile
	multiply                 // x * n
	divideDown               // x // n
	divideUp                 // (x + n - 1) // n
	divideExactly            // x // n, where a condition leaves no remainder
	fraction                 // x ± x // n
	replace                  // value // n
)

func (m *move) choosesPile() bool { return len(m.changes) > 0 && m.changes[0].pile == chosenPile }

// bySize recognises a move whose only guard is that the chosen pile is the
// smaller of two, or the larger. It returns smallestPile, largestPile or
// noVariable, and whether equal piles will do.
func (m *move) bySize() (pile variable, orEqual bool) {
	guards := m.guard.conjuncts()
	if !m.choosesPile() || m.changes[0].isConditional() || len(guards) != 1 {
		return noVariable, false
	}
	op := guards[0].op
	switch [2]variable{guards[0].subject, guards[0].other.asVariable()} {
	case [2]variable{chosenPile, otherPile}:
	case [2]variable{otherPile, chosenPile}:
		op = op.Mirrored()
	default:
		return noVariable, false
	}
	switch op {
	case pf.Less, pf.LessEqual:
		return smallestPile, op == pf.LessEqual
	case pf.Greater, pf.GreaterEqual:
		return largestPile, op == pf.GreaterEqual
	}
	return noVariable, false
}

// varies reports whether m may change another pile, or by another rule or
// amount, each time that it is made.
func (m *move) varies() bool { return m.choosesPile() || m.variesInEffect() }

func (m *move) variesInEffect() bool {
	return slices.ContainsFunc(m.changes, func(c change) bool { return c.isConditional() || c.choosesAmount() })
}

func (c change) isConditional() bool { return len(c.effects) > 1 }
func (c change) choosesAmount() bool { return c.effects[0].kind == chosenAmount }

// move recognises an entry of "moves". It returns nil if there are no words for it.
func (s scope) move(entry *pf.Move) *move {
	m := new(move)
	var guards []pf.Expr
	if entry.If != nil {
		guards = slices.DeleteFunc(pf.Operands(entry.If, pf.And), func(e pf.Expr) bool { return s.isAlways(e, true) })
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
		if c.choosesAmount() {
			loopUses++
		}
		m.changes = append(m.changes, c)
	}

	if len(m.changes) == 1 {
		guards = slices.DeleteFunc(guards, func(e pf.Expr) bool { return s.choosesDivisor(&m.changes[0], e) })
	}
	if len(guards) > 0 {
		m.guard = s.join(mapSlice(guards, func(e pf.Expr) *condition { return s.condition(e, false) }), false)
		if m.guard == nil {
			return nil
		}
	}
	if entry.For != nil && loopUses != 1 || s.isAmbiguous(m) {
		return nil
	}

	if len(m.changes) == 1 {
		e := &m.changes[0].effects[0]
		e.dropRounding(m.guard, m.changes[0].pile)
		if e.changesNothing() && e.when == nil && m.guard == nil {
			m.changes = nil
		}
	}
	return m
}

// choosesDivisor reports whether a guard makes the amount of c any divisor of
// its pile, perhaps but for 1 and the pile itself. If so, it marks c.
func (s scope) choosesDivisor(c *change, guard pf.Expr) bool {
	e, old := &c.effects[0], single(c.pile)
	equal, ok := guard.(*pf.Compare)
	if !ok || !slices.Equal(equal.Ops, []pf.Op{pf.Equal}) || !s.polynomial(equal.Operands[1]).equals(constant(0)) || e.kind != chosenAmount || s.file.Signed {
		return false
	}
	rest, ok := equal.Operands[0].(*pf.Binary)
	if !ok || rest.Op != pf.Mod || !s.polynomial(rest.X).equals(old) || s.polynomial(rest.Y).asVariable() != loopValue {
		return false
	}
	e.divides = (e.n == 1 || e.n == 2) && (e.value.equals(old) || e.value.equals(old.minus(constant(1))))
	return e.divides
}

func (e effect) changesNothing() bool { return e.kind == fixedAmount && e.n == 0 }

// isAmbiguous reports whether a reader could mix up the piles of a move, or
// would have to know in which order its changes are made.
func (s scope) isAmbiguous(m *move) bool {
	var changed []variable
	read := s.dependencies(m.guard.polynomials()...)
	for _, c := range m.changes {
		for _, e := range c.effects {
			inputs := s.dependencies(e.value)
			readsOthers := slices.ContainsFunc(inputs, func(v variable) bool { return v != c.pile })
			if slices.Contains(changed, c.pile) || len(m.changes) > 1 && (c.isConditional() || readsOthers) {
				return true
			}
			read = slices.Concat(read, inputs, s.dependencies(e.when.polynomials()...))
		}
		changed = append(changed, c.pile)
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
	if pf.Uses(isCounter, s.file.RuleExprs(entry)...) {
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
			holds, err := pf.Eval(guard, lookUp)
			if err != nil {
				return 0, nil
			}
			if holds == 0 {
				return uses, otherGuards
			}
		}
		value, err = pf.Eval(entry.Values[i], lookUp)
	}
	return 0, nil
}

// change recognises the new value of a pile. loop is the move's "for", or nil.
func (s scope) change(pile variable, value pf.Expr, loop *pf.Range) (change, bool) {
	choice, isConditional := value.(*pf.Conditional)
	if !isConditional {
		e := s.effect(pile, value, loop)
		return change{pile, []effect{e}}, e.kind != unrecognised
	}
	then, otherwise := s.effect(pile, choice.Then, nil), s.effect(pile, choice.Else, nil)
	then.when, otherwise.when = s.condition(choice.If, false), s.condition(choice.If, true)
	then.dropRounding(then.when, pile)
	otherwise.dropRounding(otherwise.when, pile)
	return change{pile, []effect{then, otherwise}}, then.when != nil && then.kind != unrecognised && otherwise.kind != unrecognised
}

// dropRounding marks a division of the pile as exact if c leaves no remainder.
func (e *effect) dropRounding(c *condition, pile variable) {
	if e.kind != divideDown && e.kind != divideUp && e.kind != fraction {
		return
	}
	switch leavesNone := slices.ContainsFunc(c.conjuncts(), func(r relation) bool {
		return r.subject == pile && r.kind == remainder && r.op == pf.Equal && r.rest == 0 && r.divisor%e.n == 0
	}); {
	case e.kind == fraction:
		e.exact = e.exact || leavesNone
	case leavesNone:
		e.kind = divideExactly
	}
}

func (s scope) effect(pile variable, e pf.Expr, loop *pf.Range) effect {
	old, value := single(pile), s.polynomial(e)
	if value == nil {
		return s.division(old, e)
	}
	amount := value.minus(old)
	takes := !amount.isMonotone()
	if takes {
		amount = amount.negated()
	}
	n, fixed := amount.asConstant()
	switch factor := value[string(pile)]; {
	case fixed:
		return effect{kind: fixedAmount, n: n, value: amount, takes: takes}
	case factor > 1 && len(value) == 1:
		return effect{kind: multiply, n: factor}
	case isPile(amount.asVariable()) && !amount.equals(old):
		return effect{kind: pileAmount, value: amount, takes: takes}
	case loop != nil && amount.asVariable() == loopValue:
		return s.chosenAmount(loop, takes)
	case s.canWrite(value):
		return effect{kind: replace, value: value, n: 1}
	}
	return effect{kind: unrecognised}
}

// chosenAmount recognises the bounds of a loop: from a number to a number or a formula.
func (s scope) chosenAmount(loop *pf.Range, takes bool) effect {
	limit := s.polynomial(loop.High)
	low, lowFixed := s.polynomial(loop.Low).asConstant()
	high, highFixed := limit.asConstant()
	if !lowFixed || low < 0 || highFixed && high < low || !s.canWrite(limit) {
		return effect{kind: unrecognised}
	}
	return effect{kind: chosenAmount, n: low, value: limit, takes: takes}
}

// division recognises the ways to write a quotient.
func (s scope) division(old polynomial, e pf.Expr) effect {
	switch dividend, n := s.quotient(e); {
	case dividend.equals(old):
		return effect{kind: divideDown, n: n}
	case dividend.equals(sum(old, constant(n-1))):
		return effect{kind: divideUp, n: n}
	case s.canWrite(dividend):
		return effect{kind: replace, value: dividend, n: n}
	}
	if minus, ok := e.(*pf.Unary); ok && minus.Op == pf.Sub { // -(-x // n)
		if dividend, n := s.quotient(minus.X); dividend.equals(old.negated()) {
			return effect{kind: divideUp, n: n}
		}
	}
	if b, ok := e.(*pf.Binary); ok && (b.Op == pf.Sub || b.Op == pf.Add) && s.polynomial(b.X).equals(old) {
		if dividend, n := s.quotient(b.Y); dividend.equals(old) {
			return effect{kind: fraction, n: n, takes: b.Op == pf.Sub}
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

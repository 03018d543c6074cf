package statement

import (
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A reach tells which of the format's defaults a game may run into. Each is
// stated unless it is proved not to matter, so every doubt makes a field true.
type reach struct {
	overdraws bool // a move would take a pile below zero
	idles     bool // a move changes nothing
	sticks    bool // a player has no move, though "end" does not hold
}

// noFloor stands for a lower bound that is not known.
const noFloor = math.MinInt

// reachOf judges rules whose starts have no pile smaller than leastStart.
func reachOf(r *rules, leastStart int) reach {
	if r.unsaid != nil || leastStart < 0 && leastStart != noFloor && !r.file.Signed {
		return reach{true, true, true}
	}
	floor := min(leastStart, r.legal.floor(r.file, anyPile))
	if leastStart >= 0 && !slices.ContainsFunc(r.moves, func(m *move) bool { return m.any(r.file, 0, effect.mayShrink) }) {
		floor = leastStart
	}
	return r.reachAbove(floor, r.file.NoRepeat != pf.RepeatFreely)
}

// reachAbove judges positions with no pile below floor. With barring, one move
// may be barred in them.
func (r *rules) reachAbove(floor int, barring bool) (found reach) {
	if r.unsaid != nil {
		return reach{true, true, true}
	}
	f := r.file
	if floor = max(floor, r.goesOn.floor(f, anyPile)); !f.Signed {
		floor = max(floor, 0)
	}
	free := 0 // moves that can always be made
	for _, m := range r.moves {
		overdraws := !f.Signed && m.any(f, floor, effect.mayOverdraw)
		found.overdraws = found.overdraws || overdraws && r.legal.floor(f, anyPile) < 0
		found.idles = found.idles || m.any(f, floor, effect.mayIdle)
		if !overdraws && m.guard == nil && m.uses == 0 && r.legal == nil && !m.any(f, floor, effect.mayBeEmpty) {
			free++
		}
	}
	found.sticks = free == 0 || free == 1 && barring
	return found
}

// floor returns a size that a pile is not below where c holds; for anyPile,
// that none is below.
func (c *condition) floor(f *pf.File, pile variable) int {
	floor := noFloor
	if c == nil || c.or && len(c.tests) > 1 {
		return floor
	}
	for _, t := range c.tests {
		n, bounded := t.atLeast()
		if t.kind == interval {
			n, bounded = t.a, true
		}
		own := t.spread == 0 && (t.of.lone() == pile || len(f.Piles) == 1 && t.of.lone() == firstPile)
		if bounded && (own || t.spread == eachPile) {
			floor = max(floor, n)
		}
	}
	return floor
}

// any reports whether an effect of m may have a property, given a size that
// its pile is not below.
func (m *move) any(f *pf.File, floor int, may func(e effect, floor int) bool) bool {
	return slices.ContainsFunc(m.changes, func(c change) bool {
		where := func(e effect, branch *condition) bool {
			if e.kind == addPile || e.kind == takePile { // it is the other pile's size that matters
				return may(e, floor)
			}
			return may(e, max(floor, m.guard.floor(f, c.pile), branch.floor(f, c.pile)))
		}
		return where(c.effect, c.when) || c.when != nil && where(c.otherwise, c.unless)
	})
}

// mayShrink reports whether e may make a pile smaller where none is negative.
func (e effect) mayShrink(int) bool {
	if e.kind == replace {
		return e.n > 1 || !e.value.minus(single(e.pile)).rising()
	}
	return !slices.Contains([]effectKind{add, multiply, addPile, addSome}, e.kind)
}

func (e effect) mayOverdraw(floor int) bool {
	switch e.kind {
	case take:
		return e.n > floor
	case takeSome:
		most, fixed := e.high.number()
		return !fixed || most > floor
	case replace:
		return !e.value.rising()
	}
	return e.kind == takePile
}

func (e effect) mayIdle(floor int) bool {
	switch e.kind {
	case add, take:
		return e.n == 0
	case addSome, takeSome:
		return len(e.low) == 0
	case divideUp:
		return floor <= 1
	case takePart:
		return floor < e.n
	case replace:
		return floor <= 0 || e.mayShrink(floor) || !e.value.over(func(v variable) bool { return v == e.pile })
	}
	return floor <= 0
}

// mayBeEmpty reports whether e is a choice that may have nothing to choose from.
func (e effect) mayBeEmpty(int) bool { return len(e.high.variables()) > 0 }

package statement

import (
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/problemfile"
)

// A reach tells which of the format's defaults a game may run into. Each is
// stated unless it is proved not to matter, so every doubt makes a field true.
type reach struct {
	overdraws bool // a move would take a pile below zero
	idles     bool // a move changes nothing
	sticks    bool // a player has no move, though "end" does not hold
}

// reachOf judges rules whose starts have no pile smaller than leastStart.
func reachOf(r *rules, leastStart int) reach {
	if r.unsaid != nil {
		return reach{true, true, true}
	}
	// floor is a size that no pile is below while the game goes on.
	floor := 0
	if r.file.Signed {
		floor = math.MinInt32
	}
	if r.end != nil && (r.end.or || len(r.end.tests) == 1) {
		for _, t := range r.end.tests {
			if n, ok := t.atMost(); ok && n < math.MaxInt && (t.spread == somePile || len(r.file.Piles) == 1 && t.of.lone() == firstPile) {
				floor = max(floor, n+1)
			}
		}
	}
	if leastStart >= 0 && !slices.ContainsFunc(r.moves, func(m *move) bool { return m.any(effect.mayShrink) }) {
		floor = max(floor, leastStart)
	}

	var found reach
	free := 0 // moves that can always be made
	for _, m := range r.moves {
		overdraws := !r.file.Signed && m.any(func(e effect) bool { return e.mayOverdraw(floor) })
		found.overdraws = found.overdraws || overdraws
		found.idles = found.idles || m.any(func(e effect) bool { return e.mayIdle(floor) })
		if !overdraws && m.guard == nil && m.uses == 0 && r.legal == nil && !m.any(effect.mayBeEmpty) {
			free++
		}
	}
	found.sticks = free == 0 || free == 1 && r.file.NoRepeat != pf.RepeatFreely
	return found
}

func (m *move) any(has func(effect) bool) bool {
	return slices.ContainsFunc(m.changes, func(c change) bool { return has(c.effect) || c.when != nil && has(c.otherwise) })
}

// mayShrink reports whether e may make a pile smaller where none is negative.
func (e effect) mayShrink() bool {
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
		return true
	}
	return floor <= 0
}

// mayBeEmpty reports whether e is a choice that may have nothing to choose from.
func (e effect) mayBeEmpty() bool { return len(e.high.variables()) > 0 }

package statement

import (
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// edgeCases are the situations that a problem file settles by default, and a
// reader could not guess. Each gets a sentence unless it is proved never to
// arise, so a field is true whenever there is doubt.
type edgeCases struct {
	negativePile bool // a move would take a pile below zero
	idleMove     bool // a move changes nothing
	noMove       bool // a player has no move, though "end" does not hold
}

var allEdgeCases = edgeCases{negativePile: true, idleMove: true, noMove: true}

// A floor is a size that no pile is below. noFloor stands for an unknown one.
const noFloor = math.MinInt

// edgeCases returns those of a game whose starts have this floor.
func (r *rules) edgeCases(startFloor int) edgeCases {
	negativeStart := startFloor < 0 && startFloor != noFloor
	if r.unrecognised != nil || negativeStart && !r.file.Signed {
		return allEdgeCases
	}
	floor := startFloor
	mayShrink := slices.ContainsFunc(r.moves, func(m *move) bool { return r.hasEffect(m, 0, effect.mayShrink) })
	if startFloor < 0 || mayShrink {
		floor = min(startFloor, r.floorWhere(r.legal, anyPile))
	}
	return r.edgeCasesAbove(floor, r.file.NoRepeat != pf.RepeatFreely)
}

// edgeCasesAbove returns those of the positions with this floor.
func (r *rules) edgeCasesAbove(floor int, oneMoveBarred bool) edgeCases {
	if r.unrecognised != nil {
		return allEdgeCases
	}
	floor = max(floor, r.floorWhere(r.notEnded, anyPile))
	if !r.file.Signed {
		floor = max(floor, 0)
	}
	var found edgeCases
	alwaysAllowed := 0 // how many moves
	for _, m := range r.moves {
		goesNegative := !r.file.Signed && r.hasEffect(m, floor, effect.mayGoNegative)
		if goesNegative && r.floorWhere(r.legal, anyPile) < 0 {
			found.negativePile = true
		}
		if r.hasEffect(m, floor, effect.mayChangeNothing) {
			found.idleMove = true
		}
		if !goesNegative && m.guard == nil && m.uses == 0 && r.legal == nil && !r.hasEffect(m, floor, effect.mayOfferNoChoice) {
			alwaysAllowed++
		}
	}
	found.noMove = alwaysAllowed == 0 || alwaysAllowed == 1 && oneMoveBarred
	return found
}

// floorWhere returns the floor of one pile where c holds, or for anyPile, of all.
func (r *rules) floorWhere(c *condition, pile variable) int {
	floor := noFloor
	for _, bound := range c.conjuncts() {
		low, hasLow := bound.atLeast()
		if bound.kind == interval {
			low, hasLow = bound.low, true
		}
		v := bound.quantity.asVariable()
		isOfPile := bound.piles == notQuantified && (v == pile || v == firstPile && len(r.file.Piles) == 1)
		if hasLow && (isOfPile || bound.piles == eachPile) {
			floor = max(floor, low)
		}
	}
	return floor
}

// hasEffect reports whether some effect of m may have a property, in positions
// with this floor. The property is given the pile that the effect changes, and
// the floor that the move's conditions raise it to.
func (r *rules) hasEffect(m *move, floor int, property func(e effect, pile variable, floor int) bool) bool {
	return slices.ContainsFunc(m.changes, func(c change) bool {
		has := func(e effect, branch *condition) bool {
			if e.kind == addPile || e.kind == takePile { // it is the other pile's size that matters
				return property(e, c.pile, floor)
			}
			return property(e, c.pile, max(floor, r.floorWhere(m.guard, c.pile), r.floorWhere(branch, c.pile)))
		}
		return has(c.effect, c.when) || c.when != nil && has(c.otherwise, c.unless)
	})
}

// mayShrink reports whether e may make its pile smaller where no pile is negative.
func (e effect) mayShrink(pile variable, _ int) bool {
	if e.kind == replace {
		return e.n > 1 || !e.value.minus(single(pile)).isMonotone()
	}
	return !slices.Contains([]effectKind{add, multiply, addPile, addChosen}, e.kind)
}

func (e effect) mayGoNegative(_ variable, floor int) bool {
	switch e.kind {
	case take:
		return e.n > floor
	case takeChosen:
		most, fixed := e.high.asConstant()
		return !fixed || most > floor
	case replace:
		return !e.value.isMonotone()
	case add, addPile, addChosen, multiply, divideDown, divideUp, divideExactly, takeFraction:
		return false
	}
	return true
}

func (e effect) mayChangeNothing(pile variable, floor int) bool {
	switch e.kind {
	case add, take:
		return e.n == 0
	case addChosen, takeChosen:
		return e.low.equals(constant(0))
	case multiply, divideDown, divideExactly, addPile, takePile:
		return floor <= 0
	case divideUp:
		return floor <= 1
	case takeFraction:
		return floor < e.n
	case replace:
		return floor <= 0 || e.mayShrink(pile, floor) || !e.value.hasOnly(func(v variable) bool { return v == pile })
	}
	return true
}

// mayOfferNoChoice reports whether e has a range of amounts that may be empty.
func (e effect) mayOfferNoChoice(variable, int) bool { return len(e.high.variables()) > 0 }

package statement

import (
	"reflect"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// settleEnd takes the end from the sentence that states it, and checks those that restate it.
func (r *reader) settleEnd() {
	endings := r.said.endings
	if endings == nil {
		if !r.said.has(stuckLoses) && !r.said.has(stuckWins) && !r.said.has(stuckEnds) {
			r.lack("the statement does not say when the game ends")
		}
		return
	}
	first := endings[max(slices.IndexFunc(endings, func(e saidEnding) bool { return !e.byWinning }), 0)]
	end := first.holds
	for _, e := range endings {
		merged, ok := r.agree(end, e.holds)
		if !ok {
			r.refuse(e.sentence, "this gives another end of the game than the sentence in line %d", first.sentence.line)
			r.rewordGap("this gives another end of the game than the sentence %q", first.sentence.text)
			return
		}
		end = merged
	}

	end = &condition{relations: slices.Clone(end.relations), or: end.or}
	for i := range end.relations {
		switch op := &end.relations[i].op; {
		case *op == reaches && r.allMoves(effect.grows):
			*op = pf.GreaterEqual
		case *op == reaches && r.allMoves(effect.shrinks):
			*op = pf.LessEqual
		case *op == reaches, *op == bare && first.byWinning && !end.relations[i].other.equals(constant(0)):
			r.refuse(first.sentence, "it is not plain whether the game also ends beyond this number")
		}
	}
	if bound, ok := end.bound(); ok && !r.rules.file.Signed && bound.subject != noVariable {
		if most, ok := bound.atMost(); ok && most < 0 {
			r.refuse(first.sentence, "a problem file cannot say this together with the other rules")
		}
	}
	r.rules.end = end
}

// agree returns what two wordings of the end say together, if they can mean the
// same. One may leave open what the other tells: which piles count, or whether
// the game also ends beyond the number.
func (r *reader) agree(end, restated *condition) (*condition, bool) {
	a, aBounds := end.bound()
	b, bBounds := restated.bound()
	if !aBounds || !bBounds {
		return end, reflect.DeepEqual(r.plain(end), r.plain(restated))
	}
	a, b = r.plain(end).relations[0], r.plain(restated).relations[0]
	isOpen := func(op pf.Op) bool { return op == bare || op == reaches }
	merged := end.relations[0]
	if a.subject == chosenPile && len(r.rules.file.Piles) > 1 {
		merged.subject, merged.quantity = b.subject, b.quantity
	}
	if isOpen(a.op) && !isOpen(b.op) {
		merged.op = b.op
	}
	samePiles := a.quantity.equals(b.quantity) || a.subject == chosenPile || b.subject == chosenPile
	sameOp := a.op == b.op || a.op != pf.NotEqual && b.op != pf.NotEqual && (isOpen(a.op) || isOpen(b.op))
	isZero := a.other.equals(constant(0)) && a.op != pf.GreaterEqual && b.op != pf.GreaterEqual && a.op != pf.NotEqual && b.op != pf.NotEqual
	return only(merged), samePiles && (sameOp || isZero && !r.rules.file.Signed) && a.other.equals(b.other)
}

// plain returns c in one spelling: with no strict comparison of a number, and no sum of one pile.
func (r *reader) plain(c *condition) *condition {
	return &condition{or: c.or, relations: mapSlice(c.relations, func(one relation) relation {
		if len(r.rules.file.Piles) == 1 && one.subject == pileSum {
			one = one.about(chosenPile)
		}
		if least, ok := one.atLeast(); ok && one.kind == comparison {
			one.op, one.other = pf.GreaterEqual, constant(least)
		} else if most, ok := one.atMost(); ok && one.kind == comparison {
			one.op, one.other = pf.LessEqual, constant(most)
		}
		return one
	})}
}

// allMoves reports whether every effect of every move is so.
func (r *reader) allMoves(is func(effect) bool) bool {
	for e := range r.rules.effects() {
		if !is(*e) {
			return false
		}
	}
	return true
}

func (e effect) grows() bool { return !e.risks(chosenPile, 1, 1).shrinks }

func (e effect) shrinks() bool { return e.kind != replace && !e.grows() }

// settleWinner finds who wins. A sentence with a condition makes an exception to one without.
func (r *reader) settleWinner() {
	rules := r.rules
	if r.said.winners == nil {
		rules.lastMoveMayLose = r.said.has(stuckWins)
		if rules.end != nil || !r.said.has(stuckLoses) && !r.said.has(stuckWins) {
			r.lack("the statement does not say who wins")
		}
		return
	}
	var always *saidWinner
	for _, w := range r.said.winners {
		wins := w.when
		if w.when != nil && !w.lastWins {
			wins = w.unless
		}
		switch {
		case w.when == nil && (always == nil || always.lastWins == w.lastWins):
			always = &w
		case w.when != nil && (rules.lastMoveWins == nil || reflect.DeepEqual(r.plain(rules.lastMoveWins), r.plain(wins))):
			rules.lastMoveWins = wins
		default:
			r.refuse(w.sentence, "%v", errContradiction)
		}
	}
	for _, w := range r.said.winners {
		if always != nil && w.when != nil && w.lastWins == always.lastWins && !w.hasOtherwise {
			r.refuse(w.sentence, "%v", errContradiction) // an exception that changes nothing
		}
	}
	rules.lastMoveMayLose = rules.lastMoveWins != nil || !always.lastWins

	// After an end that counts all piles together, «в куче» is said of that count.
	namesPile := func(one relation) bool { return one.subject != chosenPile && one.subject != pileSum }
	if end, ok := rules.end.bound(); ok && end.subject == pileSum && rules.lastMoveWins != nil {
		rules.lastMoveWins = &condition{or: rules.lastMoveWins.or, relations: mapSlice(rules.lastMoveWins.relations, func(one relation) relation {
			if one.subject == chosenPile && !slices.ContainsFunc(rules.lastMoveWins.relations, namesPile) {
				return one.about(pileSum)
			}
			return one
		})}
	}
}

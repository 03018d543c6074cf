package statement

import (
	"cmp"

	"github.com/gamebook/gamebook/internal/text/grammar"
)

// move returns m as the words that follow "a player may".
func (w wording) move(m *move) string {
	bySize, orEqual := m.bySize()
	text := w.say("pass{@a move}")
	if len(m.changes) > 0 {
		chosen := cmp.Or(bySize, anyPile)
		text = w.chain("%s and at the same time %s", mapSlice(m.changes, func(c change) string { return w.change(c, chosen) }))
	}
	isSimple := len(m.changes) == 0 || len(m.changes) == 1 && !m.changes[0].isConditional()
	switch {
	case bySize != noVariable:
		text = w.say("%s (if the piles are equal, {#2 either will do|this move is not allowed})", text, grammar.If(orEqual))
	case m.guard != nil && isSimple:
		text = w.say("%s, if before the move %s", text, w.condition(m.guard, holds))
	case m.guard != nil:
		text = w.say("%s, but this whole move is possible only if before it %s", text, w.condition(m.guard, holds))
	}
	switch m.uses {
	case 0:
		return text
	case 1:
		return w.say("%s (at most once in the whole game, counting the moves of both players)", text)
	}
	return w.say("%s (at most %d times in the whole game, counting the moves of both players)", text, m.uses)
}

// change words c. chosen is what the chosen pile is called where it is first named.
func (w wording) change(c change, chosen variable) string {
	first := c.effects[0]
	switch {
	case !c.isConditional() && c.pile == chosenPile:
		return w.effect(first, chosen)
	case !c.isConditional():
		return w.effect(first, c.pile)
	}
	text := w.say("%s, if before the move %s, and otherwise %s",
		w.effect(first, c.pile), w.condition(first.when, holds), w.effect(c.effects[1], c.pile))
	if c.pile == chosenPile && len(w.rules.file.Piles) > 1 {
		return w.say("choose one of the piles and %s", text)
	}
	return text
}

func (w wording) effect(e effect, pile variable) string {
	inPile, toOrFromPile := w.pile(grammar.In, pile), w.pile(grammar.To, pile)
	if e.takes {
		toOrFromPile = w.pile(grammar.From, pile)
	}
	switch takes := grammar.If(e.takes); e.kind {
	case fixedAmount:
		if e.changesNothing() {
			return w.say("leave the number of stones %s as it is", inPile)
		}
		return w.say("{#3 remove|add} %[2]d {#2 stone|stones} %[1]s", toOrFromPile, e.n, takes)
	case chosenAmount:
		return w.say("{#3 remove|add} %s %s", toOrFromPile, w.chosenAmount(e), takes)
	case pileAmount:
		return w.say("{#3 remove|add} %s as many stones as there are %s", toOrFromPile, w.pile(grammar.In, e.value.asVariable()), takes)
	case multiply:
		return w.say("multiply the number of stones %s by %d", inPile, e.n)
	case divideExactly:
		return w.say("divide the number of stones %s by %d", inPile, e.n)
	case divideDown, divideUp:
		return w.say("divide the number of stones %s by %d (the quotient is rounded {#3 up|down})", inPile, e.n, grammar.If(e.kind == divideUp))
	case fraction:
		if e.exact {
			return w.say("{#3 remove|add} %s 1/%d of its stones", toOrFromPile, e.n, takes)
		}
		return w.say("{#3 remove|add} %s 1/%d of its stones (rounding the number {#3 removed|added} down)", toOrFromPile, e.n, takes)
	case replace:
		value := w.formula(e.value)
		if e.n > 1 {
			value = w.say("%s/%d rounded down", w.operand(e.value), e.n)
		}
		return w.withMoveLegend(w.say("make the number of stones %s equal to %s", inPile, value), e.value)
	}
	panic(noWords)
}

// chosenAmount says how many stones a player may choose to add or take.
func (w wording) chosenAmount(e effect) string {
	if e.divides {
		var except []string
		if e.n > 1 {
			except = append(except, "1")
		}
		if e.value[""] < 0 {
			except = append(except, w.say("that number itself"))
		}
		if except == nil {
			return w.say("as many stones as any divisor of the number of stones in it")
		}
		return w.say("as many stones as any divisor of the number of stones in it, other than %s", grammar.And(w.lang, except))
	}
	if e.value.equals(constant(e.n)) {
		return w.say("%d {#1 stone|stones}", e.n)
	}
	text := w.say("any number of stones from %d to %s", e.n, w.formula(e.value))
	return w.withMoveLegend(text, e.value)
}

// withMoveLegend adds to a text what the letters of its formula stand for.
func (w wording) withMoveLegend(text string, formula polynomial) string {
	if legend := w.legend(formula); legend != "" {
		return w.say("%s (%s before the move)", text, legend)
	}
	return text
}

package statement

// move returns m as the words that follow "a player may".
func (w wording) move(m *move) string {
	text := w.say("pass{@a move}")
	if len(m.changes) > 0 {
		text = w.chain("%s and at the same time %s", mapSlice(m.changes, w.change))
	}
	isSimple := len(m.changes) == 0 || len(m.changes) == 1 && m.changes[0].when == nil
	if m.guard != nil && isSimple {
		text = w.say("%s, if before the move %s", text, w.condition(m.guard, holds))
	} else if m.guard != nil {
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

func (w wording) change(c change) string {
	if c.when == nil && c.pile == chosenPile {
		return w.effect(c.effect, anyPile)
	}
	text := w.effect(c.effect, c.pile)
	if c.when == nil {
		return text
	}
	text = w.say("%s, if before the move %s, and otherwise %s", text, w.condition(c.when, holds), w.effect(c.otherwise, c.pile))
	if c.pile == chosenPile {
		return w.say("choose one of the piles and %s", text)
	}
	return text
}

func (w wording) effect(e effect, pile variable) string {
	inPile, intoPile, fromPile := w.pile(in, pile), w.pile(into, pile), w.pile(from, pile)
	switch e.kind {
	case add:
		if e.n == 0 {
			return w.say("leave the number of stones %s as it is", inPile)
		}
		return w.say("add %[2]d {#2 stone|stones} %[1]s", intoPile, e.n)
	case take:
		return w.say("remove %[2]d {#2 stone|stones} %[1]s", fromPile, e.n)
	case addPile:
		return w.say("add %s as many stones as there are %s", intoPile, w.pile(in, e.value.asVariable()))
	case takePile:
		return w.say("remove %s as many stones as there are %s", fromPile, w.pile(in, e.value.asVariable()))
	case addChosen:
		return w.say("add %s %s{@to a pile, an amount}", intoPile, w.chosenAmount(e))
	case takeChosen:
		return w.say("remove %s %s{@from a pile, an amount}", fromPile, w.chosenAmount(e))
	case multiply:
		return w.say("multiply the number of stones %s by %d", inPile, e.n)
	case divideExactly:
		return w.say("divide the number of stones %s by %d", inPile, e.n)
	case divideDown:
		return w.say("divide the number of stones %s by %d (rounding down)", inPile, e.n)
	case divideUp:
		return w.say("divide the number of stones %s by %d (rounding up)", inPile, e.n)
	case takeFraction:
		return w.say("remove 1/%[2]d of the stones %[1]s (rounding the number removed down)", fromPile, e.n)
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
	low, _ := e.low.asConstant()
	if e.low.equals(e.high) {
		return w.say("%d {#1 stone|stones}", low)
	}
	text := w.say("any number of stones from %d to %s", low, w.formula(e.high), w.operand(e.high), countOf(e.high))
	return w.withMoveLegend(text, e.high)
}

// withMoveLegend adds to a text what the letters of its formula stand for.
func (w wording) withMoveLegend(text string, formula polynomial) string {
	if legend := w.legend(formula); legend != "" {
		return w.say("%s (%s before the move)", text, legend)
	}
	return text
}

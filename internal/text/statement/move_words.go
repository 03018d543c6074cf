package statement

import (
	"strings"

	"github.com/gamebook/gamebook/internal/text/grammar"
)

// action returns m as what follows "a player may".
func (v voice) action(m *move) string {
	var parts []string
	for _, c := range m.changes {
		parts = append(parts, v.change(c))
	}
	text := strings.Join(parts, v.Pick(" и одновременно ", " and at the same time "))
	if parts == nil {
		text = v.Pick("пропустить ход", "pass")
	}
	switch {
	case m.guard == nil:
	case m.changes == nil || len(m.changes) == 1 && m.changes[0].when == nil:
		text += v.Pick(", если перед ходом ", ", if before the move ") + v.clause(m.guard, holds)
	default:
		text += v.Pick(" — но весь этот ход возможен, только если перед ним ", ", but this whole move is possible only if before it ") + v.clause(m.guard, holds)
	}
	if m.uses > 0 {
		times := v.CountOf(m.uses, grammar.Time)
		if m.uses == 1 {
			times = v.Pick("одного раза", "once")
		}
		text += v.Say(" (за всю игру такой ход можно сделать не более %s, считая ходы обоих игроков)", " (at most %s in the whole game, counting the moves of both players)", times)
	}
	return text
}

func (v voice) change(c change) string {
	if c.when == nil {
		if c.pile == chosenPile {
			c.pile = anyPile
		}
		return v.effect(c.effect, c.pile)
	}
	choose := ""
	if c.pile == chosenPile {
		choose = v.Pick("выбрать одну из куч и ", "choose one of the piles and ")
	}
	return choose + v.Say("%s, если перед ходом %s, а в противном случае %s", "%s, if before the move %s, and otherwise %s",
		v.effect(c.effect, c.pile), v.clause(c.when, holds), v.effect(c.otherwise, c.pile))
}

func (v voice) effect(e effect, pile variable) string {
	size := v.Pick("количество камней ", "the number of stones ") + v.pile(pile, in)
	switch e.kind {
	case add, addPile, addSome:
		if e.kind == add && e.n == 0 {
			return v.Say("оставить %s прежним", "leave %s as it is", size)
		}
		return v.Pick("добавить ", "add ") + v.object(e, v.pile(pile, into))
	case take, takePile, takeSome:
		return v.Pick("убрать ", "remove ") + v.object(e, v.pile(pile, from))
	case multiply:
		return v.Say("увеличить %s в %s", "multiply %s by %s", size, v.factor(e.n))
	case divideDown, divideUp, divideExactly:
		return v.Say("уменьшить %s в %s", "divide %s by %s", size, v.factor(e.n)) + v.rounding(e.kind)
	case takePart:
		return v.Say("убрать %[1]s 1/%[2]d её камней (число убираемых камней округляется вниз)",
			"remove 1/%[2]d of the stones %[1]s (rounding the number removed down)", v.pile(pile, from), e.n)
	}
	value := v.formula(e.value)
	if e.n > 1 {
		if len(e.value) > 1 {
			value = "(" + value + ")"
		}
		value += "/" + grammar.Number(e.n) + v.Pick(" с округлением вниз", " rounded down")
	}
	return v.Say("сделать %s равным %s", "make %s equal to %s", size, value) + v.legendBefore(e.value)
}

// object returns the stones and their pile, in the order that reads better.
func (v voice) object(e effect, pile string) string {
	if v.Lang == grammar.English && (e.kind == add || e.kind == take) {
		return v.stones(e) + " " + pile
	}
	return pile + " " + v.stones(e)
}

// stones returns how many stones an effect adds or takes.
func (v voice) stones(e effect) string {
	low, _ := e.low.number()
	high, fixed := e.high.number()
	switch {
	case e.kind == add || e.kind == take:
		return v.Count(e.n, grammar.Stone)
	case e.kind == addPile || e.kind == takePile:
		return v.Say("столько камней, сколько их %s", "as many stones as there are %s", v.pile(e.value.lone(), in))
	case fixed && low == high:
		return v.Count(low, grammar.Stone)
	case fixed:
		return v.Say("от %[1]d до %[3]s по своему выбору", "any number of stones from %[1]d to %[2]d", low, high, v.CountOf(high, grammar.Stone))
	}
	return v.Say("от %[1]d до %[3]s по своему выбору", "any number of stones from %[1]d to %[2]s", low, v.formula(e.high), v.size(e.high)) + v.legendBefore(e.high)
}

// legendBefore is the legend of a formula in a move, which sees the old position.
func (v voice) legendBefore(p poly) string {
	if legend, ok := strings.CutSuffix(v.legend(p), ")"); ok {
		return legend + v.Pick(" перед ходом)", " before the move)")
	}
	return ""
}

func (v voice) factor(n int) string { return v.Pick(v.Count(n, grammar.Time), grammar.Number(n)) }

func (v voice) rounding(kind effectKind) string {
	switch kind {
	case divideDown:
		return v.Pick(" (с округлением вниз)", " (rounding down)")
	case divideUp:
		return v.Pick(" (с округлением вверх)", " (rounding up)")
	}
	return ""
}

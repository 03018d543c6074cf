package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// A voice says things of one scope in one language.
type voice struct {
	grammar.Lang
	scope
}

// A tense says whether a condition is a state or an event. Only Russian shows it.
type tense int

const (
	holds tense = iota
	comesTrue
)

var signs = map[pf.Op]string{pf.Less: "<", pf.LessEqual: "≤", pf.Equal: "=", pf.NotEqual: "≠", pf.GreaterEqual: "≥", pf.Greater: ">"}

// clause returns c as a clause of a sentence.
func (v voice) clause(c *condition, when tense) string {
	var clauses []string
	for _, t := range c.tests {
		clauses = append(clauses, v.test(t, when))
	}
	if c.or {
		return strings.Join(clauses, v.Pick(" или ", " or "))
	}
	return strings.Join(clauses, v.Pick(" и ", " and "))
}

func (v voice) test(t test, when tense) string {
	if !v.inWords(t) {
		return v.testFormula(t)
	}
	place := v.place(t)
	if t.betweenPiles() {
		return v.comparePiles(place, t.op, v.pile(t.than.lone(), in), when)
	}
	if place != "" && v.Lang == grammar.Russian && t.emptyPlace() {
		return place + map[tense]string{holds: " нет камней", comesTrue: " не остаётся камней"}[when]
	}
	if amount := v.amount(t); place != "" && amount != "" {
		verb := " "
		if when == comesTrue {
			verb = " оказывается "
		}
		return v.Pick(place+verb+amount, "there "+are(amount)+" "+amount+" "+place)
	}
	subject := v.Pick("количество камней ", "the number of stones ") + place
	switch {
	case t.of.lone() == pileGap:
		subject = v.Pick("разница между количествами камней в кучах", "the difference between the sizes of the piles")
	case place == "":
		subject = v.Pick("произведение количеств камней в кучах", "the product of the sizes of the piles")
	}
	return subject + " " + v.predicate(t, when)
}

// emptyPlace reports whether t says that one place holds no stones. A denial
// of "each pile" would read two ways.
func (t test) emptyPlace() bool {
	n, known := t.than.number()
	return t.kind == comparison && t.op == pf.Equal && known && n == 0 && t.spread != eachPile
}

// are returns the English verb that agrees with an amount.
func are(amount string) string {
	if strings.HasSuffix(amount, "stone") || strings.Contains(amount, "number") {
		return "is"
	}
	return "are"
}

// place returns where the stones that t counts lie, or "" if it counts none.
func (v voice) place(t test) string {
	switch lone := t.of.lone(); {
	case t.spread == eachPile:
		return v.Pick("в каждой куче", "in each pile")
	case t.spread == somePile:
		return v.Pick("хотя бы в одной из куч", "in at least one pile")
	case lone == largestPile:
		return v.Pick("в наибольшей куче", "in the largest pile")
	case lone == smallestPile:
		return v.Pick("в наименьшей куче", "in the smallest pile")
	case lone == pileGap:
	case lone != 0:
		return v.pile(lone, in)
	case v.isTotal(t.of) && len(v.file.Piles) == 2:
		return v.Pick("в двух кучах вместе", "in the two piles together")
	case v.isTotal(t.of):
		return v.Pick("во всех кучах вместе", "in all the piles together")
	}
	return ""
}

// amount returns t as "at least 21 stones", or "" if it is no such test.
func (v voice) amount(t test) string {
	n, known := t.than.number()
	switch {
	case t.kind == interval:
		return v.Say("от %s до %s", "from %s to %s", grammar.Number(t.a), v.CountOf(t.b, grammar.Stone))
	case t.kind == remainder && t.a == 2 && t.b == 0:
		return v.Pick("чётное число камней", "an even number of stones")
	case t.kind == remainder && t.a == 2:
		return v.Pick("нечётное число камней", "an odd number of stones")
	case t.kind != comparison || !known || t.op == pf.NotEqual:
		return ""
	case t.op == pf.Equal:
		return v.Pick("ровно ", "exactly ") + v.Count(n, grammar.Stone)
	}
	return map[pf.Op]string{
		pf.Less: v.Pick("менее ", "fewer than "), pf.LessEqual: v.Pick("не более ", "at most "),
		pf.Greater: v.Pick("более ", "more than "), pf.GreaterEqual: v.Pick("не менее ", "at least "),
	}[t.op] + v.CountOf(n, grammar.Stone)
}

// predicate returns t as "is divisible by 3", for a subject that is a number.
func (v voice) predicate(t test, when tense) string {
	var state, event, english string
	not := func(russian, plain string) (string, string) {
		if t.op == pf.NotEqual {
			return "не " + russian, strings.Replace(plain, "is ", "is not ", 1)
		}
		return russian, plain
	}
	a, b := grammar.Number(t.a), grammar.Number(t.b)
	switch {
	case t.kind == interval:
		state, english = "лежит в пределах от "+a+" до "+b, "is from "+a+" to "+b
	case t.kind == primality:
		state, english = not("является простым числом", "is prime")
		event = "становится простым числом"
	case t.kind == remainder && t.b == 0:
		state, english = not("делится на "+a, "is divisible by "+a)
		event = "становится кратным " + a
	case t.kind == remainder:
		state, english = not("даёт остаток "+b+" при делении на "+a, "is "+b+" more than a multiple of "+a)
	case t.op == pf.Equal || t.op == pf.NotEqual:
		than := v.formula(t.than)
		state, english = not("равно "+than, "is equal to "+than)
		event = "становится равным " + than
	default:
		than := v.formula(t.than)
		state = russianOrder[t.op] + " " + than
		event = "становится " + state
		english = map[pf.Op]string{
			pf.Less: "is less than ", pf.LessEqual: "is at most ", pf.Greater: "is greater than ", pf.GreaterEqual: "is at least ",
		}[t.op] + than
	}
	if when == comesTrue && event != "" && t.op != pf.NotEqual {
		state = event
	}
	if t.of.lone() == pileGap { // разница is feminine
		state = strings.NewReplacer("равно", "равна", "равным", "равной", "кратным", "кратной").Replace(state)
	}
	return v.Pick(state, english)
}

var russianOrder = map[pf.Op]string{pf.Less: "меньше", pf.LessEqual: "не больше", pf.Greater: "больше", pf.GreaterEqual: "не меньше"}

func (v voice) comparePiles(here string, op pf.Op, there string, when tense) string {
	if v.Lang == grammar.English {
		return "there are " + map[pf.Op]string{
			pf.Less: "fewer stones ", pf.LessEqual: "no more stones ", pf.Greater: "more stones ", pf.GreaterEqual: "no fewer stones ",
			pf.Equal: "as many stones ", pf.NotEqual: "not exactly as many stones ",
		}[op] + here + map[bool]string{true: " as ", false: " than "}[op == pf.Equal || op == pf.NotEqual] + there
	}
	if when == comesTrue {
		here += " оказывается"
	}
	switch op {
	case pf.Equal:
		return here + " столько же камней, сколько " + there
	case pf.NotEqual:
		return here + " не столько же камней, сколько " + there
	}
	return here + " " + russianOrder[op] + " камней, чем " + there
}

// testFormula returns t in letters, and says what they stand for.
func (v voice) testFormula(t test) string {
	of := v.formula(t.of)
	text := v.Pick("число ", "the number ") + of + " "
	switch t.kind {
	case comparison:
		text = of + " " + signs[t.op] + " " + v.formula(t.than)
	case interval:
		text = grammar.Number(t.a) + " ≤ " + of + " ≤ " + grammar.Number(t.b)
	default:
		text += v.predicate(t, holds)
	}
	legend := v.legend(t.of, t.than)
	if legend != "" && (t.kind == comparison || t.kind == interval) {
		text = v.Say("выполняется условие %s", "the condition %s holds", text)
	}
	return text + legend
}

// legend returns " (a is the number of stones in the first pile)" for the
// piles in these formulas, or "".
func (v voice) legend(formulas ...poly) string {
	var piles []variable
	for _, p := range formulas {
		piles = append(piles, slices.DeleteFunc(p.variables(), isUnknown)...)
	}
	slices.Sort(piles)
	var entries []string
	for i, pile := range slices.Compact(piles) {
		what := v.Pick(" — ", " ")
		if i == 0 {
			what = v.Pick(" — количество камней ", " is the number of stones ")
		}
		entries = append(entries, v.letter(pile)+what+v.pile(pile, in))
	}
	if entries == nil {
		return ""
	}
	return " (" + strings.Join(entries, ", ") + ")"
}

// A preposition is how a sentence comes at a pile.
type preposition int

const (
	in preposition = iota
	into
	from
)

// anyPile stands for x where a sentence first names it.
const anyPile variable = chosenPile - 1

// pile returns a pile with its preposition: "from the second pile".
func (v voice) pile(which variable, p preposition) string {
	english := [...]string{"in ", "to ", "from "}[p]
	noun := [...]string{"куче", "кучу", "кучи"}[p]
	switch {
	case len(v.file.Piles) == 1:
		return v.Pick([...]string{"в ", "в ", "из "}[p]+noun, english+"the pile")
	case which == anyPile:
		return v.Pick([...]string{"в одной", "в одну", "из одной"}[p]+" из куч", english+"one of the piles")
	case which == chosenPile:
		return v.Pick([...]string{"в этой ", "в эту ", "из этой "}[p]+noun, english+"that pile")
	case which == otherPile:
		return v.Pick([...]string{"в другой ", "в другую ", "из другой "}[p]+noun, english+"the other pile")
	}
	n := int(which-firstPile) + 1
	ordinal := v.Ordinal(n, [...]grammar.Case{grammar.FeminineOblique, grammar.FeminineAccusative, grammar.FeminineOblique}[p])
	russian := "в "
	if p == from {
		russian = "из "
	} else if n == 2 {
		russian = "во "
	}
	return v.Pick(russian+ordinal+" "+noun, english+"the "+ordinal+" pile")
}

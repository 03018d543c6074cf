package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A wording puts the model into the words of one language. It never fails:
// whatever has been recognised can be said.
type wording struct {
	rules    *rules
	unknowns []pf.Range
	lang     locale.Lang
	players  [2]grammar.Player
	used     *terms
}

// terms are those that the words so far have used, and a statement must define.
type terms struct {
	strategy  bool
	functions []*operator.Operator // that formulas have shown by name
}

// withUnknowns returns the wording for a question that has these unknowns.
func (w wording) withUnknowns(unknowns []pf.Range) wording {
	w.unknowns = unknowns
	return w
}

func (w wording) say(format message.Format, args ...any) string {
	return w.lang.Sprintf(format, args...)
}

// chain joins one or more phrases with a format that joins two.
func (w wording) chain(format message.Format, phrases []string) string {
	text := phrases[0]
	for _, phrase := range phrases[1:] {
		text = w.say(format, text, phrase)
	}
	return text
}

// noWords is the panic for a kind that the model has and its wording lacks.
const noWords = "statement: a part of the model has no words"

// pile returns a pile with its preposition: "from the second pile".
func (w wording) pile(preposition grammar.Case, pile variable) string {
	switch {
	case len(w.rules.file.Piles) == 1:
		return w.say("{#1 to|from|in} the pile", preposition)
	case pile == anyPile:
		return w.say("{#1 to|from|in} one of the piles (of the player's choice)", preposition)
	case pile == smallestPile, pile == largestPile:
		return w.say("{#1 to|from|in} the {#2 larger|smaller} pile", preposition, grammar.If(pile == largestPile))
	case pile == pileSum:
		return w.say("in all the piles")
	case pile == chosenPile:
		return w.say("{#1 to|from|in} that pile", preposition)
	case pile == otherPile:
		return w.say("{#1 to|from|in} the other pile", preposition)
	}
	return w.say("{#2 to|from|in} the %s pile", grammar.Ordinal(w.lang, int(pile-firstPile)+1, preposition), preposition)
}

// formula returns p as "2S + 1" or "40 − K".
func (w wording) formula(p polynomial) string {
	text := ""
	for i, m := range p.readingOrder() {
		switch {
		case i == 0 && p[m] < 0:
			text = "−"
		case p[m] < 0:
			text += " − "
		case i > 0:
			text += " + "
		}
		text += w.term(m, max(p[m], -p[m]))
	}
	return cmp.Or(text, "0")
}

// term returns a monomial with its positive coefficient: "2K·S²".
func (w wording) term(monomial string, coefficient int) string {
	product := strings.Join(mapSlice(slices.Compact([]variable(monomial)), func(v variable) string {
		return w.symbol(v) + exponent(strings.Count(monomial, string(v)))
	}), "·")
	switch {
	case monomial != "" && coefficient == 1:
		return product
	case monomial != "" && isCall(monomial[0]):
		return grammar.Number(coefficient) + "·" + product
	}
	return grammar.Number(coefficient) + product
}

// exponent returns "²" for 2, and "" for 1.
func exponent(n int) string {
	if n == 1 {
		return ""
	}
	return strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, grammar.Number(n))
}

// symbol returns a variable as a formula shows it.
func (w wording) symbol(v variable) string {
	switch {
	case v == chosenPile:
		return "x"
	case v == otherPile:
		return "y"
	case v == pileSum: // only a formula that was read has this and the next two
		return "Σ"
	case v == largestPile:
		return "max"
	case v == smallestPile:
		return "min"
	case isNamedPile(v):
		return w.rules.file.Piles[v-firstPile]
	case isUnknown(v):
		return w.unknowns[v-firstUnknown].Name
	case isCall(v):
		c := w.rules.callOf(v)
		if !slices.Contains(w.used.functions, c.function) {
			w.used.functions = append(w.used.functions, c.function)
		}
		return cmp.Or(w.say(c.function.SchoolName), c.function.Name) + "(" + strings.Join(mapSlice(c.args, w.formula), ", ") + ")"
	}
	panic(noWords)
}

// definitions returns a sentence for each term that has been used.
func (w wording) definitions() []string {
	sentences := mapSlice(w.used.functions, func(f *operator.Operator) string { return w.say(f.Definition) })
	if w.used.strategy {
		sentences = append(sentences, w.say("We say that a player has a winning strategy if they can win whatever moves the opponent makes."))
	}
	return sentences
}

// operand returns the formula of p, in parentheses if it is a sum.
func (w wording) operand(p polynomial) string {
	if len(p) > 1 {
		return "(" + w.formula(p) + ")"
	}
	return w.formula(p)
}

// countOf returns the number that a noun agrees with when it follows p. After a
// formula a noun has the form that it has after 0: "S stones".
func countOf(p polynomial) int {
	if n, fixed := p.asConstant(); fixed {
		return n
	}
	return 0
}

// legend says which piles the letters of these formulas stand for, or is "".
func (w wording) legend(formulas ...polynomial) string {
	var entries []string
	for i, pile := range slices.DeleteFunc(w.rules.dependencies(formulas...), isUnknown) {
		if i == 0 {
			entries = append(entries, w.say("%s is the number of stones %s", w.symbol(pile), w.place(pile)))
		} else {
			entries = append(entries, w.say("%s %s{@a further letter, and its pile}", w.symbol(pile), w.place(pile)))
		}
	}
	return strings.Join(entries, ", ")
}

package statement

import (
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/message"
)

// An aspect says whether a condition is a state or an event. Only Russian shows
// it, with the forms {#n state|event}.
type aspect int

const (
	holds aspect = iota
	comesTrue
)

func (a aspect) Form() int { return int(a) }

// A subject is the name of a number. A Russian predicate agrees with it, with
// the forms {#n neuter state|feminine state|neuter event|feminine event}.
type subject struct {
	text     string
	feminine bool
	aspect   aspect
}

func (s subject) String() string { return s.text }

func (s subject) Form() int {
	if s.feminine {
		return 2*s.aspect.Form() + 1
	}
	return 2 * s.aspect.Form()
}

// comparisonWords has the ways to say each comparison.
var comparisonWords = map[pf.Op]struct {
	sign     string
	ofNumber message.Format // takes a subject and a formula
	ofStones message.Format // takes a place, a number and an aspect; "" if there is none
	ofPiles  message.Format // takes two places and an aspect
}{
	pf.Less: {
		"<", "%v is less than %s",
		"there {#2 is|are} fewer than %[2]v {#2 stone|stones} %[1]s",
		"there are fewer stones %s than %s",
	},
	pf.LessEqual: {
		"≤", "%v is at most %s",
		"there {#2 is|are} at most %[2]v {#2 stone|stones} %[1]s",
		"there are no more stones %s than %s",
	},
	pf.Equal: {
		"=", "%v is equal to %s",
		"there {#2 is|are} exactly %[2]v {#2 stone|stones} %[1]s",
		"there are as many stones %s as %s",
	},
	pf.NotEqual: {
		"≠", "%v is not equal to %s",
		"",
		"there are not exactly as many stones %s as %s",
	},
	pf.GreaterEqual: {
		"≥", "%v is at least %s",
		"there {#2 is|are} at least %[2]v {#2 stone|stones} %[1]s",
		"there are no fewer stones %s than %s",
	},
	pf.Greater: {
		">", "%v is greater than %s",
		"there {#2 is|are} more than %[2]v {#2 stone|stones} %[1]s",
		"there are more stones %s than %s",
	},
}

// condition returns c as a clause of a sentence.
func (w wording) condition(c *condition, a aspect) string {
	clauses := mapSlice(c.relations, func(r relation) string { return w.relation(r, a) })
	if c.or {
		return w.chain("%s or %s", clauses)
	}
	return w.chain("%s and %s", clauses)
}

func (w wording) relation(r relation, a aspect) string {
	switch {
	case !w.scope.needsNoLetters(r):
		return w.relationInLetters(r)
	case r.comparesPiles():
		return w.say(comparisonWords[r.op].ofPiles, w.place(r), w.pile(in, r.other.asVariable()), a)
	case r.quantity.asVariable() == pileGap:
		return w.predicate(r, subject{text: w.say("the difference between the sizes of the piles"), feminine: true, aspect: a})
	case len(w.scope.file.Piles) > 1 && w.scope.isProductOfPiles(r.quantity):
		return w.predicate(r, subject{text: w.say("the product of the sizes of the piles"), aspect: a})
	}
	return w.stonesIn(w.place(r), r, a)
}

// place returns where the stones lie that r counts.
func (w wording) place(r relation) string {
	switch v := r.quantity.asVariable(); {
	case r.piles == eachPile:
		return w.say("in each pile")
	case r.piles == somePile:
		return w.say("in at least one pile")
	case v == largestPile:
		return w.say("in the largest pile")
	case v == smallestPile:
		return w.say("in the smallest pile")
	case isPile(v):
		return w.pile(in, v)
	case !w.scope.isSumOfPiles(r.quantity):
		panic(noWords)
	case len(w.scope.file.Piles) == 2:
		return w.say("in the two piles together")
	}
	return w.say("in all the piles together")
}

// stonesIn says r of the stones in a place: "there are at least 21 stones in the pile".
func (w wording) stonesIn(place string, r relation, a aspect) string {
	n, fixed := r.other.asConstant()
	switch {
	case r.kind == interval:
		return w.say("there {#3 is|are} from %[2]v to %[3]v {#3 stone|stones} %[1]s", place, grammar.Int(r.low), grammar.Int(r.high), a)
	case r.kind == remainder && r.divisor == 2 && r.rest == 0:
		return w.say("there is an even number of stones %s", place, a)
	case r.kind == remainder && r.divisor == 2:
		return w.say("there is an odd number of stones %s", place, a)
	case r.kind == comparison && fixed && n == 0 && r.op == pf.Equal && r.piles != eachPile:
		// Russian says this with a denial, which after "each pile" would read two ways.
		return w.say("there are exactly 0 stones %s", place, a)
	case r.kind == comparison && fixed && r.op != pf.NotEqual:
		return w.say(comparisonWords[r.op].ofStones, place, grammar.Int(n), a)
	}
	return w.predicate(r, subject{text: w.say("the number of stones %s", place), aspect: a})
}

// predicate says r of a subject: "the number S is divisible by 3".
func (w wording) predicate(r relation, s subject) string {
	denied := r.op == pf.NotEqual
	switch {
	case r.kind == comparison:
		return w.say(comparisonWords[r.op].ofNumber, s, w.formula(r.other))
	case r.kind == interval:
		return w.say("%v is from %v to %v", s, grammar.Int(r.low), grammar.Int(r.high))
	case r.kind == primality && denied:
		return w.say("%v is not prime", s)
	case r.kind == primality:
		return w.say("%v is prime", s)
	case r.kind == remainder && r.rest == 0 && denied:
		return w.say("%v is not divisible by %d", s, r.divisor)
	case r.kind == remainder && r.rest == 0:
		return w.say("%v is divisible by %d", s, r.divisor)
	case r.kind == remainder && denied:
		return w.say("%v is not %d more than a multiple of %d", s, r.rest, r.divisor)
	case r.kind == remainder:
		return w.say("%v is %d more than a multiple of %d", s, r.rest, r.divisor)
	}
	panic(noWords)
}

// relationInLetters returns r as a formula, and says what its letters stand for.
func (w wording) relationInLetters(r relation) string {
	quantity, legend := w.formula(r.quantity), w.legend(r.quantity, r.other)
	var text string
	var withLegend message.Format = "the condition %s holds (%s)"
	switch r.kind {
	case comparison:
		text = quantity + " " + comparisonWords[r.op].sign + " " + w.formula(r.other)
	case interval:
		text = grammar.Number(r.low) + " ≤ " + quantity + " ≤ " + grammar.Number(r.high)
	default:
		text, withLegend = w.predicate(r, subject{text: w.say("the number %s", quantity)}), "%s (%s)"
	}
	if legend == "" {
		return text
	}
	return w.say(withLegend, text, legend)
}

package statement

import (
	"github.com/gamebook/gamebook/internal/game/arith"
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

// A noun is the name of a number. A Russian predicate agrees with it, with
// the forms {#n neuter state|feminine state|neuter event|feminine event}.
type noun struct {
	text     string
	feminine bool
	aspect   aspect
}

func (n noun) String() string { return n.text }

func (n noun) Form() int { return 2*n.aspect.Form() + arith.Bool(n.feminine) }

// comparisonWords has the ways to say each comparison.
var comparisonWords = map[pf.Op]struct {
	sign     string
	ofNumber message.Format // takes a noun and a formula
	ofStones message.Format // takes a place and a number; "" if there is none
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
	r = w.rules.respelled(r)
	switch {
	case r.needsLetters():
		return w.relationInLetters(r)
	case r.comparesPiles():
		return w.say(comparisonWords[r.op].ofPiles, w.place(r.subject), w.pile(grammar.In, r.other.asVariable()), a)
	case r.subject == pileGap:
		return w.predicate(r, noun{text: w.say("the difference between the sizes of the piles"), feminine: true, aspect: a})
	case r.subject == pileProduct:
		return w.predicate(r, noun{text: w.say("the product of the sizes of the piles"), aspect: a})
	}
	return w.stones(r, a)
}

// place returns where the stones lie that a subject counts.
func (w wording) place(v variable) string {
	switch v {
	case eachPile:
		return w.say("in each pile")
	case somePile:
		return w.say("in at least one pile")
	case largestPile, smallestPile:
		return w.say("in the {#1 largest|smallest} pile", grammar.If(v == largestPile))
	}
	return w.pile(grammar.In, v)
}

// stones says r of the stones that it counts. As in the exam, a state is "there
// are at least 21 stones in the pile", but an event or a sum is said of their number.
func (w wording) stones(r relation, a aspect) string {
	n, fixed := r.other.asConstant()
	isZero := r.kind == comparison && fixed && n == 0 && r.op == pf.Equal
	if r.subject == pileSum && isZero && !w.rules.file.Signed {
		return w.say("there are no stones in any pile", a)
	} else if r.subject == pileSum {
		return w.predicate(r, noun{text: w.say("the total number of stones in the piles"), aspect: a})
	}
	switch place := w.place(r.subject); {
	case isZero && r.subject != eachPile: // Russian says this with a denial, which does not suit "each pile"
		return w.say("there are exactly 0 stones %s", place, a)
	case a == holds && r.kind == interval:
		return w.say("there {#3 is|are} from %[2]v to %[3]v {#3 stone|stones} %[1]s", place, grammar.Int(r.low), grammar.Int(r.high))
	case a == holds && r.kind == comparison && fixed && r.op != pf.NotEqual:
		return w.say(comparisonWords[r.op].ofStones, place, grammar.Int(n))
	default:
		return w.predicate(r, noun{text: w.say("the number of stones %s", place), aspect: a})
	}
}

// predicate says r of a noun: "the number S is divisible by 3".
func (w wording) predicate(r relation, n noun) string {
	denied := r.op == pf.NotEqual
	switch {
	case r.kind == comparison:
		return w.say(comparisonWords[r.op].ofNumber, n, w.formula(r.other))
	case r.kind == interval:
		return w.say("%v is from %v to %v", n, grammar.Int(r.low), grammar.Int(r.high))
	case r.kind == primality && denied:
		return w.say("%v is not prime", n)
	case r.kind == primality:
		return w.say("%v is prime", n)
	case r.kind == remainder && r.divisor == 2:
		return w.say("%v is {#2 even|odd}", n, grammar.If((r.rest == 0) != denied))
	case r.kind == remainder && r.rest == 0 && denied:
		return w.say("%v is not divisible by %d", n, r.divisor)
	case r.kind == remainder && r.rest == 0:
		return w.say("%v is divisible by %d", n, r.divisor)
	case r.kind == remainder:
		return w.say("%v {#4 is not|is} %d more than a multiple of %d", n, r.rest, r.divisor, grammar.If(denied))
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
		text, withLegend = w.predicate(r, noun{text: w.say("the number %s", quantity)}), "%s (%s)"
	}
	if legend == "" {
		return text
	}
	return w.say(withLegend, text, legend)
}

package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// start returns the sentences on what a question starts from.
func (w wording) start(start []pf.Expr, found survey) string {
	sizes := mapSlice(start, w.rules.polynomial)
	text := w.startingPiles(sizes)
	if bounds := strings.Join(mapSlice(w.unknowns, w.bounds), ", "); w.unknownsCountStones(sizes) {
		text += "; " + bounds
	} else if bounds != "" {
		text = w.say("%s; %s {#4 is an integer|are integers}, %s", text, grammar.And(w.lang, w.unknownNames()), bounds, len(w.unknowns))
	}
	text += "."
	if found.ended {
		text += " " + w.say("Starts in which the condition that ends the game already holds are left out.")
	}
	return text
}

func (w wording) startingPiles(sizes []polynomial) string {
	first := sizes[0]
	if len(sizes) > 1 && !slices.ContainsFunc(sizes, func(size polynomial) bool { return !size.equals(first) }) {
		return w.say("At the start there {#2 is|are} %s {#2 stone|stones} in each pile", w.operand(first), countOf(first))
	}
	piles := []string{w.say("there {#2 is|are} %s {#2 stone|stones} %[3]s", w.operand(first), countOf(first), w.pile(grammar.In, firstPile))}
	for i, size := range sizes[1:] {
		nth := grammar.Ordinal(w.lang, i+2, grammar.In)
		piles = append(piles, w.say("%s {#2 stone|stones} in the %[3]v", w.operand(size), countOf(size), nth))
	}
	// Russian lists the piles with commas alone.
	return w.say("At the start %s", grammar.And(w.lang, piles), strings.Join(piles, ", "))
}

// unknownsCountStones reports whether there are unknowns, and each is the size
// of a pile. Then it goes without saying that they are integers.
func (w wording) unknownsCountStones(sizes []polynomial) bool {
	for i := range w.unknowns {
		if !slices.ContainsFunc(sizes, single(firstUnknown+variable(i)).equals) {
			return false
		}
	}
	return len(w.unknowns) > 0
}

func (w wording) bounds(r pf.Range) string {
	var high polynomial
	if r.High != nil {
		high = w.rules.polynomial(r.High)
	}
	return w.between(r.Name, w.rules.polynomial(r.Low), high)
}

// between returns "1 ≤ S ≤ 58", or "S ≥ 1" if high is nil.
func (w wording) between(name string, low, high polynomial) string {
	if high == nil {
		return name + " ≥ " + w.formula(low)
	}
	return w.formula(low) + " ≤ " + name + " ≤ " + w.formula(high)
}

func (w wording) unknownNames() []string {
	return mapSlice(w.unknowns, func(r pf.Range) string { return r.Name })
}

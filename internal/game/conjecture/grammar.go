package conjecture

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Each operation on one term adds the same cost, however it is spelt.
const (
	operationCost = 2
	shallowCost   = 1 + operationCost // of a term that is one operation deep
	rareCost      = operationCost + 1 // of one of the rareProperties
)

// unaryOperations returns what the grammar makes of one term.
func unaryOperations(t term) []term {
	made := []term{t.plus(1), t.plus(-1), t.plus(2), t.over(2), t.over(3), t.over(4), t.mod(2), t.mod(3), t.mod(4)}
	made = append(made, exponents(t)...)
	for _, base := range []int{2, 3} {
		made = append(made, apply("ilog", t, number(base)), t.powerIn(base), apply("//", t, t.powerIn(base)))
	}
	for _, function := range []string{"bigomega", "omega", "isqrt", "zeckendorf"} {
		made = append(made, apply(function, t))
	}
	return append(made, apply("**", t, number(2)))
}

// exponents returns the exponents of the first primes in t.
func exponents(t term) (made []term) {
	for _, prime := range []int{2, 3, 5, 7} {
		made = append(made, apply("valuation", t, number(prime)).priced(t.cost+operationCost))
	}
	return made
}

// binaryOperations returns what the grammar makes of two terms, in either order.
func binaryOperations(x, y term) (made []term) {
	add := func(cost int, terms ...term) {
		for _, t := range terms {
			made = append(made, t.priced(x.cost+y.cost+cost))
		}
	}
	add(1, apply("min", x, y), apply("max", x, y), apply("+", x, y), apply("abs", apply("-", x, y)), apply("xor", x, y))
	add(1, apply("-", x, y), apply("-", y, x), apply("//", x, y), apply("//", y, x))
	// These can say "both are even" or "one is smaller" in a way that is short but obscure.
	add(4, apply("*", x, y), apply("gcd", x, y), apply("%", x, y), apply("%", y, x))
	return made
}

// listTerms returns the terms of the grammar, cheapest first. Of those that
// agree on the probes, only the first is kept.
func listTerms(unknowns []term, probes []*Point) []term {
	var terms []term
	seen := map[string]bool{}
	add := func(t term) {
		var key []byte
		first, varies := t.at(probes[0]), false
		for _, p := range probes {
			value := t.at(p)
			key, varies = binary.AppendVarint(key, int64(value)), varies || value != first
		}
		if varies && !seen[string(key)] {
			seen[string(key)], terms = true, append(terms, t)
		}
	}
	addUnary := func(t term) {
		for i, made := range unaryOperations(t) {
			if t.recipe != "" {
				made.recipe = fmt.Sprint(t.recipe, ",", i)
			}
			add(made.priced(t.cost + operationCost))
		}
	}
	addBinary := func(x, y term) {
		for _, made := range binaryOperations(x, y) {
			add(made)
		}
	}

	terms = append(terms, unknowns...)
	for i, x := range unknowns {
		for _, y := range unknowns[i+1:] {
			// The smaller and the larger are almost as plain as the unknowns.
			add(apply("min", x, y).priced(2))
			add(apply("max", x, y).priced(2))
			addBinary(x, y)
		}
		addUnary(x)
	}
	if len(unknowns) == 3 {
		add(apply("+", apply("+", unknowns[0], unknowns[1]), unknowns[2]).priced(shallowCost))
		for _, name := range []string{"xor", "min", "max"} {
			add(apply(name, unknowns...).priced(shallowCost))
		}
	}
	for _, t := range terms[len(unknowns):] {
		addUnary(t)
		for _, x := range unknowns {
			if !pf.Uses(func(n *pf.Name) bool { return n == x.expr }, t.expr) {
				addBinary(x, t)
			}
		}
	}
	if len(unknowns) == 1 { // the exponents in a number are like piles
		piles := exponents(unknowns[0])
		for i, x := range piles {
			for _, y := range piles[i+1:] {
				addBinary(x, y)
			}
		}
	}
	if len(unknowns) == 2 {
		addBinary(apply("max", unknowns...).priced(2), apply("min", unknowns...).priced(2))
	}
	slices.SortStableFunc(terms, func(a, b term) int { return cmp.Compare(a.cost, b.cost) })
	byRecipe := map[string][]int{}
	for i, t := range terms {
		if t.recipe != "" {
			terms[i].twins, byRecipe[t.recipe] = byRecipe[t.recipe], append(byRecipe[t.recipe], i)
		}
	}
	return terms
}

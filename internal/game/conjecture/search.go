package conjecture

import (
	"math/rand/v2"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// The limits of a search.
const (
	maxDepth = 3 // conditions in a row before a shape
	// leastFitted is how many points a shape must explain.
	leastFitted = 8
	// twoShapesCost makes one shape with exceptions come before two shapes.
	twoShapesCost = 3
	probes        = 160 // points on which two terms must agree to count as one
)

// A search looks for rules that fit points exactly.
type search struct {
	unknowns  []term
	condition bool
	points    []Point
	terms     []term
	splits    []split
}

// A part is some of a search's points, by index. The values take turns in it,
// so that a wrong shape fails within a few points.
type part []int

func newSearch(unknowns []term, condition bool, points []Point) *search {
	s := &search{unknowns: unknowns, condition: condition, points: points}
	var some []*Point
	for _, i := range s.shuffled(0)[:min(probes, len(points))] {
		some = append(some, &points[i])
	}
	s.terms = listTerms(unknowns, some)
	s.listSplits()
	return s
}

// shuffled returns the points from the first on, in an order that is the same in every run.
func (s *search) shuffled(first int) []int {
	order := rand.New(rand.NewPCG(1, 1)).Perm(len(s.points) - first)
	for i := range order {
		order[i] += first
	}
	return order
}

// newPart returns the points for which keep holds.
func (s *search) newPart(points []int, keep func(i int) bool) part {
	var groups [2][]int // with the first value, and with others
	for _, i := range points {
		if keep(i) {
			other := len(groups[0]) > 0 && s.points[i].Value != s.points[groups[0][0]].Value
			groups[arith.Bool(other)] = append(groups[arith.Bool(other)], i)
		}
	}
	pairs := min(len(groups[0]), len(groups[1]))
	p := make(part, 0, len(groups[0])+len(groups[1]))
	for i := range pairs {
		p = append(p, groups[0][i], groups[1][i])
	}
	return append(append(p, groups[0][pairs:]...), groups[1][pairs:]...)
}

// shortest returns the cheapest rule that it finds for a part, with at most
// depth splits in a row and a cost below bound.
func (s *search) shortest(p part, depth, bound int) (best rule, found bool) {
	if value, ok := s.soleValue(p, nil, false); ok {
		best = constant(value)
		return best, best.cost < bound
	}
	offer := func(r rule) {
		if r.cost < bound {
			best, found, bound = r, true, r.cost
		}
	}
	if r, ok := s.fitShape(p, bound); ok {
		offer(r)
	}
	if depth == 0 {
		return best, found
	}
	side := func(by *split, holds bool) part {
		return s.newPart(p, func(i int) bool { return by.holds[i] == holds })
	}
	for _, c := range s.settlingSplits(p, bound) {
		if rest, ok := s.shortest(side(c.split, !c.side), depth-1, bound-c.rule.cost-1); ok {
			offer(s.settle(c.rule.is(c.side), c.value, rest))
		}
	}
	for i := range s.splits {
		by := &s.splits[i]
		if !by.plain || depth < maxDepth {
			continue
		}
		inside, outside := side(by, true), side(by, false)
		if then, ok := s.fitShape(inside, bound-by.rule.cost-1); ok {
			if otherwise, ok := s.fitShape(outside, bound-by.rule.cost-then.cost-1); ok {
				r := cases(by.rule, then, otherwise)
				r.cost += twoShapesCost
				offer(r)
			}
		}
	}
	return best, found
}

// settle returns the rule that has a value where test holds, and elsewhere is rest.
func (s *search) settle(test rule, value int, rest rule) rule {
	switch {
	case !s.condition:
		return cases(test, constant(value), rest)
	case rest.isConstant():
		return test.is(value != 0)
	case value != 0:
		return either(test, rest)
	}
	return both(test.is(false), rest)
}

package conjecture

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// The limits of a search.
const (
	maxDepth = 3 // conditions in a row before a shape
	// A split that settles one side is tried if it is among so many of the
	// cheapest, or of those that leave the least to explain.
	splitsOfEachKind = 2
	// leastSide is how many points a side of a split must have. Fewer are
	// exceptions, which are listed.
	leastSide = 4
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

// A split is a condition that may divide the points.
type split struct {
	rule  rule
	holds []bool // at each point
	plain bool   // it is simple enough for both sides to need a shape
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

func (s *search) listSplits() {
	seen := map[string]bool{}
	add := func(r rule, plain bool, holds func(i int) bool) {
		list, key, count := make([]bool, len(s.points)), make([]byte, len(s.points)), 0
		for i := range list {
			list[i] = holds(i)
			key[i], count = byte(arith.Bool(list[i] != list[0])), count+arith.Bool(list[i])
		}
		if !seen[string(key)] && min(count, len(list)-count) >= leastSide {
			seen[string(key)], s.splits = true, append(s.splits, split{r, list, plain})
		}
	}
	for i, x := range s.unknowns {
		for _, y := range s.unknowns[i+1:] {
			for _, op := range []pf.Op{pf.Equal, pf.Less, pf.Greater} {
				relation := relations[op]
				add(compare(x, op, y), true, func(i int) bool { return relation.holds(x.at(&s.points[i]), y.at(&s.points[i])) })
			}
		}
	}
	values := make([]int, len(s.points))
	for _, t := range s.terms {
		if t.cost > shallowCost {
			break
		}
		for i := range values {
			values[i] = t.at(&s.points[i])
		}
		least := slices.Min(values)
		if least == undefined {
			continue
		}
		properties := commonProperties
		if distinct(values) >= leastSpread {
			properties = slices.Concat(properties, rareProperties)
		}
		for _, p := range properties {
			add(p.of(t, least > 0), p.plain && (t.cost == 1 || t.recipe == "" && isStraight(t.expr)), func(i int) bool { return p.holds(values[i]) })
		}
	}
	slices.SortStableFunc(s.splits, func(a, b split) int { return cmp.Compare(a.rule.cost, b.rule.cost) })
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

// soleValue returns the value of the points of p that are on one side of a
// split, or with no split of all of them, if they have only one.
func (s *search) soleValue(p part, by *split, side bool) (value int, ok bool) {
	for _, i := range p {
		switch {
		case by != nil && by.holds[i] != side:
		case !ok:
			value, ok = s.points[i].Value, true
		case s.points[i].Value != value:
			return 0, false
		}
	}
	return value, ok
}

// A settlement is a side of a split on which all points have one value.
type settlement struct {
	*split
	side  bool
	value int
	left  float64 // bits, to explain on the other side
}

// settlingSplits returns the most promising splits that settle a side of p.
func (s *search) settlingSplits(p part, bound int) []settlement {
	counts := map[int]int{}
	for _, i := range p {
		counts[s.points[i].Value]++
	}
	var all []settlement
	for i := range s.splits {
		by := &s.splits[i]
		if by.rule.cost+2 >= bound {
			break
		}
		for _, side := range []bool{true, false} {
			value, ok := s.soleValue(p, by, side)
			if !ok {
				continue
			}
			settled := 0
			for _, i := range p {
				settled += arith.Bool(by.holds[i] == side)
			}
			if settled >= leastSide {
				counts[value] -= settled
				all = append(all, settlement{by, side, value, entropy(counts)})
				counts[value] += settled
			}
		}
	}
	if len(all) > 2*splitsOfEachKind {
		slices.SortStableFunc(all[splitsOfEachKind:], func(a, b settlement) int { return cmp.Compare(a.left, b.left) })
		all = all[:2*splitsOfEachKind]
	}
	return all
}

// entropy returns how many bits it takes to list values that occur so often,
// rounded so that the order of addition does not matter.
func entropy(counts map[int]int) float64 {
	total, bits := 0.0, 0.0
	for _, count := range counts {
		if n := float64(count); n > 0 {
			total, bits = total+n, bits-math.Round(n*math.Log2(n))
		}
	}
	return bits + math.Round(total*math.Log2(max(total, 1)))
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

package conjecture

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

const (
	// A split that settles one side is tried if it is among so many of the
	// cheapest, or of those that leave the least to explain.
	splitsOfEachKind = 2
	// leastSide is how many points a side of a split must have. Fewer are
	// exceptions, which are listed.
	leastSide = 4
)

// A split is a condition that may divide the points.
type split struct {
	rule  rule
	holds []bool // at each point
	plain bool   // it is simple enough for both sides to need a shape
}

// listSplits lists the comparisons of two unknowns, and the properties of shallow terms.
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
				holds := comparer(op)
				add(compare(x, op, y), true, func(i int) bool { return holds(x.at(&s.points[i]), y.at(&s.points[i])) })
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
		plainTerm := t.cost == 1 || t.recipe == "" && isStraight(t.expr) // such as a, a + b or max(a, b)
		properties := commonProperties
		if distinct(values) >= leastSpread {
			properties = slices.Concat(properties, rareProperties)
		}
		for _, p := range properties {
			add(p.of(t, least > 0), p.plain && plainTerm, func(i int) bool { return p.holds(values[i]) })
		}
	}
	slices.SortStableFunc(s.splits, func(a, b split) int { return cmp.Compare(a.rule.cost, b.rule.cost) })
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

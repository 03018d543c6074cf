package conjecture

import (
	"cmp"
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// fitProperties tries "t is a prime" and the like, and their opposites.
func (f *fitting) fitProperties(c *column) {
	for _, p := range rareProperties {
		agrees := p.holds(c.value(0)) == (f.want(0) != 0)
		if c.all(func(x, want int) bool { return p.holds(x) == (want != 0) == agrees }) && distinct(c.values) >= leastSpread {
			f.offer(p.of(c.term, slices.Min(c.values) > 0).is(agrees))
		}
	}
}

// fitInterval tries "low <= t <= high" and its opposite, with one bound or both.
func (f *fitting) fitInterval(c *column) {
	for first := range 2 { // a part starts with a point of each value
		inside := f.want(first)
		low, high := c.value(first), c.value(first)
		below, above := math.MinInt, math.MaxInt // the nearest values outside
		fits := c.all(func(x, want int) bool {
			switch {
			case want == inside:
				low, high = min(low, x), max(high, x)
			case x < low:
				below = max(below, x)
			default:
				above = min(above, x)
			}
			return below < low && high < above
		})
		if !fits {
			continue
		}
		// A bound is known only if the numbers on both sides of it were seen.
		switch least := f.least(c.term); {
		case c.cost > shallowCost && max(high, -low) > 2: // some deep term or other has any number
		case !isEarly(high-least, slices.Max(c.values)-least):
		case low == high:
			f.offer(compare(c.term, pf.Equal, number(low)).is(inside != 0))
		case below == math.MinInt && above == high+1:
			f.offer(compare(c.term, pf.LessEqual, number(high)).is(inside != 0))
		case below == low-1 && above == high+1:
			f.offer(between(low, c.term, high).is(inside != 0))
		}
	}
}

// least returns the least value that a term has at any point of the search.
func (s *search) least(t term) int {
	least := math.MaxInt
	for i := range s.points {
		if value := t.at(&s.points[i]); value != undefined {
			least = min(least, value)
		}
	}
	return least
}

// fitComparisons compares a term with cheaper ones: with any, if the two are
// cheap together, and otherwise with the same term of another unknown.
func (f *fitting) fitComparisons(c *column, earlier []column) {
	const maxCost = 6
	for i := 0; i < len(earlier) && earlier[i].cost+c.cost <= min(maxCost, f.bound); i++ {
		f.fitComparison(&earlier[i], c)
	}
	for _, twin := range c.twins {
		f.fitComparison(&earlier[twin], c)
	}
}

func (f *fitting) fitComparison(left, right *column) {
	var seen, orders [3]bool
	for i := range f.part {
		x, y, want := left.value(i), right.value(i), f.want(i) != 0
		order := 1 + cmp.Compare(x, y)
		if x == undefined || y == undefined || seen[order] && orders[order] != want {
			return
		}
		seen[order], orders[order] = true, want
	}
	if min(distinct(left.values), distinct(right.values)) <= 2 {
		return // it does not show how the terms go on
	}
	for _, op := range []pf.Op{pf.Equal, pf.NotEqual, pf.Less, pf.Greater, pf.LessEqual, pf.GreaterEqual} {
		fits, holds := true, comparer(op)
		for order, want := range orders { // 0, 1 and 2 are less than, equal to and greater than 1
			fits = fits && (!seen[order] || holds(order, 1) == want)
		}
		if fits {
			r := compare(left.term, op, right.term)
			r.cost++ // so that xor(a, b, c) == 0 comes before c == xor(a, b)
			if len(f.unknowns) == 1 {
				r.cost += operationCost // two terms of one unknown mostly hide a plainer rule
			}
			f.offer(r)
			return
		}
	}
}

package conjecture

import (
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// bitsPerSymbol is how many bits of the sample each symbol of a rule must explain.
const bitsPerSymbol = 3

// bearsOut reports whether r gives the whole sample, and that says enough for r to be believed.
func (s *Sample) bearsOut(r rule) bool {
	counts := map[int]int{}
	for _, p := range s.Points {
		counts[p.Value]++
	}
	enough := len(counts) == 1 || entropy(counts) >= float64(bitsPerSymbol*r.cost)
	if s.Condition && len(s.Names) == 1 && isList(r.expr) {
		enough = enough && s.hasSettled()
	}
	return enough && s.misses(r.expr, s.Points, 0) == nil
}

// isList reports whether a condition only compares numbers with terms that never
// turn back, such as a or a // 16. Past its numbers, it never changes.
func isList(formula pf.Expr) bool {
	list := true
	pf.Walk(formula, func(e pf.Expr) {
		switch e := e.(type) {
		case *pf.Compare:
			terms := slices.DeleteFunc(slices.Clone(e.Operands), func(x pf.Expr) bool { return pf.Nodes[*pf.Name](x) == nil })
			list = list && len(terms) <= 1
		case *pf.Binary:
			list = list && e.Op != pf.Mod
		case *pf.Call:
			list = list && (e.Func == "ilog" || e.Func == "isqrt")
		}
	})
	return list
}

// hasSettled reports whether a condition of one unknown stopped changing so long
// ago that the next change is overdue, even if the gaps grow geometrically.
func (s *Sample) hasSettled() bool {
	last, ratio := 0.0, 10.0
	for i, p := range s.Points[1:] {
		if p.Value != s.Points[i].Value {
			change := float64(s.size(p))
			if last > 0 {
				ratio = max(ratio, change/last)
			}
			last = change
		}
	}
	return 2*last*ratio <= float64(s.High[0]-s.Low[0])
}

// isEarly reports whether a last change of value comes so early in a span that
// no further one is to be expected, even if they grew geometrically.
func isEarly(change, span int) bool { return change*10 <= span }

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

package conjecture

import (
	"cmp"
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// What a rule is fitted to, and what it must achieve.
const (
	// LeastPoints is the size of the smallest sample that is searched.
	LeastPoints   = 32
	maxFitted     = 1 << 13 // points
	maxExceptions = 16
	// bitsPerSymbol is what a symbol of a rule must explain. The sample must take
	// so many more bits to list than the rule has symbols.
	bitsPerSymbol = 3
)

// A Conjecture is a formula that gives every value of a sample.
type Conjecture struct {
	Formula pf.Expr
	Words   message.Message // the formula in Markdown, with TeX between dollars
	// Fitted is how many of the first points it was made from. The rest tested it.
	Fitted int
}

// Find returns the shortest formula that it finds for the smaller half of a
// sample and that also gives the rest, or nil.
func Find(sample *Sample) *Conjecture {
	if len(sample.Points) < LeastPoints {
		return nil
	}
	fitted := min(len(sample.Points)/2, maxFitted)
	s := newSearch(sample.unknowns(), sample.Condition, sample.Points[:fitted])
	var rules []rule
	if r, ok := s.fitXor(); ok && sample.bearsOut(r) {
		rules = append(s.candidates(sample, 1, r.cost), r)
	} else {
		rules = s.candidates(sample, maxDepth, math.MaxInt)
	}
	for _, r := range rules {
		if sample.bearsOut(r) {
			return &Conjecture{r.expr, r.words, fitted}
		}
	}
	return nil
}

func (s *Sample) unknowns() []term {
	var unknowns []term
	for i, name := range s.Names {
		unknowns = append(unknowns, unknown(name, i))
	}
	return unknowns
}

// candidates returns rules that give the search's points at a cost below bound, the cheapest first.
// A rule may hold only from some size on, and list the exceptions before that.
func (s *search) candidates(sample *Sample, maxDepth, bound int) []rule {
	size := sample.size(s.points[len(s.points)-1])
	early := func(size int) int {
		count, _ := slices.BinarySearchFunc(s.points, size, func(p Point, size int) int { return cmp.Compare(sample.size(p), size) })
		return count
	}
	skips := []int{0, early(min(3, size/4)), early(size / 32), early(size / 4)}
	slices.Sort(skips)
	skips = slices.Compact(skips)

	var rules []rule
	for _, depth := range slices.Compact([]int{0, 1, maxDepth}) {
		for _, skip := range skips {
			r, ok := s.shortest(s.newPart(s.shuffled(skip), func(int) bool { return true }), depth, bound)
			if !ok {
				continue
			}
			missed := sample.misses(r.expr, s.points, maxExceptions)
			if len(missed) > 0 {
				last := sample.size(missed[len(missed)-1])
				if len(missed) > maxExceptions || last > size/4 || r.isConstant() && !isEarly(last, size) {
					continue
				}
			}
			if r = s.except(missed, r); r.cost < bound {
				rules, bound = append(rules, r), r.cost
			}
		}
	}
	slices.Reverse(rules)
	return rules
}

// except returns a rule that has the values of some points, and elsewhere is r.
func (s *search) except(points []Point, r rule) rule {
	byValue := slices.SortedStableFunc(slices.Values(points), func(a, b Point) int { return cmp.Compare(a.Value, b.Value) })
	for len(byValue) > 0 {
		count := 1
		for count < len(byValue) && byValue[count].Value == byValue[0].Value {
			count++
		}
		r, byValue = s.settle(isPoint(s.unknowns, byValue[:count]), byValue[0].Value, r), byValue[count:]
	}
	return r
}

// bearsOut reports whether r gives the whole sample, and that says enough for r to be believed.
func (s *Sample) bearsOut(r rule) bool {
	counts := map[int]int{}
	for _, p := range s.Points {
		counts[p.Value]++
	}
	enough := len(counts) == 1 || entropy(counts) >= float64(bitsPerSymbol*r.cost)
	return enough && s.misses(r.expr, s.Points, 0) == nil
}

package conjecture

import (
	"cmp"
	"math"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// LeastPoints is the size of the smallest sample that is searched.
const LeastPoints = 32

// By the number of unknowns: how many points a rule is fitted to at most, and
// how many exceptions it may list. Many a period of one pile starts late.
var (
	maxFitted     = [MaxUnknowns + 1]int{1: 1 << 15, 2: 1 << 13, 3: 1 << 13}
	maxExceptions = [MaxUnknowns + 1]int{1: 100, 2: 16, 3: 16}
)

// A Conjecture is a formula that gives every value of a sample.
type Conjecture struct {
	Formula pf.Expr
	Words   message.Message // the formula in Markdown, with TeX between dollars
	// Fitted is how many of the first points it was made from. The rest tested it.
	Fitted int
}

// Constant returns the formula's value, if it is just a number.
func (c *Conjecture) Constant() (value int, ok bool) {
	if n, ok := c.Formula.(*pf.Number); ok {
		return n.Value, true
	}
	return 0, false
}

// Find returns the shortest formula that it finds for the smaller half of a
// sample and that also gives the rest, or nil.
func Find(sample *Sample) *Conjecture {
	if len(sample.Points) < LeastPoints {
		return nil
	}
	half := sample.smallest(len(sample.Points) / 2)
	if len(half) == len(sample.Points) {
		return nil // nothing would be left for the test
	}
	s := newSearch(sample.unknowns(), sample.Condition, sample.smallest(min(len(half), maxFitted[len(sample.Names)])))
	depth, bound := maxDepth, math.MaxInt
	var found *Conjecture
	sums := sample.sumsOfGames(half)
	if i := slices.IndexFunc(sums, sample.bearsOut); i >= 0 {
		r := sums[i]
		found, depth, bound = &Conjecture{r.expr, r.words, len(half)}, 1, r.cost
	}
	for _, r := range s.candidates(sample, depth, bound) {
		if sample.bearsOut(r) {
			return &Conjecture{r.expr, r.words, len(s.points)}
		}
	}
	return found
}

// smallest returns the first count points, and any others of the same size as the last.
func (s *Sample) smallest(count int) []Point {
	return s.Points[:s.countBelow(s.size(s.Points[count-1])+1)]
}

// countBelow returns how many points are smaller than size.
func (s *Sample) countBelow(size int) int {
	count, _ := slices.BinarySearchFunc(s.Points, size, func(p Point, size int) int { return cmp.Compare(s.size(p), size) })
	return count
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
func (s *search) candidates(sample *Sample, deepest, bound int) []rule {
	size := sample.size(s.points[len(s.points)-1])
	skips := []int{0}
	for _, early := range []int{min(3, size/4), size / 32, size / 4} {
		skips = append(skips, sample.countBelow(early))
	}
	slices.Sort(skips)
	skips = slices.Compact(skips)

	var rules []rule
	for _, depth := range slices.Compact([]int{0, 1, deepest}) {
		for _, skip := range skips {
			r, ok := s.shortest(s.newPart(s.shuffled(skip), func(int) bool { return true }), depth, bound)
			if !ok {
				continue
			}
			limit := maxExceptions[len(s.unknowns)]
			missed := sample.misses(r.expr, s.points, limit)
			if len(missed) > 0 {
				last := sample.size(missed[len(missed)-1])
				if len(missed) > limit || last > size/4 || r.isConstant() && !isEarly(last, size) {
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

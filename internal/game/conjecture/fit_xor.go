package conjecture

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A gameSum explains points as a sum of games: each value of each unknown has a
// number, and the function is their xor, or says whether that is 0.
type gameSum struct {
	unknowns  []term
	points    []Point
	condition bool
	atZero    int           // the condition's value where the xor is 0
	numbers   []map[int]int // for each unknown
	greatest  int           // of the numbers
}

// sumsOfGames returns the sums of games that give the first points of a sample, the plainest first.
func (s *Sample) sumsOfGames(points []Point) []rule {
	sum, ok := fitXor(s.unknowns(), s.Condition, points)
	if !ok {
		return nil
	}
	if s.Low == ([MaxUnknowns]int{}) {
		return []rule{sum}
	}
	// Only from empty piles on are the numbers the Grundy values, which are the
	// plainest. So carry the sum back to there, and fit it again.
	fromEmpty := slices.Clone(points)
	for i := range fromEmpty {
		p := &fromEmpty[i]
		for k := range p.At {
			p.At[k] -= s.Low[k]
		}
		var err error
		if p.Value, err = s.Eval(sum.expr, *p); err != nil {
			return []rule{sum}
		}
	}
	if plain, ok := fitXor(s.unknowns(), s.Condition, fromEmpty); ok && plain.cost <= sum.cost {
		return []rule{plain, sum}
	}
	return []rule{sum}
}

// fitXor returns the cheapest sum of games that gives the points.
func fitXor(unknowns []term, condition bool, points []Point) (best rule, found bool) {
	if len(unknowns) == 1 {
		return best, false
	}
	for _, atZero := range []int{1, 0} {
		for _, rising := range []bool{false, true} {
			g := &gameSum{unknowns: unknowns, points: points, condition: condition, atZero: atZero}
			g.solve()
			unmatched := g.numberUnmatched(rising)
			if r, ok := g.rule(); ok && (!found || r.cost < best.cost) {
				best, found = r, true
			}
			if !unmatched {
				break
			}
		}
		if found || !condition {
			break
		}
	}
	return best, found
}

// equations returns the points at which the xor is known, with it as their value.
func (g *gameSum) equations() []Point {
	if !g.condition {
		return slices.Clone(g.points)
	}
	var zeros []Point
	for _, p := range g.points {
		if p.Value == g.atZero {
			zeros = append(zeros, Point{At: p.At})
		}
	}
	return zeros
}

// solve finds the numbers that occur in the equations, if there are such numbers.
//
// Where the equations leave a choice, it takes a fresh number. Grundy values
// first occur in ascending order, so from empty piles on it finds those.
func (g *gameSum) solve() {
	for range g.unknowns {
		g.numbers = append(g.numbers, map[int]int{})
	}
	for i := range len(g.unknowns) - 1 {
		g.set(i, g.points[0].At[i], 0)
	}
	for open := g.equations(); len(open) > 0; {
		before := len(open)
		open = slices.DeleteFunc(open, func(p Point) bool {
			known, missing := g.xorAt(p)
			if len(missing) == 1 {
				g.set(missing[0], p.At[missing[0]], known^p.Value)
			}
			return len(missing) <= 1
		})
		if len(open) == before {
			_, missing := g.xorAt(open[0])
			g.set(missing[0], open[0].At[missing[0]], g.fresh())
		}
	}
}

func (g *gameSum) set(unknown, at, number int) {
	g.numbers[unknown][at], g.greatest = number, max(g.greatest, number)
}

// xorAt returns the xor of the numbers that are known at p, and the unknowns that have none.
func (g *gameSum) xorAt(p Point) (xor int, missing []int) {
	for i, numbers := range g.numbers {
		n, known := numbers[p.At[i]]
		if xor ^= n; !known {
			missing = append(missing, i)
		}
	}
	return xor, missing
}

// fresh returns the least number that the numbers so far cannot cancel.
func (g *gameSum) fresh() int {
	if len(g.unknowns) == 2 {
		return g.greatest + 1
	}
	return 1 << bits.Len(uint(g.greatest))
}

// numberUnmatched gives numbers to the values that are in no equation: for each
// unknown the same fresh one, or rising ones. It reports whether there are any.
func (g *gameSum) numberUnmatched(rising bool) (some bool) {
	for i, numbers := range g.numbers {
		next := g.fresh()
		for _, p := range g.points {
			if _, known := numbers[p.At[i]]; known {
				continue
			}
			g.set(i, p.At[i], next)
			some = true
			if rising {
				next++
			}
		}
	}
	return some
}

// rule returns the sum with a rule for each unknown's numbers, if it gives all the points.
func (g *gameSum) rule() (rule, bool) {
	for _, p := range g.points {
		if xor, _ := g.xorAt(p); g.condition && (xor == 0) != (p.Value == g.atZero) || !g.condition && xor != p.Value {
			return rule{}, false
		}
	}
	var terms []term
	var meanings []message.Message
	for i := range g.unknowns {
		own, ok := g.ruleOf(i)
		if !ok {
			return rule{}, false
		}
		if own.value != nil {
			terms = append(terms, *own.value)
			continue
		}
		name := fmt.Sprintf("g_%d", i+1)
		terms = append(terms, term{expr: own.expr, cost: own.cost, tex: name, binding: atom})
		meanings = append(meanings, message.New("$%s$ is %v", name, own.words))
	}
	r := valueOf(apply("xor", terms...))
	switch {
	case g.condition && len(terms) == 2:
		r = compare(terms[0], pf.Equal, terms[1]).is(g.atZero == 1)
		r.cost += 2 // as for an xor: a plain comparison reads better, where there is one
	case g.condition:
		r = compare(apply("xor", terms...), pf.Equal, number(0)).is(g.atZero == 1)
	}
	if meanings != nil {
		r.words, r.joint = message.New("%v, where %v", r.words, message.Join(meanings, "; ")), joinedByIf
	}
	return r, true
}

// ruleOf returns a rule for an unknown's numbers that is shorter than a list of them.
func (g *gameSum) ruleOf(unknown int) (rule, bool) {
	var points []Point
	for _, at := range slices.Sorted(maps.Keys(g.numbers[unknown])) {
		p := Point{Value: g.numbers[unknown][at]}
		p.At[unknown] = at
		points = append(points, p)
	}
	sample := NewSample(nil, false, points)
	rules := newSearch(g.unknowns[unknown:unknown+1], false, sample.Points).candidates(sample, 1, len(points)*3/4)
	if len(rules) == 0 {
		return rule{}, false
	}
	return rules[0], true
}

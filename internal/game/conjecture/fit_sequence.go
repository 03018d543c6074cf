package conjecture

import (
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A sequence tells which values of a term are members.
type sequence struct {
	term
	values  []int // ascending
	members []bool
}

// fitSequences tries the shapes that need to see the values of t in order.
func (f *fitting) fitSequences(c *column) {
	if c.cost > shallowCost || !isStraight(c.expr) || !c.all(func(_, _ int) bool { return true }) {
		return
	}
	const sparsest = 64 // values of t for each point
	least := slices.Min(c.values)
	span := slices.Max(c.values) - least
	if span < 0 || span > sparsest*len(c.values) {
		return
	}
	seen, holds := make([]bool, span+1), make([]bool, span+1)
	isFunction := c.all(func(x, want int) bool {
		agrees := !seen[x-least] || holds[x-least] == (want != 0)
		seen[x-least], holds[x-least] = true, want != 0
		return agrees
	})
	if !isFunction {
		return
	}
	for _, member := range []bool{true, false} {
		s := sequence{term: c.term}
		for i := range seen {
			if seen[i] {
				s.values, s.members = append(s.values, least+i), append(s.members, holds[i] == member)
			}
		}
		for _, shape := range []func(index string) (rule, bool){s.geometric, s.beatty} {
			if r, ok := shape(f.freeLetter()); ok {
				f.offer(r.is(member))
			}
		}
	}
}

// freeLetter returns a letter for an index that names no unknown.
func (s *search) freeLetter() string {
	letters := slices.DeleteFunc([]string{"k", "j", "i", "m"}, func(letter string) bool {
		return slices.ContainsFunc(s.unknowns, func(x term) bool { return x.tex == letter })
	})
	return letters[0]
}

// forSome returns a condition that is told as TeX that holds for some index from first on.
func forSome(expr pf.Expr, cost int, tex, index string, first int) rule {
	indices := fmt.Sprintf(`%s = %d, %d, %d, \ldots`, index, first, first+1, first+2)
	return condition(expr, cost,
		message.New("$%s$ for some $%s$", tex, indices), message.New("no $%[2]s$ gives $%[1]s$", tex, indices))
}

// beatty tries "t is ⌊k·α⌋ + c for some k". The number of members up to t is then a line.
func (s sequence) beatty(index string) (rule, bool) {
	first := s.values[0]
	if s.values[len(s.values)-1]-first != len(s.values)-1 {
		return rule{}, false
	}
	counts := make([]band, len(s.members)+1)
	for i, member := range s.members {
		count := counts[i].low + arith.Bool(member)
		counts[i+1] = band{i + 1, count, count}
	}
	if low, high := slopeBounds(counts); low > high {
		return rule{}, false
	}
	for _, shift := range []int{1, 0, 2, 3} {
		if first+shift < 1 {
			continue
		}
		bands := slices.Clone(counts)
		for i := range bands {
			bands[i].u += first + shift - 1
		}
		l, ok := lineThrough(bands)
		if !ok || l.roots == 0 || l.offset%l.divisor != 0 {
			continue
		}
		l.offset = 0
		t := s.plus(shift - 1)
		steps := compare(l.of(s.plus(shift)), pf.Greater, l.of(t))
		tex := t.tex + " = " + floor(l.reciprocal().timesTeX(unknown(index, 0), 0))
		return forSome(steps.expr, l.of(t).cost+1, tex, index, 1), true
	}
	return rule{}, false
}

// A progression is the numbers (factor·base^k − shift) / scale, for k = 0, 1, 2, ….
type progression struct{ factor, base, shift, scale int }

// newProgression returns the progression in which each of the numbers is base
// times the one before, plus a small constant. It starts as early as it can.
func newProgression(numbers []int, base int) (progression, bool) {
	step := numbers[1] - base*numbers[0]
	for i := range numbers[1:] {
		if numbers[i+1] != base*numbers[i]+step || max(step, -step) > 4*base {
			return progression{}, false
		}
	}
	common := gcd(step, base-1)
	p := progression{base: base, shift: step / common, scale: (base - 1) / common}
	p.factor = p.scale*numbers[0] + p.shift
	for p.factor > 0 && p.factor%base == 0 {
		p.factor /= base
	}
	return p, p.factor > 0
}

func (p progression) first() int { return (p.factor - p.shift) / p.scale }

// tex returns the progression's member with this index.
func (p progression) tex(index string) string {
	// Write 2 · 4^k as 2^(2k + 1), and 18 · 18^k as 18^(k + 1).
	if steps, err := arith.Valuation(p.base, p.factor); err == nil && powerOf(p.factor).holds(p.base) {
		p.base, p.factor, index = p.factor, 1, term{tex: index, binding: atom}.linear(steps, 1).tex
	}
	member := apply("**", number(p.base), term{tex: index}).times(p.factor).plus(-p.shift)
	if p.scale > 1 {
		return fmt.Sprintf("%s / %d", member.within(product), p.scale)
	}
	return member.tex
}

// geometric tries members that come in runs, whose ends grow geometrically.
func (s sequence) geometric(index string) (rule, bool) {
	const leastEnds, maxEnds = 5, 60
	var starts, ends []int
	for i, member := range s.members[1:] {
		if member && !s.members[i] {
			starts = append(starts, s.values[i+1])
		} else if !member && s.members[i] {
			ends = append(ends, s.values[i])
		}
	}
	longer := starts
	if len(ends) > len(starts) {
		longer = ends
	}
	if count := len(starts) + len(ends); count < leastEnds || count > maxEnds {
		return rule{}, false
	}
	base := (longer[2] - longer[1]) / (longer[1] - longer[0])
	if base < 2 {
		return rule{}, false
	}
	low, lowFits := newProgression(starts, base)
	high, highFits := newProgression(ends, base)
	if !lowFits || !highFits {
		return rule{}, false
	}
	// The run that would come after the last one seen must lie beyond the points.
	if next := base*starts[len(starts)-1] + starts[1] - base*starts[0]; next <= s.values[len(s.values)-1] {
		return rule{}, false
	}

	scaled := s.linear(low.scale, low.shift)
	cost := s.cost + operationCost + number(low.factor).cost + number(base).cost + arith.Bool(low.shift != 0)
	if low == high {
		expr := equalFrom(1, scaled, scaled.powerIn(base).times(low.factor), low.scale*s.values[0]+low.shift > 0)
		return forSome(expr, cost, s.tex+" = "+low.tex(index), index, 0), true
	}
	for high.first() < low.first() {
		high.factor *= base
	}
	power := apply("**", number(base), apply("ilog", scaled.over(low.factor), number(base)))
	upper := s.linear(high.scale, high.shift)
	inRun := compare(upper, pf.LessEqual, power.times(high.factor))
	if s.values[0] < low.first() {
		inRun = both(compare(s.term, pf.GreaterEqual, number(low.first())), inRun)
	}
	tex := low.tex(index) + ` \le ` + s.tex + ` \le ` + high.tex(index)
	return forSome(inRun.expr, cost+upper.cost+number(high.factor).cost, tex, index, 0), true
}

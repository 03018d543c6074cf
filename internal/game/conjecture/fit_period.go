package conjecture

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// The longest periods that are tried: of an unknown, of a shallow term, and of others.
const (
	maxPeriod        = 400
	maxShallowPeriod = 16
	maxDeepPeriod    = 4
)

// A period says that the value is rise·⌊t / length⌋ + table[t mod length].
type period struct {
	rise  int
	table map[int]int // lacks the remainders that no point leaves
}

// fitPeriod tries a function of t that repeats, perhaps higher each time.
func (f *fitting) fitPeriod(c *column) {
	longest := maxDeepPeriod
	switch {
	case c.cost == 1:
		longest = maxPeriod
	case c.cost <= shallowCost:
		longest = maxShallowPeriod
	}
	var room [maxDeepPeriod]sighting
	firsts := room[:0]
	for length := 1; length <= longest; length++ {
		firsts = append(firsts, sighting{})
		clear(firsts)
		p, ok := f.findPeriod(c, firsts)
		if !ok {
			continue
		}
		describe := periodicValue
		if f.condition {
			describe = periodicCondition
		}
		f.offerPeriod(describe(c.term, length, p), (slices.Max(c.values)-slices.Min(c.values))/length)
		return
	}
}

// offerPeriod offers a period if it was seen often enough. A long table needs
// more, since a line of irrational slope passes for periodic a few times over.
func (f *fitting) offerPeriod(r rule, repeats int) {
	if repeats >= 2+r.cost/10 {
		f.offer(r)
	}
}

// A sighting is the first point that leaves some remainder.
type sighting struct {
	seen        bool
	turn, value int
}

// findPeriod reports whether the length of firsts is a period.
func (f *fitting) findPeriod(c *column, firsts []sighting) (p period, ok bool) {
	length, riseKnown := len(firsts), f.condition
	ok = c.all(func(x, want int) bool {
		turn, remainder := x/length, x%length
		if remainder < 0 {
			turn, remainder = turn-1, remainder+length
		}
		first := &firsts[remainder]
		switch {
		case !first.seen:
			*first = sighting{true, turn, want}
		case !riseKnown && turn != first.turn:
			p.rise, riseKnown = (want-first.value)/(turn-first.turn), true
		}
		return want == first.value+p.rise*(turn-first.turn)
	})
	if ok {
		p.table = map[int]int{}
		for remainder, first := range firsts {
			if first.seen {
				p.table[remainder] = first.value - p.rise*first.turn
			}
		}
	}
	return p, ok
}

// byValue returns the keys of a table for each of its values, with the values
// ordered from the rarest to the commonest.
func byValue(table map[int]int) (values []int, keys map[int][]int) {
	keys = map[int][]int{}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		keys[table[key]] = append(keys[table[key]], key)
	}
	values = slices.SortedFunc(maps.Keys(keys), func(a, b int) int {
		return cmp.Or(cmp.Compare(len(keys[a]), len(keys[b])), cmp.Compare(b, a))
	})
	return values, keys
}

func periodicCondition(t term, length int, p period) rule {
	_, remainders := byValue(p.table)
	holds, fails := remainderAmong(t, length, remainders[1]), remainderAmong(t, length, remainders[0])
	if fails.cost+operationCost < holds.cost {
		return fails.is(false)
	}
	return holds
}

func periodicValue(t term, length int, p period) rule {
	// A whole slope is written as one: n + 1, not 4 * (n // 4) + n % 4 + 1.
	slope, table := 0, maps.Clone(p.table)
	if p.rise%length == 0 {
		slope = p.rise / length
		for remainder := range table {
			table[remainder] -= slope * remainder
		}
	}
	trend := t.times(slope)
	if slope == 0 {
		trend = t.over(length).times(p.rise)
	}
	values, remainders := byValue(table)
	switch {
	case len(values) == 1 && slope != 0:
		return valueOf(t.linear(slope, values[0]))
	case len(values) == 1:
		return valueOf(t.over(length).linear(p.rise, values[0]))
	}

	lookup := constant(values[len(values)-1])
	for _, value := range slices.Backward(values[:len(values)-1]) {
		lookup = cases(remainderAmong(t, length, remainders[value]), constant(value), lookup)
	}
	var items []string
	identity := true
	for remainder := range length {
		value, seen := table[remainder]
		if !seen {
			value = values[len(values)-1]
		}
		items, identity = append(items, number(value).tex), identity && (!seen || value == remainder)
	}
	if identity && p.rise == 0 {
		return valueOf(t.mod(length))
	}
	lookup.cost = min(lookup.cost, t.cost+operationCost+length)
	lookup.words = message.New("%s for $%s = 0, \\ldots, %d$", strings.Join(items, ", "), t.mod(length).tex, length-1)
	if p.rise == 0 {
		return lookup
	}
	return rule{
		expr: &pf.Binary{Op: pf.Add, X: trend.expr, Y: lookup.expr}, cost: trend.cost + 1 + lookup.cost, joint: joinedByIf,
		words: message.New("$%s$ plus a term that is %v", trend.tex, lookup.words),
	}
}

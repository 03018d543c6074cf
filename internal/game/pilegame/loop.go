package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// This file makes a move "for k in LOW..HIGH" cheaper than trying every k. If the
// move is linear in k, it leads to a few spans of evenly spaced nodes. If its
// condition says that k divides something, only the divisors are tried.

// minSpan is the fewest values of k that are worth taking together.
const minSpan = 4

// isLong reports whether a range is worth runs of this step, and short enough for them.
func isLong(low, high, step int) bool {
	return low <= high && uint(step*minSpan-1) <= uint(high-low) && uint(high-low) < operator.MaxLength
}

// listLoop lists the moves of an option for k from low to high. Where a condition
// such as k % 2 == 0 needs it, each remainder is taken by itself.
func (l *lister) listLoop(o *option, low, high int, tries *tries) error {
	m, r, step := &l.m, &l.loop, o.loopPeriod
	oneByOne := minSpan // grows while runs fail, so that they cost little
	for remainder := range step {
		k := low + remainder
		for left := int(uint32(high-k)/uint32(step)) + 1; left > 0; {
			r.beginLoop(m, k, step, left)
			to, legal := r.move(o, false)
			count := r.Length
			if !m.spend(r.Steps / 3) { // a walk that is made so often is quicker
				return m.refusal()
			}
			switch {
			case r.Failed || legal && to.First == 0 || count == 1 && left > 1:
				count = min(max(oneByOne, count), left)
				if err := l.space.rules.tryEach(m, o, k, step, uint(count-1), tries); err != nil {
					return err
				}
				oneByOne = min(oneByOne*8, MaxMoves/8)
			case legal:
				l.spans = append(l.spans, engine.Span{Nodes: to, Count: count})
			}
			k, left = k+count*step, left-count
		}
	}
	return nil
}

// makesSpans reports whether an option is linear in k, for the machine's position.
func (l *lister) makesSpans(o *option, low, high int) bool {
	l.loop.beginLoop(&l.m, low+(high-low)/2, o.loopPeriod, minSpan)
	l.loop.move(o, false)
	return l.loop.Length > 1
}

// findDividend returns the term that k must divide for a condition to hold, or nil.
func findDividend(condition *term) *term {
	isZero := func(t *term) bool { return t.kind == constantTerm && t.value == 0 }
	var remainder *term
	switch {
	case condition == nil:
		return nil
	case condition.is(pf.And):
		if t := findDividend(condition.args[0]); t != nil {
			return t
		}
		return findDividend(condition.args[1])
	case condition.is(pf.Not):
		remainder = condition.args[0]
	case condition.kind == chainTerm && len(condition.chain) == 1 && pf.Op(condition.chain[0].Name) == pf.Equal:
		zero := slices.IndexFunc(condition.args, isZero)
		if zero < 0 {
			return nil
		}
		remainder = condition.args[1-zero]
	default:
		return nil
	}
	if !remainder.is(pf.Mod) || remainder.args[1].kind != registerTerm ||
		!remainder.args[1].usesLoop() || remainder.args[0].usesLoop() {
		return nil
	}
	return remainder.args[0]
}

// dividendIn returns the magnitude of the option's dividend in the machine's
// position, or 0 if its arithmetic fails.
func (o *option) dividendIn(m *machine) int {
	m.steps -= o.dividend.cost
	n := o.dividend.eval(m)
	if m.takeFault() != nil {
		return 0
	}
	return max(n, -n)
}

// tryDivisors tries the values of k from low to high that divide the option's
// dividend. It returns false if trying all of them is quicker, or is needed to
// find an error.
func (g *rules) tryDivisors(m *machine, o *option, low, high int, tries *tries) (bool, error) {
	const divisorCost, shortRange = 12, 16
	n := o.dividendIn(m)
	if n <= 0 || low < 1 || high-low < shortRange || arith.FactoringCost(n)/tryCost > high-low {
		return false, nil
	}
	if !m.spend(arith.FactoringCost(n)) {
		return true, m.refusal()
	}
	// A visitor may try other moves, which then stack their divisors on these.
	first := len(m.divisors)
	m.divisors = g.factors.AppendDivisors(m.divisors, n)
	divisors := m.divisors[first:]
	m.steps -= len(divisors) * divisorCost
	var err error
	for _, k := range divisors {
		if low <= k && k <= high && err == nil {
			err = g.tryEach(m, o, k, 1, 0, tries)
		}
	}
	m.divisors = m.divisors[:first]
	return true, err
}

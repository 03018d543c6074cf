package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// x // 2 and x % 2 are not linear in x, but they are along every second x. A
// period is such a step. A wrong one only makes runs short.

// maxPeriod is the greatest period that is used.
const maxPeriod = 36

// findPeriods sets the period of each pile, and of each option's loop.
func (g *rules) findPeriods() {
	// A move can turn any register into the piles that these look at.
	afterMove, _ := period(func(r register) bool { return int(r) < g.piles }, g.end, g.legal, g.lastWins)
	inOption := func(o *option, r register) int {
		p, _ := period(func(other register) bool { return other == r }, slices.Concat(o.values, []*term{o.guard, o.low, o.high})...)
		return commonPeriod(p*afterMove, p)
	}
	g.periods = slices.Repeat([]int{1}, g.piles)
	for i := range g.options {
		o := &g.options[i]
		o.loopPeriod = inOption(o, loopRegister)
		for pile := range g.periods {
			g.periods[pile] = commonPeriod(g.periods[pile], inOption(o, register(pile)))
		}
	}
}

// period returns the period of the terms in the chosen registers, and whether
// they use those. A term may be nil.
func period(chosen func(register) bool, terms ...*term) (common int, used bool) {
	common = 1
	for _, t := range terms {
		if t == nil {
			continue
		}
		p, uses := period(chosen, t.args...)
		if uses && t.kind == operationTerm && t.op.Divides && t.args[1].kind == constantTerm {
			p = commonPeriod(p*min(max(t.args[1].value, 1), maxPeriod+1), p)
		}
		common, used = commonPeriod(common, p), used || uses || t.kind == registerTerm && chosen(t.register)
	}
	return common, used
}

// commonPeriod returns the least common multiple of a and b, or the less of them
// if that is too great.
func commonPeriod(a, b int) int {
	divisor, _ := arith.GCD(a, b)
	if multiple := a / divisor * b; multiple <= maxPeriod {
		return multiple
	}
	return min(a, b)
}

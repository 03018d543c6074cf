package pilegame

import (
	"math/bits"
	"slices"

	"github.com/gamebook/gamebook/internal/game/operator"
)

// The sizes of a cover, as powers of two. Only the pages of the table that a
// search touches take memory.
const (
	maxSideBits     = 40 // of what is considered
	maxCoverBits    = 27
	modestCoverBits = 24 // wastes little if play mostly leaves it
	partCoverBits   = 21 // holds only the least of the starts, which are tried first
	smallCoverBits  = 16 // is not worth cutting
)

// A fitter guesses a cover by trying where the game ends.
type fitter struct {
	rules           *rules
	m               machine
	least, greatest [maxWidth]int // of each register, among the starts
}

// fitCover returns a cover for the starts of all questions. Each side reaches to
// where the game would end if that register alone grew, or to the greatest start
// if it cannot grow.
func (p *Problem) fitCover() *cover {
	const maxSteps, maxCuts = 20_000_000, 2
	g, corners := p.rules, p.cornerStarts()
	if len(corners) == 0 || p.Stopped() != nil { // a large table takes long to make
		return noCover
	}
	f := &fitter{rules: g, m: newMachine(p.ctx, maxSteps), least: corners[0], greatest: corners[0]}
	for _, corner := range corners {
		for i, n := range corner {
			f.least[i], f.greatest[i] = min(f.least[i], n), max(f.greatest[i], n)
		}
	}
	needed, wanted := make([]side, g.width), make([]side, g.width)
	grows := f.growing()
	for i := range g.width {
		needed[i], wanted[i] = f.fitSide(i)
		if size := f.greatest[i] - needed[i].low + 1; i < g.memory && !grows[i] && needed[i].holds(f.greatest[i]) {
			needed[i].size, wanted[i].size = size, size
		}
	}

	best := f.slabs(wanted, 0)
	for cuts := 1; cuts <= min(maxCuts, g.piles-1) && best.size > 1<<smallCoverBits; cuts++ {
		if c := f.slabs(wanted, cuts); c.size <= min(best.size/4, 1<<maxCoverBits) {
			best = c
		}
	}
	if best.size <= 1<<maxCoverBits {
		return best
	}
	if totalBits(needed) <= maxCoverBits {
		shrink(wanted, needed, max(modestCoverBits, totalBits(needed)))
	} else {
		shrink(wanted, make([]side, g.width), partCoverBits)
	}
	return f.slabs(wanted, 0)
}

// growing reports for each register whether play may take it above its greatest start.
func (f *fitter) growing() (grows [maxWidth]bool) {
	g := f.rules
	var from [registers]operator.Interval
	for i := range g.width {
		from[i] = operator.Interval{Low: min(f.least[i], 0), High: f.greatest[i]}
	}
	// In the second round, those that grew in the first may pull others with them.
	for range 2 {
		for i := range g.options {
			after := &forecast{rules: g, reg: from}
			after.play(&g.options[i])
			for r := range g.memory {
				grows[r] = grows[r] || after.reg[r].High > f.greatest[r]
			}
		}
		for r := range g.memory {
			if grows[r] {
				from[r].High = max(from[r].High, 1<<maxCoverBits)
			}
		}
	}
	return grows
}

// fitSide returns the side of register i that the starts need, and the one that
// play is likely to.
func (f *fitter) fitSide(i int) (needed, wanted side) {
	g := f.rules
	if i >= g.memory {
		return side{size: len(g.file.Moves) + 1}, side{size: len(g.file.Moves) + 1}
	}
	low := min(f.least[i], 0)
	if i < g.piles && !g.file.Signed {
		low = 0
	}
	// A pile that may be negative reaches down to where the game would end, too.
	for depth := 1; g.file.Signed && i < g.piles && depth < 1<<maxCoverBits; depth *= 2 {
		if f.isOver(f.least, i, low-depth) {
			low -= depth - 1
			break
		}
	}
	needed = side{low: low, size: 1 << min(bits.Len(uint(max(f.greatest[i], 1)-low)), maxSideBits)}
	for wanted = needed; wanted.size <= 1<<maxSideBits; wanted.size *= 2 {
		if f.isOver(f.least, i, low+wanted.size) {
			wanted = f.trim(wanted, f.least, i)
			needed.size = min(needed.size, wanted.size)
			return needed, wanted
		}
	}
	return needed, needed
}

// trim halves the side of register i for as long as the game is over at both
// ends of the half that goes. The other registers are as in from.
func (f *fitter) trim(s side, from [maxWidth]int, i int) side {
	for s.size > 1 && f.isOver(from, i, s.low+s.size-1) && f.isOver(from, i, s.low+s.size/2) {
		s.size /= 2
	}
	return s
}

// isOver reports whether a position, with register i set to value, is finished or illegal.
func (f *fitter) isOver(position [maxWidth]int, i, value int) bool {
	if !f.m.spend(0) {
		return false
	}
	position[i] = value
	copy(f.m.reg[:], position[:])
	ended, _ := f.rules.ended(&f.m)
	allowed, _ := f.rules.allowed(&f.m)
	return ended || !allowed
}

// slabs returns the box with these sides, with so many of its first piles cut
// into slabs, and each slab trimmed.
func (f *fitter) slabs(sides []side, cuts int) *cover {
	c := &cover{}
	for _, s := range sides[:cuts] {
		c.cuts = append(c.cuts, cut{s.low, s.bits() + 1})
	}
	f.addSlabs(c, slices.Clone(sides), f.least, 0)
	return c
}

// addSlabs adds the slabs of a box whose piles before this one are cut already.
// corner is the least position that play is likely to reach in it.
func (f *fitter) addSlabs(c *cover, sides []side, corner [maxWidth]int, pile int) {
	g := f.rules
	if pile == len(c.cuts) {
		if last := &sides[g.piles-1]; pile > 0 && last.size == 1 && f.isOver(corner, 0, corner[0]) {
			last.size = 0
		}
		c.add(sides, g.piles)
		return
	}
	for slab := range c.cuts[pile].slabs {
		offset, slabSides := 1<<slab/2, slices.Clone(sides)
		slabSides[pile] = side{low: c.cuts[pile].low + offset, size: max(offset, 1)}
		corner[pile] = max(slabSides[pile].low, f.least[pile])
		for i := len(c.cuts); i < g.piles; i++ {
			slabSides[i] = f.trim(sides[i], corner, i)
		}
		f.addSlabs(c, slabSides, corner, pile+1)
	}
}

// shrink halves the longest sides, but to no less than is needed, until they have so many bits.
func shrink(sides, needed []side, bits int) {
	for totalBits(sides) > bits {
		longest := -1
		for i, s := range sides {
			if s.bits() > needed[i].bits() && (longest < 0 || s.size > sides[longest].size) {
				longest = i
			}
		}
		sides[longest].size /= 2
	}
}

func totalBits(sides []side) int {
	total := 0
	for _, s := range sides {
		total += s.bits()
	}
	return total
}

// cornerStarts returns the starts in which each unknown of a question is at one
// end of its range.
func (p *Problem) cornerStarts() (starts [][maxWidth]int) {
	const questionsSampled = 20
	for _, q := range p.questions[:min(len(p.questions), questionsSampled)] {
		m := new(machine)
		q.eachCorner(m, 0, func() {
			if q.loadStart(m) == nil {
				starts = append(starts, p.rules.position(m).state)
			}
		})
	}
	return starts
}

package pilegame

import (
	"math"
	"math/bits"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// maxBoxBits bounds the box at 2^27 positions. Only the pages of the table that
// a search touches take memory.
const maxBoxBits = 27

// A box is a range of values for each register of a position. The positions in
// it are numbered by packing their registers into bits, which needs no memory.
// It is a guess at where play goes; a bad guess costs only time. The zero box
// holds nothing.
type box struct {
	sides [registers]side
	width int
	size  int
}

// A side spans the values from low to low+size-1 of one register. size is a
// power of two.
type side struct {
	low, size int
	shift     uint8
}

func (s *side) holds(value int) bool { return uint(value-s.low) < uint(s.size) }

// end returns the first node after the box.
func (b *box) end() engine.Node { return engine.FirstNode + engine.Node(b.size) }

// node returns the number of the machine's position, or 0 if it is outside.
func (b *box) node(m *machine) engine.Node {
	if b.size == 0 {
		return 0
	}
	index := 0
	for i := range b.sides[:b.width] {
		s := &b.sides[i]
		if !s.holds(m.reg[i]) {
			return 0
		}
		index |= (m.reg[i] - s.low) << (s.shift % 64)
	}
	return engine.FirstNode + engine.Node(index)
}

// load is the reverse of node.
func (b *box) load(m *machine, n engine.Node) {
	index := int(n - engine.FirstNode)
	for i := range b.sides[:b.width] {
		s := &b.sides[i]
		m.reg[i] = s.low + index>>(s.shift%64)&(s.size-1)
	}
}

// fitBox returns a box that holds the starts of all questions. Each side reaches
// to where the game would end if that register alone grew.
func (p *Problem) fitBox() box {
	g := p.rules
	least, greatest, ok := p.startBounds()
	if !ok {
		return box{}
	}
	var lows, needed, wanted [maxWidth]int // the last two in bits
	for i := range g.width {
		low, high := min(least[i], 0), max(greatest[i], 1)
		if i < g.piles && !g.file.Signed {
			low = 0
		}
		if i >= g.memory {
			high = len(g.file.Moves)
		}
		lows[i], needed[i] = low, bits.Len(uint(high-low))
		wanted[i] = needed[i]
		if i < g.memory {
			wanted[i] = g.bitsUntilEnd(least, i, low, needed[i])
		}
	}
	if sum(needed[:]) > maxBoxBits {
		return box{}
	}
	if sum(wanted[:]) > maxBoxBits {
		shrink(wanted[:], needed[:])
	}

	b, shift := box{width: g.width}, 0
	for _, i := range g.fastestFirst() {
		b.sides[i] = side{low: lows[i], size: 1 << wanted[i], shift: uint8(shift)}
		shift += wanted[i]
	}
	b.size = 1 << shift
	return b
}

// shrink halves the longest sides, but to no less than is needed, until the box
// is small enough to waste little if play mostly leaves it. Both are in bits.
func shrink(sides, needed []int) {
	const modestBoxBits = 24
	for sum(sides) > max(modestBoxBits, sum(needed)) {
		longest := -1
		for i, n := range sides {
			if n > needed[i] && (longest < 0 || n > sides[longest]) {
				longest = i
			}
		}
		sides[longest]--
	}
}

func sum(numbers []int) int {
	total := 0
	for _, n := range numbers {
		total += n
	}
	return total
}

// fastestFirst returns the registers of a position in the order of their bits
// in the box. The last pile varies fastest, as the last unknown of a question does.
func (g *rules) fastestFirst() []int {
	order := make([]int, g.width)
	for i := range order {
		order[i] = (g.width + g.piles - 1 - i) % g.width
	}
	return order
}

// bitsUntilEnd lets register i of a position grow to low + 2^n, for n from
// atLeast on. It returns the first n at which the game is over or the position
// is illegal, or atLeast if there is none.
func (g *rules) bitsUntilEnd(from [maxWidth]int, i, low, atLeast int) int {
	m := new(machine)
	copy(m.reg[:], from[:])
	for n := atLeast; n <= maxBoxBits; n++ {
		m.reg[i] = low + 1<<n
		ended, _ := g.ended(m)
		if allowed, _ := g.allowed(m); ended || !allowed {
			return n
		}
	}
	return atLeast
}

// startBounds returns the least and the greatest value of each register over
// the starts at the corners of every question's ranges.
func (p *Problem) startBounds() (least, greatest [maxWidth]int, ok bool) {
	for i := range p.rules.width {
		least[i], greatest[i] = math.MaxInt, math.MinInt
	}
	const questionsSampled = 20
	for _, q := range p.questions[:min(len(p.questions), questionsSampled)] {
		m := new(machine)
		q.eachCorner(m, 0, func() {
			if q.loadStart(m) != nil {
				return
			}
			ok = true
			for i, n := range m.reg[:p.rules.width] {
				least[i], greatest[i] = min(least[i], n), max(greatest[i], n)
			}
		})
	}
	return least, greatest, ok
}

package pilegame

import (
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

// pack gives each side its bits of an index, the lowest to the first in order.
func (b *box) pack(order []int) {
	b.size = 1
	for _, i := range order {
		b.sides[i].shift = uint8(bits.TrailingZeros(uint(b.size)))
		b.size *= b.sides[i].size
	}
}

// fitBox returns a box that holds the starts of all questions. Each side reaches
// to where the game would end if that register alone grew.
func (p *Problem) fitBox() box {
	g, corners := p.rules, p.cornerStarts()
	if len(corners) == 0 {
		return box{}
	}
	b, least, greatest := box{width: g.width}, corners[0], corners[0]
	for _, corner := range corners {
		for i, n := range corner {
			least[i], greatest[i] = min(least[i], n), max(greatest[i], n)
		}
	}
	var needed, wanted [maxWidth]int // in bits
	for i := range g.width {
		low, high := min(least[i], 0), max(greatest[i], 1)
		if i < g.piles && !g.file.Signed {
			low = 0
		}
		if i >= g.memory {
			high = len(g.file.Moves)
		}
		b.sides[i].low, needed[i] = low, bits.Len(uint(high-low))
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
	for i := range g.width {
		b.sides[i].size = 1 << wanted[i]
	}
	b.pack(g.fastestFirst())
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

package pilegame

import (
	"math/bits"
	"sort"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// A box is a range of values for each register of a position. The positions in
// it are numbered by packing their registers into bits, which needs no memory.
type box struct {
	sides []side
	along register    // the pile that has the lowest bits
	first engine.Node // of the box's positions
	size  int         // in nodes; 0 if the box is empty
}

// A side spans the values from low to low+size-1 of one register.
type side struct {
	low, size int
	shift     uint8
	mask      int // of its bits, before the shift
}

func (s *side) holds(value int) bool { return uint(value-s.low) < uint(s.size) }

// bits returns how many a side takes in a node.
func (s *side) bits() int { return bits.Len(uint(max(s.size, 1) - 1)) }

// node returns the number of the machine's position, or 0 if it is outside.
func (b *box) node(m *machine) engine.Node {
	index := 0
	for i := range b.sides {
		s, value := &b.sides[i], *m.at(register(i))
		if !s.holds(value) {
			return 0
		}
		index |= (value - s.low) << (s.shift % 64)
	}
	return b.first + engine.Node(index)
}

// A cover is the boxes in which play is likely to stay. It is a guess; a bad guess
// costs only time.
//
// It is mostly one box. Where a long pile means short others, as under
// a * b < N, it is cut into slabs: the first pile, or the first two, from 2^n
// to 2^(n+1)-1 for each n.
type cover struct {
	boxes []box // by the slab of the first pile, and then of the second
	cuts  []cut // for each pile that is cut
	size  int   // in nodes
}

// A cut divides a pile's values from low on into slabs of 1, 1, 2, 4, 8, ….
type cut struct{ low, slabs int }

// noCover holds no position.
var noCover = &cover{boxes: []box{{sides: make([]side, 1)}}}

// end returns the first node after the cover.
func (c *cover) end() engine.Node { return engine.FirstNode + engine.Node(c.size) }

// boxFor returns the only box that can hold positions with these first two registers.
func (c *cover) boxFor(first, second int) *box {
	i := 0
	for _, cut := range c.cuts {
		i = i*cut.slabs + min(bits.Len(uint(first-cut.low)), cut.slabs-1)
		first = second
	}
	return &c.boxes[i]
}

// node returns the number of the machine's position, or 0 if it is outside.
func (c *cover) node(m *machine) engine.Node { return c.boxFor(m.reg[0], m.reg[1]).node(m) }

// load is the reverse of node. It returns the node's box.
func (c *cover) load(m *machine, n engine.Node) *box {
	b := &c.boxes[0]
	if len(c.boxes) > 1 {
		b = &c.boxes[sort.Search(len(c.boxes), func(i int) bool { return c.boxes[i].first > n })-1]
	}
	index := int(n - b.first)
	for i := range b.sides {
		s := &b.sides[i]
		*m.at(register(i)) = s.low + index>>(s.shift%64)&s.mask
	}
	return b
}

// add numbers the positions of another box.
//
// The last pile varies fastest, as the last unknown of a question does, unless it
// is short. Counters and remembered moves have the highest bits.
func (c *cover) add(sides []side, piles int) {
	const shortSide = 128
	b := box{sides: sides, along: register(piles - 1), first: c.end(), size: 1}
	for i := range register(piles) {
		if sides[piles-1].size < shortSide && sides[i].size > sides[b.along].size {
			b.along = i
		}
	}
	shift := 0
	pack := func(s *side) {
		s.shift, s.mask = uint8(shift), 1<<s.bits()-1
		shift += s.bits()
		b.size = min(b.size, s.size)
	}
	pack(&sides[b.along])
	for i := range sides {
		if r := (len(sides) + piles - 1 - i) % len(sides); r != int(b.along) {
			pack(&sides[r])
		}
	}
	b.size <<= min(shift, maxSideBits) // so that even boxes too large for use can be compared
	c.boxes, c.size = append(c.boxes, b), c.size+b.size
}

package pilegame

import (
	"math/bits"
	"slices"
)

// A hashIndex numbers positions of one width in the order that they are added.
// It keeps them end to end in one slice. A Go map would need keys of the greatest
// width, and so several times the memory.
type hashIndex struct {
	width   int
	numbers []int  // of all positions, end to end
	slots   []slot // open addressing, at most half full
}

// A slot holds a position's number plus one, and above that some bits of its hash.
// Those spare most looks at positions that only share the slot's neighbourhood.
type slot uint32

const numberMask slot = 1<<24 - 1

const _ = numberMask - MaxPositions // does not compile unless the numbers fit

func newHashIndex(width int) hashIndex { return hashIndex{width: width, slots: make([]slot, 256)} }

func (h *hashIndex) at(i int) []int { return h.numbers[i*h.width : (i+1)*h.width] }

func (h *hashIndex) count() int { return len(h.numbers) / h.width }

// cost returns the steps that a look-up takes: more once the index has
// outgrown the processor's caches.
func (h *hashIndex) cost() int { return 18 + 2*h.width + min(len(h.numbers)/13_000, 185) }

// slot returns the slot that holds a position, or the empty one where it belongs,
// and the bits of the hash that go into it.
func (h *hashIndex) slot(position []int) (_ *slot, tag slot) {
	const golden = 0x9e3779b97f4a7c15
	hash := uint64(golden)
	for _, n := range position {
		hi, lo := bits.Mul64(hash^uint64(n), golden)
		hash = hi ^ lo
	}
	tag = slot(hash) &^ numberMask
	for i := hash * golden >> 32; ; i++ {
		s := &h.slots[i&uint64(len(h.slots)-1)]
		if *s == 0 || *s&^numberMask == tag && slices.Equal(h.at(int(*s&numberMask)-1), position) {
			return s, tag
		}
	}
}

// find returns the number of a position, or -1.
func (h *hashIndex) find(position []int) int {
	s, _ := h.slot(position)
	return int(*s&numberMask) - 1
}

func (h *hashIndex) put(position []int, number int) {
	s, tag := h.slot(position)
	*s = tag | slot(number+1)
}

// add numbers a position that is not yet in the index.
func (h *hashIndex) add(position []int) int {
	n := h.count()
	if 2*n >= len(h.slots) {
		h.slots = make([]slot, 2*len(h.slots))
		h.numbers = slices.Grow(h.numbers, len(h.numbers))
		for i := range n {
			h.put(h.at(i), i)
		}
	}
	h.put(position, n)
	h.numbers = append(h.numbers, position...)
	return n
}

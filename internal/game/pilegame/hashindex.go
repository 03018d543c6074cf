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
	numbers []int   // of all positions, end to end
	slots   []int32 // a position's number plus one; open addressing, at most half full
}

func newHashIndex(width int) hashIndex { return hashIndex{width: width, slots: make([]int32, 256)} }

func (h *hashIndex) at(i int) []int { return h.numbers[i*h.width : (i+1)*h.width] }

func (h *hashIndex) count() int { return len(h.numbers) / h.width }

// cost returns the steps that a look-up takes: more once the index has
// outgrown the processor's caches.
func (h *hashIndex) cost() int { return 15 + 2*h.width + min(len(h.numbers)>>14, 150) }

// slot returns the slot that holds a position, or the empty one where it belongs.
func (h *hashIndex) slot(position []int) *int32 {
	const golden = 0x9e3779b97f4a7c15
	hash := uint64(golden)
	for _, n := range position {
		hi, lo := bits.Mul64(hash^uint64(n), golden)
		hash = hi ^ lo
	}
	for i := hash * golden >> 32; ; i++ {
		slot := &h.slots[i&uint64(len(h.slots)-1)]
		if *slot == 0 || slices.Equal(h.at(int(*slot-1)), position) {
			return slot
		}
	}
}

// find returns the number of a position, or -1.
func (h *hashIndex) find(position []int) int { return int(*h.slot(position)) - 1 }

// add numbers a position that is not yet in the index.
func (h *hashIndex) add(position []int) int {
	n := h.count()
	if 2*n >= len(h.slots) {
		h.slots = make([]int32, 2*len(h.slots))
		h.numbers = slices.Grow(h.numbers, len(h.numbers))
		for i := range n {
			*h.slot(h.at(i)) = int32(i + 1)
		}
	}
	*h.slot(position) = int32(n + 1)
	h.numbers = append(h.numbers, position...)
	return n
}

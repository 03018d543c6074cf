package pilegame

import (
	"math/bits"
	"slices"
)

// A hashIndex numbers positions of one width in the order that they are added.
// It keeps them end to end, where a Go map would need keys of the greatest
// width, at several times the memory.
type hashIndex struct {
	width  int
	states []int
	slots  []int32 // a position's number plus one; open addressing, at most half full
}

func (h *hashIndex) at(i int) []int { return h.states[i*h.width : (i+1)*h.width] }

// cost returns the steps that a look-up takes: more once the index has
// outgrown the processor's caches.
func (h *hashIndex) cost() int { return 15 + 2*h.width + min(len(h.states)>>14, 150) }

// slot returns the slot that holds state, or the empty one where it belongs.
func (h *hashIndex) slot(state []int) *int32 {
	const golden = 0x9e3779b97f4a7c15
	hash := uint64(golden)
	for _, n := range state {
		hi, lo := bits.Mul64(hash^uint64(n), golden)
		hash = hi ^ lo
	}
	for i := hash * golden >> 32; ; i++ {
		slot := &h.slots[i&uint64(len(h.slots)-1)]
		if *slot == 0 || slices.Equal(h.at(int(*slot-1)), state) {
			return slot
		}
	}
}

func (h *hashIndex) find(state []int) (i int, found bool) {
	if h.slots == nil {
		return 0, false
	}
	i = int(*h.slot(state)) - 1
	return i, i >= 0
}

// add numbers a position that is not yet in the index.
func (h *hashIndex) add(state []int) int {
	n := len(h.states) / h.width
	if 2*n >= len(h.slots) {
		h.slots = make([]int32, max(2*len(h.slots), 256))
		h.states = slices.Grow(h.states, len(h.states))
		for i := range n {
			*h.slot(h.at(i)) = int32(i + 1)
		}
	}
	*h.slot(state) = int32(n + 1)
	h.states = append(h.states, state...)
	return n
}

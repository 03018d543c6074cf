package solver

import (
	"math/bits"
	"slices"
)

// This file computes the Grundy values of a heap game, heap after heap.
//
// Splitting makes that quadratic, which the sparse-space method avoids for many
// games (Berlekamp, Conway and Guy, Winning Ways, chapter 4). Call a value
// common if it has an odd number of the bits of some mask, and rare otherwise.
// The xor of two common values is rare, so only a split with a rare heap can
// reach a common value. If rare heaps are few, these splits are soon listed, and
// the least common value that they miss is an upper bound of the answer. It is
// the answer unless a rare value below it is missed too, and a few of the other
// splits usually reach all of those.
//
// In some games the values are sparse only once the parity of the heap is
// counted as one more bit. That works if all splitting moves take numbers of one
// parity, which then fixes the parity of the two heaps together.
//
// Any mask gives the right values; a good mask gives them sooner.

// Limits of a [HeapGame].
const (
	maxHeaps          = 10_000_000
	maxHeapWork int64 = 3_000_000_000
)

// A heapTable holds the values of the heaps from 0 up to some size.
type heapTable struct {
	rules  heapRules
	values []int32

	// reachedBy[v] is the last heap found to have a move to value v. All values
	// are below half its length, a power of two, so any xor and any mex fit in it.
	reachedBy []int32

	mask uint32  // over the bits of a key; 0 if no mask makes rare heaps few
	rare []int32 // the heaps from 1 on that are rare under mask

	work, maxWork int64 // moves looked at
}

func isPowerOfTwo(n int) bool { return bits.OnesCount(uint(n)) == 1 }

// key joins a value and the parity of its heap.
func key(value int32, heap int) uint32 { return uint32(value)<<1 | uint32(heap&1) }

func (t *heapTable) common(value int32, heap int) bool {
	return bits.OnesCount32(key(value, heap)&t.mask)&1 == 1
}

// grow adds the value of the next heap.
func (t *heapTable) grow() {
	n := len(t.values)
	t.reachWithoutSplits(n)
	if t.mask == 0 {
		t.reachByAllSplits(n)
	} else {
		t.reachByRareSplits(n)
		t.reachRareValues(n)
	}
	value := int32(0)
	for t.reachedBy[value] == int32(n) {
		value++
	}

	t.values = append(t.values, value)
	if size := len(t.reachedBy); int(value) >= size/2 {
		t.reachedBy = make([]int32, 2*size)
	}
	if t.mask != 0 && !t.common(value, n) {
		t.rare = append(t.rare, int32(n))
	}
	if len(t.rules.split) > 0 && n >= 64 && isPowerOfTwo(n) {
		t.chooseMask()
	}
}

func (t *heapTable) reachWithoutSplits(n int) {
	values, reachedBy := t.values, t.reachedBy
	if _, ok := slices.BinarySearch(t.rules.clear, n); ok {
		reachedBy[0] = int32(n)
	}
	fit, _ := slices.BinarySearch(t.rules.shrink, n)
	for _, take := range t.rules.shrink[:fit] {
		reachedBy[values[n-take]] = int32(n)
	}
	t.work += int64(fit)
}

func (t *heapTable) reachByAllSplits(n int) {
	values, reachedBy := t.values, t.reachedBy
	for _, take := range t.rules.split {
		for small, large := 1, n-take-1; small <= large; small, large = small+1, large-1 {
			reachedBy[values[small]^values[large]] = int32(n)
		}
		t.work += int64(max(n-take, 0) / 2)
	}
}

func (t *heapTable) reachByRareSplits(n int) {
	values, reachedBy := t.values, t.reachedBy
	for _, take := range t.rules.split {
		left := int32(n - take)
		for _, heap := range t.rare {
			if heap >= left {
				break
			}
			reachedBy[values[heap]^values[left-heap]] = int32(n)
		}
		t.work += int64(len(t.rare))
	}
}

// reachRareValues tries splits until the least value not reached is a common
// one, which no further split can reach, or there are no more.
func (t *heapTable) reachRareValues(n int) {
	values, reachedBy, takes := t.values, t.reachedBy, t.rules.split
	most := n - takes[0] // stones left in the two heaps
	small := 1
	for least := int32(0); reachedBy[least] == int32(n) || !t.common(least, most); least++ {
		for ; reachedBy[least] != int32(n) && 2*small <= most; small++ {
			for _, take := range takes {
				if large := n - take - small; large >= small {
					reachedBy[values[small]^values[large]] = int32(n)
				}
			}
		}
		if reachedBy[least] != int32(n) {
			break
		}
	}
	t.work += int64(small) * int64(len(takes))
}

// chooseMask picks the mask that leaves the fewest heaps rare. The
// Walsh–Hadamard transform of the keys' counts gives, for all masks at once,
// the number of rare heaps less the number of common ones.
func (t *heapTable) chooseMask() {
	excess := make([]int, len(t.reachedBy))
	for heap := 1; heap < len(t.values); heap++ {
		excess[key(t.values[heap], heap)]++
	}
	for bit := 1; bit < len(excess); bit *= 2 {
		for i := range excess {
			if i&bit == 0 {
				excess[i], excess[i|bit] = excess[i]+excess[i|bit], excess[i]-excess[i|bit]
			}
		}
	}
	takes := t.rules.split
	mixedParity := slices.ContainsFunc(takes, func(take int) bool { return (take-takes[0])%2 != 0 })
	t.mask, t.rare = 0, t.rare[:0]
	best := -len(t.values) / 2 // worth having if under a quarter of the heaps are rare
	for mask, e := range excess {
		if e < best && (mask&1 == 0 || !mixedParity) {
			t.mask, best = uint32(mask), e
		}
	}
	for heap := 1; heap < len(t.values) && t.mask != 0; heap++ {
		if !t.common(t.values[heap], heap) {
			t.rare = append(t.rare, int32(heap))
		}
	}
}

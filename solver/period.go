package solver

import (
	"fmt"
	"slices"
)

// A Period says that G(n+Length) = G(n) from n = Start on. A Length of 0 means
// that none was found.
type Period struct {
	Length int // the least period
	Start  int // the pre-period: the least n from which it holds

	// Proved reports whether a theorem shows that the period holds for ever.
	// Otherwise it was only seen, and the next value may break it.
	Proved bool

	// Checked is how many values, from G(0) on, the proof needs, or else how
	// many were looked at.
	Checked int
}

// String returns a phrase such as "period 12 from n = 71, proved".
func (p Period) String() string {
	switch {
	case p.Length == 0:
		return fmt.Sprintf("no period seen for n < %d", p.Checked)
	case p.Proved:
		return fmt.Sprintf("period %d from n = %d, proved", p.Length, p.Start)
	}
	return fmt.Sprintf("period %d from n = %d, seen for n < %d but not proved", p.Length, p.Start, p.Checked)
}

// FindPeriod returns the period that a sequence seems to end in: one that
// covers at least its second half, and comes round at least twice. Of several,
// it returns the one that starts first. Knowing nothing of the game, it never
// proves one; [HeapGame.Period] can. It takes linear time.
func FindPeriod[T comparable](values []T) Period {
	n := len(values)
	best := Period{Checked: n}
	for length, matches := range tailMatches(values) {
		start := n - length - int(matches)
		if length > 0 && int(matches) >= length && start <= n/2 && (best.Length == 0 || start < best.Start) {
			best.Length, best.Start = length, start
		}
	}
	return best
}

// provePeriod returns the period that the table's values prove, by the
// theorems stated at [HeapGame.Period], or the zero Period. The first length
// that passes is the least period: the least divides every other period, and
// starts at the same heap.
func (t *heapTable) provePeriod() Period {
	n, r := len(t.values), t.rules
	take := slices.Max(slices.Concat([]int{0}, r.clear, r.shrink, r.split)) // the most that a move takes
	if take >= n {
		return Period{}
	}
	for length, matches := range tailMatches(t.values) {
		start := n - length - int(matches)
		// The theorems need a start of at least 1, since a move that leaves no
		// heap is allowed by another rule than one that leaves a heap.
		needed := max(start, 1) + length
		if len(r.split) > 0 {
			needed *= 2
		}
		needed += take
		if length > 0 && needed <= n {
			return Period{Length: length, Start: start, Proved: true, Checked: needed}
		}
	}
	return Period{}
}

// tailMatches returns, for each shift from 1 on, how many values in a row, from
// the last one back, equal the value that many places earlier. It is the
// Z-function of the reversed sequence.
func tailMatches[T comparable](values []T) []int32 {
	last := len(values) - 1
	matches := make([]int32, len(values))
	from, to := 0, 0 // the match that reaches furthest back
	for shift := 1; shift <= last; shift++ {
		k := 0
		if shift < to {
			k = min(to-shift, int(matches[shift-from]))
		}
		for shift+k <= last && values[last-k] == values[last-shift-k] {
			k++
		}
		matches[shift] = int32(k)
		if shift+k > to {
			from, to = shift, shift+k
		}
	}
	return matches
}

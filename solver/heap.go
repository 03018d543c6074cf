package solver

import (
	"iter"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/cellprogress"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A HeapGame is a subtraction game or an octal game: a move takes stones from
// one heap, and may split what is left in two. Whoever cannot move loses.
//
// It computes the values of heaps 0, 1, 2 and so on, and remembers them. Once
// they prove a period, a heap of any size is valued at once. Until then a call
// fails with [ErrTooLarge] rather than go past ten million heaps, or look at
// more than three billion moves. It is not safe for concurrent use.
type HeapGame struct {
	table  *heapTable
	proved Period // zero until the table proves one
}

// heapRules list, in ascending order, how many stones a move may take.
type heapRules struct {
	clear  []int // leaving no heap
	shrink []int // leaving one
	split  []int // leaving two
}

func newHeapGame(r heapRules) *HeapGame {
	return &HeapGame{table: &heapTable{rules: r, values: []int32{0}, reachedBy: make([]int32, 2), maxWork: maxHeapWork}}
}

// Subtraction returns the game in which a move takes one of these numbers of
// stones from a heap. There must be at least one, and all must be positive.
func Subtraction(takes ...int) (*HeapGame, error) {
	if len(takes) == 0 {
		return nil, message.Errorf("subtraction game: no number of stones to take is given")
	}
	sorted := slices.Compact(slices.Sorted(slices.Values(takes)))
	if sorted[0] < 1 {
		return nil, message.Errorf("subtraction game: a move must take at least 1 stone, not %d", sorted[0])
	}
	return newHeapGame(heapRules{clear: sorted, shrink: sorted}), nil
}

// Octal returns the game with this code, such as "0.77" for Kayles. The kth
// digit after the point governs taking k stones from a heap. It is the sum of 1
// if that may leave no heap, 2 if it may leave one, and 4 if it may leave two.
// Before the point stands 0, nothing, or 4 if a heap may be split without
// taking any.
func Octal(code string) (*HeapGame, error) {
	var r heapRules
	whole, digits, hasPoint := strings.Cut(strings.TrimSpace(code), ".")
	switch {
	case !hasPoint || digits == "":
		return nil, message.Errorf(`octal game %q: want a point with digits after it, as in "0.77"`, code)
	case whole == "4":
		r.split = []int{0}
	case whole != "0" && whole != "":
		return nil, message.Errorf("octal game %q: only 0 or 4 may stand before the point", code)
	}
	for i, digit := range digits {
		if digit < '0' || digit > '7' {
			return nil, message.Errorf("octal game %q: %q is not a digit from 0 to 7", code, digit)
		}
		for heaps, takes := range []*[]int{&r.clear, &r.shrink, &r.split} {
			if (digit-'0')>>heaps&1 == 1 {
				*takes = append(*takes, i+1)
			}
		}
	}
	return newHeapGame(r), nil
}

// Grundy returns the Grundy value of a heap of n stones. The player to move
// loses exactly when it is 0.
func (g *HeapGame) Grundy(n int) (int, error) {
	if n < 0 {
		return 0, message.Errorf("a heap cannot have %d stones", n)
	}
	if err := g.extend(min(n, maxHeaps) + 1); err != nil {
		return 0, err
	}
	return g.value(n), nil
}

// Values returns the Grundy values of the heaps below limit, from 0 on. The
// limit may be at most ten million.
//
// A heap costs time in proportion to its moves, so a game that splits heaps
// takes O(limit²), though many take far less.
func (g *HeapGame) Values(limit int) ([]int, error) {
	if limit > maxHeaps {
		return nil, message.Errorf("%w: %d values are more than %d, the limit on heaps stored", ErrTooLarge, limit, maxHeaps)
	}
	if err := g.extend(limit); err != nil {
		return nil, err
	}
	values := make([]int, max(limit, 0))
	for n := range values {
		values[n] = g.value(n)
	}
	return values, nil
}

// Period looks for a period in the values of the heaps below limit, and stops
// early once it has proved one. If they prove none, it returns what
// [FindPeriod] sees in them.
//
// The proof is by these theorems. Let t be the most stones that a move takes,
// and s ≥ 1. Then G(n+p) = G(n) for every n ≥ s, provided that it is so
//
//   - for s ≤ n < s+t, if no move splits a heap;
//   - for s ≤ n < 2s+p+t, otherwise (Guy and Smith, 1956).
func (g *HeapGame) Period(limit int) (Period, error) {
	if err := g.extend(limit); err != nil {
		return Period{}, err
	}
	if !g.proved.Proved {
		g.proved = g.table.provePeriod()
	}
	if g.proved.Proved && g.proved.Checked <= limit {
		return g.proved, nil
	}
	return FindPeriod(g.table.values[:max(limit, 0)]), nil
}

// Sum returns heaps of these sizes, played side by side.
func (g *HeapGame) Sum(heaps ...int) Sum { return sumOf(g, heaps) }

// Parts returns the heaps of s that belong to this game, in order.
func (g *HeapGame) Parts(s Sum) []int { return partsOf(g, s) }

// value returns the value of a heap that extend has covered.
func (g *HeapGame) value(n int) int {
	if n >= len(g.table.values) {
		n = g.proved.Start + (n-g.proved.Start)%g.proved.Length
	}
	return int(g.table.values[n])
}

// extend grows the table until it has count values or proves a period. It looks
// for one only when the table has doubled or met a limit, which keeps the total
// cost linear.
func (g *HeapGame) extend(count int) error {
	t := g.table
	t.work = 0
	var tally cellprogress.Tally
	defer tally.Flush()
	for len(t.values) < count && !g.proved.Proved {
		n := len(t.values)
		if n == maxHeaps {
			return message.Errorf("%w: no period is proved by %d heaps, the limit on heaps stored", ErrTooLarge, maxHeaps)
		}
		if t.work > t.maxWork {
			return message.Errorf("%w: no period is proved by %d heaps, and more would pass %d moves, the limit on moves looked at", ErrTooLarge, n, t.maxWork)
		}
		t.grow()
		tally.Add(1)
		if isPowerOfTwo(n+1) || n+1 == maxHeaps || t.work > t.maxWork {
			g.proved = t.provePeriod()
		}
	}
	return nil
}

// options yields the heaps that each move leaves. Splits come last, ordered by
// the smaller heap, so in a periodic game a move to any value is found early,
// however large n is.
func (g *HeapGame) options(n int) iter.Seq[[]int] {
	rules := g.table.rules
	return func(yield func([]int) bool) {
		if slices.Contains(rules.clear, n) && !yield(nil) {
			return
		}
		for _, take := range rules.shrink {
			if take < n && !yield([]int{n - take}) {
				return
			}
		}
		for small := 1; small <= n/2 && len(rules.split) > 0; small++ {
			for _, take := range rules.split {
				if large := n - take - small; large >= small && !yield([]int{small, large}) {
					return
				}
			}
		}
	}
}

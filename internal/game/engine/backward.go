package engine

import "slices"

// A backward solves a part of a game that has cycles, from the solved positions
// backward, in order of rank. It numbers the part's nodes from 0.
type backward struct {
	open  []int32      // for each node, its moves not yet known to lose
	exits []solvedMove // for each node that has one, its best move to a solved node
}

// A solvedMove is a move from a node to a position of some rank. The rank is in
// the high half, so that these sort by it.
type solvedMove uint64

func newSolvedMove(from int32, to Rank) solvedMove { return solvedMove(to)<<32 | solvedMove(from) }

func (m solvedMove) from() int32 { return int32(m) }
func (m solvedMove) to() Rank    { return Rank(m >> 32) }

// setMoves notes that a node has so many moves within the part, and the value that
// the best of its others leads to, which is worstValue if there are none.
func (b *backward) setMoves(n int32, inner int, exit value) {
	b.open[n] = int32(inner)
	if exit == worstValue {
		return
	}
	b.open[n]++
	if exit != drawValue {
		b.exits = append(b.exits, newSolvedMove(n, exit.rank()))
	}
}

// setEnding notes a finished node, as one with a single move, to the rank below its own.
func (b *backward) setEnding(n int32, r Rank) {
	b.open[n], b.exits = 1, append(b.exits, newSolvedMove(n, r-1))
}

// solve calls decide for each node that is won or lost. The others are draws, or
// depend on a node whose moves were not given. If it is stopped, it has decided only some.
func (b *backward) solve(parentsOf func(n int32) []int32, decide func(n int32, v value), stopped func() error) error {
	const askEvery = 1 << 12
	decided := 0
	var now, next []int32 // the nodes found to have the rank r, and r+1
	var r Rank
	open := b.open
	takeIn := func(from int32) { // a move to a position of rank r
		if open[from] == 0 {
			return
		}
		if open[from]--; r&1 == 0 || open[from] == 0 {
			open[from], next = 0, append(next, from)
		}
	}
	exits := b.exits
	slices.Sort(exits)
	for ; len(now) > 0 || len(exits) > 0; r++ {
		if len(now) == 0 {
			r = exits[0].to()
		}
		for ; len(exits) > 0 && exits[0].to() == r; exits = exits[1:] {
			takeIn(exits[0].from())
		}
		for _, n := range now {
			if decided++; decided%askEvery == 0 && stopped() != nil {
				return stopped()
			}
			decide(n, valueOf(r))
			for _, parent := range parentsOf(n) {
				takeIn(parent)
			}
		}
		now, next = next, now[:0]
	}
	return nil
}

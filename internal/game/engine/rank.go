package engine

import "math"

// A Rank is a label as one number: W0, L0, W1, L1, W2, … are 1, 2, 3, 4, 5, ….
// So wins are odd, losses are even, and a position ranks one above the
// position that its best move leads to. Zero is no label.
type Rank int32

// The ranks of finished positions, and of draws.
const (
	W0   Rank = 1
	L0   Rank = 2
	W1   Rank = 3
	Draw Rank = math.MaxInt32
)

// maxDepth is more than any game that fits in a table can last.
const maxDepth = math.MaxInt32/2 - 2

// Win returns the rank of Wn.
func Win(n int) Rank { return Rank(2*min(n, maxDepth) + 1) }

// Loss returns the rank of Ln.
func Loss(n int) Rank { return Win(n) + 1 }

// Ending returns the rank of a finished position.
func Ending(lastMoveWins, countForfeit bool) Rank {
	switch {
	case lastMoveWins:
		return L0
	case countForfeit:
		return W1
	}
	return W0
}

// IsWin reports whether r is Wn for some n.
func (r Rank) IsWin() bool { return r&1 == 1 && r != Draw }

// IsLoss reports whether r is Ln for some n.
func (r Rank) IsLoss() bool { return r&1 == 0 && r != 0 }

// Depth returns the n of Wn or Ln.
func (r Rank) Depth() int { return int(r-1) / 2 }

// A value is how the table holds a rank: as a number such that the mover likes
// best the move to the least. First come the losses of the opponent, the quickest
// first; then the draw; then the wins, the slowest first. A node that is not solved
// has a value of 0 or less, which comes before all, since it may be the best.
type value int32

const (
	lostValue  = value(L0) // no other move can do better than one to this
	drawValue  = value(1<<30 - 1)
	worstValue = value(math.MaxInt32) // of no node
)

// valueOf returns 0 for no rank.
func valueOf(r Rank) value {
	switch {
	case r == Draw:
		return drawValue
	case r&1 == 1:
		return 2*drawValue - value(r)
	}
	return value(r)
}

// rank is the reverse of valueOf.
func (v value) rank() Rank {
	if v == drawValue {
		return Draw
	}
	return Rank(max(min(v, 2*drawValue-max(v, 0)), 0))
}

// parent returns the value of a position whose best move leads to v.
func (v value) parent() value {
	side := (v-drawValue)>>31 - (drawValue-v)>>31 // -1, 0 or 1, without a branch
	return 2*drawValue - v + side
}

// bestOf returns the value of a position with these moves, or 0 if that
// depends on a move not yet solved.
func bestOf(values []value, moves []Node) value {
	best := worstValue
	for _, n := range moves {
		if values[n] == lostValue {
			return lostValue.parent()
		}
		best = min(best, values[n])
	}
	if best <= 0 {
		return 0
	}
	return best.parent()
}

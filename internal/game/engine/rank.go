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

// A choice is a number for a move, such that the mover likes the least best.
// First come moves to a loss for the opponent, the quickest first; then to a
// draw; then to a win, the slowest first. So it is the rank after the move if
// that is even, and its negative, unsigned, if it is odd. A move not yet solved
// comes before all, since it may be the best.
type choice uint32

const (
	unsolvedChoice choice = 0
	worstChoice    choice = math.MaxUint32
)

// choiceOf takes what the table holds for the position after a move.
func choiceOf(r Rank) choice {
	r = max(r, 0)
	odd := -(r & 1)
	return choice(r ^ odd - odd) // negated if odd, without a branch
}

// rank returns the rank of a position whose best move is c.
func (c choice) rank() Rank {
	odd := -Rank(c & 1)
	if r := Rank(c) ^ odd - odd; r != Draw {
		return r + 1
	}
	return Draw
}

// bestOf returns the rank of a position with these moves, or 0 if that
// depends on a move not yet solved.
func bestOf(ranks []Rank, moves []Node) Rank {
	best := worstChoice
	for _, n := range moves {
		if ranks[n] == L0 {
			return W1 // no other move can do better
		}
		best = min(best, choiceOf(ranks[n]))
	}
	if best == unsolvedChoice {
		return 0
	}
	return best.rank()
}

package widget

import "slices"

// Limits on the table of a board.
const (
	MaxPositions = 50_000
	MaxMoves     = 500_000
)

// A Board is a game's table. Positions are known by their index in it.
type Board struct {
	Title   string    `json:"title,omitempty"`
	Players [2]string `json:"players"` // the one who moves from the start, and the other
	Starts  []int     `json:"starts"`  // the board opens at the first

	Names Texts  `json:"names"`
	Ranks []Rank `json:"ranks"`
	// Moves has the moves from each position as steps through the table: the first
	// from the position itself, and each other from the move before. Steps repeat, so
	// they pack well.
	Moves [][]int `json:"moves"`

	// Horizon is how many moves ahead the solver looked, or 0 if it looked to the end.
	// With a horizon, the table may stop at positions that have moves: its Edge.
	Horizon int   `json:"horizon,omitempty"`
	Edge    []int `json:"edge,omitempty"`
}

// A Rank is a label as one number: W0, L0, W1, L1, … are 1, 2, 3, 4, …. So a position
// ranks one above the position that its best move leads to.
type Rank int32

// The ranks of positions that have no winner.
const (
	Draw    Rank = -1
	Unknown Rank = 0 // within the horizon
)

func (r Rank) isWin() bool  { return r > 0 && r%2 == 1 }
func (r Rank) isLoss() bool { return r > 0 && r%2 == 0 }

// After returns the positions one move away from this one.
func (b *Board) After(position int) (next []int) {
	for _, step := range b.Moves[position] {
		position += step
		next = append(next, position)
	}
	return next
}

func (b *Board) valid() bool {
	count := len(b.Ranks)
	outside := func(i int) bool { return !within(i, count) }
	if count > MaxPositions || !b.Names.holds(count) || len(b.Moves) != count || b.Horizon < 0 ||
		len(b.Starts) == 0 || len(b.Starts) > count || slices.ContainsFunc(b.Starts, outside) || slices.ContainsFunc(b.Edge, outside) {
		return false
	}
	atEdge := make([]bool, count)
	for _, i := range b.Edge {
		atEdge[i] = true
	}
	moves := 0
	for i, rank := range b.Ranks {
		var after []Rank
		for _, to := range b.After(i) {
			if outside(to) {
				return false
			}
			after = append(after, b.Ranks[to])
		}
		moves += len(after)
		if rank < Draw || b.Horizon == 0 && (rank == Unknown || atEdge[i]) || atEdge[i] && after != nil || !atEdge[i] && !follows(rank, after) {
			return false
		}
	}
	return moves <= MaxMoves
}

// follows reports whether a position can have this rank, given the ranks after its
// moves. So a damaged table is refused, and does not play wrongly.
func follows(rank Rank, after []Rank) bool {
	const w1 = 3 // a game may count a forfeit as a move
	has := func(is func(Rank) bool) bool { return slices.ContainsFunc(after, is) }
	switch {
	case len(after) == 0:
		return 0 < rank && rank <= w1
	case rank.isWin():
		return rank > 1 && slices.Contains(after, rank-1) && !has(func(r Rank) bool { return r.isLoss() && r < rank-1 })
	case rank.isLoss():
		return slices.Contains(after, rank-1) && !has(func(r Rank) bool { return !r.isWin() || r > rank })
	case rank == Draw:
		return slices.Contains(after, Draw) && !has(Rank.isLoss)
	}
	return true
}

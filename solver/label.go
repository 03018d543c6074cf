package solver

import "strconv"

// An Outcome is how a game goes for the player about to move, if both play best.
type Outcome int

// The outcomes.
const (
	Unknown Outcome = iota // not decided as far as [Solver.Within] looks
	Win
	Loss
	Draw // neither player can force a win
)

// String returns "win", "loss", "draw" or "unknown".
func (o Outcome) String() string {
	switch o {
	case Win:
		return "win"
	case Loss:
		return "loss"
	case Draw:
		return "draw"
	}
	return "unknown"
}

// A Label is the outcome of a position and how soon it comes, when the winner
// hurries and the loser delays. Labels can be compared: label == solver.L(2).
type Label struct {
	Outcome Outcome
	// Depth is the number of moves that the winner needs. It is 0 in a
	// finished position, and for a draw.
	Depth int
}

// W returns the label Wn: the mover can force a win within n own moves, and
// not within fewer.
func W(n int) Label { return Label{Win, n} }

// L returns the label Ln: the opponent can force a win within n own moves, and
// not within fewer.
func L(n int) Label { return Label{Loss, n} }

// String returns "W2", "L1" and so on, "D" for a draw, and "?" otherwise.
func (l Label) String() string {
	switch l.Outcome {
	case Win:
		return "W" + strconv.Itoa(l.Depth)
	case Loss:
		return "L" + strconv.Itoa(l.Depth)
	case Draw:
		return "D"
	}
	return "?"
}

package strange

import "github.com/gamebook/gamebook/solver"

// A Position is the game just before a move.
type Position struct {
	X      int64  // the number as it stands
	Mover  Player // who moves next
	Amount int64  // what the mover must subtract
}

// Start returns the position in which a game from x begins.
func Start(x int64) Position { return Position{X: x, Mover: Vova, Amount: 1} }

// Rules returns the game with these A and B. Every position has one move.
//
// A drawn game may pass through endlessly many positions, and a won one through
// more than the solver can store, so bound the search with [solver.Solver.Within].
func Rules(a, b int) solver.Rules[Position] {
	return solver.Rules[Position]{
		Moves: func(p Position) []Position {
			if p.Mover == Vova {
				return []Position{{p.X - p.Amount, Sasha, p.Amount + int64(b)}}
			}
			return []Position{{p.X - p.Amount, Vova, p.Amount + int64(a)}}
		},
		End: func(p Position) bool { return p.X <= 0 },
	}
}

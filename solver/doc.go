// Package solver solves two-player games of perfect information.
//
// A game is a function from a position to the positions one move away. A
// position is any comparable value: an int, an array, a struct.
//
//	game := solver.FromMoves(func(n int) (next []int) {
//		for take := 1; take <= min(n, 3); take++ {
//			next = append(next, n-take)
//		}
//		return next
//	})
//	label, err := game.Label(21)     // W6: the mover wins with their sixth move
//	best, err := game.BestMoves(21)  // [20]
//	tree, err := game.Tree(5)        // the whole strategy
//
// [New] takes fuller [Rules]: an ending, or a last move that loses. Games may
// have cycles, and may be millions of moves deep. For one with endlessly many
// positions, bound the search with [Solver.Within].
//
// [NewPartisan] takes a game in which the players have different moves, and
// [NewScoring] one that is played for points. [NewImpartial] finds Grundy values.
package solver

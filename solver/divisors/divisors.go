// Package divisors solves Deleting Divisors, problem 1537D of Codeforces.
//
// Alice and then Bob, in turn, subtract from n a divisor of n other than 1 and
// n. Whoever cannot move loses. The player to move loses exactly when n is odd
// or an odd power of two: 2, 8, 32 and so on.
//
// [AliceWins] and [WinningMove] answer by that rule. [Moves] states the game
// for the general solver:
//
//	game := solver.FromMoves(divisors.Moves)
package divisors

import (
	"math/bits"
	"slices"
)

// Moves returns the numbers one move away from n, greatest first. It takes
// O(√n) steps. A number below 1 has no moves.
func Moves(n int) []int {
	var bySmall, byLarge []int
	for d := 2; d <= n/d; d++ {
		if n%d != 0 {
			continue
		}
		bySmall = append(bySmall, n-d)
		if d != n/d {
			byLarge = append(byLarge, n-n/d)
		}
	}
	slices.Reverse(byLarge)
	return append(bySmall, byLarge...)
}

// AliceWins reports whether the player to move from n wins. It takes constant time.
func AliceWins(n int) bool {
	_, ok := WinningMove(n)
	return ok
}

// WinningMove returns a number one move away from n from which the opponent
// loses, if there is one. It takes constant time. The move is not always the
// one that wins soonest.
func WinningMove(n int) (next int, ok bool) {
	if n < 1 || n%2 == 1 {
		return 0, false
	}
	twos := bits.TrailingZeros(uint(n))
	switch odd := n >> twos; {
	case odd > 1:
		return n - odd, true
	case twos%2 == 0:
		return n / 2, true
	}
	return 0, false
}

package guess_test

import (
	"fmt"

	"github.com/gamebook/gamebook/guess"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

// A player takes a divisor of n other than 1 and n.
func ExampleLosers() {
	game := solver.FromMoves(func(n int) (next []int) {
		for d := 2; d < n; d++ {
			if n%d == 0 {
				next = append(next, n-d)
			}
		}
		return next
	})
	losers := guess.Losers(game, func(n int) int { return n }, plots.Over("n", 1, 1000))
	fmt.Println(solver.Must(losers.Formula()))
	fmt.Println(solver.Must(guess.Check(losers, "n % 2 == 1 or n == 2").Counterexample()))
	// Output:
	// n % 2 == 1 or n == 2 * 4 ** valuation(n, 4)
	// [8]
}

func ExampleFunc() {
	game := solver.Must(solver.Subtraction(1, 2, 3))
	fmt.Println(solver.Must(guess.Func(game.Grundy, plots.Over("n", 0, 100)).Formula()))
	// Output: n % 4
}

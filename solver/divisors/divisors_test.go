package divisors_test

import (
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/divisors"
)

func Example() {
	for _, n := range []int{1, 4, 12, 69} {
		fmt.Println(n, divisors.AliceWins(n))
	}
	fmt.Println(divisors.WinningMove(1_000_000_000))
	// Output:
	// 1 false
	// 4 true
	// 12 true
	// 69 false
	// 998046875 true
}

func ExampleMoves() {
	game := solver.FromMoves(divisors.Moves)
	fmt.Println(divisors.Moves(12), solver.Must(game.Line(12)))
	// Output: [10 9 8 6] [12 9 6 3]
}

func TestMovesAgainstEveryDivisor(t *testing.T) {
	for n := -3; n <= 2000; n++ {
		var want []int
		for d := 2; d < n; d++ {
			if n%d == 0 {
				want = append(want, n-d)
			}
		}
		if got := divisors.Moves(n); !slices.Equal(got, want) {
			t.Fatalf("Moves(%d) = %v, want %v", n, got, want)
		}
	}
}

func TestAgainstEngine(t *testing.T) {
	game := solver.FromMoves(divisors.Moves)
	wins := func(n int) bool { return solver.Must(game.Label(n)).Outcome == solver.Win }
	for n := -3; n <= 20_000; n++ {
		if got := divisors.AliceWins(n); got != wins(n) {
			t.Fatalf("AliceWins(%d) = %v, but the search disagrees", n, got)
		}
		next, ok := divisors.WinningMove(n)
		if ok != wins(n) || ok && (wins(next) || !slices.Contains(divisors.Moves(n), next)) {
			t.Fatalf("WinningMove(%d) = %d, %v", n, next, ok)
		}
	}
}

func TestLargePowersOfTwo(t *testing.T) {
	for k := 3; k < bits.UintSize-1; k++ {
		n := 1 << k
		got := []bool{divisors.AliceWins(n - 1), divisors.AliceWins(n), divisors.AliceWins(n + 2)}
		if want := []bool{false, k%2 == 0, true}; !slices.Equal(got, want) {
			t.Errorf("2^%d - 1, + 0, + 2: %v, want %v", k, got, want)
		}
	}
}

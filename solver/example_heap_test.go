package solver_test

import (
	"fmt"

	"github.com/gamebook/gamebook/solver"
)

// takeAny is a heap of Nim: take as many stones as you like.
func takeAny(n int) (next []int) {
	for left := range n {
		next = append(next, left)
	}
	return next
}

// wythoffMoves take any number of stones from one pile, or equally from both.
func wythoffMoves(p [2]int) (next [][2]int) {
	for _, step := range [][2]int{{1, 0}, {0, 1}, {1, 1}} {
		for a, b := p[0]-step[0], p[1]-step[1]; a >= 0 && b >= 0; a, b = a-step[0], b-step[1] {
			next = append(next, [2]int{a, b})
		}
	}
	return next
}

// splitUnequally is Grundy's game: split a heap into two of different sizes.
func splitUnequally(n int) (moves [][]int) {
	for small := 1; 2*small < n; small++ {
		moves = append(moves, []int{small, n - small})
	}
	return moves
}

func ExampleNewImpartial() {
	nim := solver.NewImpartial(takeAny)
	heaps := nim.Sum(3, 4, 5)
	fmt.Println(solver.Must(heaps.Grundy()))
	fmt.Println(solver.Must(heaps.WinningMove()))
	// Output:
	// 2
	// 1 + 4 + 5
}

func ExampleNewSplitting() {
	game := solver.NewSplitting(splitUnequally)
	fmt.Println(solver.Must(game.Grundy(13)), "by", solver.Must(game.Sum(13).WinningMove()))
	// Output: 3 by 5 + 8
}

// One move a turn, in a heap of Nim, a row of Kayles or a pair of Wythoff's piles.
func ExampleSum_Plus() {
	nim, wythoff := solver.NewImpartial(takeAny), solver.NewImpartial(wythoffMoves)
	kayles := solver.Must(solver.Octal("0.77"))
	sum := nim.Sum(2).Plus(kayles.Sum(5)).Plus(wythoff.Sum([2]int{1, 2}))
	next := solver.Must(sum.WinningMove())
	fmt.Println(sum, "→", next)
	fmt.Println("rows of Kayles:", kayles.Parts(next))
	// Output:
	// 2 + 5 + [1 2] → 2 + 1 + 3 + [1 2]
	// rows of Kayles: [1 3]
}

func ExampleSubtraction() {
	game := solver.Must(solver.Subtraction(1, 3, 4))
	fmt.Println(solver.Must(game.Values(14)))
	fmt.Println(solver.Must(game.Grundy(1_000_000_000)))
	// Output:
	// [0 1 0 1 2 3 2 0 1 0 1 2 3 2]
	// 2
}

func ExampleHeapGame_Period() {
	kayles := solver.Must(solver.Octal("0.77"))
	for _, limit := range []int{100, 167, 168} {
		fmt.Println(solver.Must(kayles.Period(limit)))
	}
	// Output:
	// no period seen for n < 100
	// period 12 from n = 71, seen for n < 167 but not proved
	// period 12 from n = 71, proved
}

func ExampleFindPeriod() {
	fmt.Println(solver.FindPeriod([]int{7, 0, 1, 2, 0, 1, 2, 0}))
	// Output: period 3 from n = 1, seen for n < 8 but not proved
}

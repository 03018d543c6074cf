package solver_test

import (
	"fmt"

	"github.com/gamebook/gamebook/solver"
)

// Take one, two or three stones; whoever takes the last one wins.
func ExampleFromMoves() {
	game := solver.FromMoves(func(n int) (next []int) {
		for take := 1; take <= min(n, 3); take++ {
			next = append(next, n-take)
		}
		return next
	})
	fmt.Println(solver.Must(game.Label(21)), solver.Must(game.BestMoves(21)))
	fmt.Println(solver.Must(game.Line(9)))
	// Output:
	// W6 [20]
	// [9 8 7 4 3 0]
}

// twoPiles is the game of EGE tasks 19-21: add a stone to a pile or double it,
// until the piles hold target stones together.
type twoPiles struct{ target int }

func (twoPiles) Moves(p [2]int) [][2]int {
	a, b := p[0], p[1]
	return [][2]int{{a + 1, b}, {a * 2, b}, {a, b + 1}, {a, b * 2}}
}

func (g twoPiles) End(p [2]int) bool { return p[0]+p[1] >= g.target }

func ExampleNew() {
	ege := twoPiles{target: 77}
	game := solver.New(solver.Rules[[2]int]{Moves: ege.Moves, End: ege.End})
	for s := 1; s <= 69; s++ {
		if label := solver.Must(game.Label([2]int{7, s})); label.Depth == 2 {
			fmt.Println(s, label)
		}
	}
	// Output:
	// 30 L2
	// 31 W2
	// 33 L2
	// 34 W2
}

func ExampleSolver_Tree() {
	ege := twoPiles{target: 77}
	game := solver.New(solver.Rules[[2]int]{Moves: ege.Moves, End: ege.End})
	for _, petya := range solver.Must(game.Tree([2]int{7, 30})).Children {
		fmt.Println(petya.Position, "is answered with", petya.Children[0].Position)
	}
	// Output:
	// [8 30] is answered with [16 30]
	// [14 30] is answered with [14 31]
	// [7 31] is answered with [14 31]
	// [7 60] is answered with [7 120]
}

// Add one or double; whoever makes a multiple of 10 wins. The numbers have no
// bound, so only a bounded search can end.
func ExampleSolver_Within() {
	game := solver.New(solver.Rules[int]{
		Moves: func(n int) []int { return []int{n + 1, n * 2} },
		End:   func(n int) bool { return n%10 == 0 },
	}).Within(2)
	for _, n := range []int{15, 18, 19} {
		fmt.Println(n, solver.Must(game.Label(n)))
	}
	// Output:
	// 15 W1
	// 18 ?
	// 19 W1
}

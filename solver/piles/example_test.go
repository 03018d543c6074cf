package piles_test

import (
	"fmt"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func ExampleParse() {
	problem := solver.Must(piles.Parse(`
		piles: a, b
		moves: [x + 1, x * 2]
		end: a + b >= 77
		start: 7, S
		vary: S in 1..69
		questions:
		  19: min S where some(W1)
		  20: all S where W2
		  21: min S where L2
	`))
	for _, answer := range solver.Must(problem.Answers()) {
		fmt.Println(answer)
	}
	// Output:
	// 19: 18
	// 20: 31 34
	// 21: 30
}

func ExampleProblem_With() {
	problem := solver.Must(piles.Load("../../notebooks/problems/ege-21.yaml"))
	other := solver.Must(problem.With(map[string]int{"N": 75, "K": 8}))
	fmt.Println(solver.Must(other.Answer("21")).Values)
	// Output: [28]
}

func ExampleProblem_Solver() {
	problem := solver.Must(piles.Load("../../notebooks/problems/ege-21.yaml"))
	game, start := problem.Solver(), solver.Must(problem.Start("20", 31))
	fmt.Println(start, solver.Must(game.Label(start)), solver.Must(game.BestMoves(start)))
	// Output: (7, 31) W2 [(14, 31)]
}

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

func ExampleProblem_Piles() {
	problem := solver.Must(piles.Load("../../notebooks/problems/three-piles.yaml"))
	fmt.Println(problem.Piles())
	// Output: [a b c]
}

func ExampleProblem_Unknowns() {
	problem := solver.Must(piles.Load("../../notebooks/problems/ege-21.yaml"))
	fmt.Println(solver.Must(problem.Unknowns("21")))
	// Output: [S]
}

func ExampleProblem_Range() {
	problem := solver.Must(piles.Parse(`
		piles: a, b
		moves: [x + 1, x * 2]
		end: a + b >= 77
		start: K, S
		vary: K in 1..10, S in 1..76 - K
		questions:
		  21: count where L2`))
	fmt.Printf("K: %+v\n", solver.Must(problem.Range("21")))
	fmt.Printf("S, where K = 7: %+v\n", solver.Must(problem.Range("21", 7)))
	// Output:
	// K: {From:1 To:10 OpenEnded:false}
	// S, where K = 7: {From:1 To:69 OpenEnded:false}
}

func ExampleProblem_Warnings() {
	problem := solver.Must(piles.Parse(`
piles: s
moves: [x + 1, x * 2]
end: s >= 13
start: S
vary: S in 20..30
questions:
  19: min S where L1`))
	for _, warning := range problem.Warnings() {
		fmt.Println(warning)
	}
	// Output:
	// problem:8:3: warning: question 19 has no start to try: its range is empty, or the game is over in every start
	//       19: min S where L1
	//       ^
}

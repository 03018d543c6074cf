package strange_test

import (
	"fmt"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/strange"
)

func ExampleSolve() {
	fmt.Println(solver.Must(strange.Solve(3, 1, 1)))
	fmt.Println(solver.Must(strange.Solve(13, 2, 3)))
	fmt.Println(solver.Must(strange.Solve(177, 2, -5)))
	fmt.Println(solver.Must(strange.Solve(strange.MaxX, 1, -1)))
	// Output:
	// Sasha wins on move 2
	// Sasha wins on move 4
	// draw
	// Vova wins on move 1999999999999999999
}

func ExampleRules() {
	game := solver.New(strange.Rules(2, 3)).Within(100)
	line := solver.Must(game.Line(strange.Start(13)))
	for _, p := range line[:len(line)-1] {
		fmt.Println(p.Mover, "subtracts", p.Amount, "from", p.X)
	}
	// Output:
	// Vova subtracts 1 from 13
	// Sasha subtracts 4 from 12
	// Vova subtracts 6 from 8
	// Sasha subtracts 9 from 2
}

package plots_test

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// In a notebook, end with Show instead of Save.
func Example() {
	game := solver.FromMoves(func(n int) (next []int) {
		for take := 1; take <= min(n, 3); take++ {
			next = append(next, n-take)
		}
		return next
	})
	dir := solver.Must(os.MkdirTemp("", "plots"))
	defer os.RemoveAll(dir)

	err := plots.GameStrip(game, plots.Over("n", 0, 23), func(n int) int { return n }).
		Title("Take one, two or three").Columns(8).Mark("the start", 21).
		Save(filepath.Join(dir, "strip.pdf"))
	fmt.Println(err)
	// Output: <nil>
}

func ExampleProblemTree() {
	problem := solver.Must(piles.Parse(`
		piles: a, b
		moves: [x + 1, x * 2]
		end: a + b >= 77
		start: 7, S
		vary: S in 1..69
		questions:
		  21: min S where L2`))

	width, _, err := plots.ProblemTree(problem, "21").Lang("ru").Size()
	fmt.Println("fits A4:", width <= 500, err)
	// Output: fits A4: true <nil>
}

// A figure keeps its error until it is drawn.
func ExampleFigure_SVG() {
	_, err := plots.Strip(plots.Over("S", 1, 0), func(s int) bool { return s%2 == 0 }).Title("Even").SVG()
	fmt.Println(err)
	// Output: plots: the range S 1..0 is empty
}

package handout_test

import (
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/handout"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func twoPiles() *piles.Problem {
	return solver.Must(piles.Parse(`
		piles: a, b
		params: {N: 77, K: 7}
		variants: N in 60..140, K in 4..12
		moves: [x + 1, x * 2]
		end: a + b >= N
		start: K, S
		vary: S in 1..N - K - 1
		questions:
		  20: all S where W2
		  21: min S where L2`))
}

func ExampleVariants() {
	for _, variant := range solver.Must(handout.Variants(twoPiles(), 2, 1)) {
		fmt.Println(variant.Params(), solver.Must(variant.Answers()))
	}
	// Output:
	// map[K:6 N:126] [20: 59 21: 58]
	// map[K:9 N:135] [20: 58 62 21: 57]
}

func ExampleKey() {
	variants := solver.Must(handout.Variants(twoPiles(), 2, 1))
	table := solver.Must(handout.Key(variants...).Lang("ru").Markdown())
	fmt.Print(strings.ReplaceAll(table, "\u00a0", " "))
	// Output:
	// | Вариант | Числа | Задание 20 | Задание 21 |
	// |:-:|:--|:-:|:-:|
	// | 1 | N = 126, K = 6 | **59** | **58** |
	// | 2 | N = 135, K = 9 | **58, 62** | **57** |
}

func ExampleSolution() {
	// In a notebook: handout.Solution(problem).Show()
	text := solver.Must(handout.Solution(twoPiles()).Markdown())
	fmt.Println(strings.Count(text, "<img"), "pictures: a strip, a map and two trees")
	// Output: 4 pictures: a strip, a map and two trees
}

package explain_test

import (
	"fmt"

	"github.com/gamebook/gamebook/explain"
	"github.com/gamebook/gamebook/plots"
)

func ExampleSay() {
	explain.Say("With $A = %d$, the mover **loses** from %v.", -6, []int{2, 8, 32})
	explain.Say("The move is %s.", "x * 2")
	// Output:
	// With $A = -6$, the mover **loses** from 2, 8, 32.
	// The move is x \* 2.
}

func ExampleMarkdown() {
	rows := ""
	for n := 1; n <= 2; n++ {
		rows += fmt.Sprintf("| %d | %d |\n", n, n*n)
	}
	explain.Say("| $n$ | $n^2$ |\n| --- | --- |\n%s", explain.Markdown(rows))
	// Output:
	// | $n$ | $n^2$ |
	// | --- | --- |
	// | 1 | 1 |
	// | 2 | 4 |
}

func ExampleClaim() {
	defer func() { fmt.Println(recover()) }() // in a notebook, the cell fails
	for n := 2; n <= 10; n += 2 {
		explain.Claim(n&(n-1) == 0, "%d is a power of two", n)
	}
	// Output: it is not true that 6 is a power of two
}

func ExampleSetLang() {
	explain.SetLang("ru")
	defer explain.SetLang("en")

	play := plots.Play([]int{13, 12, 8})
	russian, _ := play.Image()
	english, _ := play.Lang("en").Image()
	fmt.Println(russian.Alt, "/", english.Alt)
	// Output: Ход партии / Line of play
}

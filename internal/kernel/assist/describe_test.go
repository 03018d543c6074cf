package assist

import (
	"strings"
	"testing"
)

const (
	takeFunc  = "func take(n int) []int"
	labelFunc = "func (*solver.Solver[int]).Label(p int) (solver.Label, error)"
	printFunc = "func fmt.Println(a ...any) (n int, err error)"
)

// doc is how the comment begins.
var descriptions = []struct{ cell, signature, doc string }{
	// Calls.
	{"take(‸", takeFunc, "take lists the moves."},
	{"take(‸)", takeFunc, "take lists"},
	{"take(3)‸", takeFunc, "take lists"},
	{"game.Label(1‸2)", labelFunc, "Label returns"},
	{"solver.Must(game.Label(‸", labelFunc, "Label returns"},
	{"solver.Must(game.Label(3)‸)", "func solver.Must[T any](value T, err error) T", "Must"},
	{"slices.Max[[]int](‸", "func slices.Max[S ~[]E, E cmp.Ordered](x S) E", "Max returns"},
	{`fmt.Println("take(‸")`, printFunc, "Println formats"},
	{`fmt.Println("Привет"‸)`, printFunc, "Println"},
	{"fmt.Println(take(1),‸\nx := 1", printFunc, "Println"},
	{"fmt.Println(\n1, // take‸\n2,\n)", printFunc, "Println"},
	{"fmt.Println(1\n‸\n)", printFunc, "Println"},
	{"fmt.Println([]int{1, ‸", printFunc, "Println"},
	{"fmt.Println(take(1)...‸", printFunc, "Println"},
	{"fmt.Println(func() {\nif true {\n‸", printFunc, "Println"},
	{"fmt.Println(unknown‸)", printFunc, "Println"},
	{"defer take(‸", takeFunc, "take"},
	{"for i := take(‸", takeFunc, "take"},
	{"n := 3\ngame.Label(n‸)", labelFunc + "\nvar n int", "Label returns"},
	{"f := take\nf(‸", "var f func(n int) []int", ""},
	{"func(a int) {}(‸", "func (a int)", ""},
	{"len(‸", "func len(v Type) int", "The len built-in"},
	{"unsafe.Sizeof(‸", "func Sizeof(x ArbitraryType) uintptr", "Sizeof takes"},
	{"float64(‸", "type float64", "float64 is"},

	// Names.
	{"fmt.Println(ta‸ke(1))", takeFunc, "take lists"},
	{"fmt.‸Println(", printFunc, "Println"},
	{"fmt.Println‸\nx := 1", printFunc, "Println"},
	{"// take is new.\nfunc take(s string)\n%%take‸", "func take(s string)", "take is new."},
	{"// Twice doubles.\nfunc Twi‸ce(n int) int { return 2 * n }\n%%", "func Twice(n int) int", "Twice doubles."},
	{"x‸ := game", "var x *solver.Solver[int]", ""},
	{"камни‸", "const камни untyped int = 7", "в куче"},
	{"Point‸", "type Point struct {\n    X int\n    Y int\n}", "A Point is a place."},
	{"Piece{}.Y‸", "field Y int", "in cells"},
	{"solver.Rules[int]{Mo‸ves: take}", "field Moves func(p int) []int", "Moves returns"},
	{"var b strings.Builder‸", "type strings.Builder struct", "A Builder"},
	{"time.Duration‸", "type time.Duration int64", "A Duration"},
	{"var s fmt.Stringer\ns.String‸", "func (fmt.Stringer).String() string", ""},
	{"pl‸ots.Play", `package plots ("` + library + `plots")`, "Package plots"},
	{"sort‸", "package sort", "Package sort"},
	{"ni‸l", "var nil", "nil is"},

	// Nothing.
	{"‸", "", ""},
	{"take(1) // ta‸ke", "", ""},
	{`s := "ta‸ke"`, "", ""},
	{"unknown(‸", "", ""},
	{"take(1)\n‸", "", ""},
}

func TestDescribe(t *testing.T) {
	a := shared(t)
	for _, test := range descriptions {
		got, ok := a.Describe(t.Context(), query(test.cell))
		if ok != (test.signature != "") || got.Signature != test.signature ||
			!strings.HasPrefix(got.Doc, test.doc) || test.doc == "" && got.Doc != "" {
			t.Errorf("%q: got %.100q, %v; want %q, %q…", test.cell, got, ok, test.signature, test.doc)
		}
	}
}

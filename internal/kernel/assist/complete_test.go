package assist

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"slices"
	"strings"
	"testing"
)

// In want, "a b" is exactly those names, and "a b … -c" has a and b in that order, and not c.
var completions = []struct{ cell, want string }{
	{"plots.‸", "Figure GameMap Play … -plots -for"},
	{"solver.Fr‸", "FromMoves"},
	{"game.‸", "Label … -take"},
	{"game.‸Lable(3)", "Label …"},
	{"plots.Play([]int{1}).‸", "Title …"},
	{"plots.Play([]int{1}).\n\tTitle(`a`). // why\n\tTit‸", "Title"},
	{"solver.Must(game.Label(3)).‸", "Outcome String …"},
	{"game.Label(3).‸", ""},
	{"l, err := game.Label(3)\nerr.‸", "Error"},
	{"fmt.printl‸", "Println"},
	{"fmt.Sprintl‸xyz(1)", "Sprintln"},
	{"plots.‸\nfmt.Println(1)", "Play …"},
	{"plots.‸\nx := 1\nfor {\n}", "Play …"},
	{"nothing.‸", ""},

	// Fields and methods.
	{"var p Piece\np.‸", "Move Name Norm Point X Y"},
	{"Point.‸", "Move Norm"},
	{"type A struct{ *A; N int }\n%%A{}.‸", "A N"},
	{"type A struct{ X int }\ntype B struct{ A; Point }\n%%B{}.X‸", ""},
	{"var b strings.Builder\nb.‸", "Len … -buf -grow"},
	{"type Box[T any] struct{ V T }\n%%Box[Point]{}.V.N‸", "Norm"},
	{"func f[T fmt.Stringer](v T) { v.‸ }\n%%", "String"},
	{"solver.Rules[int]{Mo‸", "Moves"},
	{"_ = Point{X: 1, ‸}", "Y"},
	{"_ = []*Point{{\n‸", "X Y take …"},
	{"_ = Point{X: ta‸", "take … -X"},
	{"_ = map[int]int{1: 2, кам‸", "камни"},

	// Scopes.
	{"total := 1\nif true { top := 2 }\nto‸\ntoo := 3", "total … -top -too"},
	{"tally := 1\nta‸", "tally take tar …"},
	{"‸tke(3)", "game take len plots for fmt … -main -leftover -_"},
	{"func f(count int) (result int) {\nfor index := range count {\n‸\n%%", "index count result f …"},
	{"value := val‸", ""},
	{"plots.Map(a, b, func(x, y int) Point { var p Point; return p.N‸", "Norm"},
	{"if p := (Point{}); p.N‸", "Norm"},
	{"if n := game.Labe‸", "Label …"},
	{"for i := 0; i < game.Labe‸", "Label …"},
	{"for _, p := range []Point{{1, 2}} {\np.N‸", "Norm"},
	{"for _, p := range strings.Fields‸ {\n}", "Fields …"},
	{"switch v := any(1).(type) {\ncase Point:\nv.N‸", "Norm"},
	{"switch {\ncase game.Labe‸", "Label …"},
	{"defer fmt.Printl‸", "Println"},
	{"go fmt.Printl‸", "Println"},
	{"var r solver.Rul‸", "Rules"},
	{"func f(r solver.Rul‸\n%%", "Rules"},
	{"var g = solver.Fr‸\n%%", "FromMoves"},
	{"var (\na = 1\nb = solver.Fr‸\n)\n%%", "FromMoves"},
	{"total := 1\nfor i := len(tot‸", "total"},
	{"total := 1\nswitch n := max(1, tot‸", "total"},
	{"a, total := 1, 2\na, tot‸", "total"},
	{"p := Point{}\np.N‸\n%%", "Norm"},
	{"func inner() Point { return Point{} }\ninner().N‸", "Norm"},
	{"fun‸\n%%", "func"},
	{"retu‸", "return"},
	{"strc‸", "strconv"},
	{"func f() { later().N‸ }\nfunc later() Point\n%%", "Norm"},
	{"func f() { g(late‸\n}\nvar later = 1\n%%", "later"},

	// Other mistakes in the cell.
	{"fmt.Println(1 // open\np := Point{}\np.N‸", "Norm"},
	{"if true { fmt.Println(1 }\np := Point{}\np.N‸", "Norm"},
	{"fmt.Println(1))\np := Point{}\np.N‸", "Norm"},
	{"func f() {\nif true {\n}\n%%p := Point{}\np.N‸", "Norm"},
	{"x := \np := Point{}\nplots.Pla‸", "Play"},
	{"plots.\nx := plots.Pla‸", "Play"},
	{"func f(a int {\n}\n}\n%%plots.Pla‸", "Play"},
	{"s := \"open\nplots.Pla‸", "Play"},

	// The cell replaces what was there.
	{"var game = Point{}\n%%game.‸", "Move Norm X Y"},
	{"type Point struct{ Z int }\n%%Point{}.‸", "Move Norm Z"},
	{"func (p Point) Norm() Piece\n%%Point{}.Norm().Na‸", "Name"},
	{"var str Point\n%%str.N‸", "Norm"},
	{"import str \"strconv\"\n%%str.Ito‸", "Itoa"},
	{"plots := Point{}\nplots.N‸", "Norm"},

	// Packages.
	{"str.ToUpperS‸", "ToUpperSpecial"},
	{"rand.Int‸", "Intn … -IntN"},
	{"rand.IntN(3)\nrand.Int‸", "IntN …"},
	{"import \"math/rand/v2\"\n%%rand.Int‸", "IntN … -Intn"},
	{"template.‸", "New … -HTML"},
	{"import . \"math\"\n%%Sqrt2‸", "Sqrt2"},
	{"import \"example.invalid/sort\"\n%%sort.‸", ""},
	{"unsafe.Siz‸", "Sizeof"},
	{"bytealg.‸", ""},
	{"os.Stdin.Sta‸", "Stat"},

	// Text.
	{`fmt.Println("plots.‸")`, ""},
	{`fmt.Println("pl‸`, ""},
	{"s := `\nplots.‸\n`", ""},
	{"s := `open\nplots.‸", ""},
	{"/* open\nplots.‸", ""},
	{"// plots.‸", ""},
	{"/* pl‸ */", ""},
	{"x := 3.‸", ""},
	{"x := 3‸", ""},
	{`fmt.Println("Привет, мир", /* и */ КА‸)`, "камни"},
	{"точка := Point{}\r\nточка.N‸", "Norm"},
}

func TestComplete(t *testing.T) {
	a := shared(t)
	for _, test := range completions {
		matches, _ := a.Complete(t.Context(), query(test.cell))
		got := names(matches)
		present, absent, partial := strings.Cut(test.want, "…")
		want := strings.Fields(present)
		if partial {
			got = slices.DeleteFunc(got, func(name string) bool {
				return !slices.Contains(want, name) && !slices.Contains(strings.Fields(absent), "-"+name)
			})
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %s", test.cell, got, test.want)
		}
	}
}

func TestMatches(t *testing.T) {
	for cell, want := range map[string]Match{
		"ta‸":               {"take", "function", "func(n int) []int"},
		"game.la‸":          {"Label", "method", "func(p int) (solver.Label, error)"},
		"Point{}.x‸":        {"X", "field", "int"},
		"gam‸":              {"game", "variable", "*solver.Solver[int]"},
		"кам‸":              {"камни", "constant", "untyped int"},
		"Poi‸":              {"Point", "type", "struct"},
		"plo‸":              {"plots", "module", library + "plots"},
		"rand‸":             {"rand", "module", "math/rand"},
		"rang‸":             {"range", "keyword", ""},
		"appe‸":             {"append", "function", ""},
		"var poi int\nPoi‸": {"Point", "type", "struct"},
	} {
		q := query(cell)
		matches, start := shared(t).Complete(t.Context(), q)
		if len(matches) == 0 || matches[0] != want {
			t.Errorf("%q: got %v, want %v first", cell, matches, want)
		}
		if typed := string(q.Cell[start:q.Offset]); typed == "" || !strings.HasPrefix(strings.ToLower(want.Name), strings.ToLower(typed)) {
			t.Errorf("%q: the matches replace %q", cell, typed)
		}
	}
}

// Every name that a correct program uses is offered where it stands.
func TestCompleteOffersWhatIsUsed(t *testing.T) {
	a := shared(t)
	source, err := os.ReadFile("draft.go")
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	info := &types.Info{Uses: map[*ast.Ident]types.Object{}}
	fset := token.NewFileSet()
	fset.AddFile("", -1, len(source))
	check("assist", fset, []*ast.File{file}, info, func(path string) *types.Package { return a.packages.load(t.Context(), path) })
	if len(info.Uses) < 100 {
		t.Fatalf("only %d names are used", len(info.Uses))
	}
	for name := range info.Uses {
		offset := int(name.Pos() - file.FileStart)
		if matches, _ := a.Complete(t.Context(), Query{Cell: source, Offset: offset}); !slices.Contains(names(matches), name.Name) {
			t.Errorf("%s is not offered after %q", name.Name, source[offset-40:offset])
		}
	}
}

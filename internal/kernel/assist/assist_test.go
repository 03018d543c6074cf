package assist

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const library = "github.com/gamebook/gamebook/"

func newAssistant(dir string) *Assistant {
	return New(Config{Go: "go", Dir: dir, Env: os.Environ(), Library: []string{library + "plots", library + "solver"}})
}

var inGamebook = newAssistant(filepath.Join("..", "..", ".."))

// shared returns an Assistant that works in gamebook's own module. A panic that it swallows fails the test.
func shared(t *testing.T) *Assistant {
	t.Cleanup(func() {
		if inGamebook.panicked != nil {
			t.Error("panic:", inGamebook.panicked)
			inGamebook.panicked = nil
		}
	})
	return inGamebook
}

const earlier = `package main

import str "strings"

// take lists the moves.
func take(n int) []int { return []int{n - 1} }

var game = solver.FromMoves(take)

// A Point is a place.
type Point struct {
	X, Y int // in cells
}

func (p Point) Norm() int { return 0 }
func (p *Point) Move(dx int) {}

type Piece struct {
	*Point
	Name string
}

const камни = 7 // в куче

func main() { leftover := 1 }
`

// query makes a Query of a cell, in which ‸ is the cursor. Statements follow %%, or are all of it.
func query(cell string) Query {
	declarations, statements, ok := strings.Cut(cell, "%%")
	if !ok {
		declarations, statements = "", cell
	}
	file := "package main\n" + declarations + "\nfunc main() {\n" + statements + "\n}\n"
	return Query{[]byte(earlier), []byte(strings.Replace(file, "‸", "", 1)), strings.Index(file, "‸")}
}

func names(matches []Match) (all []string) {
	for _, m := range matches {
		all = append(all, m.Name)
	}
	return all
}

func FuzzQuery(f *testing.F) {
	for _, test := range completions {
		q := query(test.cell)
		f.Add(q.Earlier, q.Cell, q.Offset)
	}
	for _, test := range descriptions {
		q := query(test.cell)
		f.Add([]byte(nil), q.Cell, q.Offset)
	}
	f.Add([]byte("{"), []byte(nil), 0)
	f.Add([]byte(nil), []byte("я"), 1)
	f.Add([]byte(nil), []byte("x"), 2)
	f.Add([]byte(nil), []byte("x"), -1)
	f.Fuzz(func(t *testing.T, earlier, cell []byte, offset int) {
		q := Query{earlier, bytes.Clone(cell), offset}
		if matches, start := shared(t).Complete(t.Context(), q); len(matches) > 0 && (start < 0 || start > offset) {
			t.Errorf("the matches start at %d", start)
		}
		shared(t).Describe(t.Context(), q)
		if !bytes.Equal(q.Cell, cell) {
			t.Errorf("the cell became %q", q.Cell)
		}
	})
}

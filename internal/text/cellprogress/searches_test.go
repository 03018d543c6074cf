package cellprogress_test

import (
	"testing"

	"github.com/gamebook/gamebook/internal/text/cellprogress"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func TestEverySearchIsCounted(t *testing.T) {
	down := func(n int) []int { return []int{n - 1}[:min(n, 1)] }
	round := func(n int) []int { return []int{(n + 1) % 500} }
	answer := func(text string) func() {
		return func() { solver.Must(solver.Must(piles.Parse(text)).Answers()) }
	}
	for _, c := range []struct {
		name   string
		least  int64
		search func()
	}{
		{"depth first", 501, func() { solver.Must(solver.FromMoves(down).Label(500)) }},
		{"retrograde", 1000, func() { solver.Must(solver.FromMoves(round).Label(0)) }},
		{"look-ahead", 10, func() { solver.Must(solver.FromMoves(round).Within(5).Label(0)) }},
		{"many short searches", 300, func() {
			for range 100 {
				solver.Must(solver.FromMoves(down).Label(2))
			}
		}},
		{"Grundy values", 501, func() { solver.Must(solver.NewImpartial(down).Grundy(500)) }},
		{"an octal game", 500, func() { solver.Must(solver.Must(solver.Octal("0.007")).Grundy(500)) }},
		{"a sweep", 90_000, answer("piles: s\nmoves: [x + 1, x + 2]\nend: s >= 100000\nstart: S\nvary: S in 1..1\nquestions: {q: count where L}")},
		{"starts", 1000, answer("piles: s\nmoves: [x + 1]\nend: s >= 2000\nstart: S\nvary: S in 1..1000\nquestions: {q: count where S % 7 == 0}")},
	} {
		if got := cellprogress.Counted(t, c.search); got < c.least || got > 3*c.least {
			t.Errorf("%s: %d positions are counted, want about %d", c.name, got, c.least)
		}
	}
}

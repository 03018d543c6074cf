package piles_test

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func TestAProblemDescribesItself(t *testing.T) {
	problem := solver.Must(piles.Parse(`
		piles: s
		params: {N: 13}
		moves: [1, x // 2]
		end: s <= N
		start: S
		vary: S in N + 1..
		questions:
		  19: min S where W1`))
	problem = solver.Must(problem.With(map[string]int{"N": 20}))

	if r := solver.Must(problem.Range("19")); r.From != 21 || r.To <= r.From || !r.OpenEnded {
		t.Errorf("the range is %+v", r)
	}
	if w := problem.Warnings(); len(w) != 1 || !strings.Contains(w[0].Error(), "x + 1") {
		t.Errorf("the warnings about the move 1 are %q", w)
	}
	problem.Piles()[0] = "changed"
	if got := problem.Piles()[0]; got != "s" {
		t.Errorf("the caller renamed the pile to %q", got)
	}

	_, noUnknowns := problem.Unknowns("20")
	_, noRange := problem.Range("20")
	_, noSecond := problem.Range("19", 30)
	if noUnknowns == nil || noRange == nil || noSecond == nil {
		t.Errorf("asking for what is not there gives %v, %v and %v", noUnknowns, noRange, noSecond)
	}
}

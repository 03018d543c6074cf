package pilegame

import (
	"fmt"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

// Whatever short cuts a survey takes, its labels are the plain solver's.
func TestSurveys(t *testing.T) {
	for _, c := range []struct {
		rules         string
		side, horizon int
		runsAway      bool
	}{
		{"moves: [x + 1, x * 2]\nend: a + b >= 77", 30, 0, false},
		{"moves: [x + 1, x * 2]\nend: a + b >= 2 ** 40", 5, 3, false},
		{"moves: [x + 1, x * 2]\nend: a + b == 77", 5, 3, true},
		{"moves: [x + 1, x * 2]\nend: a + b == 77", 30, 3, true},
		{"moves: [x + 1, x + 3]\nend: a + b == 77", 30, 3, false},
		{"moves: [x - 3, x * 2]\nend: a + b == 21\nsigned: true\nno_repeat: own", 30, 3, true},
		{"moves: [x + 1, x * 2]\nend: a + b == 77\nno_repeat: opponent", 30, 3, true},
		{"moves: [x * 0, x * 2]\nend: a == 0", 30, 0, false}, // it could grow, but is won at once
	} {
		text := fmt.Sprintf("piles: a, b\n%s\nstart: 1, S\nvary: S in 1..%d\nquestions: {q: min S where L2}", c.rules, c.side)
		p, plain := parse(t, text), parse(t, text)
		var positions []Position
		for i := range c.side * c.side {
			positions = append(positions, solver.Must(p.Position(1+i%c.side, 1+i/c.side)))
		}
		s, horizon := p.SolverFor(positions)
		if away := p.runsAway(positions[0]); horizon != c.horizon || away != c.runsAway {
			t.Errorf("horizon %d, runs away %v in\n%s", horizon, away, text)
			continue
		}
		want := plain.Solver()
		if horizon > 0 {
			want = want.Within(horizon)
		}
		for _, pos := range positions {
			same := solver.Must(plain.Position(pos.Piles()...))
			if got, want := solver.Must(s.Label(pos)), solver.Must(want.Label(same)); got != want {
				t.Fatalf("%v is %v, want %v in\n%s", pos, got, want, text)
			}
		}
	}
}

func TestShallowSurveysLookAsFarAsTheQuestions(t *testing.T) {
	for label, want := range map[string]int{"W1": 2, "L2": 2, "W4": 4, "L": 0} {
		p := parse(t, "piles: s\nmoves: [x + 1, x * 2]\nend: s >= 77\nstart: S\nvary: S in 1..76\nquestions: {q: min S where "+label+"}")
		start := []Position{solver.Must(p.Position(1))}
		_, shallow := p.Shallow().SolverFor(start)
		if _, full := p.SolverFor(start); shallow != want || full != 0 {
			t.Errorf("%s: the horizons are %d and %d, want %d and 0", label, shallow, full, want)
		}
	}
}

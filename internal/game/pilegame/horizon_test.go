package pilegame

import (
	"fmt"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

func TestLookAhead(t *testing.T) {
	for _, c := range []struct {
		rules, label  string
		side, horizon int
	}{
		{"moves: [x + 1, x * 2]\nend: a + b >= 77", "L2", 30, ToEnd},
		{"moves: [x + 1, x * 2]\nend: a + b >= 2 ** 40", "L2", 5, 3},
		{"moves: [x + 1, x * 2]\nend: a + b == 77", "L2", 5, 3},
		{"moves: [x + 1, x * 2]\nend: a + b == 77", "L2", 30, 3},
		{"moves: [x + 1, x * 2]\nend: a + b == 77", "W4", 5, 4},
		{"moves: [x + 1, x + 3]\nend: a + b == 77", "W1", 30, 3},
		{"moves: [x - 3, x * 2]\nend: a + b == 21\nsigned: true\nno_repeat: own", "L2", 30, 3},
		{"moves: [x + 1, x * 2]\nend: a + b == 77\nno_repeat: opponent", "L2", 30, 3},
		{"moves: [x * 0, x * 2]\nend: a == 0", "L2", 30, ToEnd}, // it could grow, but is won at once
		{"moves: [x * 2 ** 11, x + 1]\nend: a + b == 77", "W1", 5, 2},
		{"moves: [x * 2 ** 20, x + 1]\nend: a + b == 77", "W1", 5, 1}, // three moves ahead, it overflows
		{"moves: [x * 2 ** 20, x + 1]\nend: a + b == 77", "L", 5, 1},  // and so it does on the way to the end
	} {
		text := fmt.Sprintf("piles: a, b\n%s\nstart: 1, S\nvary: S in 1..%d\nquestions: {q: min S where %s}", c.rules, c.side, c.label)
		p, plain := parse(t, text), parse(t, text)
		var positions []Position
		for i := range c.side * c.side {
			positions = append(positions, solver.Must(p.Position(1+i%c.side, 1+i/c.side)))
		}
		game, horizon := p.NewBudget(0).LookAhead(positions)
		if horizon != c.horizon {
			t.Errorf("the horizon is %d, want %d in\n%s", horizon, c.horizon, text)
			continue
		}
		// Whatever table the search has used, its labels are the plain solver's.
		want := plain.Solver()
		if horizon != ToEnd {
			want = want.Within(horizon)
		}
		for _, pos := range positions {
			same := solver.Must(plain.Position(pos.Piles()...))
			if got, want := solver.Must(game.Label(pos)), solver.Must(want.Label(same)); got != want {
				t.Fatalf("%v is %v, want %v in\n%s", pos, got, want, text)
			}
		}
	}
}

// This game has more positions outside its box than a trial may store.
func TestOnlyAQuestionGetsMoreThanATrial(t *testing.T) {
	for label, want := range map[string]int{"L2": usualHorizon, "L": ToEnd} {
		p := parse(t, "piles: s\nmoves: [x + 1]\nend: s == 150000\nstart: 1\nquestions: {q: count where "+label+"}")
		start := []Position{solver.Must(p.Position(1))}
		_, before := p.NewBudget(MaxSteps).LookAhead(start)
		solver.Must(p.Solver().Label(start[0]))
		if _, after := p.NewBudget(MaxSteps).LookAhead(start); before != want || after != want {
			t.Errorf("%s: the horizon is %d before the game is solved and %d after, want %d", label, before, after, want)
		}
	}
}

// A handout makes this search for each of its variants.
func TestADoublingGameIsSoonFoundEndless(t *testing.T) {
	p := parse(t, "piles: a, b\nmoves: [x + 1, x * 2]\nend: a + b == 77\nstart: 7, 30\nquestions: {q: count where W3}")
	b := p.NewBudget(0)
	if _, horizon := b.LookAhead([]Position{solver.Must(p.Position(7, 30))}); horizon != 3 || -b.m.steps > 100_000 {
		t.Errorf("the horizon %d took %d steps to find", horizon, -b.m.steps)
	}
}

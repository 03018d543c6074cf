package plots_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/explain"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

const exam = `
piles: a, b
moves: [x + 1, x * 2]
end: a + b >= 77
start: 7, S
vary: S in 1..69
questions:
  19: min S where some(W1)
  20: all S where W2
  21: min S where L2
`

// variant returns the exam's problem, with each old text replaced by the new.
func variant(oldNew ...string) *piles.Problem {
	return solver.Must(piles.Parse(strings.NewReplacer(oldNew...).Replace(exam)))
}

func TestAProblemLooksLikeItsGame(t *testing.T) {
	corner := plots.GameMap(twoPiles(77), over("a", 1, 40), over("b", 1, 40), pair)
	for _, c := range []struct{ problem, game *plots.Figure }{
		{plots.ProblemStrip(variant(), "21"), examStrip().Mark("task 19", 18).Mark("task 20", 31, 34).Mark("task 21", 30)},
		{plots.ProblemMap(variant(), "20"), corner.Mark("task 19", 7, 18).Mark("task 20", 7, 31, 7, 34).Mark("task 21", 7, 30)},
		{plots.ProblemTree(variant(), "21"), examTree()},
		{plots.ProblemTree(variant(), "19", 33), plots.GameTree(twoPiles(77), pair(7, 33))},
	} {
		if got, want := draw(t, c.problem), draw(t, c.game.Players("Petya", "Vanya")); got.source != want.source {
			t.Errorf("%s: the problem's picture says %q, and the game's %q", want.title, got.texts(), want.texts())
		}
	}
}

func TestProblemsOfOtherKinds(t *testing.T) {
	draw(t, plots.ProblemTree(variant(), "21").Lang("ru")).mustSay(t, "Петя: все ходы", "Ваня: выигрышный ход")
	draw(t, plots.ProblemTree(variant("start", "players: Ann, Bob\nstart"), "21")).mustSay(t, "Ann: every move")

	open := variant("x + 1, x * 2", "x - 1, x // 2", ">= 77", "<= 20", "1..69", "14..", "all S", "min S")
	draw(t, plots.ProblemStrip(open, "21")).mustSay(t, "14", "73", "task 21", "Only part of the range is shown.")

	far := draw(t, plots.ProblemStrip(variant("77", "20007", "69", "19999", "19: min S where some(W1)", ""), "21"))
	far.mustSay(t, "task 20", "L2", "Only part of the range is shown.")

	draw(t, plots.ProblemMap(variant("77", "1007", "69", "999"), "21")).mustSay(t, "task 20", "Only part of the range is shown.")

	endless := variant("a + b >= 77", "a + b == 77")
	draw(t, plots.ProblemStrip(endless, "21")).mustSay(t, "?", "no forced win within 3 moves")

	shallow := (*piles.Problem)((*pilegame.Problem)(variant()).WithHorizon(2))
	draw(t, plots.ProblemMap(shallow, "21")).mustSay(t, "L2, loss: Vanya wins in 2 moves", "?, no forced win within 2 moves")

	triangle := variant("7, S", "K, S", "S in 1..69", "K in 1..40, S in K..40")
	draw(t, plots.ProblemMap(triangle, "21")).mustSay(t, "K", "S", "outside the range")
	d := draw(t, plots.ProblemStrip(triangle, "21", 7))
	if d.mustSay(t, "K = 7"); d.under("30") != "L2" {
		t.Errorf("(7, 30) is shown as %s", d.under("30"))
	}

	barred := variant("start", "no_repeat: opponent\nstart")
	draw(t, plots.ProblemMap(barred, "20")).mustSay(t, "Each cell is the start of a game: no move has been made yet.")
	draw(t, plots.ProblemTree(barred, "20", 40)).mustSay(t, "Moves that may not be repeated are left out.")

	elsewhere := variant("19: min S where some(W1)", `19: {ask: min S where W1, start: "8, S"}`)
	if slices.Contains(draw(t, plots.ProblemStrip(elsewhere, "21")).texts(), "task 19") {
		t.Error("the answer to a question on other starts is marked")
	}
}

func TestTheOrderOfAskingChangesNothing(t *testing.T) {
	outputs := []func(*piles.Problem) string{
		func(p *piles.Problem) string { return draw(t, plots.ProblemStrip(p, "21")).source },
		func(p *piles.Problem) string { return draw(t, plots.ProblemMap(p, "21")).source },
		func(p *piles.Problem) string { return draw(t, plots.ProblemTree(p, "19", 35)).source },
		func(p *piles.Problem) string { return solver.Must(explain.Solution(p).Plain()) },
		func(p *piles.Problem) string { return solver.Must(explain.Check(p, "21", 3).Plain()) },
	}
	for _, change := range [][]string{nil, {">= 77", "== 77", "1..69", "1..39"}, {"where L2", "where L"}} {
		var alone []string
		for _, output := range outputs {
			alone = append(alone, output(variant(change...)))
		}
		shared := variant(change...)
		for _, i := range []int{4, 3, 2, 1, 0, 3, 1, 4, 2} {
			if outputs[i](shared) != alone[i] {
				t.Errorf("with %q, output %d depends on what was asked before", change, i)
			}
		}
	}
}

func TestProblemsThatCannotBeDrawn(t *testing.T) {
	for says, f := range map[string]*plots.Figure{
		`no question "22"`:            plots.ProblemStrip(variant(), "22"),
		"the problem is nil":          plots.ProblemMap(nil, "21"),
		"21: no start fits it":        plots.ProblemTree(variant("77", "78"), "21"),
		"got the values [1 2]":        plots.ProblemTree(variant(), "21", 1, 2),
		"but got [5]":                 plots.ProblemStrip(variant(), "21", 5),
		"the range S 9..1 is empty":   plots.ProblemStrip(variant("1..69", "9..1"), "21"),
		"two piles or two unknowns":   plots.ProblemMap(variant("a, b", "a", "a + b", "a", "7, S", "S"), "21"),
		"in the range of S":           plots.ProblemMap(variant("7, S", "K, S", "S in 1..69", "K in 0..9, S in 1..9 // K"), "21"),
		"division by zero":            plots.ProblemStrip(variant("7, S", "K, S", "S in 1..69", "K in 0..9, S in 1..9 // K"), "21"),
		"no start fits it, so give":   plots.ProblemStrip(variant("7, S", "K, S", "S in 1..69", "K in 1..2, S in 1..2"), "21"),
		"from (7, 69) within 3 moves": plots.ProblemTree(variant("a + b >= 77", "a + b == 7"), "21", 69),
	} {
		if _, err := f.SVG(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestTheBankCanBeDrawn(t *testing.T) {
	if testing.Short() {
		t.Skip("the bank takes seconds")
	}
	files, _ := filepath.Glob(filepath.Join(testenv.Data(t, "ege-bank"), "*.yaml"))
	if len(files) == 0 {
		t.Fatal("the bank is empty")
	}
	for _, file := range files {
		p := solver.Must(piles.Load(file))
		question := slices.Max(p.Questions())
		draw(t, plots.ProblemStrip(p, question).Lang("ru").Title(file)).mustBeTidy(t)
		for _, f := range []*plots.Figure{plots.ProblemMap(p, question), plots.ProblemTree(p, question)} {
			_, err := f.SVG()
			if err != nil && !strings.Contains(err.Error(), "a map needs") && !strings.Contains(err.Error(), "no start fits") && !errors.Is(err, solver.ErrTooLarge) {
				t.Error(err)
			}
		}
	}
}

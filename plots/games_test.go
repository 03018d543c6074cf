package plots_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

func taking(amounts ...int) func(int) []int {
	return func(n int) (next []int) {
		for _, take := range amounts {
			if take <= n {
				next = append(next, n-take)
			}
		}
		return next
	}
}

func TestWithoutDepthDrawsTheOutcomes(t *testing.T) {
	game, n := twoPiles(40).Within(2), over("n", 1, 25)
	outcome := func(a, b int) solver.Outcome { return solver.Must(game.Label(pair(a, b))).Outcome }
	if draw(t, plots.GameMap(game, n, n, pair).WithoutDepth()).source != draw(t, plots.Map(n, n, outcome)).source {
		t.Error("a map without depth is not the map of the outcomes")
	}
	d := draw(t, plots.GameStrip(solver.FromMoves(taking(1, 3, 4)), n, same).WithoutDepth().Lang("ru"))
	for heap := 1; heap <= 25; heap++ {
		if got := d.under(strconv.Itoa(heap)); got != map[bool]string{true: "П", false: "В"}[heap%7 == 0 || heap%7 == 2] {
			t.Errorf("%d is shown as %q", heap, got)
		}
	}
}

func TestPartisanPlotsShowTheClasses(t *testing.T) {
	game := solver.NewPartisan(solver.PartisanRules[int]{Left: taking(1, 4), Right: taking(2, 3), MaxPositions: 1000}).Within(4)
	codes := map[solver.Class]string{solver.LeftWins: "L", solver.RightWins: "R", solver.FirstWins: "N", solver.SecondWins: "P", solver.Undecided: "?"}
	d := draw(t, plots.PartisanStrip(game, over("n", 0, 25), same).Players("Ann", "Bob"))
	for n := range 26 {
		if got, want := d.under(strconv.Itoa(n)), codes[solver.Must(game.Class(n))]; got != want {
			t.Errorf("%d is shown as %q, want %q", n, got, want)
		}
	}
	d.mustSay(t, "Ann wins, whoever begins", "Bob wins, whoever begins", "whoever begins wins", "whoever begins loses", "?")

	x, y := over("x", 0, 5), over("y", 0, 3)
	at := func(x, y int) int { return x + 6*y }
	d = draw(t, plots.PartisanMap(game, x, y, at).Lang("ru"))
	d.mustBeTidy(t)
	d.mustSay(t, "побеждает Левый, кто бы ни начинал", "побеждает Правый, кто бы ни начинал")
	if d.source != draw(t, plots.Map(x, y, func(x, y int) solver.Class { return solver.Must(game.Class(at(x, y))) }).Lang("ru")).source {
		t.Error("the map of a game is not the map of its classes")
	}
}

func TestScoringPlayWritesTheTotals(t *testing.T) {
	// Counting down from 4 earns 41, 31, 21 and 11; after the 31, the same player moves again.
	game := solver.NewScoring(solver.ScoringRules[int]{
		Moves: func(n int) []solver.ScoringMove[int] {
			return []solver.ScoringMove[int]{{To: n - 1, Points: 10*n + 1, Again: n == 3}}[:min(1, n*n)]
		},
		EndPoints:    func(int) solver.Score { return solver.Score{Second: 100} },
		MaxPositions: 5000,
	})
	d := draw(t, plots.ScoringPlay(game, 4).Players("Ann", "Bob"))
	d.mustSay(t, "Ann: 152", "Bob: 52", "points")
	var across []float64
	for _, total := range []string{"41", "31", "52", "152"} {
		d.mustSay(t, total)
		across = append(across, d.labels[max(0, slices.Index(d.texts(), total))].left)
	}
	if !slices.IsSorted(across) {
		t.Errorf("the totals are written at %v", across)
	}
	for _, start := range []int{0, 4, 13, 100, 3000} {
		draw(t, plots.ScoringPlay(game, start).Lang("ru")).mustBeTidy(t)
	}
	if _, err := plots.ScoringPlay(game, -1).SVG(); !errors.Is(err, solver.ErrTooLarge) || !strings.HasPrefix(err.Error(), "plots: ") {
		t.Errorf("an endless game gives %v", err)
	}
}

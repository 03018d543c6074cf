package plots_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/janpfeifer/gonb/gonbui"

	"github.com/gamebook/gamebook/internal/widget"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

// inNotebook makes the test's figures as a cell would.
func inNotebook(t *testing.T) {
	gonbui.IsNotebook = true
	t.Cleanup(func() { gonbui.IsNotebook = false })
}

func widgetOf(t *testing.T, f *plots.Figure) *widget.Widget {
	t.Helper()
	_, w, err := plots.Shown(f)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// tipsOf returns the lines of each cell's tip, with " | " between them.
func tipsOf(g *widget.Grid) []string {
	tips := make([]string, g.Count)
	for _, line := range g.Lines {
		for i, text := range line.Texts.List() {
			if text != "" {
				tips[i] = strings.TrimPrefix(tips[i]+" | "+strings.TrimPrefix(line.Name+": "+text, ": "), " | ")
			}
		}
	}
	return tips
}

func TestWhatTipsSay(t *testing.T) {
	inNotebook(t)
	sum := func(x, y int) (int, bool) { return x + y, x != 0 }
	own := func(x, y int) string { return fmt.Sprint("at ", x, y) }
	takeAny := solver.FromMoves(func(n int) (next []int) {
		for k := range n {
			next = append(next, k-n)
		}
		return next
	})
	partisan := solver.NewPartisan(solver.PartisanRules[int]{Left: taking(1, 4), Right: taking(2, 3)})
	product := func(x, y int) (int, bool) { return x * y, true }
	heat := func(f func(x, y int) (int, bool)) *plots.Figure {
		return plots.Heat(over("x", -1, 1), over("y", 10, 12), f)
	}
	triangle := variant("7, S", "K, S", "S in 1..69", "K in 1..40, S in K..40")
	for _, c := range []struct {
		figure *plots.Figure
		cell   int
		want   string
	}{
		{plots.ProblemStrip(variant(), "21"), 30, "W2, win: Petya wins in 2 moves | Position: (7, 31) | Best moves: (14, 31)"},
		{plots.ProblemStrip(variant(), "21").Lang("ru"), 68, "В1, выигрыш: Петя победит за 1 ход | Позиция: (7, 69) | Лучшие ходы: (8, 69), (7, 70), (14, 69), (7, 138)"},
		{plots.ProblemMap(variant(), "21"), 30*40 + 6, "W2, win: Petya wins in 2 moves | Position: (7, 31) | Best moves: (14, 31)"},
		{plots.ProblemMap(triangle, "21"), 5, "outside the range"},
		{plots.GameStrip(takeAny, over("n", 0, 9), same), 0, "L0, loss: the game is over | Position: 0"},
		{plots.GameStrip(takeAny, over("n", 0, 9), same), 9, "W1, win: Player 1 wins in 1 move | Position: 9 | Best moves: -9, -8, -7, -6, -5, -4 and 3 more"},
		{plots.Strip(over("n", 5, 2000), func(n int) bool { return n%2 == 0 }).Tip(own), 1001, "yes | at 1006 0"},
		{plots.Heat(over("x", -1, 1), over("y", 10, 12), sum).Quantity("sum").Tip(own), 5, "sum: 12 | at 1 11"},
		{plots.Heat(over("x", -1, 1), over("y", 10, 12), sum).Missing("never"), 1, "never"},
		{plots.GameStrip(takeAny, over("n", 0, 9), same).WithoutDepth(), 1, "win: Player 1 wins | Position: 1 | Best moves: -1"},
		{plots.Table(over("n", 5, 40), same).Quantity("G").Tip(own), 20, "G: 25 | at 25 0"},
		{plots.PartisanStrip(partisan, over("n", 0, 9), same), 3, "Right wins, whoever begins | Position: 3 | Best moves (Left): 2 | Best moves (Right): 0"},
		{plots.SideBySide(heat(sum).Title("sum"), heat(sum).Blank(), heat(product).Tip(own)), 5, "sum: 12 | Map 3: 11 | Map 3: at 1 11"},
	} {
		if got := tipsOf(widgetOf(t, c.figure).Grid)[c.cell]; got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

// TestTipsLieOnTheirCells finds in the picture the code of each cell that has a tip.
func TestTipsLieOnTheirCells(t *testing.T) {
	value := func(x, y int) (int, bool) { return 10*x + y, true }
	digit := func(n int) int { return n * n % 7 }
	for i, f := range []*plots.Figure{
		plots.Heat(over("x", 1, 7), over("y", 2, 5), value).Title("A title"),
		plots.Heat(over("x", 1, 1), over("y", 2, 5), value),
		plots.Strip(over("n", 3, 70), digit),
		plots.Strip(over("n", 3, 9), digit).Columns(1),
		plots.Strip(over("n", 1, 450), digit).Columns(20),
		plots.Table(over("n", 3, 70), digit).Columns(12),
	} {
		d, g := draw(t, f), widgetOf(t, f).Grid
		for cell, tip := range tipsOf(g) {
			x := d.width * (g.Corner[0] + g.Size[0]/2 + g.Step[0]*float64(cell%g.Columns))
			y := d.height * (g.Corner[1] + g.Size[1]/2 + g.Step[1]*float64(cell/g.Columns))
			if !slices.ContainsFunc(d.labels, func(l label) bool {
				atX, atY := l.middle()
				return l.text == tip && math.Hypot(atX-x, atY-y) < 2
			}) {
				t.Fatalf("figure %d: cell %d tells %q, which is not written at %.1f, %.1f", i, cell, tip, x, y)
			}
		}
	}
}

func TestTipsLieOnEveryMapOfSeveral(t *testing.T) {
	heat := func(first int) *plots.Figure {
		return plots.Heat(over("x", 0, 2), over("y", 0, 1), func(x, y int) (int, bool) { return first + x + 3*y, true })
	}
	f := plots.SideBySide(heat(101), heat(211), heat(321), heat(431))
	d, g := draw(t, f), widgetOf(t, f).Grid
	var found []string
	for _, corner := range append([][2]float64{g.Corner}, g.Copies...) {
		x, y := d.width*(corner[0]+g.Size[0]/2+g.Step[0]), d.height*(corner[1]+g.Size[1]/2+g.Step[1])
		for _, l := range d.labels {
			if atX, atY := l.middle(); math.Hypot(atX-x, atY-y) < 2 {
				found = append(found, l.text)
			}
		}
	}
	if want := []string{"105", "215", "325", "435"}; !slices.Equal(found, want) {
		t.Errorf("cell 1, 1 lies on %q, want %q", found, want)
	}
}

func TestTipsStaySmall(t *testing.T) {
	inNotebook(t)
	w := widgetOf(t, plots.GameMap(twoPiles(401), over("a", 1, 200), over("b", 1, 200), pair))
	if size := len(w.Around("")); w.Grid.Partial || len(w.Grid.Lines) != 3 || size > 80_000 {
		t.Errorf("a map of 200 by 200 has %d lines, in %d bytes of its page", len(w.Grid.Lines), size)
	}
	random := rand.New(rand.NewPCG(1, 2))
	noise := func(int, int) string { return fmt.Sprint(random.Int()) }
	even := func(x, y int) bool { return (x+y)%2 == 0 }
	if g := widgetOf(t, plots.Map(over("x", 1, 100), over("y", 1, 100), even).Tip(noise)).Grid; !g.Partial || len(g.Lines) != 1 {
		t.Errorf("with a line of noise there are %d lines", len(g.Lines))
	}
	if g := widgetOf(t, plots.Map(over("x", 1, 300), over("y", 1, 300), even)).Grid; !g.Partial || len(g.Lines) != 0 {
		t.Errorf("90,000 cells have %d lines", len(g.Lines))
	}
}

func TestBlankFiguresTellNothing(t *testing.T) {
	inNotebook(t)
	for _, f := range []*plots.Figure{plots.ProblemStrip(variant(), "21"), plots.ProblemMap(variant(), "21")} {
		if w := widgetOf(t, f.Tip(func(int, int) string { return "the answer" }).Blank()); w != nil {
			t.Errorf("a blank figure has the data %.200s", w.Data())
		}
	}
}

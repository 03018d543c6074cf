package plots_test

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
)

var over = plots.Over

func examStrip() *plots.Figure {
	return plots.GameStrip(twoPiles(77), over("S", 1, 69), func(s int) [2]int { return pair(7, s) })
}

func examMap() *plots.Figure {
	return plots.GameMap(twoPiles(77), over("a", 1, 69), over("b", 1, 69), pair)
}

func examTree() *plots.Figure { return plots.GameTree(twoPiles(77), pair(7, 30)) }

func TestStripPutsEachLabelUnderItsNumber(t *testing.T) {
	d, game := draw(t, examStrip()), twoPiles(77)
	for s := 1; s <= 69; s++ {
		if got, want := d.under(strconv.Itoa(s)), solver.Must(game.Label(pair(7, s))).String(); got != want {
			t.Errorf("S = %d shows %s, want %s", s, got, want)
		}
	}
}

func TestLegendsSpellLabelsOut(t *testing.T) {
	draw(t, examStrip().Players("Ann", "Bob")).mustSay(t,
		"win: Ann wins in 1 move", "win: Ann wins in 3–14 moves", "loss: Bob wins in 2 moves")
	draw(t, examMap().Players("Петя", "Ваня").Lang("ru")).mustSay(t,
		"В1, выигрыш: Петя победит за 1 ход", "П2, проигрыш: Ваня победит за 2 хода",
		"В3+, выигрыш: Петя победит за 3–15 ходов", "П0, проигрыш: игра окончена")
	draw(t, examTree().Players("Petya", "Vanya")).mustSay(t, "Petya: every move", "Vanya: a winning move", "(7, 30)", "(16, 30)")
	draw(t, plots.GameTree(twoPiles(77), pair(7, 31))).mustSay(t, "Player 1: a winning move", "Player 2: every move")

	for n, want := range map[int]string{1: "ход", 4: "хода", 5: "ходов", 11: "ходов", 14: "ходов", 21: "ход", 22: "хода", 111: "ходов"} {
		f := plots.Strip(over("n", 1, 1), func(int) solver.Label { return solver.W(n) }).Lang("ru")
		draw(t, f).mustSay(t, fmt.Sprintf("выигрыш: Игрок 1 победит за %d %s", n, want))
	}
}

func TestManyDepthsGetAShortLegend(t *testing.T) {
	countdown := solver.FromMoves(func(n int) []int { return slices.Repeat([]int{n - 1}, min(n, 1)) })
	texts := draw(t, plots.GameStrip(countdown, over("n", 0, 5000), same)).texts()
	if entries := len(slices.DeleteFunc(texts, func(s string) bool { return !strings.Contains(s, ":") })); entries != 7 {
		t.Errorf("the legend has %d entries, want 7", entries)
	}
}

func TestAPositionWithMovesIsNotCalledOver(t *testing.T) {
	misere := solver.New(solver.Rules[int]{
		Moves:        func(n int) []int { return []int{n - 1} },
		End:          func(n int) bool { return n == 0 },
		LastMoveWins: func(int) bool { return false },
	})
	draw(t, plots.GameStrip(misere, over("n", 0, 3), same)).mustSay(t, "loss: already lost", "win: already won")
}

func TestHeatScales(t *testing.T) {
	powers := func() *plots.Figure {
		return plots.Heat(over("x", 0, 62), over("y", 0, 1), func(x, _ int) (int64, bool) { return min(int64(1)<<x, 2e18), x != 5 })
	}
	draw(t, powers().Quantity("moves").Missing("draw")).mustSay(t, "moves, log scale", "1", "10⁶", "2·10¹⁸", "draw")
	draw(t, powers().Quantity("moves").LogScale(false)).mustSay(t, "moves", "10¹⁸", "no value")
	draw(t, plots.Heat(over("x", 0, 1), over("y", 0, 0), func(x, _ int) (float64, bool) { return 0.25 / float64(x), true })).
		mustSay(t, "0.25", "×", "no value")
}

func TestHugeValuesStayApart(t *testing.T) {
	draw(t, plots.Play([]int64{1e18, 1e18 - 1, 1e18 - 4}).Quantity("X")).mustSay(t, "X − 1000000000000000000", "−4")
	draw(t, plots.Play([]uint64{1e18, 1e18 - 4, 1e18 + 1})).mustSay(t, "−4", "1")
}

// TestNoTextOverlaps draws every kind of picture over ordinary and odd ranges.
func TestNoTextOverlaps(t *testing.T) {
	axes := []plots.Axis{
		over("n", 1, 1), over("", 0, 1), over("n", -15, 15), over("куча", 1, 69), over("n", 99, 420), over("n", -1200, -7),
		over("n", 1e6, 1e6+40), over("n", math.MaxInt-9, math.MaxInt), over("n", math.MinInt, math.MinInt+300),
		over("the number of stones in the second pile", 1, 12),
	}
	label := func(n int) solver.Label { return solver.Label{Outcome: solver.Outcome(n & 3), Depth: n >> 2 & 127} }
	for i, x := range axes {
		y := axes[(i+3)%len(axes)]
		for _, f := range []*plots.Figure{
			plots.Strip(x, label).Mark("first", x.From),
			plots.Strip(x, label).Columns(7).Lang("ru"),
			plots.Strip(x, func(n int) string { return strings.Repeat("long name ", 1+9*(n&1)) }).Columns(100),
			plots.Map(x, y, func(x, y int) solver.Label { return label(x ^ y) }).Title(strings.Repeat("A long title. ", 9)),
			plots.Map(x, x, func(x, y int) bool { return x > y }),
			plots.Heat(x, y, func(x, y int) (int, bool) { return x, y&7 != 0 }),
			plots.Heat(x, y, func(x, _ int) (float64, bool) { return math.Pow(0.1, float64(x&15)), true }),
			plots.Heat(x, y, func(int, int) (int, bool) { return 0, false }),
			plots.Sequence(x, same).Quantity("value"),
			plots.Sequence(x, func(n int) float64 { return math.Sin(float64(n & 1023)) }),
			plots.Play(make([]int, 1+i*i*i)),
		} {
			d := draw(t, f)
			d.mustBeTidy(t)
			if d.width > 500 || d.height > 750 || strings.Contains(d.source, "NaN\"") {
				t.Errorf("%s is %v by %v, which does not fit A4", d.title, d.width, d.height)
			}
		}
	}
}

func TestValuesOfAPlayDoNotOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw(t, plots.Play([]int{1000, 875, 700, 525, 350, 175, 140, 105, 70, 35, 28, 21, 14, 7})).mustBeTidy(t)
	for range 300 {
		values := random.Perm(2000)[:1+random.IntN(14)]
		draw(t, plots.Play(values)).mustBeTidy(t)
	}
}

func TestTreesDoNotOverlap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var grow func(depth int) *solver.Tree[int]
	grow = func(depth int) *solver.Tree[int] {
		tree := &solver.Tree[int]{Position: random.IntN(1 << random.IntN(40)), Label: solver.L(depth)}
		for range min(depth, random.IntN(5)) {
			tree.Children = append(tree.Children, grow(depth-1))
		}
		return tree
	}
	for range 40 {
		draw(t, plots.Tree(grow(5)).Players("Александра", "Bo")).mustBeTidy(t)
	}
	if w, h, err := examTree().Size(); err != nil || w > 500 || h > 500 {
		t.Errorf("the exam's tree is %v by %v, %v", w, h, err)
	}
}

func TestPositionsAreWrittenAsTuples(t *testing.T) {
	type position struct {
		piles [2]int
		turn  bool
	}
	draw(t, plots.Tree(&solver.Tree[position]{Position: position{pair(3, 4), true}})).mustSay(t, "((3, 4), true)")
	draw(t, plots.Tree(&solver.Tree[any]{Position: solver.W(9)})).mustSay(t, "W9")
}

func TestSizes(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws many large pictures")
	}
	random := rand.New(rand.NewPCG(1, 2))
	x, y := over("x", 1, 1000), over("y", 1, 1000)
	noise := func(x, y plots.Axis, kinds int) *plots.Figure {
		return plots.Map(x, y, func(int, int) int { return random.IntN(kinds) })
	}
	for name, c := range map[string]struct {
		figure  *plots.Figure
		most    int
		thinned bool
	}{
		"strip":            {examStrip(), 15_000, false},
		"map":              {examMap(), 35_000, false},
		"tree":             {examTree(), 15_000, false},
		"pattern":          {plots.Map(x, y, func(x, y int) int { return (x ^ y) % 5 }), 300_000, false},
		"two-tone noise":   {noise(x, y, 2), 300_000, false},
		"noise":            {noise(x, y, 12), 300_000, true},
		"hatched noise":    {noise(over("x", 1, 50), over("y", 1, 50), 12), 150_000, false},
		"noisy heat":       {plots.Heat(x, y, func(int, int) (float64, bool) { return random.Float64(), true }), 300_000, true},
		"noisy sequence":   {plots.Sequence(over("n", 1, 1e6), func(int) int { return random.IntN(100) }), 40_000, false},
		"a very long play": {plots.Play(random.Perm(1e6)), 40_000, false},
	} {
		d := draw(t, c.figure)
		if thinned := strings.Contains(d.source, "Too fine"); len(d.source) > c.most || thinned != c.thinned {
			t.Errorf("%s: %d bytes, want at most %d; thinned: %v, want %v", name, len(d.source), c.most, thinned, c.thinned)
		}
	}
}

func TestBlankHoldsNoAnswer(t *testing.T) {
	for _, n := range []plots.Axis{over("S", 1, 69), over("S", 1, 900)} {
		one := plots.Strip(n, solver.W).Mark("answer", 30).Blank()
		other := plots.Strip(n, func(int) bool { return true }).Blank()
		if draw(t, one).source != draw(t, other).source {
			t.Errorf("the blank strip over %v depends on its values", n)
		}
	}
	other := plots.Map(over("a", 1, 69), over("b", 1, 69), func(int, int) int { return 0 })
	if draw(t, examMap().Mark("answer", 7, 30).Blank()).source != draw(t, other.Blank()).source {
		t.Error("the blank map depends on its values")
	}
}

func TestTextStaysText(t *testing.T) {
	const text = `<b a="1">&amp;$x$]]>`
	d := draw(t, plots.Strip(over(text, 1, 2), func(n int) string { return text + "\x00\xff"[:n] }).Title(text).Mark(text, 1))
	if d.mustSay(t, text); d.title != text || strings.Contains(d.source, "<b ") || strings.Contains(d.source, "$") {
		t.Errorf("text became markup:\n%s", d.source)
	}
	save(t, examStrip().Title("a\x00b \xff 🎲 漢"), "odd.pdf")
	save(t, examStrip().Title("a\x00b \xff 🎲 漢"), "odd.png")
}

func TestErrorsAreKept(t *testing.T) {
	endless := solver.New(solver.Rules[int]{Moves: func(n int) []int { return []int{n + 1} }, MaxPositions: 100})
	loop := solver.FromMoves(func(n int) []int { return []int{n} })
	one := over("n", 1, 3)
	for _, c := range []struct {
		figure *plots.Figure
		says   string
		is     error
	}{
		{plots.Strip(over("S", 5, 4), same), "the range S 5..4 is empty", nil},
		{plots.Sequence(over("n", math.MinInt, math.MaxInt), same), "more than 16777216 cells", solver.ErrTooLarge},
		{plots.Map(over("x", 1, 5000), over("y", 1, 5000), pair), "y 1..5000", solver.ErrTooLarge},
		{plots.Strip(over("n", 1, 13), same), "13 categories", nil},
		{plots.GameStrip(endless, one, same), "position 1", solver.ErrTooLarge},
		{plots.GameTree(loop, 1), "from 1", solver.ErrNoWinner},
		{plots.GameTree(twoPiles(99), pair(1, 1)), "more than 2000 positions", solver.ErrTooLarge},
		{plots.Tree[int](nil), "nil", nil},
		{plots.Play([]int{}), "at least the start", nil},
		{plots.Play([]float64{1, math.NaN()}), "the value at 1 is NaN", nil},
		{plots.Heat(one, one, func(x, y int) (int, bool) { return x - y, true }).LogScale(true), "negative value -2", nil},
		{examStrip().Lang("de").Columns(0), `no language "de"`, nil},
		{examStrip().Columns(0), "0 columns", nil},
		{examMap().Mark("answer", 30), "needs pairs", nil},
		{examTree().Mark("answer", 30), "no marks", nil},
		{plots.Map(over("x", 1, 500), one, func(int, int) int { return 0 }).Blank(), "too fine", nil},
		{new(plots.Figure).Title("none"), "empty", nil},
	} {
		path := filepath.Join(t.TempDir(), "plot.png")
		err := c.figure.Save(path)
		if err == nil || !strings.Contains(err.Error(), c.says) || c.is != nil && !errors.Is(err, c.is) {
			t.Errorf("got %v, want %q and %v", err, c.says, c.is)
		}
		if _, err := os.Stat(path); err == nil {
			t.Errorf("%s: a file was written", c.says)
		}
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, c.says) {
					t.Errorf("Show panicked with %s, want %q", got, c.says)
				}
			}()
			c.figure.Show()
		}()
	}
	for _, name := range []string{"plot.gif", "missing/plot.svg"} {
		if err := examStrip().Save(filepath.Join(t.TempDir(), name)); err == nil || !strings.Contains(err.Error(), filepath.Base(name)) {
			t.Errorf("saving %s gave %v", name, err)
		}
	}
}

func TestOutputIsDeterministic(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws many large pictures")
	}
	for _, name := range []string{"a.svg", "a.PNG", "a.pdf"} {
		f := examMap().Title("Две кучи").Mark("ответ", 7, 30)
		first := read(t, save(t, f, name))
		if !bytes.Equal(first, read(t, save(t, f, name))) {
			t.Errorf("%s differs from one time to the next", name)
		}
	}
}

func TestPDFHoldsCyrillic(t *testing.T) {
	path := save(t, examTree().Lang("ru").Title("Дерево ёлочкой 10¹⁰"), "tree.pdf")
	out, err := exec.Command(testenv.Program(t, "pdftotext"), path, "-").Output()
	if err != nil || !bytes.Contains(out, []byte("Дерево ёлочкой 1010")) || !bytes.Contains(out, []byte("проигрыш")) {
		t.Errorf("%v; the PDF says:\n%s", err, out)
	}
}

func TestTheGonumPlotIsInReach(t *testing.T) {
	f := examMap().Edit(func(p *plot.Plot) { p.Title.Text, p.Y.Label.Text = "edited", "up" })
	draw(t, f).mustSay(t, "edited", "up")
	p, err := f.Plot()
	if err != nil {
		t.Fatal(err)
	}
	if p.X.Min != 0.5 || p.X.Max != 69.5 {
		t.Errorf("x runs from %v to %v", p.X.Min, p.X.Max)
	}
	path := filepath.Join(t.TempDir(), "own.svg")
	if err := p.Save(300, 300, path); err != nil || !bytes.Contains(read(t, path), []byte("edited")) {
		t.Errorf("gonum could not draw it: %v", err)
	}
}

func BenchmarkSVG(b *testing.B) {
	for name, f := range map[string]*plots.Figure{"strip": examStrip(), "map": examMap(), "tree": examTree()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(solver.Must(f.SVG()))), "bytes")
			}
		})
	}
}

package guess

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/render/tex"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

var (
	n, a, b, c = plots.Over("n", 1, 600), plots.Over("a", 0, 40), plots.Over("b", 0, 40), plots.Over("c", 0, 5)
	takeUpTo3  = solver.FromMoves(func(n int) []int { return []int{n - 1, n - 2, n - 3}[:min(n, 3)] })
)

func same(n int) int { return n }

func expectText(t *testing.T, text string, err error, pieces ...string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for _, piece := range pieces {
		if !strings.Contains(text, piece) {
			t.Errorf("%q is not in:\n%s", piece, text)
		}
	}
	for _, formula := range regexp.MustCompile(`\$([^$]+)\$`).FindAllStringSubmatch(text, -1) {
		if _, err := tex.MathML(formula[1], false, new(tex.Definitions)); err != nil {
			t.Errorf("%s cannot be typeset: %v", formula[0], err)
		}
	}
}

func TestConjecturesAreTypesetInBothLanguages(t *testing.T) {
	race := solver.Must(piles.Parse("piles: n\nmoves: [x + 1, x * 2]\nend: n >= 29\nstart: S\nvary: S in 1..28\nquestions: {q: min S where L1}"))
	for _, c := range []struct {
		table            *Table
		english, russian string
	}{
		{Losers(takeUpTo3, same, n), "checked for $1 \\le n \\le 600$. The player to move loses exactly when $n \\bmod 4 = 0$.\n\n```python\nn % 4 == 0\n```\n\n" +
			"It was fitted to the first 300 cases, and held in the other 300.", "проигрывает тогда и только тогда"},
		{Func(func(n int) bool { return n&(n+1) == 0 }, plots.Over("куча_1", 1, 600)), `$\text{куча\_1} = 2^{k} - 1$ for some $k`, "при некотором"},
		{Func(func(k int) bool { return slices.Contains([]int{3, 12, 48, 192}, k) }, plots.Over("k", 1, 600)), `$k = 3 \cdot 4^{j}$ for some $j =`, "при некотором $j"},
		{Func(func(n int) int { return n + []int{0, 1, 0, 5, 2}[n%5] }, n), `$n$ plus a term that is 0, 1, 0, 5, 2 for $n \bmod 5`, "плюс слагаемое"},
		{Func(func(n int) int { return int(math.Phi*float64(n)) + 2 }, n), `\frac{1 + \sqrt{5}}{2}\,n + 2`, "Значение равно"},
		{Func(func(n int) int { return n & -n }, n), "Here valuation(n, p) is", "Здесь valuation(n, p)"},
		{Func(func(a, b int) int { return a%5/2 ^ b%3 }, a, b), "Here ⊕ is xor", "где $g_1$ равно"},
		{Func(func(a, b int) bool { return a == b || a+b == 1 }, a, b), "$a = b$", "Гипотеза"},
		{Func(func(int) bool { return true }, n), "In every case the condition holds.", "Во всех случаях"},
		{Func(func(n int) int { return n * n * n % 1009 }, n), "**No short formula fits** $1 \\le n \\le 600$.", "не нашлось"},
		{Func(same, plots.Over("n", 1, 9)), "Widen the range.", "Расширьте диапазон."},
		{Problem(race, "q"), "exactly when $S = 14$.", "Это перечень случаев"},
	} {
		text, err := c.table.Markdown()
		expectText(t, text, err, c.english)
		text, err = c.table.Lang("ru").Markdown()
		expectText(t, text, err, c.russian)
	}
}

func TestCheckGivesTheSmallestCounterexample(t *testing.T) {
	losers := Losers(takeUpTo3, same, n)
	race := solver.Must(piles.Parse("piles: n\nmoves: [x + 1, x + 2, x + 3]\nend: n >= 100\nstart: S\nvary: S in 1..30\nquestions: {q: all S where L}"))
	nim := Func(func(a, b, c int) bool { return a^b^c == 0 }, a, b, c)
	for _, c := range []struct {
		verdict *Verdict
		want    []int
		text    string
	}{
		{Check(losers, "n % 4 == 0"), nil, "`n % 4 == 0` is right in all 600 cases"},
		{Check(losers, "not n % 4").Lang("ru"), nil, "Контрпримеров нет"},
		{Check(Problem(race, "q"), "S % 4 == 0 and S < 30"), []int{32}, "the condition holds, but"},
		{Check(losers, "n % 2 == 0"), []int{2}, "$n = 2$: there the player to move does not lose, but the formula is true. The formula `n % 2 == 0` is wrong in 150 of 600"},
		{Check(losers, func(n int) bool { return n%4 == 0 && n != 500 }), []int{500}, "loses, but the formula is false"},
		{Check(losers, "n % 4 == 0 // (n - 7)"), []int{7}, "has no value (division by zero)"},
		{Check(Func(same, n), "min(n, 70)"), []int{71}, "the value is 71, but the formula gives 70"},
		{Check(Func(func(a, b int) int { return a * b }, a, b), "a * b + (a == 1 and b == 9 or a == 5 and b == 4)"), []int{5, 4}, "$a = 5$, $b = 4$"},
		{Check(nim, "a + b == c or a + c == b or b + c == a"), []int{1, 1, 2}, "$c = 2$"},
	} {
		if got, err := c.verdict.Counterexample(); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("got %v, %v; want %v", got, err, c.want)
		}
		text, err := c.verdict.Markdown()
		expectText(t, text, err, c.text)
		if c.want != nil {
			svg, err := solver.Must(c.verdict.compare()).figure(c.verdict.table.subject, locale.English).SVG()
			if err != nil || !strings.Contains(string(svg), "the smallest counterexample") {
				t.Errorf("the figure for %v lacks its mark: %v", c.want, err)
			}
		}
	}
}

func TestTheFigureHoldsTheCounterexample(t *testing.T) {
	for wrong := n.From; wrong <= n.To; wrong++ {
		c := solver.Must(Check(Func(same, n), func(n int) int { return min(n, wrong-1) }).compare())
		if w := c.window(0, stripWindow); w.From > wrong || w.To < wrong || w.From < n.From || w.To > n.To || w.To-w.From+1 != stripWindow {
			t.Fatalf("the window for %d is %v", wrong, w)
		}
	}
}

func TestSlipsGetAClearError(t *testing.T) {
	cycle := solver.NewImpartial(func(n int) []int { return []int{n} })
	for want, table := range map[string]*Table{
		"takes 1 number, so give as many ranges with plots.Over, not 2": Func(same, a, b),
		`"first pile" cannot name an unknown`:                           Func(same, plots.Over("first pile", 1, 99)),
		"two ranges are named a":                                        Func(func(a, _ int) int { return a }, a, a),
		"the range of n, from 9 to 1, is empty":                         Func(same, plots.Over("n", 9, 1)),
		"more than 2097152 settings":                                    Func(same, plots.Over("n", math.MinInt, math.MaxInt)),
		"n = 1: the game has a cycle":                                   Func(cycle.Grundy, n),
		"not decided within the solver's horizon":                       Losers(takeUpTo3.Within(2), same, n),
		"there is no game":                                              Losers[int](nil, same, n),
		"there is no problem":                                           Problem(nil, "q"),
		`"de"`:                                                          Func(same, n).Lang("de"),
	} {
		if _, err := table.Markdown(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
	for want, verdict := range map[string]*Verdict{
		"guess.Check:1:7: write == to compare": Check(Func(same, n), "n % 2 = 1"),
		"unknown name N":                       Check(Func(same, n), "N > 1"),
		"but the table has the unknowns [n]":   Check(Func(same, n), func(a, b int) int { return a + b }),
	} {
		if _, err := verdict.Counterexample(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}

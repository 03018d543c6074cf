package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

const (
	english = locale.English
	cutNote = "too large to give whole"
)

func parse(text string) *pilegame.Problem { return (*pilegame.Problem)(solver.Must(piles.Parse(text))) }

// roles outlines a document: the role of each figure, and "text" or "table" for
// the words of each section.
func roles(doc document.Doc) string {
	var names []string
	for _, b := range doc {
		switch b := b.(type) {
		case document.Figure:
			names = append(names, string(b.Role))
		case document.Section:
			if b.Role == tableRole {
				names = append(names, "table")
			} else {
				names = append(names, roles(b.Blocks))
			}
		default:
			if len(names) == 0 {
				names = append(names, "text")
			}
		}
	}
	return strings.Join(names, " ")
}

const (
	onePile  = "piles: s\nmoves: [x + 1, x * 2]\nend: s >= 29\n"
	twoPiles = "piles: a, b\nmoves: [x + 1, x * 2]\nend: a + b >= 77\n"
	overS    = "start: S\nvary: S in 1..28\n"
)

func TestWhatASolutionAndItsBlanksHold(t *testing.T) {
	for _, c := range []struct{ text, solution, blanks string }{
		{onePile + overS + "questions: {a: min S where some(W1), b: min S where L2}", "strip text text tree", "text strip"},
		{onePile + overS + "questions: {a: min S where some(W1)}", "strip text tree", "text strip"},
		{onePile + overS + "questions: {a: min S where D}", "strip text", "text strip"},
		{onePile + "start: 14\nquestions: {a: count where L1}", "text tree", ""},
		{onePile + overS + "questions: {a: min S where L1, b: {ask: min S where L1, start: 2 * S}}", "strip strip text tree text tree", "text strip"},
		{twoPiles + "start: 7, S\nvary: S in 1..69\nquestions: {a: min S where W2}", "strip map text tree", "text strip"},
		{twoPiles + "start: K, S\nvary: K in 1..40, S in 1..K\nquestions: {a: min K + S where L1}", "strip map text tree", "text map"},
		{twoPiles + "start: 7, S\nvary: S in 1..69\nquestions: {a: min S where L}", "strip map text table", "text strip"},
	} {
		if got := roles(solver.Must(Solution(english, parse(c.text)))); got != c.solution {
			t.Errorf("the solution has %q, not %q, for\n%s", got, c.solution, c.text)
		}
		if got := roles(solver.Must(blankToFillIn(english, parse(c.text)))); got != c.blanks {
			t.Errorf("the blanks are %q, not %q, for\n%s", got, c.blanks, c.text)
		}
	}
}

// In "add 1, 2 or 3 up to 40" the winner always moves to a multiple of 4.
func TestAWideTreeBecomesAWholeTable(t *testing.T) {
	for _, start := range []int{4, 6} {
		p := parse(fmt.Sprintf("piles: s\nmoves: [x + k for k in 1..3]\nend: s >= 40\nstart: S\nvary: S in %d..39\nquestions: {a: min S where W or L}", start))
		blocks := solver.Must(Reasoning(english, p, p.Questions()))
		text := blocks[len(blocks)-1:].Markdown()
		_, rows, _ := strings.Cut(text, "\n|")

		var got, want []int
		for _, n := range regexp.MustCompile(`\d+`).FindAllString(rows, -1) {
			got = append(got, solver.Must(strconv.Atoi(n)))
		}
		for row, s := 1, (start+3)/4*4; s < 40; row, s = row+1, s+4 {
			want = append(want, row, s, s+1, s+4, s+2, s+4, s+3, s+4)
		}
		winner := map[int]string{4: "Vanya wins.", 6: "Petya wins. Petya first moves to 8."}[start]
		if !slices.Equal(got, want) || !strings.Contains(text, winner) || strings.Count(text, "■") != 4 || strings.Contains(text, cutNote) {
			t.Errorf("from %d:\n%s", start, text)
		}
	}
}

func TestAHugeStrategySaysThatItIsCut(t *testing.T) {
	for moves, want := range map[string]int{"x + 1": maxTableRows, "x + k for k in 1..449": maxTableReplies} {
		if testing.Short() && want == maxTableReplies {
			continue
		}
		p := parse("piles: s\nmoves: [" + moves + "]\nend: s >= 900\nstart: S\nvary: S in 0..9\nquestions: {a: min S where L}")
		blocks := solver.Must(Reasoning(english, p, p.Questions()))
		if text := blocks[len(blocks)-1:].Markdown(); !strings.Contains(text, cutNote) || strings.Count(text, "→\u00a0**") != want {
			t.Errorf("%s:\n%.600s", moves, text)
		}
	}
}

func TestTheMapShowsNoDeeperLabelsThanAreAsked(t *testing.T) {
	blocks := solver.Must(Solution(english, parse(twoPiles+"start: 7, S\nvary: S in 1..69\nquestions: {a: min S where L2}")))
	strip, chart := blocks.Flatten()[0].(document.Figure).SVG, blocks.Flatten()[1].(document.Figure).SVG
	if !strings.Contains(strip, "W3+") || strings.Contains(chart, "W3+") || !strings.Contains(chart, "within 2 moves") {
		t.Error("the strip should have every label, and the map those up to two moves")
	}
}

func keyOf(origin Origin, variants ...Variant) document.Doc {
	return solver.Must(Test{Lang: english, First: 1, Problems: []Problem{{Origin: origin, Variants: variants}}}.Key("Key"))
}

func TestANarrowTreeStandsBesideItsTextInTheKey(t *testing.T) {
	p := parse(onePile + overS + "questions: {a: min S where L1}")
	solution := solver.Must(Solution(english, p))
	key := keyOf(Origin{File: "a`b.yaml", Seed: 7}, Variant{Problem: p, Solution: solution})
	if got := roles(key[len(key)-2:]); got != "text side-tree text" || roles(solution) != "strip text tree" {
		t.Errorf("the key ends in %q, and the solution has become %q", got, roles(solution))
	}
	if want := "File `` a`b.yaml ``. Its own numbers are used and none is drawn, so the set (`--seed 7`) has no effect."; !strings.Contains(key.Markdown(), want) {
		t.Errorf("no %q in:\n%.300s", want, key.Markdown())
	}
}

func TestTheKeyHasOneProgramForAllVariants(t *testing.T) {
	p := parse("piles: s\nparams: {N: 29, A: 1}\nmoves: [x + A, x * 2]\nend: s >= N\n" + overS + "questions: {a: min S where L1}")
	key := keyOf(Origin{Drawn: true}, Variant{Problem: p}, Variant{Problem: solver.Must(p.With(map[string]int{"A": -1}))}).Markdown()
	// Only the second variant needs the test for a pile below zero.
	for _, want := range []string{"(#python)", "those of variant 1.", "```python\nN = 29\nA = 1\n", "if s >= 0]", "def f("} {
		if strings.Count(key, want) != 1 {
			t.Errorf("%q should occur once in:\n%s", want, key)
		}
	}
}

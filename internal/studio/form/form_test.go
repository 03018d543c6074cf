package form

import (
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

var update = flag.Bool("update", false, "rewrite testdata/forms.txt")

func sample(name string) string { return filesOf("testdata/" + name + ".yaml")[0] }

func TestWording(t *testing.T) {
	const golden = "testdata/forms.txt"
	got := sketch(solver.Must(Read(sample("plain"), locale.English)))
	for _, text := range filesOf("../../game/examples/demo-2025.yaml", "testdata/*.yaml") {
		got += "\n" + sketch(read(t, text))
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want := strings.ReplaceAll(filesOf(golden)[0], "\r", ""); got != want {
		t.Errorf("the forms differ from %s:\n%s", golden, got)
	}
}

// The changes are an old text and a new one, by turns.
func TestEditsTouchOnlyTheirLines(t *testing.T) {
	for _, c := range []struct{ file, steps, changes string }{
		{"plain", "title=Кучи: две", "piles¦title: 'Кучи: две'\npiles"},
		{"plain", "moves.1.amount=1 + 2", "x * 2¦x * (1 + 2)"},
		{"plain", "moves.1.amount=1) + (2", `x * 2¦x * ?"1) + (2"`},
		{"plain", "moves.1.kind=formula", "x * 2¦(x * 2)"},
		{"plain", "moves.1.kind=formula; moves.1.formula=a, b = b, a", "x * 2¦'a, b = b, a'"},
		{"plain", "moves.1.kind=formula; moves.1.kind=up; moves.1.amount=3", "x * 2¦(x + 2) // 3"},
		{"plain", "moves.0.remove; moves.add; moves.add", "x + 1, x * 2¦x * 2, x + 1, x + 2"},
		{"plain", "questions.1.remove; questions.add", "all S¦min2 S"},
		{"plain", "questions.0.goal=formula", "(W1)¦(W1);"},
		{"plain", "end.sign=<=", ">=¦<=¦1..69¦71.."},
		{"plain", "end.kind=product", "a + b¦a * b¦69¦10"},
		{"plain", "vary.range.0.high=20; end.kind=any", "a + b¦max(a, b)¦69¦20"},
		{"plain", "piles=1", "a, b¦s¦a + b¦s¦7, S¦S¦69¦76"},
		{"plain", "piles=3", "a, b¦a, b, c¦a + b¦a + b + c¦7, S¦7, 8, S¦69¦61"},
		{"plain", "piles=1; piles=2", ""},
		{"plain", "start.pile.0=K; vary.range.1.low=1; vary.range.1.high=5", "7, S¦K, S¦69¦69, K in 1..5"},
		{"plain", "start.pile.0=K; vary.range.1.low=1; vary.range.1.high=5; piles=1", "a, b¦s¦a + b¦s¦7, S¦S"},
		{"plain", "end.kind=formula; end.formula=a + b > 9 or 2 * (a + b) == 8; piles=1",
			"a, b¦s¦a + b >= 77¦s > 9 or 2 * (s) == 8¦7, S¦S"},
		{"plain", "variants.add=end.amount; variants.add=start.pile.0",
			"moves¦params: {N: 77, K: 7}\nvariants: N in 77..137, K in 4..12\nmoves¦>= 77¦>= N¦7, S¦K, S¦69¦N - K - 1"},
		{"plain", "variants.add=end.amount; variants.0.remove", "moves¦params: {N: 77}\nmoves¦>= 77¦>= N¦69¦N - 8"},
		{"plain", "variants.add=start.pile.0; piles=1; piles=2", ""},
		{"plain", "variants.add=moves.0.amount; variants.add=moves.1.amount; variants.range.1.high=A + 2; moves.0.remove",
			"moves¦params: {Q: 2}\nvariants: Q in 2..3\nmoves¦x + 1, x * 2¦x * Q"},
		{"plain", "no_repeat=own; last_move_wins.kind=loses; no_repeat=none; last_move_wins.kind=wins", ""},
		{"plain", "last_move_wins.kind=ceiling; variants.add=end.amount; variants.add=last_move_wins.amount",
			"moves¦params: {N: 77, M: 97}\nvariants: N in 39..87, M in N + 20..N + 30\nmoves¦>= 77¦>= N\nlast_move_wins: a + b <= M¦69¦N - 8"},
		{"comments", "title.ru=Три", `"Две кучи"¦"Три"`},
		{"comments", "params.0=41; vary.range.0.low=2", "N: 40¦N: 41¦0 < S < 37¦S in 2..36"},
		{"comments", "end.sign=>", "> # c11\n  a + b\n  >= N¦| # c11\n  a + b > N¦0 < S < 37¦S in 1..N - K"},
		{"comments", "questions.0.remove", "  # c13\n  19: min S where some(В1) # c14\n¦"},
		{"comments", "no_repeat=none", "no_repeat: own # c10\n¦# c10\n\n"},
	} {
		want := sample(c.file)
		for change := range slices.Chunk(strings.Split(c.changes, "¦"), 2) {
			want = strings.Replace(want, change[0], change[len(change)-1], 1)
		}
		if got := edit(t, sample(c.file), strings.Split(c.steps, "; ")...); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.steps, got, want)
		}
	}
}

func TestChoicesMeanWhatTheySay(t *testing.T) {
	const game = "piles: a, b\nmoves: [x + 1, x * 2, x + 3]\nend: a + b >= 30\nstart: 2, S\nvary: S in 1..20\n" +
		"questions: {1: all S where W1, 2: all S where L1, 3: all S where W2}\n"
	const shrinking = "piles: a, b\nmoves: [x - 1, x - 3]\nend: a + b <= 5\nstart: 9, S\nvary: S in 1..30\n" +
		"questions: {1: all S where W1, 2: all S where L1, 3: all S where W2}\n"
	for _, c := range []struct{ base, steps, old, byHand string }{
		{game, "moves.2.kind=multiply", "x + 3", "x + x + x"},
		{game, "moves.2.kind=other", "x + 3", "x = a + b"},
		{game, "moves.2.kind=take; moves.2.kind=add; moves.2.amount=9 - 4", "x + 3", "x + 5"},
		{shrinking, "moves.1.kind=down", "x - 3", "(x - x % 3) // 3"},
		{shrinking, "moves.1.kind=up", "x - 3", "0 - (0 - x) // 3"},
		{shrinking, "moves.1.kind=up; variants.add=moves.1.amount; params.0=4", "x - 3", "0 - (0 - x) // 4"},
		{shrinking, "moves.1.amount=5 - 1", "x - 3", "x - 4"},
		{game, "end.sign=>", "a + b >= 30", "a + b >= 31"},
		{game, "end.kind=product", "a + b >= 30", "b * a > 29"},
		{game, "end.kind=any", "a + b >= 30", "a > 29 or b > 29"},
		{game, "end.kind=every; end.amount=4", "a + b >= 30", "a > 3 and b > 3"},
		{game, "end.kind=2", "a + b >= 30", "b > 29"},
		{shrinking, "end.sign=<", "a + b <= 5", "a + b <= 4"},
		{shrinking, "end.kind=any", "a + b <= 5", "a < 6 or b < 6"},
		{shrinking, "end.kind=every", "a + b <= 5", "a < 6 and b < 6"},
		{shrinking, "end.kind=any; end.sign===", "a + b <= 5", "(a - 5) * (b - 5) == 0"},
		{shrinking, "end.kind=stuck; start.pile.0=0", "end: a + b <= 5\nstart: 9", "start: 0"},
		{game, "last_move_wins.kind=loses; count_forfeit=on", "start", "last_move_wins: no\ncount_forfeit: yes\nstart"},
		{game, "last_move_wins.kind=ceiling; last_move_wins.amount=35", "start", "last_move_wins: a + b < 36\nstart"},
		{shrinking, "no_repeat=opponent", "start", "no_repeat: opponent\nstart"},
		{game, "questions.0.kind=some(W1); questions.0.goal=min S, max S", "all S where W1", "min S where some(W1); max S where some(W1)"},
		{game, "questions.0.kind=L1 or L2; questions.0.goal=count", "all S where W1", "count where every(W1 or W2)"},
	} {
		got := answers(t, edit(t, c.base, strings.Split(c.steps, "; ")...))
		if want := answers(t, strings.Replace(c.base, c.old, c.byHand, 1)); got != want || got == answers(t, c.base) {
			t.Errorf("%s: got %s, want %s, which should differ from the answers before", c.steps, got, want)
		}
	}
}

func TestWhatOnlyLooksUsualIsAFormula(t *testing.T) {
	for _, c := range []struct{ old, rule, control string }{
		{"x + 1", "x + 1 + 2", "moves.0.formula"},
		{"x + 1", "x * 1 + 2", "moves.0.formula"},
		{"x + 1", "1 - x", "moves.0.formula"},
		{"x + 1", "x + a", "moves.0.formula"},
		{"x + 1", "x + 1 if x < 9", "moves.0.formula"},
		{"x + 1", "(x + 1) // 3", "moves.0.formula"},
		{"x + 1", "(x + 2 - 1) // 3", "moves.0.formula"},
		{"a + b >= 77", "a + a >= 77", "end.formula"},
		{"a + b >= 77", "99 >= a + b >= 77", "end.formula"},
		{"a + b >= 77", "a >= 77 or b >= 78", "end.formula"},
		{"a + b >= 77", "max(a, b) == 77", "end.formula"},
		{"a + b >= 77", "a >= b", "end.formula"},
		{"some(W1)", "every(W1)", "questions.0.formula"},
		{"min S where some(W1)", "min S + 1 where W1", "questions.0.whole"},
		{"min S where some(W1)", "min S where W1; max S where W1", "questions.0.whole"},
	} {
		if got := valuesOf(read(t, strings.Replace(sample("plain"), c.old, c.rule, 1)))[c.control]; got != c.rule {
			t.Errorf("%s is not shown as it is, but as %q", c.rule, got)
		}
	}
}

func TestADraftCanBeFinished(t *testing.T) {
	text := edit(t, sample("draft"), "not_understood.0.done", "piles=1", "moves.add", "moves.0.kind=take", "moves.add", "questions.add")
	text = send(t, text, map[string]string{"start.pile.0": "S", "vary.range.0.low": "2", "vary.range.0.high": "9"}, "not_understood.0.done")
	const want = `piles: s
moves:
  - x - 1
  - x - 2
# Побеждает тот, после чьего хода осталось менее двух камней.
end: s < 2
start: S
vary: S in 2..9
questions:
  19: min S where some(W1)
`
	if text != want {
		t.Errorf("got\n%s", text)
	}
}

func TestAnErrorFindsItsRow(t *testing.T) {
	for _, text := range append(filesOf("../../game/examples/demo-2025.yaml"), sample("comments"), sample("flow"), sample("plain")) {
		for _, row := range rowsOf(read(t, text)) {
			for _, c := range row.Parts {
				if c.Kind != Number && !strings.HasSuffix(c.Name, ".formula") || strings.HasSuffix(c.Name, ".name") {
					continue
				}
				wrong := edit(t, text, c.Name+"=1,5")
				_, err := pf.Parse("", []byte(wrong))
				if errs, _ := errors.AsType[pf.Errors](err); len(errs) == 0 || read(t, wrong).RowAt(errs[0].Pos) != row.ID {
					t.Fatalf("%s is not the row of %v in\n%s", row.ID, err, wrong)
				}
			}
		}
	}
}

func TestEveryNumberOfPilesIsValid(t *testing.T) {
	for _, text := range filesOf("../../../notebooks/problems/*.yaml", "../../game/examples/demo-202[15].yaml") {
		for _, step := range []string{"piles=1", "piles=3", "piles=2", "piles=1", "piles=2"} {
			text = edit(t, text, step)
			f, err := pf.Parse("", []byte(text))
			if err != nil || len(f.Warnings) > 0 || "piles="+string(rune('0'+len(f.Piles))) != step || strings.Contains(sketch(read(t, text)), "формул") {
				t.Fatalf("%s: %v\n%s", step, err, text)
			}
		}
	}
}

func TestThirtyVariants(t *testing.T) {
	for _, text := range []string{Blank, edit(t, sample("plain"), "variants.add=end.amount", "variants.add=start.pile.0")} {
		if !solver.Must(variants.Suffice(solver.Must(pilegame.New(solver.Must(pf.Parse("", []byte(text))), 0)), 30)) {
			t.Errorf("too few variants of\n%s", text)
		}
	}
}

func TestAnAnchorIsNotChangedUnderItsAlias(t *testing.T) {
	text := strings.NewReplacer("19: ", "19: &q ", "min S where L2", "*q").Replace(sample("plain"))
	if got, err := Apply(text, map[string]string{"questions.0.kind": "W1"}, ""); err == nil {
		t.Errorf("no error, and\n%s", got)
	}
	if got, want := edit(t, text, "questions.2.kind=W1"), strings.Replace(text, "*q", "min S where W1", 1); got != want {
		t.Errorf("got\n%s", got)
	}
}

func BenchmarkKeystroke(b *testing.B) {
	text := filesOf("../../game/examples/demo-2021.yaml")[0]
	values := valuesOf(read(b, text))
	values["params.0"] = "78"
	for b.Loop() {
		read(b, solver.Must(Apply(text, values, "")))
	}
}

func TestAFullRangeFollowsAField(t *testing.T) {
	const text = "piles: a, b\nmoves: [x + 1]\nend: a + b >= 50\nstart: 7, S\nvary: S in 1..42\nquestions:\n  q: min S where W2\n"
	for _, c := range []struct {
		text   string
		values map[string]string
		want   string
	}{
		{text, map[string]string{"end.amount": "60", "start.pile.0": "9"}, "S in 1..50"},
		{text, map[string]string{"end.amount": "60", "vary.range.0.high": "30"}, "S in 1..30"},
		{text, map[string]string{"end.amount": "60", "vary.range.0.high": "42"}, "S in 1..42"},
		{text, map[string]string{"end.amount": "6o"}, "S in 1..42"},
		{strings.Replace(text, "42", "40", 1), map[string]string{"end.amount": "60"}, "S in 1..40"},
	} {
		if got, err := Apply(c.text, c.values, ""); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%v gave %v and:\n%s", c.values, err, got)
		}
	}
}

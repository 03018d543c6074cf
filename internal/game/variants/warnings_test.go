package variants

import (
	"strings"
	"testing"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

func TestOnlyASpelledParamIsWarnedOf(t *testing.T) {
	const file = "piles: s\nparams: {N: 77, A: 2}\nvariants: N in 60..90, A in 1..3\nmoves: [x + A]\nend: s >= N\nstart: 1\nquestions: {q: count where W}\n"
	for text, warns := range map[string]bool{
		"text: До 77.": true, "text: 77 камней": true, `text: $S\le77$`: true, "title: {ru: 'До {{N}}', en: To 77}": true,
		"text: Добавьте 2 камня": true, "text: Multiply by 2.": true, "title: Ход +2": true,
		"text: Работа 2, на 2 урока": false, "text: Задача №77": false, "text: Это 177, 770, 1,77 и 77.5": false,
		"text: Позиция W2 и 12 камней": false, "text: Было 77, стало {{N}}": true,
		"text: По {{A}}, то есть по 2 камня": true, "text: По {{A}} для 2 игроков": false,
	} {
		if got := Warnings(solver.Must(pf.Parse("f", []byte(file+text)))); (got != nil) != warns {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestATextThatTheKeyDoesNotFollowIsWarnedOf(t *testing.T) {
	const file = `piles: s
params: {N: 58, A: 4, K: 30}
variants: N in 41..120, A in 2..5
moves: [x + 1, x + A, x * 3]
end: s >= N
start: S
vary: S in 1..N - 1
text: Add 1 or {{A}} nuts, or make 3 times as many, up to {{N}}.
questions:
  19: min S where W2
  20: {ask: min S where W1, text: Find S.}
`
	const drawK = "A in 2..5, K in 20..40"
	for _, c := range []struct {
		changes []string
		want    string
	}{
		{nil, ""},
		{[]string{"x + A", "x + 4"}, "3:25: warning: variants draws A, but no rule uses it"},
		{[]string{"x + A", "x + 4", "{{A}}", "four"}, "variants draws A, but no rule uses it"},
		{[]string{"s >= N", "s >= 58"}, "variants draws N, but no rule uses it"},
		{[]string{"s >= N", "s > 57"}, "variants draws N, but no rule uses it"},
		{[]string{"s >= N", "s >= 200"}, ""}, // N only bounds the start
		{[]string{"N in 41..120", "K in 20..40, N in 2 * K..2 * K"}, ""},
		{[]string{"A in 2..5", drawK, "W2", "W2 and S > K"}, ""},
		{[]string{"A in 2..5", drawK, "min S where W2", "min S + K where W2"}, ""},
		{[]string{"A in 2..5", drawK, "W2", "W2 and S > K", "Find S.", "'Find S > {{K}}.'"}, "the text of question 20 shows K, but neither"},
		{[]string{"A in 2..5", drawK, "W1", "W1 and S > K", "Find S.", "'Find S > {{K}}.'"}, ""},
		{[]string{"up to", "or 4 nuts again, up to"}, "the text says 4 in every variant; if that is A"},
		{[]string{"A: 4", "A: 3"}, ""}, // the 3 is that of x * 3
		{[]string{"up to", "from at most 57 up to"}, "the text says 57 in every variant; if that is N - 1, write {{N - 1}}"},
	} {
		got := Warnings(solver.Must(pf.Parse("f", []byte(strings.NewReplacer(c.changes...).Replace(file)))))
		if len(got) != min(len(c.want), 1) || !strings.Contains(got.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.changes, got, c.want)
		}
	}
	_, err := drawText(strings.Replace(file, "x + A", "x + 4", 1), 200, 1)
	if err == nil || !strings.Contains(err.Error(), "no rule uses A") || strings.Contains(err.Error(), "ask for at most") {
		t.Errorf("with too few variants: %v", err)
	}
}

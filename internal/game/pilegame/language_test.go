package pilegame

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// answers returns the values of all questions, one after another.
func answers(t *testing.T, text string) ([]int, error) {
	t.Helper()
	results, err := parse(t, text).Results()
	var values []int
	for _, r := range results {
		values = append(values, r.Values...)
	}
	return values, err
}

// Project Euler 325 gives S(10) = 211.
func TestTotalOfLosingStartsInEuclidsGame(t *testing.T) {
	const file = "piles: a, b\nmoves: [x - k * y for k in 1..x // y]\nend: a == 0 or b == 0\n" +
		"start: A, B\nvary: A in 1..%d, B in A + 1..%[1]d\nquestions:\n  q: total a + b, sum a + b where L"
	if got := solver.Must(answers(t, fmt.Sprintf(file, 10))); !slices.Equal(got, []int{211, 166}) {
		t.Errorf("got %v", got)
	}

	const n = 300
	var wins [n + 1][n + 1]bool // by the smaller pile and the larger
	want := 0
	for b := 1; b <= n; b++ {
		for a := 1; a <= b; a++ {
			for rest := b - a; rest >= 0; rest -= a {
				wins[a][b] = wins[a][b] || !wins[min(a, rest)][max(a, rest)]
			}
			if !wins[a][b] {
				want += a + b
			}
		}
	}
	if got := solver.Must(answers(t, fmt.Sprintf(file, n))); got[0] != want {
		t.Errorf("S(%d) is %d, want %d", n, got[0], want)
	}
}

func TestTotal(t *testing.T) {
	for _, c := range []struct {
		vary, ask string
		want      []int
		refusal   string
	}{
		{"1..9", "total 1, count, total S % 2, sum S % 2 where true", []int{9, 9, 5, 1}, ""},
		{"1..9", "total S where false", nil, ""},
		{"1..9", "total S - 5 desc where true", []int{0}, ""},
		{"1..3000000", "total S where true", []int{3_000_000 * 3_000_001 / 2}, ""}, // more than MaxValues
		{"1..", "min S, total S where W1", []int{1, 6}, ""},
		{"1..", "total S where L", nil, "there may be more beyond it"},
		{"1..4", "total (2 ** 62 if S < 4 else -2 ** 62 * 2) where true", []int{1 << 62}, ""}, // only the result must fit
		{"1..2", "total -2 ** 62 where true", []int{math.MinInt}, ""},
		{"1..2", "total 2 ** 62 where true", nil, "overflow: a value does not fit in 64 bits, in the total"},
		{"1..4", "total 2 ** 62 where true", nil, "overflow"}, // 64 bits would wrap round to 0
		{"1..3", "total -2 ** 62 where true", nil, "overflow"},
		{"1..3", "total 6 // (S - 2) where true", nil, "division by zero, from the start 2 with S = 2"},
	} {
		got, err := answers(t, "piles: s\nmoves: [x - k for k in 1..3]\nstart: S\nvary: S in "+c.vary+"\nquestions:\n  q: "+c.ask)
		if !slices.Equal(got, c.want) || (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s over %s: got %v, %v", c.ask, c.vary, got, err)
		}
	}
}

// Each formula is a known result, so no start may disagree with it.
func TestFunctionsStateKnownResults(t *testing.T) {
	const one, three = "piles: a\nstart: A\nvary: A in 1..600\n", "piles: a, b, c\nstart: A, B, C\nvary: A in 0..9, B in 0..9, C in 0..20\n"
	for game, lost := range map[string]string{
		three + "moves: [x - k for k in 1..x]":                           "xor(a, b, c) == 0",
		one + "moves: [x - k for k in 2..x - 1 if x % k == 0]":           "a % 2 == 1 or valuation(a, 2) % 2 == 1 and a == 2 ** valuation(a, 2)",
		one + "moves: [x - 1, x - 2]":                                    "digitsum(a) % 3 == 0",
		one + "moves: ['x - k for k in 1..min(x, 9) if gcd(k, 2) == 1']": "gcd(a, 4, 6) == 2",
		one + "moves: [x - 1 if isqrt(x) ** 2 != x]":                     "(a - isqrt(a) ** 2) % 2 == 0",
	} {
		got := solver.Must(answers(t, game+"\nquestions:\n  q: count where L != ("+lost+"); count where L"))
		if got[0] != 0 || got[1] == 0 {
			t.Errorf("%d starts disagree with %s, and %d are lost", got[0], lost, got[1])
		}
	}
}

// A word that the language has gained is still free to be any kind of name.
func TestNewWordsAreStillNames(t *testing.T) {
	const file = `
title: "{{Param}} and {{Param + 1}}, {{Pile}}"
text: "{{Param - 1}}"
piles: Pile, b
params: {Param: 20}
variants: Param in 15..25
state: {Counter: 1}
moves:
  - x + Loop for Loop in 1..2
  - Pile, Counter = Pile * 2, 0 if Counter
end: Pile + b >= Param
start: Unknown, 2
vary: Unknown in 1..Param
questions:
  a: sum Unknown, min Unknown, max2 Unknown desc, all Pile, product Counter, sum Param where W2
  b: min Pile, count where some(Pile > Param - 5 and Counter); all (Unknown) where L1`
	words := []string{"total"}
	for _, op := range operator.Table {
		if op.Form == operator.Function && !op.Reserved {
			words = append(words, op.Name)
		}
	}
	want := solver.Must(answers(t, file))
	if len(want) < 8 {
		t.Fatalf("the answers %v check little", want)
	}
	for _, word := range words {
		for _, place := range []string{"Pile", "Param", "Counter", "Unknown", "Loop"} {
			text := strings.ReplaceAll(file, place, word)
			p, title := parse(t, text), strings.ReplaceAll("20 and 21, {{Pile}}", place, word)
			ownText := solver.Must(p.File().Expand(p.File().Text))
			if got, err := answers(t, text); !slices.Equal(got, want) || p.Title() != title || ownText != "19" {
				t.Errorf("with %s as the %s: got %v, %v, %q and %q; want %v", word, place, got, err, p.Title(), ownText, want)
			}
		}
	}
}

func TestFailuresAreToldInBothLanguages(t *testing.T) {
	for _, c := range []struct{ rules, ask, english, russian string }{
		{"moves: [isqrt(x - 5)]", "count where W", "isqrt(n) has no value for a negative n, in the move", "не определено при отрицательном n — в ходе «isqrt(x - 5)»"},
		{"moves: [x - 1]\nend: valuation(s, 2) > 9", "count where W", "no value for n = 0", "при n = 0"},
		{"moves: [x]", "all valuation(8, S) where true", "needs a p of at least 2, from the start 1", "не меньше 2 — в начальной позиции 1"},
		{"moves: [x]", "all gcd(-2 ** 62 * 2, 0) where true", "overflow", "переполнение"},
		{"moves: [x]", "product 2 ** 40 + S where true", "in the product", "при вычислении product"},
		{"moves: [x + k for k in 0..10 ** 7]", "count where W1", "the limit on moves from one position", "игра слишком велика"},
	} {
		_, err := answers(t, "piles: s\nstart: S\nvary: S in 1..3\n"+c.rules+"\nquestions:\n  q: "+c.ask)
		_, isArithmetic := errors.AsType[*arith.Error](err)
		if isArithmetic == errors.Is(err, solver.ErrTooLarge) {
			t.Fatalf("%s: the error %v is of no known kind", c.english, err)
		}
		russian := locale.Russian.ErrorText(err)
		prose := regexp.MustCompile(`\b(the|question|with|from|of)\b`)
		if !strings.Contains(err.Error(), c.english) || !strings.Contains(russian, c.russian) || prose.MatchString(russian) {
			t.Errorf("got\n%v\n%s", err, russian)
		}
	}
}

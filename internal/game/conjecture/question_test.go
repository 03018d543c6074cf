package conjecture

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"

	"github.com/gamebook/gamebook/internal/testenv"
)

func TestFormulasForQuestions(t *testing.T) {
	testenv.Slow(t)
	const (
		onePile  = "piles: n\nstart: S\n"
		squares  = "moves: ['x - k * k for k in 1..isqrt(x)']\n"
		doubling = "piles: a, b\nstart: 7, S\nmoves: [x + 1, x * 2]\nend: a + b >= 77\nvary: S in 1..69\n"
	)
	for _, c := range []struct{ name, file, question, want string }{
		{"a range too narrow to show the rule", onePile + "moves: [x - 1, x - 3, x - 4]\nvary: S in 1..9\n", "all S where L", "S % 7 == 0 or S % 7 == 2"},
		{"a range that suggests a false rule", onePile + squares + "vary: S in 0..24\n", "all S where L", ""},
		{"a list that goes on beyond the range", onePile + "moves: ['(x + k - 1) // k for k in 2..40']\nend: n == 1\nvary: S in 2..1000\n", "all S where L", ""},
		{"an open range", onePile + "moves: [x - 1, x - 2]\nvary: S in 1..\n", "min S where W", "S % 3 != 0"},
		{"a game that stops at a bound", onePile + "moves: [x + 1, x + 2, x + 3]\nlegal: n <= 101\nvary: S in 1..100\n", "all S where L", "S % 4 == 1"},
		{"a few starts", doubling, "min S where L2", "S == 30 or S == 33"},
		{"no start", doubling, "count where L9 and W1", "0"},
		{"a few starts of an open range", onePile + "moves: [x - 1, x // 2]\nend: n < 30\nvary: S in 30..\n", "min S where W1", "30 <= S <= 59"},
		{"an end beyond the search", onePile + "moves: [x + 1]\nend: n > 10 ** 6\nvary: S in 1..\n", "min S where W1", ""},
		{"a hidden function", onePile + "params: {valuation: 2}\nmoves: ['x // valuation if x % 2 == 0']\nvary: S in 1..999\n", "count where L", ""},
		{"two conditions", doubling, "min S where L2; min S where W2", "several conditions"},
		{"no unknowns", "piles: n\nstart: 9\nmoves: [x - 1]\n", "count where L", "has 0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			file, err := pf.Parse("f", fmt.Appendf(nil, "%squestions:\n  q: %s\n", c.file, c.question))
			if err != nil {
				t.Fatal(err)
			}
			problem, err := pilegame.New(file, 2000)
			if err != nil {
				t.Fatal(err)
			}
			q := problem.Questions()[0]
			sample, err := QuestionSample(problem, q)
			if err != nil {
				if c.want == "" || !strings.Contains(err.Error(), c.want) {
					t.Errorf("got the error %v, want %q", err, c.want)
				}
				return
			}
			got := ""
			if found := ForQuestion(problem, q, sample); found != nil {
				got = pf.Sprint(found.Formula)
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestARangeThatDependsOnAnotherIsToldSo(t *testing.T) {
	file, err := pf.Parse("f", []byte("piles: a, b\nmoves: [x - 1]\nstart: A, B\nvary: A in 1..20, B in A + 1..30\nquestions: {q: count where L}"))
	if err != nil {
		t.Fatal(err)
	}
	problem, err := pilegame.New(file, 2000)
	if err != nil {
		t.Fatal(err)
	}
	sample, err := QuestionSample(problem, problem.Questions()[0])
	if want := "A = 1..127, B = A + 1..128"; err != nil || sample.Ranges() != want || sample.RangesMarkdown() != "`"+want+"`" {
		t.Errorf("got %s, %v; want %s", sample.Ranges(), err, want)
	}
}

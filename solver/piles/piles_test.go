package piles_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// solve returns the answers of a file whose lines are separated by "|".
func solve(lines string) (string, error) {
	p, err := piles.Parse(strings.ReplaceAll(lines, "|", "\n"))
	if err != nil {
		return "", err
	}
	answers, err := p.Answers()
	return fmt.Sprint(answers), err
}

func TestExpressions(t *testing.T) {
	// The values are Python's, with 0 and 1 for conditions.
	for expr, want := range map[string]int{
		"1 + 2 * 3": 7, "10 - 3 - 2": 5, "2 ** 3 ** 2": 512, "-2 ** 2": -4, "(-2) ** 3": -8, "0 ** 0": 1, "- - +3": 3,
		"-7 // 2": -4, "7 // -2": -4, "-7 % 3": 2, "7 % -3": -2, "2 * 7 // 3 % 3": 1, "1_000": 1000,
		"1 < 2 < 3": 1, "3 > 2 > 2": 0, "1 != 2 == 2": 1, "not 1 == 2": 1, "(1 < 2) + (2 <= 2)": 2, "true + True": 2,
		"1 or 0 and 0": 1, "not 0 and 0": 0, "3 and 5": 1, "0 and 1 // 0": 0, "1 or 1 // 0": 1, "2 < 1 < 1 // 0": 0,
		"1 if 0 else 2 if 0 else 3": 3, "1 + 1 if 1 else 1 // 0": 2,
		"min(3, 1, 2)": 1, "max(3, 1, 4)": 4, "abs(-5)": 5, "prime(97)": 1, "prime(1)": 0, "prime(-7)": 0,
		"2 ** 62 - 1 + 2 ** 62": 1<<63 - 1, "5 − 2 × 3 ≥ –1": 1, "1 ≠ 1": 0, "4 ⩽ 2 · 2": 1,
	} {
		// In a question the expression is compiled; in a title it is walked.
		p, err := piles.Parse(fmt.Sprintf("title: '{{%s}}'\npiles: s\nmoves: [x - 1]\nstart: 1\nquestions:\n  q: all %[1]s where true", expr))
		if err != nil {
			t.Error(err)
			continue
		}
		if got := solver.Must(p.Answer("q")).Values[0]; got != want || p.Title() != fmt.Sprint(want) {
			t.Errorf("%s is %d compiled and %s walked, want %d", expr, got, p.Title(), want)
		}
	}
}

const (
	shrinking = "piles: s|moves: [x - 1, x - 2]|start: S|"
	overshoot = "piles: s|moves: [x + 1, x + 2]|end: s >= 5|last_move_wins: false|start: S|vary: S in 1..4|"
)

func TestAnswers(t *testing.T) {
	for file, want := range map[string]string{
		shrinking + "vary: S in 0..9|questions: {a: all S where L, b: all S where L0}":       "[a: 0 3 6 9 b: 0]",
		shrinking + "vary: S in 1..4|questions:|  a: min S, max S where L":                   "[a: 3 3]",
		shrinking + "vary: S in 1..2|questions: {a: sum S where L, b: count where L}":        "[a: no match b: 0]",
		shrinking + "vary: S in 0..2|questions: {a: all S where every(true)}":                "[a: 1 2]",
		shrinking + "vary: S in 1..|questions: {a: min2 S desc where L}":                     "[a: 6 3]",
		shrinking + "vary: S in 1..|questions: {a: min2 S where L1, b: max S where W2}":      "[a: 3 (searched up to 20000) b: 5 (searched up to 20000)]",
		shrinking + "vary: S in 1..|questions: {a: min S where L5000, b: min S where L7000}": "[a: 15000 b: no match (searched up to 20000)]",
		overshoot + "questions: {a: all S where L0, b: all S where W1}":                      "[a: 4 b: 2 3]",
		overshoot + "count_forfeit: true|questions: {a: all S where L1, b: all S where W2}":  "[a: 4 b: 2 3]",

		// An endless game, in which looking a move too far would overflow.
		"piles: s|moves: [x ** 4, x + 1]|end: s == 10|start: S|vary: S in 2..9|questions: {a: all S where W1}": "[a: 9]",
		// A start need not be legal, but no move returns to it.
		"piles: s|moves: [x + 1, x - 1]|legal: 0 < s < 2|start: S|vary: S in 0..2|questions: {a: all S where W1}": "[a: 0 2]",
	} {
		if got, err := solve(file); got != want || err != nil {
			t.Errorf("%s\ngot %s, %v; want %s", file, got, err, want)
		}
	}
}

func TestFailures(t *testing.T) {
	const ask = "|start: S|vary: S in 1..9|questions: {a: count where W}"
	for file, want := range map[string]string{
		"piles: s|moves: [x * 2]" + ask:                         `2:9: overflow: a value does not fit in 64 bits, in the move "x * 2" from position 4611686018427387904`,
		"piles: s|moves: [x - 1, 9 // (x - 3)]" + ask:           `2:16: division by zero, in the move "9 // (x - 3)" from position 3`,
		"piles: s|moves: [x - 1 if 9 // x]" + ask:               `2:9: division by zero, in the move "x - 1 if 9 // x" from position 0`,
		"piles: s|moves: [x - 1]|end: 2 ** (s - 1) > 999" + ask: "3:1: a negative power is not a whole number, in end at position 0",

		shrinking + "vary: S in 1..9|questions: {a: all 6 // (S - 3) where L}": "5:13: question a: division by zero, from the start 3 with S = 3",
		shrinking + "vary: S in 1..99|questions: {a: product S where L}":       "5:13: question a: overflow: a value does not fit in 64 bits, in the product",
		shrinking + "vary: S in 1..1 // 0|questions: {a: count where L}":       "4:7: division by zero, in the range of S",
		shrinking + "vary: S in 1..|questions: {a: count where L}":             "5:13: question a: the search went up to S = 20000 and still found a match at S = 19998",
	} {
		if _, err := solve(file); err == nil || !strings.HasPrefix(err.Error(), "problem:"+want) {
			t.Errorf("%s\ngot %v\nwant %s", file, err, want)
		}
	}
}

// The limits that take seconds to reach are tried by BenchmarkRefusals.
func TestQuickLimits(t *testing.T) {
	for file, want := range map[string]string{
		"piles: s|moves: [x - k for k in -2 ** 62..2 ** 62]|start: 1|questions: {a: count where W1}": "the limit on moves from one position",
		shrinking + "vary: S in -2 ** 62..2 ** 62|questions: {a: min S where L1}":                    "the limit on settings",
	} {
		if _, err := solve(file); !errors.Is(err, solver.ErrTooLarge) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot %v\nwant %s", file, err, want)
		}
	}
}

func TestWithKeepsTheFile(t *testing.T) {
	const file = "piles: s # one\nparams: {N: %s, Шаг: '%s'} # two\nmoves: [x + Шаг]\nend: s >= N\nstart: 0\nquestions:\n  a: all N where true\n"
	p := solver.Must(piles.Parse(fmt.Sprintf(file, "2 ** 3", "1")))
	changed := solver.Must(p.With(map[string]int{"N": 100, "Шаг": 25}))
	if got, want := changed.YAML(), fmt.Sprintf(file, "100", "25"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := fmt.Sprint(solver.Must(p.Answers()), solver.Must(changed.Answers())); got != "[a: 8] [a: 100]" {
		t.Errorf("the answers are %s", got)
	}
	if _, err := p.With(map[string]int{"n": 1}); err == nil || !strings.Contains(err.Error(), "they are: N, Шаг; did you mean N?") {
		t.Errorf("an unknown param gave %v", err)
	}
	if _, err := changed.Solver().Label(solver.Must(p.Position(0))); err == nil {
		t.Error("a position of another problem was labelled")
	}
	if _, err := p.Position(1, 2); err == nil {
		t.Error("two piles were taken for one")
	}
}

package pilegame

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

// largeFile returns a game that is just large enough for the fast methods: long
// loops, divisors, periods, layers, cycles and slabs.
func (w fileWriter) largeFile() string {
	loops := []string{
		"x - k for k in 1..x", "x - k for k in #..#0", "x - k for k in 1..x // 2", "x - k for k in 1..x if # * k < x",
		"k for k in x // 3..x - #", "x - # * k for k in 1..99", "x - k for k in 1..80 if k % 3 != 1", "x - k for k in -#..#0 if k != 0",
		"x - k * k for k in 1..isqrt(x)", "x - k // 2 for k in 2..70", "abs(x - k) for k in 1..x + #",
		"x - k for k in 1..x if x % k == 0", "x // k for k in 2..x if k < x and not x % k", "x - k for k in #..40 if 0 == (x - 9) % k",
		"x - k for k in 1..x if x % k == 0 or k == #",
	}
	steps := []string{"x - #", "x // 2", "(x + 1) // 3", "x - # if x % 2 == 1", "x + # if x % 3 == 0", "x, t = x - 1, 0 if t == 1", "x - isqrt(x)"}
	rules := "piles: a\nparams: {N: 200}\nstart: S\nvary: S in 0..N\n" + w.pick("", "", "end: a <= #", "end: a == #0")
	bound := w.pick("legal: a <= N", "legal: a <= N and a % 7 != #")
	switch w.IntN(5) {
	case 0, 1:
		rules = "piles: a, b\nparams: {N: 21}\nstart: K, S\nvary: K in 0..N, S in 0..N\n" + w.pick("", "end: a + b <= #", "end: a * b == 0")
		bound = "legal: a + b <= 2 * N"
		loops = append(loops, "a, b = a - k, b - k for k in 1..min(a, b)", "x, y = x - k, y + k for k in 1..x", "x - k * y for k in 1..x")
		steps = append(steps, "x, y = x - 1, y + 1", "a, b = b, a")
	case 2:
		rules = "piles: a, b\nparams: {N: 270}\nstart: K, S\nvary: K in 1..N, S in 1..N // K\nend: a * b >= N"
		bound = "legal: min(a, b) >= 1"
		loops, steps = []string{"x + k for k in 1..#0", "x * 2"}, []string{"x + #", "x * 2", "x + y", "x - 1 if x % 4 == 0"}
	}
	return strings.Join([]string{
		rules, bound, "state: {t: " + w.pick("0", "1") + "}",
		w.pick("", "", "", "no_repeat: own", "no_repeat: opponent"),
		w.pick("", "", "last_move_wins: false", "last_move_wins: a % 2 == 0"),
		"moves:", "  - " + w.pick(w.pick(loops...), w.pick(steps...)), "  - " + w.pick(w.pick(loops...), w.pick(steps...)),
		"questions:",
		"  near: all S where " + w.pick("W#", "L#", "some(W1)", "L33", "W2 or L1"),
		"  first: min2 " + w.pick("a", "S") + " where " + w.pick("W#", "L#", "L"),
		"  far: count, total S where " + w.pick("L", "W", "D", "not L and not W#"),
		"  counted: count where " + w.pick("W", "not W#"),
	}, "\n")
}

func TestLargeRandomRulesMatchTheReference(t *testing.T) {
	used := map[string]int{}
	for seed := range uint64(rounds(50)) {
		text := fileWriter{rand.New(rand.NewPCG(seed, 7))}.largeFile()
		p := parse(t, text)
		ref := &reference{File: p.File()}
		want := ref.answers()
		for i, got := range solver.Must(p.Results()) {
			if !slices.Equal(got.Values, want[i]) {
				t.Fatalf("seed %d, question %s: got %v, want %v\n%s", seed, got.Question.Name, got.Values, want[i], text)
			}
		}

		// Each kind of sweep is also made by itself, and so is each search without any.
		for kind := range noSweep + 1 {
			s := newSpace(p.ctx, p.rules, p.fitCover(), MaxPositions)
			s.m.reg[0], s.m.reg[p.rules.piles-1], s.m.steps = 12, 12, MaxSteps
			if s.sweeps.next, s.sweeps.searched = kind, MaxSteps/100; kind != noSweep {
				s.sweep()
			}
			s.sweeps.next = noSweep
			s.scheduleSweep()
			game, swept := asSolver(p.gameIn(s, ToEnd)), 0
			var starts []Position
			references := ref.starts(ref.Questions[0], nil)
			for _, b := range references {
				start := solver.Must(p.questions[0].StartAt(b.unknowns...))
				copy(s.m.reg[:], start.state[:])
				if starts = append(starts, start); s.table.Solved(s.cover.node(&s.m)) {
					swept++
				}
			}
			for i, b := range slices.Backward(references) {
				if got := solver.Must(game.Label(starts[i])); got != ref.labels[b.state] {
					t.Fatalf("seed %d, sweep %d: %v is %v, want %v\n%s", seed, kind, starts[i], got, ref.labels[b.state], text)
				}
			}
			if swept > len(starts)/2 {
				used[fmt.Sprint("sweep ", kind, " with slabs ", len(s.cover.boxes) > 1)]++
			}
		}
	}
	if len(used) < 6 && !testing.Short() {
		t.Errorf("some method was never of use, so the test checks little: %v", used)
	}
}

// The classics at the sizes that are asked for, each against its known solution.
// The steps show that the fast method was used.
func TestClassics(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of positions")
	}
	const heaps, pairs = "piles: s|start: S|vary: S in 1..10 ** 6|", "piles: a, b|start: A, B|"
	for _, c := range []struct {
		rules, question string
		want            int
		millionSteps    int
	}{
		{heaps + "moves: [x - k for k in 1..5000]", "count where L != (s % 5001 == 0)", 0, 400},
		{heaps + "moves: [x - k for k in 1..x // 2]", "count where L != (2 ** valuation(s + 1, 2) == s + 1)", 0, 600},
		{heaps + "moves: [x - k for k in 2..x - 1 if x % k == 0]",
			"count where L != (s % 2 == 1 or 2 ** valuation(s, 2) == s and valuation(s, 2) % 2 == 1)", 0, 1500},
		{pairs + "vary: A in 0..1000, B in A..1000|moves:|  - x - k for k in 1..x|  - a, b = a - k, b - k for k in 1..min(a, b)",
			"count where L != (a == (b - a + isqrt(5 * (b - a) ** 2)) // 2)", 0, 600},
		{"piles: a, b, c|start: A, B, C|vary: A in 0..100, B in 0..100, C in 0..100|moves: [x - k for k in 1..x]",
			"count where L != (xor(a, b, c) == 0)", 0, 400},
		{pairs + "vary: A in 1..1000, B in 1..1000|moves: [x + 1, x * 2]|end: a * b >= 10 ** 6",
			"count where L", 266231, 300}, // as a plain loop finds
		{"piles: s|start: S|vary: S in 1..10 ** 6|moves: [x + k for k in 1..5000]|end: s >= 10 ** 6", "min S where some(W1)", 990_000, 1000},
		{"piles: s|start: S|vary: S in 1..10 ** 9|moves: [x + 1, x * 2]|end: s >= 47", "min S where W2", 22, 1},
		{"piles: s|start: S|vary: S in 1..10 ** 9|moves: [x - k for k in 1..10]", "min S where L and S > 11", 22, 1},
		{"piles: s|start: S|vary: S in 1..10 ** 9|moves: [x + 1, x + 3]|end: s >= 10 ** 9", "min S where L40", 1e9 - 160, 5},
		{"piles: s|start: S|vary: S in 0..7000|moves: [x - k for k in 2..x if prime(k)]", "count where L", 905, 1000}, // as a plain loop finds
		{pairs + "vary: A in 1..199, B in 1..199 - A|moves: [x + 1, x + 2, x - 1]|end: a + b >= 200", "count where L32", 0, 20},
		{pairs + "vary: A in 0..1400, B in 0..1400|moves: [x - 1, x // 2 if x > 1]|end: a + b <= 20", "count where L", 587559, 60},
		{pairs + "vary: A in 1..1199, B in 1..1199|moves: [x + 1, x + 2, x * 2]|no_repeat: opponent|end: a + b >= 1200", "count where L", 2, 60},
	} {
		p := parse(t, strings.ReplaceAll(c.rules+"|questions:|  q: "+c.question, "|", "\n"))
		if got := solver.Must(p.Results())[0].Values; !slices.Equal(got, []int{c.want}) || p.Steps() > c.millionSteps*1_000_000 {
			t.Errorf("%s, %s: got %v in %d steps; want %d", c.rules, c.question, got, p.Steps(), c.want)
		}
	}
}

// No sweep helps here: the moves make no runs, and play has cycles.
func TestLookingAheadGivesWayToTheWholeGame(t *testing.T) {
	const game = "piles: a, b\nmoves: [x - digitsum(x) - k for k in 1..2, x + 1 if prime(x) and x > 20]\nlegal: max(a, b) <= 300\n" +
		"start: A, B\nvary: A in 0..300, B in 0..300\nquestions:\n  a: count where W20\n"
	alone, afterWhole := parse(t, game), parse(t, game+"  b: count where L")
	alone.solving().tactics = tactics{lookedAhead: lookAheadSteps - 100_000, expanded: 1_000_000}
	got, want := solver.Must(alone.Results())[0].Values, solver.Must(afterWhole.Results())[0].Values
	if !slices.Equal(got, want) || got[0] == 0 || alone.space.tactics.toEnd%toEndSteps == 0 || afterWhole.space.tactics.lookedAhead > 0 {
		t.Errorf("got %v after %+v, and %v after %+v", got, alone.space.tactics, want, afterWhole.space.tactics)
	}
}

func TestTooManySettings(t *testing.T) {
	for _, vary := range []string{"S in 1..10 ** 18", "S in 1..10 ** 5, K in 1..10 ** 5"} {
		p := parse(t, "piles: s\nmoves: [x - 1, x - 2]\nstart: S\nquestions: {q: count where L}\nvary: "+vary)
		if _, err := p.questions[0].answer(&evaluator{m: machine{steps: 1_000_000}}); !errors.Is(err, errTooManySettings) {
			t.Errorf("%s gives %v", vary, err)
		}
	}
}

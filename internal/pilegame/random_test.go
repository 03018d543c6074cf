package pilegame

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/engine"
	"github.com/gamebook/gamebook/internal/problemfile"
	"github.com/gamebook/gamebook/solver"
)

// A writer makes up small problem files, most of them with cycles.
type writer struct{ *rand.Rand }

// pick returns one of the choices, with a small number for each #.
func (w writer) pick(choices ...string) string {
	s := choices[w.IntN(len(choices))]
	for strings.Contains(s, "#") {
		s = strings.Replace(s, "#", strconv.Itoa(1+w.IntN(3)), 1)
	}
	return s
}

func (w writer) condition(depth int) string {
	if depth == 0 || w.IntN(3) == 0 {
		return w.pick("W", "L", "D", "W#", "L#", "W#", "L#", "W0", "L0", "W40", "a % 2 == 0", "S <= a < N", "prime(a + t)")
	}
	inner := w.pick("some(?)", "every(?)", "not ?", "(? and ?)", "(? or ?)", "(? if ? else ?)")
	for strings.Contains(inner, "?") {
		inner = strings.Replace(inner, "?", w.condition(depth-1), 1)
	}
	return inner
}

func (w writer) file(scale int) string {
	count := 1 + w.IntN(3)
	names := []string{"a", "b", "c"}[:count]
	sum := strings.Join(names, " + ")
	size := []int{24, 9, 4}[count-1] * scale
	lines := []string{
		"piles: " + strings.Join(names, ", "),
		fmt.Sprintf("params: {N: %d}", size),
		"state: {t: " + w.pick("0", "1") + "}",
		"signed: " + w.pick("true", "false", "false"),
		"count_forfeit: " + w.pick("true", "false"),
		w.pick("", "", "", "no_repeat: own", "no_repeat: opponent"),
		w.pick("", "", "last_move_wins: false", "last_move_wins: ("+sum+") % 2 == 0"),
		"start: " + strings.Join([]string{"S", w.pick("K", "#"), w.pick("K", "#")}[:count], ", "),
		"vary: " + w.pick("K in 0..2, S in 0..N + 1", "S in 1..N, K in 0..min(S, 2)"),
	}

	// Either the end or what is legal keeps the game finite.
	bounded := "max(abs(" + strings.Join(names, "), abs(") + "), 0) <= N"
	if w.IntN(2) == 0 {
		lines = append(lines, "end: not "+bounded+w.pick("", " or a == #"))
	} else {
		lines = append(lines, "legal: "+bounded+w.pick("", " and a != # + 1"), w.pick("", "end: "+sum+" == N", "end: "+sum+" <= #"))
	}

	moves := []string{"x + #", "x - #", "x * 2", "x // 2", "(x + 1) // 2", "x + #", "a = a - # if a > 2", "(x + 1 if x % 2 else x - #)"}
	if w.IntN(2) == 0 {
		moves = append(moves, "x - k for k in 1..x // 2 if k != 2", "x, t = x + #, 0 if t == 1", "t = t - 1 if t > -1", "x", "-x % N")
		if count == 2 {
			moves = append(moves, "x + y", "x, y = x - #, y + 1", "a, b = b, a", "x * 2 if x < y")
		}
	}
	lines = append(lines, "moves:")
	for range 1 + w.IntN(3) {
		lines = append(lines, "  - "+w.pick(moves...))
	}

	lines = append(lines, "questions:")
	for i := range 6 {
		reducers := w.pick("count", "all S", "min S, max S", "min3 "+sum, "max2 S - K desc", "sum S", "product S % 5", "all K desc")
		lines = append(lines, fmt.Sprintf("  q%d: %s where %s%s", i, reducers, w.condition(3), w.pick("", "", "; count where L#")))
	}
	return strings.Join(lines, "\n")
}

func parse(t *testing.T, text string) *Problem {
	t.Helper()
	f, err := problemfile.Parse("random", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return solver.Must(New(f, 0))
}

func TestRandomRulesMatchTheReference(t *testing.T) {
	withMatches := 0
	for seed := range uint64(500) {
		text := writer{rand.New(rand.NewPCG(seed, 0))}.file(1)
		p := parse(t, text)
		ref := &reference{File: p.File()}
		want := ref.answers()
		for i, got := range solver.Must(p.Results()) {
			if !slices.Equal(got.Values, want[i]) {
				t.Fatalf("seed %d, question q%d: got %v, want %v\n%s", seed, i, got.Values, want[i], text)
			}
			withMatches += min(len(got.Values), 1)
		}
		for _, b := range ref.starts(ref.Questions[0], nil) {
			start := solver.Must(p.questions[0].StartAt(b.unknowns...))
			if got := solver.Must(p.Solver().Label(start)); got != ref.labels[b.state] {
				t.Fatalf("seed %d: %v is %v, want %v\n%s", seed, start, got, ref.labels[b.state], text)
			}
		}
	}
	if withMatches < 1200 {
		t.Errorf("only %d questions had an answer, so the test checks little", withMatches)
	}
}

// A sweep is checked against the searches alone, on games with longer rows than
// the reference can afford.
func TestSweepMatchesSearch(t *testing.T) {
	checked := 0
	for seed := range uint64(250) {
		text := writer{rand.New(rand.NewPCG(seed, 1))}.file(5)
		p := parse(t, text)
		swept, searched := p.solving(), newSpace(p.rules, box{}, MaxSteps, MaxPositions)
		if p.rules.piles == 3 || swept.box.size > 1<<17 {
			continue
		}
		solver.Must(swept.Node(solver.Must(p.questions[0].StartAt(2, 2))))
		swept.sweep(MaxSteps)
		for n := engine.FirstNode; n < swept.box.end(); n++ {
			got := swept.table.Known(n)
			if got == 0 {
				continue
			}
			swept.box.load(&swept.m, n)
			pos := p.rules.position(&swept.m)
			legal, ended := solver.Must(p.rules.allowed(&swept.m)), solver.Must(p.Ended(pos))
			if want := solver.Must(searched.table.Solve(solver.Must(searched.Node(pos)))); got != want || !legal || ended {
				t.Fatalf("seed %d: %v (legal %v, ended %v) has rank %d, want %d\n%s", seed, pos, legal, ended, got, want, text)
			}
			checked++
		}
	}
	if checked < 50_000 {
		t.Errorf("sweeps solved only %d positions, so the test checks little", checked)
	}
}

// The sweep is what makes large games fast, and nothing else would fail if it
// stopped being used.
func TestLinearGamesAreSwept(t *testing.T) {
	for rules, want := range map[string]int{
		"moves: [x + 1, x * 2]\nend: a + b >= 2000": 213939,
		"moves: [x - 1, x - 3]\nend: a + b == 0":    1000*1000 + 999*999,
	} {
		p := parse(t, "piles: a, b\nstart: K, S\nvary: K in 1..1999, S in 1..1999\nquestions: {q: count where L}\n"+rules)
		got, spent := solver.Must(p.Results())[0].Values[0], MaxSteps-p.space.m.steps
		if got != want || spent > 30*1999*1999 {
			t.Errorf("%s: got %d in %d steps, want %d in fewer", rules, got, spent, want)
		}
	}
}

// A run that has not failed gives what the compiled expression gives at each of
// its positions.
func TestRunMatchesEachPosition(t *testing.T) {
	for seed := range uint64(3000) {
		w := writer{rand.New(rand.NewPCG(seed, 2))}
		expr := "?"
		for i := 0; strings.Contains(expr, "?"); i++ {
			shape := w.pick("a", "b", "b", "#", "#0", "2 ** 62", "922337203685477580#")
			if i < 5 {
				shape = w.pick("(? + ?)", "(? - ?)", "(? * ?)", "(? // ?)", "(? % ?)", "-?", "(not ?)", "(? < ? <= ?)", "(? == ?)",
					"(? and ?)", "(? or ?)", "(? if ? else ?)", "min(?, ?)", "max(?, ?, ?)", "abs(?)", "prime(?)", shape)
			}
			expr = strings.Replace(expr, "?", shape, 1)
		}
		p := parse(t, "piles: a, b\nmoves: [x]\nstart: 0, 0\nquestions: {q: count where W}\nend: "+expr)
		m := &machine{reg: [registers]int{w.IntN(9) - 4}}
		r, values := &run{space: &space{rules: p.rules}}, line{w.IntN(60) - 30, w.IntN(7) - 3}
		r.begin(m, 1, values, 40)
		got := r.eval(p.file.End)
		for i := 0; i < r.length && !r.failed; i++ {
			m.reg[1] = values.first + i*values.step
			if want := p.rules.end.eval(m); got.first+i*got.step != want || m.fault != nil {
				t.Fatalf("%s at %v is %d, %v; the run gives %v", expr, m.reg[:2], want, m.fault, got)
			}
		}
	}
}

// Whatever reads as a problem is answered or refused, and gets the same answers
// with a box as without.
func FuzzAnswers(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(writer{rand.New(rand.NewPCG(seed, 3))}.file(3))
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := problemfile.Parse("fuzz", []byte(text))
		if err != nil {
			return
		}
		var answers [2][]*Result
		for i := range answers {
			p, err := New(file, 50)
			if err != nil {
				return
			}
			b := p.fitBox()
			if i == 0 || b.size > 1<<18 {
				b = box{}
			}
			p.space = newSpace(p.rules, b, 3_000_000, 20_000)
			answers[i], _ = p.Results() // those before a refusal
		}
		for i := range min(len(answers[0]), len(answers[1])) {
			if plain, boxed := answers[0][i].Values, answers[1][i].Values; !slices.Equal(plain, boxed) {
				t.Fatalf("question %d gives %v without a box and %v with one", i, plain, boxed)
			}
		}
	})
}

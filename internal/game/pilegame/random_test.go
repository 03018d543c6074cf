package pilegame

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

func parse(t *testing.T, text string) *Problem {
	t.Helper()
	f, err := problemfile.Parse("random", []byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return solver.Must(New(f, 0))
}

// rounds returns how many random rounds to run, or what to expect of them.
func rounds(full int) int {
	if testing.Short() {
		return full / 5
	}
	return full
}

func TestRandomRulesMatchTheReference(t *testing.T) {
	withMatches := 0
	for seed := range uint64(rounds(500)) {
		text := fileWriter{rand.New(rand.NewPCG(seed, 0))}.file(1)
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
	if withMatches < rounds(1200) {
		t.Errorf("only %d questions had an answer, so the test checks little", withMatches)
	}
}

// A sweep is checked against the searches alone, on games with longer rows than
// the reference can afford.
func TestSweepMatchesSearch(t *testing.T) {
	checked := 0
	for seed := range uint64(rounds(250)) {
		text := fileWriter{rand.New(rand.NewPCG(seed, 1))}.file(5)
		p := parse(t, text)
		swept, searched := p.solving(), p.gameIn(newSpace(p.ctx, p.rules, noCover, MaxPositions), ToEnd)
		if p.rules.piles == 3 || swept.cover.size > 1<<17 {
			continue
		}
		start := solver.Must(p.questions[0].StartAt(2, 2))
		swept.m.steps = MaxSteps
		copy(swept.m.reg[:], start.state[:])
		for swept.sweeps.next != noSweep {
			swept.sweeps.searched = MaxSteps / 100
			swept.sweep()
		}
		for n := engine.FirstNode; n < swept.cover.end(); n++ {
			got := swept.table.Known(n)
			if got == 0 {
				continue
			}
			swept.cover.load(&swept.m, n)
			pos := p.rules.position(&swept.m)
			legal, ended := solver.Must(p.rules.allowed(&swept.m)), solver.Must(p.Ended(pos))
			if want := solver.Must(searched.Rank(pos)); got != want || !legal || ended {
				t.Fatalf("seed %d: %v (legal %v, ended %v) has rank %d, want %d\n%s", seed, pos, legal, ended, got, want, text)
			}
			checked++
		}
	}
	if checked < rounds(50_000) {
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
		got, spent := solver.Must(p.Results())[0].Values[0], p.Steps()
		if got != want || spent > 30*1999*1999 {
			t.Errorf("%s: got %d in %d steps, want %d in fewer", rules, got, spent, want)
		}
	}
}

// A compiled expression has the value, or the error, of its syntax tree. So has
// the tree that is read back from its printed form.
func TestCompiledMatchesTheTree(t *testing.T) {
	const file = "piles: a, b\nmoves: [x]\nstart: 0, 0\nquestions: {q: count where W}\nend: "
	for seed := range uint64(rounds(6000)) {
		w := fileWriter{rand.New(rand.NewPCG(seed, 6))}
		expr := w.expression()
		p := parse(t, file+expr)
		printed := problemfile.Sprint(p.file.End)
		trees := []problemfile.Expr{p.file.End, parse(t, file+"("+printed+")").file.End}
		for range 10 {
			m := &machine{reg: [registers]int{w.IntN(30) - 10, w.IntN(9) - 3}}
			got := p.rules.end.eval(m)
			for _, tree := range trees {
				want, err := problemfile.Eval(tree, func(e problemfile.Expr) (int, error) { return m.reg[e.(*problemfile.Name).Index], nil })
				if !errors.Is(m.fault, err) || err == nil && got != want {
					t.Fatalf("%s, printed as %s, at %v is %d, %v; want %d, %v", expr, printed, m.reg[:2], got, m.fault, want, err)
				}
			}
		}
	}
}

// A run that has not failed gives what the compiled expression gives at each of
// its positions.
func TestRunMatchesEachPosition(t *testing.T) {
	for seed := range uint64(rounds(6000)) {
		w := fileWriter{rand.New(rand.NewPCG(seed, 2))}
		expr := w.expression()
		p := parse(t, "piles: a, b\nmoves: [x]\nstart: 0, 0\nquestions: {q: count where W}\nend: "+expr)
		first, step := w.IntN(60)-30, w.IntN(7)-3
		m := &machine{reg: [registers]int{w.IntN(9) - 4, first}}
		r := &run{space: &space{rules: p.rules}}
		r.begin(m, 1, step, 40)
		got := r.eval(p.rules.end)
		for i := 0; i < r.Length && !r.Failed; i++ {
			m.reg[1] = first + i*step
			if want := p.rules.end.eval(m); got.First+i*got.Step != want || m.fault != nil {
				t.Fatalf("%s at %v is %d, %v; the run gives %v", expr, m.reg[:2], want, m.fault, got)
			}
		}
	}
}

func TestIntervalHoldsEachValue(t *testing.T) {
	for seed := range uint64(rounds(6000)) {
		w := fileWriter{rand.New(rand.NewPCG(seed, 4))}
		expr := w.expression()
		p := parse(t, "piles: a, b\nmoves: [x]\nstart: 0, 0\nquestions: {q: count where W}\nend: "+expr)
		var s forecast
		for i := range 2 {
			low := w.IntN(12) - 4
			s.reg[i] = operator.Interval{Low: low, High: low + w.IntN(5)}
		}
		got, m := s.eval(p.rules.end), new(machine)
		for m.reg[0] = s.reg[0].Low; m.reg[0] <= s.reg[0].High && !s.failed; m.reg[0]++ {
			for m.reg[1] = s.reg[1].Low; m.reg[1] <= s.reg[1].High; m.reg[1]++ {
				if v := p.rules.end.eval(m); v < got.Low || v > got.High || m.fault != nil {
					t.Fatalf("%s at %v is %d, %v; the estimate is %v", expr, m.reg[:2], v, m.fault, got)
				}
			}
		}
	}
}

func TestForecastRulesOutNoMatch(t *testing.T) {
	ruledOut := 0
	for seed := range uint64(rounds(400)) {
		w := fileWriter{rand.New(rand.NewPCG(seed, 5))}
		text := regexp.MustCompile(`vary: .*`).ReplaceAllString(strings.ReplaceAll(w.file(8), "K", "2"), "vary: S in 0..N")
		p := parse(t, strings.NewReplacer("W40", "W2", " L ", " L2 ", " W ", " W1 ").Replace(text))
		if p.rules.piles == 3 {
			continue
		}
		budget := p.NewBudget(MaxSteps)
		for _, q := range p.questions {
			for range 8 {
				low := w.IntN(p.file.Params[0].Value)
				where, values := q.Parts[0].Where, operator.Interval{Low: low, High: low + w.IntN(6)}
				e := p.newEvaluator()
				e.space = p.solving()
				if !newSearch(q, e, &q.Parts[0], 0).rulesOut(values) {
					continue
				}
				ruledOut++
				for s := values.Low; s <= values.High; s++ {
					start := solver.Must(q.StartAt(s))
					if solver.Must(budget.Value(q, where, start, s)) != 0 || solver.Must(p.Ended(start)) {
						t.Fatalf("seed %d: %v is ruled out for question %s, but S = %d matches or is over\n%s", seed, values, q.Name, s, p.file.YAML())
					}
				}
			}
		}
	}
	if ruledOut < rounds(1000) {
		t.Errorf("only %d stretches were ruled out, so the test checks little", ruledOut)
	}
}

func TestFarStartsAreNotSearched(t *testing.T) {
	p := parse(t, "piles: a, b\nmoves: [x - 1, (x + 1) // 2]\nend: a + b <= 20\nstart: 10, S\nvary: S in 11..9999999\n"+
		"questions: {q: count where W2}")
	got, spent := solver.Must(p.Results())[0].Values[0], p.Steps()
	if got != 5 || spent > 1_000_000 {
		t.Errorf("got %d in %d steps, want 5 in fewer", got, spent)
	}
}

// Whatever reads as a problem is answered or refused, and gets the same answers
// with a box as without.
func FuzzAnswers(f *testing.F) {
	for seed := range uint64(20) {
		f.Add(fileWriter{rand.New(rand.NewPCG(seed, 3))}.file(3))
		f.Add(fileWriter{rand.New(rand.NewPCG(seed, 3))}.largeFile())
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
			b := p.fitCover()
			if i == 0 || b.size > 1<<18 {
				b = noCover
			}
			e := &evaluator{space: newSpace(p.ctx, p.rules, b, 20_000), m: machine{steps: 3_000_000}}
			for _, q := range p.questions {
				result, err := q.answer(e)
				if err != nil {
					break
				}
				answers[i] = append(answers[i], result)
			}
		}
		for i := range min(len(answers[0]), len(answers[1])) {
			if plain, boxed := answers[0][i].Values, answers[1][i].Values; !slices.Equal(plain, boxed) {
				t.Fatalf("question %d gives %v without a box and %v with one", i, plain, boxed)
			}
		}
	})
}

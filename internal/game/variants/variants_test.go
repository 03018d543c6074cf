package variants

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/solver"
)

const twoPiles = `piles: a, b
params: {N: 77, K: 7}
variants: N in 60..140, K in 4..12
moves: [x + 1, x * 2]
end: a + b >= N
start: K, S
vary: S in 1..N - K - 1
questions:
  19: min S where some(W1)
  20: all S where W2
  21: min S where L2
`

// onePile returns a file with these ranges and this question.
func onePile(variants, question string) string {
	return "piles: s\nparams: {N: 30, A: 2}\nvariants: " + variants +
		"\nmoves: [x + 1, x + A, x * 2]\nend: s >= N\nstart: S\nvary: S in 1..N - 1\nquestions:\n  q: " + question + "\n"
}

func load(text string) *pilegame.Problem {
	return solver.Must(pilegame.New(solver.Must(pf.Parse("p.yaml", []byte(text))), 0))
}

func drawText(text string, n int, seed int64) ([]*pilegame.Problem, error) {
	return Draw(load(text), n, seed, nil)
}

func paramsOf(variants []*pilegame.Problem) string {
	var all []string
	for _, v := range variants {
		params := v.File().Params
		all = append(all, fmt.Sprintf("%d,%d", params[0].Value, params[1].Value))
	}
	return strings.Join(all, " ")
}

// These values are promised for good. They were computed by a separate program,
// from the specification in docs/handouts.md. If this test fails, mend the code.
func TestTheDrawNeverChanges(t *testing.T) {
	for seed, want := range map[int64]string{
		1: "126,6 135,9 69,7 87,5 109,9 114,6 125,4 79,7 93,9 78,8 127,6 133,9 67,4 115,9 84,6 " +
			"107,7 67,6 69,10 61,4 105,12 67,7 111,11 120,6 100,6 92,12 106,10 131,8 128,10 109,12 63,7",
		2:  "94,10 86,6 117,12 125,11 92,4",
		-7: "66,4 125,5 117,7 129,12 69,7",
	} {
		settings := strings.Fields(want)
		for _, n := range []int{1, 3, len(settings)} {
			if got := paramsOf(solver.Must(drawText(twoPiles, n, seed))); got != strings.Join(settings[:n], " ") {
				t.Errorf("seed %d, %d variants: got %s, want the start of %s", seed, n, got, want)
			}
		}
	}
}

func TestGeneratorIsSplitMix64(t *testing.T) {
	g := generator(0)
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := g.next(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

// The sparse sampler gives what the specification's plain lists give.
func TestSamplerAgainstPlainLists(t *testing.T) {
	testenv.Property(t, func(t *rapid.T) {
		low, size := rapid.IntRange(-5, 5).Draw(t, "low"), rapid.IntRange(0, 8).Draw(t, "size")
		top, seed := rapid.IntRange(-5, 12).Draw(t, "top"), rapid.Int64().Draw(t, "seed")
		f := load(onePile(fmt.Sprintf("N in %d..%d, A in N..%d", low, low+size, top), "count where W1")).File()
		u := solver.Must(newSampler(f, seed))

		var first []int
		second := map[int][]int{}
		for n := low; n <= low+size; n++ {
			first = append(first, n)
			for a := n; a <= top; a++ {
				second[n] = append(second[n], a)
			}
		}
		remove := func(list []int, i uint64) []int {
			list[i] = list[len(list)-1]
			return list[:len(list)-1]
		}
		for g := generator(seed); len(first) > 0; {
			i := g.next() % uint64(len(first))
			n := first[i]
			want := []int{n}
			if list := second[n]; len(list) > 0 {
				j := g.next() % uint64(len(list))
				want = append(want, list[j])
				second[n] = remove(list, j)
			}
			if len(second[n]) == 0 {
				first = remove(first, i)
			}
			if got, err := u.take(); !slices.Equal(got, want) || (err != nil) != (len(want) == 1) {
				t.Fatalf("got %v, %v; want %v", got, err, want)
			}
		}
		if !u.empty() {
			t.Fatal("the sampler has settings left")
		}
	})
}

func TestSamplerTakesTheWidestRange(t *testing.T) {
	f := load(onePile(fmt.Sprintf("N in -%[1]d - 1..%[1]d", math.MaxInt), "count where W1")).File()
	u, seen := solver.Must(newSampler(f, 1)), map[int]bool{}
	for range 1000 {
		seen[solver.Must(u.take())[0]] = true
	}
	if len(seen) != 1000 || u.empty() {
		t.Errorf("%d distinct values; empty: %v", len(seen), u.empty())
	}
}

func TestExamplesGiveThirtyGoodVariants(t *testing.T) {
	paths := solver.Must(filepath.Glob("../../../notebooks/problems/*.yaml"))
	if len(paths) != 6 {
		t.Fatalf("the examples are %v", paths)
	}
	for _, path := range paths {
		f := solver.Must(pf.Load(path))
		if warnings := Warnings(f); len(warnings) > 0 {
			t.Error(warnings)
		}
		p, seen := solver.Must(pilegame.New(f, 0)), map[string]bool{}
		for _, r := range solver.Must(p.Results()) {
			if reason := flaw(r); !reason.IsZero() {
				t.Errorf("%s: with its own params, %s", path, reason)
			}
		}
		for _, v := range solver.Must(Draw(p, 30, 1, nil)) {
			answers := ""
			for _, r := range solver.Must(v.Results()) {
				if answers += fmt.Sprint(r.Values); len(r.Values) == 0 {
					t.Errorf("%s: no answer with %v", path, v.File().Params)
				}
			}
			seen[answers] = true
		}
		if len(seen) != 30 {
			t.Errorf("%s: %d distinct sets of answers", path, len(seen))
		}
	}
}

func TestFlaws(t *testing.T) {
	// With N = 30 and A = 2, L1 is 14, W2 is 7, 12 and 13, and L2 is 11.
	for question, want := range map[string]string{
		"min3 S where W2":                   "",
		"min S, max S where W2":             "",
		"min S, max S + 0 where L1":         "",
		"min S where L1; max S where L1":    "",
		"all S where L1":                    "",
		"min S where D":                     "has no answer",
		"count where D":                     "has no answer",
		"min S where L1; count where D":     "has no answer",
		"max2 S where L1":                   "fewer than the 2 values",
		"max S, min S where L1":             "a least and a greatest value that are the same",
		"min2 S, max2 S where W2":           "a least and a greatest value that are the same",
		"min S // 20, max S // 20 where W2": "a least and a greatest value that are the same",
	} {
		got := flaw(solver.Must(load(onePile("N in 30..40", question)).Results())[0]).String()
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", question, got, want)
		}
	}
}

func TestOwnWordingKeepsItsNumberOfValues(t *testing.T) {
	text := onePile("N in 20..90, A in 2..4", "{ask: all S where W2, text: Find three values.}")
	for _, v := range solver.Must(drawText(text, 30, 1)) {
		if values := solver.Must(v.Results())[0].Values; len(values) != 3 {
			t.Errorf("%v gives %v", v.File().Params, values)
		}
	}
}

func TestArithmeticThatFailsInSolvingIsAnError(t *testing.T) {
	for text, want := range map[string]string{
		onePile("N in 30..33, A in 0..1", "min S + 1 // A where W1"):                           "A = 0, drawn from variants",
		onePile("N in 30..33, A in 1..2", "min S + A * 2 ** 62 // 2 ** 62 where L1"):           "A = 2, drawn from variants",
		strings.Replace(onePile("N in 30..33, A in 0..1", "min S where W1"), "+ A", "// A", 1): "A = 0, drawn from variants",
	} {
		if _, err := drawText(text, 8, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q from\n%s", err, want, text)
		}
	}
}

func TestArithmeticThatFailsInRangesAndTextsIsSkipped(t *testing.T) {
	for _, text := range []string{
		onePile("N in 30..33, A in 0..1", "{ask: min S where L1, text: '{{N // A}}'}"),
		onePile("N in 30..33, A in 0..1", "{ask: min S where L1, vary: S in 1..N // A}"),
		onePile("N in 29..33, A in 1..1 + 0 // (N - 29)", "min S where L1"),
	} {
		for _, v := range solver.Must(drawText(text, 2, 1)) {
			if params := v.File().Params; params[1].Value != 1 || params[0].Value == 29 {
				t.Errorf("drew %v from\n%s", params, text)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	plain := strings.NewReplacer("params: {N: 77, K: 7}\n", "", "variants: N in 60..140, K in 4..12\n", "", "N", "75", "K", "8").Replace(twoPiles)
	for _, c := range []struct {
		text string
		n    int
		want []string
	}{
		{onePile("A in 2..3, N in 31..40", "min S where L1"), 6,
			[]string{"p.yaml:3:22: only 5 good variants in these ranges, and 6 asked for; widen the range of N", "20 settings tried", "in 15 of them all answers"}},
		{onePile("N in 30..39", "min S where D"), 1, []string{"only 0 good variants", "in 10 of them question q has no answer"}},
		{onePile("N in 30..99", "min S where D"), 1, []string{"no good variant in these ranges", "check the rules and the questions"}},
		{onePile("N in 30..39, A in 2..2", "{ask: min S where L1, vary: S in 1..N // (A - 2)}"), 1, []string{"only 0 good", "division by zero"}},
		{onePile("N in 30..39, A in N..5", "min S where L1"), 1, []string{"only 0 good", "the range of A is empty"}},
		{onePile("N in 40..30", "min S where L1"), 1, []string{"p.yaml:3:11: the range of N is empty: 40..30"}},
		{onePile("N in 2..2, A in 100..10 ** 18", "min S where W1"), 2, []string{"only 1 good variant found before the search gave up"}},
		{onePile("N in 30..39", "min S where L1"), Max + 1, []string{"from 1 to 999"}},
		{strings.Replace(onePile("N in 30..39, A in 2..3", "min S where L1"), ">= N", ">= 30", 1), 6, []string{"no rule uses N"}},
		{strings.Replace(onePile("N in 30..39", "min S where L1"), "end:", "#", 1), 2, []string{`the file has no "end"`}},
		{strings.Replace(plain, "end:", "#", 1), 1, []string{"question 21 has no answer", `the file has no "end"`}},
		{plain, 2, []string{"one sheet, not 2", "params: {N: 75}", "variants: N in 75..155"}},
		{strings.Replace(twoPiles, "variants", "# ", 1), 2, []string{"variants: N in 77..157, K in 7..10"}},
		{strings.Replace(plain, "L2", "D", 1), 1, []string{"p.yaml:9:", "question 21 has no answer"}},
	} {
		if testing.Short() && strings.Contains(c.want[0], "gave up") {
			continue // it tries maxMisses settings
		}
		_, err := drawText(c.text, c.n, 1)
		for _, want := range c.want {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v\nwant %q", err, want)
			}
		}
	}
}

func TestOwnParamsMayCountNothing(t *testing.T) {
	if _, err := Own(load(onePile("N in 30..39", "count where D"))); err != nil {
		t.Error(err)
	}
}

func TestAPassedLimitIsAnErrorAndNotASkip(t *testing.T) {
	_, err := drawText(strings.Replace(onePile("N in 30..10 ** 12", "min S where L"), "x + 1", "x + k * k for k in 1..N", 1), 1, 1)
	if !errors.Is(err, solver.ErrTooLarge) || !strings.Contains(err.Error(), "that is with N = ") {
		t.Errorf("got %v", err)
	}
}

func TestWarnings(t *testing.T) {
	const vary, ranges = "S in 1..N - K - 1", "N in 60..140, K in 4..12"
	for _, c := range []struct {
		changes []string
		want    string
	}{
		{nil, ""},
		{[]string{vary, "S in 1..69"}, "p.yaml:7:7: warning: vary stays fixed while variants draws N"},
		{[]string{vary, "S in 1..76 - K"}, "vary stays fixed while variants draws N"},
		{[]string{vary, "S in 1..69", ranges, "K in 4..12"}, "vary stays fixed while variants draws K"},
		{[]string{vary, "S in 1..69", ranges, "K in 4..12", "K, S", "7, S", "x + 1", "x + K"}, ""},
		{[]string{vary, "S in 1.."}, ""},
		{[]string{vary, "S in 20.."}, "vary stays fixed"},
		{[]string{"piles:", "title: До 77 камней\npiles:"}, "the title says 77 in every variant; if that is N, write {{N}}"},
		{[]string{"piles:", "title: До {{N}} камней, 177\npiles:"}, ""},
	} {
		warnings := Warnings(load(strings.NewReplacer(c.changes...).Replace(twoPiles)).File())
		if len(warnings) != min(len(c.want), 1) || !strings.Contains(warnings.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.changes, warnings, c.want)
		}
	}
}

func TestNewerFunctionsAndTotalWorkInADraw(t *testing.T) {
	// isqrt(N - 30) cannot be computed below 30, so those settings are skipped.
	text := onePile("N in 20..60, A in 2..2 + isqrt(N - 30) + gcd(N, 1)", "{ask: total S // 10 where W1, vary: S in digitsum(N)..N - 1}")
	for _, v := range solver.Must(drawText(text, 10, 1)) {
		n, a := v.File().Params[0].Value, v.File().Params[1].Value
		want := 0
		for s := n/10 + n%10; s < n; s++ {
			if s+a >= n || 2*s >= n {
				want += s / 10
			}
		}
		if got := solver.Must(v.Results())[0].Values; n < 30 || (a-3)*(a-3) > max(n-30, 1) || !slices.Equal(got, []int{want}) {
			t.Errorf("N = %d, A = %d gives %v, want %d", n, a, got, want)
		}
	}
}

func TestADrawGivesUpAfterTooMuchWastedWork(t *testing.T) {
	d := solver.Must(newDraw(load(onePile("N in 30..9999", "min S where D")), 1))
	if variant := solver.Must(d.try()); variant != nil || d.wastedSteps <= 0 {
		t.Fatalf("got %v after %d steps", variant, d.wastedSteps)
	}
	for _, c := range []struct {
		misses, steps int
		want          bool
	}{
		{fewMisses - 1, 2 * maxWastedSteps, false}, {fewMisses, maxWastedSteps, false},
		{fewMisses, maxWastedSteps + 1, true}, {maxMisses, 0, true},
	} {
		d.misses, d.wastedSteps = c.misses, c.steps
		if d.givesUp() != c.want {
			t.Errorf("wrong after %d misses and %d steps", c.misses, c.steps)
		}
	}
}

package reasoning

import (
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// That the sentences are true is checked by the referee in package explain.

func parse(text string) *pilegame.Problem { return (*pilegame.Problem)(solver.Must(piles.Parse(text))) }

func TestASpentBudgetCutsAtTheSameSentence(t *testing.T) {
	const heavy = `
piles: a, b
moves: [x + k for k in 1..4, x * 2]
end: a + b >= 60
start: 7, S
vary: S in 1..52
questions: {1: min S where W2, 2: min S where L}`
	write := func(p *pilegame.Problem, steps int) string {
		return solver.Must(solution(p, p.NewBudget(steps), locale.English)).Plain()
	}
	whole, solved := write(parse(heavy), pilegame.MaxSteps), parse(heavy)
	if strings.Contains(whole, "abridged") {
		t.Fatalf("the whole text is cut:\n%s", whole)
	}
	cuts := map[string]bool{}
	for steps := 1; steps < 4_000_000; steps += 1 + steps/2 {
		text := write(parse(heavy), steps)
		if again := write(solved, steps); again != text {
			t.Fatalf("with %d steps, a new problem gives\n%s\nand a solved one\n%s", steps, text, again)
		}
		if text != whole && !strings.Contains(text, "is abridged") {
			t.Fatalf("with %d steps, the text is cut and does not say so:\n%s", steps, text)
		}
		for sentence := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '.' || r == '\n' }) {
			if !strings.Contains(whole, sentence) && !strings.Contains(sentence, "is abridged") {
				t.Fatalf("with %d steps, the text has a sentence that the whole one lacks: %q", steps, sentence)
			}
		}
		cuts[text] = true
	}
	if len(cuts) < 5 || !cuts[whole] {
		t.Errorf("the budgets gave %d texts; the whole one is among them: %t", len(cuts), cuts[whole])
	}
}

func TestReducersAndFunctions(t *testing.T) {
	const game = "piles: s\nmoves: [x + 1, x * 2]\nend: s >= 20\nstart: S\nvary: S in 1..19\nquestions:\n  q: "
	for ask, want := range map[string]string{
		"sum S % 3 where W1":   "A search gives all values of S % 3 that fit: 0–2. Their sum is 3.",
		"total S % 3 where W1": "A search gives all the matches: S = 10–19. The sum of S % 3 over all of them is 10.",

		"min digitsum(S) where W1":                    "The value of digitsum(S) is 1 at S = 10.",
		"min S where W1 and gcd(S, 14) == 7":          "Answer: no match.",
		"min S where W1 and valuation(S, 2) == 4":     "In position 15 the condition valuation(S, 2) == 4 fails.",
		"min S where xor(some(W1), isqrt(s) < 3)":     "In position 1 the condition xor(some(W1), isqrt(s) < 3) holds.",
		"max S where xor(W1, L1) and digitsum(S) > 8": "Position 19 is W1",
	} {
		if text := solver.Must(Solution(parse(game+ask), locale.English)).Plain(); !strings.Contains(text, want) {
			t.Errorf("%s: no %q in\n%s", ask, want, text)
		}
	}

	// Every match is part of a total, so none is "not in the answer".
	p := parse(game + "total S where W1")
	text := solver.Must(Check(p, p.Questions()[0], []int{12}, locale.Russian)).Plain()
	if !strings.Contains(text, "S = 12 удовлетворяет условию. Позиция 12 — В1") {
		t.Errorf("got\n%s", text)
	}
}

package pilegame

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/solver"
)

func parseLines(t *testing.T, lines string) *Problem {
	return parse(t, strings.ReplaceAll(lines, "|", "\n"))
}

func TestAStopGivesNoOtherAnswers(t *testing.T) {
	// These two are solved backward, by runs and by a search.
	const pairs = "piles: a, b|start: A, B|vary: A in 1..99, B in 1..99|end: a + b >= 200|questions: {q: count where L, r: count where D}|"
	problems := []*Problem{parseLines(t, pairs+"moves: [x + 1, x + 2, x - 1]"), parseLines(t, pairs+"moves: [x + digitsum(x) + 1, x + 1, x - 1]")}
	seeds := uint64(8)
	if testenv.IsThorough() {
		seeds = 100
	}
	for seed := range seeds {
		problems = append(problems, parse(t, fileWriter{rand.New(rand.NewPCG(seed, 7))}.largeFile()))
	}
	for _, p := range problems {
		answers := func(p *Problem) (numbers [][]int, err error) {
			results, err := p.Results()
			for _, r := range results {
				numbers = append(numbers, r.Values)
			}
			return append(numbers, []int{p.Steps()}), err
		}
		testenv.Stops(t, 10, func(ctx context.Context) ([][]int, error) { return answers(p.WithContext(ctx)) })

		bound := p.WithContext(t.Context())
		solver.Must(p.Results())
		if solver.Must(bound.Results()); bound.Steps() != p.Steps() {
			t.Errorf("%d steps with a context, and %d without", bound.Steps(), p.Steps())
		}
	}
}

// Each of these would take billions of steps, in a loop of its own.
func TestFewStepsFollowAStop(t *testing.T) {
	const one, lost = "piles: s|start: 1|", "|questions: {q: count where L}"
	for _, lines := range []string{
		"piles: a, b|start: 0, 0|moves: [x - 1, x + 1]" + lost,
		"piles: a, b|start: 0, 0|moves: [x + 1, x + 2]|questions: {q: count where W1000000}",
		one + "moves: [x + k for k in 1..900000 if digitsum(k) > 50]" + lost,
		one + "moves: [x + 1, x + 2]|questions: {q: count where " + strings.Repeat("some(", 40) + "false" + strings.Repeat(")", 40) + "}",
		"piles: s|start: S|vary: S in 1..4000000|moves: [x - k for k in 1..x // 2]" + lost,
		"piles: s|start: S|vary: S in 1..99999999|moves: [x - 1]|questions: {q: count where digitsum(S) == 7}",
		"piles: s|start: 1|vary: A in 1..10 ** 12, B in 1..0|moves: [x - 1]" + lost,
		"piles: a, b|start: A, B|vary: A in 1..2000, B in 1..2000|moves: [x + k for k in 1..50]|end: a + b >= 4000" + lost,
	} {
		for _, looks := range []int{0, 10, 60} {
			p := parseLines(t, lines).WithContext(testenv.EndAfter(t, looks))
			if _, err := p.Results(); !errors.Is(err, context.Canceled) || errors.Is(err, solver.ErrTooLarge) {
				t.Errorf("%s: the error is %v", lines, err)
			}
			if p.Steps() > (looks+1)*2*lookEvery {
				t.Errorf("%s: %d steps for %d looks", lines, p.Steps(), looks)
			}
		}
	}
}

func TestWhatIsMadeOfAProblemStopsWithIt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	free := parseLines(t, "piles: s|params: {N: 9}|start: N|moves: [x - 1]|questions: {q: count where W}")
	p := free.WithContext(ctx)
	start, other := solver.Must(p.Position(9)), solver.Must(p.With(map[string]int{"N": 8}))
	cancel()
	ahead, _ := p.WithHorizon(2).NewBudget(MaxSteps).LookAhead([]Position{start})
	for name, err := range map[string]error{
		"With":         errorOf(other.Results()),
		"WithHorizon":  errorOf(ahead.Label(start)),
		"Solver":       errorOf(p.Solver().Label(start)),
		"SolverWithin": errorOf(p.SolverWithin(3, 1).Label(start)),
		"NewBudget":    errorOf(p.NewBudget(MaxSteps).Moves(start)),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	if _, err := free.Results(); err != nil {
		t.Errorf("the problem without the context fails too: %v", err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

// A spy is a context that never ends, and calls look at each look.
type spy struct {
	context.Context
	look func()
}

func (s spy) Err() error {
	s.look()
	return nil
}

func TestAnsweringNamesTheQuestionUnderWay(t *testing.T) {
	p := parseLines(t, "piles: s|start: S|vary: S in 1..30000|moves: [x - 1]|questions:|  b: count where digitsum(S) == 7|  a: count where W")
	var seen string
	p = p.WithContext(spy{t.Context(), func() {
		if name := p.Answering(); !strings.HasSuffix(seen, name) {
			seen += name
		}
	}})
	if solver.Must(p.Results()); seen != "ab" || p.Answering() != "" {
		t.Errorf("the questions under way were %q, and at the end %q", seen, p.Answering())
	}
}

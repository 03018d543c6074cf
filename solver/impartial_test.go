package solver_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

// randomSplits returns a game on 0..size-1 in which a move leaves up to
// maxParts lesser positions.
func randomSplits(random *rand.Rand, size, maxParts int) [][][]int {
	moves := make([][][]int, size)
	for p := 1; p < size; p++ {
		for range random.IntN(4) {
			parts := make([]int, random.IntN(maxParts+1))
			for i := range parts {
				parts[i] = random.IntN(p)
			}
			moves[p] = append(moves[p], parts)
		}
	}
	return moves
}

// A bag counts the parts of a sum at each position, so that the engine can
// search the sum as one game, knowing nothing of Grundy values.
type bag [7]uint8

func bagOf(parts []int) (b bag) {
	for _, p := range parts {
		b[p]++
	}
	return b
}

func bagMoves(moves [][][]int) func(bag) []bag {
	return func(b bag) (next []bag) {
		for p, count := range b {
			if count == 0 {
				continue
			}
			for _, parts := range moves[p] {
				after := b
				after[p]--
				for _, q := range parts {
					after[q]++
				}
				next = append(next, after)
			}
		}
		return next
	}
}

func TestSumsAgainstEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		moves := randomSplits(random, len(bag{}), 2)
		game := solver.NewSplitting(func(p int) [][]int { return moves[p] })
		whole := solver.FromMoves(bagMoves(moves))
		wins := func(b bag) bool { return solver.Must(whole.Label(b)).Outcome == solver.Win }

		parts := []int{random.IntN(7), random.IntN(7), random.IntN(7)}
		sum, start := game.Sum(parts...), bagOf(parts)
		if value := solver.Must(sum.Grundy()); (value != 0) != wins(start) {
			t.Fatalf("%v in %v has value %d, but the search disagrees", sum, moves, value)
		}
		next, err := sum.WinningMove()
		if !wins(start) {
			if !errors.Is(err, solver.ErrNoWinningMove) {
				t.Fatalf("%v in %v is lost, but its winning move is %v, %v", sum, moves, next, err)
			}
			continue
		}
		if after := bagOf(game.Parts(next)); err != nil || wins(after) || !slices.Contains(bagMoves(moves)(start), after) {
			t.Fatalf("%v in %v: winning move %v, %v", sum, moves, next, err)
		}
	}
}

func TestGrundyAgainstDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		moves := randomSplits(random, 40, 3)
		want := plainValues(len(moves), func(p int) [][]int { return moves[p] })
		game := solver.NewSplitting(func(p int) [][]int { return moves[p] })
		for _, p := range random.Perm(len(moves)) {
			if got := solver.Must(game.Grundy(p)); got != want[p] {
				t.Fatalf("G(%d) = %d in %v, want %d", p, got, moves, want[p])
			}
		}
	}
}

func TestSumKeepsGamesApart(t *testing.T) {
	nim, other := solver.NewImpartial(takeAny), solver.NewImpartial(takeAny)
	sum := nim.Sum(1, 2).Plus(other.Sum(7))
	next := solver.Must(sum.WinningMove())
	if !slices.Equal(nim.Parts(next), []int{1, 2}) || !slices.Equal(other.Parts(next), []int{3}) {
		t.Errorf("the parts of %v are %v and %v", next, nim.Parts(next), other.Parts(next))
	}
	if sum.String() != "1 + 2 + 7" {
		t.Errorf("the move changed the sum to %v", sum)
	}
	if _, err := (solver.Sum{}).WinningMove(); err == nil || err.Error() != "no move wins from nothing: its Grundy value is 0" {
		t.Errorf("the empty sum: %v", err)
	}
}

func TestGrundyOfDeepChain(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of moves")
	}
	game := solver.NewImpartial(func(n int) []int { return []int{n - 1, n - 2}[:min(n, 2)] })
	if got := solver.Must(game.Grundy(2_000_000)); got != 2_000_000%3 {
		t.Errorf("G = %d", got)
	}
}

func TestGrundyRefusesCycle(t *testing.T) {
	moves := map[string][]string{"a": {"b", "end"}, "b": {"c"}, "c": {"b", "d"}, "d": {"end"}}
	game := solver.NewImpartial(func(p string) []string { return moves[p] })
	for range 2 {
		_, err := game.Sum("d", "a").WinningMove()
		if !errors.Is(err, solver.ErrCycle) || !strings.HasSuffix(err.Error(), "play can return to b, so a has no Grundy value") {
			t.Errorf("error %v", err)
		}
	}
	if got, err := game.Grundy("d"); got != 1 || err != nil {
		t.Errorf("after the failure G(d) = %d, %v", got, err)
	}
}

func TestGrundyStopsAtLimit(t *testing.T) {
	game := solver.NewImpartial(func(n int) []int { return []int{n - 1}[:min(n, 1)] })
	game.MaxPositions = 100
	if _, err := game.Grundy(100); !errors.Is(err, solver.ErrTooLarge) || !strings.Contains(err.Error(), "more than 100 positions") {
		t.Errorf("error %v", err)
	}
	if got, err := game.Grundy(99); got != 1 || err != nil {
		t.Errorf("after the failure G(99) = %d, %v", got, err)
	}
}

func TestMovesMayAskForGrundyValues(t *testing.T) {
	// Take 1, or take 2 if that leaves a heap whose half has the value 0.
	rules := func(value func(int) int) func(int) []int {
		return func(n int) []int {
			if n >= 2 && value((n-2)/2) == 0 {
				return []int{n - 1, n - 2}
			}
			return []int{n - 1}[:min(n, 1)]
		}
	}
	var game *solver.Impartial[int]
	game = solver.NewImpartial(rules(func(n int) int { return solver.Must(game.Grundy(n)) }))
	var want []int
	for n := range 300 {
		_, want = plainHeaps(rules(func(n int) int { return want[n] }), n)
	}
	for n, value := range slices.Backward(want) {
		if got := solver.Must(game.Grundy(n)); got != value {
			t.Fatalf("G(%d) = %d, want %d", n, got, value)
		}
	}
}

// The inner question must not empty the store under the outer one.
func TestLimitIsPassedInsideMoves(t *testing.T) {
	const base = 10_001 // like 0, it has no move
	var game *solver.Impartial[int]
	game = solver.NewImpartial(func(n int) []int {
		if n == base+30 {
			_, _ = game.Grundy(499) // it fits alone, but not beside the others
		}
		if n%base == 0 {
			return nil
		}
		return []int{n - 1}
	})
	game.MaxPositions = 600
	for _, n := range []int{base, 400, 2*base + 150, base + 61, 499} {
		if got, err := game.Grundy(n); got != n%base%2 || err != nil {
			t.Errorf("G(%d) = %d, %v; want %d", n, got, err, n%base%2)
		}
	}
}

package solver_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv/naive"
	"github.com/gamebook/gamebook/solver"
)

// plainHeaps returns the label and the Grundy value of each heap up to last, by a
// loop over the heaps. Every move must lower the heap.
func plainHeaps(moves func(int) []int, last int) (labels []solver.Label, values []int) {
	for n := range last + 1 {
		label, value := solver.L(0), 0
		var reached []int
		for _, to := range moves(n) {
			switch after := labels[to]; {
			case after.Outcome == solver.Loss && (label.Outcome == solver.Loss || after.Depth < label.Depth):
				label = solver.W(after.Depth + 1)
			case after.Outcome == solver.Win && label.Outcome == solver.Loss:
				label.Depth = max(label.Depth, after.Depth)
			}
			reached = append(reached, values[to])
		}
		for slices.Contains(reached, value) {
			value++
		}
		labels, values = append(labels, label), append(values, value)
	}
	return labels, values
}

// These games are deep enough for the search to reorder moves and to park its path.
func TestDeepGamesMatchALoop(t *testing.T) {
	const last = 700_000
	games := uint64(6)
	if testing.Short() {
		games = 2
	}
	for seed := range games {
		rng := rand.New(rand.NewPCG(seed, 4))
		takes, halves := []int{1, 2 + rng.IntN(3), 1 + rng.IntN(9)}[:1+seed%3], rng.IntN(2) == 0
		rng.Shuffle(len(takes), func(i, j int) { takes[i], takes[j] = takes[j], takes[i] })
		moves := func(n int) (next []int) {
			for _, take := range takes {
				if take <= n {
					next = append(next, n-take)
				}
			}
			if halves && n%3 == 1 {
				next = append(next, n/2)
			}
			return next
		}
		labels, values := plainHeaps(moves, last)
		game, impartial := solver.FromMoves(moves), solver.NewImpartial(moves)
		for n := last; n >= 0; n -= 1 + rng.IntN(50) {
			if label, value := solver.Must(game.Label(n)), solver.Must(impartial.Grundy(n)); label != labels[n] || value != values[n] {
				t.Fatalf("seed %d: %d is %v with the value %d, want %v and %d", seed, n, label, value, labels[n], values[n])
			}
		}
	}
}

// Here cycles lie on a parked path, and the answer must not depend on the order of asking.
func TestDeepGamesWithCycles(t *testing.T) {
	const last = 400_000
	for seed := range uint64(4) {
		rng := rand.New(rand.NewPCG(seed, 6))
		every, back := 3+rng.IntN(5000), []int{0, 1, 7, 300_000}[seed]
		moves := func(n int) []int {
			next := []int{n - 1, n - 2}[:min(n, 2)]
			if n%every == 1 && n+back <= last {
				next = append(next, n+back)
			}
			return next
		}
		// Looking so far ahead is one retrograde search of the whole game, with no path to park.
		game, want := solver.FromMoves(moves), solver.FromMoves(moves).Within(last)
		for n := last; n >= 0; n -= 1 + rng.IntN(50) {
			label := solver.Must(want.Label(n))
			if label.Outcome == solver.Unknown {
				label.Outcome = solver.Draw
			}
			if got := solver.Must(game.Label(n)); got != label {
				t.Fatalf("seed %d: %d is %v, want %v", seed, n, got, label)
			}
		}
	}
}

func TestLargeHeapAskedFirst(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of moves")
	}
	squares := solver.FromMoves(func(n int) (next []int) {
		for k := 1; k*k <= n; k++ {
			next = append(next, n-k*k)
		}
		return next
	})
	lost := 0
	for n := 100_000; n >= 1; n-- {
		if solver.Must(squares.Label(n)).Outcome == solver.Loss {
			lost++
		}
	}
	if lost != 2780 {
		t.Errorf("%d heaps lose at subtract-a-square, where a plain loop finds 2780", lost)
	}
	takeThree := solver.FromMoves(func(n int) []int { return []int{n - 1, n - 2, n - 3}[:min(n, 3)] })
	if got, err := takeThree.Label(12_000_000); got != solver.L(3_000_000) || err != nil {
		t.Errorf("twelve million is %v, %v", got, err)
	}
}

func TestEarlierQuestionsCauseNoRefusal(t *testing.T) {
	// Each thousand is a game of its own, and from a negative number play never ends.
	moves := func(n int) []int {
		if n >= 0 && n%1000 == 0 {
			return nil
		}
		return []int{n - 1}
	}
	game := solver.New(solver.Rules[int]{Moves: moves, MaxPositions: 1000})
	impartial := solver.NewImpartial(moves)
	impartial.MaxPositions = 1000
	for _, n := range []int{999, 1999, -1, 2999, 999, 5_000_999} {
		label, err := game.Label(n)
		value, grundyErr := impartial.Grundy(n)
		if n < 0 {
			if !errors.Is(err, solver.ErrTooLarge) || !errors.Is(grundyErr, solver.ErrTooLarge) {
				t.Errorf("the endless game gives %v and %v", err, grundyErr)
			}
		} else if label != solver.W(500) || value != 1 || err != nil || grundyErr != nil {
			t.Errorf("%d is %v, %v, with the value %d, %v", n, label, err, value, grundyErr)
		}
	}
}

func TestDeepLookAheadFromEveryStart(t *testing.T) {
	for seed := range uint64(12) {
		rng := rand.New(rand.NewPCG(seed, 5))
		length, back, calls := 250+rng.IntN(100), 2+rng.IntN(9), 0
		rules := solver.Rules[[2]int]{Moves: func(p [2]int) (next [][2]int) {
			if calls++; p[0] > 0 {
				next = append(next, [2]int{p[0] - 1, p[1]}, [2]int{max(p[0]-2, 0), (p[1] + p[0]) % 3})
			}
			if p[0]%back == 1 && p[0] < length && p[1] == int(seed%4) {
				next = append(next, [2]int{p[0] + 2, p[1]})
			}
			return next
		}}
		var starts [][2]int
		for _, i := range rng.Perm(3 * length) {
			starts = append(starts, [2]int{i / 3, i % 3})
		}
		labels, game := naive.Labels(rules, starts...), solver.New(rules)
		calls = 0
		for _, p := range starts {
			want, depth := labels[p], 32+rng.IntN(20)
			if want.Outcome == solver.Draw || want.Depth > depth {
				want = solver.Label{}
			}
			if got, err := game.Within(depth).Label(p); got != want || err != nil {
				t.Fatalf("seed %d: within %d, %v is %v, %v; want %v", seed, depth, p, got, err, want)
			}
		}
		if calls > 10*len(starts) {
			t.Errorf("seed %d: %d positions were expanded %d times", seed, len(starts), calls)
		}
	}
}

// A search that the rules interrupt with a panic leaves nothing half done.
func TestSolverOutlivesAPanic(t *testing.T) {
	failAt := 5
	game := solver.FromMoves(func(n int) []int {
		if n == failAt {
			panic("a slip")
		}
		return countDown(n)
	})
	func() {
		defer func() { _ = recover() }()
		_, _ = game.Label(600_000)
	}()
	failAt = -1
	if got, err := game.Label(600_000); got != solver.L(300_000) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

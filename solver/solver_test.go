package solver_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv/naive"
	"github.com/gamebook/gamebook/solver"
)

// randomGame returns a game on the positions below size. Some are acyclic, and
// some are long chains, so that every search of the engine gets its turn.
func randomGame(rng *rand.Rand) (rules solver.Rules[int], size int) {
	size = 1 + rng.IntN(30)
	reach, back, fanOut := size, rng.IntN(2)*size, 4
	if rng.IntN(4) == 0 {
		size, reach, back, fanOut = 300, 2, rng.IntN(2), 2
	}
	moves, loses, ends := make([][]int, size), make([]bool, size), make([]bool, size)
	for p := range moves {
		for range rng.IntN(fanOut) + size/300 {
			if q := p - 1 - rng.IntN(reach) + rng.IntN(back+1)*rng.IntN(2); q >= 0 && q < size {
				moves[p] = append(moves[p], q)
			}
		}
		loses[p], ends[p] = rng.IntN(2) == 0, size < 300 && rng.IntN(10) == 0
	}
	rules = solver.Rules[int]{
		Moves:        func(p int) []int { return moves[p] },
		End:          func(p int) bool { return ends[p] },
		CountForfeit: rng.IntN(2) == 0,
	}
	if rng.IntN(2) == 0 {
		rules.LastMoveWins = func(p int) bool { return !loses[p] }
	}
	return rules, size
}

func TestLabelsMatchTheDefinition(t *testing.T) {
	games := uint64(1500)
	if testing.Short() {
		games = 200
	}
	for seed := range games {
		rng := rand.New(rand.NewPCG(seed, 1))
		rules, size := randomGame(rng)
		labels := naive.Labels(rules, rng.Perm(size)...)
		game := solver.New(rules)
		// Bounded and full searches are mixed, since they share a table.
		for i := range 60 {
			p, s := rng.IntN(size), game
			want, depth := labels[p], rng.IntN(2+size/3)
			if i < 30 || rng.IntN(2) == 0 {
				s = game.Within(depth)
				if want.Outcome == solver.Draw || want.Depth > depth {
					want = solver.Label{}
				}
			}
			if seed%2 == 0 && i%10 == 0 {
				game = solver.New(rules)
			}
			if got, err := s.Label(p); got != want || err != nil {
				t.Fatalf("seed %d, call %d: position %d is %v, %v; want %v", seed, i, p, got, err, want)
			}
		}
	}
}

func TestBestMovesMatchTheDefinition(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 2))
		rules, size := randomGame(rng)
		labels := naive.Labels(rules, rng.Perm(size)...)
		game := solver.New(rules)
		for _, p := range rng.Perm(size) {
			after := labels[p]
			switch after.Outcome {
			case solver.Win:
				after = solver.L(after.Depth - 1)
			case solver.Loss:
				after = solver.W(after.Depth)
			}
			want := slices.DeleteFunc(solver.Must(game.Moves(p)), func(q int) bool { return labels[q] != after })
			if got := solver.Must(game.BestMoves(p)); !slices.Equal(got, want) {
				t.Fatalf("seed %d: best moves from %d (%v) are %v, want %v", seed, p, labels[p], got, want)
			}
		}
	}
}

func TestTreeHoldsEveryDefence(t *testing.T) {
	for seed := range uint64(300) {
		rules, size := randomGame(rand.New(rand.NewPCG(seed, 3)))
		p := min(size-1, 20)
		game := solver.New(rules)
		tree, err := game.Tree(p)
		if naive.Labels(rules, p)[p].Outcome == solver.Draw {
			if !errors.Is(err, solver.ErrNoWinner) {
				t.Fatalf("seed %d: the tree of a draw gave %v", seed, err)
			}
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		checkTree(t, game, tree)
	}
}

func checkTree(t *testing.T, game *solver.Solver[int], tree *solver.Tree[int]) {
	t.Helper()
	want := solver.Must(game.Moves(tree.Position))
	if tree.Label.Outcome == solver.Win && len(want) > 0 {
		want = solver.Must(game.BestMoves(tree.Position))[:1]
	}
	var got []int
	for _, child := range tree.Children {
		got = append(got, child.Position)
		if child.Label.Outcome == tree.Label.Outcome {
			t.Fatalf("the winner changes between %d and %d", tree.Position, child.Position)
		}
		checkTree(t, game, child)
	}
	if !slices.Equal(got, want) {
		t.Fatalf("children of %d (%v) are %v, want %v", tree.Position, tree.Label, got, want)
	}
}

func countDown(n int) []int {
	if n == 0 {
		return nil
	}
	return []int{n - 1}
}

func TestChainMillionsDeep(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of moves")
	}
	const depth = 2_000_000
	withCycle := func(n int) []int {
		if n == 1 {
			return []int{1, 0}
		}
		return countDown(n)
	}
	for name, moves := range map[string]func(int) []int{"acyclic": countDown, "cyclic": withCycle} {
		if got := solver.Must(solver.FromMoves(moves).Label(depth)); got != solver.L(depth/2) {
			t.Errorf("%s: got %v, want L%d", name, got, depth/2)
		}
	}
}

func TestEndlessGame(t *testing.T) {
	game := solver.New(solver.Rules[int]{
		Moves:        func(n int) []int { return []int{n + 7, n + 1} },
		End:          func(n int) bool { return n == 10 },
		MaxPositions: 1000,
	})
	bounded := game.Within(2)
	if got := solver.Must(bounded.Line(9)); !slices.Equal(got, []int{9, 10}) {
		t.Errorf("line from 9 is %v", got)
	}
	if got := solver.Must(bounded.Label(2)); got != solver.L(1) {
		t.Errorf("2 is %v, want L1", got)
	}
	if got := solver.Must(bounded.BestMoves(8)); !slices.Equal(got, []int{15}) {
		t.Errorf("moves from 8 not known to lose are %v, want [15]", got)
	}
	if _, err := bounded.Line(11); !errors.Is(err, solver.ErrNoWinner) {
		t.Errorf("line from 11 gave %v", err)
	}
	_, err := game.Label(11)
	if !errors.Is(err, solver.ErrTooLarge) || !strings.Contains(err.Error(), "more than 1000 positions") {
		t.Errorf("the full search gave %v", err)
	}
	if got := solver.Must(game.Label(3)); got != solver.W(1) {
		t.Errorf("after a failed search, 3 is %v, want W1", got)
	}
}

func TestTreeLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of moves")
	}
	game := solver.FromMoves(func(n int) (next []int) {
		for take := 1; take <= min(n, 9); take++ {
			next = append(next, n-take)
		}
		return next
	})
	if _, err := game.Tree(1000); !errors.Is(err, solver.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

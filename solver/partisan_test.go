package solver_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

// forcesWin returns, for each player to begin and each position, whether winner can
// force a win. It applies the definition until nothing changes.
func forcesWin(rules solver.PartisanRules[int], size int, winner solver.Side) [2][]bool {
	wins := [2][]bool{make([]bool, size), make([]bool, size)}
	for range 2 * size {
		for mover, moves := range []func(int) []int{rules.Left, rules.Right} {
			own := solver.Side(mover) == winner
			for p := range size {
				switch next := moves(p); {
				case len(next) == 0 || rules.End != nil && rules.End(p):
					wins[mover][p] = own != (rules.LastMoveWins == nil || rules.LastMoveWins(p))
				case own:
					wins[mover][p] = slices.ContainsFunc(next, func(q int) bool { return wins[1-mover][q] })
				default:
					wins[mover][p] = !slices.ContainsFunc(next, func(q int) bool { return !wins[1-mover][q] })
				}
			}
		}
	}
	return wins
}

func TestClassesMatchTheDefinition(t *testing.T) {
	seen := map[solver.Class]int{}
	for seed := range uint64(400) {
		rng := rand.New(rand.NewPCG(seed, 8))
		size, cycles := 1+rng.IntN(20), rng.IntN(2)
		randomMoves := func() func(int) []int {
			moves := make([][]int, size)
			for p := range moves {
				for reach, n := max(p, cycles*size), rng.IntN(4); reach > 0 && n > 0; n-- {
					moves[p] = append(moves[p], rng.IntN(reach))
				}
			}
			return func(p int) []int { return moves[p] }
		}
		rules := solver.PartisanRules[int]{Left: randomMoves(), Right: randomMoves()}
		if seed%2 == 0 {
			rules.End, rules.LastMoveWins = func(p int) bool { return p%7 == 3 }, func(p int) bool { return p%2 == 0 }
		}
		game, left, right := solver.NewPartisan(rules), forcesWin(rules, size, solver.Left), forcesWin(rules, size, solver.Right)
		for _, p := range rng.Perm(size) {
			want := solver.Undecided
			switch {
			case left[solver.Left][p] && left[solver.Right][p]:
				want = solver.LeftWins
			case right[solver.Left][p] && right[solver.Right][p]:
				want = solver.RightWins
			case left[solver.Left][p] && right[solver.Right][p]:
				want = solver.FirstWins
			case right[solver.Left][p] && left[solver.Right][p]:
				want = solver.SecondWins
			}
			if got := solver.Must(game.Class(p)); got != want {
				t.Fatalf("seed %d: in %d %v, want: %v", seed, p, got, want)
			}
			seen[want]++
		}
	}
	if len(seen) != 5 {
		t.Errorf("the games have only the classes %v", seen)
	}
}

func TestPartisanLineTakesTurns(t *testing.T) {
	// The position has no bound, and play ends at a multiple of 10.
	game := solver.NewPartisan(solver.PartisanRules[int]{
		Left:         func(n int) []int { return []int{n + 1, n * 2} },
		Right:        func(n int) []int { return []int{n + 2} },
		End:          func(n int) bool { return n%10 == 0 },
		MaxPositions: 10_000,
	})
	if _, err := game.Class(3); !errors.Is(err, solver.ErrTooLarge) {
		t.Errorf("an endless game gives %v", err)
	}
	near := game.Within(1)
	if got := solver.Must(near.Class(3)); got != solver.Undecided {
		t.Errorf("one move ahead of 3, %v", got)
	}
	want := []solver.Turn[int]{{Position: 7, Mover: solver.Right}, {Position: 9, Mover: solver.Left}, {Position: 10, Mover: solver.Right}}
	if got := solver.Must(near.Solver().Line(game.Turn(7, solver.Right))); !slices.Equal(got, want) {
		t.Errorf("the line is %v, want %v", got, want)
	}
}

package solver_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

type (
	pointsMove  = solver.ScoringMove[int]
	pointsRules = solver.ScoringRules[int]
)

// keeping is the game in which a player keeps the stones that they take.
func keeping(takes func(n int) []int) *solver.Scoring[int] {
	return solver.NewScoring(pointsRules{Moves: func(n int) (moves []pointsMove) {
		for _, k := range takes(n) {
			if k <= n {
				moves = append(moves, pointsMove{To: n - k, Points: k})
			}
		}
		return moves
	}})
}

func listed(takes ...int) func(int) []int { return func(int) []int { return takes } }

// AtCoder ABC270 D: take a listed number of stones.
func TestKnownScoresOfStones(t *testing.T) {
	for _, c := range []struct {
		n, want int
		takes   []int
	}{{10, 5, []int{1, 4}}, {11, 8, []int{1, 2, 3, 6}}, {10000, 5136, []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 512}}} {
		if got := solver.Must(keeping(listed(c.takes...)).Score(c.n)); got != (solver.Score{First: c.want, Second: c.n - c.want}) {
			t.Errorf("%d stones, taking %v: %v, want %d for the first player", c.n, c.takes, got, c.want)
		}
	}
}

// AtCoder Educational DP L: take either end of a row.
func TestKnownScoresOfARow(t *testing.T) {
	for want, row := range map[int][]int{10: {10, 80, 90, 30}, -80: {10, 100, 10}, 2: {4, 2, 9, 7, 1, 5}} {
		type span struct{ from, to int }
		game := solver.NewScoring(solver.ScoringRules[span]{Moves: func(s span) []solver.ScoringMove[span] {
			if s.from == s.to {
				return nil
			}
			return []solver.ScoringMove[span]{
				{To: span{s.from + 1, s.to}, Points: row[s.from]},
				{To: span{s.from, s.to - 1}, Points: row[s.to-1]},
			}
		}})
		if got := solver.Must(game.Score(span{0, len(row)})).Margin(); got != want {
			t.Errorf("%v: the margin is %d, want %d", row, got, want)
		}
	}
}

// Codeforces 1425A: take one coin, or half of an even number.
func TestKnownScoresOfCoins(t *testing.T) {
	game := keeping(func(n int) []int {
		if n > 0 && n%2 == 0 {
			return []int{1, n / 2}
		}
		return []int{1}
	})
	for i, want := range []int{1, 1, 2, 3, 2, 4, 3, 5, 4, 8, 3, 9, 4, 11, 4, 12} {
		if got := solver.Must(game.Score(i + 1)).First; got != want {
			t.Errorf("%d coins: the first player gets %d, want %d", i+1, got, want)
		}
	}
}

// LeetCode 1140: take the first X ≤ 2M piles, and M becomes max(M, X).
func TestKnownScoresOfPiles(t *testing.T) {
	for want, piles := range map[int][]int{10: {2, 7, 9, 4, 4}, 104: {1, 2, 3, 4, 5, 100}} {
		type state struct{ taken, m int }
		game := solver.NewScoring(solver.ScoringRules[state]{Moves: func(s state) (moves []solver.ScoringMove[state]) {
			for x, stones := 1, 0; x <= 2*s.m && s.taken+x <= len(piles); x++ {
				stones += piles[s.taken+x-1]
				moves = append(moves, solver.ScoringMove[state]{To: state{s.taken + x, max(s.m, x)}, Points: stones})
			}
			return moves
		}})
		if got := solver.Must(game.Score(state{0, 1})).First; got != want {
			t.Errorf("%v: the first player gets %d, want %d", piles, got, want)
		}
	}
}

// minimax plays out every game from p, with the totals so far, and returns the
// final totals of best play with the moves that give them.
func minimax(rules pointsRules, p, mover int, totals [2]int) (final [2]int, best []pointsMove) {
	moves := rules.Moves(p)
	if len(moves) == 0 {
		totals[mover] += rules.EndPoints(p).First
		totals[1-mover] += rules.EndPoints(p).Second
		return totals, nil
	}
	liking := func(t [2]int) []int { return []int{t[mover] - t[1-mover], t[mover]} }
	for _, m := range moves {
		after, next := totals, 1-mover
		after[mover] += m.Points
		if m.Again {
			next = mover
		}
		got, _ := minimax(rules, m.To, next, after)
		if best == nil || slices.Compare(liking(got), liking(final)) > 0 {
			final, best = got, nil
		}
		if got == final && !slices.Contains(best, m) {
			best = append(best, m)
		}
	}
	return final, best
}

func TestScoresMatchMinimax(t *testing.T) {
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 7))
		size := 1 + rng.IntN(12)
		points := func() int { return rng.IntN(5) - 2 } // few values make many ties
		moves, ends := make([][]pointsMove, size), make([]solver.Score, size)
		for p := range size {
			for range min(p, 1) * rng.IntN(5) {
				moves[p] = append(moves[p], pointsMove{To: rng.IntN(p), Points: points(), Again: rng.IntN(4) == 0})
			}
			ends[p] = solver.Score{First: points(), Second: points()}
		}
		rules := pointsRules{Moves: func(p int) []pointsMove { return moves[p] }, EndPoints: func(p int) solver.Score { return ends[p] }}
		game := solver.NewScoring(rules)
		for _, p := range rng.Perm(size) {
			final, best := minimax(rules, p, 0, [2]int{})
			if got := solver.Must(game.Score(p)); got != (solver.Score{First: final[0], Second: final[1]}) {
				t.Fatalf("seed %d: the score of %d is %v, want %v", seed, p, got, final)
			}
			if got := solver.Must(game.BestMoves(p)); !slices.Equal(got, best) {
				t.Fatalf("seed %d: the best moves from %d are %v, want %v", seed, p, got, best)
			}
			if got, want := solver.Must(game.Line(p)), minimaxLine(rules, p); !slices.Equal(got, want) {
				t.Fatalf("seed %d: the line from %d is %v, want %v", seed, p, got, want)
			}
		}
	}
}

func minimaxLine(rules pointsRules, p int) (line []solver.ScoringStep[int]) {
	for mover, totals := 0, [2]int{}; ; {
		final, best := minimax(rules, p, mover, totals)
		if best == nil {
			totals = final
		}
		line = append(line, solver.ScoringStep[int]{Position: p, Mover: mover, Score: solver.Score{First: totals[0], Second: totals[1]}})
		if best == nil {
			return line
		}
		p = best[0].To
		totals[mover] += best[0].Points
		if !best[0].Again {
			mover = 1 - mover
		}
	}
}

// The game is deep enough for the search to park its path.
func TestDeepScoresMatchALoop(t *testing.T) {
	const last = 1_500_000
	takes := []int{1, 3, 4}
	own := make([]int, last+1)
	for n := range own {
		for _, k := range takes {
			if k <= n {
				own[n] = max(own[n], n-own[n-k])
			}
		}
	}
	game := keeping(listed(takes...))
	for n := last; n >= 0; n -= 37 {
		if got := solver.Must(game.Score(n)); got != (solver.Score{First: own[n], Second: n - own[n]}) {
			t.Fatalf("the score of %d is %v, want %d for the first player", n, got, own[n])
		}
	}
}

func TestScoringErrors(t *testing.T) {
	type move = solver.ScoringMove[string]
	moves := map[string][]move{
		"a": {{To: "b"}}, "b": {{To: "end"}, {To: "c"}}, "c": {{To: "b", Again: true}},
		"most":   {{To: "end", Points: math.MaxInt}},
		"total":  {{To: "most", Points: 1, Again: true}},
		"margin": {{To: "most", Points: -2}},
		// Only the points so far overflow: those still to come never do.
		"rise": {{To: "peak", Points: math.MaxInt, Again: true}},
		"peak": {{To: "fall", Points: 1, Again: true}},
		"fall": {{To: "end", Points: -1}},
	}
	game := solver.NewScoring(solver.ScoringRules[string]{
		Moves: func(p string) []move { return moves[p] },
		EndPoints: func(p string) solver.Score {
			return map[string]solver.Score{"prize": {First: math.MaxInt, Second: -1}}[p]
		},
	})
	const overflow = "overflow: a value does not fit in 64 bits, "
	for p, want := range map[string]string{
		"a":      "the game has a cycle: play can return to b, so a has no score",
		"total":  overflow + "in the score of the move from total to most",
		"margin": overflow + "in the score of the move from margin to most",
		"prize":  overflow + "in the margin at the end, in prize",
		"rise":   overflow + "in the score of the move from peak to fall",
	} {
		if _, err := game.Line(p); err == nil || err.Error() != want || errors.Is(err, solver.ErrCycle) != (p == "a") {
			t.Errorf("from %s: got %v, want %s", p, err, want)
		}
		if got := solver.Must(game.Score("most")); got.Margin() != math.MaxInt {
			t.Errorf("after the error from %s, the greatest score is %v", p, got)
		}
	}
}

func TestScoringLimit(t *testing.T) {
	// Positive positions lead down to 0, and negative ones go on for ever.
	game := solver.NewScoring(pointsRules{MaxPositions: 1000, Moves: func(n int) []pointsMove {
		if n == 0 {
			return nil
		}
		return []pointsMove{{To: n - 1, Points: 1}}
	}})
	for range 2 {
		if _, err := game.Score(-1); !errors.Is(err, solver.ErrTooLarge) {
			t.Errorf("an endless game gives %v", err)
		}
		if got := solver.Must(game.Score(901)).String(); got != "451:450" {
			t.Errorf("after a refusal, the score is %s", got)
		}
	}
}

func TestScoringRulesMayAskForAScore(t *testing.T) {
	var game *solver.Scoring[int]
	game = solver.NewScoring(pointsRules{Moves: func(n int) []pointsMove {
		if n == 0 {
			return nil
		}
		return []pointsMove{{To: n - 1, Points: 1 + solver.Must(game.Score(n/2)).First%3, Again: true}}
	}})
	want := make([]int, 1000)
	for n := 1; n < len(want); n++ {
		want[n] = want[n-1] + 1 + want[n/2]%3
	}
	if got := solver.Must(game.Score(999)); got != (solver.Score{First: want[999]}) {
		t.Errorf("got %v, want %d:0", got, want[999])
	}
}

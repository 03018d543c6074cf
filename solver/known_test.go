package solver_test

// This file holds published results, each with its source. "Czajka" is
// SolvedGames.md in github.com/tczajka/octal-games, and "CGSuite" is that
// project's GameHeapTest.scala.

import (
	"math"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

type knownOctal struct {
	code          string
	length, start int
	greatest      int // of the values; 0 where the source gives none
	source        string
}

func (k knownOctal) check(tb testing.TB) {
	game := solver.Must(solver.Octal(k.code))
	p := solver.Must(game.Period(1_000_000))
	if !p.Proved || p.Length != k.length || p.Start != k.start {
		tb.Errorf("%s: %v; %s has %d from %d", k.code, p, k.source, k.length, k.start)
	}
	if got := slices.Max(solver.Must(game.Values(p.Checked))); k.greatest != 0 && got != k.greatest {
		tb.Errorf("%s: the greatest value is %d; %s has %d", k.code, got, k.source, k.greatest)
	}
}

func TestKnownOctalPeriods(t *testing.T) {
	for _, k := range []knownOctal{
		{"0.77", 12, 71, 0, "CGSuite"},       // Kayles
		{"0.137", 34, 52, 0, "OEIS A002187"}, // Dawson's chess
		{"0.07", 34, 53, 0, "CGSuite"},       // Dawson's Kayles
		{"0.156", 349, 3479, 23, "Czajka"},
		{"0.356", 142, 7315, 19, "Czajka"},
		{"0.644", 442, 3256, 64, "Czajka"},
		{"0.165", 1550, 5181, 25, "Czajka"},
		{"0.127", 4, 46578, 56, "Czajka, and OEIS A071464"},
	} {
		if !testing.Short() || k.start < 1000 {
			k.check(t)
		}
	}
}

// BenchmarkLongOctalPeriods proves two periods that need over half a million
// values each, and fails if they are not the published ones.
func BenchmarkLongOctalPeriods(b *testing.B) {
	for _, k := range []knownOctal{
		{"0.16", 149459, 105351, 23, "Czajka"},
		{"0.56", 144, 326640, 64, "Czajka"},
	} {
		b.Run(k.code, func(b *testing.B) {
			for b.Loop() {
				k.check(b)
			}
		})
	}
}

func zerosOf(values []int) (zeros []int) {
	for n, value := range values {
		if value == 0 {
			zeros = append(zeros, n)
		}
	}
	return zeros
}

func TestKnownSubtractionGames(t *testing.T) {
	// CGSuite.
	game := solver.Must(solver.Subtraction(2, 3, 7))
	p, values := solver.Must(game.Period(100)), solver.Must(game.Values(5))
	if !p.Proved || p.Length != 5 || p.Start != 0 || !slices.Equal(values, []int{0, 0, 1, 1, 2}) {
		t.Errorf("2, 3 or 7: %v of %v", p, values)
	}
	// Codeforces blog entry 87649.
	if p := solver.Must(solver.Must(solver.Subtraction(1, 3, 4)).Period(100)); !p.Proved || p.Length != 7 {
		t.Errorf("1, 3 or 4: %v", p)
	}
	// game/Impartial in github.com/psean21c/AlgorithmLib.
	for n, value := range solver.Must(solver.Must(solver.Subtraction(2, 3, 5)).Values(1000)) {
		if (value == 0) != (n%7 <= 1) {
			t.Fatalf("2, 3 or 5: G(%d) = %d", n, value)
		}
	}
}

func TestKnownSubtractASquare(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of moves")
	}
	const limit = 820_000
	var squares []int
	for k := 1; k*k < limit; k++ {
		squares = append(squares, k*k)
	}
	losers := zerosOf(solver.Must(solver.Must(solver.Subtraction(squares...)).Values(limit)))
	// OEIS A030193.
	if want := []int{0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44}; !slices.Equal(losers[:len(want)], want) {
		t.Errorf("the losers begin %v", losers[:len(want)])
	}
	// David Eppstein, "A better-behaved subtraction game", 2016, who counts 0 as the first.
	if losers[2821-1] != 102517 || losers[12068-1] != 819267 {
		t.Errorf("losers 2821 and 12068 are %d and %d", losers[2821-1], losers[12068-1])
	}
	// Wikipedia, "Subtract a square".
	if got := slices.DeleteFunc(losers, func(n int) bool { return n%10 != 6 }); !slices.Equal(got, []int{11356}) {
		t.Errorf("the losers that end in 6 are %v", got)
	}
}

// checkLosers requires both the Grundy values and the engine to find that the
// player to move loses just where the source says.
func checkLosers[P comparable](t *testing.T, moves func(P) []P, positions []P, loses func(P) bool) {
	t.Helper()
	game, engine := solver.NewImpartial(moves), solver.FromMoves(moves)
	for _, p := range positions {
		value, label := solver.Must(game.Grundy(p)), solver.Must(engine.Label(p))
		if (value == 0) != loses(p) || (label.Outcome == solver.Loss) != loses(p) {
			t.Fatalf("%v has value %d and label %v", p, value, label)
		}
	}
}

func numbersFrom(low, high int) (all []int) {
	for n := low; n <= high; n++ {
		all = append(all, n)
	}
	return all
}

func pairsFrom(low, high int) (all [][2]int) {
	for _, a := range numbersFrom(low, high) {
		for _, b := range numbersFrom(low, high) {
			all = append(all, [2]int{a, b})
		}
	}
	return all
}

// cut-the-knot.org, "Aliquot Game", and the published solutions of Codeforces 1537D.
func TestKnownDivisorGames(t *testing.T) {
	const limit = 20_000
	proper := make([][]int, limit+1) // the moves from n, by ascending divisor
	for d := 1; d <= limit; d++ {
		for n := 2 * d; n <= limit; n += d {
			proper[n] = append(proper[n], n-d)
		}
	}
	checkLosers(t, func(n int) []int { return proper[n] }, numbersFrom(1, limit),
		func(n int) bool { return n%2 == 1 })
	checkLosers(t, func(n int) []int { return proper[n][min(n-1, 1):] }, numbersFrom(1, limit),
		func(n int) bool { return n%2 == 1 || slices.Contains([]int{2, 8, 32, 128, 512, 2048, 8192}, n) })
}

// Eric Weisstein, "Wythoff's Game", MathWorld.
func TestKnownWythoff(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes millions of moves")
	}
	// A position is one number, with the smaller pile first, which keeps this quick.
	const limit = 300
	position := func(a, b int) int { return min(a, b)*limit + max(a, b) }
	var all []int
	for _, p := range pairsFrom(0, limit-1) {
		all = append(all, position(p[0], p[1]))
	}
	moves := func(p int) []int {
		low, high := p/limit, p%limit
		next := make([]int, 0, 2*low+high)
		for take := 1; take <= high; take++ {
			if next = append(next, position(low, high-take)); take <= low {
				next = append(next, position(low-take, high), position(low-take, high-take))
			}
		}
		return next
	}
	checkLosers(t, moves, all, func(p int) bool {
		low, high := p/limit, p%limit
		return low == int(float64(high-low)*math.Phi)
	})
}

// MathOverflow question 71802.
func TestKnownMisereNim(t *testing.T) {
	game := solver.New(solver.Rules[[4]int]{
		Moves: func(p [4]int) (next [][4]int) {
			for i := range p {
				for q := p; q[i] > 0; {
					q[i]--
					next = append(next, q)
				}
			}
			return next
		},
		LastMoveWins: func([4]int) bool { return false },
	})
	for _, p := range pairsFrom(0, 11) {
		for _, q := range pairsFrom(0, 11) {
			piles, losingXor := [4]int{p[0], p[1], q[0], q[1]}, 1
			if slices.Max(piles[:]) > 1 {
				losingXor = 0
			}
			if label := solver.Must(game.Label(piles)); (label.Outcome == solver.Loss) != (p[0]^p[1]^q[0]^q[1] == losingXor) {
				t.Fatalf("%v is %v", piles, label)
			}
		}
	}
}

// euclidMoves reduce the larger number by a multiple of the smaller, to no less
// than least.
func euclidMoves(least int) func([2]int) [][2]int {
	return func(p [2]int) (next [][2]int) {
		low, high := min(p[0], p[1]), max(p[0], p[1])
		for high -= low; low > 0 && high >= least; high -= low {
			next = append(next, [2]int{low, high})
		}
		return next
	}
}

func TestKnownEuclid(t *testing.T) {
	// Gabriel Nivasch, "Euclid", gabrielnivasch.org: G = ⌊|a/b - b/a|⌋.
	game := solver.NewImpartial(euclidMoves(1))
	for _, p := range pairsFrom(1, 200) {
		a, b := max(p[0], p[1]), min(p[0], p[1])
		if got, want := solver.Must(game.Grundy(p)), (a*a-b*b)/(a*b); got != want {
			t.Fatalf("G%v = %d, want %d", p, got, want)
		}
	}
	// Mitchell, "Winning the Euclidean Game", RPI: making 0 wins.
	checkLosers(t, euclidMoves(0), pairsFrom(1, 200), func(p [2]int) bool {
		a, b := min(p[0], p[1]), max(p[0], p[1])
		return a != b && float64(b)/float64(a) < math.Phi
	})
}

// Achim Flammenkamp, "Sprague-Grundy Values of Grundy's Game".
func TestKnownGrundysGame(t *testing.T) {
	game := solver.NewSplitting(splitUnequally)
	values := make([]int, 232)
	for n := range slices.Backward(values) {
		values[n] = solver.Must(game.Grundy(n))
	}
	if got := zerosOf(values); !slices.Equal(got, []int{0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53}) {
		t.Errorf("the zeros are %v", got)
	}
}

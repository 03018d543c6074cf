package strange

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

// eachPair calls f with all 961 pairs.
func eachPair(f func(a, b int)) {
	for a := -MaxStep; a <= MaxStep; a++ {
		for b := -MaxStep; b <= MaxStep; b++ {
			f(a, b)
		}
	}
}

func endingOn(move int64) Result {
	if move%2 == 1 {
		return Result{Vova, move}
	}
	return Result{Sasha, move}
}

func check(t *testing.T, x int64, a, b int, want Result) {
	t.Helper()
	if got, err := Solve(x, a, b); got != want || err != nil {
		t.Fatalf("Solve(%d, %d, %d) = %v, %v; want %v", x, a, b, got, err, want)
	}
}

// One long game gives the result for every X at once: X is reached by the
// first move that takes the total subtracted to X or beyond.
func TestAgainstSimulation(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays out every small game")
	}
	const greatestX, moves = 3000, 20_000
	eachPair(func(a, b int) {
		x, total, amount := int64(MinX), int64(0), int64(1)
		for move := int64(1); move <= moves; move++ {
			for total += amount; x <= min(total, greatestX); x++ {
				check(t, x, a, b, endingOn(move))
			}
			if move%2 == 1 {
				amount += int64(b)
			} else {
				amount += int64(a)
			}
		}
		for ; x <= greatestX; x++ {
			check(t, x, a, b, Result{})
		}
	})
}

func TestAgainstEngine(t *testing.T) {
	eachPair(func(a, b int) {
		game := solver.New(Rules(a, b)).Within(100)
		for _, x := range []int64{2, 3, 13, 40, 72, 73} {
			var want Result
			switch label := solver.Must(game.Label(Start(x))); label.Outcome {
			case solver.Win:
				want = Result{Vova, int64(2*label.Depth - 1)}
			case solver.Loss:
				want = Result{Sasha, int64(2 * label.Depth)}
			}
			check(t, x, a, b, want)
		}
	})
}

// bigTotal returns what the first moves subtract in all, as the sum of each
// player's arithmetic progression.
func bigTotal(moves int64, a, b int) *big.Int {
	progression := func(first int, terms int64) *big.Int {
		n := big.NewInt(terms)
		sum := new(big.Int).Mul(n, big.NewInt(terms-1))
		sum.Rsh(sum, 1).Mul(sum, big.NewInt(int64(a+b)))
		return sum.Add(sum, n.Mul(n, big.NewInt(int64(first))))
	}
	vova := progression(1, moves-moves/2)
	return vova.Add(vova, progression(1+b, moves/2))
}

// bigSolve is right for x above 3000, where only totals that grow without
// bound can reach it.
func bigSolve(x int64, a, b int) Result {
	var first int64
	for parity := range int64(2) {
		reached := func(m int64) bool { return bigTotal(2*m+parity, a, b).Cmp(big.NewInt(x)) >= 0 }
		m := int64(0) // the greatest that falls short, found bit by bit
		for bit := int64(1) << 60; bit > 0; bit /= 2 {
			if !reached(m + bit) {
				m += bit
			}
		}
		if move := 2*(m+1) + parity; reached(m+1) && (first == 0 || move < first) {
			first = move
		}
	}
	if first == 0 {
		return Result{}
	}
	return endingOn(first)
}

func TestAgainstBigIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	eachPair(func(a, b int) {
		for _, x := range []int64{MaxX, MaxX - 1, 1<<53 + 1, 5000 + random.Int64N(MaxX>>random.IntN(45)-5000)} {
			want := bigSolve(x, a, b)
			check(t, x, a, b, want)
			if want.Winner == Nobody {
				continue
			}
			// An error of rounding would show where a move lands on zero exactly.
			edge := bigTotal(want.Moves-2, a, b).Int64()
			check(t, edge, a, b, bigSolve(edge, a, b))
			check(t, edge+1, a, b, bigSolve(edge+1, a, b))
		}
	})
}

func TestOutOfRange(t *testing.T) {
	for _, c := range []struct {
		x    int64
		a, b int
		want string
	}{
		{1, 0, 0, "strange game: X is 1, but must be from 2 to 1000000000000000000"},
		{math.MaxInt64, 0, 0, "strange game: X is 9223372036854775807, but must be from 2 to 1000000000000000000"},
		{2, 16, 0, "strange game: A is 16, but must be from -15 to 15"},
		{2, 0, -16, "strange game: B is -16, but must be from -15 to 15"},
	} {
		if _, err := Solve(c.x, c.a, c.b); err == nil || err.Error() != c.want {
			t.Errorf("Solve(%d, %d, %d): error %v, want %s", c.x, c.a, c.b, err, c.want)
		}
	}
}

// BenchmarkSolve times all 961 pairs at the greatest X.
func BenchmarkSolve(b *testing.B) {
	for b.Loop() {
		eachPair(func(a, b int) { solver.Must(Solve(MaxX, a, b)) })
	}
}

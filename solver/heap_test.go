package solver_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/solver"
)

// plainValues applies the definition to a game whose moves lead to lesser numbers.
func plainValues(limit int, moves func(int) [][]int) []int {
	values := make([]int, limit)
	for n := range values {
		reached := make(map[int]bool)
		for _, parts := range moves(n) {
			value := 0
			for _, p := range parts {
				value ^= values[p]
			}
			reached[value] = true
		}
		for reached[values[n]] {
			values[n]++
		}
	}
	return values
}

// octalMoves reads a code such as "0.77" as its definition says.
func octalMoves(code string) func(int) [][]int {
	return func(n int) (moves [][]int) {
		for take, digit := range strings.Replace(code, ".", "", 1) {
			left := n - take
			if digit&1 != 0 && left == 0 {
				moves = append(moves, nil)
			}
			if digit&2 != 0 && left > 0 {
				moves = append(moves, []int{left})
			}
			for small := 1; digit&4 != 0 && 2*small <= left; small++ {
				moves = append(moves, []int{small, left - small})
			}
		}
		return moves
	}
}

func shortCodes() (codes []string) {
	for digits := range 0o100 {
		codes = append(codes, fmt.Sprintf("0.%02o", digits), fmt.Sprintf("4.%02o", digits))
	}
	return append(codes, "0.137", "0.007", "0.106", "0.3122", "0.0001", "0.1004")
}

func TestOctalAgainstDefinition(t *testing.T) {
	for _, code := range shortCodes() {
		want := plainValues(300, octalMoves(code))
		game := solver.Must(solver.Octal(code))
		if got := solver.Must(game.Values(len(want))); !slices.Equal(got, want) {
			t.Fatalf("%s: values %v, want %v", code, got, want)
		}
		for n := range 40 {
			next, err := game.Sum(n).WinningMove()
			if want[n] == 0 && errors.Is(err, solver.ErrNoWinningMove) {
				continue
			}
			legal := slices.ContainsFunc(octalMoves(code)(n), func(m []int) bool { return slices.Equal(m, game.Parts(next)) })
			if err != nil || !legal || solver.Must(next.Grundy()) != 0 {
				t.Fatalf("%s: the winning move from %d is %v, %v", code, n, next, err)
			}
		}
	}
}

// checkProofs requires every period that is proved from few values to hold in
// all of values, and to be the least, with the least start.
func checkProofs(t *testing.T, name string, newGame func() *solver.HeapGame, values []int) (proved bool) {
	t.Helper()
	for limit := range len(values) / 3 {
		p := solver.Must(newGame().Period(limit))
		if !p.Proved {
			continue
		}
		if want := plainPeriod(values); p.Length != want.Length || p.Start != want.Start || p.Checked != limit {
			t.Fatalf("%s below %d: %+v, but more values show %v", name, limit, p, want)
		}
		return true
	}
	return false
}

func TestProvedPeriodsHold(t *testing.T) {
	if testing.Short() {
		t.Skip("it tries hundreds of games")
	}
	proofs := 0
	for _, code := range shortCodes() {
		newGame := func() *solver.HeapGame { return solver.Must(solver.Octal(code)) }
		if checkProofs(t, code, newGame, plainValues(360, octalMoves(code))) {
			proofs++
		}
	}
	for set := 1; set < 1<<8; set++ {
		var takes []int
		code := []byte("0.00000000")
		for i := range 8 {
			if set>>i&1 == 1 {
				takes, code[2+i] = append(takes, i+1), '3'
			}
		}
		newGame := func() *solver.HeapGame { return solver.Must(solver.Subtraction(takes...)) }
		if !checkProofs(t, fmt.Sprint(takes), newGame, plainValues(360, octalMoves(string(code)))) {
			t.Errorf("%v: no period proved", takes)
		}
	}
	if proofs < 40 {
		t.Errorf("only %d octal periods were proved", proofs)
	}
}

func TestSeenIsNotProved(t *testing.T) {
	game := solver.Must(solver.Subtraction(1, 1000))
	for range 2 { // the answer does not depend on what was asked before
		if got, want := solver.Must(game.Period(900)), (solver.Period{Length: 2, Checked: 900}); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		if got := solver.Must(game.Period(math.MaxInt)); !got.Proved || got.Length != 1001 {
			t.Errorf("got %v, want period 1001", got)
		}
	}
	if got := solver.Must(solver.Must(solver.Subtraction(math.MaxInt)).Period(100)); got.Proved {
		t.Errorf("a move that was never possible went unnoticed: %v", got)
	}
}

// plainPeriod tries every start and length.
func plainPeriod(values []int) solver.Period {
	n := len(values)
	for start := 0; start <= n/2; start++ {
		for length := 1; start+2*length <= n; length++ {
			if slices.Equal(values[start:n-length], values[start+length:]) {
				return solver.Period{Length: length, Start: start, Checked: n}
			}
		}
	}
	return solver.Period{Checked: n}
}

func TestFindPeriodAgainstPlain(t *testing.T) {
	for n := range 13 {
		values := make([]int, n)
		for bits := range 1 << n {
			for i := range values {
				values[i] = bits >> i & 1
			}
			if got, want := solver.FindPeriod(values), plainPeriod(values); got != want {
				t.Fatalf("%v: %v, want %v", values, got, want)
			}
		}
	}
}

func TestHugeHeaps(t *testing.T) {
	kayles := solver.Must(solver.Octal("0.77"))
	small := plainValues(132, octalMoves("0.77"))
	random := rand.New(rand.NewPCG(7, 8))
	for i := range 200 {
		n, other := math.MaxInt-i, random.IntN(100)
		if got, want := solver.Must(kayles.Grundy(n)), small[120+n%12]; got != want {
			t.Fatalf("G(%d) = %d, want %d", n, got, want)
		}
		sum := kayles.Sum(n, other)
		if solver.Must(sum.Grundy()) == 0 {
			continue
		}
		next := solver.Must(sum.WinningMove())
		taken := n + other // may wrap round, and then wraps back
		for _, heap := range kayles.Parts(next) {
			taken -= heap
		}
		if taken < 1 || taken > 2 || solver.Must(next.Grundy()) != 0 {
			t.Fatalf("the winning move from %v is %v", sum, next)
		}
	}
}

func TestHeapErrors(t *testing.T) {
	kayles := solver.Must(solver.Octal(" .77 "))
	for want, err := range map[string]error{
		`octal game "77": want a point with digits after it, as in "0.77"`:                         errorOf(solver.Octal("77")),
		`octal game "0.": want a point with digits after it, as in "0.77"`:                         errorOf(solver.Octal("0.")),
		`octal game "1.7": only 0 or 4 may stand before the point`:                                 errorOf(solver.Octal("1.7")),
		`octal game "0.78": '8' is not a digit from 0 to 7`:                                        errorOf(solver.Octal("0.78")),
		"subtraction game: no number of stones to take is given":                                   errorOf(solver.Subtraction()),
		"subtraction game: a move must take at least 1 stone, not 0":                               errorOf(solver.Subtraction(2, 0)),
		"a heap cannot have -1 stones":                                                             errorOf(kayles.Sum(3, -1).Grundy()),
		"the game is too large: 10000001 values are more than 10000000, the limit on heaps stored": errorOf(kayles.Values(10_000_001)),
		"the game is too large: no period is proved by 10000000 heaps, the limit on heaps stored":  errorOf(solver.Must(solver.Subtraction(20_000_000)).Grundy(10_000_000)),
	} {
		if err == nil || err.Error() != want {
			t.Errorf("error %v, want %s", err, want)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func FuzzOctal(f *testing.F) {
	for _, code := range []string{"0.77", ".137", "4.0", "0.8", "", "0.0000"} {
		f.Add(code)
	}
	f.Fuzz(func(t *testing.T, code string) {
		game, err := solver.Octal(code)
		if err != nil {
			return
		}
		if code = strings.TrimSpace(code); code[0] == '.' {
			code = "0" + code
		}
		if got, want := solver.Must(game.Values(150)), plainValues(150, octalMoves(code)); !slices.Equal(got, want) {
			t.Errorf("%s: values %v, want %v", code, got, want)
		}
	})
}

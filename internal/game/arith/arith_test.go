package arith

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

var edges = []int{
	0, 1, -1, 2, -2, 3, -3, 7, -7, 62, 63, 64, 1 << 31, 1 << 32, -1 << 31, -1 << 32, 3037000499, 3037000500,
	1 << 62, -1 << 62, math.MaxInt - 1, math.MaxInt, math.MinInt + 1, math.MinInt,
}

func floorDiv(z, a, b *big.Int) *big.Int {
	if b.Sign() == 0 {
		return nil
	}
	r := new(big.Rat).SetFrac(a, b)
	return z.Div(r.Num(), r.Denom())
}

func TestAgainstBigInts(t *testing.T) {
	ops := []struct {
		name string
		fast func(a, b int) (int, error)
		slow func(z, a, b *big.Int) *big.Int // nil for an error
	}{
		{"+", Add, (*big.Int).Add},
		{"-", Sub, (*big.Int).Sub},
		{"*", Mul, (*big.Int).Mul},
		{"//", Div, floorDiv},
		{"%", Mod, func(z, a, b *big.Int) *big.Int {
			if floorDiv(z, a, b) == nil {
				return nil
			}
			return z.Sub(a, z.Mul(z, b))
		}},
		{"**", Pow, func(z, a, b *big.Int) *big.Int {
			if b.Sign() < 0 || b.Int64() > 64 && a.CmpAbs(big.NewInt(1)) > 0 {
				return nil
			}
			return z.Exp(a, b, nil)
		}},
	}
	for _, op := range ops {
		for _, a := range edges {
			for _, b := range edges {
				got, err := op.fast(a, b)
				want := op.slow(new(big.Int), big.NewInt(int64(a)), big.NewInt(int64(b)))
				fits := want != nil && want.IsInt64()
				if fits != (err == nil) || fits && int64(got) != want.Int64() {
					t.Errorf("%d %s %d = %d, %v; want %v", a, op.name, b, got, err, want)
				}
			}
		}
	}
}

func TestPrime(t *testing.T) {
	numbers := append([]int{3215031751, 3825123056546413051, 9223372036854775783}, edges...)
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 5000 {
		numbers = append(numbers, n, rng.Int()>>rng.IntN(50)|1)
	}
	for _, n := range numbers {
		if got, want := Prime(n), big.NewInt(int64(n)).ProbablyPrime(0); got != want {
			t.Errorf("Prime(%d) = %v", n, got)
		}
	}
}

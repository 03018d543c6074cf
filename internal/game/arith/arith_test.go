package arith

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

var edges = []int{
	0, 1, -1, 2, -2, 3, -3, 7, -7, 62, 63, 64, 1 << 31, 1 << 32, -1 << 31, -1 << 32, 3037000499, 3037000500,
	1 << 62, -1 << 62, math.MaxInt - 1, math.MaxInt, math.MinInt + 1, math.MinInt,
}

// The tests of package operator check the other functions against math/big.
func TestPrime(t *testing.T) {
	numbers := append([]int{3215031751, 3825123056546413051, 9223372036854775783}, edges...)
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 5000 {
		numbers = append(numbers, n, SmallPrimes-2500+n, rng.Int()>>rng.IntN(50)|1)
	}
	for _, n := range numbers {
		if got, want := Prime(n), big.NewInt(int64(n)).ProbablyPrime(0); got != want {
			t.Errorf("Prime(%d) = %v", n, got)
		}
	}
}

func TestDivisorsAreThoseThatDivide(t *testing.T) {
	numbers := []int{maxSieved - 1, maxSieved, maxSieved + 1, 4099 * 4099, 2 * 3 * 4099 * 4111, 1_000_003 * 999_983, 963_761_198_400}
	for n := 1; n <= 3000; n++ {
		numbers = append(numbers, n)
	}
	var sieve Sieve
	for _, n := range slices.Backward(numbers) {
		want := []int{-1}
		for d := 1; d*d <= n; d++ {
			if n%d == 0 {
				want = append(want, d, n/d)
			}
		}
		slices.Sort(want)
		if got := sieve.AppendDivisors([]int{-1}, n); !slices.Equal(got, slices.Compact(want)) {
			t.Fatalf("the divisors of %d are given as %v", n, got)
		}
	}
}

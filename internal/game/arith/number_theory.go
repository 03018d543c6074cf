package arith

import (
	"math"
	"math/bits"
	"sync"
)

// GCD returns the greatest common divisor of a and b, which is never negative.
// That of 0 and 0 is 0.
func GCD(a, b int) (int, error) {
	for b != 0 {
		a, b = b, a%b
	}
	return Abs(a)
}

// Isqrt returns the square root of n, rounded down.
func Isqrt(n int) (int, error) {
	if n < 0 {
		return 0, errNegativeRoot
	}
	// A float64 rounds a large n, so its root can be one too great.
	root := uint(math.Sqrt(float64(n)))
	if root*root > uint(n) {
		root--
	}
	return int(root), nil
}

// DigitSum returns the sum of the decimal digits of n, whatever its sign.
func DigitSum(n int) int {
	sum := 0
	for ; n != 0; n /= 10 {
		sum += n % 10 // which has the sign of n
	}
	return max(sum, -sum)
}

// Valuation returns the greatest k for which p to the power k divides n. p need
// not be a prime.
func Valuation(n, p int) (int, error) {
	switch {
	case p < 2:
		return 0, errValuationBase
	case n == 0:
		return 0, errValuationOfZero
	}
	k := 0
	for ; n%p == 0; n /= p {
		k++
	}
	return k, nil
}

// Ilog returns the greatest k for which base to the power k is at most n.
func Ilog(n, base int) (int, error) {
	if n < 1 || base < 2 {
		return 0, errLogarithm
	}
	k := 0
	for ; n >= base; n /= base {
		k++
	}
	return k, nil
}

// Zeckendorf returns the least term when n is written as a sum of Fibonacci
// numbers of which no two are neighbours.
func Zeckendorf(n int) (int, error) {
	if n < 1 {
		return 0, errZeckendorf
	}
	before, term := 1, 1
	for before <= n-term {
		before, term = term, before+term
	}
	for ; term != n; before, term = term-before, before {
		if term < n {
			n -= term
		}
	}
	return term, nil
}

// No composite below 2^64 passes the Miller-Rabin test to all of these bases.
var witnesses = [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}

// SmallPrimes is the number below which [Prime] only looks in a table.
const SmallPrimes = 1 << 17

var smallFactors = sync.OnceValue(func() []uint16 { return *sieve(SmallPrimes) })

// Prime reports whether n is a prime. It is exact, and unlike math/big's test
// it allocates nothing, which matters inside a search.
func Prime(n int) bool {
	if n < 2 {
		return false
	}
	if n < SmallPrimes {
		return smallFactors()[n] == 0
	}
	m := uint64(n)
	for _, p := range witnesses {
		if m%p == 0 {
			return m == p
		}
	}
	bases := witnesses[:]
	if m < 3_215_031_751 { // the least composite that passes the first four
		bases = bases[:4]
	}
	for _, a := range bases {
		if !strongProbablePrime(m, a) {
			return false
		}
	}
	return true
}

func strongProbablePrime(n, base uint64) bool {
	mul := func(a, b uint64) uint64 {
		hi, lo := bits.Mul64(a, b)
		_, rem := bits.Div64(hi, lo, n)
		return rem
	}
	twos := bits.TrailingZeros64(n - 1)
	x := uint64(1)
	for d := (n - 1) >> twos; d > 0; d >>= 1 {
		if d&1 == 1 {
			x = mul(x, base)
		}
		base = mul(base, base)
	}
	if x == 1 {
		return true
	}
	for range twos {
		if x == n-1 {
			return true
		}
		x = mul(x, x)
	}
	return false
}

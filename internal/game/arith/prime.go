package arith

import "math/bits"

// No composite below 2^64 passes the Miller-Rabin test to all of these bases.
var witnesses = [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}

// Prime reports whether n is a prime. It is exact, and unlike math/big's test
// it allocates nothing, which matters inside a search.
func Prime(n int) bool {
	if n < 2 {
		return false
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

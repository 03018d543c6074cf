package arith

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

// maxSieved bounds the numbers whose factors are looked up, and not tried.
const maxSieved = 1 << 24

// A Sieve lists the divisors of numbers. It grows with them, and its zero value
// is ready for use. It is safe for concurrent use.
type Sieve struct {
	factor atomic.Pointer[[]uint16] // a prime that divides each number, or 0 if that is a prime itself
}

// FactoringCost returns about how many nanoseconds it takes to find the prime factors of n.
func FactoringCost(n int) int {
	if n < maxSieved {
		return 50
	}
	root, _ := Isqrt(n)
	return 4 * root
}

// AppendDivisors appends the divisors of a positive n, in ascending order.
func (s *Sieve) AppendDivisors(list []int, n int) []int {
	first := len(list)
	list = append(list, 1)
	for least := 2; n > 1; {
		p := s.primeFactor(n, least)
		least = p + 1
		// Each power of p multiplies the divisors that the power before it gave.
		for count := len(list) - first; n%p == 0; n /= p {
			for _, d := range list[len(list)-count:] {
				list = append(list, d*p)
			}
		}
	}
	slices.Sort(list[first:])
	return list
}

// maxFactored bounds the numbers whose prime factors are counted, since trying
// divisors takes up to the square root of a number.
const maxFactored = 1_000_000_000_000

var countingSieve Sieve

// CountFactors returns how many different primes divide n, and how many prime
// factors n has with repeats.
func CountFactors(n int) (distinct, all int, err error) {
	if n < 1 || n > maxFactored {
		return 0, 0, errFactorCount
	}
	for least := 2; n > 1; distinct++ {
		p := countingSieve.primeFactor(n, least)
		least = p + 1
		for ; n%p == 0; n /= p {
			all++
		}
	}
	return distinct, all, nil
}

// primeFactor returns a prime that divides n. If n is too large to look up, none
// below least does.
func (s *Sieve) primeFactor(n, least int) int {
	if n < maxSieved {
		factor := s.factor.Load()
		if factor == nil || n >= len(*factor) {
			factor = sieve(1 << bits.Len(uint(n)))
			s.factor.Store(factor)
		}
		if p := (*factor)[n]; p != 0 {
			return int(p)
		}
		return n
	}
	root, _ := Isqrt(n)
	for p := least; p <= root; p = (p + 1) | 1 {
		if n%p == 0 {
			return p
		}
	}
	return n
}

// sieve returns the factors of the numbers below limit.
func sieve(limit int) *[]uint16 {
	factor := make([]uint16, limit)
	for p := 2; p*p < limit; p++ {
		if factor[p] == 0 {
			for multiple := p * p; multiple < limit; multiple += p {
				factor[multiple] = uint16(p)
			}
		}
	}
	return &factor
}

package arith

import "math"

// magnitude is [Abs] for every int, the least one too.
func magnitude(n int) uint {
	if n < 0 {
		return -uint(n)
	}
	return uint(n)
}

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
	for rest := magnitude(n); rest > 0; rest /= 10 {
		sum += int(rest % 10)
	}
	return sum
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

// Package arith is integer arithmetic as Python has it, except that a result
// beyond 64 bits is an error.
package arith

import (
	"errors"
	"math"
	"math/bits"
)

// Problem files promise 64 bits. This does not compile where int has fewer.
const _ int = math.MaxInt64

// What arithmetic can fail with.
var (
	ErrOverflow      = errors.New("overflow: a value does not fit in 64 bits")
	ErrDivision      = errors.New("division by zero")
	ErrNegativePower = errors.New("a negative power is not a whole number")
)

// Add returns a + b.
func Add(a, b int) (int, error) {
	c := a + b
	if (a^c)&(b^c) < 0 {
		return 0, ErrOverflow
	}
	return c, nil
}

// Sub returns a - b.
func Sub(a, b int) (int, error) {
	c := a - b
	if (a^b)&(a^c) < 0 {
		return 0, ErrOverflow
	}
	return c, nil
}

// Mul returns a * b.
func Mul(a, b int) (int, error) {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	if int(hi)-(a>>63&b)-(b>>63&a) != int(lo)>>63 {
		return 0, ErrOverflow
	}
	return int(lo), nil
}

// Div returns a / b, rounded down.
func Div(a, b int) (int, error) {
	switch b {
	case 0:
		return 0, ErrDivision
	case -1:
		return Sub(0, a)
	}
	q := a / b
	if a%b != 0 && a^b < 0 {
		q--
	}
	return q, nil
}

// Mod returns the remainder of [Div], which has the sign of b.
func Mod(a, b int) (int, error) {
	if b == 0 {
		return 0, ErrDivision
	}
	r := a % b
	if r != 0 && r^b < 0 {
		r += b
	}
	return r, nil
}

// Pow returns a to the power b.
func Pow(a, b int) (int, error) {
	if b < 0 {
		return 0, ErrNegativePower
	}
	result := 1
	for {
		var err error
		if b&1 == 1 {
			if result, err = Mul(result, a); err != nil {
				return 0, err
			}
		}
		if b >>= 1; b == 0 {
			return result, nil
		}
		if a, err = Mul(a, a); err != nil {
			return 0, err
		}
	}
}

// Abs returns the magnitude of a.
func Abs(a int) (int, error) {
	if a < 0 {
		return Sub(0, a)
	}
	return a, nil
}

// Bool returns 1 for true and 0 for false.
func Bool(b bool) int {
	if b {
		return 1
	}
	return 0
}

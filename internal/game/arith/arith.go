// Package arith is integer arithmetic as Python has it, except that a result
// beyond 64 bits is an error.
package arith

import (
	"math"
	"math/bits"

	"github.com/gamebook/gamebook/internal/text/message"
)

// Problem files promise 64 bits. This does not compile where int has fewer.
const _ int = math.MaxInt64

// An Error says why an operation has no value. Every error of this package is one.
type Error struct{ reason message.Format }

func (e *Error) Error() string { return e.Message().String() }

// Message implements [message.Error].
func (e *Error) Message() message.Message { return message.New(e.reason) }

// What arithmetic can fail with.
var (
	ErrOverflow      error = &Error{"overflow: a value does not fit in 64 bits"}
	ErrDivision      error = &Error{"division by zero"}
	ErrNegativePower error = &Error{"a negative power is not a whole number"}

	errNegativeRoot    error = &Error{"isqrt(n) has no value for a negative n"}
	errValuationOfZero error = &Error{"valuation(n, p) has no value for n = 0, which every power of p divides"}
	errLogarithm       error = &Error{"ilog(n, b) needs an n of at least 1, and a b of at least 2"}
	errFactorCount     error = &Error{"omega(n) and bigomega(n) need an n from 1 to 10 ** 12"}
	errZeckendorf      error = &Error{"zeckendorf(n) needs an n of at least 1"}
	errValuationBase   error = &Error{"valuation(n, p) needs a p of at least 2"}
)

// Add returns a + b.
func Add(a, b int) (int, error) {
	c := a + b
	if (a^c)&(b^c) < 0 { // the sum has the sign of neither
		return 0, ErrOverflow
	}
	return c, nil
}

// Sub returns a - b.
func Sub(a, b int) (int, error) {
	c := a - b
	if (a^b)&(a^c) < 0 { // a has the sign of neither b nor the difference
		return 0, ErrOverflow
	}
	return c, nil
}

// Mul returns a * b.
func Mul(a, b int) (int, error) {
	high, low := bits.Mul64(uint64(a), uint64(b))
	// Read as unsigned, a negative factor adds the other factor to the high word.
	signedHigh := int(high) - (a>>63)&b - (b>>63)&a
	if signedHigh != int(low)>>63 {
		return 0, ErrOverflow
	}
	return int(low), nil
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
	if b == 0 {
		return 1, nil
	}
	root, err := Pow(a, b/2)
	if err != nil {
		return 0, err
	}
	square, err := Mul(root, root)
	if err != nil || b%2 == 0 {
		return square, err
	}
	return Mul(square, a)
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

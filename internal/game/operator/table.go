// Package operator is the table of the operators and functions that a problem
// file may use. The parser, the printer and every evaluator know of them only
// through it.
//
// To add a function, add a row with its exact value. It then works everywhere,
// and the random tests try it. Failing tests ask for the rest: its Russian, a
// line in docs/problem-files.md, and a slow definition to check it against. The
// linear and interval rules only make solving faster, so they can come later.
package operator

import (
	"math/bits"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// Table has a row for each operator and function. It must not be changed.
var Table = []*Operator{
	{Name: "and", Form: Infix, Precedence: And, Reserved: true, ShortCircuit: IfFalse, Exact: both, Interval: ofTruths(both)},
	{Name: "or", Form: Infix, Precedence: Or, Reserved: true, ShortCircuit: IfTrue, Exact: either, Interval: ofTruths(either)},
	{Name: "not", Form: Prefix, Precedence: Not, Reserved: true, Exact: isZero, Linear: notLine, Interval: ofTruths(isZero)},

	comparison("<", ordering{less: true}),
	comparison("<=", ordering{less: true, equal: true}),
	comparison("==", ordering{equal: true}),
	comparison("!=", ordering{less: true, greater: true}),
	comparison(">=", ordering{equal: true, greater: true}),
	comparison(">", ordering{greater: true}),

	{Name: "+", Form: Infix, Precedence: Sum, Exact: arith.Add, Linear: (*Run).add, Interval: atCorners(arith.Add)},
	{Name: "-", Form: Infix, Precedence: Sum, Exact: arith.Sub, Linear: (*Run).Sub, Interval: atCorners(arith.Sub)},
	{Name: "*", Form: Infix, Precedence: Product, Exact: arith.Mul, Linear: mulLine, Interval: atCorners(arith.Mul)},
	{Name: "//", Form: Infix, Precedence: Product, Exact: arith.Div, Cost: 6, Divides: true, Linear: divLine, Interval: divInterval},
	{Name: "%", Form: Infix, Precedence: Product, Exact: arith.Mod, Cost: 6, Divides: true, Linear: modLine, Interval: modInterval},
	{Name: "-", Form: Prefix, Precedence: Sign, Exact: negate, Linear: negateLine, Interval: atCorners(negate)},
	{Name: "**", Form: Infix, Precedence: Power, Exact: arith.Pow, Cost: 100, Interval: powInterval},

	{Name: "min", Form: Function, Arity: 1, Variadic: true, Reserved: true, Exact: least, Linear: minLine, Interval: atCorners(least)},
	{Name: "max", Form: Function, Arity: 1, Variadic: true, Reserved: true, Exact: greatest, Linear: maxLine, Interval: atCorners(greatest)},
	{Name: "abs", Form: Function, Arity: 1, Reserved: true, Exact: abs, Linear: absLine, Interval: absInterval},
	{Name: "prime", Form: Function, Arity: 1, Reserved: true, Exact: isPrime, VariableCost: primeCost, Interval: anyTruth},
	{Name: "some", Form: Quantifier, Arity: 1, Reserved: true},
	{Name: "every", Form: Quantifier, Arity: 1, Reserved: true},
	{
		Name: "xor", Form: Function, Arity: 2, Variadic: true,
		Exact:      func(x, y int) (int, error) { return x ^ y, nil },
		Definition: "Here xor is the bitwise exclusive or of numbers written in binary.",
	},
	{
		Name: "gcd", Form: Function, Arity: 2, Variadic: true,
		Exact: arith.GCD, VariableCost: perBit(4),
		Definition: "Here gcd is the greatest common divisor.",
		SchoolName: "gcd",
	},
	{
		Name: "isqrt", Form: Function, Arity: 1,
		Exact: isqrt, Cost: 10, Linear: isqrtLine, Interval: atCorners(isqrt),
		Definition: "Here isqrt(n) is the square root of n, rounded down.",
	},
	{
		Name: "digitsum", Form: Function, Arity: 1,
		Exact:        func(x, _ int) (int, error) { return arith.DigitSum(x), nil },
		VariableCost: perBit(1),
		Definition:   "Here digitsum(n) is the sum of the decimal digits of n.",
	},
	{
		Name: "valuation", Form: Function, Arity: 2,
		Exact:        arith.Valuation,
		VariableCost: divisionsCost,
		Definition:   "Here valuation(n, p) is the exponent of the greatest power of p that divides n.",
	},
	{
		Name: "ilog", Form: Function, Arity: 2,
		Exact:        arith.Ilog,
		VariableCost: divisionsCost,
		Definition:   "Here ilog(n, b) is the logarithm of n to base b, rounded down.",
	},
	{
		Name: "omega", Form: Function, Arity: 1,
		Exact: omega, VariableCost: factoringCost,
		Definition: "Here omega(n) is the number of different primes that divide n.",
	},
	{
		Name: "bigomega", Form: Function, Arity: 1,
		Exact: bigOmega, VariableCost: factoringCost,
		Definition: "Here bigomega(n) is the number of prime factors of n, counted with repeats.",
	},
	{
		Name: "zeckendorf", Form: Function, Arity: 1,
		Exact:        func(x, _ int) (int, error) { return arith.Zeckendorf(x) },
		VariableCost: perBit(3),
		Definition:   "Here zeckendorf(n) is the least term when n is written as a sum of Fibonacci numbers of which no two are neighbours.",
	},
}

func both(x, y int) (int, error)     { return arith.Bool(x != 0 && y != 0), nil }
func either(x, y int) (int, error)   { return arith.Bool(x != 0 || y != 0), nil }
func isZero(x, _ int) (int, error)   { return arith.Bool(x == 0), nil }
func negate(x, _ int) (int, error)   { return arith.Sub(0, x) }
func least(x, y int) (int, error)    { return min(x, y), nil }
func greatest(x, y int) (int, error) { return max(x, y), nil }
func abs(x, _ int) (int, error)      { return arith.Abs(x) }
func isPrime(x, _ int) (int, error)  { return arith.Bool(arith.Prime(x)), nil }
func isqrt(x, _ int) (int, error)    { return arith.Isqrt(x) }

func omega(x, _ int) (int, error) {
	distinct, _, err := arith.CountFactors(x)
	return distinct, err
}

func bigOmega(x, _ int) (int, error) {
	_, all, err := arith.CountFactors(x)
	return all, err
}

// divisionsCost is for a function whose value is how many times it divided.
func divisionsCost(_, _, divisions int) int { return 8 * (divisions + 1) }

func factoringCost(n, _, _ int) int { return arith.FactoringCost(n) }

// primeCost charges more for a prime, which must pass every round of the test,
// than for a composite, which mostly fails the first.
func primeCost(n, _, prime int) int {
	if n < arith.SmallPrimes {
		return 5
	}
	size := bits.Len(uint(n))
	return 16 * size * (1 + prime*size/6)
}

// perBit returns the cost of a loop over the digits of the first operand.
func perBit(steps int) func(x, y, value int) int {
	return func(x, _, _ int) int { return steps * (1 + bits.Len(uint(max(x, -x)))) }
}

// An ordering says whether a comparison holds for each order of its operands.
type ordering struct{ less, equal, greater bool }

func comparison(name string, o ordering) *Operator {
	return &Operator{Name: name, Form: Infix, Precedence: Comparison, Exact: o.exact, Linear: o.line, Interval: o.interval}
}

func (o ordering) exact(x, y int) (int, error) {
	return arith.Bool(x < y && o.less || x == y && o.equal || x > y && o.greater), nil
}

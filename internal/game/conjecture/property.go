package conjecture

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A property is something that a number may be.
type property struct {
	holds func(n int) bool
	// of says it of a term, which is positive at all points or may not be.
	of func(t term, positive bool) rule
	// plain is set if it may split the points between two shapes.
	plain bool
}

// leastSpread is how many values a term must take for one of the rareProperties
// to be tried on it. Among fewer, some property fits any pattern.
const leastSpread = 16

// rareProperties are those that no period or bound describes.
var rareProperties = []property{
	powerOf(2), powerOf(3), powerOf(5),
	{holds: arith.Prime, of: func(t term, _ bool) rule {
		return condition(apply("prime", t).expr, t.cost+rareCost,
			message.New("$%s$ is a prime", t.tex), message.New("$%s$ is not a prime", t.tex))
	}},
	fixedBy(0, func(t term) term { return apply("**", apply("isqrt", t), number(2)) },
		"$%s$ is a square", "$%s$ is not a square"),
	fixedBy(1, func(t term) term { return apply("zeckendorf", t) },
		"$%s$ is a Fibonacci number", "$%s$ is not a Fibonacci number"),
}

// commonProperties are the others by which a rule may split the points.
var commonProperties = []property{
	remainder(2, 0), compared(pf.Equal, 0), compared(pf.Equal, 1), compared(pf.LessEqual, 1),
	remainder(3, 0), remainder(3, 1), remainder(3, 2), remainder(4, 0), remainder(4, 1), remainder(4, 2), remainder(4, 3),
}

func distinct(values []int) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

func remainder(modulus, r int) property {
	return property{
		holds: func(n int) bool { return (n-r)%modulus == 0 },
		of:    func(t term, _ bool) rule { return remainderAmong(t, modulus, []int{r}) },
		plain: modulus <= 3 && r == 0,
	}
}

func compared(op pf.Op, bound int) property {
	holds := comparer(op)
	return property{
		holds: func(n int) bool { return holds(n, bound) },
		of:    func(t term, _ bool) rule { return compare(t, op, number(bound)) },
		plain: op == pf.LessEqual,
	}
}

func powerOf(base int) property {
	return property{
		holds: func(n int) bool {
			for n > 1 && n%base == 0 {
				n /= base
			}
			return n == 1
		},
		of: func(t term, positive bool) rule {
			return condition(equalFrom(1, t, t.powerIn(base), positive), t.cost+rareCost,
				message.New("$%s$ is a power of %d", t.tex, base), message.New("$%s$ is not a power of %d", t.tex, base))
		},
	}
}

// fixedBy returns the property of the numbers from least on that f leaves as they are.
func fixedBy(least int, f func(term) term, is, isNot message.Format) property {
	image := f(unknown("n", 0))
	return property{
		holds: func(n int) bool { return image.at(&Point{At: [MaxUnknowns]int{n}}) == n },
		of: func(t term, positive bool) rule {
			return condition(equalFrom(least, t, f(t), positive), t.cost+rareCost, message.New(is, t.tex), message.New(isNot, t.tex))
		},
	}
}

// equalFrom returns "t == image" for an image that has a value only where t is
// at least least. Unless t is positive, it tests that first.
func equalFrom(least int, t, image term, positive bool) pf.Expr {
	equal := compare(t, pf.Equal, image)
	if positive {
		return equal.expr
	}
	return both(compare(t, pf.GreaterEqual, number(least)), equal).expr
}

package conjecture

import (
	"fmt"
	"math"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// A slope is the number (whole + roots·√radicand) / divisor. A rational one has no roots.
type slope struct{ whole, roots, radicand, divisor int }

// slopesBetween returns the slopes from low to high, the simplest first, that take
// at most so many bits to single out. Those are fractions, and the roots of
// quadratic equations.
func slopesBetween(low, high, bits float64) (slopes []slope) {
	const maxSlope, maxRarity = 100, 600
	low, high = max(low, -maxSlope), min(high, maxSlope)
	// add adds s with each whole part that accept allows, and that keeps it within the bounds.
	add := func(s slope, accept func(whole int) bool) {
		root := float64(s.roots) * math.Sqrt(float64(s.radicand))
		for s.whole = int(math.Ceil(low*float64(s.divisor) - root)); float64(s.whole)+root <= high*float64(s.divisor); s.whole++ {
			if accept(s.whole) {
				slopes = append(slopes, s.reduced())
			}
		}
	}
	// About rarity slopes between two neighbouring integers are as simple as these.
	for rarity := 1; rarity <= int(min(math.Exp2(bits), maxRarity)); rarity++ {
		if root, _ := arith.Isqrt(rarity); root*root == rarity {
			add(slope{divisor: root}, func(whole int) bool { return gcd(whole, root) == 1 })
		}
		// The equation is lead·x² − whole·x + c = 0, with this discriminant.
		for lead := 1; lead <= 4; lead++ {
			discriminant := rarity / lead
			if root, _ := arith.Isqrt(discriminant); rarity%lead != 0 || root*root == discriminant {
				continue
			}
			for _, sign := range []int{1, -1} {
				add(slope{0, sign, discriminant, 2 * lead}, func(whole int) bool { return (whole*whole-discriminant)%(4*lead) == 0 })
			}
		}
	}
	return slopes
}

func gcd(a, b int) int {
	divisor, _ := arith.GCD(a, b)
	return divisor
}

// reduced returns s in its lowest terms, with no square under the root.
func (s slope) reduced() slope {
	for k := 2; k*k <= s.radicand; k++ {
		for s.radicand%(k*k) == 0 {
			s.radicand, s.roots = s.radicand/(k*k), s.roots*k
		}
	}
	common := gcd(gcd(s.whole, s.roots), s.divisor)
	if s.divisor < 0 {
		common = -common
	}
	return slope{s.whole / common, s.roots / common, s.radicand, s.divisor / common}
}

func (s slope) reciprocal() slope {
	return slope{s.divisor * s.whole, -s.divisor * s.roots, s.radicand, s.whole*s.whole - s.roots*s.roots*s.radicand}.reduced()
}

// numerator returns ⌊s·divisor·u⌋. If s is irrational, u must not be negative.
func (s slope) numerator(u term) term {
	if s.roots == 0 {
		return u.times(s.whole)
	}
	root := apply("isqrt", apply("**", u, number(2)).times(s.roots*s.roots*s.radicand))
	switch {
	case s.roots < 0: // the root is irrational, unless u is 0
		return apply("-", apply("-", u.times(s.whole), root), apply("min", u, number(1)))
	case s.whole < 0:
		return apply("-", root, u.times(-s.whole))
	case s.whole > 0:
		return apply("+", u.times(s.whole), root)
	}
	return root
}

// timesTeX returns s·u + offset/divisor as TeX, for an irrational s.
func (s slope) timesTeX(u term, offset int) string {
	tex := fmt.Sprintf(`\sqrt{%d}`, s.radicand)
	if roots := max(s.roots, -s.roots); roots > 1 {
		tex = fmt.Sprint(roots, tex)
	}
	switch {
	case s.roots < 0:
		tex = fmt.Sprintf("%d - %s", s.whole, tex)
	case s.whole < 0:
		tex = fmt.Sprintf("%s - %d", tex, -s.whole)
	case s.whole > 0:
		tex = fmt.Sprintf("%d + %s", s.whole, tex)
	}
	if s.divisor > 1 {
		tex = fmt.Sprintf(`\frac{%s}{%d}`, tex, s.divisor)
	} else if s.whole != 0 {
		tex = "(" + tex + ")"
	}
	tex += `\,` + u.within(atom)
	if offset == 0 {
		return tex
	}
	sign, size, common := " + ", max(offset, -offset), gcd(offset, s.divisor)
	if offset < 0 {
		sign = " - "
	}
	if common == s.divisor {
		return fmt.Sprint(tex, sign, size/common)
	}
	return tex + sign + fmt.Sprintf(`\frac{%d}{%d}`, size/common, s.divisor/common)
}

// A line is the function ⌊slope·u + offset/divisor⌋.
type line struct {
	slope
	offset int
}

// of returns the line's value at u.
func (l line) of(u term) term {
	if l.roots == 0 {
		return u.linear(l.whole, l.offset).over(l.divisor)
	}
	const slopeCost = 5
	t := l.numerator(u).plus(l.offset).over(l.divisor).typeset(atom, floor(l.timesTeX(u, l.offset)))
	return t.priced(u.plus(l.offset).cost + slopeCost + arith.Bool(l.whole < 0 || l.roots < 0))
}

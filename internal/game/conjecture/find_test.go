package conjecture

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Each formula must also hold on a range that the search never saw.
func TestFindsKnownRules(t *testing.T) {
	squarefree := func(d int) bool { distinct, all, _ := arith.CountFactors(d); return distinct == all }
	oddDivisorOrOne := func(p position, to func(position)) {
		dividing(func(d int) bool { return d%2 == 1 })(p, to)
		if p[0] > 1 {
			to(position{p[0] - 1})
		}
	}
	roundingUp := func(p position, to func(position)) {
		for d := 2; d <= 9 && p[0] > 1; d++ {
			to(position{(p[0] + d - 1) / d})
		}
	}
	misereNim := func(p position, to func(position)) {
		piles(anyNumber, anyNumber, anyNumber)(p, to)
		if p == (position{}) {
			to(position{-1})
		}
	}
	for _, c := range []struct {
		name                        string
		f                           func(position) int
		unknowns, low, high, beyond int
		want                        string // if set, the very formula
	}{
		{"take 1, 2 or 3", losers(piles(oneOf(1, 2, 3))), 1, 0, 100, 500, "a % 4 == 0"},
		{"take 1, 3 or 4", losers(piles(oneOf(1, 3, 4))), 1, 0, 100, 500, "a % 7 == 0 or a % 7 == 2"},
		{"take a power of 2", losers(piles(aPowerOf2)), 1, 0, 100, 500, "a % 3 == 0"},
		{"take up to half", losers(piles(upToHalf)), 1, 1, 300, 1100, "a + 1 == 2 ** valuation(a + 1, 2)"},
		{"deleting divisors", losers(piles(func(n, d int) bool { return 1 < d && d < n && n%d == 0 })), 1, 1, 1000, 2100,
			"a % 2 == 1 or a == 2 * 4 ** valuation(a, 4)"},
		{"an odd divisor, or 1", losers(oddDivisorOrOne), 1, 1, 1000, 2100, ""},
		{"divide by a prime", losers(dividing(arith.Prime)), 1, 1, 1000, 2100, "bigomega(a) % 2 == 0"},
		{"divide by a squarefree number", losers(dividing(squarefree)), 1, 1, 1000, 2100, "a == isqrt(a) ** 2"},
		{"divide by 2..9", losers(roundingUp), 1, 1, 4000, 110000, ""},
		{"Nim", losers(piles(anyNumber, anyNumber)), 2, 0, 20, 40, "a == b"},
		{"Wythoff", losers(wythoff(1)), 2, 0, 60, 100, ""},
		{"Euclid", losers(euclid), 2, 1, 60, 200, ""},
		{"Euclid from 0", losers(euclid), 2, 0, 60, 200, ""},
		{"two piles, take 1, 2 or 3", losers(piles(oneOf(1, 2, 3), oneOf(1, 2, 3))), 2, 0, 30, 60, ""},
		{"two piles, take up to half", losers(piles(upToHalf, upToHalf)), 2, 1, 50, 100, ""},
		{"take no more than the other", losers(limited(1)), 2, 1, 50, 100, "b < 2 ** valuation(a, 2)"},
		{"Fibonacci Nim", losers(limited(2)), 2, 1, 50, 100, "b < zeckendorf(a)"},
		{"Fibonacci Nim from 0", losers(limited(2)), 2, 0, 50, 100, ""},

		{"Wythoff with a gap of 2", losers(wythoff(2)), 2, 0, 60, 90, ""},
		{"three piles of Nim", losers(piles(anyNumber, anyNumber, anyNumber)), 3, 0, 12, 18, "xor(a, b, c) == 0"},
		{"misère Nim", losers(misereNim), 3, 0, 12, 18, ""},
		{"two piles with their own rules", losers(piles(oneOf(1, 3, 4), oneOf(2, 3))), 2, 0, 50, 90, ""},
		{"three piles with their own rules", losers(piles(oneOf(1, 2, 3), oneOf(2, 3), oneOf(1, 2))), 3, 0, 23, 30, ""},
		{"a pile of Nim and a small game", losers(piles(anyNumber, oneOf(1, 2, 3, 4))), 2, 0, 40, 90, "a == b % 5"},
		{"a long period in two piles", losers(piles(oneOf(2, 5, 7), oneOf(2, 5, 7))), 2, 0, 128, 200, ""},
		{"two exponents", losers(dividing(func(d int) bool { return d <= 3 })), 1, 1, 1000, 2100, "(valuation(a, 2) + valuation(a, 3)) % 2 == 0"},
		{"a very late period", losers(piles(oneOf(1, 8, 27))), 1, 0, 4000, 6000, ""},
		{"three piles from 1", losers(piles(oneOf(1, 2, 3, 4), oneOf(1, 2, 3, 4), oneOf(1, 2, 3, 4))), 3, 1, 20, 30, "xor(a % 5, b % 5, c % 5) == 0"},
		{"both even", formula("a % 2 + b % 2 == 0"), 2, 0, 20, 30, "a % 2 == 0 and b % 2 == 0"},
		{"a late period", losers(piles(oneOf(2, 4, 7))), 1, 0, 200, 500, ""},
		{"a Beatty sequence", formula("isqrt(2 * (a + 1) ** 2) // 2 > isqrt(2 * a * a) // 2"), 1, 1, 300, 3000, ""},
		{"a line", formula("3 * a > 2 * b + 5"), 2, 0, 50, 100, ""},
		{"shifted powers", formula("2 * a + 1 == 3 ** valuation(2 * a + 1, 3)"), 1, 0, 1000, 10000, ""},
		{"5 times a power", formula("a == 5 * 4 ** valuation(a, 4)"), 1, 1, 1000, 10000, ""},

		{"values of take 1, 3 or 4", grundy(piles(oneOf(1, 3, 4))), 1, 0, 100, 500, ""},
		{"values of take up to half", grundy(piles(upToHalf)), 1, 0, 200, 500, ""},
		{"values of Kayles", kayles(), 1, 0, 600, 900, ""},
		{"values of Nim", grundy(piles(anyNumber, anyNumber)), 2, 0, 20, 40, "xor(a, b)"},
		{"values of a sum", grundy(piles(oneOf(1, 3, 4), oneOf(1, 2))), 2, 0, 40, 60, ""},
		{"a period with a trend", formula("a - 1 if a % 4 == 0 else a + 1 if a % 4 == 3 else a"), 1, 1, 100, 500, ""},
		{"a Beatty value", formula("(3 * a + isqrt(5 * a * a)) // 2"), 1, 1, 100, 5000, "(3 * a + isqrt(5 * a ** 2)) // 2"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			sample := sampleOf(c.f, c.unknowns, c.low, c.high)
			found := Find(sample)
			if found == nil {
				t.Fatal("found no formula")
			}
			text := pf.Sprint(found.Formula)
			if c.want != "" && text != c.want {
				t.Errorf("got %s, want %s", text, c.want)
			}
			pasted, err := pf.ParseFormula("guess", text, sample.Names)
			if err != nil {
				t.Fatal(err)
			}
			wider := sampleOf(c.f, c.unknowns, c.low, c.beyond)
			holdsBeyond(t, c.name, &Conjecture{Formula: pasted}, wider)
		})
	}
}

func TestFindsNothingWhereNoShortRuleFits(t *testing.T) {
	for _, high := range []int{100, 1000, 5000} {
		sample := sampleOf(losers(piles(aSquare)), 1, 0, high)
		if found := Find(sample); found != nil {
			t.Errorf("subtract-a-square up to %d: found %s", high, pf.Sprint(found.Formula))
		}
	}
}

// holdsBeyond fails the test if a formula was found, and is wrong in a wider sample.
func holdsBeyond(t *testing.T, name string, found *Conjecture, wider *Sample) {
	t.Helper()
	if found == nil {
		return
	}
	if missed := wider.misses(found.Formula, wider.Points, 0); missed != nil {
		t.Errorf("%s: %s is wrong at %v", name, pf.Sprint(found.Formula), missed[0])
	}
}

func TestFindsShapesWithAnyConstants(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 2))
	from := func(low, high int) int { return low + rng.IntN(high-low+1) }
	for range 6 {
		base, radicand := from(2, 5), []int{2, 3, 5, 6, 7, 13}[from(0, 5)]
		for _, text := range []string{
			fmt.Sprintf("(a * %d + %d) %% %d < %d or a == %d", from(1, 5), from(0, 9), from(11, 31), from(5, 9), from(1, 20)),
			fmt.Sprintf("a // %d * %d + a * a %% %d", from(2, 7), from(1, 9), from(2, 7)),
			fmt.Sprintf("a + %d == %d * %d ** valuation(a + %[1]d, %[3]d)", from(0, 3), []int{1, 7}[from(0, 1)], base),
			fmt.Sprintf("valuation(a, %d) %% 2 == %d", from(2, 3), from(0, 1)),
			fmt.Sprintf("%s(a) %% %d == %d", []string{"bigomega", "isqrt"}[from(0, 1)], from(2, 3), from(0, 1)),
			fmt.Sprintf("a < 2 * %d ** ilog(a, %[1]d)", from(3, 9)),
			fmt.Sprintf("%d * a + isqrt(%d * a * a) + %d", from(0, 3), radicand, from(-3, 3)),
			fmt.Sprintf("isqrt(%d * (a + 1) ** 2) // %[1]d > isqrt(%[1]d * a * a) // %[1]d", radicand),
		} {
			found := Find(sampleOf(formula(text), 1, 1, 2000))
			if found == nil {
				t.Errorf("found no formula for %s", text)
			}
			holdsBeyond(t, text, found, sampleOf(formula(text), 1, 1, 12000))
		}
	}
}

// A slope that is not in the grammar is close to many that are.
func TestASlopeIsNotMistakenForAnother(t *testing.T) {
	t.Parallel()
	for _, slope := range []float64{math.E, math.Pi, math.Cbrt(2), math.Cbrt(3), math.Log(5), 1.839286755214161} {
		value := func(p position) int { return int(slope * float64(p[0])) }
		holdsBeyond(t, fmt.Sprint(slope), Find(sampleOf(value, 1, 0, 300)), sampleOf(value, 1, 0, 3000))
	}
}

func TestNoiseGetsNoFormula(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 4))
	for _, rarity := range []int{2, 3, 10, 20} {
		for _, high := range []int{100, 400} {
			noise := sampleOf(func(position) int { return arith.Bool(rng.IntN(rarity) == 0) }, 1, 0, high)
			if found := Find(noise); found != nil {
				t.Errorf("one in %d, up to %d: found %s", rarity, high, pf.Sprint(found.Formula))
			}
		}
	}
}

// In each of these, the next change of value lies outside the range.
func TestASparseSetIsNotTakenForAFiniteOne(t *testing.T) {
	for _, c := range []struct {
		text string
		high int
	}{
		{"a == 1 or a == 40", 700},
		{"a == 1 or a == 40", 1500},
		{"a == 0 or 4 <= a <= 15", 60},
		{"a <= 1 or 14 <= a <= 26", 200},
	} {
		if found := Find(sampleOf(formula(c.text), 1, 0, c.high)); found != nil {
			t.Errorf("%s, up to %d: found %s", c.text, c.high, pf.Sprint(found.Formula))
		}
	}
}

func TestNumbersNearTheLimitsGetATrueFormulaOrNone(t *testing.T) {
	t.Parallel()
	for _, low := range []int{math.MinInt + 1, -50, 1 << 40, math.MaxInt - 101} {
		for _, f := range []func(position) int{
			func(p position) int { return p[0] },
			func(p position) int { return p[0] * (math.MaxInt / 3) },
			func(p position) int { return arith.Bool(p[0]&3 == 1) },
		} {
			sample := sampleOf(f, 1, low, low+100)
			holdsBeyond(t, fmt.Sprint(low), Find(sample), sample)
		}
	}
	if Find(sampleOf(formula("a % 4 == 1"), 1, -50, 50)) == nil {
		t.Error("found no period among negative numbers")
	}
}

func TestSlopesMatchFloatingPoint(t *testing.T) {
	count := 0
	for _, s := range slopesBetween(0.1, 3, 6) {
		count++
		value := (float64(s.whole) + float64(s.roots)*math.Sqrt(float64(s.radicand))) / float64(s.divisor)
		inverse := s.reciprocal()
		if got := (float64(inverse.whole) + float64(inverse.roots)*math.Sqrt(float64(inverse.radicand))) / float64(inverse.divisor); math.Abs(got*value-1) > 1e-9 {
			t.Errorf("the reciprocal of %v is %v", s, inverse)
		}
		floor := line{s, 0}.of(unknown("u", 0))
		for u := range 50 {
			if got, want := floor.at(&Point{At: position{u}}), int(value*float64(u)+1e-9); got != want {
				t.Fatalf("%s at %d is %d, want %d", pf.Sprint(floor.expr), u, got, want)
			}
		}
	}
	if count < 100 {
		t.Errorf("there are only %d slopes", count)
	}
}

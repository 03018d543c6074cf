package conjecture

import (
	"math/bits"
	"testing"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

type position = [MaxUnknowns]int

// A game is solved here from its definition, without the engine.
type game struct {
	moves  func(p position, to func(position))
	grundy map[position]int
}

func (g *game) value(p position) int {
	if value, ok := g.grundy[p]; ok {
		return value
	}
	reached := map[int]bool{}
	g.moves(p, func(next position) { reached[g.value(next)] = true })
	value := 0
	for reached[value] {
		value++
	}
	g.grundy[p] = value
	return value
}

func grundy(moves func(p position, to func(position))) func(position) int {
	return (&game{moves, map[position]int{}}).value
}

func losers(moves func(p position, to func(position))) func(position) int {
	value := grundy(moves)
	return func(p position) int { return arith.Bool(value(p) == 0) }
}

// piles returns the moves in which a player takes from one pile what its rule allows.
func piles(rules ...func(n, take int) bool) func(position, func(position)) {
	return func(p position, to func(position)) {
		for i, allows := range rules {
			for take := 1; take <= p[i]; take++ {
				if next := p; allows(p[i], take) {
					next[i] -= take
					to(next)
				}
			}
		}
	}
}

func oneOf(takes ...int) func(n, take int) bool {
	set := 0
	for _, take := range takes {
		set |= 1 << take
	}
	return func(_, take int) bool { return set>>take&1 == 1 }
}

func anyNumber(_, _ int) bool    { return true }
func upToHalf(n, take int) bool  { return take <= n/2 }
func aSquare(_, take int) bool   { root, _ := arith.Isqrt(take); return root*root == take }
func aPowerOf2(_, take int) bool { return bits.OnesCount(uint(take)) == 1 }

// dividing returns the moves that divide a number by a divisor that allows accepts.
func dividing(allows func(divisor int) bool) func(position, func(position)) {
	return func(p position, to func(position)) {
		for d := 2; d <= p[0]; d++ {
			if p[0]%d == 0 && allows(d) {
				to(position{p[0] / d})
			}
		}
	}
}

// wythoff lets a player take from one pile, or from both by amounts that differ by less than gap.
func wythoff(gap int) func(position, func(position)) {
	return func(p position, to func(position)) {
		piles(anyNumber, anyNumber)(p, to)
		for a := 1; a <= p[0]; a++ {
			for b := max(1, a-gap+1); b < a+gap && b <= p[1]; b++ {
				to(position{p[0] - a, p[1] - b})
			}
		}
	}
}

func euclid(p position, to func(position)) {
	for small, large := min(p[0], p[1]), max(p[0], p[1]); small > 0 && large >= small; large -= small {
		to(position{small, large - small})
	}
}

// limited lets a player take up to factor times what the other just took.
func limited(factor int) func(position, func(position)) {
	return func(p position, to func(position)) {
		for take := 1; take <= min(p[0], p[1]); take++ {
			to(position{p[0] - take, factor * take})
		}
	}
}

func kayles() func(position) int {
	values := []int{0}
	return func(p position) int {
		for n := len(values); n <= p[0]; n++ {
			reached := 0
			for take := 1; take <= 2; take++ {
				for left := 0; left <= n-take; left++ {
					reached |= 1 << (values[left] ^ values[n-take-left])
				}
			}
			values = append(values, bits.TrailingZeros(uint(^reached)))
		}
		return values[p[0]]
	}
}

func formula(text string) func(position) int {
	e, err := pf.ParseFormula("test", text, []string{"a", "b", "c"})
	if err != nil {
		panic(err)
	}
	return func(p position) int {
		value, err := new(Sample).Eval(e, Point{At: p})
		if err != nil {
			panic(err)
		}
		return value
	}
}

func sampleOf(f func(position) int, unknowns, low, high int) *Sample {
	points := []Point{{}}
	for i := range unknowns {
		var longer []Point
		for _, p := range points {
			for p.At[i] = low; p.At[i] <= high; p.At[i]++ {
				longer = append(longer, p)
			}
		}
		points = longer
	}
	condition := true
	for i := range points {
		points[i].Value = f(points[i].At)
		condition = condition && points[i].Value&^1 == 0
	}
	return NewSample([]string{"a", "b", "c"}[:unknowns], condition, points)
}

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
			if missed := wider.misses(pasted, wider.Points, 0); missed != nil {
				t.Errorf("%s is wrong at %v", text, missed[0])
			}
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

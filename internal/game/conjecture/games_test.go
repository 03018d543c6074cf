package conjecture

import (
	"math/bits"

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

// Rules counts the lost starts of one of the benchmark's games, written as a
// notebook would write it: rules GAME N. With "calls" after N it solves nothing,
// and only calls the rules for each start, which no solver can do without.
package main

import (
	"fmt"
	"iter"
	"log"
	"os"
	"strconv"

	"github.com/gamebook/gamebook/solver"
)

var games = map[string]func(n int){
	"two-piles": twoPiles, "product": product, "halving": halving, "no-repeat": noRepeat, "cycles": cycles, "draws": draws,
	"take-three": takeThree, "squares": squares, "half": half, "divisors": divisors, "wythoff": wythoff, "nim": nim,
}

func main() {
	n, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	games[os.Args[1]](n)
}

func countLost[P comparable](rules solver.Rules[P], starts iter.Seq[P]) {
	game, count, onlyCall := solver.New(rules), 0, len(os.Args) > 3
	for p := range starts {
		switch {
		case rules.End != nil && rules.End(p):
		case onlyCall:
			count += len(rules.Moves(p))
		case solver.Must(game.Label(p)).Outcome == solver.Loss:
			count++
		}
	}
	fmt.Println(count)
}

func heaps(low, high int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s := low; s <= high; s++ {
			if !yield(s) {
				return
			}
		}
	}
}

type pair struct{ a, b int }

// pairs yields those with a from low to highA, and b from low to highB(a).
func pairs(low, highA int, highB func(a int) int) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		for a := low; a <= highA; a++ {
			for b := range heaps(low, highB(a)) {
				if !yield(pair{a, b}) {
					return
				}
			}
		}
	}
}

func addOrDouble(p pair) []pair {
	return []pair{{p.a + 1, p.b}, {p.a, p.b + 1}, {p.a * 2, p.b}, {p.a, p.b * 2}}
}

func twoPiles(n int) {
	countLost(solver.Rules[pair]{Moves: addOrDouble, End: func(p pair) bool { return p.a+p.b >= n }},
		pairs(1, n, func(a int) int { return n - 1 - a }))
}

func product(n int) {
	countLost(solver.Rules[pair]{Moves: addOrDouble, End: func(p pair) bool { return p.a*p.b >= n }},
		pairs(1, n, func(a int) int { return (n - 1) / a }))
}

func halving(n int) {
	moves := func(p pair) (next []pair) {
		if p.a > 0 {
			next = append(next, pair{p.a - 1, p.b})
		}
		if p.b > 0 {
			next = append(next, pair{p.a, p.b - 1})
		}
		if p.a > 1 {
			next = append(next, pair{p.a / 2, p.b})
		}
		if p.b > 1 {
			next = append(next, pair{p.a, p.b / 2})
		}
		return next
	}
	countLost(solver.Rules[pair]{Moves: moves, End: func(p pair) bool { return p.a+p.b <= 20 }},
		pairs(0, n, func(int) int { return n }))
}

func noRepeat(n int) {
	type position struct{ a, b, last int }
	moves := func(p position) (next []position) {
		if p.last != 1 {
			next = append(next, position{p.a + 1, p.b, 1}, position{p.a, p.b + 1, 1})
		}
		if p.last != 2 {
			next = append(next, position{p.a + 2, p.b, 2}, position{p.a, p.b + 2, 2})
		}
		if p.last != 3 {
			next = append(next, position{p.a * 2, p.b, 3}, position{p.a, p.b * 2, 3})
		}
		return next
	}
	countLost(solver.Rules[position]{Moves: moves, End: func(p position) bool { return p.a+p.b >= n }},
		func(yield func(position) bool) {
			pairs(1, n, func(a int) int { return n - 1 - a })(func(p pair) bool { return yield(position{p.a, p.b, 0}) })
		})
}

func cycles(n int) {
	moves := func(p pair) []pair {
		next := addOrDouble(p)
		if p.a > 0 {
			next = append(next, pair{p.a - 1, p.b + 1})
		}
		if p.b > 0 {
			next = append(next, pair{p.a + 1, p.b - 1})
		}
		return next
	}
	countLost(solver.Rules[pair]{Moves: moves, End: func(p pair) bool { return p.a+p.b >= n }},
		pairs(0, n, func(a int) int { return n - 1 - a }))
}

func draws(n int) {
	moves := func(p pair) []pair {
		next := []pair{{p.a + 1, p.b}, {p.a, p.b + 1}, {p.a + 2, p.b}, {p.a, p.b + 2}}
		if p.a > 0 {
			next = append(next, pair{p.a - 1, p.b})
		}
		if p.b > 0 {
			next = append(next, pair{p.a, p.b - 1})
		}
		return next
	}
	countLost(solver.Rules[pair]{Moves: moves, End: func(p pair) bool { return p.a+p.b >= n }},
		pairs(0, n, func(a int) int { return n - 1 - a }))
}

func takeThree(n int) {
	countLost(solver.Rules[int]{Moves: func(s int) (next []int) {
		for k := 1; k <= min(s, 3); k++ {
			next = append(next, s-k)
		}
		return next
	}}, heaps(0, n))
}

func squares(n int) {
	countLost(solver.Rules[int]{Moves: func(s int) (next []int) {
		for k := 1; k*k <= s; k++ {
			next = append(next, s-k*k)
		}
		return next
	}}, heaps(0, n))
}

func half(n int) {
	countLost(solver.Rules[int]{Moves: func(s int) (next []int) {
		for k := 1; k <= s/2; k++ {
			next = append(next, s-k)
		}
		return next
	}}, heaps(0, n))
}

func divisors(n int) {
	countLost(solver.Rules[int]{Moves: func(s int) (next []int) {
		for k := 2; k*k <= s; k++ {
			if s%k == 0 {
				next = append(next, s-k, s-s/k)
			}
		}
		return next
	}}, heaps(1, n))
}

func wythoff(n int) {
	countLost(solver.Rules[pair]{Moves: func(p pair) (next []pair) {
		for k := 1; k <= p.a; k++ {
			next = append(next, pair{p.a - k, p.b})
		}
		for k := 1; k <= p.b; k++ {
			next = append(next, pair{p.a, p.b - k})
		}
		for k := 1; k <= min(p.a, p.b); k++ {
			next = append(next, pair{p.a - k, p.b - k})
		}
		return next
	}}, pairs(0, n, func(int) int { return n }))
}

func nim(n int) {
	moves := func(p [3]int) (next [][3]int) {
		for i := range p {
			for q := p; q[i] > 0; {
				q[i]--
				next = append(next, q)
			}
		}
		return next
	}
	countLost(solver.Rules[[3]int]{Moves: moves}, func(yield func([3]int) bool) {
		for p := range pairs(0, n, func(int) int { return n }) {
			for c := range heaps(0, n) {
				if !yield([3]int{p.a, p.b, c}) {
					return
				}
			}
		}
	})
}

// Loops counts the lost starts of one of the benchmark's games, with a plain loop
// that knows only that game: loops GAME N. It finds who wins, and not how soon.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"
)

var games = map[string]func(n int) int{
	"two-piles": twoPiles, "product": product, "halving": halving, "no-repeat": noRepeat, "cycles": cycles, "draws": draws,
	"take-three": takeThree, "squares": squares, "half": half, "divisors": divisors, "wythoff": wythoff, "nim": nim,
}

func main() {
	n, err := strconv.Atoi(os.Args[2])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(games[os.Args[1]](n))
}

func twoPiles(n int) (count int) {
	wins := make([]bool, n*n)
	lost := func(a, b int) bool { return a+b >= n || !wins[a*n+b] }
	for a := n - 1; a >= 1; a-- {
		for b := n - a - 1; b >= 1; b-- {
			if lost(a+1, b) || lost(a, b+1) || lost(a*2, b) || lost(a, b*2) {
				wins[a*n+b] = true
			} else {
				count++
			}
		}
	}
	return count
}

func product(n int) (count int) {
	wins := make([][]bool, n)
	lost := func(a, b int) bool { return a*b >= n || !wins[a][b] }
	for a := n - 1; a >= 1; a-- {
		wins[a] = make([]bool, (n-1)/a+1)
		for b := (n - 1) / a; b >= 1; b-- {
			if lost(a+1, b) || lost(a, b+1) || lost(a*2, b) || lost(a, b*2) {
				wins[a][b] = true
			} else {
				count++
			}
		}
	}
	return count
}

func halving(n int) (count int) {
	wins := make([]bool, (n+1)*(n+1))
	lost := func(a, b int) bool { return !wins[a*(n+1)+b] }
	for a := 0; a <= n; a++ {
		for b := max(0, 21-a); b <= n; b++ {
			if a > 0 && lost(a-1, b) || b > 0 && lost(a, b-1) || a > 1 && lost(a/2, b) || b > 1 && lost(a, b/2) {
				wins[a*(n+1)+b] = true
			} else {
				count++
			}
		}
	}
	return count
}

func noRepeat(n int) (count int) {
	wins := make([][3]bool, n*n) // by the barred move
	lost := func(a, b, barred int) bool { return a+b >= n || !wins[a*n+b][barred] }
	for a := n - 1; a >= 1; a-- {
		for b := n - a - 1; b >= 1; b-- {
			one := lost(a+1, b, 0) || lost(a, b+1, 0)
			two := lost(a+2, b, 1) || lost(a, b+2, 1)
			double := lost(a*2, b, 2) || lost(a, b*2, 2)
			wins[a*n+b] = [3]bool{two || double, one || double, one || two}
			if !one && !two && !double {
				count++
			}
		}
	}
	return count
}

// A solved position of a game with cycles is lost or won.
type solved struct {
	a, b int32
	lost bool
}

// A backward solves a game with cycles, from the wins in one move.
type backward struct {
	n     int32
	open  []int8 // for each position, the moves not yet known to lose; 0 once it is solved
	queue []solved
	count int
}

// moveFrom takes in that (a, b) has a move to a position that is lost, or won.
func (g *backward) moveFrom(a, b int32, toLost bool) {
	if a < 0 || b < 0 || a+b >= g.n || g.open[a*g.n+b] == 0 {
		return
	}
	open := &g.open[a*g.n+b]
	if *open--; toLost || *open == 0 {
		*open, g.queue = 0, append(g.queue, solved{a, b, !toLost})
		if !toLost {
			g.count++
		}
	}
}

func cycles(n int) int {
	g := &backward{n: int32(n), open: make([]int8, n*n)}
	for a := range g.n {
		for b := range g.n - a {
			if a+b+max(a, b, 1) >= g.n {
				g.queue = append(g.queue, solved{a, b, false})
			} else {
				g.open[a*g.n+b] = int8(4 + min(a, 1) + min(b, 1))
			}
		}
	}
	for i := 0; i < len(g.queue); i++ {
		p := g.queue[i]
		g.moveFrom(p.a-1, p.b, p.lost)
		g.moveFrom(p.a, p.b-1, p.lost)
		g.moveFrom(p.a+1, p.b-1, p.lost)
		g.moveFrom(p.a-1, p.b+1, p.lost)
		if p.a%2 == 0 {
			g.moveFrom(p.a/2, p.b, p.lost)
		}
		if p.b%2 == 0 {
			g.moveFrom(p.a, p.b/2, p.lost)
		}
	}
	return g.count
}

func draws(n int) int {
	g := &backward{n: int32(n), open: make([]int8, n*n)}
	for a := range g.n {
		for b := range g.n - a {
			if a+b+2 >= g.n {
				g.queue = append(g.queue, solved{a, b, false})
			} else {
				g.open[a*g.n+b] = int8(4 + min(a, 1) + min(b, 1))
			}
		}
	}
	for i := 0; i < len(g.queue); i++ {
		p := g.queue[i]
		for _, back := range [...]int32{-1, -2, 1} {
			g.moveFrom(p.a+back, p.b, p.lost)
			g.moveFrom(p.a, p.b+back, p.lost)
		}
	}
	return g.count
}

// countLost returns how many of wins are false.
func countLost(wins []bool) (count int) {
	for _, won := range wins {
		if !won {
			count++
		}
	}
	return count
}

func takeThree(n int) int {
	wins := make([]bool, n+1)
	for s := range wins {
		for k := 1; k <= min(s, 3) && !wins[s]; k++ {
			wins[s] = !wins[s-k]
		}
	}
	return countLost(wins)
}

func squares(n int) int {
	wins := make([]bool, n+1)
	for s := range wins {
		for k := 1; k*k <= s && !wins[s]; k++ {
			wins[s] = !wins[s-k*k]
		}
	}
	return countLost(wins)
}

func half(n int) int {
	wins := make([]bool, n+1)
	for s := range wins {
		for k := 1; k <= s/2; k++ {
			if !wins[s-k] {
				wins[s] = true
				break
			}
		}
	}
	return countLost(wins)
}

func divisors(n int) int {
	wins := make([]bool, n+1)
	for s := range wins {
		for k := 2; k*k <= s && !wins[s]; k++ {
			wins[s] = s%k == 0 && (!wins[s-k] || !wins[s-s/k])
		}
	}
	return countLost(wins[1:])
}

func wythoff(n int) int {
	side := n + 1
	wins := make([]bool, side*side)
	for a := range side {
		for b := range side {
			p := a*side + b
			wins[p] = reachesLoss(wins, p, 1, b) || reachesLoss(wins, p, side, a) || reachesLoss(wins, p, side+1, min(a, b))
		}
	}
	return countLost(wins)
}

func nim(n int) int {
	side := n + 1
	wins := make([]bool, side*side*side)
	for a := range side {
		for b := range side {
			for c := range side {
				p := (a*side+b)*side + c
				wins[p] = reachesLoss(wins, p, 1, c) || reachesLoss(wins, p, side, b) || reachesLoss(wins, p, side*side, a)
			}
		}
	}
	return countLost(wins)
}

// reachesLoss tries the moves from p of one step, two steps, and so on.
func reachesLoss(wins []bool, p, step, most int) bool {
	for k := 1; k <= most; k++ {
		if !wins[p-k*step] {
			return true
		}
	}
	return false
}

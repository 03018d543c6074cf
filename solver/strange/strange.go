// Package strange solves the strange game, a school olympiad problem.
//
// Vova subtracts 1 from a number X. Then the players alternate: Sasha subtracts
// B more than Vova just did, and Vova A more than Sasha just did. An amount may
// be negative. Whoever makes X zero or less wins.
//
// [Solve] gives the exact answer at once, even for a game of 2·10¹⁸ moves.
// [Rules] state the game for the general solver, which plays it out.
package strange

import (
	"fmt"

	"github.com/gamebook/gamebook/internal/text/message"
)

// The range of the problem: MinX ≤ X ≤ MaxX, and -MaxStep ≤ A, B ≤ MaxStep.
const (
	MinX          = 2
	MaxX    int64 = 1e18
	MaxStep       = 15
)

// A Player is Vova, Sasha or Nobody.
type Player int

// The players. Vova makes the odd moves, and Sasha the even ones.
const (
	Nobody Player = iota // the winner of a draw
	Vova
	Sasha
)

// String returns "Vova", "Sasha" or "nobody".
func (p Player) String() string {
	switch p {
	case Vova:
		return "Vova"
	case Sasha:
		return "Sasha"
	}
	return "nobody"
}

// A Result is how a game ends. The zero Result is a draw: the game never ends.
type Result struct {
	Winner Player
	Moves  int64 // the number of the last move, counting both players' from 1
}

// String returns "draw", or a phrase such as "Sasha wins on move 4".
func (r Result) String() string {
	if r.Winner == Nobody {
		return "draw"
	}
	return fmt.Sprintf("%v wins on move %d", r.Winner, r.Moves)
}

// Solve returns the result of the game, in O(log x) steps of integer
// arithmetic. It fails only if x, a or b is outside the range of the problem.
func Solve(x int64, a, b int) (Result, error) {
	switch {
	case x < MinX || x > MaxX:
		return Result{}, message.Errorf("strange game: %s is %d, but must be from %d to %d", "X", x, MinX, MaxX)
	case a < -MaxStep || a > MaxStep:
		return Result{}, message.Errorf("strange game: %s is %d, but must be from %d to %d", "A", a, -MaxStep, MaxStep)
	case b < -MaxStep || b > MaxStep:
		return Result{}, message.Errorf("strange game: %s is %d, but must be from %d to %d", "B", b, -MaxStep, MaxStep)
	}
	// Each player's amount grows by s a round, so the first 2m moves subtract
	// s·m² + (2-A)·m in all, and the first 2m+1 subtract s·m² + (2+B)·m + 1.
	s := int64(a + b)
	sasha, sashaEnds := parabola{s, int64(2 - a)}.reach(x)
	vova, vovaEnds := parabola{s, int64(2 + b)}.reach(x - 1)
	switch {
	case sashaEnds && (!vovaEnds || sasha <= vova):
		return Result{Sasha, 2 * sasha}, nil
	case vovaEnds:
		return Result{Vova, 2*vova + 1}, nil
	}
	return Result{}, nil
}

// A parabola is the function square·m² + linear·m. Both coefficients are at
// most 30 in size.
type parabola struct{ square, linear int64 }

func (p parabola) at(m int64) int64 { return m * (p.square*m + p.linear) }

// reach returns the least m ≥ 1 at which p is at least goal, if there is one.
// The goal is from 1 to MaxX.
func (p parabola) reach(goal int64) (m int64, ok bool) {
	if p.square < 0 {
		// p is positive only below m = linear, so this takes under 30 steps.
		for m = 1; m < p.linear; m++ {
			if p.at(m) >= goal {
				return m, true
			}
		}
		return 0, false
	}
	if p.square == 0 && p.linear <= 0 {
		return 0, false
	}
	// p is convex and starts below the goal, so once there it stays there.
	// Doubling stops before p passes about 4·MaxX, well short of overflow.
	low, high := int64(0), int64(1)
	for p.at(high) < goal {
		low, high = high, 2*high
	}
	for high-low > 1 {
		if middle := low + (high-low)/2; p.at(middle) < goal {
			low = middle
		} else {
			high = middle
		}
	}
	return high, true
}

// Package judge answers the two olympiad problems in their own input and output
// formats. Input is whole numbers between any white space, saved in any encoding
// that [usertext.Decode] knows. It is checked whole before any answer is given.
package judge

import (
	"fmt"
	"io"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver/divisors"
	"github.com/gamebook/gamebook/solver/strange"
)

// The range of Deleting Divisors.
const (
	maxCases = 10_000
	maxN     = 1_000_000_000
)

// Strange reads "X A B" and returns "VOVA" or "SASHA" with the number of the last
// move on a second line, or "DRAW" alone. Errors call the input by name.
func Strange(name string, input io.Reader) (string, error) {
	r := newReader(name, input, "the input is three numbers: X A B")
	x := r.number(message.Verbatim("X"), strange.MinX, strange.MaxX)
	a := r.number(message.Verbatim("A"), -strange.MaxStep, strange.MaxStep)
	b := r.number(message.Verbatim("B"), -strange.MaxStep, strange.MaxStep)
	if err := r.finish(); err != nil {
		return "", err
	}
	result, err := strange.Solve(x, int(a), int(b))
	if err != nil {
		return "", err
	}
	if result.Winner == strange.Nobody {
		return "DRAW\n", nil
	}
	return fmt.Sprintf("%s\n%d\n", strings.ToUpper(result.Winner.String()), result.Moves), nil
}

// Divisors reads t and then t values of n, and returns a line for each with the
// winner: first or second. Errors call the input by name.
func Divisors(name string, input io.Reader, first, second string) (string, error) {
	r := newReader(name, input, "the input is t, the number of cases, and then t values of n")
	var out strings.Builder
	cases := r.number(message.Verbatim("t"), 1, maxCases)
	for i := range cases {
		n := r.number(message.New("n (case %d of %d)", i+1, cases), 1, maxN)
		winner := second
		if divisors.AliceWins(int(n)) {
			winner = first
		}
		out.WriteString(winner + "\n")
	}
	if err := r.finish(); err != nil {
		return "", err
	}
	return out.String(), nil
}

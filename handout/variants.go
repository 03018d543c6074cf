package handout

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/solver/piles"
)

var errNil = errors.New("handout: the problem is nil")

// Variants returns n variants of a problem, with params drawn from the ranges
// in its "variants". They are those of "gamebook handout --variants n --seed
// seed", on every system and in every release, and a smaller n gives the first
// of them.
//
// In each, every question has an answer that fits its wording, and no two have
// all answers the same. If there are fewer than n such, the error says how many
// and which range to widen. A problem without "variants" has one, itself.
//
// Warnings, as about a "vary" that does not follow the params, go to standard
// error. The time is that of solving each setting tried.
func Variants(problem *piles.Problem, n int, seed int64) ([]*piles.Problem, error) {
	if problem == nil {
		return nil, errNil
	}
	p := (*pilegame.Problem)(problem)
	if warnings := variants.Warnings(p.File()); len(warnings) > 0 {
		fmt.Fprintln(os.Stderr, warnings)
	}
	drawn, err := variants.Draw(context.Background(), p, n, seed, nil)
	if err != nil {
		return nil, err
	}
	problems := make([]*piles.Problem, len(drawn))
	for i, v := range drawn {
		problems[i] = (*piles.Problem)(v)
	}
	return problems, nil
}

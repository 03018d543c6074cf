package handout

import (
	"fmt"
	"os"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/solver/piles"
)

// Variants returns n variants of a problem, with params drawn from the ranges
// in its "variants". They are those of "gamebook handout --variants n --seed
// seed", on every system and in every release, and a smaller n gives the first
// of them.
//
// In each variant, every question has an answer that fits its wording, and no two
// variants have all their answers the same. If there are fewer than n of them,
// the error says how many there are and which range to widen. A problem without
// "variants" is its own only variant.
//
// Warnings go to standard error, as when "vary" does not follow the params. The
// call solves the problem once for each setting of the params that it tries.
func Variants(problem *piles.Problem, n int, seed int64) ([]*piles.Problem, error) {
	if problem == nil {
		return nil, nilProblemError()
	}
	p := (*pilegame.Problem)(problem)
	if warnings := variants.Warnings(p.File()); len(warnings) > 0 {
		fmt.Fprintln(os.Stderr, warnings)
	}
	drawn, err := variants.Draw(p, n, seed, nil)
	if err != nil {
		return nil, err
	}
	problems := make([]*piles.Problem, len(drawn))
	for i, v := range drawn {
		problems[i] = (*piles.Problem)(v)
	}
	return problems, nil
}

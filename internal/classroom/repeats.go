package classroom

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/gamebook/gamebook/internal/files/outdir"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Repeats returns the numbers of those variants among the files of a handout that have a
// game, with its params, that the handout in a folder has too.
func Repeats(files []outdir.File, folder fs.FS) (numbers []int) {
	dealt, _ := ReadDealt(folder) // what cannot be read is not compared
	games := map[game]bool{}
	for _, d := range dealt {
		games[gameOf(d.Data)] = true
	}
	delete(games, game{})
	for _, f := range files {
		if isVariantName(f.Name) && games[gameOf(f.Data)] {
			numbers = append(numbers, markInName(f.Name).number)
		}
	}
	return slices.Compact(numbers)
}

// SameRules reports whether two problem files differ at most in their params, ranges and words.
func SameRules(a, b []byte) bool {
	rules := gameOf(a).rules
	return rules != "" && rules == gameOf(b).rules
}

// A game is the rules and the params of a problem file. The zero game is that of a file with mistakes.
type game struct{ rules, params string }

func gameOf(data []byte) (g game) {
	f, err := pf.Parse("", data)
	if err != nil {
		return game{}
	}
	g.rules = fmt.Sprint(f.Piles, f.NoRepeat, f.CountForfeit, f.Signed)
	for _, e := range slices.Concat(f.RuleExprs(nil), f.Questions[0].Start) {
		if e != nil {
			g.rules += ";" + pf.Sprint(e)
		}
	}
	for _, p := range f.Params {
		g.params += fmt.Sprint(p.Name, "=", p.Value, ";")
	}
	return g
}

package classroom

import (
	"fmt"
	"io/fs"
	"slices"

	"github.com/gamebook/gamebook/internal/files/outdir"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Games are the games of a handout's variants, each with its params.
type Games []numberedGame

type numberedGame struct {
	number int
	game
}

// GamesOf returns the games among the files of a handout.
func GamesOf(files []outdir.File) (games Games) {
	for _, f := range files {
		if isVariantName(f.Name) {
			games = append(games, numberedGame{markInName(f.Name).number, gameOf(f.Data)})
		}
	}
	return games
}

// RepeatedIn returns the numbers of the variants with a game that the handout in a folder has too.
func (games Games) RepeatedIn(folder fs.FS) (numbers []int) {
	dealt, _ := ReadDealt(folder) // what cannot be read is not compared
	theirs := map[game]bool{}
	for _, d := range dealt {
		theirs[gameOf(d.Data)] = true
	}
	delete(theirs, game{})
	for _, g := range games {
		if theirs[g.game] {
			numbers = append(numbers, g.number)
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

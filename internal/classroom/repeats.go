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
	games := map[string]bool{}
	for _, d := range dealt {
		games[gameOf(d.Data)] = true
	}
	delete(games, "")
	for _, f := range files {
		if isVariantName(f.Name) && games[gameOf(f.Data)] {
			numbers = append(numbers, markInName(f.Name).number)
		}
	}
	return slices.Compact(numbers)
}

// gameOf returns the rules and the params of a problem file, without its words and ranges, or "".
func gameOf(data []byte) (game string) {
	f, err := pf.Parse("", data)
	if err != nil {
		return ""
	}
	for _, e := range slices.Concat(f.RuleExprs(nil), f.Questions[0].Start) {
		if e != nil {
			game += pf.Sprint(e) + ";"
		}
	}
	for _, p := range f.Params {
		game += fmt.Sprint(p.Name, "=", p.Value, ";")
	}
	return game
}

package grammar

import (
	"cmp"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// A Player is a name with whatever is known of its grammar. Its Genitive and
// Dative are "" if they are not known, so a Russian sentence that needs one
// must have a second wording that does not.
//
// As an argument of a format, %v prints the name, and words agree with the
// gender: {#1 his|her|their}.
type Player pf.Player

func (p Player) String() string { return p.Name }

// Form returns 0 for a boy, 1 for a girl, and 2 if the gender is not known.
func (p Player) Form() int {
	switch p.Gender {
	case pf.Masculine:
		return 0
	case pf.Feminine:
		return 1
	}
	return 2
}

// The exam's two boys, who play unless a file names others.
var (
	boysInEnglish = [2]Player{{Name: "Petya", Gender: pf.Masculine}, {Name: "Vanya", Gender: pf.Masculine}}
	boysInRussian = [2]Player{
		{Name: "Петя", Gender: pf.Masculine, Genitive: "Пети", Dative: "Пете"},
		{Name: "Ваня", Gender: pf.Masculine, Genitive: "Вани", Dative: "Ване"},
	}
)

// Players returns the players of a file, in the order in which they move. The
// exam's two boys are recognised in either spelling, and get that of lang.
func Players(f *pf.File, lang locale.Lang) [2]Player {
	boys := boysInEnglish
	if lang == locale.Russian {
		boys = boysInRussian
	}
	players := boys
	for i, given := range f.Players {
		players[i] = Player(given)
		for j, boy := range boys {
			if given.Name == boysInRussian[j].Name || given.Name == boysInEnglish[j].Name {
				boy.Gender = cmp.Or(given.Gender, boy.Gender)
				players[i] = boy
			}
		}
	}
	if players[0].Name == players[1].Name { // Петя plays against Petya, so both keep their spelling
		return [2]Player{Player(f.Players[0]), Player(f.Players[1])}
	}
	return players
}

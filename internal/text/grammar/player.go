package grammar

import (
	"cmp"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A Player is a name with whatever is known of its grammar.
type Player pf.Player

var (
	petya = Player{Name: "Петя", Gender: pf.Masculine, Genitive: "Пети", Dative: "Пете"}
	vanya = Player{Name: "Ваня", Gender: pf.Masculine, Genitive: "Вани", Dative: "Ване"}

	usualPlayers = map[Lang][2]Player{
		Russian: {petya, vanya},
		English: {{Name: "Petya", Gender: pf.Masculine}, {Name: "Vanya", Gender: pf.Masculine}},
	}
)

// Players returns the players of a file, the first to move first. The exam's
// two boys are known by name, and are spelled as the language does.
func Players(f *pf.File, l Lang) [2]Player {
	players := usualPlayers[l]
	for i, given := range f.Players {
		players[i] = Player(given)
		for j, usual := range usualPlayers[l] {
			if given.Name == usualPlayers[Russian][j].Name || given.Name == usualPlayers[English][j].Name {
				usual.Gender = cmp.Or(given.Gender, usual.Gender)
				players[i] = usual
			}
		}
	}
	if players[0].Name == players[1].Name { // Петя against Petya
		return [2]Player{Player(f.Players[0]), Player(f.Players[1])}
	}
	return players
}

// His returns the English possessive pronoun.
func (p Player) His() string {
	return map[pf.Gender]string{pf.Masculine: "his", pf.Feminine: "her", pf.NoGender: "their"}[p.Gender]
}

// However returns "however p plays", with as much grammar as p has.
func (l Lang) However(p Player) string {
	switch {
	case l == English:
		return "however " + p.Name + " plays"
	case p.Genitive != "":
		return "при любой игре " + p.Genitive
	case p.Gender == pf.Feminine:
		return "при любой игре соперницы"
	}
	return "при любой игре соперника"
}

package problemfile

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

var genders = map[string]Gender{"m": Masculine, "male": Masculine, "м": Masculine, "f": Feminine, "female": Feminine, "ж": Feminine}

func (r *reader) readPlayers(n *yaml.Node) {
	var players []Player
	if n.Kind == yaml.SequenceNode {
		for _, item := range n.Content {
			players = append(players, r.player(followAlias(item)))
		}
	} else {
		for name := range strings.SplitSeq(r.plain(n), ",") {
			players = append(players, Player{Name: strings.TrimSpace(name)})
		}
	}
	if len(players) != 2 || players[0].Name == "" || players[1].Name == "" || players[0].Name == players[1].Name {
		r.errorf(posOf(n), "players takes two different names with a comma between them, as in \"players: Петя, Ваня\"")
	}
	r.file.Players = players
}

// player reads a name, or a mapping with a name and its forms.
func (r *reader) player(n *yaml.Node) Player {
	if n.Kind != yaml.MappingNode {
		return Player{Name: r.plain(n)}
	}
	var p Player
	forms := map[string]*string{
		"name": &p.Name, "genitive": &p.Genitive, "dative": &p.Dative, "accusative": &p.Accusative, "instrumental": &p.Instrumental,
	}
	for key, e := range r.fields(n, "name", "gender", "genitive", "dative", "accusative", "instrumental") {
		if key == "gender" {
			p.Gender = genders[r.oneOf(e.value, "m", "f", "male", "female", "м", "ж")]
		} else {
			*forms[key] = r.plain(e.value)
		}
	}
	return p
}

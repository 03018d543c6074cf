package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// defineSetting reads who plays, who starts, and with how many piles.
func (g *russian) defineSetting() {
	piles := phrase.NewKind[int](g.Grammar, "some-piles")
	piles.Rule("[<number>] куч* [камн*]", func(m *phrase.Match) int {
		m.Require(0 < g.number.Or(m, 1) && g.number.Or(m, 1) <= pf.MaxPiles)
		return g.number.Or(m, 1)
	})

	g.Words("play", "[по очереди] (играют | решили (сыграть | поиграть)) [в [следующую | такую] игру]")
	g.part.Rule("([2 (игрока | друга | школьника | ученика | подруги) | игроки] <name> и <name> | 2 игрока) <play> [(с | перед | в) (<some-piles> | <pile-of-size> | камн*)]", func(m *phrase.Match) []fact {
		facts := []fact{introduction}
		if names := g.name.All(m); names != nil {
			m.Require(names[0] != names[1] && !strings.HasPrefix(names[0], "Игроки "))
			facts = append(facts, playerNames(names))
		}
		if n := piles.Of(m); n > 0 {
			facts = append(facts, pileCount(n))
		}
		if start := g.pileOfSize.Of(m); start.sizes != nil {
			facts = append(facts, start)
		}
		return facts
	})
	g.says("([игроки | они | девочки | мальчики | ребята | друзья] ходят | ходы (делаются | совершаются) | игроки делают ходы) (по очереди | поочередно)", aside{"The players take turns"})
	g.states("<nth> ход (делает | - | за) <name> [<nth> - <name>] | <nth> (ходит | начинает | делает ход) <name> | (начинает [игру] | игру начинает) <name> | <name> (ходит <nth> | начинает [игру] | делает <nth> ход)",
		func(m *phrase.Match) fact {
			m.Require(slices.Equal(g.nth.All(m), []int{1, 2}[:len(g.nth.All(m))]))
			return firstMover(g.name.All(m)[0])
		})

	g.states("(перед (игроками | ними) [на столе] | на столе | у игроков) <is> <some-piles> [в каждой из них не менее 1 камн*] | имеется <some-piles>",
		func(m *phrase.Match) fact { return pileCount(piles.Of(m)) })
	g.says("на координатной плоскости стоит камни", pileCount(2), ofBareNumbers)
	g.Words("written", "записан* | написан*")
	g.Words("tablet", "у игроков есть табличка (на | в) котор* | (на доске | перед (игроками | ними))")
	g.says("<tablet> <written> (пара | 2) [натуральных | целых положительных] (чисел | числа)", pileCount(2), ofBareNumbers)
	g.says("<tablet> <written> (пара | 2) (неотрицательных [целых] | целых неотрицательных) (чисел | числа)", pileCount(2), mayStartEmpty)
	g.says("<tablet> <written> [натуральное] число", pileCount(1), ofBareNumbers)
}

// playerNames are in the order of the statement, which is not yet that of play.
type playerNames []string

func (playerNames) key() string { return "players" }

func (names playerNames) record(r *reader) error {
	if r.said.named {
		return errContradiction
	}
	r.said.named = true
	r.players = [2]string(names)
	return nil
}

type firstMover string

func (firstMover) key() string { return "players" }

func (name firstMover) record(r *reader) error {
	switch {
	case r.said.firstMover:
		return errContradiction
	case strings.EqualFold(string(name), r.players[1]):
		r.players[0], r.players[1] = r.players[1], r.players[0]
	case !strings.EqualFold(string(name), r.players[0]):
		return message.Errorf("%s is not one of the players", string(name))
	}
	r.said.firstMover = true
	return nil
}

type pileCount int

func (pileCount) key() string { return "piles" }

func (n pileCount) record(r *reader) error {
	f := r.rules.file
	switch {
	case f.Piles == nil && n == 1:
		f.Piles = []string{"s"}
	case f.Piles == nil:
		f.Piles = strings.Split("abcdefgh"[:n], "")
	case len(f.Piles) != int(n):
		return message.Errorf("this speaks of %d {#1 pile|piles}, and an earlier sentence of %d", int(n), len(f.Piles))
	}
	return nil
}

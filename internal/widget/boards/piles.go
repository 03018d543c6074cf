package boards

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/widget"
)

// pileSteps bounds the work for one table of a problem. It is enough to list all the moves that a board holds.
const pileSteps = 400_000_000

// PileTable is [Game.Table] for starts of a problem file, with labels as far as a horizon,
// which may be [pilegame.ToEnd]. It also returns the index of each start in the board.
// It fails soon, and at the same point on every machine, if the game is too large or endless.
func PileTable(problem *pilegame.Problem, starts []pilegame.Position, horizon int) (*widget.Board, []int, error) {
	game := problem.NewBudget(pileSteps).Numbered()
	g := Game[int]{
		Solver: game.Solver(horizon),
		Name:   func(from, p int) string { return PileName(problem, game.Position(from), game.Position(p)) },
	}
	for _, start := range starts {
		g.Starts = append(g.Starts, game.Number(start))
	}
	board, places, err := g.table()
	return board, places, cmp.Or(problem.Stopped(), err)
}

// PileName is [Game.Name] for a problem file. It adds the move that led to p, if that
// bars a later move, since two positions may differ in nothing else.
func PileName(problem *pilegame.Problem, from, p pilegame.Position) string {
	file := problem.File()
	if file.NoRepeat == pf.RepeatFreely || from == p {
		return p.String()
	}
	moves, _ := problem.Moves(from) // they have just been listed, so only a stop can make them fail
	if i := slices.IndexFunc(moves, func(m pilegame.Move) bool { return m.To == p }); i >= 0 {
		return p.String() + " [" + entryName(file, moves[i].Entry) + "]"
	}
	return p.String()
}

// entryName returns "+1" or "№3". A pupil has not seen the file, so the entry's own text would not do.
func entryName(file *pf.File, entry int) string {
	if sign := file.EntrySign(entry); sign != "" {
		return sign
	}
	return "№" + strconv.Itoa(entry+1)
}

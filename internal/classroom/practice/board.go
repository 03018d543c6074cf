package practice

import (
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/widget"
	"github.com/gamebook/gamebook/internal/widget/boards"
)

// largestBoard returns one board for all the questions, and tells them where their starts
// are in it. If the whole game does not fit, the board looks only as far ahead as the
// questions do; if that does not fit either, it has fewer starts. At last there is none.
func largestBoard(lang locale.Lang, p *pilegame.Problem, questions []*question) *widget.Board {
	const some, few = 60, 6 // starts of each question
	horizon := max(2, p.NumberedDepth())
	for _, try := range []struct{ starts, horizon int }{
		{maxWhole, pilegame.ToEnd}, {maxWhole, horizon}, {some, pilegame.ToEnd}, {some, horizon}, {few, horizon}, {few, 1},
	} {
		starts := startPositions(questions, try.starts)
		if board, indexes, err := boards.PileTable(p, starts, try.horizon); err == nil {
			locate(questions, starts, indexes)
			players := grammar.Players(p.File(), lang)
			board.Players = [2]string{players[0].Name, players[1].Name}
			return board
		}
	}
	locate(questions, nil, nil)
	return nil
}

// startPositions returns up to count starts of each question.
func startPositions(questions []*question, count int) (positions []pilegame.Position) {
	for _, q := range questions {
		starts := q.starts
		if len(starts) > count {
			starts = q.nearby(count)
		}
		for _, start := range starts {
			positions = append(positions, start.Position)
		}
	}
	return positions
}

// locate sets the Indexes of the questions, given those that these positions have in the board.
func locate(questions []*question, positions []pilegame.Position, indexes []int) {
	indexOf := make(map[pilegame.Position]int, len(positions))
	for i, position := range positions {
		indexOf[position] = indexes[i]
	}
	for _, q := range questions {
		for _, start := range q.starts {
			index, onBoard := indexOf[start.Position]
			if !onBoard {
				index = -1
			}
			q.Indexes = append(q.Indexes, index)
		}
	}
}

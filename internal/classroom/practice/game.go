package practice

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/widget"
)

// Game returns the board that the page has for a problem, as a document by itself. It
// opens at the start behind an answer: if there is one, a start from which the first
// player wins, and as late as any.
func Game(lang locale.Lang, p *pilegame.Problem) (document.Doc, error) {
	var questions []*question
	budget := p.NewBudget(tryingSteps)
	for _, q := range p.Questions() {
		result, err := q.Result()
		if err != nil {
			return nil, err
		}
		asked := &question{source: q, result: result}
		asked.chooseStarts(budget)
		questions = append(questions, asked)
	}
	board := largestBoard(lang, p, questions)
	if board == nil {
		return nil, message.Errorf("this game is too large for a board, or has no start to play from")
	}

	var answers []int // their starts in the board
	for _, q := range questions {
		examples := q.result.Examples()
		i := slices.IndexFunc(q.starts, func(s pilegame.Start) bool {
			return len(examples) > 0 && slices.Equal(s.Unknowns, examples[0].Unknowns)
		})
		if i >= 0 && slices.Contains(board.Starts, q.Indexes[i]) {
			answers = append(answers, q.Indexes[i])
		}
	}
	if answers != nil {
		opening := slices.MaxFunc(answers, func(a, b int) int { // the ranks of wins are odd
			return int(cmp.Or(board.Ranks[a]%2-board.Ranks[b]%2, board.Ranks[a]-board.Ranks[b]))
		})
		i := slices.Index(board.Starts, opening)
		board.Starts[0], board.Starts[i] = opening, board.Starts[0]
	}
	return document.Doc{document.Figure{Role: "board", Widget: &widget.Widget{Lang: lang, Board: board}}}, nil
}

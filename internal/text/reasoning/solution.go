package reasoning

import (
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// Solution returns what labels mean, and then the reasons for each answer. The
// labels of a question's starts come before the first question that has them.
func Solution(p *pilegame.Problem, lang locale.Lang) (document.Doc, error) {
	return solution(p, p.NewBudget(pilegame.MaxSteps), lang)
}

func solution(p *pilegame.Problem, budget *pilegame.Budget, lang locale.Lang) (document.Doc, error) {
	results, err := p.Results()
	if err != nil {
		return nil, err
	}
	// The answers are written first, since a table of labels can use up the budget.
	var answers []Reasons
	for _, result := range results {
		answers = append(answers, newWriter(p, budget, lang).answer(result))
	}

	var doc document.Doc
	doc.Add(
		lang.Sprintf("Positions are labelled for the player about to move."),
		lang.Sprintf("W1, W2, … are wins: that player needs one, two, … own moves, and cannot be sure of fewer."),
		lang.Sprintf("L1, L2, … are losses: the opponent needs that many."))
	for i, q := range p.Questions() {
		if q.SameStarts()[0] == q && len(q.Vary) > 0 {
			doc = append(doc, newWriter(p, budget, lang).labelTable(q)...)
		}
		doc = append(doc, answers[i].Text...)
	}
	return doc, nil
}

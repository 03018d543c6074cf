// Package reasoning says why a position has its label and a question its
// answer. Each move and label that it names comes from the solver. A text that
// would be too long, or take too many steps to find, is cut short with a
// sentence that says so, and at the same place on every machine. If the problem
// is stopped, that is an error instead.
package reasoning

import (
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// Reasons are why a question has its answer.
type Reasons struct {
	Text  document.Doc // opens with the question's name and its answer
	Trees []Tree
}

// A Tree is a strategy that the text tells. Its root is a start, or where the
// question has a move made first, the position after that move.
type Tree struct {
	pilegame.Strategy
	Unknowns []int
	Mover    int // 0 if the first player moves at the root, and 1 if the second
}

// Answers tells for each of these questions why it has its answer: why the
// values given meet the condition, and that no others are better.
func Answers(p *pilegame.Problem, questions []*pilegame.Question, lang locale.Lang) ([]Reasons, error) {
	budget := p.NewBudget(pilegame.MaxSteps)
	var all []Reasons
	for _, q := range questions {
		result, err := q.Result()
		if err != nil {
			return nil, err
		}
		all = append(all, newWriter(p, budget, lang).answer(result))
	}
	return all, p.Stopped()
}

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
	return doc, p.Stopped()
}

// Position tells who wins from a position, and how, with the first player to move.
func Position(p *pilegame.Problem, at pilegame.Position, lang locale.Lang) (document.Doc, error) {
	if _, err := p.Moves(at); err != nil {
		return nil, err
	}
	w := newWriter(p, p.NewBudget(pilegame.MaxSteps), lang)
	horizon := w.horizon(at)
	label := w.label(at, horizon)
	if label.Outcome == solver.Unknown || w.finished(at) { // elsewhere the label says it
		w.sayAlways("%s is to move.", w.mover(0))
	}
	if label.Outcome != solver.Unknown {
		w.explainLabel(at, 0, label)
	} else {
		w.say("The game cannot be searched to its end, so this looks only %d {#1 move|moves} of each player ahead.", horizon)
		w.explainNoWin(at, 0, horizon)
		w.briefly(func() { w.explainNoLoss(at, 0, horizon) })
	}
	return w.finish(reasoningCut), p.Stopped()
}

package reasoning

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/solver"
)

// Check tells whether these values of a question's unknowns meet its
// condition and why, and whether they are what it asks for.
func Check(p *pilegame.Problem, q *pilegame.Question, unknowns []int, lang locale.Lang) (document.Doc, error) {
	w := newWriter(p, p.NewBudget(pilegame.MaxSteps), lang)
	w.question, w.unknowns = q, unknowns
	if err := w.check(); err != nil {
		return nil, err
	}
	return w.finish(reasoningCut).WithLead(grammar.Task(lang, q.Name)), p.Stopped()
}

func (w *writer) check() error {
	q := w.question
	start, err := q.StartAt(w.unknowns...)
	if err != nil {
		return err
	}
	subject := cmp.Or(Setting(q, w.unknowns), w.lang.Sprintf("The start"))
	reason, err := w.whyNotTried(start)
	if err != nil {
		return err
	}
	if reason != "" {
		w.sayAlways("%s does not fit: %s.", subject, reason)
		return nil
	}

	// The verdicts come before the reasons, which may use up the budget.
	var fits []bool
	for _, part := range q.Parts {
		value, err := w.budget.Value(q, part.Where, start, w.unknowns...)
		if err != nil {
			return err
		}
		fits = append(fits, value != 0)
	}
	for i, part := range q.Parts {
		w.beginPart(i)
		if fits[i] {
			w.sayAlways("%s meets the condition.", subject)
			w.sayIfNotInAnswer(i, start)
		} else {
			w.sayAlways("%s does not fit.", subject)
		}
		w.explainCondition(part.Where, start, 0)
	}
	if !slices.Contains(fits, true) {
		w.explainFullLabel(start)
	}
	return nil
}

// whyNotTried returns why the question leaves out the start of the writer's
// unknowns, or "" if it tries it.
func (w *writer) whyNotTried(start pilegame.Position) (string, error) {
	if reason, err := w.whyOutOfRange(); reason != "" || err != nil {
		return reason, err
	}
	if ended, err := w.problem.Ended(start); !ended {
		return "", err
	}
	return w.lang.Sprintf("in position %v the game is already over", start), nil
}

// whyOutOfRange returns the range that the writer's unknowns miss, or "".
func (w *writer) whyOutOfRange() (string, error) {
	q := w.question
	for i, n := range w.unknowns {
		low, high, err := q.Range(w.unknowns[:i]...)
		if err != nil {
			return "", err
		}
		if n < low || n > high && !q.OpenEnded() {
			return Bounds(w.lang, q.Vary[i], low, high), nil
		}
	}
	return "", nil
}

// sayIfNotInAnswer says so if a start meets the condition of a part, but is not
// among the least or the greatest that the part asks for.
func (w *writer) sayIfNotInAnswer(partIndex int, start pilegame.Position) {
	result, err := w.question.Result()
	if err != nil {
		return // one start can be judged even where the whole question is refused
	}
	reducers := w.question.Parts[partIndex].Reducers
	var answer []int
	for i, r := range reducers {
		if r.Kind != pf.Least && r.Kind != pf.Greatest {
			return // every match counts towards this one
		}
		values := result.Parts[partIndex].Reducers[i].Values
		value, err := w.budget.Value(w.question, r.Of, start, w.unknowns...)
		if err != nil || slices.Contains(values, value) {
			return
		}
		answer = append(answer, values...)
	}
	if len(reducers) > 1 {
		w.sayAlways("But it is not in the answer.")
	} else {
		w.sayAlways("But it is not in the answer, since {#1 smaller|greater} values fit too.", grammar.If(reducers[0].Kind == pf.Least))
	}
	w.sayAlways("Answer: %s.", w.values(answer))
}

// explainFullLabel tells the label of a start if that lies further ahead than
// the question looks, and the game can be searched to its end.
func (w *writer) explainFullLabel(start pilegame.Position) {
	depth := w.question.Depth()
	if depth == pilegame.ToEnd || w.horizon(start) != pilegame.ToEnd {
		return
	}
	if label := w.label(start, pilegame.ToEnd); label.Depth > depth || label.Outcome == solver.Draw {
		w.endParagraph()
		w.say("Here is what a search to the end of the game shows.")
		w.briefly(func() { w.explainLabel(start, 0, label) })
	}
}

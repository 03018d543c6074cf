package reasoning

import (
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// Position tells who wins from a position, and how, with the first player to move.
func Position(p *pilegame.Problem, at pilegame.Position, lang grammar.Lang) (grammar.Doc, error) {
	if _, err := p.Moves(at); err != nil {
		return nil, err
	}
	t := newTeller(p, lang)
	t.write(t.Say("Ходит %s.", "%s is to move.", t.name(0)))
	horizon := t.horizon([]pilegame.Position{at})
	if l := t.label(at, horizon); l.Outcome != solver.Unknown {
		t.strategy(at, 0, l)
		return t.finish(), nil
	}
	t.tell("Игру не удаётся просчитать до конца, поэтому перебор идёт только на %s каждого игрока.",
		"The game cannot be searched to its end, so this looks only %s of each player ahead.", t.Count(horizon, grammar.Move))
	t.noWin(at, 0, horizon)
	t.briefly(func() { t.noLoss(at, 0, horizon) })
	return t.finish(), nil
}

// Check tells whether these values of a question's unknowns meet its
// condition and why, and whether they are what it asks for.
func Check(p *pilegame.Problem, q *pilegame.Question, unknowns []int, lang grammar.Lang) (grammar.Doc, error) {
	start, err := q.StartAt(unknowns...)
	if err != nil {
		return nil, err
	}
	excuse, err := leftOut(p, q, unknowns, start, lang)
	if err != nil {
		return nil, err
	}
	subject := setting(q, unknowns)
	if subject == "" {
		subject = lang.Pick("Начальная позиция", "The start")
	}
	if excuse != "" {
		return grammar.Doc{{Lead: lang.Task(q.Name), Text: lang.Say("%s не подходит: %s.", "%s does not fit: %s.", subject, excuse)}}, nil
	}
	fits := make([]int, len(q.Parts))
	for i, part := range q.Parts {
		if fits[i], err = q.Value(part.Where, start, unknowns...); err != nil {
			return nil, err
		}
	}
	result, _ := q.Result() // one start can be judged even where the whole question is refused

	t := newTeller(p, lang)
	t.question, t.unknowns = q, unknowns
	for i, part := range q.Parts {
		t.openPart(i)
		if fits[i] == 0 {
			t.write(t.Say("%s не подходит.", "%s does not fit.", subject))
		} else {
			t.write(t.Say("%s удовлетворяет условию.", "%s meets the condition.", subject))
			if result != nil {
				t.outdone(part, result.Parts[i], start)
			}
		}
		t.why(part.Where, start, 0)
	}
	if !slices.ContainsFunc(fits, func(n int) bool { return n != 0 }) {
		t.beyond(start)
	}
	return t.finish().Led(t.Task(q.Name)), nil
}

// beyond tells the label of a start where that lies further than its question looks.
func (t *teller) beyond(start pilegame.Position) {
	if depth := t.question.Depth(); depth != pilegame.ToEnd && t.horizon([]pilegame.Position{start}) == toEnd {
		if l := t.label(start, toEnd); l.Depth > depth || l.Outcome == solver.Draw {
			t.open = false
			t.tell("Вот что даёт перебор до конца игры.", "Here is what a search to the end of the game shows.")
			t.briefly(func() { t.strategy(start, 0, l) })
		}
	}
}

// leftOut returns why a question does not try a start, or "".
func leftOut(p *pilegame.Problem, q *pilegame.Question, unknowns []int, start pilegame.Position, lang grammar.Lang) (string, error) {
	for i, n := range unknowns {
		low, high, err := q.Range(unknowns[:i]...)
		bounds := fmt.Sprintf("%s ≤ %s ≤ %s", grammar.Number(low), q.Vary[i].Name, grammar.Number(high))
		if q.OpenEnded() {
			bounds, high = fmt.Sprintf("%s ≥ %s", q.Vary[i].Name, grammar.Number(low)), n
		}
		if err != nil || n < low || n > high {
			return lang.Say("по условию %s", "the problem has %s", bounds), err
		}
	}
	if ended, err := p.Ended(start); !ended {
		return "", err
	}
	return lang.Say("в позиции %v игра уже окончена", "in position %v the game is already over", start), nil
}

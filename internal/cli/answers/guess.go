package answers

import (
	"github.com/gamebook/gamebook/internal/game/conjecture"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A guess is a formula for a question's condition.
type guess struct {
	formula *string         // nil if none was found
	text    message.Message // the formula with how far it was checked, or why there is none
}

func guessAt(problem *pilegame.Problem, q *pilegame.Question) guess {
	s, err := conjecture.QuestionSample(problem, q)
	if err != nil {
		return guess{text: message.New("no formula: %v", problemfile.BriefMessage(err))}
	}
	found := conjecture.ForQuestion(problem, q, s)
	if found == nil {
		return guess{text: message.New("no short formula fits %s", s.Ranges())}
	}
	formula := problemfile.Sprint(found.Formula)
	switch value, constant := found.Constant(); {
	case constant && value == 0:
		return guess{&formula, message.New("the condition never holds for %s", s.Ranges())}
	case constant:
		return guess{&formula, message.New("the condition always holds for %s", s.Ranges())}
	case found.Fitted == len(s.Points):
		return guess{&formula, message.New("all the matches for %s: %s", s.Ranges(), formula)}
	}
	return guess{&formula, message.New("conjecture, checked for %s: %s", s.Ranges(), formula)}
}

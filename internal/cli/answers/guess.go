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
	own, err := conjecture.QuestionSample(problem, q)
	if err != nil {
		return guess{text: message.New("no formula: %v", problemfile.BriefMessage(err))}
	}
	found, checked := conjecture.ForQuestion(problem, q, own)
	if found == nil {
		return guess{text: message.New("no short formula fits %s", checked.Ranges())}
	}
	formula := problemfile.Sprint(found.Formula)
	if found.Fitted == len(checked.Points) {
		return guess{&formula, message.New("formula within the range: %s", formula)}
	}
	return guess{&formula, message.New("conjecture, checked for %s: %s", checked.Ranges(), formula)}
}

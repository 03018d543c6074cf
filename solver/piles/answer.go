package piles

import (
	"fmt"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
)

// An Answer is the answer to one question.
type Answer struct {
	Question string
	Values   []int // in the order asked for; empty if nothing matches

	// Partial is set where the unknown's range is open-ended, and a match
	// beyond SearchedTo, the last value tried, could change the answer.
	Partial    bool
	SearchedTo int
}

// String returns a line such as "20: 31 34" or "21: no match".
func (a Answer) String() string {
	text := a.Question + ": " + strings.Trim(fmt.Sprint(a.Values), "[]")
	if len(a.Values) == 0 {
		text += "no match"
	}
	if a.Partial {
		text += fmt.Sprintf(" (searched up to %d)", a.SearchedTo)
	}
	return text
}

// Answers answers all questions, in the order of the file. If one cannot be
// answered, it returns the answers before that one and the error.
func (p *Problem) Answers() ([]Answer, error) {
	results, err := p.game().Results()
	var answers []Answer
	for _, r := range results {
		showInCell(r.Warnings)
		answers = append(answers, answerOf(r))
	}
	return answers, err
}

// Answer answers the question of this name.
func (p *Problem) Answer(question string) (Answer, error) {
	q, err := p.game().Question(question)
	if err != nil {
		return Answer{}, err
	}
	r, err := q.Result()
	if err != nil {
		return Answer{}, err
	}
	showInCell(r.Warnings)
	return answerOf(r), nil
}

func answerOf(r *pilegame.Result) Answer {
	return Answer{r.Question.Name, append([]int{}, r.Values...), r.Searched, r.SearchedTo}
}

package practice

import (
	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/document/htmlpage"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/widget"
)

// An Exercise is what the page holds of one variant of a problem, beside its statement.
type Exercise struct {
	HasBoard bool // if not, the game is too large for one
	packed   string
}

// exercise is an [Exercise] as the script unpacks it.
type exercise struct {
	Questions []*question   `json:"questions"`
	Game      *widget.Shown `json:"game,omitempty"`
	Solution  string        `json:"solution"` // HTML
}

// NewExercise works out what the page needs of a variant of p. Its work is bounded, and
// what does not fit in it is left out: the page then gives plainer reasons.
func NewExercise(lang locale.Lang, p compose.Problem, v compose.Variant) (Exercise, error) {
	var e exercise
	var err error
	if e.Solution, err = htmlOf(lang, v.Solution); err != nil {
		return Exercise{}, err
	}
	budget := v.NewBudget(tryingSteps)
	for i, q := range v.Questions() {
		asked, err := newQuestion(lang, budget, q, v.Statement.Questions[i].Boxes)
		if err != nil {
			return Exercise{}, err
		}
		asked.Label, asked.Task = p.AnswerLabel(lang, q.Name), grammar.Task(lang, p.Task(q.Name))
		e.Questions = append(e.Questions, asked)
	}
	if board := largestBoard(lang, v.Problem, e.Questions); board != nil {
		e.Game = new((&widget.Widget{Lang: lang, Board: board}).Shown())
	}
	return Exercise{HasBoard: e.Game != nil, packed: widget.Pack(e)}, v.Stopped()
}

// htmlOf returns the blocks of doc without a page around them.
func htmlOf(lang locale.Lang, doc document.Doc) (html string, err error) {
	_, err = page.Compose(page.Shell{Lang: lang}, func(converter page.Converter) string {
		html = htmlpage.Blocks(doc, converter)
		return ""
	})
	return html, err
}

package handout

import (
	"fmt"
	"os"
	"slices"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver/piles"
)

// A Sheet is text with pictures, ready to show. It is worked out each time that
// it is shown. No other goroutine may use its problems during that time.
type Sheet struct {
	lang     display.LangChoice
	problems []*pilegame.Problem
	compose  composer
}

// A composer makes a document of sections from one or more problems.
type composer func(locale.Lang, []*pilegame.Problem) (document.Doc, error)

func newSheet(problems []*piles.Problem, compose composer) *Sheet {
	s := &Sheet{compose: compose}
	for _, p := range problems {
		s.problems = append(s.problems, (*pilegame.Problem)(p))
	}
	return s
}

// Statement returns the statements of the variants, with no answers. If there
// are several, each is headed with its number.
func Statement(variants ...*piles.Problem) *Sheet { return newSheet(variants, compose.Statements) }

// Solution returns the worked solution of a problem, as the teacher's key has
// it: the labelled strip, the map if there are two piles or two unknowns, and
// for each question the reasoning and the strategy tree. A tree too large for a
// page becomes a table. If questions are named, the sheet has only their
// reasoning and trees.
func Solution(problem *piles.Problem, questions ...string) *Sheet {
	questions = slices.Clone(questions)
	return newSheet([]*piles.Problem{problem}, func(lang locale.Lang, problems []*pilegame.Problem) (document.Doc, error) {
		p := problems[0]
		if len(questions) == 0 {
			return compose.Solution(lang, p)
		}
		chosen := make([]*pilegame.Question, len(questions))
		for i, name := range questions {
			q, err := p.Question(name)
			if err != nil {
				return nil, err
			}
			chosen[i] = q
		}
		return compose.Reasoning(lang, p, chosen)
	})
}

// Key returns the table of the params and answers of one problem's variants.
func Key(variants ...*piles.Problem) *Sheet {
	return newSheet(variants, func(lang locale.Lang, variants []*pilegame.Problem) (document.Doc, error) {
		table, err := compose.Answers(lang, 1, variants)
		return document.Doc{table}, err
	})
}

// Lang sets the language, "en" or "ru", and returns the sheet. The default is
// English, or the language that explain.SetLang has set.
func (s *Sheet) Lang(lang string) *Sheet {
	s.lang = display.ChooseLang(lang)
	return s
}

// Show displays the sheet under the notebook cell. If the sheet cannot be made,
// it panics with the error, which fails the cell. Outside a notebook it says on
// standard error that there is nowhere to show it.
func (s *Sheet) Show() {
	doc, err := s.document()
	if err != nil {
		panic(err)
	}
	if !display.InNotebook() {
		fmt.Fprintln(os.Stderr, "handout: Show needs a notebook; elsewhere, use Markdown")
		return
	}
	for _, section := range doc {
		show(document.Doc{section}.Flatten())
	}
}

// show displays each figure as a picture, and the blocks between them as Markdown.
func show(blocks document.Doc) {
	var text document.Doc
	flush := func() {
		if len(text) > 0 {
			display.Markdown(text.Markdown())
			text = nil
		}
	}
	for _, b := range blocks {
		if figure, ok := b.(document.Figure); ok {
			flush()
			display.SVG(figure.SVG)
		} else {
			text = append(text, b)
		}
	}
	flush()
}

// Markdown returns the sheet as Markdown that holds its pictures.
func (s *Sheet) Markdown() (string, error) {
	doc, err := s.document()
	if err != nil {
		return "", err
	}
	return doc.Markdown(), nil
}

func (s *Sheet) document() (document.Doc, error) {
	switch {
	case len(s.problems) == 0:
		return nil, message.Errorf("handout: the sheet has no problem on it")
	case slices.Contains(s.problems, nil):
		return nil, nilProblemError()
	}
	lang, err := s.lang.Lang()
	if err != nil {
		return nil, message.Errorf("%s: %w", "handout", err)
	}
	return s.compose(lang, s.problems)
}

func nilProblemError() error { return message.Errorf("handout: the problem is nil") }

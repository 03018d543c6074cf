package explain

import (
	"fmt"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver/piles"
)

// A Text is a statement or an explanation of a problem. The problem is solved
// and the words are chosen only in [Text.Show], [Text.Markdown] and [Text.Plain],
// so any error comes from those. Like its problem, a Text is not safe for
// concurrent use.
type Text struct {
	problem *pilegame.Problem
	write   func(*pilegame.Problem, locale.Lang) (document.Doc, error)
	lang    display.LangChoice
}

func newText(p *piles.Problem, write func(*pilegame.Problem, locale.Lang) (document.Doc, error)) *Text {
	return &Text{problem: (*pilegame.Problem)(p), write: write}
}

// Lang sets the language, "en" or "ru", and returns t. Without it the language
// is that of [SetLang], or else English.
func (t *Text) Lang(lang string) *Text {
	t.lang = display.ChooseLang(lang)
	return t
}

// Markdown returns the text as Markdown that ends in a newline. Names and
// titles from the file are escaped; its "text" is Markdown, and is kept as it is.
func (t *Text) Markdown() (string, error) {
	doc, err := t.doc()
	return doc.Markdown(), err
}

// Plain returns the text for a terminal, with a line for each paragraph.
func (t *Text) Plain() (string, error) {
	doc, err := t.doc()
	return doc.Plain(), err
}

// Show displays the text in a notebook, and elsewhere prints it plain. It
// panics on an error, which fails the cell and shows the error.
func (t *Text) Show() {
	doc, err := t.doc()
	switch {
	case err != nil:
		panic(err)
	case display.InNotebook():
		display.Markdown(doc.Protected().Markdown())
	default:
		fmt.Print(doc.Plain())
	}
}

func (t *Text) doc() (document.Doc, error) {
	if t.problem == nil {
		return nil, message.Errorf("explain: there is no problem; see the error of piles.Load or piles.Parse")
	}
	lang, err := t.lang.Lang()
	if err != nil {
		return nil, err
	}
	return t.write(t.problem, lang)
}

package explain

import (
	"errors"
	"fmt"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver/piles"
)

// A Text is something to be said about a problem. It is written, and the
// problem solved, when it is shown or asked for, so any error comes then. Like
// its problem, it is not safe for concurrent use.
type Text struct {
	problem *pilegame.Problem
	write   func(*pilegame.Problem, grammar.Lang) (grammar.Doc, error)
	lang    string
}

func newText(p *piles.Problem, write func(*pilegame.Problem, grammar.Lang) (grammar.Doc, error)) *Text {
	return &Text{problem: (*pilegame.Problem)(p), write: write, lang: string(grammar.English)}
}

// Lang sets the language, "en", the default, or "ru", and returns t.
func (t *Text) Lang(lang string) *Text {
	t.lang = lang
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
		display.Markdown(doc.Markdown())
	default:
		fmt.Print(doc.Plain())
	}
}

func (t *Text) doc() (grammar.Doc, error) {
	if t.problem == nil {
		return nil, errors.New("explain: there is no problem; see the error of piles.Load or piles.Parse")
	}
	lang, err := grammar.Parse(t.lang)
	if err != nil {
		return nil, err
	}
	return t.write(t.problem, lang)
}

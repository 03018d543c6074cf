// Package lesson composes a lesson on the problems of a test: slides for a
// projector, and a sheet for pupils, which is what prints in their place.
//
// [Plan] chooses the variants to work through and to practise on, and [Compose]
// writes the document. Each kind of slide has a file. What the slides show of a
// question's starts is its view (view.go).
package lesson

import (
	"cmp"
	_ "embed"
	"strings"

	"github.com/gamebook/gamebook/internal/classroom/compose"
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/plots"
)

// CSS lays out what [Compose] returns, in a deck and on paper.
//
//go:embed lesson.css
var CSS string

// The roles of sections and figures. The deck knows the first two, and [CSS] the others.
const (
	slideRole  document.Role = "slide"
	frameRole  document.Role = "frame"
	coverRole  document.Role = "cover"
	ruleRole   document.Role = "rule"   // a thing to remember
	besideRole document.Role = "beside" // a map, and words at its side
	wordsRole  document.Role = "words"  // those that go with a strip or a map
	movesRole  document.Role = "moves"  // a list of the moves from one position
	wideRole   document.Role = "wide"   // code with long lines, which needs smaller type
	answerRole document.Role = "answer"
	paperRole  document.Role = "paper" // the pupil's sheet

	stripRole document.Role = "strip"
	mapRole   document.Role = "map"
	treeRole  document.Role = "tree"
	boardRole document.Role = "board"
)

// Compose returns the slides of all the parts, and then the pupil's sheet.
func Compose(lang locale.Lang, title string, parts []Part) (document.Doc, error) {
	var slides document.Doc
	sheet := document.Doc{
		document.Heading{Level: 1, Text: title},
		compose.NameLines(lang),
	}
	if len(parts) > 1 {
		var contents document.Doc
		for _, part := range parts {
			contents.AddItem(part.heading(lang))
		}
		slides = append(slides, cover(title, contents...))
	}
	for _, part := range parts {
		w := newWriter(lang, part)
		w.writeSlides()
		slides, sheet = append(slides, w.slides...), append(sheet, w.sheet()...)
		if err := cmp.Or(w.problem.Stopped(), w.err); err != nil {
			return nil, err
		}
	}
	return append(slides, document.Section{Role: paperRole, Blocks: sheet}), nil
}

func cover(title string, below ...document.Block) document.Section {
	blocks := append(document.Doc{document.Heading{Level: 1, Text: title}}, below...)
	return document.Section{Role: slideRole, Blocks: document.Doc{document.Section{Role: coverRole, Blocks: blocks}}}
}

// A writer writes one part of a lesson. After an error it goes on with zero
// values, and what it has written is dropped.
type writer struct {
	Part
	lang    locale.Lang
	problem *pilegame.Problem // the worked example
	budget  *pilegame.Budget
	tell    reasoning.Teller
	players [2]grammar.Player

	views   map[*pilegame.Question]*view
	main    *view   // the one that is labelled step by step
	reached []*cell // see [writer.nearby]

	// The pupil's sheet shares these with the slides.
	program   document.Listing
	exercises []exercise

	slides document.Doc
	err    error
}

func newWriter(lang locale.Lang, part Part) *writer {
	p := part.Example.Problem
	budget := p.NewBudget(pilegame.MaxSteps)
	return &writer{
		Part: part, lang: lang, problem: p, budget: budget,
		tell:    reasoning.Teller{Problem: p, Budget: budget, Lang: lang},
		players: grammar.Players(p.File(), lang),
	}
}

func (w *writer) writeSlides() {
	if w.chooseViews(); w.err != nil {
		return
	}
	topic := w.say("Who wins, and on which move?")
	w.slides = append(w.slides, cover(cmp.Or(w.heading(w.lang), w.say("Games with stones")), paragraph(topic)))
	w.addSlide(w.say("The rules of the game"), w.Example.Statement.Rules...)
	w.addBoard()
	w.addMeanings()
	w.addStages()
	for i := range w.problem.Questions() {
		w.addQuestion(i)
	}
	w.addProgram()
	w.addPractice()
}

// fail keeps err, unless an error has come already.
func (w *writer) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *writer) say(format message.Format, args ...any) string {
	return w.lang.Sprintf(format, args...)
}

// addSlide adds a slide. The deck takes what does not fit on to another screen.
func (w *writer) addSlide(title string, blocks ...document.Block) {
	w.slides = append(w.slides, document.Section{Role: slideRole, Blocks: append(document.Doc{heading(title)}, blocks...)})
}

// addFrames adds a slide on which each click replaces one frame with the next.
func (w *writer) addFrames(frames ...document.Block) {
	w.slides = append(w.slides, document.Section{Role: slideRole, Blocks: frames})
}

func (w *writer) draw(role document.Role, plot *plots.Figure) document.Figure {
	figure, err := compose.Draw(w.lang, role, plot)
	w.fail(err)
	return figure
}

// task returns the name of a question as a heading.
func (w *writer) task(name string) string {
	return grammar.TaskTitle(w.lang, name)
}

// numbered returns the title of the slide with index i, of so many that share it.
func (w *writer) numbered(title string, i, slides int) string {
	if slides == 1 {
		return title
	}
	return w.say("%s (%d of %d){@slides}", title, i+1, slides)
}

func heading(text string) document.Heading { return document.Heading{Level: 2, Text: text} }

func paragraph(sentences ...string) document.Paragraph {
	return document.Paragraph{document.Plain(strings.Join(sentences, " "))}
}

// step returns blocks that appear with one more click.
func step(role document.Role, blocks ...document.Block) document.Section {
	return document.Section{Role: role, Step: true, Blocks: blocks}
}

package compose

import (
	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// Pictures returns a [Solution] without its reasoning: the strips and maps, and then
// each question's strategy under a heading.
func Pictures(lang locale.Lang, p *pilegame.Problem) (document.Doc, error) {
	solution, err := Solution(lang, p)
	if err != nil {
		return nil, err
	}
	var doc document.Doc
	var heading document.Heading
	questions := p.Questions()
	for _, b := range solution {
		switch section := b.(document.Section); section.Role {
		case overviewRole:
			doc = append(doc, section)
		case questionRole:
			heading = document.Heading{Level: 3, Text: grammar.TaskTitle(lang, questions[0].Name)}
			questions = questions[1:]
			if tree, ok := section.Blocks[len(section.Blocks)-1].(document.Figure); ok {
				doc = append(doc, heading, tree)
			}
		case tableRole:
			doc = append(doc, heading, section)
		}
	}
	if doc == nil {
		doc.Add(lang.Sprintf("There is nothing to draw: no question has a range of starts, or a strategy behind its answer."))
	}
	return doc, nil
}

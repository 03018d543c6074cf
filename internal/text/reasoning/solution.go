package reasoning

import (
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// Solution returns the legend, and for each question the labels of its starts,
// unless they were given before, and the reasons for its answer.
func Solution(p *pilegame.Problem, lang grammar.Lang) (grammar.Doc, error) {
	results, err := p.Results()
	if err != nil {
		return nil, err
	}
	// The answers come first, since a table of labels can use up the time.
	t, answers := newTeller(p, lang), make([]grammar.Doc, len(results))
	for i, r := range results {
		answers[i] = t.another().answer(r).Text
	}
	doc, labelled := legend(lang), map[string]bool{}
	for i, r := range results {
		if starts := startsOf(r.Question); !labelled[starts] {
			labelled[starts] = true
			doc = append(doc, t.another().labels(r)...)
		}
		doc = append(doc, answers[i]...)
	}
	return doc, nil
}

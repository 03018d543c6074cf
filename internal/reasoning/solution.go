package reasoning

import (
	"slices"

	"github.com/gamebook/gamebook/internal/phrase"
	"github.com/gamebook/gamebook/internal/pilegame"
)

// Solution returns the legend, and for each question the labels of its starts,
// unless they were given before, and the reasons for its answer.
func Solution(p *pilegame.Problem, lang phrase.Lang) (phrase.Doc, error) {
	if _, err := p.Results(); err != nil {
		return nil, err
	}
	doc, questions := legend(lang), p.Questions()
	for i, q := range questions {
		reasons, err := Answer(p, q, lang)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(questions[:i], func(earlier *pilegame.Question) bool { return sameStarts(earlier, q) }) {
			labels, err := Labels(p, q, lang)
			if err != nil {
				return nil, err
			}
			doc = append(doc, labels...)
		}
		doc = append(doc, reasons.Text...)
	}
	return doc, nil
}

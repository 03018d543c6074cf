package compose

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// Solution returns the worked solution of a problem, in sections: the strips and
// maps of its starts, and then what [Reasoning] gives for all its questions.
func Solution(lang locale.Lang, p *pilegame.Problem) (document.Doc, error) {
	figures, err := overview(lang, p)
	if err != nil {
		return nil, err
	}
	reasons, err := Reasoning(lang, p, p.Questions())
	if err != nil || len(figures) == 0 {
		return reasons, err
	}
	return append(document.Doc{document.Section{Role: overviewRole, Blocks: figures}}, reasons...), nil
}

// Reasoning returns a section for each question: why its answer holds, and the
// strategy from the first start behind the answer. A strategy whose tree is too
// large for a page is a table, in a section of its own.
func Reasoning(lang locale.Lang, p *pilegame.Problem, questions []*pilegame.Question) (document.Doc, error) {
	reasons, err := reasoning.Answers(p, questions, lang)
	if err != nil {
		return nil, err
	}
	// A win in one move needs no picture. It gets one only if no question has a larger tree.
	hasLargerTree := func(r reasoning.Reasons) bool { return len(r.Trees) > 0 && r.Trees[0].Label != solver.W(1) }
	drawAll := !slices.ContainsFunc(reasons, hasLargerTree)

	var doc document.Doc
	for i, r := range reasons {
		text := document.Section{Role: questionRole, Blocks: r.Text}
		if len(r.Trees) == 0 || !drawAll && !hasLargerTree(r) {
			doc = append(doc, text)
			continue
		}
		sections, err := withStrategy(lang, text, p, questions[i], r.Trees[0])
		if err != nil {
			return nil, err
		}
		doc = append(doc, sections...)
	}
	return doc, p.Stopped()
}

// overview returns a strip for each set of starts that questions share, and a
// map where there are two piles or two unknowns.
func overview(lang locale.Lang, p *pilegame.Problem) (document.Doc, error) {
	var figures document.Doc
	var firstErr error
	groups := p.StartGroups()
	add := func(role document.Role, plot *plots.Figure, group []*pilegame.Question) {
		if len(groups) > 1 {
			plot.Title(groupName(lang, group))
		}
		figure, err := Draw(lang, role, plot)
		figures = append(figures, figure)
		firstErr = cmp.Or(firstErr, err)
	}
	for _, group := range groups {
		if hasStrip(group[0]) {
			add(stripRole, plots.ProblemStrip((*piles.Problem)(p), group[0].Name), group)
		}
	}

	// A map has labels as deep as the questions' own, and two moves deep at least.
	// In grey, the hatching of deeper ones would drown them.
	shallow := (*piles.Problem)(p.WithHorizon(max(p.Depth(), 2)))
	needsMapOfPiles := len(p.File().Piles) == 2 // one such map serves all questions
	for _, group := range groups {
		overUnknowns := len(group[0].Vary) == 2
		if overUnknowns || needsMapOfPiles {
			add(mapRole, plots.ProblemMap(shallow, group[0].Name), group)
		}
		needsMapOfPiles = needsMapOfPiles && overUnknowns
	}
	return figures, firstErr
}

// hasStrip reports whether the start depends on the question's last unknown,
// and the other unknowns can take their values from an answer.
func hasStrip(q *pilegame.Question) bool {
	if !startUsesLastUnknown(q) {
		return false
	}
	result, err := q.Result()
	return len(q.Vary) == 1 || err == nil && result.Parts[0].Matches > 0
}

func startUsesLastUnknown(q *pilegame.Question) bool {
	return q.StartUses(len(q.Vary) - 1)
}

// groupName says which questions a picture is for.
func groupName(lang locale.Lang, group []*pilegame.Question) string {
	var names []string
	for _, q := range group {
		names = append(names, q.Name)
	}
	return lang.Sprintf("For {#2 question|questions} %s", strings.Join(names, ", "), min(len(names), 2))
}

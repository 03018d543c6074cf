package compose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document/mdtext"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// Solution returns the worked solution of a problem: the strip and the map of
// its starts, and then what [Language.Reasoning] gives for all its questions.
func (l *Language) Solution(p *pilegame.Problem) ([]Block, error) {
	pictures, err := l.overview(p)
	if err != nil {
		return nil, err
	}
	reasons, err := l.Reasoning(p, p.Questions())
	return append(pictures, reasons...), err
}

// Reasoning returns for each question why its answer holds, and after that the
// strategy from the first start behind the answer.
func (l *Language) Reasoning(p *pilegame.Problem, questions []*pilegame.Question) (blocks []Block, err error) {
	reasons := make([]reasoning.Reasons, len(questions))
	for i, q := range questions {
		if reasons[i], err = reasoning.Answer(p, q, l.grammar); err != nil {
			return nil, err
		}
	}
	// One winning move is told in words, and is drawn only for want of a real tree.
	branches := func(r reasoning.Reasons) bool { return len(r.Trees) > 0 && r.Trees[0].Label != solver.W(1) }
	anyBranches := slices.ContainsFunc(reasons, branches)
	for i, r := range reasons {
		blocks = append(blocks, Block{Role: Text, Markdown: r.Text.Markdown()})
		if branches(r) || len(r.Trees) > 0 && !anyBranches {
			strategy, err := l.strategyBlock(p, questions[i], r.Trees[0])
			if err != nil {
				return nil, err
			}
			blocks = append(blocks, strategy)
		}
	}
	return blocks, nil
}

// overview returns a strip for each set of starts that questions share, and a
// map where there are two piles or two unknowns.
func (l *Language) overview(p *pilegame.Problem) (blocks []Block, err error) {
	groups := byStarts(p.Questions())
	add := func(role Role, f *plots.Figure, group []*pilegame.Question) {
		if len(groups) > 1 {
			f.Title(l.groupName(group))
		}
		if err == nil {
			var b Block
			b, _, err = picture(role, f.Lang(l.Code))
			blocks = append(blocks, b)
		}
	}
	problem := (*piles.Problem)(p)
	for _, group := range groups {
		if q := group[0]; hasStrip(q) {
			add(Strip, plots.ProblemStrip(problem, q.Name), group)
		}
	}
	mapped := false // the map over the piles is the same for all questions
	for _, group := range groups {
		overUnknowns := len(group[0].Vary) == 2
		if overUnknowns || len(p.File().Piles) == 2 && !mapped {
			// In grey, the hatching of deeper labels would drown those that are asked about.
			add(Map, plots.ProblemMap((*piles.Problem)(p.Shallow()), group[0].Name), group)
			mapped = mapped || !overUnknowns
		}
	}
	return blocks, err
}

// hasStrip reports whether the start depends on the question's last unknown,
// and the others have values to take from an answer.
func hasStrip(q *pilegame.Question) bool {
	if len(q.Vary) == 0 || !startUses(q, len(q.Vary)-1) {
		return false
	}
	result, err := q.Result()
	return len(q.Vary) == 1 || err == nil && result.Parts[0].Matches > 0
}

func (l *Language) groupName(group []*pilegame.Question) string {
	var names []string
	for _, q := range group {
		names = append(names, q.Name)
	}
	format := l.forQuestion
	if len(group) > 1 {
		format = l.forQuestions
	}
	return fmt.Sprintf(format, strings.Join(names, ", "))
}

// byStarts groups the questions that have the same unknowns, ranges and starts.
func byStarts(questions []*pilegame.Question) (groups [][]*pilegame.Question) {
	var keys []string
	for _, q := range questions {
		key := startsKey(q)
		i := slices.Index(keys, key)
		if i < 0 {
			i, keys, groups = len(keys), append(keys, key), append(groups, nil)
		}
		groups[i] = append(groups[i], q)
	}
	return groups
}

// startsKey describes a question's starts by the first, a middle and the last.
func startsKey(q *pilegame.Question) string {
	var key strings.Builder
	for half := range 3 {
		var unknowns []int
		for _, r := range q.Vary {
			low, high, err := q.Range(unknowns...)
			unknowns = append(unknowns, [3]int{low, low/2 + high/2, high}[half])
			fmt.Fprint(&key, r.Name, err)
		}
		start, err := q.StartAt(unknowns...)
		fmt.Fprint(&key, unknowns, start, err)
	}
	return key.String()
}

func escape(p piles.Position) string {
	return mdtext.Escape(strings.ReplaceAll(p.String(), " ", "\u00a0"))
}

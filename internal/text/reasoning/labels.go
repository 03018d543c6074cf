package reasoning

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/asking"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// Limits on a table of labels.
const (
	maxStarts = 10_000
	maxRows   = 12 // settings of the unknowns before the last
	maxDepth  = 10 // deeper labels share a line
	rowDepth  = 3  // the same, where there are several rows
	openTail  = 20 // starts of an open-ended range shown past the last answer
)

// A row is the starts that differ only in the last unknown.
type row struct {
	earlier []int
	values  []int
	starts  []pilegame.Position
}

// labels lists the labels of a question's starts as intervals of its last
// unknown. Of a long range it lists a stretch, near the answer, and says so.
func (t *teller) labels(result *pilegame.Result) grammar.Doc {
	if t.question = result.Question; len(t.question.Vary) == 0 {
		return nil
	}
	if !t.going() {
		return t.finishTable()
	}
	rows, whole := pickRows(t.problem, result)
	var starts []pilegame.Position
	for _, r := range rows {
		starts = append(starts, r.starts...)
	}
	if starts == nil {
		return nil
	}
	horizon := t.horizon(starts)
	t.tableHead(rows, whole)
	for _, r := range rows {
		t.row(r, horizon, len(r.earlier) > 0)
	}
	return t.finishTable()
}

func (t *teller) finishTable() grammar.Doc {
	if t.err != nil {
		t.doc.Add(t.Pick("Список исходов сокращён: он требует слишком большого перебора.", "The list of outcomes is abridged: it needs too large a search."))
	}
	return t.doc
}

// pickRows returns the starts to label, without those already ended, and
// whether that is all of them.
func pickRows(p *pilegame.Problem, result *pilegame.Result) (rows []row, whole bool) {
	q := result.Question
	last := len(q.Vary) - 1
	add := func(unknowns []int) bool {
		start, err := q.StartAt(unknowns...)
		if err != nil {
			return false
		}
		if ended, err := p.Ended(start); ended || err != nil {
			return err == nil
		}
		if len(rows) == 0 || !slices.Equal(rows[len(rows)-1].earlier, unknowns[:last]) {
			if len(rows) == maxRows {
				return false
			}
			rows = append(rows, row{earlier: slices.Clone(unknowns[:last])})
		}
		r := &rows[len(rows)-1]
		r.values, r.starts = append(r.values, unknowns[last]), append(r.starts, start)
		return true
	}
	if last > 0 {
		whole = asking.EachSetting(q, maxStarts, add)
		return rows, whole
	}
	from, count, whole := stretch(p, result)
	for i := range count {
		if !add([]int{from + i}) {
			return rows, false
		}
	}
	return rows, whole
}

// stretch returns which values of a lone unknown to label.
func stretch(p *pilegame.Problem, result *pilegame.Result) (from, count int, whole bool) {
	q := result.Question
	low, high, err := q.Range()
	if err != nil || low > high {
		return 0, 0, true
	}
	reach := 0 // how far into the range the answers of its problem lie
	for _, other := range p.Questions() {
		if r, err := other.Result(); err == nil && startsOf(q) == startsOf(other) {
			for _, part := range r.Parts {
				for _, reduced := range part.Reducers {
					for _, e := range reduced.Examples {
						reach = max(reach, e.Unknowns[0]-low)
					}
				}
			}
		}
	}
	size := high - low + 1
	if q.OpenEnded() {
		size = min(size, reach+1+openTail)
	}
	if size <= maxStarts {
		return low, size, !q.OpenEnded()
	}
	return low + min(max(reach-maxStarts/2, 0), size-maxStarts), maxStarts, false
}

// startsOf returns a text that questions share if they range over the same starts.
func startsOf(q *pilegame.Question) (text string) {
	for _, e := range q.Start {
		text += grammar.Expr(e) + ","
	}
	for _, r := range q.Vary {
		text += ";" + r.Name + ":" + grammar.Expr(r.Low) + ".." + grammar.Expr(r.High)
	}
	return text
}

// startText returns a question's start as "(7, S)".
func (t *teller) startText(q *pilegame.Question) string {
	var piles []string
	for _, e := range q.Start {
		if n, err := t.problem.File().Const(e); err == nil {
			piles = append(piles, grammar.Number(n))
		} else {
			piles = append(piles, grammar.Expr(e))
		}
	}
	if len(piles) == 1 {
		return piles[0]
	}
	return "(" + strings.Join(piles, ", ") + ")"
}

func (t *teller) tableHead(rows []row, whole bool) {
	q, part := t.question, ""
	if values := rows[0].values; !whole && len(q.Vary) == 1 {
		part = t.Say(" (показана только часть: %s от %s до %s)", " (only a part is shown: %s from %s to %s)",
			q.Vary[0].Name, grammar.Number(values[0]), grammar.Number(values[len(values)-1]))
	} else if !whole {
		part = t.Pick(" (показаны только первые)", " (only the first are shown)")
	}
	t.write(t.Say("Исход игры из начальной позиции %s%s:", "The outcome from the start %s%s:", t.startText(q), part))
	t.open = false
}

// row lists a row's labels: an item for each, or if compact, all in one item.
func (t *teller) row(r row, horizon int, compact bool) {
	deepest := maxDepth
	if compact {
		deepest = rowDepth
		if depth := t.question.Depth(); depth != pilegame.ToEnd {
			deepest = min(max(rowDepth, depth), maxDepth)
		}
	}
	groups := map[solver.Label][]int{}
	for i, start := range r.starts {
		l := t.label(start, horizon)
		l.Depth = min(l.Depth, deepest+1)
		groups[l] = append(groups[l], r.values[i])
	}
	var entries []string
	for _, l := range slices.SortedFunc(maps.Keys(groups), func(a, b solver.Label) int { return cmp.Compare(order(a), order(b)) }) {
		values := t.question.Vary[len(r.earlier)].Name + " = " + t.intervals(groups[l])
		mark, meaning := t.group(l, deepest, horizon)
		if compact {
			entries = append(entries, mark+t.Pick(" при ", " for ")+values)
		} else {
			entries = append(entries, mark+" ("+meaning+"): "+values)
		}
	}
	if compact {
		entries = []string{setting(t.question, r.earlier) + ": " + strings.Join(entries, "; ")}
	}
	for _, entry := range entries {
		t.item(func() { t.tell("%s.", "%s.", entry) })
	}
}

// order sorts labels as W0, L0, W1, L1, …, then draws, then the undecided.
func order(l solver.Label) int {
	switch l.Outcome {
	case solver.Win:
		return 2 * l.Depth
	case solver.Loss:
		return 2*l.Depth + 1
	case solver.Draw:
		return 2*maxDepth + 4
	}
	return 2*maxDepth + 5
}

// group names the starts of one label, or of all past the deepest.
func (t *teller) group(l solver.Label, deepest, horizon int) (mark, meaning string) {
	switch {
	case l.Outcome == solver.Unknown:
		return t.Pick("исход не определён", "undecided"),
			t.Say("за %s выигрыш не гарантирован никому", "neither player can be sure to win within %s", t.Count(horizon, grammar.Move))
	case l.Depth <= deepest:
		return t.mark(l), t.meaning(l, 0)
	}
	return t.mark(l) + t.Pick(" и дальше", " and beyond"),
		t.Say("%s выигрывает, но может понадобиться более %s", "%s wins, but may need more than %s", t.name(order(l)), t.CountOf(deepest, grammar.Move))
}

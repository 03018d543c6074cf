package worksheet

import (
	"math"
	"slices"

	"github.com/gamebook/gamebook/internal/document/xlsx"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// The sizes of a workbook, in cells.
const (
	handyCells = 110_000 // room is not made beyond this, since it slows every opening
	maxCells   = 700_000
	minSide    = 30
)

// maxSide returns the greatest pile of any table.
func (m *model) maxSide() int {
	if len(m.Piles) == 1 {
		return 40_000
	}
	return 4000
}

// maxDepth returns how far the labels may go. With two piles each takes a sheet.
func (m *model) maxDepth() int {
	if len(m.Piles) == 1 {
		return 40
	}
	return 12
}

// fit returns the workbook of a plan that has no sizes yet, and its values. It
// answers the questions over a huge table, of which only the cells in use are
// computed, and then cuts that down to those cells and some room.
func (p plan) fit() (*builder, *xlsx.Calculator, error) {
	p, err := p.measure()
	if err != nil {
		return nil, nil, err
	}
	if p, err = p.withRoom(); err != nil {
		return nil, nil, err
	}
	b, err := p.build()
	if err != nil {
		return nil, nil, err
	}
	if b.book.Cells() > maxCells {
		return nil, nil, refusal(p.File, pf.Pos{}, "it would take %d cells, and the limit is %d; try smaller numbers", b.book.Cells(), maxCells)
	}
	values := &xlsx.Calculator{Stopped: p.stopped}
	if values.HasError(b.table) {
		p.openEdge = true
		if b, err = p.build(); err != nil {
			return nil, nil, err
		}
		values = &xlsx.Calculator{Stopped: p.stopped}
	}
	return b, values, b.checkFormulas()
}

// measure returns the least plan that answers every question, or near it.
func (p plan) measure() (plan, error) {
	p.depth, p.spans = 2, slices.Repeat([]int{10}, len(p.groups))
	for _, q := range p.Questions {
		for _, label := range pf.Nodes[*pf.Label](q.AskExprs()...) {
			if p.depth = max(p.depth, label.Depth); p.depth > p.maxDepth() {
				return p, refusal(p.File, label.Pos(), "the labels of a table go only %d moves ahead", p.maxDepth())
			}
		}
	}
	for {
		t, err := p.try()
		if err != nil || t.unanswered < 0 {
			p.sides = t.reach
			return p, err
		}
		if err := p.grow(t); err != nil {
			return p, err
		}
	}
}

// A trial is what came of a plan over the largest table.
type trial struct {
	unanswered int    // the first such question, or -1
	unjudged   bool   // some of its starts cannot be judged; if not, there may be more matches beyond them
	reach      [2]int // how much of the table was used
	cells      int    // how many were computed
}

func (p plan) try() (t trial, err error) {
	p.sides = [2]int{1, 1}
	for i := range p.Piles {
		p.sides[i] = p.maxSide()
	}
	b, err := p.build()
	if err != nil {
		return t, err
	}
	values := &xlsx.Calculator{Stopped: p.stopped}
	t.unanswered = slices.IndexFunc(b.answers, func(a answer) bool { return values.Cell(a.sure, 0, 0).String() != p.lang.Sprintf("yes") })
	t.unjudged = t.unanswered >= 0 && slices.ContainsFunc(b.answers[t.unanswered].fits, values.HasError)
	t.cells = values.Computed()
	for _, table := range b.tables {
		rows, cols := values.Reach(table)
		t.reach = [2]int{max(t.reach[0], rows), max(t.reach[1], cols)}
	}
	return t, nil
}

// withRoom returns the plan with as much room for greater numbers as is handy.
func (p plan) withRoom() (plan, error) {
	rooms := []float64{5, 3, 2.5, 2, 1.75, 1.5, 1.3}
	var wide plan
	for _, room := range rooms[len(p.Piles)-1:] {
		wide = p.widened(room)
		if b, err := wide.build(); err != nil || b.book.Cells() <= handyCells {
			break
		}
	}
	// The starts that were added may need more of the table, or more than any table has.
	t, err := wide.try()
	if t.unanswered >= 0 {
		wide.spans = p.spans
	} else {
		wide.sides = [2]int{max(wide.sides[0], t.reach[0]), max(wide.sides[1], t.reach[1])}
	}
	return wide, err
}

// grow changes the plan in favour of the question that it did not answer.
func (p *plan) grow(t trial) error {
	question := t.unanswered
	q := &p.Questions[question]
	group := slices.IndexFunc(p.groups, func(g *group) bool { return slices.Contains(g.questions, question) })
	span := p.spans[group] * 5 / 4
	switch toEnd := p.results[question].Question.Depth() == pilegame.ToEnd; {
	case t.unjudged && toEnd && p.depth < p.maxDepth() && t.cells < maxCells:
		p.depth = min(p.depth*3/2, p.maxDepth())
	case t.unjudged && toEnd:
		return refusal(p.File, q.At, "question %s needs labels to the end of the game, and those of a table go only %d moves ahead", q.Name, p.depth)
	case t.unjudged:
		return refusal(p.File, q.At, "question %s needs positions that a table cannot have, with a pile below 0 or above %d, or it divides by zero", q.Name, p.maxSide())
	case span > p.maxSide() || t.cells > maxCells || math.Pow(float64(span), float64(len(q.Vary))) > handyCells:
		return refusal(p.File, q.At, "question %s has more starts than a sheet can list; narrow vary to where the answer may lie", q.Name)
	default:
		p.spans[group] = span
	}
	return nil
}

// widened returns the plan with room for numbers that are so many times greater.
func (p plan) widened(room float64) plan {
	widen := func(n int) int { return min((max(int(float64(n)*room), minSide)+9)/10*10, p.maxSide()) }
	if len(p.Piles) == 2 && p.staysTrue(p.End, true) && !p.isLopsided() {
		longer := max(p.sides[0], p.sides[1]) // a square holds every position in which the game goes on
		p.sides = [2]int{longer, longer}
	}
	for i := range p.Piles {
		p.sides[i] = widen(p.sides[i])
	}
	p.sides[1] = max(p.sides[1], 1)
	p.spans = slices.Clone(p.spans)
	for i, span := range p.spans {
		p.spans[i] = widen(span)
		if g := p.groups[i]; len(g.vary) == 1 && p.growsToEnd(g) { // to show that nothing matches, it takes them all
			p.spans[i] = max(p.spans[i], p.sides[0], p.sides[1])
		}
	}
	if slices.ContainsFunc(p.results, func(r *pilegame.Result) bool { return r.Question.Depth() == pilegame.ToEnd }) {
		p.depth = min(int(float64(p.depth)*min(room, 2)), p.maxDepth())
	}
	return p
}

// isLopsided reports whether a square table would be too large.
func (p plan) isLopsided() bool {
	longer := max(p.sides[0], p.sides[1])
	return 4*p.depth*longer*longer > maxCells
}

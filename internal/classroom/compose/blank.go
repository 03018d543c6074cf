package compose

import (
	"slices"

	"github.com/gamebook/gamebook/internal/document/mdtext"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/plots"
)

// The most cells that a pupil can write in on a part of a page.
const (
	blankStrip = 200
	blankSide  = 30
)

// Blank returns a line of instructions and one empty picture for pupils to fill
// in: a strip for the first question with one unknown, or else a grid for the
// first with two. It returns nothing if there is no such question.
//
// A long range is cut by its bounds alone. Nothing here may look at an answer,
// which the place of the cut would give away.
func (l *Language) Blank(p *pilegame.Problem) ([]Block, error) {
	groups := byStarts(p.Questions())
	slices.SortStableFunc(groups, func(a, b []*pilegame.Question) int { return len(a[0].Vary) - len(b[0].Vary) })
	for _, group := range groups {
		f, cut, err := blankFigure(group[0])
		if err != nil {
			return nil, err
		} else if f == nil {
			continue
		}
		role, caption := Strip, l.fillIn
		if len(group[0].Vary) == 2 {
			role = Map
		}
		if len(groups) > 1 {
			caption = mdtext.Escape(l.groupName(group)) + ". " + caption
		}
		if cut {
			caption += " " + l.fillInPart
		}
		b, _, err := picture(role, f.Blank().Lang(l.Code))
		b.style = "max-height:65mm"
		return []Block{{Role: Text, Markdown: caption}, b}, err
	}
	return nil, nil
}

func blankFigure(q *pilegame.Question) (f *plots.Figure, cut bool, err error) {
	if len(q.Vary) == 0 || len(q.Vary) > 2 || !startUses(q, len(q.Vary)-1) {
		return nil, false, nil
	}
	axis := func(longest int, earlier ...int) plots.Axis {
		low, high, rangeErr := q.Range(earlier...)
		if rangeErr != nil {
			err = rangeErr
		}
		if q.OpenEnded() {
			// A shrinking pile's first moves matter up to a few times its goal.
			longest = min(longest, 60+min(max(low, 0), longest)/10*20)
		}
		if low <= high && uint(high-low) >= uint(longest) {
			high, cut = low+longest-1, true
		}
		return plots.Over(q.Vary[len(earlier)].Name, low, high)
	}
	if len(q.Vary) == 1 {
		n := axis(blankStrip)
		if f = plots.Strip(n, func(int) bool { return false }); n.To-n.From >= 60 && n.From > -100 && n.To < 1000 {
			f.Columns(20)
		}
		return f, cut, err
	}

	x := axis(blankSide)
	y := plots.Axis{From: 1}
	for value := x.From; value <= x.To; value++ {
		if r := axis(blankSide, value); r.From <= r.To && (y.From > y.To || r.To-r.From > y.To-y.From) {
			y = r
		}
	}
	if y.From > y.To {
		return nil, false, err
	}
	return plots.Map(x, y, func(int, int) bool { return false }), cut, err
}

// startUses reports whether the question's start depends on its unknown i.
func startUses(q *pilegame.Question, i int) bool {
	return pf.Uses(func(n *pf.Name) bool { return n.Kind == pf.UnknownName && n.Index == i }, q.Start...)
}

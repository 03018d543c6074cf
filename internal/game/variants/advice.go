package variants

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A tally remembers what became of the settings tried, to advise on too few.
type tally struct {
	rejected []rejection
	solved   []solved
}

type rejection struct {
	reason, example string
	count           int
}

// solved is a setting whose questions all have fitting answers.
type solved struct {
	setting []int
	answers string
}

func (t *tally) reject(reason, example string) {
	i := slices.IndexFunc(t.rejected, func(r rejection) bool { return r.reason == reason })
	if i < 0 {
		i, t.rejected = len(t.rejected), append(t.rejected, rejection{reason: reason, example: example})
	}
	t.rejected[i].count++
}

func (t *tally) answered(setting []int, answers string) {
	t.solved = append(t.solved, solved{setting, answers})
}

// effect returns the share of new answers among the settings that differ from
// an earlier one in param i alone. ok is false if there are no such settings.
func (t *tally) effect(i int) (share float64, ok bool) {
	seen, others := map[[2]string]bool{}, map[string]bool{}
	for _, s := range t.solved {
		rest := fmt.Sprint(s.setting[:i], s.setting[i+1:])
		others[rest], seen[[2]string{rest, s.answers}] = true, true
	}
	if len(t.solved) == len(others) {
		return 0, false
	}
	return float64(len(seen)-len(others)) / float64(len(t.solved)-len(others)), true
}

// toWiden returns the range whose param changes the answers most often. The
// params of "end" are favoured, since a range for them can grow without
// changing the kind of game.
func (d *draw) toWiden() pf.Range {
	f := d.problem.File()
	best, top := f.Variants[0], -1.0
	for i, r := range f.Variants {
		score, ok := d.tally.effect(i)
		if !ok {
			score = 0.25
		}
		if usesParam([]string{r.Name}, f.End) {
			score *= 3
		}
		if score > top {
			best, top = r, score
		}
	}
	return best
}

// manyTries settings without a good one cast doubt on the rules more than on the ranges.
const manyTries = 30

// tooFew says how many good variants there are, why no more, and what to do.
func (d *draw) tooFew(wanted int) error {
	f, good, tried := d.problem.File(), len(d.good), len(d.good)
	slices.SortStableFunc(d.tally.rejected, func(a, b rejection) int { return cmp.Compare(b.count, a.count) })
	var reasons strings.Builder
	for _, r := range d.tally.rejected {
		tried += r.count
		fmt.Fprintf(&reasons, "\n  in %d of them %s (as with %s)", r.count, r.reason, r.example)
	}

	r := d.toWiden()
	count := fmt.Sprintf("only %s in these ranges", pf.Plural(good, "good variant"))
	advice := "widen the range of " + r.Name
	if !d.urn.empty() {
		count = fmt.Sprintf("only %s found before the search gave up", pf.Plural(good, "good variant"))
		advice = "the ranges hold more settings, but too few are good: move or narrow the range of " + r.Name
	}
	if good > 0 {
		advice += fmt.Sprintf(", or ask for at most %d", good)
	} else if tried >= manyTries {
		count, advice = strings.Replace(count, "only 0 good variants", "no good variant", 1),
			"check the rules and the questions against the reasons below, before you widen the range of "+r.Name
	}
	return fmt.Errorf("%w\n%s tried%s", f.Errorf(r.At, "%s, and %d asked for; %s", count, wanted, advice),
		pf.Plural(tried, "setting"), &reasons)
}

// nothingToDraw shows the lines that a file without "variants" needs.
func nothingToDraw(p *pilegame.Problem, wanted int) error {
	f := p.File()
	intro := fmt.Sprintf("the file has no \"variants\", so it gives one sheet, not %d", wanted)
	if len(f.Params) > 0 {
		var ranges []string
		for _, param := range f.Params {
			ranges = append(ranges, param.Name+" in "+around(param.Value))
		}
		return f.Errorf(pf.Pos{}, "%s. Add the ranges to draw its params from, such as:\n    variants: %s", intro, strings.Join(ranges, ", "))
	}

	name, goal := freeName(f), 77
	pf.Walk(f.End, func(e pf.Expr) {
		if n, ok := e.(*pf.Number); ok && n.Value > 1 {
			goal = n.Value
		}
	})
	return f.Errorf(pf.Pos{}, "%s. Name a number, and give the range to draw it from, such as:\n"+
		"    params: {%s: %d}\n    variants: %[2]s in %[4]s\n"+
		"Then write %[2]s for that number in the rules, and let the range in \"vary\" follow it, as in \"S in 1..%[2]s - 1\"",
		intro, name, goal, around(goal))
}

// around suggests a range for a param that has the value n.
func around(n int) string {
	switch {
	case n < 0 || n > 1<<40:
		return fmt.Sprintf("%d..%d", min(n, n/2), max(n, n/2))
	case n < 10:
		return fmt.Sprintf("%d..%d", n, n+3)
	}
	return fmt.Sprintf("%d..%d", n, n+80)
}

// freeName returns a name for a new param.
func freeName(f *pf.File) string {
	taken := slices.Clone(f.Piles)
	for _, c := range f.Counters {
		taken = append(taken, c.Name)
	}
	for _, q := range f.Questions {
		for _, r := range q.Vary {
			taken = append(taken, r.Name)
		}
	}
	name := "N"
	for slices.Contains(taken, name) {
		name += "N"
	}
	return name
}

package variants

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A tally remembers what became of the settings tried, for the advice that is
// given when too few are suitable.
type tally struct {
	rejected []rejection
	solved   []solved
}

// A rejection counts the settings that were unsuitable for one reason.
type rejection struct {
	reason, example message.Message
	count           int
}

// solved is a setting whose questions all have fitting answers.
type solved struct {
	setting []int
	answers string
}

func (t *tally) reject(reason, example message.Message) {
	text := reason.String()
	if i := slices.IndexFunc(t.rejected, func(r rejection) bool { return r.reason.String() == text }); i >= 0 {
		t.rejected[i].count++
	} else {
		t.rejected = append(t.rejected, rejection{reason, example, 1})
	}
}

// effect returns how often a change of param i alone gave new answers, from 0 to
// 1.
func (t *tally) effect(i int) float64 {
	type outcome struct{ otherParams, answers string }
	groups, outcomes := map[string]bool{}, map[outcome]bool{}
	for _, s := range t.solved {
		others := fmt.Sprint(s.setting[:i], s.setting[i+1:])
		groups[others] = true
		outcomes[outcome{others, s.answers}] = true
	}
	// The first setting of each group is not a change.
	changes, newAnswers := len(t.solved)-len(groups), len(outcomes)-len(groups)
	if changes == 0 {
		return 0.25 // a guess, as no two settings differ in that param alone
	}
	return float64(newAnswers) / float64(changes)
}

// toWiden returns the range whose param changes the answers most often. The
// params of "end" are favoured, since a range for them can grow without
// changing the kind of game.
func (d *draw) toWiden() pf.Range {
	f := d.problem.File()
	best, top := f.Variants[0], -1.0
	for i, r := range f.Variants {
		score := d.tally.effect(i)
		if usesParam([]string{r.Name}, f.End) {
			score *= 3
		}
		if score > top {
			best, top = r, score
		}
	}
	return best
}

// idleParam returns a drawn param that the rules and the questions do not use.
func (d *draw) idleParam() (pf.Range, bool) {
	f := d.problem.File()
	exprs := scopeOf(f, f.Questions...).game
	for i, r := range f.Variants {
		// A param that is used elsewhere, as in "vary", is at work if it changes the answers.
		if !usesParam([]string{r.Name}, exprs...) && d.tally.effect(i) < 0.1 {
			return r, true
		}
	}
	return pf.Range{}, false
}

const noEnd message.Format = `the file has no "end", so the game goes on while there is a move: if it should stop sooner, add a line such as "end: s >= 58"`

// After manyTries settings with none suitable, the rules are more likely at fault
// than the ranges.
const manyTries = 30

// tooFew says how many suitable variants there are, why no more, and what to do.
func (d *draw) tooFew(wanted int) error {
	kept, tried := len(d.kept), len(d.kept)
	slices.SortStableFunc(d.tally.rejected, func(a, b rejection) int { return cmp.Compare(b.count, a.count) })
	var reasons []message.Message
	for _, r := range d.tally.rejected {
		tried += r.count
		reasons = append(reasons, message.New("\n  in %d of them %v (as with %v)", r.count, r.reason, r.example))
	}

	r := d.toWiden()
	count := message.New("only %d good {#1 variant|variants}", kept)
	where, advice := message.New("in these ranges"), message.New("widen the range of %s", r.Name)
	if !d.sampler.empty() {
		where = message.New("found before the search gave up")
		advice = message.New("the ranges hold more settings, but too few are good: move or narrow the range of %s", r.Name)
	}
	idle, hasIdle := d.idleParam()
	if hasIdle {
		r = idle
		advice = message.New("no rule uses %s: write it in place of its number in moves, end or start", r.Name)
	}
	if kept > 0 && !hasIdle { // with an idle param, fewer variants would be as wrong
		advice = message.New("%v, or ask for at most %d", advice, kept)
	} else if kept == 0 && tried >= manyTries {
		count = message.New("no good variant")
		advice = message.New("check the rules and the questions against the reasons below, before you widen the range of %s", r.Name)
	}
	if kept == 0 && d.problem.File().End == nil {
		advice = message.New("%v; otherwise %v", noEnd, advice)
	}
	err := d.problem.File().Errorf(r.At, "%v %v, and %d asked for; %v", count, where, wanted, advice)
	return message.Errorf("%w\n%d {#2 setting|settings} tried%v", err, tried, message.Join(reasons, ""))
}

// nothingToDraw shows the lines that a file without "variants" needs.
func nothingToDraw(p *pilegame.Problem, wanted int) error {
	f := p.File()
	intro := message.New(`the file has no "variants", so it gives one sheet, not %d`, wanted)
	if len(f.Params) > 0 {
		var ranges []string
		for _, param := range f.Params {
			ranges = append(ranges, param.Name+" in "+around(param.Value))
		}
		return f.Errorf(pf.Pos{}, "%v. Add the ranges to draw its params from, such as:\n    variants: %s", intro, strings.Join(ranges, ", "))
	}

	name, goal := freeName(f), 77 // the exam's number, unless "end" has one
	for _, n := range pf.Nodes[*pf.Number](f.End) {
		if n.Value > 1 {
			goal = n.Value
		}
	}
	return f.Errorf(pf.Pos{}, "%v. Name a number, and give the range to draw it from, such as:\n"+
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

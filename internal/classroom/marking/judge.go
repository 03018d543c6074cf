package marking

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/reasoning"
)

// A group is the pupils who had one variant. Groups are judged side by side.
type group struct {
	*class
	number int
	pupils []*pupil
	listed map[cellOfKey][]int

	doubts, warnings []message.Message
}

func (c *class) judge(ctx context.Context) error {
	listed, groups := c.listedAnswers(), map[int]*group{}
	for _, p := range c.pupils {
		c.doubtSpread(p, listed)
		if p.unsure {
			continue
		}
		if groups[p.variant] == nil {
			groups[p.variant] = &group{class: c, number: p.variant, listed: listed}
		}
		groups[p.variant].pupils = append(groups[p.variant].pupils, p)
	}
	var running errgroup.Group
	running.SetLimit(runtime.GOMAXPROCS(0))
	for _, g := range groups {
		running.Go(func() error { return g.judge(ctx) })
	}
	err := running.Wait()
	for _, number := range slices.Sorted(maps.Keys(groups)) {
		c.doubts = append(c.doubts, groups[number].doubts...)
		c.warnings = append(c.warnings, groups[number].warnings...)
	}
	for _, p := range c.pupils {
		c.warnOfOtherVariant(p, listed)
	}
	return err
}

// doubtSpread finds a right answer that is spread over several cells, as when a bare
// comma has split it. The answers after it may then be in the wrong columns too.
func (c *class) doubtSpread(p *pupil, listed map[cellOfKey][]int) {
	for i, a := range p.answers {
		want, values := listed[cellOfKey{p.variant, i}], numbersIn(a.Cell)
		if p.unsure || a.Text != unbracketed(a.Text) || len(values) == 0 || len(values) >= len(want) {
			continue
		}
		for _, cell := range a.after[:min(len(want)-len(values), len(a.after))] {
			values = append(values, numbersIn(cell)...)
		}
		if slices.Equal(values, want) {
			p.doubtRow("the answer to %s seems to go on past %v; keep it in one cell, as in 31 34, or put what the pupil wrote in square brackets",
				c.tasks[i].name(), a.place)
		}
	}
}

// warnOfOtherVariant tells of a pupil whose answers are mostly those of another variant.
func (c *class) warnOfOtherVariant(p *pupil, listed map[cellOfKey][]int) {
	best, most := 0, p.tally().right+1 // one answer more may be chance
	for _, number := range slices.Sorted(maps.Keys(c.variants)) {
		matches := 0
		for i, a := range p.answers {
			if a.values != nil && slices.Equal(a.values, listed[cellOfKey{number, i}]) {
				matches++
			}
		}
		if matches > most && number != p.variant {
			best, most = number, matches
		}
	}
	if best > 0 && 2*most > len(p.answers) {
		c.warn("warning: %v, %.60s: marked as variant %d, but %d of the %d answers are those of variant %d; see which sheet the pupil had",
			p.place, p.name, p.variant, most, len(p.answers), best)
	}
}

func (g *group) judge(ctx context.Context) error {
	var problem *pilegame.Problem
	var unread error
	for i, t := range g.tasks {
		if i == 0 || t.letter != g.tasks[i-1].letter {
			problem, unread = g.problem(ctx, g.number, t.letter)
		}
		err := unread
		if err == nil {
			err = g.judgeTask(problem, i)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			g.doubts = append(g.doubts, message.New("%s of variant %d is not marked: %v", t.name(), g.number, err))
		}
	}
	return nil
}

func (g *group) judgeTask(problem *pilegame.Problem, i int) error {
	q, err := problem.Question(g.tasks[i].question)
	if err != nil {
		return err
	}
	result, err := q.Result()
	if err != nil {
		return err
	}
	if err := g.compare(i, result); err != nil {
		return err
	}
	verdicts := map[string]reasoning.Verdict{} // by the answer
	for _, p := range g.pupils {
		a := &p.answers[i]
		if a.place.IsZero() {
			continue
		}
		values, err := readAnswer(a.Cell, result.Values)
		if err != nil {
			p.doubt(a.place, message.New("task %s: %v", g.tasks[i].name(), err))
			continue
		}
		a.values = values
		verdict, known := verdicts[fmt.Sprint(values)]
		if !known {
			if verdict, err = reasoning.Judge(problem, q, values, g.lang); err != nil {
				return err
			}
			verdicts[fmt.Sprint(values)] = verdict
		}
		if a.mark = right; !verdict.Right || a.Text == "" {
			a.mark, a.why = wrong, verdict.Why
		}
	}
	return nil
}

// compare tells of an answer that is not the one in the handout's table. It fails
// if that may be because one of the two searches stopped short.
func (g *group) compare(i int, result *pilegame.Result) error {
	at := cellOfKey{g.number, i}
	if !differs(g.listed, at, result.Values) {
		return nil
	}
	difference := message.New("%s has %.60s, but %s gives %.60s", g.path(classroom.AnswersCSV), fmt.Sprint(g.listed[at]),
		g.path(g.variants[g.number][g.tasks[i].letter].Name), fmt.Sprint(result.Values))
	if result.Searched {
		return message.Errorf("%v in a search up to %d; give the --limit that the handout was made with. If the variant was edited, mend its answer in %s",
			difference, result.SearchedTo, classroom.AnswersCSV)
	}
	g.warnings = append(g.warnings, message.New("warning: for %s of variant %d, %v. One of the two files has been edited; the marks follow the variant's",
		g.tasks[i].name(), g.number, difference))
	return nil
}

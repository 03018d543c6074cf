// Package variants draws the params of a problem file from its "variants".
//
// urn.go gives the settings in an order fixed by the seed, good.go says which
// of them are fit for a sheet, and Draw keeps the first that are. The result is
// promised for good: a limit that is passed, or arithmetic that fails in solving,
// ends the draw with an error, and never changes which variants come out.
package variants

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// Max is the most variants in one draw.
const Max = 999

// A draw gives up after maxMisses settings in a row that are no good, or after
// fewMisses if they have taken longer than patience.
const (
	maxMisses = 50_000
	fewMisses = 300
	patience  = 8 * time.Second
)

// Own returns p as the one variant, with the params that it has. It fails if a
// question has no answer; here a count of 0 is one.
func Own(p *pilegame.Problem) ([]*pilegame.Problem, error) {
	results, err := p.Results()
	if err != nil {
		return nil, err
	}
	f, hint := p.File(), "change the numbers or the question"
	if len(f.Variants) > 0 {
		hint = "change params, or let --variants draw others"
	}
	var errs pf.Errors
	for _, r := range results {
		if slices.ContainsFunc(r.Parts, givesNothing) {
			errs = append(errs, f.Errorf(r.Question.At, "question %s has no answer, so it cannot go on a sheet; %s", r.Question.Name, hint))
		}
	}
	if errs != nil {
		return nil, errs
	}
	return []*pilegame.Problem{p}, nil
}

func givesNothing(part pilegame.PartResult) bool {
	return slices.ContainsFunc(part.Reducers, func(r pilegame.Reduced) bool { return len(r.Values) == 0 })
}

// Draw returns the first n good variants of p for the seed, solved. A file
// without "variants" has one, itself. found, if not nil, is told the number of
// variants so far.
func Draw(ctx context.Context, p *pilegame.Problem, n int, seed int64, found func(int)) ([]*pilegame.Problem, error) {
	switch f := p.File(); {
	case n < 1 || n > Max:
		return nil, fmt.Errorf("the number of variants must be from 1 to %d, not %d", Max, n)
	case len(f.Variants) == 0 && n == 1:
		return Own(p)
	case len(f.Variants) == 0:
		return nil, nothingToDraw(p, n)
	}
	d, err := newDraw(p, seed)
	if err != nil {
		return nil, err
	}
	misses, since := 0, time.Now()
	for len(d.good) < n {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if d.urn.empty() || misses >= maxMisses || misses >= fewMisses && time.Since(since) > patience {
			return nil, d.tooFew(n)
		}
		kept, err := d.try()
		if err != nil {
			return nil, err
		}
		if misses++; kept {
			misses, since = 0, time.Now()
			if found != nil {
				found(len(d.good))
			}
		}
	}
	return d.good, nil
}

// A draw is the state of one search for variants.
type draw struct {
	problem *pilegame.Problem
	urn     *urn
	counts  map[string]int // see ownWordingCounts

	good    []*pilegame.Problem
	answers map[string]bool // of the good ones
	tally   tally
}

func newDraw(p *pilegame.Problem, seed int64) (*draw, error) {
	d := &draw{problem: p, answers: map[string]bool{}}
	var err error
	if d.urn, err = newUrn(p.File(), seed); err != nil {
		return nil, err
	}
	d.counts, err = ownWordingCounts(p)
	return d, err
}

// try takes one setting, and reports whether it gave a new variant.
func (d *draw) try() (bool, error) {
	f := d.problem.File()
	setting, err := d.urn.take()
	if err != nil {
		d.tally.reject("a later range has no value", d.example(setting, err))
		return false, nil
	}
	variant, err := d.problem.With(d.params(setting))
	if err == nil {
		err = checkRanges(variant)
	}
	if errors.Is(err, arith.ErrOverflow) || errors.Is(err, arith.ErrDivision) || errors.Is(err, arith.ErrNegativePower) {
		d.tally.reject("a text, counter or range cannot be computed", d.example(setting, err))
		return false, nil
	}
	// Whether solving meets such a failure depends on the order of the search,
	// so it must not decide which variants come out.
	var results []*pilegame.Result
	if err == nil {
		results, err = variant.Results()
	}
	if err != nil {
		return false, fmt.Errorf("%w\n%s: that is with %s, drawn from variants", err, f.Name, describe(f, setting))
	}

	var answers strings.Builder
	for _, r := range results {
		reason := flaw(r)
		if want, ok := d.counts[r.Question.Name]; ok && reason == "" && len(r.Values) != want {
			reason = fmt.Sprintf("question %s has a text of its own, written for an answer of length %d, and another length", r.Question.Name, want)
		}
		if reason != "" {
			d.tally.reject(reason, describe(f, setting))
			return false, nil
		}
		fmt.Fprint(&answers, r.Values)
	}
	d.tally.answered(setting, answers.String())
	if d.answers[answers.String()] {
		d.tally.reject("all answers are those of an earlier variant", describe(f, setting))
		return false, nil
	}
	d.answers[answers.String()] = true
	d.good = append(d.good, variant)
	return true, nil
}

func (d *draw) params(setting []int) map[string]int {
	params := map[string]int{}
	for i, r := range d.problem.File().Variants {
		params[r.Name] = setting[i]
	}
	return params
}

// checkRanges computes the range of each question's first unknown, which
// depends on the params alone.
func checkRanges(variant *pilegame.Problem) error {
	for _, q := range variant.Questions() {
		if len(q.Vary) == 0 {
			continue
		}
		for _, bound := range []pf.Expr{q.Vary[0].Low, q.Vary[0].High} {
			if bound == nil {
				continue
			}
			if _, err := variant.File().Const(bound); err != nil {
				return variant.File().Errorf(q.Vary[0].At, "%w, in the range of %s", err, q.Vary[0].Name)
			}
		}
	}
	return nil
}

func (d *draw) example(setting []int, err error) string {
	return describe(d.problem.File(), setting) + ": " + pf.Brief(err)
}

// describe returns "N = 77, K = 7".
func describe(f *pf.File, setting []int) string {
	var values []string
	for i, value := range setting {
		values = append(values, fmt.Sprintf("%s = %d", f.Variants[i].Name, value))
	}
	return strings.Join(values, ", ")
}

// Describe returns the params of a variant that were drawn, as "N = 77, K = 7".
func Describe(variant *pilegame.Problem) string {
	f := variant.File()
	setting := make([]int, len(f.Variants))
	for i, r := range f.Variants {
		setting[i] = f.Params[slices.Index(f.ParamNames(), r.Name)].Value
	}
	return describe(f, setting)
}

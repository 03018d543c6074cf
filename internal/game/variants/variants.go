// Package variants draws the params of a problem file from its "variants".
//
// sampler.go gives the settings of the params in an order fixed by the seed,
// suitable.go says which of them are fit for a sheet, and Draw keeps the first
// that are. The result is promised for ever. So a limit that is passed, or
// arithmetic that fails in solving, ends the draw with an error, and never
// changes which variants come out.
package variants

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Max is the most variants in one draw.
const Max = 999

// A draw gives up after maxMisses unsuitable settings in a row. It gives up sooner,
// after fewMisses, if solving them has taken more than maxWastedSteps.
const (
	maxMisses      = 50_000
	fewMisses      = 300
	maxWastedSteps = 2 * pilegame.MaxSteps
)

// Own returns p as the one variant, with the params that it has. It fails if a
// question has no answer. A count of 0 is an answer here, though not in a draw.
func Own(p *pilegame.Problem) ([]*pilegame.Problem, error) {
	results, err := p.Results()
	if err != nil {
		return nil, err
	}
	f, hint := p.File(), message.New("change the numbers or the question")
	if f.End == nil {
		hint = message.New("%v; otherwise %v", noEnd, hint)
	} else if len(f.Variants) > 0 {
		hint = message.New("change params, or let --variants draw others")
	}
	var errs pf.Errors
	for _, r := range results {
		if slices.ContainsFunc(r.Parts, givesNothing) {
			errs = append(errs, f.Errorf(r.Question.At, "question %s has no answer, so it cannot go on a sheet; %v", r.Question.Name, hint))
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

// Draw returns the first n suitable variants of p for the seed, solved. They hold
// their answers, and no table of labels. A file without "variants" is its own only
// variant. found, if not nil, is told the number of variants so far.
func Draw(p *pilegame.Problem, n int, seed int64, found func(int)) ([]*pilegame.Problem, error) {
	switch f := p.File(); {
	case n < 1 || n > Max:
		return nil, message.Errorf("the number of variants must be from 1 to %d, not %d", Max, n)
	case len(f.Variants) == 0 && n == 1:
		return Own(p)
	case len(f.Variants) == 0:
		return nil, nothingToDraw(p, n)
	}
	d, err := newDraw(p, seed)
	if err != nil {
		return nil, err
	}
	for len(d.kept) < n {
		if err := p.Stopped(); err != nil {
			return nil, err
		}
		if d.sampler.empty() || d.givesUp() {
			return nil, d.tooFew(n)
		}
		variant, err := d.try()
		if err != nil {
			return nil, err
		}
		if variant == nil {
			d.misses++
			continue
		}
		variant.ForgetLabels()
		d.kept = append(d.kept, variant)
		d.misses, d.wastedSteps = 0, 0
		if found != nil {
			found(len(d.kept))
		}
	}
	return d.kept, nil
}

// Limits on the work of [Suffice].
const (
	triesForEach = 20
	trialSteps   = pilegame.MaxSteps / 10
)

// Suffice reports whether the ranges of p readily give n variants. It tries a few
// settings for each, with the seed 1, and does little work in all. It fails only if p is stopped.
func Suffice(p *pilegame.Problem, n int) (bool, error) {
	if len(p.File().Variants) == 0 {
		return false, p.Stopped()
	}
	d, err := newDraw(p, 1)
	for tries := 0; err == nil && tries < n*triesForEach && !d.sampler.empty() && d.wastedSteps < trialSteps; tries++ {
		var variant *pilegame.Problem
		if variant, err = d.try(); variant != nil {
			d.wastedSteps = 0
		}
		if len(d.answers) == n {
			return true, nil
		}
	}
	return false, p.Stopped()
}

// A draw is the state of one search for variants.
type draw struct {
	problem *pilegame.Problem
	sampler *sampler
	lengths map[string]int // see requiredLengths

	kept    []*pilegame.Problem
	answers map[string]bool // of the variants kept
	tally   tally

	misses, wastedSteps int // since the last variant was kept
}

func newDraw(p *pilegame.Problem, seed int64) (*draw, error) {
	s, err := newSampler(p.File(), seed)
	if err != nil {
		return nil, err
	}
	lengths, err := requiredLengths(p)
	return &draw{problem: p, sampler: s, lengths: lengths, answers: map[string]bool{}}, err
}

func (d *draw) givesUp() bool {
	return d.misses >= maxMisses || d.misses >= fewMisses && d.wastedSteps > maxWastedSteps
}

// try takes one setting and returns its variant, or nil if it is not suitable.
func (d *draw) try() (*pilegame.Problem, error) {
	setting, err := d.sampler.take()
	if err != nil {
		example := message.Verbatim(describe(d.problem.File(), setting))
		d.tally.reject(message.New("a later range has no value"), message.New("%v: %v", example, pf.BriefMessage(err)))
		return nil, nil
	}
	return d.variantWith(setting)
}

// variantWith returns the variant of a whole setting, or nil if it is not suitable.
func (d *draw) variantWith(setting []int) (*pilegame.Problem, error) {
	f := d.problem.File()
	example := message.Verbatim(describe(f, setting))
	variant, err := d.problem.With(paramValues(f, setting))
	if err == nil {
		err = checkRanges(variant.File())
	}
	if _, ok := errors.AsType[*arith.Error](err); ok {
		d.tally.reject(message.New("a text, counter or range cannot be computed"), message.New("%v: %v", example, pf.BriefMessage(err)))
		return nil, nil
	}
	// Arithmetic that fails in solving does not reject the setting. Whether it is
	// met depends on the order of the search, which must not decide the variants.
	var results []*pilegame.Result
	if err == nil {
		results, err = variant.Results()
	}
	if err != nil {
		return nil, message.Errorf("%w\n%s: that is with %v, drawn from variants", err, f.Name, example)
	}
	d.wastedSteps += variant.Steps()
	if reason := d.judge(setting, results); !reason.IsZero() {
		d.tally.reject(reason, example)
		return nil, nil
	}
	return variant, nil
}

// judge returns why a setting with these answers is not suitable. If it is, judge
// remembers the answers and returns the zero Message.
func (d *draw) judge(setting []int, results []*pilegame.Result) message.Message {
	for _, r := range results {
		if reason := flaw(r); !reason.IsZero() {
			return reason
		}
		if want, ok := d.lengths[r.Question.Name]; ok && len(r.Values) != want {
			return message.New("question %s has a text of its own, written for an answer of length %d, and another length", r.Question.Name, want)
		}
	}
	answers := answersOf(results)
	d.tally.solved = append(d.tally.solved, solved{setting, answers})
	if d.answers[answers] {
		return message.New("all answers are those of an earlier variant")
	}
	d.answers[answers] = true
	return message.Message{}
}

// answersOf returns a text that is the same just where all the answers are.
func answersOf(results []*pilegame.Result) (answers string) {
	for _, r := range results {
		answers += fmt.Sprint(r.Values)
	}
	return answers
}

// checkRanges computes the range of each question's first unknown, which
// depends on the params alone.
func checkRanges(f *pf.File) error {
	for _, q := range f.Questions {
		if len(q.Vary) == 0 {
			continue
		}
		if _, _, err := bounds(f, q.Vary[0]); err != nil {
			return err
		}
	}
	return nil
}

// describe returns "N = 77, K = 7".
func describe(f *pf.File, setting []int) string {
	var values []string
	for i, value := range setting {
		values = append(values, fmt.Sprintf("%s = %d", f.Variants[i].Name, value))
	}
	return strings.Join(values, ", ")
}

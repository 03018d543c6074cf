package variants

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
)

// [Spare] takes settings in batches, and in no more batches than this.
const (
	spareBatch   = 200
	spareBatches = 15
)

// Spare returns further suitable variants of p, solved. None has the params or, taken
// together, the answers of another or of one that is taken. It looks for as many as
// are needed and, while that takes little work, for as many as are wanted. It may
// find fewer, or none.
//
// It goes through the seed's first settings backwards. So it begins with those that
// a test of a class's size would not get from this seed, whenever that is drawn.
// Unlike the draw, the result is not promised. It fails only if p is stopped.
func Spare(p *pilegame.Problem, taken []*pilegame.Problem, needed, wanted int, seed int64) ([]*pilegame.Problem, error) {
	if len(p.File().Variants) == 0 {
		return nil, p.Stopped()
	}
	d, err := newDraw(p, seed)
	if err != nil {
		return nil, p.Stopped()
	}
	for _, v := range taken {
		if results, err := v.Results(); err == nil {
			d.answers[answersOf(results)] = true
		}
	}
	for range spareBatches {
		for _, setting := range slices.Backward(d.sampler.takeWhole(spareBatch)) {
			if len(d.kept) == wanted || len(d.kept) >= needed && d.wastedSteps > trialSteps/10 || d.wastedSteps > pilegame.MaxSteps || p.Stopped() != nil {
				return d.kept, p.Stopped()
			}
			// A setting that is taken has answers that are taken.
			variant, err := d.variantWith(setting)
			if err != nil {
				d.wastedSteps += pilegame.MaxSteps / 3 // it may have passed a limit of the solver
			} else if variant != nil {
				variant.ForgetLabels()
				d.kept = append(d.kept, variant)
			}
		}
	}
	return d.kept, p.Stopped()
}

// takeWhole takes up to n settings, and returns those that have a value for every range.
func (s *sampler) takeWhole(n int) (settings [][]int) {
	for ; n > 0 && !s.empty(); n-- {
		if setting, err := s.take(); err == nil {
			settings = append(settings, setting)
		}
	}
	return settings
}

// Shares reports whether p has all the answers of one of the variants. All must be solved.
func Shares(p *pilegame.Problem, variants []*pilegame.Problem) bool {
	answers := func(v *pilegame.Problem) string {
		results, _ := v.Results()
		return answersOf(results)
	}
	return slices.ContainsFunc(variants, func(v *pilegame.Problem) bool { return answers(v) == answers(p) })
}

package variants

import (
	"slices"
	"testing"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/solver"
)

func TestSpareGivesWhatTheDrawLeaves(t *testing.T) {
	p := load(onePile("N in 30..45", "min S where W1")) // it has nine different answers
	for dealt := 1; dealt <= 9; dealt++ {
		taken := solver.Must(Draw(p, dealt, 1, nil))
		spare := solver.Must(Spare(p, taken, 3, 5, 1))
		if len(spare) != min(9-dealt, 5) {
			t.Errorf("after %d variants, %d are spare", dealt, len(spare))
		}
		for i, v := range spare {
			if Shares(v, slices.Concat(taken, spare[:i])) || !Shares(v, spare) {
				t.Errorf("after %d variants, the answers for %v are taken", dealt, v.File().Params)
			}
		}
	}
}

func TestSpareComeLateInTheSeedsOrder(t *testing.T) {
	p := load(twoPiles)
	class := solver.Must(Draw(p, 60, 7, nil))
	for _, v := range solver.Must(Spare(p, nil, 10, 10, 7)) {
		if slices.ContainsFunc(class, func(dealt *pilegame.Problem) bool { return slices.Equal(dealt.File().Params, v.File().Params) }) {
			t.Errorf("a later draw deals %v", v.File().Params)
		}
	}
}

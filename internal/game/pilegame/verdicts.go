package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A verdict is what a condition gives.
type verdict int8

const (
	untried verdict = iota
	holds
	fails
)

// verdicts remember, for a condition that looks at nothing but the start's label,
// what it gives at each rank. Beyond its deepest label, all wins are alike to it,
// and so are all losses.
type verdicts struct {
	byRank  []verdict // nil for any other condition; the last two are a deep win and a deep loss
	draw    verdict
	unknown verdict // stays untried
}

func newVerdicts(condition pf.Expr) verdicts {
	const maxDepth = 1 << 15
	deepest := 0
	for _, label := range pf.Nodes[*pf.Label](condition) {
		deepest = max(deepest, label.Depth)
	}
	if !pf.OnlyLabels(condition) || deepest > maxDepth {
		return verdicts{}
	}
	return verdicts{byRank: make([]verdict, engine.Loss(deepest+1)+1)}
}

// at returns the place of the verdict for a rank, which may be 0.
func (v *verdicts) at(r engine.Rank) *verdict {
	switch {
	case r == 0 || v.byRank == nil:
		return &v.unknown
	case r == engine.Draw:
		return &v.draw
	}
	return &v.byRank[min(int(r), len(v.byRank)-1-int(r&1))]
}

// note fills a place that at has returned.
func (v *verdicts) note(place *verdict, matches bool) {
	switch {
	case place == &v.unknown:
	case matches:
		*place = holds
	default:
		*place = fails
	}
}

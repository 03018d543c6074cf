package plots

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/gamebook/gamebook/solver"
)

// deep is the depth from which labels share a look and a legend entry.
const deep = 3

// outside labels a cell that is in the picture, but is no start of its problem.
var (
	outside    = solver.Label{Outcome: -1}
	errOutside = errors.New("outside the range")
)

// A labelKey explains a solver's labels.
type labelKey struct {
	words           *words
	mover, opponent string
	horizon         int  // how far the solver looked, if that is known
	finished        bool // every position of depth 0 is one where the game is over
}

func (w *words) code(l solver.Label) string {
	switch l.Outcome {
	case solver.Win:
		return w.win + strconv.Itoa(l.Depth)
	case solver.Loss:
		return w.loss + strconv.Itoa(l.Depth)
	case solver.Draw:
		return w.draw
	case outside.Outcome:
		return ""
	}
	return "?"
}

// labelOrder places a label's class in the legend: W1, W2, deeper wins, the
// same for losses, and then the rest.
func labelOrder(l solver.Label) int {
	switch {
	case l == outside:
		return 2*deep + 4
	case l.Outcome == solver.Draw:
		return 2 * deep
	case l.Outcome != solver.Win && l.Outcome != solver.Loss:
		return 2*deep + 1
	case l.Depth <= 0:
		return 2*deep + 1 + int(l.Outcome)
	case l.Outcome == solver.Win:
		return min(l.Depth, deep) - 1
	}
	return deep + min(l.Depth, deep) - 1
}

// classify groups labels into a few classes.
func (k labelKey) classify(labels []solver.Label) classification {
	var groups [2*deep + 5]struct {
		low, high solver.Label
		used      bool
		class     uint8
	}
	for _, l := range labels {
		g := &groups[labelOrder(l)]
		if !g.used || l.Depth < g.low.Depth {
			g.low = l
		}
		if !g.used || l.Depth > g.high.Depth {
			g.high = l
		}
		g.used = true
	}
	var c classification
	for i := range groups {
		if g := &groups[i]; g.used {
			g.class = uint8(len(c.classes))
			c.classes = append(c.classes, k.class(g.low, g.high.Depth))
		}
	}
	for _, l := range labels {
		c.classOf = append(c.classOf, groups[labelOrder(l)].class)
		c.codes = append(c.codes, k.words.code(l))
	}
	return c
}

// class describes the labels from l to the given depth.
func (k labelKey) class(l solver.Label, depth int) class {
	w := k.words
	c := class{code: w.code(l), named: true}
	if depth > l.Depth {
		c.code += "+"
	}
	shade := min(max(l.Depth, 0), deep)
	switch l.Outcome {
	case solver.Win:
		c.look, c.meaning = winLooks[shade], w.winning+": "+k.ending(k.mover, w.alreadyWon, l.Depth, depth)
	case solver.Loss:
		c.look, c.meaning = lossLooks[shade], w.losing+": "+k.ending(k.opponent, w.alreadyLost, l.Depth, depth)
	case solver.Draw:
		c.look, c.meaning = drawLook, w.drawn
	case outside.Outcome:
		c.look, c.meaning, c.named = missingLook, w.outside, false
	default:
		c.look, c.meaning = unknownLook, w.undecided
		if k.horizon > 0 {
			c.meaning = w.undecidedWithin(k.horizon)
		}
	}
	return c
}

func (k labelKey) ending(winner, already string, low, high int) string {
	switch {
	case low > 0:
		return k.words.winsIn(winner, low, high)
	case k.finished:
		return k.words.over
	}
	return already
}

// outcomeClass describes an outcome without its depth.
func (k labelKey) outcomeClass(o solver.Outcome) class {
	w := k.words
	switch o {
	case solver.Win:
		return class{winLook, w.win, w.winning + ": " + fmt.Sprintf(w.wins, k.mover), false}
	case solver.Loss:
		return class{lossLook, w.loss, w.losing + ": " + fmt.Sprintf(w.wins, k.opponent), false}
	}
	c := k.class(solver.Label{Outcome: o}, 0)
	c.named = false
	return c
}

// Package naive labels small games straight from the definition of the labels.
// Tests check the engine against it.
package naive

import "github.com/gamebook/gamebook/solver"

// Labels returns the label of every position that can be reached from starts.
func Labels[P comparable](rules solver.Rules[P], starts ...P) map[P]solver.Label {
	moves := reach(rules, starts)
	labels := map[P]solver.Label{}
	for p, next := range moves {
		switch {
		case len(next) > 0:
		case rules.LastMoveWins == nil || rules.LastMoveWins(p):
			labels[p] = solver.L(0)
		case rules.CountForfeit:
			labels[p] = solver.W(1)
		default:
			labels[p] = solver.W(0)
		}
	}

	// Round n finds Ln, and then Wn+1.
	for n, before := 0, -1; n <= 1 || len(labels) > before; n++ {
		before = len(labels)
		for p, next := range moves {
			if _, done := labels[p]; !done && count(next, labels, solver.Win, n) == len(next) {
				labels[p] = solver.L(n)
			}
		}
		for p, next := range moves {
			if _, done := labels[p]; !done && count(next, labels, solver.Loss, n) > 0 {
				labels[p] = solver.W(n + 1)
			}
		}
	}
	for p := range moves {
		if _, done := labels[p]; !done {
			labels[p] = solver.Label{Outcome: solver.Draw}
		}
	}
	return labels
}

// reach returns the moves of every position that can be reached from starts.
func reach[P comparable](rules solver.Rules[P], starts []P) map[P][]P {
	moves := map[P][]P{}
	for queue := append([]P(nil), starts...); len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		if _, seen := moves[p]; seen {
			continue
		}
		moves[p] = nil
		if rules.End == nil || !rules.End(p) {
			moves[p] = rules.Moves(p)
		}
		queue = append(queue, moves[p]...)
	}
	return moves
}

// count returns how many of the positions have this outcome within depth moves.
func count[P comparable](positions []P, labels map[P]solver.Label, outcome solver.Outcome, depth int) int {
	n := 0
	for _, p := range positions {
		if l := labels[p]; l.Outcome == outcome && l.Depth <= depth {
			n++
		}
	}
	return n
}

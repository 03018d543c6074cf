package pilegame

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// A sweep goes through the cover against the direction of play, so that it comes
// to most positions after those that their moves lead to.
//
// The piles are the outer loops. Counters and remembered moves, if they have few
// values, are the innermost, since moves change them in any direction.
type sweep struct {
	*space
	descending [maxWidth]bool // the registers that moves mostly increase
	inner      []register
	planner

	// The sweep stops when the machine's steps are down to floor, or when it runs out
	// of credit. It earns credit for a position as a search would have spent it.
	floor, credit int

	blocked bool // some run has a position that could not be solved
}

// maxLayers is the most values that the inner registers may have together.
const maxLayers = 128

// newSweep returns a sweep that may take so many steps, and waste credit of them.
// It guesses the direction of play from the machine's position.
func newSweep(s *space, steps, credit int) *sweep {
	g := s.rules
	w := &sweep{space: s, planner: planner{run: run{space: s}}, floor: s.m.steps - steps, credit: credit}
	var piles, others []register
	layers := 1
	for r := range register(g.width) {
		if int(r) < g.piles {
			piles = append(piles, r)
		} else {
			others, layers = append(others, r), min(layers*s.cover.boxes[0].sides[r].size, maxLayers+1)
		}
	}
	order := slices.Concat(others, piles)
	if layers <= maxLayers {
		w.inner, order = others, slices.Concat(piles, others)
	}
	w.guessDirections(order)
	return w
}

// guessDirections tries the moves from the machine's position and a few of its
// neighbours. order has the registers from the outermost loop inward.
func (w *sweep) guessDirections(order []register) {
	const samples = 4
	m := newMachine(w.m.ctx, w.credit)
	m.reg = w.m.reg
	var trend [maxWidth]int
	for range samples {
		from := m.reg
		_ = w.rules.tryOptions(&m, func(*option) error { // an error only spoils the guess
			// Of the registers that one move changes, only the outermost matters.
			if i := slices.IndexFunc(order, func(r register) bool { return m.reg[r] != from[r] }); i >= 0 {
				trend[order[i]] += cmp.Compare(m.reg[order[i]], from[order[i]])
			}
			return nil
		})
		for pile := range w.rules.piles {
			m.reg[pile]++
		}
	}
	for r, t := range trend {
		w.descending[r] = t > 0
	}
}

// spend counts work, and what it has earned.
func (w *sweep) spend(steps, earned int) {
	w.m.steps -= steps
	w.credit += earned - steps
}

func (w *sweep) stopped() bool { return w.credit < 0 || w.m.steps < w.floor || w.m.stopped() }

// valueAt returns the ith value that the sweep gives to a register.
func (w *sweep) valueAt(b *box, r register, i int) int {
	s := &b.sides[r]
	if w.descending[r] {
		return s.low + s.size - 1 - i
	}
	return s.low + i
}

// each gives the registers all their values in the box, as nested loops.
func (w *sweep) each(b *box, registers []register, visit func()) {
	if len(registers) == 0 {
		visit()
		return
	}
	for i, r := 0, registers[0]; i < b.sides[r].size && !w.stopped(); i++ {
		*w.m.at(r) = w.valueAt(b, r, i)
		w.each(b, registers[1:], visit)
	}
}

// eachRow visits each row of each box. All registers are set, but for the inner
// ones and the pile along which the row lies.
func (w *sweep) eachRow(visit func(b *box)) {
	boxes := slices.Clone(w.cover.boxes)
	for pile := len(w.cover.cuts) - 1; pile >= 0; pile-- {
		slices.SortStableFunc(boxes, func(a, b box) int {
			if w.descending[pile] {
				a, b = b, a
			}
			return cmp.Compare(a.sides[pile].low, b.sides[pile].low)
		})
	}
	for _, b := range boxes {
		var outer []register
		for i := range b.sides {
			if r := register((i + w.rules.piles) % len(b.sides)); r != b.along && !slices.Contains(w.inner, r) {
				outer = append(outer, r)
			}
		}
		if b.size > 0 {
			w.each(&b, outer, func() { visit(&b) })
		}
	}
}

// eachStretch cuts every row into stretches, plans the runs of each, and visits
// them. The visitor returns for how many positions it was of use.
//
// A stretch has a run for each value of the inner registers. If the rules divide
// the row's pile, as in x // 2, it has those for each remainder.
func (w *sweep) eachStretch(visit func(runs []engine.Run) (useful int)) {
	w.eachRow(func(b *box) {
		for done, size := 0, b.sides[b.along].size; done < size && !w.stopped(); {
			period := min(w.rules.periods[b.along], size-done)
			step := w.valueAt(b, b.along, period) - w.valueAt(b, b.along, 0)
			w.startStretch((size - done) / period)
			for remainder := range period {
				*w.m.at(b.along) = w.valueAt(b, b.along, done+remainder)
				w.each(b, w.inner, func() { w.spend(w.plan(b.along, step, min(w.credit, w.m.steps-w.floor)), 0) })
			}
			runs, filled := w.finishStretch()
			useful, moves := visit(runs), len(w.strides)
			w.spend(filled+w.length*(len(runs)+moves), filled*searchCost(1)+useful*searchCost(moves/max(len(runs), 1)))
			done += w.length * period
		}
	})
}

func (w *sweep) solveRuns() {
	w.eachStretch(func(runs []engine.Run) int {
		solved := w.table.SolveRuns(runs)
		w.blocked = w.blocked || solved < len(runs)*w.length
		return solved
	})
}

func (w *sweep) solveCycles() {
	const costOfLook, costOfRun = 5, 200 // the second stands for its memory
	var all []engine.Run
	cost := nodeCost * w.cover.size
	w.floor += cost // which keeps the steps for solving
	w.eachStretch(func(runs []engine.Run) int {
		for _, r := range runs {
			r.Moves = slices.Clone(r.Moves)
			more := costOfLook*r.CyclicCost() + costOfRun
			all, cost, w.floor = append(all, r), cost+more, w.floor+more
		}
		return len(runs) * w.length
	})
	if !w.stopped() {
		w.table.SolveCyclicRuns(all)
		w.m.steps -= cost
	}
}

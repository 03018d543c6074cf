package pilegame

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A sweep is tried once searches have expanded a 64th of the box. It costs a
// position about a twentieth of what a search does, so waiting loses little,
// and a game that touches little of its box is never swept.
const (
	sweepAfterShare = 64  // the divisor
	minSweepAfter   = 256 // positions
)

// errSweepDue interrupts a search, once. It starts again after the sweep.
var errSweepDue = message.Errorf("a sweep is due")

// sweep solves what it can of the box in bulk, a run of positions at a time. It
// goes against the direction of play, which it guesses from the machine's
// position. Whatever it cannot solve (a cycle, a move out of the box, an error)
// it leaves to the searches.
//
// credit is how many steps it may waste. Each position that it solves earns what
// a search would have spent on it, and it stops when the credit runs out.
func (s *space) sweep(credit int) {
	g, m := s.rules, &s.m
	along := register(g.piles - 1)
	rowLength, mirror := s.box.sides[along].size, s.mirror()
	step := 1
	if mirror&1 == 1 { // the lowest bits are those of the row
		step = -1
	}
	r := &run{space: s}
	var moves []engine.Stride

	for index := 0; index < s.box.size && credit > 0 && m.steps > 0; index += r.Length {
		s.box.load(m, engine.FirstNode+engine.Node(index^mirror))
		r.begin(m, along, step, rowLength-index%rowLength)
		if !r.ended() && r.allowed() {
			nodes := r.nodes()
			moves = r.moves(moves[:0], min(credit, m.steps))
			if !r.Failed {
				credit += s.solveRun(r, nodes, moves) * s.searchCost()
				r.Steps += r.Length * (1 + len(moves))
			}
		}
		credit -= r.Steps
		m.steps -= r.Steps
	}
}

// searchCost returns about what a search spends on a position, in steps.
func (s *space) searchCost() int { return 2 * (expandCost + playCost*len(s.rules.options)) }

// expect brings the sweep forward, as so many starts are about to be asked for.
func (s *space) expect(starts int) {
	if s.sweepIn > minSweepAfter {
		s.sweepIn = max(s.sweepIn-starts, minSweepAfter)
	}
}

// solveRun solves the run's positions, which are finished if they have no move.
func (s *space) solveRun(r *run, nodes engine.Stride, moves []engine.Stride) (solved int) {
	if len(moves) > 0 {
		return s.table.SolveRun(nodes, r.Length, moves)
	}
	if ending := r.ending(); !r.Failed {
		s.table.FillRun(nodes, r.Length, ending)
		return r.Length
	}
	return 0
}

// mirror returns which bits of a box index to flip, so that counting up visits
// each position after those that its moves lead to. They are the bits of the
// registers that moves mostly increase. Of the registers that one move changes,
// only the one with the highest bits matters.
func (s *space) mirror() (mask int) {
	g, m := s.rules, s.m
	from, order := m.reg, g.fastestFirst()
	var trend [maxWidth]int
	_ = g.tryOptions(&m, func(*option) error { // an error only spoils the guess
		for _, i := range slices.Backward(order) {
			if m.reg[i] != from[i] {
				trend[i] += cmp.Compare(m.reg[i], from[i])
				break
			}
		}
		return nil
	})
	for _, i := range order {
		if side := s.box.sides[i]; trend[i] > 0 {
			mask |= (side.size - 1) << side.shift
		}
	}
	return mask
}

// moves appends the nodes that the legal moves from the run's positions lead
// to, up to the first that wins at once. The run fails if that takes more than
// budget steps.
func (r *run) moves(moves []engine.Stride, budget int) []engine.Stride {
	g, first, won := r.space.rules, r.winner, false
	for i := range g.options {
		i = (first + i) % len(g.options) // what won in the last run may well win again
		o := &g.options[i]
		if g.width > g.memory && r.reg[g.memory].First == o.entry+1 {
			continue
		}
		low, high := 0, 0
		if o.low != nil {
			low, high = r.Constant(r.eval(o.low)), r.Constant(r.eval(o.high))
		}
		for k := low; k <= high && !r.Failed; k++ {
			r.reg[loopRegister] = operator.Line{First: k}
			if to, legal := r.move(o, won); legal {
				moves = append(moves, to)
				if to.First == engine.Finished(engine.L0) {
					won, r.winner = true, i
				}
			}
			r.Steps += termCost
			r.Failed = r.Failed || r.Steps > budget || len(moves) >= MaxMoves
			if k == high { // k++ could overflow
				break
			}
		}
	}
	return moves
}

// move returns the nodes that one move leads to, if it is legal. If another
// move has already won, it only checks whether this one's arithmetic fails.
func (r *run) move(o *option, won bool) (to engine.Stride, legal bool) {
	if !r.holds(o.guard, true) {
		return to, false
	}
	values := r.values[:0]
	for _, value := range o.values {
		values = append(values, r.eval(value))
	}
	if won {
		return to, false
	}
	before := append(r.before[:0], r.reg[:r.space.rules.width]...)
	for i, value := range values {
		r.reg[o.targets[i]] = value
	}
	legal = r.allowed()
	if legal && r.ended() {
		to.First = engine.Finished(r.ending())
	} else if legal {
		to = r.nodes()
	}
	copy(r.reg[:], before)
	return to, legal
}

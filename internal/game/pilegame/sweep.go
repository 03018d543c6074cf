package pilegame

import (
	"cmp"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// A sweep is tried once searches have expanded a 64th of the box. It costs a
// position about a twentieth of what a search does, so waiting loses little,
// and a game that touches little of its box is never swept.
const (
	sweepAfter    = 64
	minSweepAfter = 256
)

// sweep solves what it can of the box in bulk, a run of positions at a time,
// against the direction of play. It guesses that direction from the machine's
// position. Whatever it cannot solve (a cycle, a move out of the box, an error)
// it leaves to the searches. It stops once it has cost credit steps more than
// they would have.
func (s *space) sweep(credit int) {
	g, m := s.rules, &s.m
	along := register(g.piles - 1)
	rowLength, mirror := s.box.sides[along].size, s.mirror()
	step := 1 - 2*(mirror&1) // the lowest bits are those of the row
	r := &run{space: s}
	var moves []engine.Stride

	for index := 0; index < s.box.size && credit > 0 && m.steps > 0; index += r.length {
		s.box.load(m, engine.FirstNode+engine.Node(index^mirror))
		r.begin(m, along, line{m.reg[along], step}, rowLength-index%rowLength)
		if !r.holds(g.file.End, false) && r.allowed() {
			nodes := r.nodes()
			if moves = r.moves(moves[:0], min(credit, m.steps)); !r.failed {
				solved := s.solveRun(r, nodes, moves)
				r.steps += r.length * (1 + len(moves))
				credit += solved * s.searchCost()
			}
		}
		spent := r.takeSteps()
		credit, m.steps = credit-spent, m.steps-spent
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
		return s.table.SolveRun(nodes, r.length, moves)
	}
	if ending := r.finished(); !r.failed {
		s.table.FillRun(nodes, r.length, engine.Rank(ending.First))
		return r.length
	}
	return 0
}

// mirror returns the bits to flip in a box index, so that counting up visits
// positions after those that their moves lead to: the bits of each register
// that moves increase. A move is ordered by the slowest register it changes.
func (s *space) mirror() (mask int) {
	g, m := s.rules, s.m
	from, order := m.reg, g.fastestFirst()
	var trend [maxWidth]int
	_ = g.eachMove(&m, func(*option) error { // an error only spoils the guess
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
	g, first := r.space.rules, r.winner
	for i := range g.options {
		i = (first + i) % len(g.options) // what won in the last run may well win again
		o := &g.options[i]
		if g.width > g.memory && r.reg[g.memory].first == o.entry+1 {
			continue
		}
		var low, high line
		r.chosen = o.pile
		if loop := g.file.Moves[o.entry].For; loop != nil {
			low, high = r.eval(loop.Low), r.eval(loop.High)
			r.point(0, nil, low, high)
		}
		for k := low.first; k <= high.first && !r.failed; k++ {
			r.reg[loopRegister] = line{first: k}
			won := wonAtOnce(moves)
			if moves = r.move(moves, o, won); !won && wonAtOnce(moves) {
				r.winner = i
			}
			r.steps += runNodeCost
			r.failed = r.failed || r.steps > budget || len(moves) >= MaxMoves
			if k == high.first { // which may be the greatest int
				break
			}
		}
	}
	return moves
}

func wonAtOnce(moves []engine.Stride) bool {
	return len(moves) > 0 && moves[len(moves)-1].First == engine.Finished(engine.L0)
}

// move appends the nodes that one move leads to, if it is legal. With another
// move having won, it only sees whether this one's arithmetic fails.
func (r *run) move(moves []engine.Stride, o *option, won bool) []engine.Stride {
	g := r.space.rules
	entry := &g.file.Moves[o.entry]
	if !r.holds(entry.If, true) {
		return moves
	}
	values := r.values[:0]
	for _, value := range entry.Values {
		values = append(values, r.eval(value))
	}
	if won {
		return moves
	}
	before := append(r.before[:0], r.reg[:g.width]...)
	for i, value := range values {
		r.reg[o.targets[i]] = value
	}
	if g.width > g.memory {
		copy(r.reg[g.memory:], before[g.memory+1:])
		r.reg[g.width-1] = line{first: o.entry + 1}
	}
	switch {
	case !r.allowed():
	case r.holds(g.file.End, false):
		moves = append(moves, r.finished())
	default:
		moves = append(moves, r.nodes())
	}
	copy(r.reg[:], before)
	return moves
}

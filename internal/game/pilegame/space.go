package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// maxStoredNumbers bounds the positions outside the box where they are wide.
const maxStoredNumbers = 6 * MaxPositions

// expandCost is what the engine spends on a position, in steps.
const expandCost = 20

// A space numbers the positions of a game for the engine: by arithmetic inside
// the box, and through a hash table outside it. Finished positions are not
// numbered.
//
// Only a position that a move may lead to is given its number in the box. So if
// the engine has solved a node of the box, a move to it is known to be legal.
type space struct {
	rules  *rules
	box    box
	others hashIndex
	table  *engine.Table

	m            machine // of the engine's searches
	sweepIn      int     // positions of the box to expand before it is swept
	simple       bool    // each option sets one register, and has no loop
	largestFirst bool    // see putLargestFirst
}

func newSpace(g *rules, b box, maxPositions int) *space {
	s := &space{rules: g, box: b, others: newHashIndex(g.width), sweepIn: minSweepAfter + b.size/sweepAfterShare}
	s.table = engine.NewTable(s, engine.Config{
		Reserved:     b.size,
		MaxPositions: min(maxPositions, maxStoredNumbers/g.width),
		LastMoveWins: g.lastWins == nil,
	})
	s.simple = !slices.ContainsFunc(g.options, func(o option) bool { return len(o.targets) > 1 || o.low != nil })
	return s
}

// node returns the number of the machine's position. moved says that a legal
// move has led to it.
func (s *space) node(m *machine, moved bool) (engine.Node, error) {
	ended, err := s.rules.ended(m)
	if err != nil {
		return 0, err
	}
	if ended {
		rank, err := s.rules.ending(m)
		return engine.Finished(rank), err
	}
	if n := s.boxNode(m, moved); n != 0 {
		m.steps -= s.box.size >> 22 // a large table misses the processor's caches
		return n, nil
	}
	state := m.reg[:s.rules.width]
	m.steps -= s.others.cost()
	i := s.others.find(state)
	if i < 0 {
		if _, err := s.table.Add(); err != nil {
			return 0, err
		}
		m.steps -= s.others.cost()
		i = s.others.add(state)
	}
	return s.box.end() + engine.Node(i), nil
}

// boxNode returns the number that an unfinished position has in the box, or 0.
func (s *space) boxNode(m *machine, moved bool) engine.Node {
	if !moved && s.rules.legal != nil {
		// A start need not meet "legal", nor even give it a value.
		if legal, _ := s.rules.allowed(m); !legal {
			return 0
		}
	}
	return s.box.node(m)
}

// Expand implements [engine.Graph].
func (s *space) Expand(n engine.Node, moves []engine.Node) ([]engine.Node, engine.Rank, error) {
	m, first := &s.m, len(moves)
	if !m.spend(expandCost) {
		return moves, 0, errTooMuchWork
	}
	inBox := n < s.box.end()
	if inBox {
		s.box.load(m, n)
		s.sweepIn--
		if s.sweepIn == 0 {
			return moves, 0, errSweepDue
		}
	} else {
		copy(m.reg[:], s.others.at(int(n-s.box.end())))
	}

	var err error
	if inBox && s.simple {
		moves, err = s.expandSimple(n, moves)
	} else {
		err = s.rules.tryOptions(m, func(*option) error {
			m.steps -= s.box.size >> 20 // these moves may land anywhere in a large table
			next, err := s.node(m, true)
			moves = append(moves, next)
			return err
		})
		if s.largestFirst {
			s.putLargestFirst(moves[first:])
		}
	}
	if err != nil || len(moves) > first {
		return moves, 0, err
	}
	rank, err := s.rules.ending(m)
	return moves, rank, err
}

// expandSimple is a short cut for moves that change one number. The node after
// such a move is n plus an offset, and if that is solved, the move needs no check.
// It repeats much of [rules.try], but it was measured: the games that a sweep cannot
// help, such as those with a move x // 2, take twice the instructions without it.
func (s *space) expandSimple(n engine.Node, moves []engine.Node) ([]engine.Node, error) {
	m, g := &s.m, s.rules
	for i := range g.options {
		o := &g.options[i]
		if !m.spend(o.guardCost + o.valueCost) {
			return moves, errTooMuchWork
		}
		if o.guard != nil && o.guard.eval(m) == 0 && m.fault == nil {
			continue
		}
		value := o.values[0].eval(m)
		if m.fault != nil {
			return moves, g.moveError(m, o, m.takeFault())
		}
		target := o.targets[0]
		side, old := &s.box.sides[target%registers], *m.at(target)
		if side.holds(value) {
			if next := n + engine.Node((value-old)<<side.shift); s.table.Known(next) != 0 {
				moves = append(moves, next)
				continue
			}
		}

		*m.at(target) = value
		legal, err := g.allowed(m)
		if legal {
			var next engine.Node
			next, err = s.node(m, true)
			moves = append(moves, next)
		}
		if err != nil {
			return moves, err
		}
		*m.at(target) = old
	}
	return moves, nil
}

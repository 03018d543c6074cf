package pilegame

import (
	"context"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// maxStoredNumbers bounds the positions outside the cover where they are wide.
const maxStoredNumbers = 6 * MaxPositions

// A space numbers the positions of a game for the engine: by arithmetic inside
// the cover, and through a hash table outside it. Finished positions are not
// numbered.
//
// Only a position that a move may lead to is given its number in the cover. So if
// the engine has solved a node of the cover, a move to it is known to be legal.
type space struct {
	rules     *rules
	cover     *cover
	others    hashIndex
	maxOthers int
	table     *engine.Table

	lister  // of the engine's searches
	sweeps  schedule
	tactics tactics

	largestFirst bool // see putLargestFirst
}

func newSpace(ctx context.Context, g *rules, c *cover, maxPositions int) *space {
	s := &space{rules: g, cover: c, others: newHashIndex(g.width), maxOthers: min(maxPositions, maxStoredNumbers/g.width)}
	s.table = engine.NewTable(s, engine.Config{
		Reserved: c.size, LastMoveWins: g.lastWins == nil, ExpandOnce: true, Stopped: func() error { return endOf(ctx) },
	})
	s.lister = newLister(ctx, s, false)
	s.scheduleSweep()
	return s
}

// node returns the number of the machine's position. moved says that a legal
// move has led to it.
func (s *space) node(m *machine, moved bool) (engine.Node, error) {
	n, err := s.fixedNode(m, moved)
	if n != 0 || err != nil {
		return n, err
	}
	return s.otherNode(m)
}

// fixedNode is node for a position that is finished or in the cover. For any other
// it returns 0.
func (s *space) fixedNode(m *machine, moved bool) (engine.Node, error) {
	ended, err := s.rules.ended(m)
	if err != nil {
		return 0, err
	}
	if ended {
		rank, err := s.rules.ending(m)
		return engine.Finished(rank), err
	}
	return s.coverNode(m, moved), nil
}

// otherNode is node for the rest.
func (s *space) otherNode(m *machine) (engine.Node, error) {
	state := m.reg[:s.rules.width]
	m.steps -= s.others.cost()
	i := s.others.find(state)
	if i < 0 {
		if s.others.count() == s.maxOthers {
			return 0, engine.TooManyPositions(s.maxOthers)
		}
		m.steps -= s.others.cost()
		i = s.others.add(state)
		s.table.Grow(s.cover.end() + engine.Node(i) + 1)
	}
	return s.cover.end() + engine.Node(i), nil
}

// coverNode returns the number that an unfinished position has in the cover, or 0.
func (s *space) coverNode(m *machine, moved bool) engine.Node {
	if !moved && s.rules.legal != nil {
		// A start need not meet "legal", nor even give it a value.
		if legal, _ := s.rules.allowed(m); !legal {
			return 0
		}
	}
	return s.cover.node(m)
}

// Expand implements [engine.Graph].
func (s *space) Expand(n engine.Node, moves []engine.Node) ([]engine.Node, engine.Rank, error) {
	m := &s.m
	before := m.steps
	var b *box
	if n < s.cover.end() {
		if b = s.cover.load(m, n); s.sweeps.due() {
			return moves, 0, errSweepDue
		}
	} else {
		copy(m.reg[:], s.others.at(int(n-s.cover.end())))
	}
	s.tactics.expanded++
	first := len(moves)
	s.moves, s.spans = moves, s.spans[:0]
	ending, err := s.list(b, n)
	moves = s.moves
	for i := 0; i < len(s.spans) && err == nil; i++ {
		listed, looked := len(moves), 0
		moves, looked = s.table.AppendSpan(moves, s.spans[i])
		m.steps -= spanCost + looked*lookCost + (len(moves)-listed)*playCost
		if len(moves)-first > MaxMoves {
			err = errTooManyMoves
		}
	}
	if s.largestFirst {
		s.putLargestFirst(moves[first:])
	}
	if b != nil {
		s.sweeps.searched += before - m.steps
	}
	return moves, ending, err
}

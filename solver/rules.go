package solver

import "github.com/gamebook/gamebook/internal/game/engine"

// Rules state a game whose positions are of type P. Only Moves is required.
// The functions must depend on nothing but the position; the methods of a type
// of your own will do.
type Rules[P comparable] struct {
	// Moves returns the positions one move away from p. With none, the game
	// is over. It is not called where End holds.
	Moves func(p P) []P

	// End reports whether the game is over in p.
	End func(p P) bool

	// LastMoveWins reports whether the player who moved into the finished
	// position p has won, which makes p L0. Otherwise p is W0. If it is nil,
	// the last move always wins.
	LastMoveWins func(p P) bool

	// CountForfeit makes such a position W1 instead of W0: a win handed over
	// by the opponent counts as one move of the winner.
	CountForfeit bool

	// MaxPositions is how many positions the solver may store before it stops
	// with [ErrTooLarge]. Zero means ten million.
	MaxPositions int
}

// New returns a solver for the game. It panics if rules.Moves is nil.
func New[P comparable](rules Rules[P]) *Solver[P] {
	if rules.Moves == nil {
		panic("solver.New: Rules.Moves is nil")
	}
	s := &mapSpace[P]{rules: rules, nodes: make(map[P]engine.Node)}
	s.table = engine.NewTable(s, engine.Config{MaxPositions: rules.MaxPositions, LastMoveWins: rules.LastMoveWins == nil})
	moves := func(p P) ([]P, error) {
		if s.ended(p) {
			return nil, nil
		}
		return rules.Moves(p), nil
	}
	return (*Solver[P])(engine.NewGame(s.solve, moves))
}

// FromMoves returns a solver for the game with these moves, in which a player
// who cannot move loses.
func FromMoves[P comparable](moves func(p P) []P) *Solver[P] {
	return New(Rules[P]{Moves: moves})
}

// A mapSpace numbers positions in the order that it meets them.
type mapSpace[P comparable] struct {
	rules     Rules[P]
	table     *engine.Table
	nodes     map[P]engine.Node
	positions []P // by node, from engine.FirstNode
}

func (s *mapSpace[P]) ended(p P) bool { return s.rules.End != nil && s.rules.End(p) }

func (s *mapSpace[P]) ending(p P) engine.Rank {
	return engine.Ending(s.rules.LastMoveWins == nil || s.rules.LastMoveWins(p), s.rules.CountForfeit)
}

func (s *mapSpace[P]) node(p P) (engine.Node, error) {
	if s.ended(p) {
		return engine.Finished(s.ending(p)), nil
	}
	if n, ok := s.nodes[p]; ok {
		return n, nil
	}
	n, err := s.table.Add()
	if err != nil {
		return 0, err
	}
	s.nodes[p] = n
	s.positions = append(s.positions, p)
	return n, nil
}

func (s *mapSpace[P]) solve(p P, limit engine.Rank) (engine.Rank, error) {
	n, err := s.node(p)
	if err != nil {
		return 0, err
	}
	return s.table.Solve(n, limit)
}

func (s *mapSpace[P]) Expand(n engine.Node, moves []engine.Node) ([]engine.Node, engine.Rank, error) {
	p := s.positions[n-engine.FirstNode]
	next := s.rules.Moves(p)
	if len(next) == 0 {
		return moves, s.ending(p), nil
	}
	for _, q := range next {
		m, err := s.node(q)
		if err != nil {
			return moves, 0, err
		}
		moves = append(moves, m)
	}
	return moves, 0, nil
}

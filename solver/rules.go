package solver

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/message"
)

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
	// with [ErrTooLarge]. Zero means thirty million if positions are made of
	// integers that lie close together, and otherwise ten million.
	MaxPositions int
}

// New returns a solver for the game. It panics if rules.Moves is nil.
func New[P comparable](rules Rules[P]) *Solver[P] {
	if rules.Moves == nil {
		panic("solver.New: Rules.Moves is nil")
	}
	s := &ruleGraph[P]{rules: rules}
	s.store = store[P]{graph: s, config: engine.Config{LastMoveWins: rules.LastMoveWins == nil}}
	s.forget()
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

// A ruleGraph is a game in Go, as the engine sees it.
type ruleGraph[P comparable] struct {
	store[P]
	rules Rules[P]
}

func (s *ruleGraph[P]) ended(p P) bool { return s.rules.End != nil && s.rules.End(p) }

func (s *ruleGraph[P]) ending(p P) engine.Rank {
	return engine.Ending(s.rules.LastMoveWins == nil || s.rules.LastMoveWins(p), s.rules.CountForfeit)
}

func (s *ruleGraph[P]) solve(p P, limit engine.Rank) (engine.Rank, error) {
	if s.ended(p) {
		return s.table.Solve(engine.Finished(s.ending(p)), limit)
	}
	var rank engine.Rank
	err := s.ask(p, s.rules.MaxPositions, func(n engine.Node) (err error) {
		rank, err = s.table.Solve(n, limit)
		return err
	})
	if err != nil && limit == engine.NoLimit {
		err = message.Errorf("%w; Within(n) looks only n moves ahead, and may still give the label", err)
	}
	return rank, err
}

// Expand implements [engine.Graph].
func (s *ruleGraph[P]) Expand(n engine.Node, moves []engine.Node) ([]engine.Node, engine.Rank, error) {
	if err := s.numbers.Count(n); err != nil {
		return moves, 0, err
	}
	p := s.numbers.Position(n)
	next := s.rules.Moves(p)
	if len(next) == 0 {
		return moves, s.ending(p), nil
	}
	for i, q := range next {
		if s.ended(q) {
			moves = append(moves, engine.Finished(s.ending(q)))
			continue
		}
		m, err := s.numbers.Node(&next[i])
		if err != nil {
			return moves, 0, err
		}
		moves = append(moves, m)
	}
	return moves, 0, nil
}

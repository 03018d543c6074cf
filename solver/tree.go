package solver

import "github.com/gamebook/gamebook/internal/text/message"

// maxTreeNodes bounds a strategy tree, which can be exponentially larger than
// its game.
const maxTreeNodes = 1_000_000

// A Tree is a winning strategy from a position: one best move wherever the
// winner is to move, and every move wherever the loser is. Its leaves are
// finished positions.
type Tree[P comparable] struct {
	Position P
	Label    Label      // for the player about to move in Position
	Children []*Tree[P] // in the order of the rules
}

// Tree returns the winner's strategy from p, whichever player that is. It
// fails with [ErrNoWinner] if there is none, and with [ErrTooLarge] past a
// million nodes.
func (s *Solver[P]) Tree(p P) (*Tree[P], error) {
	queue := []*Tree[P]{{Position: p}}
	for i := 0; i < len(queue); i++ {
		t := queue[i]
		label, err := s.decided(t.Position)
		if err != nil {
			return nil, err
		}
		t.Label = label
		moves, err := s.game().StrategyMoves(t.Position)
		if err != nil {
			return nil, err
		}
		for _, q := range moves {
			t.Children = append(t.Children, &Tree[P]{Position: q})
		}
		queue = append(queue, t.Children...)
		if len(queue) > maxTreeNodes {
			return nil, message.Errorf("%w: the strategy tree from %v has more than %d nodes", ErrTooLarge, p, maxTreeNodes)
		}
	}
	return queue[0], nil
}

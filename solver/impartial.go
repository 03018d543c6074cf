package solver

import (
	"iter"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/message"
)

// ErrCycle is wrapped by the error of [Impartial.Grundy] or [Scoring.Score] when
// play can return to a position. A [Solver] can still label such a game.
var ErrCycle = message.Errorf("the game has a cycle")

// An Impartial finds the Grundy values of a game in which both players have
// the same moves, and whoever cannot move loses. It remembers what it finds,
// and is not safe for concurrent use.
type Impartial[P comparable] struct {
	// MaxPositions is how many positions may be stored before a search stops
	// with [ErrTooLarge], as in [Rules].
	MaxPositions int

	graph *impartialGraph[P]
}

// NewImpartial returns the game in which moves gives the positions one move
// away from p.
func NewImpartial[P comparable](moves func(p P) []P) *Impartial[P] {
	return newImpartial(&impartialGraph[P]{moves: moves})
}

// NewSplitting returns a game in which a move may break a position into
// independent parts, as when a heap is split in two. For each move from p,
// moves gives the parts that it leaves: none, one or several.
func NewSplitting[P comparable](moves func(p P) [][]P) *Impartial[P] {
	return newImpartial(&impartialGraph[P]{splits: moves})
}

func newImpartial[P comparable](g *impartialGraph[P]) *Impartial[P] {
	g.store = store[P]{graph: g}
	g.forget()
	return &Impartial[P]{graph: g}
}

// Grundy returns the Grundy value of p: the least number from 0 up that is not
// the value of a position one move away. The player to move loses exactly when
// it is 0.
//
// It takes time in proportion to the moves of all positions that can be reached
// from p and are not yet known, however deep they lie. It fails with [ErrCycle]
// or [ErrTooLarge], after which the game can still be asked about others.
func (g *Impartial[P]) Grundy(p P) (int, error) {
	s := &g.graph.store
	var value int
	var repeated engine.Node
	err := s.ask(p, g.MaxPositions, func(n engine.Node) (err error) {
		value, repeated, err = s.table.Grundy(n)
		return err
	})
	switch {
	case err != nil:
		return 0, err
	case repeated != 0:
		return 0, message.Errorf("%w: play can return to %v, so %v has no Grundy value", ErrCycle, s.numbers.Position(repeated), p)
	}
	return value, nil
}

// Sum returns these positions of the game, played side by side.
func (g *Impartial[P]) Sum(parts ...P) Sum { return sumOf(g, parts) }

// Parts returns the positions of s that belong to this game, in order.
func (g *Impartial[P]) Parts(s Sum) []P { return partsOf(g, s) }

func (g *Impartial[P]) options(p P) iter.Seq[[]P] {
	if g.graph.splits != nil {
		return slices.Values(g.graph.splits(p))
	}
	return slices.Chunk(g.graph.moves(p), 1)
}

// An impartialGraph is an impartial game, as the engine sees it. It has either
// moves or splits.
type impartialGraph[P comparable] struct {
	store[P]
	moves  func(P) []P
	splits func(P) [][]P
}

// Expand implements [engine.Graph].
func (g *impartialGraph[P]) Expand(n engine.Node, moves []engine.Node) (_ []engine.Node, _ engine.Rank, err error) {
	if err := g.numbers.Count(n); err != nil {
		return moves, 0, err
	}
	p := g.numbers.Position(n)
	if g.splits == nil {
		moves, err = g.numbers.AppendNodes(moves, g.moves(p))
		return moves, engine.GrundyZero, err
	}
	moves = append(moves, engine.Separator)
	for _, parts := range g.splits(p) {
		if moves, err = g.numbers.AppendNodes(moves, parts); err != nil {
			return moves, 0, err
		}
		moves = append(moves, engine.Separator)
	}
	return moves, 0, nil
}

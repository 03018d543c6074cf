package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/solver"
)

// A Strategy is the winner's, from a position that is won or lost.
type Strategy struct {
	Root   Position
	Label  solver.Label // of Root
	budget *Budget
	game   *engine.Game[Position]
}

// Strategy returns the strategy from a position with this label. It uses what
// the budget has found, and goes on working when the budget is spent.
func (b *Budget) Strategy(root Position, label solver.Label) Strategy {
	b.makeSpace()
	own := b.problem.renewingBudget(b.space)
	return Strategy{root, label, own, own.game(label.Depth)}
}

// Steps returns the work that going through the moves of its positions has taken so far.
func (s Strategy) Steps() int { return s.budget.listing }

// Moves returns the winner's one move from a position of the strategy, or every
// move of the loser.
func (s Strategy) Moves(pos Position) ([]Position, error) { return s.game.StrategyMoves(pos) }

// Fits reports whether the strategy's tree has at most maxNodes nodes.
func (s Strategy) Fits(maxNodes int) (bool, error) { return s.game.StrategyFits(s.Root, maxNodes) }

// Tree returns the strategy as a tree. See first that it [Strategy.Fits].
func (s Strategy) Tree() (*solver.Tree[Position], error) { return asSolver(s.game).Tree(s.Root) }

package compose

import (
	"fmt"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/reasoning"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// The largest tree that a page holds at a size that can be read.
const (
	treeWidth  = 680 // points
	treeHeight = 900
	treeNodes  = 200
)

// A strategy is the winner's, from the root of a tree that shows an answer.
type strategy struct {
	reasoning.Tree
	game *solver.Solver[piles.Position]
}

// next returns every move of the loser from p, or one of the winner.
func (s *strategy) next(p piles.Position, winner bool) ([]piles.Position, error) {
	if !winner {
		return s.game.Moves(p)
	}
	best, err := s.game.BestMoves(p)
	return best[:min(len(best), 1)], err
}

// spend returns what is left of a budget of nodes after the tree from p, which
// is below zero if the tree is larger. It stops there, so its cost is bounded.
func (s *strategy) spend(budget int, p piles.Position, winner bool) (int, error) {
	moves, err := s.next(p, winner)
	budget--
	for _, q := range moves {
		if budget < 0 || err != nil {
			break
		}
		budget, err = s.spend(budget, q, !winner)
	}
	return budget, err
}

// strategyBlock draws the strategy as a tree, or as a table if a page cannot
// hold the tree.
func (l *Language) strategyBlock(p *pilegame.Problem, q *pilegame.Question, tree reasoning.Tree) (Block, error) {
	s := &strategy{tree, p.Solver().Within(tree.Label.Depth)}
	both := grammar.Players(p.File(), l.grammar)
	players := [2]string{both[tree.Mover].Name, both[1-tree.Mover].Name}
	start, err := q.StartAt(tree.Unknowns...)
	if err != nil {
		return Block{}, err
	}
	title := fmt.Sprintf(l.tree, s.Root)
	if tree.Mover == 1 {
		title = fmt.Sprintf(l.treeAfter, start, s.Root)
	}
	left, err := s.spend(treeNodes, s.Root, s.Label.Outcome == solver.Win)
	if err != nil {
		return Block{}, err
	}
	if left >= 0 {
		b, height, err := picture(Tree, plots.GameTree(s.game, s.Root).Lang(l.Code).Players(players[0], players[1]).Title(title))
		if err != nil || b.Width <= treeWidth && height <= treeHeight {
			return b, err
		}
	}
	return l.strategyTable(s, title, players)
}

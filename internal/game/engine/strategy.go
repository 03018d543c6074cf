package engine

// StrategyMoves returns the moves from p that the winner's strategy provides
// for: every move if the loser is to move, and the first of the quickest wins if
// the winner is. There are none where the game is over, or has no known winner.
//
// The sentences, the table and the picture of a strategy all follow this method,
// so they show the same moves.
func (g *Game[P]) StrategyMoves(p P) ([]P, error) {
	rank, err := g.Rank(p)
	if err != nil || !rank.IsWin() && !rank.IsLoss() {
		return nil, err
	}
	moves, err := g.Moves(p)
	if err != nil || rank.IsLoss() {
		return moves, err
	}
	// Look no further than the win does: after other moves the game may be endless.
	afterMove := g.Within(rank - 1)
	for _, next := range moves {
		nextRank, err := afterMove.Rank(next)
		if err != nil {
			return nil, err
		}
		if nextRank == rank-1 {
			return []P{next}, nil
		}
	}
	return nil, nil
}

// StrategyFits reports whether the tree of the winner's strategy from p has at
// most maxNodes nodes. It visits no more than that, though the tree may be
// exponentially larger than its game.
func (g *Game[P]) StrategyFits(p P, maxNodes int) (bool, error) {
	nodes := []P{p}
	for i := 0; i < len(nodes) && len(nodes) <= maxNodes; i++ {
		moves, err := g.StrategyMoves(nodes[i])
		if err != nil {
			return false, err
		}
		nodes = append(nodes, moves...)
	}
	return len(nodes) <= maxNodes, nil
}

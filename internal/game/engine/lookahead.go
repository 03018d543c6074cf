package engine

// lookahead stores the rank of n if that is at most limit, and otherwise notes
// that it is not, so a node is expanded at most once for each limit. Cycles
// need no care, as the limit falls with every move.
func (t *Table) lookahead(n Node, limit Rank) error {
	if t.Solved(n) || t.knownBeyond(n, limit) || limit < L0 && t.config.LastMoveWins {
		return nil
	}
	first := len(t.moves)
	t.tally.Add(1)
	moves, ending, err := t.graph.Expand(n, t.moves)
	if err != nil {
		return err
	}
	if len(moves) == first {
		t.values[n] = valueOf(ending)
		return nil
	}
	if len(moves) > maxHeldMoves {
		return tooManyMoves(maxHeldMoves)
	}
	t.moves = moves
	r, err := t.bestWithin(moves[first:], limit)
	t.moves = t.moves[:first]
	switch {
	case err != nil:
		return err
	case r != 0:
		t.values[n] = valueOf(r)
	case t.values[n] <= 0:
		t.values[n] = value(-limit)
	}
	return nil
}

// knownBeyond reports whether a search has noted that the rank of n exceeds limit.
func (t *Table) knownBeyond(n Node, limit Rank) bool { return -t.values[n] >= value(limit) }

// bestWithin returns the rank of a position with these moves if that is at
// most limit, or else 0.
func (t *Table) bestWithin(moves []Node, limit Rank) (Rank, error) {
	if v := bestOf(t.values, moves); v != 0 {
		return v.rank(), nil
	}
	var quickestLoss, slowestWin Rank
	allWins := true
	bound := limit - 1 // the greatest rank after a move that can still matter
	for _, n := range moves {
		if bound < W0 {
			allWins = false
			break
		}
		if err := t.lookahead(n, bound); err != nil {
			return 0, err
		}
		switch r := t.Known(n); {
		case r == 0 || r > bound:
			// The mover will not lose within the limit, so only losses matter: even ranks.
			allWins, bound = false, bound&^1
		case r.IsLoss():
			// Only a quicker loss matters from here on.
			allWins, quickestLoss, bound = false, r, r-2
		default:
			slowestWin = max(slowestWin, r)
		}
	}
	switch {
	case quickestLoss != 0:
		return quickestLoss + 1, nil
	case allWins:
		return slowestWin + 1, nil
	}
	return 0, nil
}

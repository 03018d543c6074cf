package engine

// A frame is a node on the path of the depth-first search. Its moves are
// Table.moves[first:], up to the next frame's; those before next are solved.
type frame struct {
	node        Node
	first, next int32
}

// depthFirst solves root, with a stack of its own, since a game may be millions
// of moves deep. It gives up if play can return to a position.
func (t *Table) depthFirst(root Node) (cyclic bool, err error) {
	path, moves := t.path[:0], t.moves[:0]
	defer func() {
		for _, f := range path { // only if the search gave up
			t.ranks[f.node] = 0
		}
		t.path, t.moves = path, moves
	}()
	for n := root; ; {
		// Solve n at once if its moves allow it, and otherwise put it on the path.
		first := len(moves)
		var rank Rank
		t.tally.Add(1)
		if moves, rank, err = t.graph.Expand(n, moves); err != nil {
			return false, err
		}
		ranks := t.ranks
		if len(moves) > first {
			rank = bestOf(ranks, moves[first:])
		}
		switch {
		case rank != 0:
			ranks[n], moves = rank, moves[:first]
		case len(moves) > MaxHeldMoves:
			return false, errTooManyMoves
		default:
			ranks[n] = onPath
			path = append(path, frame{n, int32(first), int32(first)})
		}

		// Go back along the path, solving its nodes, until one needs another move searched.
		for {
			if len(path) == 0 {
				return false, nil
			}
			f := &path[len(path)-1]
			n = f.nextToSearch(ranks, moves)
			if n != 0 {
				break
			}
			ranks[f.node] = bestOf(ranks, moves[f.first:])
			path, moves = path[:len(path)-1], moves[:f.first]
		}
		if ranks[n] == onPath {
			return true, nil
		}
	}
}

// nextToSearch returns the first of the top frame's moves that is not solved. It
// returns 0 if there is none, or if a move before that wins at once.
func (f *frame) nextToSearch(ranks []Rank, moves []Node) Node {
	for ; int(f.next) < len(moves) && ranks[moves[f.next]] != L0; f.next++ {
		if n := moves[f.next]; ranks[n] <= 0 {
			return n
		}
	}
	return 0
}

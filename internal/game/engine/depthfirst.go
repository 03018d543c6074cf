package engine

import "github.com/gamebook/gamebook/internal/text/message"

var errCycle = message.Errorf("play returns to a position")

// A frame is a node on the path of the depth-first search. Its moves are
// Table.moves[first:], up to the next frame's; those before next are solved.
type frame struct {
	node        Node
	first, next int32
}

// depthFirst solves root depth first, with a stack of its own, since a game may
// be millions of moves deep. It gives up with errCycle if play can return to a
// position.
func (t *Table) depthFirst(root Node) error {
	path, moves := t.path[:0], t.moves[:0]
	var err error
search:
	for n := root; ; {
		first := len(moves)
		var ending Rank
		if moves, ending, err = t.graph.Expand(n, moves); err != nil {
			break
		}
		ranks := t.ranks
		if len(moves) == first {
			ranks[n] = ending
		} else if r := bestOf(ranks, moves[first:]); r != 0 {
			ranks[n], moves = r, moves[:first]
		} else if len(moves) > MaxHeldMoves {
			err = errTooManyMoves
			break
		} else {
			ranks[n] = onPath
			path = append(path, frame{n, int32(first), int32(first)})
		}

		for len(path) > 0 {
			f := &path[len(path)-1]
			for ; int(f.next) < len(moves); f.next++ {
				n = moves[f.next]
				r := ranks[n]
				if r == onPath {
					err = errCycle
					break search
				}
				if r <= 0 {
					continue search
				}
				if r == L0 {
					break
				}
			}
			ranks[f.node] = bestOf(ranks, moves[f.first:])
			path, moves = path[:len(path)-1], moves[:f.first]
		}
		break
	}
	for _, f := range path {
		t.ranks[f.node] = 0
	}
	t.path, t.moves = path, moves
	return err
}

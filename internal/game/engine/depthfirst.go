package engine

import (
	"math"
	"slices"
)

// A path is the nodes that the depth-first search has entered and not yet solved.
// A game may be millions of moves deep, so only the newest of them keep their
// moves. The others are parked: they take no memory, and are expanded again when
// the search comes back to them.
type path struct {
	frames []frame
	moves  []Node
	parked Node // the newest; the table's slot of each names the one before it

	parkedMoves int // in all, during this search
}

// A frame is a node on the path. Its moves are path.moves[first:], up to the
// next frame's; those before next are solved.
type frame struct {
	node        Node
	first, next int32
}

// The numbers of moves on the path at which the search changes its ways.
const (
	longPath = 1 << 14 // from here on it takes long jumps first
	fullPath = 1 << 19 // here it parks the frames
)

// A rule says how a position gets its value.
type rule struct {
	// valueFrom returns 0 if that depends on a move not yet solved.
	valueFrom    func(values []value, moves []Node) value
	takesCycles  bool
	expandsAgain bool // a node is expanded again once its moves are solved
}

// depthFirst solves root. If play can return to a position and the rule does not
// take cycles, it gives up and returns that position's node.
func (t *Table) depthFirst(root Node, r rule) (repeated Node, err error) {
	p := &t.path
	defer t.clearPath()
	for n := root; n != 0; n = t.backtrack(r) {
		if t.values[n] <= onPath {
			if !r.takesCycles {
				return n, nil
			}
			if _, err := t.retrograde(n, math.MaxInt, 0); err != nil {
				return 0, err
			}
			continue
		}
		first := len(p.moves)
		t.tally.Add(1)
		moves, ending, err := t.graph.Expand(n, p.moves)
		if err != nil {
			return 0, err
		}
		v := valueOf(ending)
		if len(moves) > first {
			v = r.valueFrom(t.values, moves[first:])
		}
		if v != 0 {
			t.values[n], p.moves = v, moves[:first]
			continue
		}
		p.moves = moves
		t.enter(n, first)
		if p.parkedMoves > maxParkedMoves {
			return 0, tooManyMoves(maxParkedMoves)
		}
	}
	return 0, nil
}

// enter puts n on the path. Its moves are there already, from first on.
func (t *Table) enter(n Node, first int) {
	p := &t.path
	// The oldest frame is not counted. If it had many moves, it would be parked
	// and expanded again for each of them.
	if len(p.frames) > 1 && len(p.moves)-int(p.frames[1].first) > fullPath {
		for _, f := range p.frames {
			t.values[f.node], p.parked = onPath-value(p.parked), f.node
		}
		p.parkedMoves += first
		p.frames, p.moves, first = p.frames[:0], slices.Delete(p.moves, 0, first), 0
	}
	if first > longPath || p.parked != 0 {
		t.putLongJumpsFirst(n, p.moves[first:])
	}
	t.values[n] = onPath
	p.frames = append(p.frames, frame{n, int32(first), int32(first)})
}

// putLongJumpsFirst reverses moves that are listed from the shortest jump up, as
// in "take 1, 2 or 3". The order changes no label. But long jumps reach the end of
// the game by a shorter path, and the short ones then land next to solved nodes.
func (t *Table) putLongJumpsFirst(from Node, moves []Node) {
	var firstJump Node
	for _, to := range moves {
		jump := max(to-from, from-to)
		switch {
		case t.values[to] > 0:
		case firstJump == 0:
			firstJump = jump
		case jump > firstJump:
			slices.Reverse(moves)
			return
		default:
			return
		}
	}
}

// backtrack goes back along the path, solving its nodes. It returns the next node
// to expand, or one of the path that lies on a cycle, or 0 if the path is empty.
//
// If the rule takes cycles, all other moves of a node on one are solved first. That
// keeps them out of the retrograde search, which needs far more memory.
func (t *Table) backtrack(r rule) Node {
	p := &t.path
	for len(p.frames) > 0 {
		f := &p.frames[len(p.frames)-1]
		// After a move that wins at once, the others do not matter.
		for ; int(f.next) < len(p.moves) && t.values[p.moves[f.next]] != lostValue; f.next++ {
			if v := t.values[p.moves[f.next]]; v <= 0 && (v > onPath || !r.takesCycles) {
				return p.moves[f.next]
			}
		}
		v := r.valueFrom(t.values, p.moves[f.first:])
		if v == 0 && !r.expandsAgain {
			return f.node
		}
		t.values[f.node], p.frames, p.moves = v, p.frames[:len(p.frames)-1], p.moves[:f.first]
		if v == 0 {
			t.tally.Add(-1) // it is the same position
			return f.node
		}
	}
	return t.unpark()
}

// leave takes n off the path, with all the nodes after it.
func (t *Table) leave(n Node) {
	for p := &t.path; t.values[n] <= onPath; {
		if len(p.frames) == 0 {
			t.unpark()
			continue
		}
		f := p.frames[len(p.frames)-1]
		t.values[f.node], p.frames, p.moves = 0, p.frames[:len(p.frames)-1], p.moves[:f.first]
	}
}

// unpark takes the newest parked node off the path. It returns 0 if there is none.
func (t *Table) unpark() Node {
	n := t.path.parked
	if n != 0 {
		t.path.parked, t.values[n] = Node(onPath-t.values[n]), 0
	}
	return n
}

// clearPath leaves the nodes of a search that gave up as not yet searched.
func (t *Table) clearPath() {
	p := &t.path
	for _, f := range p.frames {
		t.values[f.node] = 0
	}
	for p.parked != 0 {
		t.unpark()
	}
	p.frames, p.moves, p.parkedMoves = p.frames[:0], p.moves[:0], 0
}

package engine

import (
	"cmp"
	"slices"
)

// A region is the unsolved part of a game around a root, with its nodes
// numbered in order of their distance from the root.
type region struct {
	nodes  []Node
	layers []int32      // layers[d] nodes lie within d plies of the root
	open   []int32      // for each expanded node, its moves not yet known to lose
	inner  []edge       // moves within the region
	known  []solvedMove // moves that leave it, for a solved node
}

type edge struct{ from, to int32 }

// A solvedMove leads from a node of the region to a position of this rank.
type solvedMove struct {
	rank Rank
	node int32
}

// retrograde solves root backward from the positions already solved or
// finished, in order of rank. It expands the nodes within radius plies. If that
// is all of them, those left unsolved are draws. Otherwise it stores a rank only
// if no position beyond the radius could change it.
func (t *Table) retrograde(root Node, radius int) error {
	var g region
	err := t.explore(&g, root, radius)
	for _, n := range g.nodes {
		t.ranks[n] = 0
	}
	if err != nil {
		return err
	}
	whole := len(g.open) == len(g.nodes)
	distance := 0
	for i, r := range g.propagate() {
		if int32(i) == g.layers[distance] {
			distance++
		}
		switch {
		case whole && r == 0:
			t.ranks[g.nodes[i]] = Draw
		case whole || distance+int(r)-1 <= radius:
			t.ranks[g.nodes[i]] = r
		}
	}
	return nil
}

// explore fills g breadth first. Meanwhile the table's slot of each node in g
// holds that node's number.
func (t *Table) explore(g *region, root Node, radius int) error {
	enter := func(n Node) {
		t.ranks[n] = firstSlot - Rank(len(g.nodes))
		g.nodes = append(g.nodes, n)
	}
	enter(root)
	for len(g.layers) <= radius && len(g.open) < len(g.nodes) {
		end := int32(len(g.nodes))
		g.layers = append(g.layers, end)
		for i := int32(len(g.open)); i < end; i++ {
			t.tally.Add(1)
			moves, ending, err := t.graph.Expand(g.nodes[i], t.moves[:0])
			if err != nil {
				return err
			}
			t.moves = moves
			if len(moves) > 0 {
				ending = bestOf(t.ranks, moves)
			}
			if ending != 0 && ending != Draw {
				// Its rank is known, which is the same as having one move, to the rank below.
				g.open, g.known = append(g.open, 1), append(g.known, solvedMove{ending - 1, i})
				continue
			}
			g.open = append(g.open, int32(len(moves)))
			for _, n := range moves {
				if r := t.ranks[n]; r > 0 {
					g.known = append(g.known, solvedMove{r, i})
					continue
				}
				if t.ranks[n] > firstSlot { // not yet in the region
					enter(n)
				}
				g.inner = append(g.inner, edge{i, int32(firstSlot - t.ranks[n])})
			}
			if len(g.inner)+len(g.known) > MaxHeldMoves {
				return errTooManyMoves
			}
		}
	}
	return nil
}

// propagate returns the ranks of the expanded nodes, with 0 where the region
// does not decide one.
func (g *region) propagate() []Rank {
	ranks := make([]Rank, len(g.open))
	var solved []int32 // in order of rank
	takeIn := func(m solvedMove) {
		if ranks[m.node] != 0 || m.rank == Draw {
			return
		}
		g.open[m.node]--
		if m.rank&1 == 0 || g.open[m.node] == 0 {
			ranks[m.node] = m.rank + 1
			solved = append(solved, m.node)
		}
	}

	starts, parents := g.reverse()
	known := g.known
	slices.SortFunc(known, func(a, b solvedMove) int { return cmp.Compare(a.rank, b.rank) })
	for next := 0; next < len(solved) || len(known) > 0; {
		if len(known) > 0 && (next == len(solved) || known[0].rank <= ranks[solved[next]]) {
			takeIn(known[0])
			known = known[1:]
			continue
		}
		n := solved[next]
		next++
		for _, parent := range parents[starts[n]:starts[n+1]] {
			takeIn(solvedMove{ranks[n], parent})
		}
	}
	return ranks
}

// reverse sorts the inner moves by where they lead: parents[starts[n]:starts[n+1]]
// are the nodes with a move to n.
func (g *region) reverse() (starts, parents []int32) {
	starts = make([]int32, len(g.nodes)+1)
	for _, e := range g.inner {
		starts[e.to]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	parents = make([]int32, len(g.inner))
	for _, e := range g.inner {
		starts[e.to]--
		parents[starts[e.to]] = e.from
	}
	return starts, parents
}

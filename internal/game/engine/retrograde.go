package engine

// A region is the unsolved part of a game around a root, with its nodes
// numbered in order of their distance from the root.
type region struct {
	backward
	nodes  []Node
	layers []int32 // layers[d] nodes lie within d plies of the root

	// The moves within the region. Those to one node are chained, from its lastMove back.
	moves    []*[movesInChunk]innerMove // in chunks, so that growing copies nothing
	held     int32                      // the number of the last move; the first is 1
	lastMove []int32
	parents  []int32 // room for the answer of parentsOf
}

type innerMove struct{ from, previous int32 }

const movesInChunk = 1 << 10

// clear empties the region. A game may have millions of small ones, so it keeps their memory.
func (g *region) clear() {
	if len(g.moves) > 1 || len(g.nodes) > movesInChunk {
		*g = region{}
	}
	g.nodes, g.layers, g.lastMove, g.open, g.exits, g.held = g.nodes[:0], g.layers[:0], g.lastMove[:0], g.open[:0], g.exits[:0], 0
}

// maxSpare bounds the nodes that a search expands beyond what its question needs.
const maxSpare = 2_000_000

// lookFar is lookahead for a deep limit. It is breadth first, which expands each
// node once for one question. Many questions would cover the same ground again
// and again. So whenever their work has doubled, one of them goes as much
// further, which settles its neighbours, or the whole game.
func (t *Table) lookFar(n Node, limit Rank) error {
	if t.knownBeyond(n, limit) {
		return nil
	}
	spare := 0
	if t.farWork > 2*t.farWorkAtSpare {
		spare, t.farWorkAtSpare = min(t.farWork, maxSpare), t.farWork
	}
	expanded, err := t.retrograde(n, int(limit)-1, spare)
	t.farWork += expanded
	return err
}

// retrograde expands the nodes within radius plies of root, and spare more, and
// solves them backward. If that is all of them, those left unsolved are draws.
// Otherwise it stores only what no position further away could change.
func (t *Table) retrograde(root Node, radius, spare int) (expanded int, err error) {
	g := &t.region
	defer g.clear()
	if err := t.explore(g, root, radius, spare); err != nil {
		return 0, err
	}
	expanded = len(g.open)
	whole := expanded == len(g.nodes)
	if whole {
		for _, n := range g.nodes {
			t.values[n] = drawValue
		}
	}
	if err := g.solve(g.parentsOf, func(i int32, v value) { t.values[g.nodes[i]] = v }, t.config.Stopped); err != nil {
		t.forget(g)
		return 0, err
	}
	if !whole {
		t.forgetUncertain(g)
	}
	return expanded, nil
}

// forget leaves the nodes of the region as not yet searched.
func (t *Table) forget(g *region) {
	for _, n := range g.nodes {
		t.values[n] = 0
	}
}

// forgetUncertain replaces each rank that depends on more plies than the region
// has around its node by a note that the rank exceeds those.
func (t *Table) forgetUncertain(g *region) {
	plies := len(g.layers) // expanded in full
	if int(g.layers[plies-1]) > len(g.open) {
		plies--
	}
	distance := 0
	for i, n := range g.nodes[:len(g.open)] {
		if int32(i) == g.layers[distance] {
			distance++
		}
		if certain := Rank(min(plies-distance, int(maxBeyond))); !t.Solved(n) || t.Known(n) > certain {
			t.values[n] = value(-certain)
		}
	}
}

// explore fills g breadth first. Meanwhile the table's slot of each node in g
// holds that node's number.
func (t *Table) explore(g *region, root Node, radius, spare int) error {
	defer t.forget(g)
	t.addTo(g, root)
	g.layers = append(g.layers, 1)
	for i := int32(0); int(i) < len(g.nodes); i++ {
		if i == g.layers[len(g.layers)-1] {
			g.layers = append(g.layers, int32(len(g.nodes)))
		}
		needed := len(g.layers)-1 <= radius
		if !needed {
			spare--
		}
		if spare < 0 {
			break
		}
		if err := t.expandIn(g, i); err != nil {
			if needed {
				return err
			}
			break // the question can be answered without this node
		}
	}
	return nil
}

// addTo numbers n in the region. If it is on the depth-first search's path, that
// search need not come back to it.
func (t *Table) addTo(g *region, n Node) {
	t.leave(n)
	t.values[n] = inRegion - value(len(g.nodes))
	g.nodes, g.lastMove = appendDoubling(g.nodes, n), appendDoubling(g.lastMove, 0)
}

// expandIn notes the moves of the region's node i.
func (t *Table) expandIn(g *region, i int32) error {
	t.tally.Add(1)
	moves, ending, err := t.graph.Expand(g.nodes[i], t.moves[:0])
	if err != nil {
		return err
	}
	if int(g.held)+len(moves)+2*len(g.nodes) > maxHeldMoves { // a node takes the room of two moves
		return tooManyMoves(maxHeldMoves)
	}
	t.moves = moves
	best := worstValue
	for _, n := range moves {
		if t.Solved(n) {
			best = min(best, t.values[n])
		}
	}
	before := g.held
	if best != lostValue {
		for _, n := range moves {
			if t.Solved(n) {
				continue
			}
			if v := t.values[n]; v > inRegion || v <= onPath {
				t.addTo(g, n)
			}
			g.addMove(i, int32(inRegion-t.values[n]))
		}
	}
	g.open = appendDoubling(g.open, 0)
	if len(moves) == 0 {
		g.setEnding(i, ending)
	} else {
		g.setMoves(i, int(g.held-before), best)
	}
	return nil
}

func (g *region) addMove(from, to int32) {
	if g.held++; int(g.held/movesInChunk) == len(g.moves) {
		g.moves = append(g.moves, new([movesInChunk]innerMove))
	}
	*g.move(g.held), g.lastMove[to] = innerMove{from, g.lastMove[to]}, g.held
}

func (g *region) move(number int32) *innerMove {
	return &g.moves[uint32(number)/movesInChunk][uint32(number)%movesInChunk]
}

// parentsOf returns the nodes with a move to node i. The next call overwrites them.
func (g *region) parentsOf(i int32) []int32 {
	g.parents = g.parents[:0]
	for number := g.lastMove[i]; number != 0; number = g.move(number).previous {
		g.parents = append(g.parents, g.move(number).from)
	}
	return g.parents
}

// appendDoubling is append, which would grow a large slice by only a quarter, and
// so copy it many times.
func appendDoubling[T Node | int32](s []T, v T) []T {
	if len(s) == cap(s) {
		s = append(make([]T, 0, 2*len(s)+64), s...)
	}
	return append(s, v)
}

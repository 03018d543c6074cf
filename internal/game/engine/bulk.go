package engine

// A Stride is the nodes First, First+Step, First+2·Step, ….
type Stride struct{ First, Step Node }

// At returns the ith node.
func (s Stride) At(i int) Node { return s.First + Node(i)*s.Step }

// A Run is Count evenly spaced nodes, whose moves lead to evenly spaced nodes too:
// each of Moves takes the ith of Nodes to its own ith node. There is at least one
// move. The zero Stride is a move that leads nobody knows where.
type Run struct {
	Nodes Stride
	Count int
	Moves []Stride
}

// SolveRuns solves runs of one length side by side: the first node of each, then
// the second of each, and so on. It skips the nodes that depend on one not yet
// solved, and returns how many it solved.
func (t *Table) SolveRuns(runs []Run) (solved int) {
	if len(runs) == 0 {
		return 0
	}
	values, count := t.values, runs[0].Count
	for i := range Node(count) {
		for r := range runs {
			if best := leastAt(values, runs[r].Moves, i); best > 0 {
				values[runs[r].Nodes.First+i*runs[r].Nodes.Step] = best.parent()
				solved++
			}
		}
	}
	t.tally.Add(count * len(runs))
	return solved
}

// leastAt returns the least value among the ith nodes of the moves.
func leastAt(values []value, moves []Stride, i Node) value {
	best := worstValue
	for _, m := range moves {
		best = min(best, values[m.First+i*m.Step])
	}
	return best
}

// SolveNode solves a node from its moves and spans, or if it has none from its
// ending, unless that depends on a node not yet solved. It reports whether it did,
// and how many nodes and blocks of the spans it looked at.
func (t *Table) SolveNode(n Node, moves []Node, spans []Span, ending Rank) (solved bool, looked int) {
	t.tally.Add(1)
	best, w := worstValue, spanWalk{unsolved: t.moves[:0]}
	for _, to := range moves {
		best = min(best, t.values[to])
	}
	for _, s := range spans {
		if p := t.walkSpan(&w, s); p != noPick {
			best = min(best, value(p>>32))
		}
	}
	t.moves = w.unsolved
	switch {
	case best <= 0 || len(w.unsolved) > 0:
		return false, w.looked
	case best == worstValue:
		t.values[n] = valueOf(ending)
	default:
		t.values[n] = best.parent()
	}
	return true, w.looked
}

// FillRun gives count nodes one rank.
func (t *Table) FillRun(nodes Stride, count int, r Rank) {
	values, v := t.values, valueOf(r)
	for i := range count {
		values[nodes.At(i)] = v
	}
	t.tally.Add(count)
}

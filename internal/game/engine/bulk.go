package engine

// A Stride is the nodes First, First+Step, First+2·Step, ….
type Stride struct{ First, Step Node }

// SolveRun solves count nodes in order. Each of moves is one move, which takes the
// ith node of nodes to its own ith node. There must be at least one. SolveRun
// skips the nodes that depend on one not yet solved, and returns how many it solved.
func (t *Table) SolveRun(nodes Stride, count int, moves []Stride) (solved int) {
	ranks := t.ranks
	for _, m := range moves {
		if m.First == Finished(L0) {
			t.FillRun(nodes, count, W1) // no other move can do better
			return count
		}
	}
	for i := range Node(count) {
		best := worstChoice
		for _, m := range moves {
			best = min(best, choiceOf(ranks[m.First+i*m.Step]))
		}
		if best != unsolvedChoice {
			ranks[nodes.First+i*nodes.Step] = best.rank()
			solved++
		}
	}
	t.tally.Add(count)
	return solved
}

// FillRun gives count nodes one rank.
func (t *Table) FillRun(nodes Stride, count int, r Rank) {
	for i := range Node(count) {
		t.ranks[nodes.First+i*nodes.Step] = r
	}
	t.tally.Add(count)
}

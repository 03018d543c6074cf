package engine

// Evaluated is the ending with which a graph tells [Table.BottomUp] that it has
// found a node's value.
const Evaluated = GrundyZero

// BottomUp serves a graph that keeps values of its own, such as scores. Its Expand
// gives only the moves that are not yet [Table.Solved]. Once they are, the node is
// expanded again: the graph then finds its value, and gives no move and [Evaluated].
// So a line of play takes no more memory here than in any other search.
//
// If play can return to a position, BottomUp gives up and returns that position's node.
func (t *Table) BottomUp(n Node) (repeated Node, err error) {
	return t.evaluate(n, rule{valueFrom: func([]value, []Node) value { return 0 }, expandsAgain: true})
}

// evaluate solves n by a rule that takes no cycles.
func (t *Table) evaluate(n Node, r rule) (repeated Node, err error) {
	if t.Solved(n) {
		return 0, nil
	}
	// The rules may themselves ask for a value. The search that called them keeps its path.
	if t.evaluating {
		defer func(outer path) { t.path = outer }(t.path)
		t.path = path{}
	}
	defer func(before bool) { t.evaluating = before }(t.evaluating)
	t.evaluating = true
	defer t.tally.Flush()
	return t.depthFirst(n, r)
}

// Evaluating reports whether a call of [Table.Grundy] or [Table.BottomUp] is running.
func (t *Table) Evaluating() bool { return t.evaluating }

package engine

// A runIndex finds the nodes of some runs that have a move to a given node,
// without listing the moves one by one. For each bucket of neighbouring nodes it
// has the strides that lead into it.
type runIndex struct {
	arrows  []arrow
	starts  []int32 // entries[starts[b]:starts[b+1]] are the arrows into bucket b
	entries []int32
	parents []int32 // room for the answer
}

const bucketBits = 6

// An arrow is one move of a run: from its ith node to the ith node of to.
type arrow struct {
	from, to Stride
	count    Node
}

// eachBucket visits the buckets that the arrow leads into, each once.
func (a *arrow) eachBucket(visit func(bucket Node)) {
	first, last := a.to.First>>bucketBits, a.to.At(int(a.count)-1)>>bucketBits
	if max(a.to.Step, -a.to.Step) > 1<<bucketBits {
		for i := range int(a.count) {
			visit(a.to.At(i) >> bucketBits)
		}
		return
	}
	for b := min(first, last); b <= max(first, last); b++ {
		visit(b)
	}
}

// newRunIndex indexes runs among so many nodes.
func newRunIndex(runs []Run, nodes int) *runIndex {
	x := &runIndex{starts: make([]int32, nodes>>bucketBits+2)}
	for _, r := range runs {
		for _, m := range r.Moves {
			x.arrows = append(x.arrows, arrow{r.Nodes, m, Node(r.Count)})
		}
	}
	for i := range x.arrows {
		x.arrows[i].eachBucket(func(b Node) { x.starts[b]++ })
	}
	for b := 1; b < len(x.starts); b++ {
		x.starts[b] += x.starts[b-1]
	}
	x.entries = make([]int32, x.starts[len(x.starts)-1])
	for i := range x.arrows {
		x.arrows[i].eachBucket(func(b Node) {
			x.starts[b]--
			x.entries[x.starts[b]] = int32(i)
		})
	}
	return x
}

func (x *runIndex) arrowsInto(bucket int32) []int32 {
	return x.entries[x.starts[bucket]:x.starts[bucket+1]]
}

// parentsOf returns the nodes with a move to n. The next call overwrites them.
func (x *runIndex) parentsOf(n int32) []int32 {
	parents := x.parents[:0]
	for _, entry := range x.arrowsInto(n >> bucketBits) {
		a := &x.arrows[entry]
		distance := Node(n) - a.to.First
		i := distance * a.to.Step // which is right for the usual steps, 1 and -1
		switch {
		case a.to.Step == 1 || a.to.Step == -1:
		case a.to.Step != 0 && distance%a.to.Step == 0:
			i = distance / a.to.Step
		case distance == 0: // all the run's nodes lead here
			for i := range int(a.count) {
				parents = append(parents, int32(a.from.At(i)))
			}
			continue
		default:
			continue
		}
		if uint32(i) < uint32(a.count) {
			parents = append(parents, int32(a.from.First+i*a.from.Step))
		}
	}
	x.parents = parents
	return parents
}

// CyclicCost returns at most how many arrows [Table.SolveCyclicRuns] looks at for this run.
func (r Run) CyclicCost() (looks int) {
	for _, m := range r.Moves {
		spacing := min(max(int(m.Step), -int(m.Step), 1), 1<<bucketBits)
		looks += r.Count*spacing + 1<<bucketBits
	}
	return looks
}

// SolveCyclicRuns solves runs of reserved nodes in a game with cycles, backward.
// It leaves out the nodes from which play may reach an unsolved one that is in
// none of the runs. If it is stopped, it leaves out more.
func (t *Table) SolveCyclicRuns(runs []Run) {
	values := t.values[:int(FirstNode)+t.config.Reserved]
	b := &backward{open: make([]int32, len(values))}
	for _, r := range runs {
		if t.config.Stopped() != nil {
			return
		}
		b.addRun(values, r)
		t.tally.Add(r.Count)
	}
	x := newRunIndex(runs, len(values))
	b.leaveOutUncertain(values, x)
	if b.solve(x.parentsOf, func(n int32, v value) { values[n] = v }, t.config.Stopped) != nil {
		return
	}
	for _, r := range runs {
		if t.config.Stopped() != nil {
			return
		}
		for i := range r.Count {
			if n := r.Nodes.At(i); b.open[n] > 0 {
				values[n] = drawValue
			}
		}
	}
}

// addRun notes the moves of the run's unsolved nodes.
func (b *backward) addRun(values []value, r Run) {
	for i := range r.Count {
		n := r.Nodes.At(i)
		if values[n] > 0 {
			continue
		}
		inner, exit := 0, worstValue
		for _, m := range r.Moves {
			if v := values[m.At(i)]; v > 0 {
				exit = min(exit, v)
			} else {
				inner++
			}
		}
		b.setMoves(int32(n), inner, exit)
	}
}

// leaveOutUncertain takes out every node that leads to an unsolved one whose moves
// were not given.
func (b *backward) leaveOutUncertain(values []value, x *runIndex) {
	var uncertain []int32
	for bucket := range int32(len(x.starts) - 1) {
		if len(x.arrowsInto(bucket)) == 0 {
			continue
		}
		for n := bucket << bucketBits; n < min((bucket+1)<<bucketBits, int32(len(values))); n++ {
			if b.open[n] == 0 && values[n] <= 0 {
				uncertain = append(uncertain, n)
			}
		}
	}
	for i := 0; i < len(uncertain); i++ {
		for _, parent := range x.parentsOf(uncertain[i]) {
			if b.open[parent] > 0 {
				b.open[parent], uncertain = 0, append(uncertain, parent)
			}
		}
	}
}

package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Package solver checks the searches against the definition of the labels. These
// tests check what only problem files use against the searches.

// A listGraph has the moves of each node. One without moves is lost.
type listGraph [][]Node

func (g listGraph) Expand(n Node, moves []Node) ([]Node, Rank, error) {
	return append(moves, g[n]...), L0, nil
}

func TestValuesOrderMovesAsAPlayerDoes(t *testing.T) {
	bestFirst := []Rank{L0, Loss(1), Loss(1e8), Draw, Win(1e8), Win(2), W1, W0}
	for i, r := range bestFirst {
		v, after := valueOf(r), min(r, Draw-1)+1
		if v.rank() != r || v.parent().rank() != after || i > 0 && valueOf(bestFirst[i-1]) >= v {
			t.Errorf("rank %d has the value %d, which gives %d and %d", r, v, v.rank(), v.parent().rank())
		}
	}
}

func TestSpanKeepsEveryMoveThatMatters(t *testing.T) {
	const size = 3000
	for seed := range uint64(20) {
		rng := rand.New(rand.NewPCG(seed, 1))
		table := NewTable(nil, Config{Reserved: size})
		unsolved, looks, nodes := rng.Perm(size), 0, 0
		var s Span
		for round := range 3000 {
			for range min(rng.IntN(8), len(unsolved)) {
				table.values[FirstNode+Node(unsolved[0])], unsolved = valueOf(Rank(1+rng.IntN(900))), unsolved[1:]
			}
			// Most spans extend the one before.
			s.Count += rng.IntN(3)
			if last := s.Nodes.At(s.Count - 1); rng.IntN(4) == 0 || last < FirstNode || last >= FirstNode+size {
				step := []int{1, -1, 2, -7, 64}[rng.IntN(5)]
				s = Span{Stride{FirstNode + size/2 + Node(rng.IntN(99)), Node(step)}, 1 + rng.IntN(size/3/max(step, -step))}
			}
			var want []Node
			best := worstValue
			for i := s.Count - 1; i >= 0; i-- {
				if n := s.Nodes.At(i); table.Solved(n) {
					best = min(best, table.values[n])
				} else {
					want = append(want, n)
				}
			}
			got, looked := table.AppendSpan(nil, s)
			gotBest := worstValue
			if last := len(got) - 1; table.Solved(got[last]) {
				got, gotBest = got[:last], table.values[got[last]]
			}
			if !slices.Equal(got, want) || gotBest != best {
				t.Fatalf("seed %d, round %d: %v gives %v and the value %d, want %v and %d", seed, round, s, got, gotBest, want, best)
			}
			if len(unsolved) == 0 {
				looks, nodes = looks+looked, nodes+s.Count
			}
		}
		if looks*10 > nodes {
			t.Errorf("seed %d: solved spans of %d nodes took %d looks", seed, nodes, looks)
		}
	}
}

func TestCyclicRunsMatchTheSearch(t *testing.T) {
	const size, length = 600, 6
	outcomes := map[bool]int{} // by whether it is a draw
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 2))
		graph := make(listGraph, FirstNode+size)
		var runs []Run
		for first := FirstNode; first < FirstNode+size; first += length {
			run := Run{Nodes: Stride{first + length - 1, -1}, Count: length}
			for range 1 + rng.IntN(2) {
				m := Stride{Finished(Rank(1 + rng.IntN(3))), 0}
				if rng.IntN(4) > 0 {
					m.Step = []Node{0, 1, 1, 2, 64, 70}[rng.IntN(6)]
					m.First = FirstNode + Node(rng.IntN(size-int(m.Step)*(length-1)))
				}
				if rng.IntN(2) == 0 {
					m = Stride{m.At(length - 1), -m.Step}
				}
				run.Moves = append(run.Moves, m)
				for i := range length {
					graph[run.Nodes.At(i)] = append(graph[run.Nodes.At(i)], m.At(i))
				}
			}
			runs = append(runs, run)
		}
		searched, table := NewTable(graph, Config{Reserved: size}), NewTable(graph, Config{Reserved: size})
		for range 5 {
			_, _ = table.Solve(FirstNode+Node(rng.IntN(size)), 6) // leaves some nodes solved, and some notes
		}
		leftOut := rng.IntN(3)
		table.SolveCyclicRuns(runs[leftOut:])
		for n := FirstNode; n < FirstNode+size; n++ {
			want, err := searched.Solve(n, NoLimit)
			if got := table.Known(n); err != nil || got != want && (got != 0 || leftOut == 0) {
				t.Fatalf("seed %d: node %d has rank %d, want %d, %v", seed, n, got, want, err)
			}
			outcomes[want == Draw]++
		}
	}
	if min(outcomes[true], outcomes[false]) < 1000 {
		t.Errorf("the test checks little: %v", outcomes)
	}
}

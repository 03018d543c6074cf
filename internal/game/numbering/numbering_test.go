package numbering

import (
	"errors"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// checkWalk numbers the positions of a random walk over four integers, which often
// jumps. Each node must give its position back, so no two positions share one.
func checkWalk[P comparable](t *testing.T, dense bool, position func(v [4]int) P) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	n := New[P](engine.NewTable(nil, engine.Config{}))
	edges := []int{0, 1, -1, 127, -128, 255, 511, 1 << 15, 1 << 31, -1 << 31, 1 << 61, math.MaxInt, math.MinInt}
	var v [4]int
	met := map[engine.Node]P{}
	for range 30_000 {
		if i := rng.IntN(len(v)); rng.IntN(200) > 0 {
			v[i] += rng.IntN(7) - 3
		} else if v = [4]int{}; rng.IntN(2) == 0 {
			v[i] = edges[rng.IntN(len(edges))]
		}
		p := position(v)
		node, err := n.Node(&p)
		if err != nil {
			t.Fatal(err)
		}
		if other, taken := met[node]; taken && other != p || node < engine.FirstNode {
			t.Fatalf("%T: %v gets the node %d, which %v had", p, p, node, other)
		}
		if err := n.Count(node); err != nil {
			t.Fatal(err)
		}
		met[node] = p
	}
	for node, p := range met {
		if got := n.Position(node); got != p {
			t.Fatalf("%T: the node of %v gives %v", p, p, got)
		}
	}
	if n.densePages > 0 != dense {
		t.Errorf("%T has %d dense pages", position(v), n.densePages)
	}
}

func TestNodesGiveTheirPositions(t *testing.T) {
	type mixed struct {
		turn bool
		a    uint8
		_    int
		b    [2]int16
		c    struct{ d uint64 }
	}
	type named struct {
		name string
		n    int
	}
	pointers := [2]*int{new(int), new(int)}
	checkWalk(t, true, func(v [4]int) int { return v[0] + v[1] })
	checkWalk(t, true, func(v [4]int) int8 { return int8(v[0]) })
	checkWalk(t, true, func(v [4]int) bool { return v[0] > 0 })
	checkWalk(t, true, func(v [4]int) [4]int { return v })
	checkWalk(t, true, func(v [4]int) [2]uint32 { return [2]uint32{uint32(v[0]), uint32(v[1])} })
	checkWalk(t, true, func(v [4]int) [2]int8 { return [2]int8{int8(v[0]), int8(v[1])} })
	checkWalk(t, true, func(v [4]int) mixed {
		return mixed{turn: v[0]&1 == 0, a: uint8(v[0]), b: [2]int16{int16(v[1]), int16(v[2])}, c: struct{ d uint64 }{uint64(v[3])}}
	})
	checkWalk(t, false, func(v [4]int) [40]int { return [40]int{v[0], 39: v[1]} })
	checkWalk(t, false, func(v [4]int) named { return named{strconv.Itoa(v[0]), v[1]} })
	checkWalk(t, false, func(v [4]int) float64 { return float64(v[0]) })
	checkWalk(t, false, func(v [4]int) *int { return pointers[v[0]&1] })
	checkWalk(t, false, func([4]int) struct{} { return struct{}{} })
}

// Memory is what a numbering is for, and nothing else would fail if it were wasted.
func TestNodesAreFew(t *testing.T) {
	const count = 300_000
	for name, c := range map[string]struct {
		each             func(visit func(a, b int))
		maxNodes, hashed int
	}{
		"a row": {func(visit func(a, b int)) {
			for i := range count {
				visit(1e15-i, 1)
			}
		}, 2 * count, 0},
		"a hyperbola": {func(visit func(a, b int)) {
			for a := 1; a < 28_000; a++ {
				for b := 1; a*b < 28_000; b++ {
					visit(a, b)
				}
			}
		}, 2 * count, 0},
		"far apart": {func(visit func(a, b int)) {
			for i := range count {
				visit(i*1_000_003, 0)
			}
		}, 6 * count, count},
	} {
		n := New[[2]int](engine.NewTable(nil, engine.Config{}))
		c.each(func(a, b int) {
			node, err := n.Node(&[2]int{a, b})
			if err = errors.Join(err, n.Count(node)); err != nil {
				t.Fatal(err)
			}
		})
		if nodes := len(n.pages) * pageSize; nodes > c.maxNodes+freeNodes || n.hashed > c.hashed {
			t.Errorf("%s takes %d nodes, and %d positions are hashed", name, nodes, n.hashed)
		}
	}
}

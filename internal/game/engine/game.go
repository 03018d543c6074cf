package engine

import (
	"hash/maphash"
	"math/bits"
	"slices"
)

// A Game ranks positions of type P, and gives their moves. It is what a
// solver.Solver is made of, which lets a package of this module supply its own
// numbering of positions.
type Game[P comparable] struct {
	solve func(p P, limit Rank) (Rank, error)
	moves func(p P) ([]P, error)
	limit Rank
}

// NewGame returns a game. solve is [Table.Solve] for a position, and moves gives
// the positions one move away, in the order of the rules.
func NewGame[P comparable](solve func(p P, limit Rank) (Rank, error), moves func(p P) ([]P, error)) *Game[P] {
	return &Game[P]{solve, moves, NoLimit}
}

// Within returns the same game, in which only ranks up to limit are known.
func (g *Game[P]) Within(limit Rank) *Game[P] { return &Game[P]{g.solve, g.moves, limit} }

// Limit returns the greatest rank that is known, or [NoLimit].
func (g *Game[P]) Limit() Rank { return g.limit }

// Rank returns the rank of p, or 0 if that is beyond the limit.
func (g *Game[P]) Rank(p P) (Rank, error) { return g.solve(p, g.limit) }

// Moves returns the distinct positions one move away from p.
func (g *Game[P]) Moves(p P) ([]P, error) {
	all, err := g.moves(p)
	if err != nil {
		return nil, err
	}
	return Distinct(all, func(p P) P { return p }), nil
}

// Distinct returns the first move to each position, in order.
func Distinct[M any, P comparable](moves []M, to func(M) P) []M {
	distinct := slices.Grow([]M(nil), len(moves))
	// A map would allocate a copy of each wide position. A slot here is 0, or an index of distinct plus one.
	slots, seed := make([]int32, 2<<bits.Len(uint(len(moves)))), maphash.MakeSeed()
	mask := uint64(len(slots) - 1)
	for _, m := range moves {
		p := to(m)
		i := maphash.Comparable(seed, p) & mask
		for slots[i] != 0 && to(distinct[slots[i]-1]) != p {
			i = (i + 1) & mask
		}
		if slots[i] == 0 {
			distinct = append(distinct, m)
			slots[i] = int32(len(distinct))
		}
	}
	return distinct
}

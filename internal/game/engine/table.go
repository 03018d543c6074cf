// Package engine labels the positions of a two-player game with their outcome
// and its depth. It sees positions as small integers, which a [Graph] hands
// out, so the one engine serves both games in Go, whose positions go through a
// map, and problem files, whose positions are mostly numbered by arithmetic.
//
// Four methods fill one table, all by the rule in rank.go:
//
//   - depthfirst.go: depth first, for a game without cycles. Each position is
//     expanded once and no edge is kept.
//   - retrograde.go: backward from the finished positions, once the first
//     search meets a cycle. It keeps every edge.
//   - lookahead.go: a few moves ahead, for games that may have no end.
//   - bulk.go: many nodes at once, where they are evenly spaced and so are
//     the nodes that their moves lead to.
package engine

import (
	"math"

	"github.com/gamebook/gamebook/internal/text/cellprogress"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Node is the number of a position.
type Node int32

// A Graph is a game over nodes.
type Graph interface {
	// Expand appends to moves the nodes one move away from n, adding those
	// that are new to the table. If there are none, it also says how the game
	// stands in n.
	Expand(n Node, moves []Node) ([]Node, Rank, error)
}

// Limits of a [Table].
const (
	// DefaultMaxPositions bounds the nodes that [Table.Add] hands out.
	DefaultMaxPositions = 10_000_000
	// MaxHeldMoves bounds the moves that a search remembers at one time.
	MaxHeldMoves = 20_000_000
)

// ErrTooLarge is wrapped by the error of a search that passes a limit.
var ErrTooLarge = message.Errorf("the game is too large")

var errTooManyMoves = message.Errorf("%w: its search holds more than %d moves, the limit on moves stored", ErrTooLarge, MaxHeldMoves)

// Besides a [Rank], a slot of the table may hold 0, for a node not yet
// searched, or one of these.
const (
	// -h, down to -maxLookahead: the node's rank is known to exceed h.
	maxLookahead Rank = 64
	// firstSlot-i: the node is number i of the running retrograde search.
	firstSlot = -maxLookahead - 1
	// The node is on the path of the running depth-first search.
	onPath Rank = math.MinInt32
)

// FirstNode is the least node that stands for one position. Those below it
// are the ones that [Finished] returns.
const FirstNode Node = Node(W1) + 1

// Finished returns the node that stands for all finished positions of rank r,
// so that a graph need not number them.
func Finished(r Rank) Node { return Node(r) }

// Config describes a game to [NewTable].
type Config struct {
	Reserved     int  // nodes from FirstNode on that the graph numbers by itself
	MaxPositions int  // further nodes; 0 means DefaultMaxPositions
	LastMoveWins bool // no position is W0, which spares a ply of look-ahead
}

// A Table holds what is known of each node. A search that fails leaves it
// sound. It is not safe for concurrent use.
type Table struct {
	graph  Graph
	ranks  []Rank
	config Config
	moves  []Node  // the moves of the nodes being searched, as a stack
	path   []frame // kept between depth-first searches for its memory
	tally  cellprogress.Tally
}

// NewTable returns an empty table for g.
func NewTable(g Graph, c Config) *Table {
	if c.MaxPositions <= 0 {
		c.MaxPositions = DefaultMaxPositions
	}
	size := int(FirstNode) + c.Reserved
	c.MaxPositions = min(c.MaxPositions, math.MaxInt32/2-size)
	// Untouched pages cost nothing, while growing would touch them all.
	ranks := make([]Rank, size, size+size/4)
	for r := W0; r <= W1; r++ {
		ranks[Finished(r)] = r
	}
	return &Table{graph: g, ranks: ranks, config: c}
}

// Add returns a new node. Nodes are handed out in order, after the reserved ones.
func (t *Table) Add() (Node, error) {
	if len(t.ranks)-int(FirstNode)-t.config.Reserved >= t.config.MaxPositions {
		return 0, message.Errorf("%w: it has more than %d positions, the limit on positions stored", ErrTooLarge, t.config.MaxPositions)
	}
	t.ranks = append(t.ranks, 0)
	return Node(len(t.ranks) - 1), nil
}

// Known returns the rank of n if a search has found it, or else 0.
func (t *Table) Known(n Node) Rank { return max(t.ranks[n], 0) }

// NoLimit is the limit of a search to the end of the game.
const NoLimit = Draw

// Solve returns the rank of n if that is at most limit, and 0 otherwise. It
// looks fewer than limit plies ahead.
func (t *Table) Solve(n Node, limit Rank) (Rank, error) {
	var err error
	if t.ranks[n] <= 0 {
		switch {
		case limit == NoLimit:
			var cyclic bool
			if cyclic, err = t.depthFirst(n); cyclic {
				err = t.retrograde(n, math.MaxInt)
			}
		case limit <= maxLookahead:
			t.moves = t.moves[:0]
			err = t.lookahead(n, limit)
		default:
			err = t.retrograde(n, int(limit)-1)
		}
		t.tally.Flush()
	}
	if r := t.Known(n); r <= limit && err == nil {
		return r, nil
	}
	return 0, err
}

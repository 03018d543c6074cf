// Package engine labels the positions of a two-player game with their outcome
// and its depth. It sees positions as small integers, which a [Graph] hands
// out, so the one engine serves both games in Go and problem files.
//
// These methods fill one table, all by the rule in rank.go:
//
//   - depthfirst.go: depth first. With the rule in grundy.go it finds Grundy
//     values instead, and with that in bottomup.go, values that a graph keeps.
//   - retrograde.go: breadth first and then backward (backward.go), from each
//     position that a cycle keeps the first search from solving. It keeps every move.
//   - lookahead.go: a few moves ahead, for games that may have no end.
//   - bulk.go: many nodes at once, where they are evenly spaced and so are
//     the nodes that their moves lead to. bulk_cycles.go does that backward.
//
// span.go lets a graph give many evenly spaced moves at the price of a few.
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

// Limits on the moves of one search.
const (
	// maxHeldMoves bounds those that a retrograde search or a look-ahead remembers at one time.
	maxHeldMoves = 60_000_000
	// maxParkedMoves bounds those of the nodes that the depth-first search parks. They
	// take no memory, but without it an endless game with many moves would take days to refuse.
	maxParkedMoves = 300_000_000
)

// ErrTooLarge is wrapped by the error of a search that passes a limit.
var ErrTooLarge = message.Errorf("the game is too large")

func tooManyMoves(limit int) error {
	return message.Errorf("%w: its search holds more than %d moves, the limit on moves stored", ErrTooLarge, limit)
}

// TooManyPositions returns the error of a graph that has numbered all that it may.
func TooManyPositions(limit int) error {
	return message.Errorf("%w: it has more than %d positions, the limit on positions stored", ErrTooLarge, limit)
}

// MaxNodes is the most nodes that a graph may add to a table.
const MaxNodes = 1 << 30

// Besides a [value], a slot of the table may hold 0, for a node not yet
// searched, or one of these.
const (
	// -h, down to -maxBeyond: the node's rank is known to exceed h.
	maxBeyond value = 1 << 28
	// inRegion-i: the node is number i of the running retrograde search.
	inRegion = -maxBeyond - 1
	// onPath-n: the node is on the path of the depth-first search. If it is parked,
	// n is the node before it.
	onPath = 2 * inRegion
)

// maxLookahead is the greatest limit for which looking ahead is depth first.
const maxLookahead Rank = 64

// FirstNode is the least node that stands for one position. Those below it
// are the ones that [Finished] returns.
const FirstNode Node = Node(W1) + 1

// Finished returns the node that stands for all finished positions of rank r,
// so that a graph need not number them.
func Finished(r Rank) Node { return Node(r) }

// Config describes a game to [NewTable].
type Config struct {
	Reserved     int  // nodes from FirstNode on that the graph numbers by itself
	LastMoveWins bool // no position is W0, which spares a ply of look-ahead

	// ExpandOnce suits a graph that limits work, and not memory. The first cycle then
	// hands the whole search to the retrograde method. Otherwise that gets only what
	// it must, and nodes on cycles may be expanded twice.
	ExpandOnce bool

	// Stopped may be nil. Long work that expands no node asks it now and then, and
	// gives up if there is an error.
	Stopped func() error
}

// A Table holds what is known of each node. A search that fails leaves it
// sound. It is not safe for concurrent use.
type Table struct {
	graph  Graph
	values []value // by node
	config Config
	tally  cellprogress.Tally

	// What the methods keep between searches.
	moves                   []Node // of the nodes being looked ahead from, as a stack
	region                  region
	path                    path
	evaluating              bool
	reached                 []bool          // for mex
	farWork, farWorkAtSpare int             // see lookFar
	blocks                  map[int]*blocks // by their spacing
	blockCount              int
}

// NewTable returns an empty table for g.
func NewTable(g Graph, c Config) *Table {
	if c.Stopped == nil {
		c.Stopped = func() error { return nil }
	}
	size := int(FirstNode) + c.Reserved
	// Untouched pages cost nothing, while growing would touch them all.
	values := make([]value, size, size+size/4)
	for r := W0; r <= W1; r++ {
		values[Finished(r)] = valueOf(r)
	}
	return &Table{graph: g, values: values, config: c, blocks: map[int]*blocks{}}
}

// Grow makes sure that the table has the nodes below end.
func (t *Table) Grow(end Node) {
	size := int(end)
	if size > cap(t.values) {
		// Doubling keeps copies few.
		t.values = append(make([]value, 0, 2*size), t.values...)
	}
	t.values = t.values[:max(size, len(t.values))]
}

// Known returns the rank of n if a search has found it, or else 0.
func (t *Table) Known(n Node) Rank { return t.values[n].rank() }

// Solved reports whether a search has found the rank of n.
func (t *Table) Solved(n Node) bool { return t.values[n] > 0 }

// NoLimit is the limit of a search to the end of the game.
const NoLimit = Draw

// Solve returns the rank of n if that is at most limit, and 0 otherwise. No
// error comes from a position that is limit or more plies ahead.
func (t *Table) Solve(n Node, limit Rank) (Rank, error) {
	var err error
	if t.values[n] <= 0 {
		switch {
		case limit == NoLimit:
			var repeated Node
			if repeated, err = t.depthFirst(n, rule{valueFrom: bestOf, takesCycles: !t.config.ExpandOnce}); repeated != 0 {
				_, err = t.retrograde(n, math.MaxInt, 0)
			}
		case limit <= maxLookahead:
			t.moves = t.moves[:0]
			err = t.lookahead(n, limit)
		default:
			err = t.lookFar(n, limit)
		}
		t.tally.Flush()
	}
	if r := t.Known(n); r <= limit && err == nil {
		return r, nil
	}
	return 0, err
}

// Package numbering gives the engine's nodes to positions of any Go type.
//
// Nodes are handed out in pages. Most positions are a few integers, and a dense
// page stands for 512 neighbouring ones, so that it need not store them. Other
// positions are kept in a hash table, and so are integers that lie too far apart
// to fill their pages.
//
// A position in the hash table gets a second node if its dense page is opened
// later. That changes no label: both nodes have the same moves.
package numbering

import (
	"hash/maphash"
	"reflect"
	"unsafe"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// The limits on positions that hold unless the game sets its own.
const (
	defaultMaxDense  = 30_000_000
	defaultMaxHashed = 10_000_000
)

const (
	pageBits = 9
	pageSize = 1 << pageBits
)

// Dense pages are opened only while they take no more nodes than this.
const (
	freeNodes      = 1 << 15     // at first
	nodesPerDense  = 8           // more for each position that has been expanded in them
	nodesPerHashed = 4           // more for each position in the hash table
	nodesInAll     = 120_000_000 // unless the game sets a higher limit
)

// A Numbering numbers the positions of one game.
type Numbering[P comparable] struct {
	// Limit bounds the dense positions, and also the hashed ones. Zero means the defaults.
	Limit int

	table  *engine.Table
	layout layout
	pages  []page[P] // by node / pageSize

	directory  []entry // of the dense pages; open addressing, at most a quarter full
	densePages int
	dense      int // positions expanded

	slots    []engine.Node // of the hashed positions; open addressing, at most half full
	seed     maphash.Seed
	hashed   int
	nextNode engine.Node // for a hashed position, unless it starts a page
}

type page[P comparable] struct {
	first     code                  // of a dense page's first position
	expanded  [pageSize / 64]uint64 // a bit for each of its positions
	positions []P                   // of a hashed page
}

type entry struct {
	first code
	node  engine.Node // of that position; 0 in an empty entry
}

// New returns a numbering that adds its nodes to table.
func New[P comparable](table *engine.Table) *Numbering[P] {
	return &Numbering[P]{
		table:     table,
		layout:    layoutOf(reflect.TypeFor[P]()),
		pages:     make([]page[P], 1), // which holds the engine's own nodes
		directory: make([]entry, 16),
		slots:     make([]engine.Node, 16),
		seed:      maphash.MakeSeed(),
	}
}

// Empty reports whether no position has been numbered.
func (n *Numbering[P]) Empty() bool { return len(n.pages) == 1 }

// Node returns the node of the position at p.
func (n *Numbering[P]) Node(p *P) (engine.Node, error) {
	if c, ok := n.layout.encode(unsafe.Pointer(p)); ok {
		first := code{c.shape, c.index &^ (pageSize - 1)}
		node := n.entry(first).node
		if node == 0 {
			node = n.openDensePage(first)
		}
		if node != 0 {
			return node + engine.Node(c.index-first.index), nil
		}
	}
	return n.hashedNode(*p)
}

// AppendNodes appends the nodes of positions.
func (n *Numbering[P]) AppendNodes(nodes []engine.Node, positions []P) ([]engine.Node, error) {
	for i := range positions {
		node, err := n.Node(&positions[i])
		if err != nil {
			return nodes, err
		}
		nodes = append(nodes, node)
	}
	return nodes, nil
}

// Position returns the position of a node.
func (n *Numbering[P]) Position(node engine.Node) (p P) {
	page, offset := &n.pages[node>>pageBits], node&(pageSize-1)
	if page.positions != nil {
		return page.positions[offset]
	}
	n.layout.decode(code{page.first.shape, page.first.index + int64(offset)}, unsafe.Pointer(&p))
	return p
}

// Count counts a node that is being expanded towards the limit, once.
func (n *Numbering[P]) Count(node engine.Node) error {
	page, offset := &n.pages[node>>pageBits], uint(node)%pageSize
	word, bit := &page.expanded[offset/64], uint64(1)<<(offset%64)
	if page.positions != nil || *word&bit != 0 {
		return nil
	}
	if limit := n.limit(defaultMaxDense); n.dense >= limit {
		return engine.TooManyPositions(limit)
	}
	*word |= bit
	n.dense++
	return nil
}

func (n *Numbering[P]) limit(byDefault int) int {
	if n.Limit <= 0 {
		return byDefault
	}
	return min(n.Limit, engine.MaxNodes/2-2*pageSize)
}

func (n *Numbering[P]) addPage(p page[P]) engine.Node {
	first := engine.Node(len(n.pages) << pageBits)
	n.pages = append(n.pages, p)
	n.table.Grow(first + pageSize)
	return first
}

// entry returns the directory's entry for a page, or the empty one where it belongs.
func (n *Numbering[P]) entry(first code) *entry {
	const golden = 0x9e3779b97f4a7c15
	for i := (first.shape*golden + uint64(first.index>>pageBits)) * golden >> 40; ; i++ {
		if e := &n.directory[i&uint64(len(n.directory)-1)]; e.first == first || e.node == 0 {
			return e
		}
	}
}

// openDensePage returns the first node of a new page, or 0 if the pages so far are
// too empty for another.
func (n *Numbering[P]) openDensePage(first code) engine.Node {
	earned := freeNodes + nodesPerDense*n.dense + nodesPerHashed*n.hashed
	if n.densePages*pageSize >= min(earned, max(nodesInAll, 4*n.limit(0)), engine.MaxNodes/2) {
		return 0
	}
	if n.densePages++; 4*n.densePages > len(n.directory) {
		old := n.directory
		n.directory = make([]entry, 2*len(old))
		for _, e := range old {
			if e.node != 0 {
				*n.entry(e.first) = e
			}
		}
	}
	node := n.addPage(page[P]{first: first})
	*n.entry(first) = entry{first, node}
	return node
}

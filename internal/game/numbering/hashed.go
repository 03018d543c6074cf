package numbering

import (
	"hash/maphash"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// The hash table holds only nodes, and finds their positions in the pages. A Go
// map would store each position a second time.

// slot returns the slot that holds a position, or the empty one where it belongs.
func (n *Numbering[P]) slot(p P) *engine.Node {
	for i := maphash.Comparable(n.seed, p); ; i++ {
		slot := &n.slots[i&uint64(len(n.slots)-1)]
		if *slot == 0 || n.pages[*slot>>pageBits].positions[*slot&(pageSize-1)] == p {
			return slot
		}
	}
}

// hashedNode returns the node of a position that is in no dense page.
func (n *Numbering[P]) hashedNode(p P) (engine.Node, error) {
	slot := n.slot(p)
	if *slot != 0 {
		return *slot, nil
	}
	if limit := n.limit(defaultMaxHashed); n.hashed >= limit {
		return 0, engine.TooManyPositions(limit)
	}
	if n.nextNode%pageSize == 0 {
		n.nextNode = n.addPage(page[P]{positions: make([]P, 0, pageSize)})
	}
	node := n.nextNode
	page := &n.pages[node>>pageBits]
	page.positions, *slot = append(page.positions, p), node
	n.nextNode++
	if n.hashed++; 2*n.hashed > len(n.slots) {
		n.rehash()
	}
	return node, nil
}

func (n *Numbering[P]) rehash() {
	n.slots = make([]engine.Node, 2*len(n.slots))
	for i := range n.pages {
		for offset, p := range n.pages[i].positions {
			*n.slot(p) = engine.Node(i<<pageBits + offset)
		}
	}
}

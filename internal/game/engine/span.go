package engine

import (
	"math"
	"math/bits"
	"slices"
)

// A Span is the evenly spaced, reserved nodes that a move such as "take from 1 to
// 5000" leads to. Of its solved nodes only the best matters. So the nodes at each
// spacing are grouped in blocks of 4, 16, 64, …, and a block that is all solved
// remembers its best node. A span is then a few blocks, however long it is.
type Span struct {
	Nodes Stride
	Count int
}

const (
	blockBits = 2       // a block is made of 2^blockBits smaller ones
	maxBlocks = 1 << 26 // for all spacings together
)

// A pick is a node with its value in the high half, so the least is the best.
type pick uint64

const noPick pick = math.MaxUint64

func (p pick) solved() bool { return p>>32 != 0 }

// blocks are those of one spacing. The nodes line, line+step, line+2·step, … have
// the places 0, 1, 2, … on their line. Block b of level l covers the 4^(l+1) places
// from b·4^(l+1) on, and is levels[l][b·step+line].
type blocks struct {
	step    int
	levels  [][]pick // nil until the blocks are worth their memory
	last    []extent // for each line, its latest span that was all solved
	scanned int      // nodes looked at without them
}

// An extent is the places of a line from low up to but not including end.
type extent struct {
	low, end int32
	best     pick
}

// AppendSpan appends those moves of a span that can matter: the unsolved ones, from
// the last to the first, and the best of the others. It also returns how many
// nodes and blocks it looked at.
func (t *Table) AppendSpan(moves []Node, s Span) (all []Node, looked int) {
	w := spanWalk{unsolved: moves}
	best := t.walkSpan(&w, s)
	if s.Nodes.Step > 0 {
		slices.Reverse(w.unsolved[len(moves):])
	}
	if best == noPick {
		return w.unsolved, w.looked
	}
	return append(w.unsolved, Node(best)), w.looked
}

// walkSpan adds the unsolved nodes of a span to w's, and returns the best of the others.
func (t *Table) walkSpan(w *spanWalk, s Span) pick {
	low, step, count := s.Nodes.First, s.Nodes.Step, s.Count
	switch {
	case step == 0 || count == 1:
		step, count = 1, 1
	case step < 0:
		low, step = s.Nodes.At(count-1), -step
	}
	w.blocks, w.values, w.line = t.blocksFor(int(step), count), t.values, int(low%step)
	span, listed := extent{low: int32(low / step), end: int32(low/step) + int32(count)}, len(w.unsolved)
	if w.last == nil || count == 1 {
		return w.walk(span.low, span.end)
	}

	// A move such as "take any number" mostly has the last span of its line, and one more node.
	last := &w.last[w.line]
	added := w.known(0, int(span.end-1))
	if span.end == last.end {
		added = w.known(0, int(span.low))
	}
	if last.end-last.low == int32(count-1) && (span.low == last.low || span.end == last.end) && added.solved() {
		span.best = min(last.best, added)
	} else {
		span.best = w.walk(span.low, span.end)
	}
	if len(w.unsolved) == listed {
		*last = span
	}
	return span.best
}

// blocksFor returns the blocks of a spacing, for a span of count nodes. They are
// made once spans of that spacing have covered as many nodes as the table has.
func (t *Table) blocksFor(step, count int) *blocks {
	b := t.blocks[step]
	if b == nil {
		b = &blocks{step: step}
		t.blocks[step] = b
	}
	size := int(FirstNode) + t.config.Reserved
	if b.scanned += count; b.last == nil && b.scanned > size && t.blockCount < maxBlocks {
		for places := (size/step + 1) >> blockBits; places > 0; places >>= blockBits {
			b.levels = append(b.levels, make([]pick, places*step))
			t.blockCount += places * step
		}
		b.last = make([]extent, step)
		t.blockCount += 2 * step
	}
	return b
}

// A spanWalk goes along one line. To it, level 0 is the nodes themselves.
type spanWalk struct {
	*blocks
	values   []value
	line     int
	unsolved []Node
	looked   int
}

// walk lists the unsolved nodes at the places from low up to end, and returns the
// best of the others. At each place it takes the largest block that starts there and fits.
func (w *spanWalk) walk(low, end int32) pick {
	best := noPick
	for place := int(low); place < int(end); w.looked++ {
		size := min(bits.TrailingZeros(uint(place)), bits.Len(uint(int(end)-place))-1)
		level := min(size/blockBits, len(w.levels))
		b := place >> (level * blockBits)
		p := w.known(level, b)
		if !p.solved() {
			p = w.visit(level, b)
		}
		best = min(best, p)
		place += 1 << (level * blockBits)
	}
	return best
}

// known returns what is remembered of a block.
func (w *spanWalk) known(level, b int) pick {
	i := b*w.step + w.line
	if level == 0 {
		return pick(max(w.values[i], 0))<<32 | pick(i)
	}
	return w.levels[level-1][i]
}

// visit lists the unsolved nodes of a block that is not known to be solved, and
// returns the best of the others.
func (w *spanWalk) visit(level, b int) pick {
	if level == 0 {
		w.unsolved = append(w.unsolved, Node(b*w.step+w.line))
		return noPick
	}
	best, listed := noPick, len(w.unsolved)
	for part := b << blockBits; part < (b+1)<<blockBits; part++ {
		p := w.known(level-1, part)
		if !p.solved() {
			p = w.visit(level-1, part)
		}
		best = min(best, p)
	}
	w.looked += 1 << blockBits
	if len(w.unsolved) == listed {
		w.levels[level-1][b*w.step+w.line] = best
	}
	return best
}

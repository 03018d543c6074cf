package pilegame

import (
	"sync"

	"github.com/gamebook/gamebook/internal/game/engine"
)

// Where moves make no runs, a sweep takes the positions one by one. Most of its
// work is then to list their moves, which needs no labels. So other goroutines list
// each batch of positions while the one before it is solved. The batches and their
// steps are the same however many cores there are.

const (
	maxBatch = 4096 // positions; the first batches are smaller, as there is little credit yet
	listers  = 2
)

// A share is the part of a batch that one lister takes.
type share struct {
	lister
	listed        []listing
	spent, wasted int // steps: all, and those on positions that could not be listed
}

// A listing is a position whose moves and spans end at these places of its lister's.
type listing struct {
	node         engine.Node
	ending       engine.Rank
	moves, spans int
	steps        int
}

func (w *sweep) solveOneByOne() {
	var next, ready [listers]*share
	for i := range listers {
		next[i], ready[i] = &share{lister: newLister(w.m.ctx, w.space, true)}, &share{lister: newLister(w.m.ctx, w.space, true)}
	}
	var batch []engine.Node
	batchSize := listers
	advance := func() {
		var wg sync.WaitGroup
		for i, s := range next {
			nodes, steps := batch[i*len(batch)/listers:(i+1)*len(batch)/listers], min(w.credit, w.m.steps-w.floor)/listers
			wg.Go(func() { s.listAll(nodes, steps) })
		}
		for _, s := range ready {
			w.solveShare(s)
		}
		wg.Wait()
		for _, s := range next {
			w.m.steps, w.credit = w.m.steps-s.spent, w.credit-s.wasted
		}
		next, ready, batch = ready, next, batch[:0]
		batchSize = min(batchSize+batchSize/4+1, maxBatch)
	}
	w.eachRow(func(b *box) {
		w.each(b, append([]register{b.along}, w.inner...), func() {
			w.m.steps -= tryCost
			if n := b.node(&w.m); !w.table.Solved(n) {
				batch = append(batch, n)
			}
			if len(batch) == batchSize {
				advance()
			}
		})
	})
	advance() // lists the last batch
	advance() // solves it
}

// listAll lists the moves of those nodes that a move may lead to, within so many steps.
func (s *share) listAll(nodes []engine.Node, steps int) {
	g, m := s.space.rules, &s.m
	s.listed, s.moves, s.spans = s.listed[:0], s.moves[:0], s.spans[:0]
	m.allow(steps)
	s.spent, s.wasted = 0, 0
	for _, n := range nodes {
		before, moves, spans := m.steps, len(s.moves), len(s.spans)
		b := s.space.cover.load(m, n)
		ended, endErr := g.ended(m)
		if allowed, err := g.allowed(m); !allowed || ended || err != nil || endErr != nil {
			continue
		}
		if ending, err := s.list(b, n); err == nil {
			s.listed = append(s.listed, listing{n, ending, len(s.moves), len(s.spans), before - m.steps})
		} else {
			s.moves, s.spans, s.wasted = s.moves[:moves], s.spans[:spans], s.wasted+before-m.steps
		}
	}
	s.spent = steps - m.steps
}

// solveShare solves the listed positions.
func (w *sweep) solveShare(s *share) {
	var last listing
	for _, l := range s.listed {
		spans := s.spans[last.spans:l.spans]
		solved, looked := w.table.SolveNode(l.node, s.moves[last.moves:l.moves], spans, l.ending)
		steps := len(spans)*spanCost + looked*lookCost
		w.m.steps -= steps
		if solved {
			w.credit += l.steps
		} else {
			w.credit -= l.steps + steps
		}
		if last = l; w.stopped() {
			return
		}
	}
}

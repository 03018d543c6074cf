package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
)

// A planner finds the moves of the runs that a sweep solves side by side.
type planner struct {
	run    run
	winner int // the option that last won at once

	length  int // of all runs of the stretch
	runs    []engine.Run
	strides []engine.Stride // the moves of all runs
	fills   []fill
}

// A fill is a run whose rank needs no look at the table.
type fill struct {
	nodes engine.Stride
	rank  engine.Rank
}

// maxStretch keeps what one stretch can cost far below the limit on work.
const maxStretch = 1 << 14

// maxUnrolled is the most values of k for which a stride for each is quicker than spans.
const maxUnrolled = 64

func (p *planner) startStretch(length int) {
	p.length, p.runs, p.strides, p.fills = min(length, maxStretch), p.runs[:0], p.strides[:0], p.fills[:0]
}

// plan adds the run that starts in the machine's position, and shortens the
// stretch to it. It gives up after budget steps, and returns those that it took.
func (p *planner) plan(along register, step, budget int) (steps int) {
	r, first := &p.run, len(p.strides)
	r.begin(&r.space.m, along, step, p.length)
	if !r.ended() && r.allowed() {
		nodes := r.nodes()
		var rank engine.Rank
		if p.addMoves(budget) {
			rank = engine.W1
		} else if len(p.strides) == first {
			rank = r.ending()
		}
		switch {
		case r.Failed || nodes.First == 0:
			p.strides = p.strides[:first]
		case rank != 0:
			p.strides, p.fills = p.strides[:first], append(p.fills, fill{nodes, rank})
		default:
			p.runs = append(p.runs, engine.Run{Nodes: nodes, Moves: p.strides[first:]})
		}
	}
	p.length = min(r.Length, 1+max(budget, 0)/(1+len(p.strides)))
	return r.Steps
}

// finishStretch ranks the fills, and returns the other runs and how many
// positions it has ranked.
func (p *planner) finishStretch() (runs []engine.Run, filled int) {
	for _, f := range p.fills {
		p.run.space.table.FillRun(f.nodes, p.length, f.rank)
	}
	for i := range p.runs {
		p.runs[i].Count = p.length
	}
	return p.runs, len(p.fills) * p.length
}

// addMoves adds the nodes that the legal moves from the run's positions lead to,
// and reports whether one of them wins at once.
func (p *planner) addMoves(budget int) (won bool) {
	r := &p.run
	g, first := r.space.rules, p.winner
	for i := range g.options {
		i = (first + i) % len(g.options) // what won in the last run may well win again
		o := &g.options[i]
		if g.width > g.memory && r.reg[g.memory].First == o.entry+1 {
			continue
		}
		low, high := 0, 0
		if o.low != nil {
			low, high = r.Constant(r.eval(o.low)), r.Constant(r.eval(o.high))
			if low <= high && uint(high-low) >= maxUnrolled {
				r.Failed = r.Failed || !isLong(low, high, 1) || o.dividend != nil || r.space.makesSpans(o, low, high)
			}
		}
		for k := low; k <= high && !r.Failed; k++ {
			r.reg[loopRegister] = operator.Line{First: k}
			if to, legal := r.move(o, won); legal {
				p.strides = append(p.strides, to)
				if to.First == engine.Finished(engine.L0) {
					won, p.winner = true, i
				}
			}
			r.Steps += termCost
			r.Failed = r.Failed || r.Steps > budget || len(p.strides) >= MaxMoves
			if k == high { // k++ could overflow
				break
			}
		}
	}
	return won
}

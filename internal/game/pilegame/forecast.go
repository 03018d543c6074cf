package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

// maxForecast is how many plies ahead a forecast looks.
const maxForecast = 16

// A forecast rules out a whole stretch of starts at once. Most of an open-ended
// range is so far from the end of the game that no numbered label can hold.
// That is proved by following intervals that hold all positions after each ply.
type forecast struct {
	estimator
	rules *rules

	// plies[n] holds the positions after n plies. In all but the last of them
	// the game certainly goes on, and in the last too unless stuck is set.
	plies [][registers]interval
	stuck bool
	ply   int // the one that the condition is being estimated at
}

// rulesOut reports whether where is certainly false for each value of the
// question's one unknown in values, and the steps that it took to see.
func (q *Question) rulesOut(where pf.Expr, values interval) (out bool, steps int) {
	g := q.problem.rules
	f := &forecast{rules: g}
	f.file, f.question = g.file, f.ask
	f.reg[firstUnknown] = values
	for i, pile := range q.Start {
		f.reg[i] = f.eval(pile)
		f.failed = f.failed || f.reg[i].low < 0 && !g.file.Signed
	}
	for i, n := range q.problem.counters {
		f.reg[g.piles+i] = interval{n, n}
	}
	f.plies = append(f.plies, f.reg)
	return f.goesOn(0) && f.eval(where) == never && !f.failed, f.cost
}

// ask estimates a label, some or every, after f.ply plies.
func (f *forecast) ask(e pf.Expr) interval {
	if l, ok := e.(*pf.Label); ok {
		// A position is this many plies from one that is finished.
		distance := int(labelRank(l) - engine.W0)
		if f.file.LastMoveWins == nil {
			distance--
		}
		if l.Numbered && f.goesOn(f.ply+max(distance, 0)) {
			return never
		}
		return maybe
	}
	if !f.goesOn(f.ply) {
		return maybe
	}
	// There is a move, so what holds after all moves or none settles both.
	f.ply++
	f.reg = f.plies[f.ply]
	v := f.eval(e.(*pf.Call).Args[0]).truth()
	f.ply--
	f.reg = f.plies[f.ply]
	return v
}

func labelRank(l *pf.Label) engine.Rank {
	if l.Outcome == solver.Loss {
		return engine.Loss(l.Depth)
	}
	return engine.Win(l.Depth)
}

// goesOn reports whether no position within n plies can be finished.
func (f *forecast) goesOn(n int) bool {
	for len(f.plies) <= n+1 && !f.stuck {
		f.reg = f.plies[len(f.plies)-1]
		next, certain := f.advance()
		if f.stuck = !certain || len(f.plies) > maxForecast; !f.stuck {
			f.plies = append(f.plies, next)
		}
	}
	f.reg = f.plies[f.ply]
	return len(f.plies) > n+1
}

// advance returns intervals for the positions one move on, and whether the game
// certainly goes on from all of the present ones.
func (f *forecast) advance() (next [registers]interval, certain bool) {
	g, from := f.rules, f.reg
	if f.holds(g.file.End, never) != never {
		return next, false
	}
	sure := map[int]bool{} // the entries that certainly give a move
	for i := range g.options {
		o := &g.options[i]
		f.reg, f.chosen = from, o.pile
		if f.play(o) == always {
			sure[o.entry] = true
		}
		if i == 0 {
			next = f.reg
		}
		for r := range g.memory {
			next[r] = next[r].union(f.reg[r])
		}
	}
	// no_repeat bars one entry, whichever that is.
	return next, len(sure) > 1 || len(sure) == 1 && g.file.NoRepeat == pf.RepeatFreely
}

// play sets the registers to what they may be after a move, and returns whether
// it is legal.
func (f *forecast) play(o *option) interval {
	g := f.rules
	move, legal := &g.file.Moves[o.entry], always
	if move.For != nil {
		low, high := f.eval(move.For.Low), f.eval(move.For.High)
		f.reg[loopRegister] = interval{low.low, max(low.low, high.high)}
		legal = compareIntervals(low, pf.LessEqual, high)
	}
	legal = legal.and(f.holds(move.If, always))
	var values []interval
	for _, value := range move.Values {
		values = append(values, f.eval(value))
	}
	for i, value := range values {
		f.reg[o.targets[i]] = value
	}
	for i, pile := range f.reg[:g.piles] {
		if !g.file.Signed {
			legal = legal.and(compareIntervals(pile, pf.GreaterEqual, never))
			f.reg[i] = interval{max(pile.low, 0), max(pile.high, 0)}
		}
	}
	return legal.and(f.holds(g.file.Legal, always))
}

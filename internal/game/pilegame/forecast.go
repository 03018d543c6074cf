package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// maxForecast is how many plies ahead a forecast looks.
const maxForecast = 200

// A forecast is a list of bounds: for each ply, intervals that hold every
// position that play can have reached from a stretch of starts. Most of a long
// range is so far from the end of the game that no numbered label can hold, and
// a forecast proves that without a search.
type forecast struct {
	rules  *rules
	reg    [registers]operator.Interval
	failed bool // arithmetic may fail, so nothing computed holds
	steps  int  // the work done

	// plies[n] holds the positions after n plies. In all but the last of them
	// the game certainly goes on.
	plies    [][registers]operator.Interval
	complete bool // no more plies can be added
	ply      int  // the one at which the condition is being estimated
}

// rulesOut reports whether the condition is certainly false for each of these
// values of the question's one unknown.
func (s *search) rulesOut(values operator.Interval) bool {
	g := s.q.problem.rules
	f := &forecast{rules: g}
	f.reg[firstUnknown] = values
	for i, t := range s.q.start {
		f.reg[i] = f.eval(t)
		f.failed = f.failed || i < g.piles && f.reg[i].Low < 0 && !g.file.Signed
	}
	f.plies = append(f.plies, f.reg)
	ruledOut := f.goesOn(0) && f.eval(s.where) == operator.Never && !f.failed
	s.evaluator.m.steps -= f.steps
	return ruledOut
}

// label estimates a label after f.ply plies.
func (f *forecast) label(l *pf.Label) operator.Interval {
	// A position with this label is so many plies from a finished one.
	distance := int(labelRank(l) - engine.W0)
	if f.rules.lastWins == nil {
		distance--
	}
	if l.Numbered && f.goesOn(f.ply+max(distance, 0)) {
		return operator.Never
	}
	return operator.Maybe
}

// quantifier estimates some(x) or every(x) after f.ply plies.
func (f *forecast) quantifier(x *term) operator.Interval {
	if !f.goesOn(f.ply) {
		return operator.Maybe
	}
	// There is a move. So if the condition holds after all moves, or after none,
	// some and every have the same value.
	f.ply++
	f.reg = f.plies[f.ply]
	holds := f.eval(x).Truth()
	f.ply--
	f.reg = f.plies[f.ply]
	return holds
}

// goesOn reports whether no position within n plies can be finished.
func (f *forecast) goesOn(n int) bool {
	for len(f.plies) <= n+1 && !f.complete {
		f.reg = f.plies[len(f.plies)-1]
		next, certain := f.advance()
		f.complete = !certain || len(f.plies) > maxForecast
		if !f.complete {
			f.plies = append(f.plies, next)
		}
	}
	f.reg = f.plies[f.ply]
	return len(f.plies) > n+1
}

// advance returns intervals for the positions one move on, and whether the game
// certainly goes on from all of the present ones.
func (f *forecast) advance() (next [registers]operator.Interval, certain bool) {
	g, from := f.rules, f.reg
	if f.holds(g.end, operator.Never) != operator.Never {
		return next, false
	}
	playable := map[int]bool{} // the entries that certainly give a move
	for i := range g.options {
		o := &g.options[i]
		f.reg = from
		if f.play(o) == operator.Always {
			playable[o.entry] = true
		}
		if i == 0 {
			next = f.reg
		}
		for r := range g.memory {
			next[r] = next[r].Union(f.reg[r])
		}
	}
	// no_repeat bars one entry, whichever that is.
	return next, len(playable) > 1 || len(playable) == 1 && g.file.NoRepeat == pf.RepeatFreely
}

// play sets the registers to what they may be after a move, and returns whether
// it is legal.
func (f *forecast) play(o *option) operator.Interval {
	g, legal := f.rules, operator.Always
	if o.low != nil {
		low, high := f.eval(o.low), f.eval(o.high)
		f.reg[loopRegister] = operator.Interval{Low: low.Low, High: max(low.Low, high.High)}
		legal = low.AtMost(high)
	}
	legal = legal.And(f.holds(o.guard, operator.Always))
	var values []operator.Interval
	for _, value := range o.values {
		values = append(values, f.eval(value))
	}
	for i, value := range values {
		f.reg[o.targets[i]] = value
	}
	if !g.file.Signed {
		for i, pile := range f.reg[:g.piles] {
			legal = legal.And(operator.Point(0).AtMost(pile))
			f.reg[i] = operator.Interval{Low: max(pile.Low, 0), High: max(pile.High, 0)}
		}
	}
	return legal.And(f.holds(g.legal, operator.Always))
}

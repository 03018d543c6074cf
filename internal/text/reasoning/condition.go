package reasoning

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/asking"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// holds reports whether a piece of the question's condition holds in p.
func (t *teller) holds(e pf.Expr, p pilegame.Position) bool {
	value := 0
	if t.going() {
		value, t.err = t.question.Value(e, p, t.unknowns...)
	}
	return value != 0
}

// why tells the facts that make e true or false in p, ply moves into the game.
func (t *teller) why(e pf.Expr, p pilegame.Position, ply int) {
	if pf.OnlyLabels(e) {
		t.whyLabel(e, p, ply)
		return
	}
	switch e := e.(type) {
	case *pf.Unary:
		if e.Op == pf.Not && looksAhead(e) {
			t.why(e.X, p, ply)
			return
		}
	case *pf.Binary:
		if (e.Op == pf.And || e.Op == pf.Or) && looksAhead(e) {
			t.whyJoined(e, p, ply)
			return
		}
	case *pf.Call:
		if e.Func == pf.Some || e.Func == pf.Every {
			t.whyMoves(e, p, ply)
			return
		}
	}
	if t.holds(e, p) {
		t.tell("В позиции %v условие %s выполняется.", "In position %v the condition %s holds.", p, grammar.Expr(e))
	} else {
		t.tell("В позиции %v условие %s не выполняется.", "In position %v the condition %s fails.", p, grammar.Expr(e))
	}
}

// looksAhead reports whether e holds a label, some or every.
func looksAhead(e pf.Expr) (found bool) {
	pf.Walk(e, func(e pf.Expr) {
		call, _ := e.(*pf.Call)
		_, label := e.(*pf.Label)
		found = found || label || call != nil && (call.Func == pf.Some || call.Func == pf.Every)
	})
	return found
}

// whyJoined tells the one operand that decides, or else all of them.
func (t *teller) whyJoined(e *pf.Binary, p pilegame.Position, ply int) {
	operands := asking.Operands(e, e.Op)
	if i := slices.IndexFunc(operands, func(x pf.Expr) bool { return t.holds(x, p) == (e.Op == pf.Or) }); i >= 0 {
		operands = operands[i : i+1]
	}
	// The position has one label, however many operands ask about it.
	var labels pf.Expr
	for _, x := range operands {
		if pf.OnlyLabels(x) && labels != nil {
			labels = &pf.Binary{Op: e.Op, X: labels, Y: x}
		} else if pf.OnlyLabels(x) {
			labels = x
		}
	}
	if labels != nil {
		t.whyLabel(labels, p, ply)
	}
	for _, x := range operands {
		if !pf.OnlyLabels(x) {
			t.why(x, p, ply)
		}
	}
}

// whyMoves tells the one move that decides some or every, or else all moves.
func (t *teller) whyMoves(call *pf.Call, p pilegame.Position, ply int) {
	inner, some := call.Args[0], call.Func == pf.Some
	moves := t.moves(p)
	switch {
	case len(moves) == 0:
		t.tell("Из позиции %v ходов нет.", "There is no move from position %v.", p)
	case t.holds(call, p) == some:
		m := t.first(p, func(to pilegame.Position) bool { return t.holds(inner, to) == some })
		t.tell("Из позиции %v %s%s может получить %v.", "From position %v %s can move to %[4]v%[3]s.", p, t.name(ply), t.by(m), m.To)
		t.why(inner, m.To, ply+1)
	case t.brief && some:
		t.tell("Из позиции %v ходы дают %s, и ни один из них не подходит.", "From position %v the moves lead to %s, and none of them fits.", p, t.targets(moves))
	case t.brief:
		t.tell("Из позиции %v ходы дают %s, и каждый из них подходит.", "From position %v the moves lead to %s, and each of them fits.", p, t.targets(moves))
	default:
		t.tell("Разберём все ходы, которые %s может сделать из позиции %v%s:", "Here is each move that %s can make from position %v%s:", t.name(ply), p, t.barred(p))
		t.list(moves, func(m pilegame.Move) {
			t.tell("%s%s получает %v.", "%s moves to %[3]v%[2]s.", t.name(ply), t.by(m), m.To)
			t.why(inner, m.To, ply+1)
		})
	}
}

// whyLabel tells the label of p as far ahead as e looks.
func (t *teller) whyLabel(e pf.Expr, p pilegame.Position, ply int) {
	horizon, whole, deepest := 0, false, map[solver.Outcome]int{}
	pf.Walk(e, func(e pf.Expr) {
		if l, ok := e.(*pf.Label); ok {
			horizon, whole = max(horizon, l.Depth), whole || !l.Numbered
			deepest[l.Outcome] = max(deepest[l.Outcome], l.Depth)
		}
	})
	if whole {
		horizon = toEnd
	} else if horizon == 0 && t.finished(p) {
		horizon = 1 // a forfeit may count as a move
	}
	if l := t.label(p, horizon); l.Outcome != solver.Unknown {
		t.strategy(p, ply, l)
		return
	}
	if n, asked := deepest[solver.Win]; asked {
		t.noWin(p, ply, n)
	}
	if n, asked := deepest[solver.Loss]; asked {
		t.noLoss(p, ply, n)
	}
}

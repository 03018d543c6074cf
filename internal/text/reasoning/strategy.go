package reasoning

import (
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/solver"
)

// explainLabel tells why p, which is ply moves into the game, has its label.
func (w *writer) explainLabel(p pilegame.Position, ply int, label solver.Label) {
	moves := w.moves(p)
	if len(moves) == 0 {
		w.say("In position %v the game is over, and %s has won.", p, w.winner(label, ply))
		if label.Depth > 0 {
			w.say("Such a win counts as one move.")
		}
		return
	}
	w.say("Position %v is %s: %s.", p, w.labelName(label), w.meaning(label, ply))
	if label.Outcome == solver.Draw {
		m := w.firstMove(p, func(to pilegame.Position) bool { return w.label(to, pilegame.ToEnd).Outcome == solver.Draw })
		w.say("No move wins, but %s moves to %v%s and keeps the draw.", w.mover(ply), m.To, w.by(m))
		return
	}
	if !w.brief {
		w.trees = append(w.trees, Tree{Strategy: w.budget.Strategy(p, label), Unknowns: w.unknowns, Mover: ply % 2})
	}
	if label.Outcome == solver.Win {
		w.explainWin(p, ply, label.Depth, moves)
	} else if !w.brief {
		w.explainLoss(p, ply, label.Depth, moves)
	}
}

// winningMove returns the strategy's move from p, which is Wn.
func (w *writer) winningMove(p pilegame.Position, n int) pilegame.Move {
	next := search(w, func() ([]pilegame.Position, error) { return w.budget.StrategyMoves(p, n) })
	return w.firstMove(p, func(to pilegame.Position) bool { return slices.Contains(next, to) })
}

// explainWin tells why p, which has these moves, is Wn.
func (w *writer) explainWin(p pilegame.Position, ply, n int, moves []pilegame.Move) {
	winner, m := w.mover(ply), w.winningMove(p, n)
	replies := w.moves(m.To)
	if len(replies) == 0 {
		w.say("%s moves to %v%s and wins.", winner, m.To, w.by(m))
		return
	}
	w.say("%s moves to %v%s, which is %s.", winner, m.To, w.by(m), w.labelName(solver.L(n-1)))
	if w.brief {
		return
	}
	w.listReplies(m.To, ply+1, n-1, replies)

	if n == 2 && w.problem.File().LastMoveWins == nil {
		w.say("%s cannot win in one move: the moves lead to %s, and none of them ends the game.", winner, w.targets(moves))
	} else if n >= 2 {
		quicker := w.labelName(solver.L(0))
		if n > 2 {
			quicker += "–" + w.labelName(solver.L(n-2))
		}
		w.say("%s cannot be sure to win sooner: the moves lead to %s, and none of these is %s (L0 is a game already lost).", winner, w.targets(moves), quicker)
	}
}

// explainLoss tells why p, which has these moves, is Ln.
func (w *writer) explainLoss(p pilegame.Position, ply, n int, moves []pilegame.Move) {
	w.listReplies(p, ply, n, moves)
	if n >= 2 {
		longest := w.firstMove(p, func(to pilegame.Position) bool { return w.label(to, n) == solver.W(n) })
		w.say("%s cannot be sure to win sooner: %s can move to %v, which is %s.",
			w.mover(ply+1), w.mover(ply), longest.To, w.labelName(solver.W(n)))
	}
}

// listReplies lists the winner's reply to each of the moves from p, which is Ln.
func (w *writer) listReplies(p pilegame.Position, ply, n int, moves []pilegame.Move) {
	w.say("Here is each move that %s can make%s:", w.mover(ply), w.barred(p))
	w.listExchanges(moves, ply, func(m pilegame.Move) {
		depth := w.label(m.To, n).Depth
		reply := w.winningMove(m.To, depth)
		exchange, left := w.exchange(m, ply, reply), w.labelName(solver.L(depth-1))
		switch next := w.moves(reply.To); {
		case len(next) == 0:
			w.say("%s and wins.", exchange)
		case depth <= 2:
			w.say("%s, which is %s, and wins after any move: %s.", exchange, left, w.lastReplies(next))
		default:
			w.say("%s, which is %s.", exchange, left)
		}
	})
}

// listExchanges lists moves that do not win. Each loses at once, or has a reply
// for explainReply to tell.
func (w *writer) listExchanges(moves []pilegame.Move, ply int, explainReply func(pilegame.Move)) {
	w.listMoves(moves, func(m pilegame.Move) {
		if w.finished(m.To) {
			w.say("If %s moves to %v%s, that loses at once.", w.mover(ply), m.To, w.by(m))
		} else {
			explainReply(m)
		}
	})
}

// exchange returns the opening of a sentence on a move and the reply to it.
func (w *writer) exchange(m pilegame.Move, ply int, reply pilegame.Move) string {
	return w.lang.Sprintf("If %s moves to %v%s, %s moves to %v%s",
		w.mover(ply), m.To, w.by(m), w.mover(ply+1), reply.To, w.by(reply))
}

// lastReplies returns "30 → 60; 31 → 62" for the moves from a position L0 or L1.
func (w *writer) lastReplies(moves []pilegame.Move) string {
	var lines []string
	for _, m := range moves[:min(len(moves), maxMoves)] {
		if w.finished(m.To) {
			lines = append(lines, w.lang.Sprintf("%v loses at once", m.To))
		} else if reply := w.winningMove(m.To, 1); w.finished(reply.To) {
			lines = append(lines, fmt.Sprintf("%v → %v", m.To, reply.To))
		} else {
			lines = append(lines, w.lang.Sprintf("%v → %v, where every move loses", m.To, reply.To))
		}
	}
	return w.abridged(lines, len(moves), "; ")
}

// explainNoWin tells why the mover in p cannot force a win in n moves. The label
// of p lies further ahead than that.
func (w *writer) explainNoWin(p pilegame.Position, ply, n int) {
	moves := w.moves(p)
	switch {
	case n == 0:
		w.say("In position %v the game is not over.", p)
	case n == 1:
		w.say("From position %v %s cannot win in one move: the moves lead to %s, and none of them wins at once.", p, w.mover(ply), w.targets(moves))
	case w.brief:
		w.say("From position %v %s.", p, w.cannotWin(ply, n))
	default:
		w.say("From position %v %s, since each move has an answer:", p, w.cannotWin(ply, n))
		w.listExchanges(moves, ply, func(m pilegame.Move) { w.explainDefence(m, ply, n-1) })
	}
}

// explainDefence tells the reply to m that keeps its maker from winning in n more moves.
func (w *writer) explainDefence(m pilegame.Move, ply, n int) {
	reply := w.defendingMove(m.To, n)
	if w.finished(reply.To) {
		w.say("%s and wins.", w.exchange(m, ply, reply))
	} else {
		w.say("%s, from where %s.", w.exchange(m, ply, reply), w.cannotWin(ply, n))
	}
}

// defendingMove returns a move from p after which the opponent cannot force a
// win in n moves. If the mover can win as soon, it is the winning move.
func (w *writer) defendingMove(p pilegame.Position, n int) pilegame.Move {
	if label := w.label(p, n); label.Outcome == solver.Win {
		return w.winningMove(p, label.Depth)
	}
	return w.firstMove(p, func(to pilegame.Position) bool { return w.label(to, n).Outcome != solver.Win })
}

// explainNoLoss tells the move from p that holds out for n moves. The label of p
// lies further ahead than that.
func (w *writer) explainNoLoss(p pilegame.Position, ply, n int) {
	m := w.defendingMove(p, n)
	w.say("From position %v %s can move to %v%s, from where %s.", p, w.mover(ply), m.To, w.by(m), w.cannotWin(ply+1, n))
	if w.brief || n == 0 {
		return
	}
	if label := w.label(m.To, n); label.Outcome == solver.Unknown {
		w.explainNoWin(m.To, ply+1, n)
	} else {
		w.explainLabel(m.To, ply+1, label)
	}
}

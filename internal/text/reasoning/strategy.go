package reasoning

import (
	"fmt"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/solver"
)

// strategy tells why p, ply moves into the game, has the label l.
func (t *teller) strategy(p pilegame.Position, ply int, l solver.Label) {
	moves := t.moves(p)
	if len(moves) == 0 {
		t.over(p, ply, l)
		return
	}
	t.tell("Позиция %v — %s: %s.", "Position %v is %s: %s.", p, t.mark(l), t.meaning(l, ply))
	if l.Outcome != solver.Draw && !t.brief && t.err == nil {
		t.trees = append(t.trees, Tree{Unknowns: t.unknowns, Root: p, Mover: ply % 2, Label: l})
	}
	switch l.Outcome {
	case solver.Win:
		t.win(p, ply, l.Depth, moves)
	case solver.Loss:
		t.loss(p, ply, l.Depth, moves)
	default:
		m := t.first(p, func(to pilegame.Position) bool { return t.label(to, toEnd).Outcome == solver.Draw })
		t.tell("Выигрышного хода нет, но %s%s получает %v и сохраняет ничью.",
			"No move wins, but %s moves to %[3]v%[2]s and keeps the draw.", t.name(ply), t.by(m), m.To)
	}
}

func (t *teller) over(p pilegame.Position, ply int, l solver.Label) {
	if l.Outcome == solver.Loss {
		ply++
	}
	t.tell("В позиции %v игра окончена, побеждает %s.", "In position %v the game is over, and %s has won.", p, t.name(ply))
	if l.Depth > 0 {
		t.tell("Такая победа засчитывается за один ход.", "Such a win counts as one move.")
	}
}

// winningMove returns the first move that bears out the label Wn.
func (t *teller) winningMove(p pilegame.Position, n int) pilegame.Move {
	return t.first(p, func(to pilegame.Position) bool { return t.label(to, n-1) == solver.L(n-1) })
}

func (t *teller) win(p pilegame.Position, ply, n int, moves []pilegame.Move) {
	m := t.winningMove(p, n)
	replies := t.moves(m.To)
	if len(replies) == 0 {
		t.tell("%s%s получает %v и выигрывает.", "%s moves to %[3]v%[2]s and wins.", t.name(ply), t.by(m), m.To)
		return
	}
	t.tell("%s%s получает %v — позицию %s.", "%s moves to %[3]v%[2]s, which is %[4]s.", t.name(ply), t.by(m), m.To, t.mark(solver.L(n-1)))
	if t.brief {
		return
	}
	t.replies(m.To, ply+1, n-1, replies)
	switch quicker := t.mark(solver.L(0)); {
	case n == 2 && t.problem.File().LastMoveWins == nil:
		t.tell("Выиграть за один ход %s не может: ходы дают %s, и ни один из них не завершает игру.",
			"%s cannot win in one move: the moves lead to %s, and none of them ends the game.", t.name(ply), t.targets(moves))
	case n >= 2:
		if n > 2 {
			quicker += "–" + t.mark(solver.L(n-2))
		}
		t.tell("Гарантированно выиграть быстрее %s не может: ходы дают %s, и позиций %s среди них нет.",
			"%s cannot be sure to win sooner: the moves lead to %s, and none of these is %s.", t.name(ply), t.targets(moves), quicker)
	}
}

func (t *teller) loss(p pilegame.Position, ply, n int, moves []pilegame.Move) {
	if t.brief {
		return
	}
	t.replies(p, ply, n, moves)
	if n >= 2 {
		m := t.first(p, func(to pilegame.Position) bool { return t.label(to, n) == solver.W(n) })
		t.tell("Гарантированно выиграть быстрее %s не может: %s может получить %v, а это позиция %s.",
			"%s cannot be sure to win sooner: %s can move to %v, which is %s.", t.name(ply+1), t.name(ply), m.To, t.mark(solver.W(n)))
	}
}

// replies lists the winner's reply to each of the moves from p, which is Ln.
func (t *teller) replies(p pilegame.Position, ply, n int, moves []pilegame.Move) {
	t.tell("Разберём все ходы, которые может сделать %s%s:", "Here is each move that %s can make%s:", t.name(ply), t.barred(p))
	t.list(moves, func(m pilegame.Move) {
		if t.finished(m.To) {
			t.forfeit(m, ply)
			return
		}
		depth := t.label(m.To, n).Depth
		reply := t.winningMove(m.To, depth)
		rest := t.Pick(" и выиграет", " and wins")
		if next := t.moves(reply.To); len(next) > 0 {
			rest = t.Say(" — позицию %s", ", which is %s", t.mark(solver.L(depth-1)))
			if depth <= 2 {
				rest += t.Say(" — и выиграет после любого хода: %s", ", and wins after any move: %s", t.lastReplies(next))
			}
		}
		t.exchange(m, ply, reply, rest)
	})
}

func (t *teller) forfeit(m pilegame.Move, ply int) {
	t.tell("Если %s%s получит %v, то сразу проиграет.", "If %s moves to %[3]v%[2]s, that loses at once.", t.name(ply), t.by(m), m.To)
}

// exchange tells a move and the reply to it, and then the rest of the sentence.
func (t *teller) exchange(m pilegame.Move, ply int, reply pilegame.Move, rest string) {
	t.tell("Если %s%s получит %v, то %s%s получит %v%s.", "If %s moves to %[3]v%[2]s, %[4]s moves to %[6]v%[5]s%[7]s.",
		t.name(ply), t.by(m), m.To, t.name(ply+1), t.by(reply), reply.To, rest)
}

// lastReplies returns "30 → 60; 31 → 62" for the moves from a position L0 or L1.
func (t *teller) lastReplies(moves []pilegame.Move) string {
	var pairs []string
	for _, m := range moves[:min(len(moves), maxMoves)] {
		if t.finished(m.To) {
			pairs = append(pairs, t.Say("ход в позицию %v проигрывает сразу", "%v loses at once", m.To))
			continue
		}
		to := t.winningMove(m.To, 1).To
		pair := fmt.Sprintf("%v → %v", m.To, to)
		if !t.finished(to) {
			pair += t.Pick(", после чего любой ход соперника проигрывает", ", where every move loses")
		}
		pairs = append(pairs, pair)
	}
	return t.abridged(pairs, len(moves), "; ")
}

// noWin tells why the mover in p, whose label lies beyond n, cannot force a win in n moves.
func (t *teller) noWin(p pilegame.Position, ply, n int) {
	moves := t.moves(p)
	switch {
	case n == 0:
		t.tell("В позиции %v игра ещё не окончена.", "In position %v the game is not over.", p)
	case n == 1:
		t.tell("Из позиции %v %s не может выиграть за один ход: ходы дают %s, и ни один из них не выигрывает сразу.",
			"From position %v %s cannot win in one move: the moves lead to %s, and none of them wins at once.", p, t.name(ply), t.targets(moves))
	case t.brief:
		t.tell("Из позиции %v %s.", "From position %v %s.", p, t.cannotWin(ply, n))
	default:
		t.tell("Из позиции %v %s, так как на каждый ход есть ответ:", "From position %v %s, since each move has an answer:", p, t.cannotWin(ply, n))
		t.list(moves, func(m pilegame.Move) { t.defence(m, ply, n-1) })
	}
}

// defence tells the reply to m that keeps its maker from winning in n more moves.
func (t *teller) defence(m pilegame.Move, ply, n int) {
	if t.finished(m.To) {
		t.forfeit(m, ply)
		return
	}
	reply := t.holdingMove(m.To, n)
	rest := t.Pick(", откуда ", ", from where ") + t.cannotWin(ply, n)
	if t.finished(reply.To) {
		rest = t.Pick(" и выиграет", " and wins")
	}
	t.exchange(m, ply, reply, rest)
}

// holdingMove returns a move from p after which the opponent cannot force a
// win in n moves: a winning one, if there is one as soon.
func (t *teller) holdingMove(p pilegame.Position, n int) pilegame.Move {
	if l := t.label(p, n); l.Outcome == solver.Win {
		return t.winningMove(p, l.Depth)
	}
	return t.first(p, func(to pilegame.Position) bool { return t.label(to, n).Outcome != solver.Win })
}

// noLoss tells the move from p, whose label lies beyond n, that holds out for n moves.
func (t *teller) noLoss(p pilegame.Position, ply, n int) {
	m := t.holdingMove(p, n)
	t.tell("Из позиции %v %s%s может получить %v, откуда %s.", "From position %v %s can move to %[4]v%[3]s, from where %[5]s.",
		p, t.name(ply), t.by(m), m.To, t.cannotWin(ply+1, n))
	if t.brief || n == 0 {
		return
	}
	if l := t.label(m.To, n); l.Outcome == solver.Unknown {
		t.noWin(m.To, ply+1, n)
	} else {
		t.strategy(m.To, ply+1, l)
	}
}

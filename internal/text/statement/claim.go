package statement

import (
	"math"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// unbounded is the depth of a claim that any win meets.
const unbounded = math.MaxInt

// A claim is a set of labels that one clause can say: wins by one player at
// depths from low to high, or the draw; or, negated, all labels but those.
type claim struct {
	outcome   solver.Outcome
	low, high int // low is 0 where no smaller depth can occur
	negated   bool
}

// claim matches an expression of only labels, ply moves into the game. It
// goes by the labels that e accepts, and not by how it is written.
func (a *asker) claim(e pf.Expr, ply int) (claim, bool) {
	depths := []int{0, 1, unbounded} // every other depth fares as the one before it here
	pf.Walk(e, func(e pf.Expr) {
		if l, ok := e.(*pf.Label); ok && l.Numbered {
			depths = append(depths, l.Depth, l.Depth+1)
		}
	})
	slices.Sort(depths)
	labels := []solver.Label{{Outcome: solver.Draw}}
	for _, label := range []func(int) solver.Label{solver.W, solver.L} {
		for _, depth := range slices.Compact(slices.Clone(depths)) {
			if depth > 0 || a.mayBeOver(label(0).Outcome, ply) {
				labels = append(labels, label(depth))
			}
		}
	}
	var accepted [2][]int // indexes of labels that meet e, and that do not
	for i, label := range labels {
		value, err := a.valueAt(e, label)
		if err != nil {
			return claim{}, false
		}
		side := arith.Bool(value == 0)
		accepted[side] = append(accepted[side], i)
	}
	for side, set := range accepted {
		if len(set) == 0 {
			continue
		}
		i, j := set[0], set[len(set)-1]
		if j-i != len(set)-1 || labels[i].Outcome != labels[j].Outcome {
			continue
		}
		c := claim{outcome: labels[i].Outcome, high: labels[j].Depth, negated: side == 1}
		if i > 0 && labels[i-1].Outcome == c.outcome {
			c.low = labels[i].Depth
		}
		if c.high != unbounded && i > 0 {
			c.high = labels[j+1].Depth - 1
		}
		return c, !c.negated || c.low == 0
	}
	return claim{}, false
}

func (a *asker) valueAt(e pf.Expr, label solver.Label) (int, error) {
	return pf.Eval(e, func(e pf.Expr) (int, error) {
		if l, ok := e.(*pf.Label); ok {
			return arith.Bool(l.Outcome == label.Outcome && (!l.Numbered || l.Depth == label.Depth)), nil
		}
		return a.file.Const(e)
	})
}

// uncounted reports whether a player can win by the opponent's move alone.
func (a *asker) uncounted() bool { return a.rules.forfeits() && !a.file.CountForfeit }

// mayBeOver reports whether W0, or L0, can occur ply moves into the game.
func (a *asker) mayBeOver(outcome solver.Outcome, ply int) bool {
	finished := ply > 0 || a.starts.stuck
	if outcome == solver.Win {
		return finished && a.uncounted()
	}
	return finished || a.uncounted()
}

// sayClaim returns c as a clause. Moves are numbered from the start of the game.
func (a *asker) sayClaim(c claim, ply int) string {
	if c.outcome == solver.Draw {
		if c.negated {
			return a.Pick("у одного из игроков есть выигрышная стратегия", "one of the players has a winning strategy")
		}
		return a.Pick("ни у одного из игроков нет выигрышной стратегии", "neither player has a winning strategy")
	}
	side := (ply + arith.Bool(c.outcome == solver.Loss)) % 2
	w := win{a, c.outcome, ply, a.players[side], a.players[1-side], (ply + 1 - side) / 2, a.mayBeOver(c.outcome, ply)}
	if ply == 0 && c.low > 1 && !a.uncounted() {
		w.atOnce = false // only a start without a move is over, and that is ruled out anyway
	}
	if text := w.usual(c); text != "" {
		return text
	}
	if c.negated {
		return w.winner.Name + " " + w.cannot(c.high)
	}
	text := w.can(c)
	switch {
	case c.low > 1:
		return text + a.Pick(", но ", ", but ") + w.cannot(c.low-1)
	case c.low == 0:
		return text
	case ply == 0 && c.outcome == solver.Loss && !a.uncounted():
		return text + a.Say(", причём %s может сделать хотя бы один ход", ", while %s has at least one move", w.loser.Name)
	case c.outcome == solver.Loss && a.uncounted():
		return text + a.Say(", причём %s может сделать ход, не проигрывающий сразу", ", while %s can make a move that does not lose at once", w.loser.Name)
	}
	return text + a.Pick(", причём игра ещё не завершена", ", while the game is not over yet")
}

// A win is one player's victory, as seen ply moves into the game.
type win struct {
	*asker
	outcome       solver.Outcome // for the player to move
	ply           int
	winner, loser grammar.Player
	made          int  // the winner's moves so far
	atOnce        bool // the wording must allow for a win with no more of them
}

// usual returns the exam's way to say W2 and L1 of a start, where that is exact.
func (w win) usual(c claim) string {
	switch {
	case w.ply > 0 || c.negated || w.rules.forfeits():
	case c.outcome == solver.Win && c.low == 2 && c.high == 2:
		return w.Say("%[1]s не может выиграть за один ход, но может выиграть своим вторым ходом %[2]s",
			"%[1]s cannot win in one move, but can win with "+w.winner.His()+" second move %[2]s", w.winner.Name, w.However(w.loser))
	case c.outcome == solver.Loss && c.high == 1 && !w.starts.stuck:
		return w.Say("%[1]s не может выиграть за один ход, а %[2]s может выиграть своим первым ходом %[3]s",
			"%[1]s cannot win in one move, while %[2]s can win with "+w.winner.His()+" first move %[3]s", w.loser.Name, w.winner.Name, w.However(w.loser))
	}
	return ""
}

func (w win) can(c claim) string {
	name, however := w.winner.Name, w.However(w.loser)
	switch {
	case c.high == unbounded && c.low <= 1 && (w.Lang == grammar.English || w.winner.Genitive != ""):
		return w.Pick("у "+w.winner.Genitive+" есть выигрышная стратегия", name+" has a winning strategy")
	case c.high == unbounded:
		return w.Say("%s может выиграть %s", "%s can win %s", name, however)
	case c.high == 0 && w.outcome == solver.Loss && w.uncounted():
		return w.Say("%s выигрывает %s, %s", "%s wins %s, %s", name, however, w.within(0))
	case c.high == 0:
		return w.Say("игра завершается, причём побеждает %s", "the game is over and %s has won", name)
	case c.high == 1 && w.outcome == solver.Win && !w.uncounted():
		return w.Say("%s может выиграть %s", "%s can win %s", name, w.within(1))
	}
	return w.Say("%s может выиграть %s %s", "%s can win %s %s", name, w.within(c.high), however)
}

func (w win) cannot(depth int) string {
	text := w.Pick("не может гарантированно выиграть", "cannot be sure to win")
	switch {
	case depth == unbounded:
		return text
	case depth == 0:
		return text + ", " + w.within(0)
	case w.atOnce || w.made+depth > 2:
		return text + w.Say(" раньше своего %s хода", " before "+w.winner.His()+" %s move", w.Ordinal(w.made+depth+1, grammar.Genitive))
	}
	return text + " " + w.within(depth)
}

// within says that the winner needs at most depth more moves.
func (w win) within(depth int) string {
	n, his := w.made+depth, w.winner.His()
	switch {
	case depth == 0 && w.made == 0:
		return w.Pick("не сделав ни одного хода", "without making a move")
	case depth == 0:
		return w.Pick("не делая больше ни одного хода", "without making another move")
	case depth == 1 && !w.atOnce:
		return w.Say("своим %s ходом", "with "+his+" %s move", w.Ordinal(n, grammar.Instrumental))
	case n == 2 && (!w.atOnce || w.made == 1):
		return w.Pick("своим первым или вторым ходом", "with "+his+" first or second move")
	}
	return w.Say("не позднее своего %s хода", "no later than "+his+" %s move", w.Ordinal(n, grammar.Genitive))
}

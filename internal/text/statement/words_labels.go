package statement

import (
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// A winWording words the wins of one player. Labels count moves from their own
// position, but a statement numbers them from the start of the game.
type winWording struct {
	wording
	labelRange
	winner, loser grammar.Player
	movesMade     int // by the winner, before this position
}

// labels returns a clause on the label of the position ply moves into the game.
func (w wording) labels(r labelRange, ply int) string {
	if r.outcome == solver.Draw {
		return w.say("{#1 one of the players|neither player} has a winning strategy", grammar.If(r.negated))
	}
	winner := ply % 2
	if r.outcome == solver.Loss {
		winner = 1 - winner
	}
	if ply == 0 && r.low > 1 && !w.rules.mayWinWithoutMoving() {
		r.hasDepth0 = false // only a start with no move has that depth, and no reader counts it as a quicker win
	}
	win := winWording{w, r, w.players[winner], w.players[1-winner], (ply + 1 - winner) / 2}
	return win.clause(ply == 0)
}

func (w winWording) clause(atStart bool) string {
	isLoss, winsWithoutMoving := w.outcome == solver.Loss, w.rules.mayWinWithoutMoving()
	// The exam has its own way to say W2 and L1, which is exact in a plain game.
	isPlainStart := atStart && !w.rules.lastMoveMayLose
	switch {
	case w.negated:
		return w.winner.Name + " " + w.cannotWin(w.high)
	case isPlainStart && !isLoss && w.low == 2 && w.high == 2:
		return w.say("%v cannot win in one move, but can win with {#1 his|her|their} second move %s", w.winner, w.however())
	case isPlainStart && isLoss && w.high == 1 && !w.hasDepth0:
		return w.say("%v cannot win in one move, while %v can win with {#2 his|her|their} first move %s", w.loser, w.winner, w.however())
	case w.low == 0:
		return w.canWin()
	case w.low > 1:
		return w.say("%s, but %s", w.canWin(), w.cannotWin(w.low-1))

	// It remains to rule out depth 0.
	case isLoss && winsWithoutMoving:
		return w.say("%s, while %v can make a move that does not lose at once", w.canWin(), w.loser)
	case isLoss && atStart:
		return w.say("%s, while %v has at least one move", w.canWin(), w.loser)
	}
	return w.say("%s, while the game is not over yet", w.canWin())
}

// canWin says that the winner can force a win at a depth of at most w.high.
func (w winWording) canWin() string {
	winsWithoutMoving := w.rules.mayWinWithoutMoving()
	switch {
	case w.high == unbounded && w.low <= 1 && w.winner.Genitive != "":
		return w.say("%v has a winning strategy{@the genitive is known}", w.winner, w.winner.Genitive)
	case w.high == unbounded && w.low <= 1:
		return w.say("%v has a winning strategy{@the genitive is not known}", w.winner, w.however())
	case w.high == unbounded:
		return w.say("%v can win %s", w.winner, w.however())
	case w.high == 0 && w.outcome == solver.Loss && winsWithoutMoving:
		return w.say("%v wins %s, %s", w.winner, w.however(), w.within(0))
	case w.high == 0:
		return w.say("the game is over and %v has won", w.winner)
	case w.high == 1 && w.outcome == solver.Win && !winsWithoutMoving: // the loser has no say
		return w.say("%v can win %s", w.winner, w.within(1))
	}
	return w.say("%v can win %s %s", w.winner, w.within(w.high), w.however())
}

// cannotWin says, with no subject, that the winner cannot force a win at this depth or less.
func (w winWording) cannotWin(depth int) string {
	switch {
	case depth == unbounded:
		return w.say("cannot be sure to win")
	case depth == 0:
		return w.say("cannot be sure to win, %s", w.within(0))
	case w.hasDepth0 || w.movesMade+depth > 2:
		next := grammar.Ordinal(w.lang, w.movesMade+depth+1, grammar.Genitive)
		return w.say("cannot be sure to win before {#2 his|her|their} %v move", next, w.winner)
	}
	return w.say("cannot be sure to win %s", w.within(depth))
}

// within says that the winner needs at most depth more moves.
func (w winWording) within(depth int) string {
	n := w.movesMade + depth
	switch {
	case n == 0:
		return w.say("without making a move")
	case depth == 0:
		return w.say("without making another move")
	case depth == 1 && !w.hasDepth0:
		return w.say("with {#2 his|her|their} %v move", grammar.Ordinal(w.lang, n, grammar.Instrumental), w.winner)
	case n == 2 && (!w.hasDepth0 || w.movesMade == 1):
		return w.say("with {#1 his|her|their} first or second move", w.winner)
	}
	return w.say("no later than {#2 his|her|their} %v move", grammar.Ordinal(w.lang, n, grammar.Genitive), w.winner)
}

// however says that the loser's play does not matter.
func (w winWording) however() string {
	switch {
	case w.loser.Genitive != "":
		return w.say("however %v plays{@the genitive is known}", w.loser, w.loser.Genitive)
	case w.loser.Gender != pf.NoGender:
		return w.say("however %v plays{@the gender is known}", w.loser)
	}
	return w.howeverByName(w.loser)
}

// howeverByName needs no case or gender. In Russian it is a subordinate clause.
func (w wording) howeverByName(loser grammar.Player) string {
	return w.say("however %v plays{@only the name is known}", loser)
}

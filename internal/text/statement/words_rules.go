package statement

import (
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/message"
)

// game returns the rules in words. All of them must have been recognised.
func (w wording) game(edges edgeCases) document.Doc {
	var doc document.Doc
	moves := mapSlice(w.rules.moves, w.move)
	turns := w.say("They take turns, and %v moves first.", w.players[0])
	if len(moves) == 1 {
		doc.Add(w.introduction(), turns, w.say("In one move a player may %s.", moves[0]))
	} else {
		doc.Add(w.introduction(), turns, w.say("In one move a player may do one of these:"))
		doc.AddClauses(moves)
	}
	doc.Add(slices.Concat(w.allowedMoves(edges), w.repeats(), w.ending(edges), w.counting())...)
	return doc
}

// afterOwnRules returns what a question relies on where the file's text stands for the rules.
func (w wording) afterOwnRules() []string {
	turns := w.say("%v moves first, and %v second.", w.players[0], w.players[1])
	return append([]string{turns}, w.counting()...)
}

func (w wording) introduction() string {
	first, second, piles := w.players[0], w.players[1], len(w.scope.file.Piles)
	switch piles {
	case 1:
		return w.say("%v and %v play the following game with a pile of stones.", first, second)
	case 2:
		return w.say("%v and %v play the following game with two piles of stones.", first, second)
	}
	return w.say("%v and %v play the following game with %s piles of stones.", first, second, grammar.Cardinal(w.lang, piles), piles)
}

// allowedMoves returns the sentences on which moves may be made.
func (w wording) allowedMoves(edges edgeCases) []string {
	var sentences []string
	addIf := func(applies bool, sentence message.Format) {
		if applies {
			sentences = append(sentences, w.say(sentence))
		}
	}
	chooses := slices.ContainsFunc(w.rules.moves, (*move).choosesPile)
	names := slices.ContainsFunc(w.rules.moves, func(m *move) bool { return len(m.changes) > 0 && isNamedPile(m.changes[0].pile) })
	passes := slices.ContainsFunc(w.rules.moves, func(m *move) bool { return len(m.changes) == 0 })
	addIf(chooses && !names, "The player chooses the pile.")
	addIf(chooses && names, "Where the pile is not named, the player chooses it.")
	addIf(passes, "A pass counts as a move.")
	addIf(w.scope.file.Signed, "The number of stones in a pile may be negative.")
	addIf(edges.negativePile, "A move that would make the number of stones in a pile negative is not allowed.")
	if w.rules.legal != nil {
		sentences = append(sentences, w.say("A move is allowed only if after it %s.", w.condition(w.rules.legal, holds)))
	}
	addIf(edges.idleMove, "A move is allowed even if it changes nothing.")
	return sentences
}

// repeats returns the sentences on "no_repeat".
func (w wording) repeats() []string {
	var rule, meaning message.Format
	switch w.scope.file.NoRepeat {
	case pf.RepeatFreely:
		return nil
	case pf.NotOpponents:
		rule = "A player may not repeat the move that the opponent has just made."
	case pf.NotOwn:
		rule = "A player may not repeat their own previous move."
	default:
		panic(noWords)
	}
	switch {
	case len(w.rules.moves) == 1:
		meaning = "Any two moves count as the same."
	case slices.ContainsFunc(w.rules.moves, (*move).varies):
		meaning = "To repeat is to choose the same item of the list, even with another pile or number of stones."
	default:
		meaning = "To repeat is to choose the same item of the list."
	}
	return []string{w.say(rule), w.say(meaning)}
}

// ending returns the sentences on when the game ends and who wins it.
func (w wording) ending(edges edgeCases) []string {
	r := w.rules
	var sentences []string
	add := func(format message.Format, args ...any) { sentences = append(sentences, w.say(format, args...)) }
	if r.end != nil {
		add("The game ends as soon as %s.", w.condition(r.end, comesTrue))
	}
	mayLackMove := edges.noMove || r.end == nil
	if r.lastMoveWins != nil {
		if mayLackMove {
			add("If a player has no allowed move, the game ends, and the opponent is taken to have moved last.")
		}
		add("If at the end %s, the player who moved last wins; otherwise the opponent does.", w.condition(r.lastMoveWins, holds))
		return sentences
	}
	var lastMove, lackOfMove message.Format = "The player who made the last move wins.", "If a player has no allowed move, the game ends, and that player loses."
	if r.lastMoveMayLose {
		lastMove, lackOfMove = "The player who made the last move loses.", "If a player has no allowed move, the game ends, and that player wins."
	}
	if r.end != nil {
		add(lastMove)
	}
	if mayLackMove {
		add(lackOfMove)
	}
	return sentences
}

// counting says how the winner's moves are counted, if a last move can lose.
func (w wording) counting() []string {
	switch {
	case !w.rules.lastMoveMayLose:
		return nil
	case w.scope.file.CountForfeit:
		return []string{w.say("If the last move loses, the winner is deemed to have made one more move, and to have won with it.")}
	}
	return []string{w.say("Only the moves that the winner really made are counted: " +
		"for example, if the opponent moves and loses after the winner's first move, that is a win with the first move.")}
}

// start returns the sentences on what a question starts from.
func (w wording) start(start []pf.Expr, found survey) string {
	sizes, unknowns := mapSlice(start, w.scope.polynomial), w.scope.unknowns
	first := sizes[0]
	piles := []string{w.say("there {#2 is|are} %s {#2 stone|stones} %[3]s", w.operand(first), countOf(first), w.pile(in, firstPile))}
	for i, size := range sizes[1:] {
		nth := grammar.Ordinal(w.lang, i+2, grammar.FeminineOblique)
		piles = append(piles, w.say("%s {#2 stone|stones} in the %[3]v", w.operand(size), countOf(size), nth))
	}
	// Russian lists the piles with commas alone.
	text := w.say("At the start %s", grammar.And(w.lang, piles), strings.Join(piles, ", "))

	if len(unknowns) > 0 {
		names := grammar.And(w.lang, w.unknownNames())
		bounds := strings.Join(mapSlice(unknowns, w.bounds), ", ")
		text = w.say("%s; %s {#4 is an integer|are integers}, %s", text, names, bounds, len(unknowns))
	}
	text += "."
	if found.ended {
		text += " " + w.say("Starts in which the condition that ends the game already holds are left out.")
	}
	return text
}

func (w wording) bounds(r pf.Range) string {
	low := w.formula(w.scope.polynomial(r.Low))
	if r.High == nil {
		return r.Name + " ≥ " + low
	}
	return low + " ≤ " + r.Name + " ≤ " + w.formula(w.scope.polynomial(r.High))
}

func (w wording) unknownNames() []string {
	return mapSlice(w.scope.unknowns, func(r pf.Range) string { return r.Name })
}

package statement

import (
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A paragraph collects sentences on the rules.
type paragraph struct {
	wording
	sentences []string
}

func (p *paragraph) add(format message.Format, args ...any) {
	p.sentences = append(p.sentences, p.say(format, args...))
}

func (p *paragraph) addIf(applies bool, format message.Format, args ...any) {
	if applies {
		p.add(format, args...)
	}
}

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
	p := &paragraph{wording: w}
	p.allowedMoves(edges)
	p.repeats()
	p.ending(edges)
	p.counting()
	doc.Add(p.sentences...)
	return doc
}

// afterOwnRules returns what a question relies on where the file's text stands for the rules.
func (w wording) afterOwnRules() []string {
	p := &paragraph{wording: w}
	p.add("%v moves first, and %v second.", w.players[0], w.players[1])
	p.counting()
	return p.sentences
}

// afterOwnWording returns what our words for a question rely on, and a teacher's
// wording of the rules is unlikely to say.
func (w wording) afterOwnWording() []string {
	p := &paragraph{wording: w}
	p.counting()
	return p.sentences
}

func (w wording) introduction() string {
	first, second, piles := w.players[0], w.players[1], len(w.rules.file.Piles)
	switch piles {
	case 1:
		return w.say("%v and %v play the following game with a pile of stones.", first, second)
	case 2:
		return w.say("%v and %v play the following game with two piles of stones.", first, second)
	}
	return w.say("%v and %v play the following game with %s piles of stones.", first, second, grammar.Cardinal(w.lang, piles), piles)
}

// allowedMoves says which moves may be made.
func (p *paragraph) allowedMoves(edges edgeCases) {
	r := p.rules
	chooses := slices.ContainsFunc(r.moves, (*move).choosesPile)
	names := slices.ContainsFunc(r.moves, func(m *move) bool { return len(m.changes) > 0 && isNamedPile(m.changes[0].pile) })
	passes := slices.ContainsFunc(r.moves, func(m *move) bool { return len(m.changes) == 0 })
	p.addIf(chooses && !names, "The player chooses the pile.")
	p.addIf(chooses && names, "Where the pile is not named, the player chooses it.")
	p.addIf(passes, "A pass counts as a move.")
	p.addIf(r.file.Signed, "The number of stones in a pile may be negative.")
	p.addIf(edges.negativePile, "A move that would make the number of stones in a pile negative is not allowed.")
	if r.legal != nil {
		p.add("A move is allowed only if after it %s.", p.condition(r.legal, holds))
	}
	p.addIf(edges.idleMove, "A move is allowed even if it changes nothing.")
}

// repeats says what "no_repeat" bars.
func (p *paragraph) repeats() {
	switch p.rules.file.NoRepeat {
	case pf.RepeatFreely:
		return
	case pf.NotOpponents:
		p.add("A player may not repeat the move that the opponent has just made.")
	case pf.NotOwn:
		p.add("A player may not repeat their own previous move.")
	default:
		panic(noWords)
	}
	switch {
	case len(p.rules.moves) == 1:
		p.add("Any two moves count as the same.")
	case slices.ContainsFunc(p.rules.moves, (*move).varies):
		p.add("To repeat is to choose the same item of the list, even with another pile or number of stones.")
	default:
		p.add("To repeat is to choose the same item of the list.")
	}
}

// ending says when the game ends and who wins it.
func (p *paragraph) ending(edges edgeCases) {
	r := p.rules
	if r.end != nil {
		p.add("The game ends as soon as %s.", p.condition(r.end, comesTrue))
	}
	mayLackMove := edges.noMove || r.end == nil
	if r.lastMoveWins != nil {
		p.addIf(mayLackMove, "If a player has no allowed move, the game ends, and the opponent is taken to have moved last.")
		p.add("If at the end %s, the player who moved last wins; otherwise the opponent does.", p.condition(r.lastMoveWins, holds))
		return
	}
	p.addIf(r.end != nil && r.lastMoveMayLose, "The player who made the last move loses.")
	p.addIf(r.end != nil && !r.lastMoveMayLose, "The player who made the last move wins.")
	p.addIf(mayLackMove, "If a player has no allowed move, the game ends, and that player {#1 wins|loses}.", grammar.If(r.lastMoveMayLose))
}

// counting says how the winner's moves are counted, if a last move can lose.
func (p *paragraph) counting() {
	p.addIf(p.rules.lastMoveMayLose && p.rules.file.CountForfeit,
		"If the last move loses, the winner is deemed to have made one more move, and to have won with it.")
	p.addIf(p.rules.mayWinWithoutMoving(), "Only the moves that the winner really made are counted: "+
		"for example, if the opponent moves and loses after the winner's first move, that is a win with the first move.")
}

// start returns the sentences on what a question starts from.
func (w wording) start(start []pf.Expr, found survey) string {
	sizes, unknowns := mapSlice(start, w.rules.polynomial), w.unknowns
	first := sizes[0]
	piles := []string{w.say("there {#2 is|are} %s {#2 stone|stones} %[3]s", w.operand(first), countOf(first), w.pile(grammar.In, firstPile))}
	for i, size := range sizes[1:] {
		nth := grammar.Ordinal(w.lang, i+2, grammar.In)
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
	low := w.formula(w.rules.polynomial(r.Low))
	if r.High == nil {
		return r.Name + " ≥ " + low
	}
	return low + " ≤ " + r.Name + " ≤ " + w.formula(w.rules.polynomial(r.High))
}

func (w wording) unknownNames() []string {
	return mapSlice(w.unknowns, func(r pf.Range) string { return r.Name })
}

package statement

import (
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/solver"
)

// question returns the parts of a question, after the sentences on its start if it has any.
func (w wording) question(start string, parts []part) document.Doc {
	if len(parts) == 1 {
		return w.part(start, parts[0])
	}
	var doc document.Doc
	if start != "" {
		doc.Add(start)
	}
	for i, p := range parts {
		doc = append(doc, w.part(fmt.Sprintf("%d)", i+1), p)...)
	}
	doc.Add(w.say("Give the answers to all parts in order."))
	return doc
}

// part returns a part of a question. Its first paragraph opens with prefix.
func (w wording) part(prefix string, p part) document.Doc {
	says := w.conditions(p)
	ask := w.askIndirectly
	if w.canAskDirectly(p) {
		ask = w.askDirectly
	}
	opening, rest := ask(p, says)
	if p.noAnswer {
		rest = append(rest, w.say("If there are none, say so."))
	}

	var doc document.Doc
	first := slices.DeleteFunc([]string{prefix, says.known, opening}, func(s string) bool { return s == "" })
	if says.list == nil {
		doc.Add(append(first, rest...)...)
		return doc
	}
	doc.Add(first...)
	doc.AddClauses(says.list)
	doc.Add(rest...)
	return doc
}

// A conditionText is what a part asks of a start, in words.
type conditionText struct {
	known    string   // a sentence before the request, or ""
	forWhich string   // the end of the request, with its full stop or colon
	list     []string // what follows the colon
}

func (w wording) conditions(p part) conditionText {
	if first := p.conditions[0][0]; p.isPoorFirstMove() && !w.rules.mayWinWithoutMoving() {
		return conditionText{known: w.win(first.afterMove[0].labels, 1).wonAfterPoorMove(), forWhich: w.say("this situation is possible.")}
	}
	if p.or && len(p.conditions) > 1 {
		return conditionText{forWhich: w.say("at least one of these holds:"), list: mapSlice(p.conditions, w.sentence)}
	}
	var list []string
	strategy := ""
	for _, c := range slices.Concat(p.conditions...) {
		if c.kind == labelClause && w.isStock(c.labels, c.ply, solver.Win, 2) {
			win := w.win(c.labels, c.ply)
			strategy, list = win.hasStrategy(), append(list, win.winsWithSecondMove()...)
		} else {
			list = append(list, w.clause(c)...)
		}
	}
	if len(list) == 1 {
		return conditionText{forWhich: list[0] + "."}
	}
	allHold := w.say("{#2 both|all} of these conditions hold:", grammar.Cardinal(w.lang, len(list)), grammar.If(len(list) == 2), len(list))
	if strategy != "" {
		allHold = w.say("%s, and %s{@one more clause}", strategy, allHold)
	}
	return conditionText{forWhich: allHold, list: list}
}

// sentence says that all the clauses hold.
func (w wording) sentence(clauses []clause) string {
	return w.chain("%s, and %s{@one more clause}", slices.Concat(mapSlice(clauses, w.clause)...))
}

// clause returns one phrase for c, or two that both hold.
func (w wording) clause(c clause) []string {
	switch mover := w.players[c.ply%2]; c.kind {
	case numberClause:
		if c.ply == 0 && c.namesPiles {
			return []string{w.say("at the start %s", w.condition(c.numbers, holds))}
		}
		return []string{w.condition(c.numbers, holds)}
	case labelClause:
		return w.labels(c.labels, c.ply)
	case someMoveClause:
		return []string{w.say("%v can make a move (not necessarily the best) after which %s", mover, w.sentence(c.afterMove))}
	case noMoveClause:
		return []string{w.say("%v cannot make a move after which %s", mover, w.sentence(c.afterMove))}
	case everyMoveClause:
		return []string{w.say("%v can move, and after every such move %s", mover, w.sentence(c.afterMove))}
	case overClause:
		return []string{w.say("the game is over")}
	}
	panic(noWords)
}

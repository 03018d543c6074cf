package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/asking"
)

// An asker words one question.
type asker struct {
	*writer
	voice  // with the question's unknowns
	starts starts
}

// A clause is a piece of a question's condition, in words.
type clause struct {
	text string
	kind clauseKind
}

// Kinds of clause, in the order in which a sentence can hold them unambiguously.
type clauseKind int

const (
	ofNumbers clauseKind = iota
	ofChoices            // numbers, joined by "or"
	ofLabels
	ofMoves // runs to the end of the sentence
)

// where returns the clauses of a condition on the start, and whether one of
// them is enough. It returns none if there are no words for it.
func (a *asker) where(e pf.Expr) (clauses []string, or bool) {
	parts := a.conjuncts(e, 0)
	if b, ok := e.(*pf.Binary); ok && b.Op == pf.Or && parts == nil {
		for _, x := range asking.Operands(e, pf.Or) {
			text := a.sentence(x, 0)
			if text == "" {
				return nil, false
			}
			clauses = append(clauses, text)
		}
		return clauses, true
	}
	for _, c := range parts {
		clauses = append(clauses, c.text)
	}
	return clauses, false
}

// conjuncts returns clauses that together say e, or nil.
func (a *asker) conjuncts(e pf.Expr, ply int) []clause {
	if c, ok := a.clauseOf(e, ply); ok {
		return []clause{c}
	}
	var clauses []clause
	for _, x := range asking.Operands(e, pf.And) {
		c, ok := a.clauseOf(x, ply)
		if !ok {
			return nil
		}
		clauses = append(clauses, c)
	}
	return clauses
}

// sentence returns e as one run of words, or "" if that could be read two ways.
func (a *asker) sentence(e pf.Expr, ply int) string {
	clauses := a.conjuncts(e, ply)
	slices.SortStableFunc(clauses, func(x, y clause) int { return int(x.kind - y.kind) })
	var texts []string
	for i, c := range clauses {
		if c.kind == ofChoices && len(clauses) > 1 || c.kind == ofMoves && i < len(clauses)-1 {
			return ""
		}
		texts = append(texts, c.text)
	}
	return strings.Join(texts, a.Pick(" и при этом ", " and also "))
}

func (a *asker) clauseOf(e pf.Expr, ply int) (clause, bool) {
	if pf.OnlyLabels(e) {
		c, ok := a.claim(e, ply)
		if !ok {
			return clause{}, false
		}
		return clause{a.sayClaim(c, ply), ofLabels}, true
	}
	if text := a.quantifier(e, ply, false); text != "" {
		return clause{text, ofMoves}, true
	}
	c := a.condition(e, false)
	if c == nil {
		return clause{}, false
	}
	said := clause{text: a.clause(c, holds)}
	if ply == 0 && pf.Uses(func(n *pf.Name) bool { return n.Kind == pf.PileName }, e) {
		said.text = a.Pick("в начальный момент ", "at the start ") + said.text
	}
	if c.or && len(c.tests) > 1 {
		said.kind = ofChoices
	}
	return said, true
}

// quantifier words some(c), not some(c) and every(c), or returns "".
func (a *asker) quantifier(e pf.Expr, ply int, negated bool) string {
	if not, ok := e.(*pf.Unary); ok && not.Op == pf.Not {
		return a.quantifier(not.X, ply, !negated)
	}
	call, ok := e.(*pf.Call)
	if !ok || call.Func != pf.Some && (call.Func != pf.Every || negated) {
		return ""
	}
	mover, after := a.players[ply%2].Name, a.sentence(call.Args[0], ply+1)
	switch {
	case after == "":
		return ""
	case call.Func == pf.Every:
		return a.Say("%s может сделать ход, и после любого такого хода %s", "%s can move, and after every such move %s", mover, after)
	case negated:
		return a.Say("%s не может сделать ход, после которого %s", "%s cannot make a move after which %s", mover, after)
	}
	return a.Say("%s может сделать ход (не обязательно лучший), после которого %s",
		"%s can make a move (not necessarily the best) after which %s", mover, after)
}

package statement

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// The methods here give the commonest parts of the model a short form, and leave
// all others to the wording of statements.

// isKnown reports whether a part of the model can be written in a file. In a draft
// it may be unsettled, and then it has no words either.
func (g glosser) isKnown(write func(*coder)) bool {
	c := &coder{rules: g.rules, unknowns: g.reader.unknowns, params: new(params), allowed: g.reader.allUnknowns()}
	write(c)
	return c.err == nil
}

func (r *reader) allUnknowns() []variable { return mapSlice(r.unknowns, r.unknown) }

// unsettled stands for a part that is not known.
func (g glosser) unsettled() string { return g.say("will be plain once the rest is understood") }

// moves returns one line for the moves that have signs, and one for each of the others.
func (g glosser) moves(moves []*move) []string {
	isRefused := func(gap remark) bool { return gap.sentence == g.reader.source("moves") } // which may be for any move
	isUnsettled := func(m *move) bool { return !g.isKnown(func(c *coder) { c.move(m, "") }) }
	if len(moves) == 0 || slices.ContainsFunc(g.reader.gaps, isRefused) || slices.ContainsFunc(moves, isUnsettled) {
		return g.line("Moves: %s", g.unsettled())
	}
	var signs, lines []string
	for _, m := range moves {
		if sign := g.sign(m); sign != "" {
			signs = append(signs, sign)
		} else {
			lines = append(lines, g.say("Move: %s", g.move(m)))
		}
	}
	switch list := strings.Join(signs, ", "); {
	case signs == nil:
		return lines
	case len(g.rules.file.Piles) > 1:
		return append(g.line("Moves: %s in any pile", list), lines...)
	default:
		return append(g.line("Moves: %s", list), lines...)
	}
}

// sign returns "+2" or "×3" for a move that is always allowed and on any pile, or else "".
func (g glosser) sign(m *move) string {
	if m.guard != nil || m.uses > 0 || len(m.changes) != 1 || m.changes[0].isConditional() || !m.choosesPile() && len(g.rules.file.Piles) > 1 {
		return ""
	}
	switch e := m.changes[0].effects[0]; {
	case e.kind == fixedAmount && e.takes:
		return "−" + grammar.Number(e.n)
	case e.kind == fixedAmount:
		return "+" + grammar.Number(e.n)
	case e.kind == multiply:
		return "×" + grammar.Number(e.n)
	case e.kind == divideDown, e.kind == divideUp:
		return g.say("÷%d (rounded {#2 up|down})", e.n, grammar.If(e.kind == divideUp))
	}
	return ""
}

// rule returns the line for a condition, which the format takes.
func (g glosser) rule(format message.Format, cond *condition) []string {
	if !g.isKnown(func(c *coder) { c.condition(cond) }) {
		return g.line(format, g.unsettled())
	}
	bound, isBound := cond.bound()
	bound = g.rules.respelled(bound)
	if inAll := bound.subject == pileSum; isBound && (inAll || bound.subject == firstPile && len(g.rules.file.Piles) == 1) {
		return g.line(format, g.say("stones in {#3 all|the pile} %s %s", comparisonWords[bound.op].sign, g.formula(bound.other), grammar.If(inAll)))
	}
	return g.line(format, g.condition(cond, holds))
}

func (g glosser) winner() []string {
	if g.rules.lastMoveWins != nil {
		return g.rule("The last move wins if %s, and otherwise loses", g.rules.lastMoveWins)
	}
	return g.line("The last move {#1 loses|wins}", grammar.If(g.rules.lastMoveMayLose))
}

// starts returns the starts of questions that a sentence bears on.
func (g glosser) starts(s sentence) (lines []string) {
	var texts []string
	names := map[string][]string{}
	for _, q := range g.reader.questions {
		if slices.Contains(q.start.sentences, s) {
			text := g.start(q.start, false)
			texts, names[text] = withLines(texts, text), append(names[text], q.name)
		}
	}
	for _, text := range texts {
		if n := len(names[text]); n == len(g.reader.questions) {
			lines = append(lines, g.say("Start: %s", text))
		} else {
			lines = append(lines, g.say("Start in {#3 question|questions} %s: %s", grammar.And(g.lang, names[text]), text, grammar.If(n == 1)))
		}
	}
	return lines
}

// start returns "7 and S; 1 ≤ S ≤ 58". If each is set, one size is that of every pile.
func (g glosser) start(s *start, each bool) string {
	if slices.ContainsFunc(s.filters, func(r relation) bool { return r.op == lost }) {
		return g.unsettled()
	}
	sizes := grammar.And(g.lang, mapSlice(s.sizes, g.formula))
	if each {
		sizes = g.say("%s in each pile", sizes)
	}
	limits := mapSlice(s.ranges, func(u unknownRange) string { return g.between(g.symbol(u.unknown), u.low, u.high) })
	limits = append(limits, mapSlice(s.filters, func(r relation) string { return g.relation(r, holds) })...)
	return strings.Trim(sizes+"; "+strings.Join(limits, ", "), "; ")
}

// question returns a line for each part of the question that a sentence belongs to.
func (g glosser) question(s sentence, tell func(name string, q *question, p part) string) []string {
	q := g.reader.questionWith(s)
	if q == nil {
		return nil
	}
	name := g.say("Question{@with no number}")
	if q.name != "" {
		name = g.say("Question %s", q.name)
	}
	if q.parts == nil || !g.isKnown(func(c *coder) { c.ask(q.parts) }) {
		return g.line("%s: %s", name, g.unsettled())
	}
	return mapSlice(q.parts, func(p part) string { return tell(name, q, p) })
}

// questionWith returns the question that a sentence belongs to, or nil. One that
// a draft lacks is settled without its start, or else has no parts.
func (r *reader) questionWith(s sentence) *question {
	if i := slices.IndexFunc(r.questions, func(q *question) bool { return slices.Contains(q.sentences, s) }); i >= 0 {
		return r.questions[i]
	}
	i := slices.IndexFunc(r.tasks, func(t *task) bool { return slices.Contains(t.sentences, s) })
	if i < 0 {
		return nil
	}
	anyStart := &start{ranges: mapSlice(r.allUnknowns(), func(v variable) unknownRange { return unknownRange{unknown: v} })}
	if trial := *r; len(anyStart.ranges) > 0 { // whose doubts are dropped
		if q, err := trial.questionFrom(anyStart, r.tasks[i]); err == nil {
			return q
		}
	}
	return &question{name: r.tasks[i].name}
}

// asked tells all of a part.
func (g glosser) asked(name string, q *question, p part) string {
	isOne := len(p.requests) == 1 && p.requests[0].N == 1
	return g.say("%s: %s for which %s", name, g.requests(q, p, false), g.claims(p), grammar.If(isOne))
}

// given tells its condition.
func (g glosser) given(name string, _ *question, p part) string {
	return g.say("%s, the condition: %s", name, g.claims(p))
}

// wanted tells what its answer is to be.
func (g glosser) wanted(name string, q *question, p part) string {
	return g.say("%s, the answer: %s", name, g.requests(q, p, true))
}

// requests returns what a part asks for. The usual order of values is told only if withOrder is set.
func (g glosser) requests(q *question, p part, withOrder bool) string {
	return grammar.And(g.lang, mapSlice(p.requests, func(r request) string {
		if r.Desc || withOrder && (r.Kind == pf.All || r.N > 1) {
			return g.requested(q.start, r) + " " + g.order(r)
		}
		return g.requested(q.start, r)
	}))
}

func (g glosser) requested(s *start, r request) string {
	names := mapSlice(s.ranges, func(u unknownRange) string { return g.symbol(u.unknown) })
	if r.Kind == pf.Count && len(names) == 1 {
		return g.say("the number of values of %s", names[0])
	} else if r.Kind == pf.Count {
		return g.say("the number of {#2 pairs|tuples} (%s)", strings.Join(names, ", "), grammar.If(len(names) == 2))
	}

	if v := r.quantity.asVariable(); (v == pileSum || v == chosenPile) && s.sizes != nil { // all the stones at the start
		r.quantity = sum(s.sizes...)
	}
	of := g.operand(r.quantity)
	if legend := g.legend(r.quantity); legend != "" {
		of += " (" + legend + ")"
	}
	switch {
	case r.Kind == pf.All:
		return g.say("all %s", of)
	case r.Kind == pf.Total:
		return g.say("the sum of all %s, with repeats", of)
	case !r.isExtreme():
		return g.say("the {#2 product|sum} of all %s", of, grammar.If(r.Kind == pf.Product))
	case r.N == 1:
		return g.say("the {#2 least|greatest} %s", of, r)
	}
	return g.say("the %s {#3 least|greatest} %s", grammar.Cardinal(g.lang, r.N), of, r)
}

// claims returns the condition of a part.
func (g glosser) claims(p part) string {
	if p.or && len(p.conditions) > 1 {
		return g.say("at least one of these holds:") + " " + strings.Join(mapSlice(p.conditions, g.sentence), "; ")
	}
	return g.chain("%s, and %s{@one more clause}", mapSlice(slices.Concat(p.conditions...), g.claim))
}

// claim has short words for the kinds of clause that the exam asks about.
func (g glosser) claim(c clause) string {
	alone := part{conditions: [][]clause{{c}}}
	switch l := c.labels; {
	case alone.isPoorFirstMove():
		return g.say("%v can win with the first move after some move by %v", g.players[1], g.players[0], holder(g.players[0]))
	case c.kind == labelClause && l.outcome != solver.Draw && l.high > 0 && l.high != unbounded && l.isJust(l.outcome, l.high):
		win := g.win(l, c.ply)
		if l.high == 1 {
			return g.say("%v is sure to win with the first move", win.winner)
		}
		return g.say("%v is sure to win in %d moves, but not sooner", win.winner, l.high)
	}
	return g.sentence([]clause{c})
}

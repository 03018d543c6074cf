package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// What the end of a game measures. A single pile is a total too, and the others go by their numbers.
const (
	total     = "total"
	product   = "product"
	anyPile   = "any"
	everyPile = "every"
	noMove    = "stuck" // nothing: the game ends when a player cannot move
)

var signs = []struct {
	op    pf.Op
	words message.Format
}{
	{pf.GreaterEqual, "at least{@form}"},
	{pf.Greater, "more than{@form}"},
	{pf.LessEqual, "at most{@form}"},
	{pf.Less, "fewer than{@form}"},
	{pf.Equal, "exactly{@form}"},
}

func isUpward(sign pf.Op) bool { return sign == pf.GreaterEqual || sign == pf.Greater }

func (b *builder) measures() []Option {
	say := b.lang.Sprintf
	if len(b.piles) == 1 {
		return []Option{{total, say("the pile has")}}
	}
	options := []Option{
		{total, say("the piles together have")},
		{product, say("the product of the piles is")},
		{anyPile, say("at least one pile has")},
		{everyPile, say("every pile has")},
	}
	for i := range min(len(b.piles), pf.MaxPiles) {
		options = append(options, Option{strconv.Itoa(i + 1), say("pile %d has", i+1)})
	}
	return options
}

// comparisons returns the spellings of a bound on a measure.
func (b *builder) comparisons(measure string, sign pf.Op) []string {
	bound := " " + string(sign) + " #"
	left := strings.Join(b.piles, " + ")
	switch i, _ := strconv.Atoi(measure); {
	case i > 0:
		left = b.piles[i-1]
	case measure == product:
		left = strings.Join(b.piles, " * ")
	case measure == anyPile || measure == everyPile:
		joint, extreme := " and ", pf.Min
		if measure == anyPile {
			joint = " or "
		}
		if (measure == anyPile) == isUpward(sign) {
			extreme = pf.Max
		}
		each := strings.Join(b.piles, bound+joint) + bound
		if sign == pf.Equal {
			return []string{each}
		}
		return []string{string(extreme) + "(" + strings.Join(b.piles, ", ") + ")" + bound, each}
	}
	return []string{left + bound, "# " + string(sign.Mirrored()) + " " + left}
}

// An ending is the rule "end". The id of its shape is a measure and a sign.
type ending struct {
	rule
	measure string // "" if it has no shape
	sign    pf.Op
}

func endID(measure string, sign pf.Op) string { return measure + " " + string(sign) }

func (b *builder) ending() ending {
	var shapes []shape
	for _, m := range b.measures() {
		for _, sign := range signs {
			shapes = append(shapes, shape{id: endID(m.Value, sign.op), spellings: b.comparisons(m.Value, sign.op), usual: "50"})
		}
	}
	shapes = append(shapes, shape{id: noMove, spellings: []string{"false"}})
	e := ending{rule: b.rule(b.getOr("end", "false"), shapes)}
	if e.shape != nil {
		measure, sign, _ := strings.Cut(e.shape.id, " ")
		e.measure, e.sign = measure, pf.Op(sign)
	}
	return e
}

// getOr returns the text at p, or its default if the key is missing.
func (d *document) getOr(p path, usual string) string {
	if d.find(p) == nil {
		return usual
	}
	return d.get(p)
}

func (b *builder) endSection() {
	b.open("The end of the game{@form}")
	e := b.ending()
	w := b.winner(e)
	endRole, ceilingRole := b.endRoles(e, w)
	if b.isText("end") {
		b.endRow(e, endRole)
	}
	if b.isText("last_move_wins") {
		b.winnerRow(w, ceilingRole)
	}
	if w.id() != "wins" || b.find("count_forfeit") != nil {
		b.checkRow("count_forfeit", "a losing last move counts as one more move of the winner")
	}
	if e.isFormula || w.isFormula {
		b.section().Hint = b.lang.Sprintf("In a formula, the {#1 pile is|piles are} called %[2]s.", len(b.piles), strings.Join(b.piles, ", "))
	}
}

// endRoles returns how the number that ends the game would vary, and how the ceiling
// on the last move would: the first stays below the second.
func (b *builder) endRoles(e ending, winner rule) (end, ceiling role) {
	end, ceiling = role{letters: "N", above: 60}, role{letters: "M", above: 20}
	low, _ := b.value(e.amount)
	high, ok := b.value(winner.amount)
	if !ok || high <= low {
		return end, ceiling
	}
	if slices.Contains(b.params, e.amount) {
		ceiling.over, ceiling.above = e.amount, (high-low+1)/2
	}
	isCountedFromEnd := func(s span) bool { return s.name == winner.amount && slices.Contains(words(s.low), e.amount) }
	if !slices.ContainsFunc(b.spans("variants"), isCountedFromEnd) {
		end.below, end.above, end.least = low/2, (high-low)/2, 1
	}
	return end, ceiling
}

func (b *builder) endRow(e ending, role role) {
	const p path = "end"
	say := b.lang.Sprintf
	write := func(text string) { b.setUnless(p, text, "false") }
	options := append(b.measures(), Option{noMove, say("a player cannot move{@form}")}, Option{byFormula, say("a formula holds")})
	chosen := e.measure
	if e.isFormula {
		chosen = byFormula
	}
	parts := []Part{b.choice(p.key("kind"), say("What ends the game"), chosen, options, func(id string) {
		if id != noMove {
			id = endID(id, cmp.Or(e.sign, pf.GreaterEqual))
		}
		write(b.as(e.rule, id))
	})}
	if !e.isFormula && e.sign != "" {
		var options []Option
		for _, s := range signs {
			options = append(options, Option{string(s.op), say(s.words)})
		}
		parts = append(parts, b.choice(p.key("sign"), say("Comparison{@form}"), string(e.sign), options, func(sign string) {
			write(b.as(e.rule, endID(e.measure, pf.Op(sign))))
		}))
	}
	parts = append(parts, b.ruleField(p, e.rule, number{label: say("the number that ends the game"), role: role}, write)...)
	b.row(p, b.say("The game ends when %v{@form}", parts))
}

// winner returns the rule "last_move_wins".
func (b *builder) winner(e ending) rule {
	const margin = 20 // of a new ceiling over the end
	say := b.lang.Sprintf
	n, _ := b.value(e.amount)
	ceiling := say("wins, but loses if the pile has more than")
	if len(b.piles) > 1 {
		ceiling = say("wins, but loses if the total is more than")
	}
	return b.rule(b.getOr("last_move_wins", "true"), []shape{
		{id: "wins", label: say("wins{@form}"), spellings: []string{"true"}},
		{id: "loses", label: say("loses{@form}"), spellings: []string{"false"}},
		{id: "ceiling", label: ceiling, spellings: b.comparisons(total, pf.LessEqual), usual: strconv.Itoa(n + margin)},
	})
}

func (b *builder) winnerRow(r rule, role role) {
	const p path = "last_move_wins"
	say := b.lang.Sprintf
	write := func(text string) { b.setUnless(p, text, "true") }
	kind := b.shapeChoice(p, say("Who wins{@form}"), say("wins if a formula holds, and otherwise loses"), r, write)
	field := b.ruleField(p, r, number{label: say("the bound past which the last move loses"), role: role}, write)
	b.row(p, b.say("Whoever moves last %v", slices.Insert(field, 0, kind)))
}

package form

import (
	"fmt"
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

func (b *builder) moveShapes() []shape {
	say := b.lang.Sprintf
	shapes := []shape{
		{id: "add", label: say("increase the pile by"), spellings: []string{"x + #", "# + x"}, usual: "1"},
		{id: "take", label: say("decrease the pile by"), spellings: []string{"x - #"}, usual: "1"},
		{id: "multiply", label: say("multiply the pile by"), spellings: []string{"x * #", "# * x"}, usual: "2"},
		{id: "down", label: say("divide, rounding down, by"), spellings: []string{"x // #"}, usual: "2"},
		{
			id: "up", label: say("divide, rounding up, by"), spellings: []string{"(x + # - 1) // #", "(x + (# - 1)) // #"}, usual: "2",
			short: func(n int) string { return fmt.Sprintf("(x + %d) // %d", n-1, n) },
		},
	}
	if len(b.piles) == 2 {
		shapes = append(shapes, shape{id: "other", label: say("add as many as the other pile has"), spellings: []string{"x + y", "y + x"}})
	}
	return shapes
}

func (b *builder) moveSection() {
	b.open("Moves{@form}")
	var rules []rule
	shapes := b.moveShapes()
	for i, p := range b.items("moves") {
		remove := b.cross(p, "Remove this move", func() { b.cut(p, p != "moves") })
		if !b.isText(p) {
			b.row(p, b.onlyAsText(p), remove)
			continue
		}
		r, write := b.rule(b.get(p), shapes), func(text string) { b.set(p, text) }
		n := number{label: b.lang.Sprintf("the number in move %d", i+1), role: step}
		if r.id() != "add" && r.id() != "take" {
			n.role = factor
		}
		kind := b.shapeChoice(p, b.lang.Sprintf("Move %d{@form}", i+1), b.lang.Sprintf("by a formula"), r, write)
		b.row(p, append([]Part{kind}, b.ruleField(p, r, n, write)...), remove)
		rules = append(rules, r)
	}
	switch hasFormula := slices.ContainsFunc(rules, func(r rule) bool { return r.isFormula }); {
	case hasFormula && len(b.piles) == 2:
		b.section().Hint = b.lang.Sprintf("A formula says what the chosen pile of x stones becomes, as in 2 * x + 1. The other pile is y.")
	case hasFormula:
		b.section().Hint = b.lang.Sprintf("A formula says what a pile of x stones becomes, as in 2 * x + 1.")
	case len(b.piles) > 1:
		b.section().Hint = b.lang.Sprintf("A player picks one pile and one of these moves.")
	}
	b.claim("moves", "")
	b.repeatRow()
	b.section().Buttons = []Button{b.button("moves.add", "Add a move", func() {
		b.insert("moves", len(b.items("moves")), "", b.newMove(rules))
	})}
}

// newMove returns a move that the game lacks, and that goes the same way as the others.
func (b *builder) newMove(moves []rule) string {
	id, sign := "add", pf.Add
	if slices.ContainsFunc(moves, func(r rule) bool { return r.id() == "take" }) {
		id, sign = "take", pf.Sub
	}
	taken := map[int]bool{}
	for _, r := range moves {
		if n, ok := b.value(r.amount); ok && r.id() == id {
			taken[n] = true
		}
	}
	n := 1
	for taken[n] {
		n++
	}
	return fmt.Sprintf("x %s %d", sign, n)
}

func (b *builder) repeatRow() {
	const p path = "no_repeat"
	say := b.lang.Sprintf
	options := []Option{
		{"none", say("any move may be repeated")},
		{"opponent", say("the opponent's last move may not be repeated")},
		{"own", say("one's own last move may not be repeated")},
	}
	value := strings.ToLower(b.get(p))
	if b.is(p, pf.EmptyNode) {
		value = "none"
	}
	if !slices.ContainsFunc(options, func(o Option) bool { return o.Value == value }) {
		return // it is shown among the other keys
	}
	b.row(p, []Part{b.choice(p, say("Repeating a move"), value, options, func(id string) { b.setUnless(p, id, "none") })})
}

// setUnless gives p a text, or removes the key if that is its default.
func (d *document) setUnless(p path, text, usual string) {
	if text == usual {
		d.remove(p)
	} else {
		d.set(p, text)
	}
}

package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A shape is a kind of rule that has words.
type shape struct {
	id, label string
	// spellings are the expressions that mean it; the first is the one to write.
	// In them # stands for its amount, if it has one.
	spellings []string
	short     func(amount int) string // if not nil, its spelling for a plain number
	usual     string                  // the amount that it starts with
}

func (s *shape) hasAmount() bool { return s != nil && strings.Contains(s.spellings[0], "#") }

// byFormula is the option of a Choice for a rule without words.
const byFormula = "formula"

// A rule is an expression of the file, as one of its possible shapes or as a formula.
//
// The form keeps nothing outside the text. So where she asks for the formula of a rule
// that has a shape, it is put in parentheses, which mean nothing to the solver.
type rule struct {
	shapes    []shape
	text      string // without such parentheses
	shape     *shape // or nil
	amount    string
	isFormula bool
}

func (b *builder) rule(text string, shapes []shape) rule {
	r := rule{shapes: shapes, text: text, isFormula: true}
	e := b.expr(text)
	if e == nil {
		return r
	}
	for i, s := range shapes {
		if amount, ok := b.fits(e, s); ok {
			r.shape, r.amount = &shapes[i], amount
			r.text, r.isFormula = inParentheses(text)
			break
		}
	}
	return r
}

// slot is what # is read as. It is a hole, so that no name of a file is like it.
const slot = `?"#"`

// fits reports whether e has this shape, and with what amount.
func (b *builder) fits(e pf.Expr, s shape) (amount string, ok bool) {
	if numbers := pf.Nodes[*pf.Number](e); s.short != nil && len(numbers) > 0 {
		if n := numbers[len(numbers)-1].Value; s.short(n) == pf.Sprint(e) {
			return strconv.Itoa(n), true
		}
	}
	for _, spelling := range s.spellings {
		amount = ""
		if pattern := b.expr(strings.ReplaceAll(spelling, "#", slot)); pattern != nil && b.match(pattern, e, &amount) {
			return amount, true
		}
	}
	return "", false
}

// match reports whether e is the pattern, with one and the same amount in its slots.
func (b *builder) match(pattern, e pf.Expr, amount *string) bool {
	all := func(patterns, exprs []pf.Expr) bool {
		return slices.EqualFunc(patterns, exprs, func(p, e pf.Expr) bool { return b.match(p, e, amount) })
	}
	if name, ok := pattern.(*pf.Name); ok && name.Name == slot {
		*amount = cmp.Or(*amount, pf.Sprint(e))
		return b.isAmount(e) && *amount == pf.Sprint(e)
	}
	if p, ok := pattern.(*pf.Compare); ok {
		c, ok := e.(*pf.Compare)
		return ok && slices.Equal(p.Ops, c.Ops) && all(p.Operands, c.Operands)
	}
	if op, patterns := pf.Operation(pattern); op != nil {
		other, operands := pf.Operation(e)
		return op == other && all(patterns, operands)
	}
	return pf.Sprint(pattern) == pf.Sprint(e)
}

// spell returns the rule of this shape and amount.
func (b *builder) spell(s *shape, amount string) string {
	if !s.hasAmount() {
		return s.spellings[0]
	}
	amount = cmp.Or(amount, s.usual)
	if n, err := strconv.Atoi(amount); err == nil && n > 0 && s.short != nil {
		return s.short(n)
	}
	return b.tidy(strings.ReplaceAll(s.spellings[0], "#", "("+amount+")"))
}

// id returns the option that shows r.
func (r rule) id() string {
	if r.isFormula {
		return byFormula
	}
	return r.shape.id
}

// as returns the text of r once another option is chosen.
func (b *builder) as(r rule, id string) string {
	if i := slices.IndexFunc(r.shapes, func(s shape) bool { return s.id == id }); i >= 0 {
		return b.spell(&r.shapes[i], r.amount)
	}
	return b.asFormula(r.text, r.shapes)
}

// asFormula returns a text that is shown as a formula, whatever its shape.
func (b *builder) asFormula(text string, shapes []shape) string {
	if b.rule(text, shapes).isFormula {
		return text
	}
	return "(" + text + ")"
}

// shapeChoice returns the Choice among the shapes of a rule, the last option of which is a formula.
func (b *builder) shapeChoice(p path, label, formulaLabel string, r rule, write func(string)) Part {
	var options []Option
	for _, s := range r.shapes {
		options = append(options, Option{s.id, s.label})
	}
	options = append(options, Option{byFormula, formulaLabel})
	return b.choice(p.key("kind"), label, r.id(), options, func(id string) { write(b.as(r, id)) })
}

// ruleField returns the field of a rule: its formula, its amount, or none.
func (b *builder) ruleField(p path, r rule, n number, write func(string)) []Part {
	switch {
	case r.isFormula:
		label := b.lang.Sprintf("Formula{@form}")
		return []Part{b.field(Line, p.key("formula"), label, r.text, func(typed string) { write(b.asFormula(typed, r.shapes)) })}
	case r.shape.hasAmount():
		n.path, n.text, n.write = p.key("amount"), r.amount, func(amount string) { write(b.spell(r.shape, amount)) }
		return b.number(n)
	}
	return nil
}

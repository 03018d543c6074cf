package problemfile

import (
	"slices"
	"strconv"
	"strings"
)

// expr = or [ "if" or "else" expr ]
func (p *parser) expr() Expr {
	defer p.nest()()
	then := p.or()
	if !p.accept("if") {
		return then
	}
	cond := p.or()
	p.expect("else")
	return &Conditional{then.Pos(), then, cond, p.expr()}
}

// nest counts a level of nesting until the returned function is called.
func (p *parser) nest() func() {
	if p.nesting++; p.nesting > MaxNesting {
		p.fail(p.peek(), "the expression is nested more than %d deep, the limit on nesting", MaxNesting)
	}
	return func() { p.nesting-- }
}

// or = and { "or" and }
func (p *parser) or() Expr { return p.chain(p.and, Or) }

// and = not { "and" not }
func (p *parser) and() Expr { return p.chain(p.not, And) }

// not = "not" not | comparison
func (p *parser) not() Expr {
	if t := p.peek(); p.accept(string(Not)) {
		defer p.nest()()
		return &Unary{t.at, Not, p.not()}
	}
	return p.comparison()
}

var comparisons = []Op{Less, LessEqual, Equal, NotEqual, GreaterEqual, Greater}

// comparison = sum { ( "<" | "<=" | "==" | "!=" | ">=" | ">" ) sum }
func (p *parser) comparison() Expr {
	first := p.sum()
	c := &Compare{place: first.Pos(), Operands: []Expr{first}}
	for slices.Contains(comparisons, Op(p.peek().text)) {
		c.Ops = append(c.Ops, Op(p.next().text))
		c.Operands = append(c.Operands, p.sum())
	}
	if len(c.Ops) == 0 {
		return first
	}
	return c
}

// sum = term { ( "+" | "-" ) term }
func (p *parser) sum() Expr { return p.chain(p.term, Add, Sub) }

// term = signed { ( "*" | "//" | "%" ) signed }
func (p *parser) term() Expr { return p.chain(p.signed, Mul, Div, Mod) }

// chain parses operands with any of ops between them, grouping from the left.
func (p *parser) chain(operand func() Expr, ops ...Op) Expr {
	x := operand()
	for slices.Contains(ops, Op(p.peek().text)) {
		x = &Binary{x.Pos(), Op(p.next().text), x, operand()}
	}
	return x
}

// signed = ( "+" | "-" ) signed | atom [ "**" signed ]
func (p *parser) signed() Expr {
	if t := p.peek(); p.accept("+") || p.accept("-") {
		defer p.nest()()
		if t.text == "+" {
			return p.signed()
		}
		return &Unary{t.at, Sub, p.signed()}
	}
	x := p.atom()
	if !p.accept(string(Pow)) {
		return x
	}
	defer p.nest()()
	return &Binary{x.Pos(), Pow, x, p.signed()}
}

// atom = NUMBER | "true" | "false" | NAME | LABEL | call | "(" expr ")"
func (p *parser) atom() Expr {
	t := p.peek()
	switch {
	case p.accept("("):
		x := p.expr()
		p.expect(")")
		return x
	case t.kind == numberToken:
		value, err := strconv.Atoi(strings.ReplaceAll(p.next().text, "_", ""))
		if err != nil {
			p.fail(t, "overflow: the number does not fit in 64 bits")
		}
		return &Number{t.at, value}
	case t.kind != wordToken || slices.Contains(keywords, t.text):
		p.unexpected("a number or a name")
	}
	p.next()
	if value, ok := truths[t.text]; ok {
		return &Number{t.at, value}
	}
	if slices.Contains(functions, t.text) || p.peek().text == "(" && !slices.Contains(p.visible(), t.text) {
		return p.call(t)
	}
	return p.resolve(t)
}

// call = FUNCTION "(" expr { "," expr } ")"
func (p *parser) call(name token) Expr {
	f := Func(name.text)
	switch {
	case name.text == "any":
		p.fail(name, "unknown function any; did you mean some?")
	case name.text == "all":
		p.fail(name, "unknown function all; did you mean every?")
	case !slices.Contains(functions, name.text):
		p.fail(name, "unknown function %s%s", name.text, suggestOrList(name.text, functions))
	case (f == Some || f == Every) && !p.scope.labels:
		p.fail(name, "%s(…) can be used only in a question", f)
	}
	p.expect("(")
	args := list(p, p.expr)
	p.expect(")")
	if f != Min && f != Max && len(args) != 1 {
		p.fail(name, "%s takes one argument, not %d", f, len(args))
	}
	return &Call{name.at, f, args}
}

// span = NAME "in" sum ".." [ sum ]
func (p *parser) span() Range {
	t := p.peek()
	if t.kind != wordToken || slices.Contains(keywords, t.text) {
		p.unexpected("a range, as in S in 1..69")
	}
	p.next()
	if !p.accept("in") {
		p.fail(p.peek(), "expected \"in\", found %v; a range is written as %s in 1..69", p.peek(), t.text)
	}
	r := Range{At: t.at, Name: t.text, Low: p.sum()}
	if !p.accept("..") {
		p.fail(p.peek(), "expected \"..\", found %v; a range is written as %s in 1..69", p.peek(), t.text)
	}
	if next := p.peek(); next.kind != endToken && next.text != "," && next.text != "if" {
		r.High = p.sum()
	}
	return r
}

package problemfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

// expr = unconditional [ "if" unconditional "else" expr ]
func (p *parser) expr() Expr {
	defer p.nest()()
	then := p.unconditional()
	if !p.accept("if") {
		return then
	}
	condition := p.unconditional()
	p.expect("else")
	return &Conditional{then.Pos(), then, condition, p.expr()}
}

// condition = expr
func (p *parser) condition() Expr {
	e := p.expr()
	p.warnOfHashAsSign(e)
	return e
}

// nest counts a level of nesting until the returned function is called.
func (p *parser) nest() func() {
	p.nesting++
	if p.nesting > MaxNesting {
		p.fail(p.peek().at, "the expression is nested more than %d deep, the limit on nesting", MaxNesting)
	}
	return func() { p.nesting-- }
}

// unconditional = operation, with any operators
func (p *parser) unconditional() Expr { return p.operation(operator.Conditional + 1) }

// operation = operand { INFIX operation }
//
// It takes only the operators that bind at least as tightly as least. The
// method is known as precedence climbing.
func (p *parser) operation(least operator.Precedence) Expr {
	x := p.operand(least)
	for {
		switch op := operator.Find(operator.Infix, p.peek().text); {
		case op == nil || op.Precedence < least:
			return x
		case op.Precedence == operator.Comparison:
			x = p.comparisons(x)
		case op.Precedence == operator.Power:
			// The exponent may have a sign, and takes in the powers after it.
			x = &Binary{x.Pos(), Op(p.next().text), x, p.nestedOperation(operator.Sign)}
		default:
			x = &Binary{x.Pos(), Op(p.next().text), x, p.operation(op.Precedence + 1)}
		}
	}
}

func (p *parser) nestedOperation(least operator.Precedence) Expr {
	defer p.nest()()
	return p.operation(least)
}

// comparisons = COMPARISON operation { COMPARISON operation }
func (p *parser) comparisons(first Expr) Expr {
	chain := &Compare{place: first.Pos(), Operands: []Expr{first}}
	for {
		op := operator.Find(operator.Infix, p.peek().text)
		if op == nil || op.Precedence != operator.Comparison {
			return chain
		}
		chain.Ops = append(chain.Ops, Op(p.next().text))
		chain.Operands = append(chain.Operands, p.operation(operator.Comparison+1))
	}
}

// operand = ( "+" | PREFIX ) operation | atom
func (p *parser) operand(least operator.Precedence) Expr {
	if p.accept("+") { // like parentheses, it leaves no trace
		return p.nestedOperation(operator.Sign)
	}
	if op := operator.Find(operator.Prefix, p.peek().text); op != nil && op.Precedence >= least {
		return &Unary{p.next().at, Op(op.Name), p.nestedOperation(op.Precedence)}
	}
	return p.atom()
}

var otherNotation = lazy.Regexp(`^(?i:\d+[eе]\d+|0[xob][[:xdigit:]]+)$`)

// atom = NUMBER | "true" | "false" | NAME | LABEL | call | "(" expr ")"
func (p *parser) atom() Expr {
	t := p.peek()
	switch {
	case p.accept("("):
		x := p.expr()
		p.expect(")")
		return x
	case t.isNumber():
		value, err := strconv.Atoi(strings.ReplaceAll(p.next().text, "_", ""))
		if err != nil {
			p.fail(t.at, "overflow: the number does not fit in 64 bits")
		}
		if next := p.peek(); next.at == (Pos{t.at.Line, t.at.Column + len(t.text)}) && otherNotation().MatchString(t.text+next.text) {
			p.fail(t.at, "write the number %s in plain digits", t.text+next.text)
		}
		return &Number{t.at, value}
	case t.text == "?" && !p.scope.alone: // a draft has it, and so has a field of the studio's form
		p.fail(t.at, "a value is missing or mistyped here; write a whole number, a letter or a formula")
	case !t.isName():
		p.unexpected("a number or a name")
	}
	p.next()
	if value, ok := truths[t.text]; ok {
		return &Number{t.at, value}
	}
	function, called := operator.Find(operator.Function, t.text), p.peek().text == "("
	switch {
	case function != nil && (function.Reserved || called && p.lookUp(t) == nil):
		return p.call(t, function)
	case function != nil && called:
		p.fail(t.at, "the file's own name %s hides the function %[1]s; choose another name", t.text)
	case called && !slices.Contains(p.visible(), t.text):
		p.fail(t.at, "unknown function %s%v", t.text, suggestFunction(t.text))
	case p.scope.labels && (isLabel(t.text) || isRussianLabel(t.text) && !p.hidesLabel(t.text)):
		return p.label(t)
	}
	return p.resolve(t)
}

// call = FUNCTION "(" expr { "," expr } ")"
func (p *parser) call(name token, function *operator.Operator) Expr {
	if function.Form == operator.Quantifier && !p.scope.labels {
		p.fail(name.at, "%s(…) can be used only in a question", name.text)
	}
	p.expect("(")
	args := list(p, p.expr)
	p.expect(")")
	switch {
	case function.Variadic && len(args) < function.Arity:
		p.fail(name.at, "%s takes at least %d {#2 argument|arguments}, not %d", name.text, function.Arity, len(args))
	case !function.Variadic && len(args) != function.Arity:
		p.fail(name.at, "%s takes %d {#2 argument|arguments}, not %d", name.text, function.Arity, len(args))
	}
	return &Call{name.at, Func(function.Name), args}
}

package conjecture

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A term is a piece of arithmetic over the unknowns.
type term struct {
	expr    pf.Expr
	tex     string
	binding binding // of tex
	cost    int
	at      func(*Point) int // may be undefined

	// recipe is alike in terms that do the same to different unknowns. It is
	// empty in a term of several unknowns.
	recipe string
	twins  []int // the earlier terms of the grammar with the same recipe
}

// undefined is the value of a term whose arithmetic fails.
const undefined = math.MinInt

// A binding is how tightly a piece of TeX holds together.
type binding int

const (
	loose binding = iota // a mod b, a ⊕ b
	sum
	product
	power
	atom
)

// within returns the term's TeX, in parentheses if it binds less tightly than least.
func (t term) within(least binding) string {
	if t.binding < least {
		return `\left(` + t.tex + `\right)`
	}
	return t.tex
}

func (t term) typeset(b binding, tex string) term {
	t.binding, t.tex = b, tex
	return t
}

func (t term) priced(cost int) term {
	t.cost = cost
	return t
}

func unknown(name string, index int) term {
	return term{
		expr: &pf.Name{Name: name, Kind: pf.UnknownName, Index: index}, tex: TeXName(name), binding: atom, cost: 1,
		at: func(p *Point) int { return p.At[index] }, recipe: "x",
	}
}

// TeXName returns the name of an unknown as TeX.
func TeXName(name string) string {
	if len(name) == 1 && name != "_" {
		return name
	}
	return `\text{` + strings.ReplaceAll(name, "_", `\_`) + `}`
}

func number(n int) term {
	t := term{expr: &pf.Number{Value: n}, tex: strconv.Itoa(n), binding: atom, at: func(*Point) int { return n }}
	if t.cost = len(t.tex); n < 0 {
		t.binding = sum
	}
	return t
}

// apply returns an operator or a function of the language, applied to terms.
func apply(name string, operands ...term) term {
	op := operator.Find(operator.Infix, name)
	t := term{cost: 1}
	var exprs []pf.Expr
	for _, x := range operands {
		exprs, t.cost = append(exprs, x.expr), t.cost+x.cost
	}
	if op != nil {
		t.expr = &pf.Binary{Op: pf.Op(name), X: exprs[0], Y: exprs[1]}
	} else {
		op, t.expr = operator.Find(operator.Function, name), &pf.Call{Func: pf.Func(name), Args: exprs}
	}
	t.binding, t.tex = typesetOperation(name, operands)

	t.at = operands[0].at
	if len(operands) == 1 {
		operands = append(operands, number(0))
	}
	for _, next := range operands[1:] {
		t.at = combine(op, t.at, next.at)
	}
	return t
}

func combine(op *operator.Operator, left, right func(*Point) int) func(*Point) int {
	return func(p *Point) int {
		x, y := left(p), right(p)
		if x == undefined || y == undefined {
			return undefined
		}
		value, err := op.Exact(x, y)
		if err != nil {
			return undefined
		}
		return value
	}
}

func typesetOperation(name string, operands []term) (binding, string) {
	x, y := operands[0], operands[len(operands)-1]
	list := func(least binding, separator string) string {
		var items []string
		for _, operand := range operands {
			items = append(items, operand.within(least))
		}
		return strings.Join(items, separator)
	}
	switch name {
	case "+", "-":
		return sum, x.within(sum) + " " + name + " " + y.within(product)
	case "*":
		_, isNumber := x.expr.(*pf.Number)
		if right := y.within(product); isNumber && (right[0] < '0' || right[0] > '9') {
			return product, x.within(product) + `\,` + right
		}
		return product, list(product, ` \cdot `)
	case "//":
		return atom, floor(x.within(product) + " / " + y.within(power))
	case "%":
		return loose, list(power, ` \bmod `)
	case "**":
		return power, x.within(atom) + "^{" + y.tex + "}"
	case "xor":
		return loose, list(product, ` \oplus `)
	case "abs":
		return atom, `\left|` + x.tex + `\right|`
	case "isqrt":
		return atom, floor(`\sqrt{` + x.tex + `}`)
	case "ilog":
		return atom, floor(fmt.Sprintf(`\log_{%s} %s`, y.tex, x.within(atom)))
	}
	if name == "min" || name == "max" || name == "gcd" {
		return atom, fmt.Sprintf(`\%s(%s)`, name, list(loose, ", "))
	}
	return atom, fmt.Sprintf(`\operatorname{%s}(%s)`, name, list(loose, ", "))
}

func floor(tex string) string { return `\left\lfloor ` + tex + ` \right\rfloor` }

// plus, times and over leave out what changes nothing.

func (t term) plus(n int) term {
	switch {
	case n > 0:
		return apply("+", t, number(n))
	case n < 0:
		return apply("-", t, number(-n))
	}
	return t
}

func (t term) times(n int) term {
	if n == 1 {
		return t
	}
	return apply("*", number(n), t)
}

func (t term) over(n int) term {
	if n == 1 {
		return t
	}
	return apply("//", t, number(n))
}

func (t term) mod(n int) term { return apply("%", t, number(n)) }

// linear returns slope·t + offset.
func (t term) linear(slope, offset int) term {
	switch {
	case slope == 0:
		return number(offset)
	case slope < 0:
		return apply("-", number(offset), t.times(-slope))
	}
	return t.times(slope).plus(offset)
}

// powerIn returns the greatest power of base that divides t.
func (t term) powerIn(base int) term {
	return apply("**", number(base), apply("valuation", t, number(base)))
}

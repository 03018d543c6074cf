package pilegame

import (
	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A term is an expression in which params have become numbers, other names
// registers, and operators rows of their table.
type term struct {
	kind     termKind
	register register
	value    int
	op       *operator.Operator
	chain    []*operator.Operator
	args     []*term
	label    *pf.Label
}

type termKind uint8

const (
	constantTerm    termKind = iota // value
	registerTerm                    // register
	operationTerm                   // op applied to args
	chainTerm                       // comparisons: chain[i] is between args[i] and args[i+1]
	conditionalTerm                 // args[1] if args[0] else args[2]
	labelTerm                       // label; only in a question
	quantifierTerm                  // op, some or every, of args[0]; only in a question
)

// resolve returns nil for nil.
func (c *compiler) resolve(e pf.Expr) *term {
	switch e := e.(type) {
	case nil:
		return nil
	case *pf.Number:
		return &term{kind: constantTerm, value: e.Value}
	case *pf.Name:
		if e.Kind == pf.ParamName {
			return &term{kind: constantTerm, value: c.file.Params[e.Index].Value}
		}
		return &term{kind: registerTerm, register: c.register(e)}
	case *pf.Label:
		return &term{kind: labelTerm, label: e}
	case *pf.Compare:
		return &term{kind: chainTerm, chain: e.Operators(), args: c.resolveAll(e.Operands...)}
	case *pf.Conditional:
		return &term{kind: conditionalTerm, args: c.resolveAll(e.If, e.Then, e.Else)}
	}
	op, operands := pf.Operation(e)
	t := &term{kind: operationTerm, op: op, args: c.resolveAll(operands...)}
	if op.Form == operator.Quantifier {
		t.kind = quantifierTerm
	}
	return t
}

func (c *compiler) resolveAll(exprs ...pf.Expr) []*term {
	terms := make([]*term, len(exprs))
	for i, e := range exprs {
		terms[i] = c.resolve(e)
	}
	return terms
}

// register returns where the value of a name is kept.
func (c *compiler) register(n *pf.Name) register {
	switch n.Kind {
	case pf.PileName:
		return register(n.Index)
	case pf.CounterName:
		return register(len(c.file.Piles) + n.Index)
	case pf.ChosenPile:
		return register(c.chosen)
	case pf.OtherPile:
		return register(1 - c.chosen)
	case pf.LoopName:
		return loopRegister
	case pf.UnknownName:
		return firstUnknown + register(n.Index)
	}
	panic("no register for " + n.Name)
}

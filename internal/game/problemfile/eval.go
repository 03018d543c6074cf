package problemfile

import (
	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Const returns the value of an expression over the file's params. It fails
// on reaching any other name.
func (f *File) Const(e Expr) (int, error) {
	return Eval(e, func(e Expr) (int, error) {
		if n, ok := e.(*Name); ok && n.Kind == ParamName {
			return f.Params[n.Index].Value, nil
		}
		return 0, message.Errorf("the value depends on the position")
	})
}

// Eval returns the value of e by walking its tree. It asks outside for the
// value of each name, label, some(…) and every(…) that it reaches.
func Eval(e Expr, outside func(Expr) (int, error)) (int, error) {
	v := evaluator{outside: outside}
	n := v.eval(e)
	return n, v.err
}

// An evaluator keeps the first error; what it computes after that is ignored.
type evaluator struct {
	outside func(Expr) (int, error)
	err     error
}

// check records the first error, and passes the value on.
func (v *evaluator) check(n int, err error) int {
	if v.err == nil {
		v.err = err
	}
	return n
}

func (v *evaluator) eval(e Expr) int {
	if v.err != nil {
		return 0
	}
	switch e := e.(type) {
	case *Number:
		return e.Value
	case *Compare:
		left := v.eval(e.Operands[0])
		for i, op := range e.Operators() {
			right := v.eval(e.Operands[i+1])
			if v.check(op.Exact(left, right)) == 0 {
				return 0
			}
			left = right
		}
		return 1
	case *Conditional:
		if v.eval(e.If) != 0 {
			return v.eval(e.Then)
		}
		return v.eval(e.Else)
	}
	if op, operands := Operation(e); op != nil && op.Form != operator.Quantifier {
		return v.apply(op, operands)
	}
	return v.check(v.outside(e))
}

func (v *evaluator) apply(op *operator.Operator, operands []Expr) int {
	value := v.eval(operands[0])
	if op.IsUnary() {
		return v.check(op.Exact(value, 0))
	}
	if op.ShortCircuit.Decides(value != 0) {
		return arith.Bool(value != 0)
	}
	for _, operand := range operands[1:] {
		value = v.check(op.Exact(value, v.eval(operand)))
	}
	return value
}

package problemfile

import (
	"errors"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
)

// ErrNotConstant is the error of evaluating what the caller has no value for.
var ErrNotConstant = errors.New("the value depends on the position")

// Arithmetic returns the function that computes op, or nil if op is no
// arithmetic operator.
func (op Op) Arithmetic() func(a, b int) (int, error) {
	switch op {
	case Add:
		return arith.Add
	case Sub:
		return arith.Sub
	case Mul:
		return arith.Mul
	case Div:
		return arith.Div
	case Mod:
		return arith.Mod
	case Pow:
		return arith.Pow
	}
	return nil
}

// Holds reports whether the comparison "a op b" is true.
func (op Op) Holds(a, b int) bool {
	switch op {
	case Less:
		return a < b
	case LessEqual:
		return a <= b
	case Equal:
		return a == b
	case NotEqual:
		return a != b
	case GreaterEqual:
		return a >= b
	}
	return a > b
}

// Const returns the value of an expression over the file's params. It fails
// with [ErrNotConstant] on reaching any other name.
func (f *File) Const(e Expr) (int, error) {
	return Eval(e, func(e Expr) (int, error) {
		if n, ok := e.(*Name); ok && n.Kind == ParamName {
			return f.Params[n.Index].Value, nil
		}
		return 0, ErrNotConstant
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

func (v *evaluator) keep(n int, err error) int {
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
	case *Unary:
		if e.Op == Not {
			return arith.Bool(v.eval(e.X) == 0)
		}
		return v.keep(arith.Sub(0, v.eval(e.X)))
	case *Binary:
		switch e.Op {
		case And:
			return arith.Bool(v.eval(e.X) != 0 && v.eval(e.Y) != 0)
		case Or:
			return arith.Bool(v.eval(e.X) != 0 || v.eval(e.Y) != 0)
		}
		return v.keep(e.Op.Arithmetic()(v.eval(e.X), v.eval(e.Y)))
	case *Compare:
		left := v.eval(e.Operands[0])
		for i, op := range e.Ops {
			right := v.eval(e.Operands[i+1])
			if !op.Holds(left, right) {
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
	case *Call:
		if e.Func != Some && e.Func != Every {
			return v.call(e)
		}
	}
	return v.keep(v.outside(e))
}

func (v *evaluator) call(c *Call) int {
	args := make([]int, len(c.Args))
	for i, arg := range c.Args {
		args[i] = v.eval(arg)
	}
	switch c.Func {
	case Min:
		return slices.Min(args)
	case Max:
		return slices.Max(args)
	case Abs:
		return v.keep(arith.Abs(args[0]))
	}
	return arith.Bool(arith.Prime(args[0]))
}

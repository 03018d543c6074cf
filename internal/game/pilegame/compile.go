package pilegame

import (
	"math/bits"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A register is an index into machine.reg. The position comes first.
type register uint8

const (
	loopRegister register = maxWidth
	firstUnknown          = loopRegister + 1
	registers             = 32 // a power of two, so that a mask does for a bounds check
)

// A machine holds what compiled expressions read and write.
type machine struct {
	reg   [registers]int
	steps int   // the work still allowed
	fault error // the first failure; values computed after it mean nothing
}

func (m *machine) at(r register) *int { return &m.reg[r%registers] }

// check records a failure and passes the value on.
func (m *machine) check(value int, err error) int {
	if err != nil && m.fault == nil {
		m.fault = err
	}
	return value
}

// takeFault returns the failure and forgets it.
func (m *machine) takeFault() error {
	err := m.fault
	m.fault = nil
	return err
}

// An eval is a compiled expression.
type eval func(*machine) int

// What operations cost, in steps. Each node of an expression costs nodeCost,
// and some cost more.
const (
	nodeCost     = 2
	divisionCost = 6
	powerCost    = 100
	primeCost    = 16 // for each bit of the number, in each round
)

// A compiler turns expressions into closures.
type compiler struct {
	file   *pf.File
	chosen int // the pile that x stands for
	cost   int // of all that was compiled so far

	// ask compiles labels, some and every, which only questions have.
	ask func(pf.Expr) eval
}

// register returns where the value of e is kept, if it is a name that has one.
func (c *compiler) register(e pf.Expr) (register, bool) {
	n, ok := e.(*pf.Name)
	if !ok {
		return 0, false
	}
	switch n.Kind {
	case pf.PileName:
		return register(n.Index), true
	case pf.CounterName:
		return register(len(c.file.Piles) + n.Index), true
	case pf.ChosenPile:
		return register(c.chosen), true
	case pf.OtherPile:
		return register(1 - c.chosen), true
	case pf.LoopName:
		return loopRegister, true
	case pf.UnknownName:
		return firstUnknown + register(n.Index), true
	}
	return 0, false
}

// constant returns the value of e if it is a number or a param.
func (c *compiler) constant(e pf.Expr) (int, bool) {
	switch e := e.(type) {
	case *pf.Number:
		return e.Value, true
	case *pf.Name:
		if e.Kind == pf.ParamName {
			return c.file.Params[e.Index].Value, true
		}
	}
	return 0, false
}

// compile returns nil for nil.
func (c *compiler) compile(e pf.Expr) eval {
	if e == nil {
		return nil
	}
	c.cost += nodeCost
	if k, ok := c.constant(e); ok {
		return func(*machine) int { return k }
	}
	if r, ok := c.register(e); ok {
		return func(m *machine) int { return *m.at(r) }
	}
	switch e := e.(type) {
	case *pf.Unary:
		x := c.compile(e.X)
		if e.Op == pf.Not {
			return func(m *machine) int { return arith.Bool(x(m) == 0) }
		}
		return func(m *machine) int { return m.check(arith.Sub(0, x(m))) }
	case *pf.Binary:
		return c.binary(e)
	case *pf.Compare:
		return c.compare(e)
	case *pf.Conditional:
		cond, then, otherwise := c.compile(e.If), c.compile(e.Then), c.compile(e.Else)
		return func(m *machine) int {
			if cond(m) != 0 {
				return then(m)
			}
			return otherwise(m)
		}
	case *pf.Call:
		if e.Func != pf.Some && e.Func != pf.Every {
			return c.call(e)
		}
	}
	return c.ask(e)
}

func (c *compiler) all(exprs []pf.Expr) []eval {
	evals := make([]eval, len(exprs))
	for i, e := range exprs {
		evals[i] = c.compile(e)
	}
	return evals
}

func (c *compiler) binary(e *pf.Binary) eval {
	switch e.Op {
	case pf.Div, pf.Mod:
		c.cost += divisionCost
	case pf.Pow:
		c.cost += powerCost
	}
	if f := c.leafBinary(e); f != nil {
		return f
	}
	x, y := c.compile(e.X), c.compile(e.Y)
	switch e.Op {
	case pf.And:
		return func(m *machine) int { return arith.Bool(x(m) != 0 && y(m) != 0) }
	case pf.Or:
		return func(m *machine) int { return arith.Bool(x(m) != 0 || y(m) != 0) }
	}
	op := e.Op.Arithmetic()
	c.cost += nodeCost
	return func(m *machine) int { return m.check(op(x(m), y(m))) }
}

// leafBinary compiles "name op number" and "name op name", of which most rules
// are made, into one closure. It returns nil for anything else.
func (c *compiler) leafBinary(e *pf.Binary) eval {
	a, ok := c.register(e.X)
	if !ok {
		return nil
	}
	if k, ok := c.constant(e.Y); ok {
		switch e.Op {
		case pf.Add:
			return func(m *machine) int { return m.check(arith.Add(*m.at(a), k)) }
		case pf.Sub:
			return func(m *machine) int { return m.check(arith.Sub(*m.at(a), k)) }
		case pf.Mul:
			return func(m *machine) int { return m.check(arith.Mul(*m.at(a), k)) }
		}
	}
	if b, ok := c.register(e.Y); ok {
		switch e.Op {
		case pf.Add:
			return func(m *machine) int { return m.check(arith.Add(*m.at(a), *m.at(b))) }
		case pf.Sub:
			return func(m *machine) int { return m.check(arith.Sub(*m.at(a), *m.at(b))) }
		case pf.Mod:
			return func(m *machine) int { return m.check(arith.Mod(*m.at(a), *m.at(b))) }
		}
	}
	return nil
}

func (c *compiler) compare(e *pf.Compare) eval {
	if k, ok := c.constant(e.Operands[1]); ok && len(e.Ops) == 1 {
		// The operator is settled here, as the three answers that it can give.
		x, op := c.compile(e.Operands[0]), e.Ops[0]
		below, at, above := arith.Bool(op.Holds(0, 1)), arith.Bool(op.Holds(0, 0)), arith.Bool(op.Holds(1, 0))
		return func(m *machine) int {
			switch v := x(m); {
			case v < k:
				return below
			case v > k:
				return above
			}
			return at
		}
	}
	operands := c.all(e.Operands)
	c.cost += nodeCost * len(e.Ops)
	return func(m *machine) int {
		left := operands[0](m)
		for i, op := range e.Ops {
			right := operands[i+1](m)
			if !op.Holds(left, right) {
				return 0
			}
			left = right
		}
		return 1
	}
}

func (c *compiler) call(e *pf.Call) eval {
	args := c.all(e.Args)
	first, rest := args[0], args[1:]
	switch e.Func {
	case pf.Min:
		return func(m *machine) int {
			least := first(m)
			for _, arg := range rest {
				least = min(least, arg(m))
			}
			return least
		}
	case pf.Max:
		return func(m *machine) int {
			greatest := first(m)
			for _, arg := range rest {
				greatest = max(greatest, arg(m))
			}
			return greatest
		}
	case pf.Abs:
		return func(m *machine) int { return m.check(arith.Abs(first(m))) }
	}
	return func(m *machine) int {
		prime, cost := testPrime(first(m))
		m.steps -= cost
		return prime
	}
}

// testPrime returns prime(n), and what it cost. A composite mostly fails the
// first round of the test, while a prime must pass them all.
func testPrime(n int) (prime, cost int) {
	prime = arith.Bool(arith.Prime(n))
	size := bits.Len(uint(max(n, 0)))
	return prime, primeCost * size * (1 + prime*size/6)
}

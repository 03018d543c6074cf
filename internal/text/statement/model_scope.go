package statement

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A scope knows what the names of an expression stand for. It recognises
// expressions as polynomials, conditions and moves.
type scope struct {
	file     *pf.File
	unknowns []pf.Range
	piles    []polynomial // if not nil, these replace the piles' names
	calls    *[]call      // the variables from firstCall on; all scopes of a statement share them
}

// A call is a function that has no special words, with its arguments. In a
// polynomial it is one more variable.
type call struct {
	function *operator.Operator
	args     []polynomial
}

func (s scope) callOf(v variable) call { return (*s.calls)[v-firstCall] }

// polynomial returns e as a polynomial, or nil.
func (s scope) polynomial(e pf.Expr) polynomial {
	if n, err := s.file.Const(e); err == nil {
		return constant(n)
	}
	switch e := e.(type) {
	case *pf.Name:
		return s.name(e)
	case *pf.Unary:
		if e.Op == pf.Sub {
			return s.polynomial(e.X).negated()
		}
	case *pf.Binary:
		return s.binary(e)
	case *pf.Call:
		return s.call(e)
	}
	return nil
}

func (s scope) name(n *pf.Name) polynomial {
	switch {
	case n.Kind == pf.PileName && s.piles != nil:
		return s.piles[n.Index]
	case n.Kind == pf.PileName, n.Kind == pf.ChosenPile && len(s.file.Piles) == 1:
		return single(firstPile + variable(n.Index))
	case n.Kind == pf.ChosenPile:
		return single(chosenPile)
	case n.Kind == pf.OtherPile:
		return single(otherPile)
	case n.Kind == pf.LoopName:
		return single(loopValue)
	case n.Kind == pf.UnknownName:
		return single(firstUnknown + variable(n.Index))
	}
	return nil
}

func (s scope) binary(e *pf.Binary) polynomial {
	x, y := s.polynomial(e.X), s.polynomial(e.Y)
	switch e.Op {
	case pf.Add:
		return x.plus(y)
	case pf.Sub:
		return x.minus(y)
	case pf.Mul:
		return x.times(y)
	case pf.Pow:
		if exponent, known := y.asConstant(); known && 1 <= exponent && exponent <= maxDegree {
			power := x
			for range exponent - 1 {
				power = power.times(x)
			}
			return power
		}
	}
	return nil
}

// call recognises the gap between two piles, the smallest pile and the largest.
// Any other function is shown by its name, if it has a definition for a pupil.
func (s scope) call(c *pf.Call) polynomial {
	function, _ := pf.Operation(c)
	args := mapSlice(c.Args, s.polynomial)
	switch {
	case c.Func == pf.Abs && s.isPileDifference(args[0]):
		return single(pileGap)
	case c.Func == pf.Min && s.areAllPiles(args):
		return single(smallestPile)
	case c.Func == pf.Max && s.areAllPiles(args):
		return single(largestPile)
	case function.Definition == "" || !s.canWrite(args...):
		return nil
	}
	i := slices.IndexFunc(*s.calls, func(seen call) bool {
		return seen.function == function && slices.EqualFunc(seen.args, args, polynomial.equals)
	})
	if i < 0 {
		i = len(*s.calls)
		*s.calls = append(*s.calls, call{function, args})
	}
	if i >= maxCalls {
		return nil
	}
	return single(firstCall + variable(i))
}

// isPileDifference reports whether there are two piles, and p is one less the other.
func (s scope) isPileDifference(p polynomial) bool {
	isDifference := func(a, b variable) bool {
		return p.equals(single(a).minus(single(b))) || p.equals(single(b).minus(single(a)))
	}
	return len(s.file.Piles) == 2 && (isDifference(firstPile, firstPile+1) || isDifference(chosenPile, otherPile))
}

// areAllPiles reports whether there are several piles, and the list has each once.
func (s scope) areAllPiles(list []polynomial) bool {
	sum := constant(0)
	for _, p := range list {
		if !isPile(p.asVariable()) {
			return false
		}
		sum = sum.plus(p)
	}
	return len(list) > 1 && s.isSumOfPiles(sum)
}

func (s scope) isSumOfPiles(p polynomial) bool     { return s.combinesPiles(p, polynomial.plus) }
func (s scope) isProductOfPiles(p polynomial) bool { return s.combinesPiles(p, polynomial.times) }

// combinesPiles reports whether p is all the piles, each once, joined by op.
func (s scope) combinesPiles(p polynomial, op func(a, b polynomial) polynomial) bool {
	all := single(firstPile)
	for i := 1; i < len(s.file.Piles); i++ {
		all = op(all, single(firstPile+variable(i)))
	}
	return p.equals(all) || p.equals(op(single(chosenPile), single(otherPile)))
}

// canWrite reports whether each polynomial is short enough to be shown as a
// formula, and has a name for every variable.
func (s scope) canWrite(list ...polynomial) bool {
	hasName := func(v variable) bool { return isPile(v) || isUnknown(v) || isCall(v) }
	return !slices.ContainsFunc(list, func(p polynomial) bool {
		return !p.hasOnly(hasName) || len(p) > maxTerms || len(p) > 0 && len(p.monomials()[0]) > maxDegree
	})
}

// dependencies returns the variables of the polynomials in order, each once,
// with a call replaced by the variables of its arguments.
func (s scope) dependencies(list ...polynomial) []variable {
	var all []variable
	for _, p := range list {
		for _, v := range p.variables() {
			if isCall(v) {
				all = append(all, s.dependencies(s.callOf(v).args...)...)
			} else {
				all = append(all, v)
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

package statement

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/operator"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A scope knows what the names of an expression stand for. It recognises
// expressions as polynomials, conditions and moves.
type scope struct {
	file  *pf.File
	piles []polynomial // if not nil, these replace the piles' names
	calls *[]call      // the variables from firstCall on; all scopes of a statement share them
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
		return sum(x, y)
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

// hasAllPiles reports whether there are several piles, and they are the variables of p.
func (s scope) hasAllPiles(p polynomial) bool {
	n := len(s.file.Piles)
	return n > 1 && len(p.variables()) == n && (p.hasOnly(isNamedPile) || p.hasOnly(isRelativePile))
}

// isPileDifference reports whether there are two piles, and p is one less the other.
func (s scope) isPileDifference(p polynomial) bool {
	piles := mapSlice(p.variables(), single)
	return s.hasAllPiles(p) && len(piles) == 2 && (p.equals(piles[0].minus(piles[1])) || p.equals(piles[1].minus(piles[0])))
}

// areAllPiles reports whether there are several piles, and the list has each once.
func (s scope) areAllPiles(list []polynomial) bool {
	isOther := func(p polynomial) bool { return !isPile(p.asVariable()) }
	return len(list) == len(s.file.Piles) && !slices.ContainsFunc(list, isOther) && s.hasAllPiles(sum(list...))
}

// subject returns the variable that is a name for p, or noVariable.
func (s scope) subject(p polynomial) variable {
	all, v := p.variables(), p.asVariable()
	switch {
	case s.hasAllPiles(p) && p.equals(sum(mapSlice(all, single)...)):
		return pileSum
	case s.hasAllPiles(p) && p.equals(polynomial{string(all): 1}):
		return pileProduct
	case v == loopValue || isUnknown(v) || isCall(v):
		return noVariable
	}
	return v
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

package statement

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/grammar"
)

// Bounds on a formula that is worth reading.
const (
	maxTerms  = 8
	maxDegree = 4
)

// A variable is one byte, so that a monomial can be a string.
type variable = byte

// The variables. Piles and unknowns are numbered on from the first.
const (
	chosenPile   variable = 'A' + iota // x
	otherPile                          // y
	loopValue                          // the k of "for k in"
	largestPile                        // max of all piles
	smallestPile                       // min of all piles
	pileGap                            // abs(a - b)
	firstPile
	firstUnknown = firstPile + pf.MaxPiles
)

func isPile(v variable) bool    { return firstPile <= v && v < firstUnknown }
func isUnknown(v variable) bool { return v >= firstUnknown }

// A poly is a polynomial: a coefficient other than 0 for each monomial, which
// is its variables in order. Rules are matched in this form, so that x * 2,
// 2 * x and x + x are one move. nil stands for what is no polynomial, and
// spreads through arithmetic.
type poly map[string]int

func constant(n int) poly     { return poly{}.plusTerm("", n) }
func single(v variable) poly  { return poly{string(v): 1} }
func (p poly) is(q poly) bool { return p != nil && q != nil && maps.Equal(p, q) }

// plusTerm adds a term in place.
func (p poly) plusTerm(monomial string, n int) poly {
	sum, err := arith.Add(p[monomial], n)
	if _, negErr := arith.Sub(0, sum); p == nil || err != nil || negErr != nil || len(monomial) > maxDegree+pf.MaxPiles {
		return nil
	}
	if p[monomial] = sum; sum == 0 {
		delete(p, monomial)
	}
	return p
}

func (p poly) plus(q poly) poly {
	if q == nil {
		return nil
	}
	sum := maps.Clone(p)
	for monomial, n := range q {
		sum = sum.plusTerm(monomial, n)
	}
	return sum
}

func (p poly) minus(q poly) poly { return p.plus(q.times(constant(-1))) }

func (p poly) times(q poly) poly {
	if p == nil || q == nil || len(p)*len(q) > maxTerms*maxTerms {
		return nil
	}
	product := poly{}
	for _, a := range p.monomials() {
		for _, b := range q.monomials() {
			n, err := arith.Mul(p[a], q[b])
			if err != nil {
				return nil
			}
			product = product.plusTerm(string(slices.Sorted(slices.Values([]byte(a+b)))), n)
		}
	}
	return product
}

// monomials returns the monomials as they are written: the constant last.
func (p poly) monomials() []string {
	return slices.SortedFunc(maps.Keys(p), func(a, b string) int {
		return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b))
	})
}

// number returns the value of p, if it is constant.
func (p poly) number() (int, bool) { return p[""], p.is(constant(p[""])) }

// lone returns the variable that p is, or 0.
func (p poly) lone() variable {
	if vs := p.variables(); len(vs) == 1 && p.is(single(vs[0])) {
		return vs[0]
	}
	return 0
}

func (p poly) variables() []variable {
	all := []byte(strings.Join(p.monomials(), ""))
	slices.Sort(all)
	return slices.Compact(all)
}

// over reports whether p is a polynomial in only such variables as ok accepts.
func (p poly) over(ok func(variable) bool) bool {
	return p != nil && !slices.ContainsFunc(p.variables(), func(v variable) bool { return !ok(v) })
}

// rising reports whether no coefficient is negative.
func (p poly) rising() bool {
	return p != nil && !slices.ContainsFunc(p.monomials(), func(m string) bool { return p[m] < 0 })
}

// A scope turns expressions into polynomials and back into text.
type scope struct {
	file     *pf.File
	unknowns []pf.Range
	piles    []poly // what the piles' names stand for, if not for themselves
}

func (s scope) poly(e pf.Expr) poly {
	if n, err := s.file.Const(e); err == nil {
		return constant(n)
	}
	switch e := e.(type) {
	case *pf.Name:
		return s.name(e)
	case *pf.Unary:
		if e.Op == pf.Sub {
			return constant(0).minus(s.poly(e.X))
		}
	case *pf.Binary:
		return s.binary(e)
	case *pf.Call:
		return s.call(e)
	}
	return nil
}

func (s scope) name(n *pf.Name) poly {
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

func (s scope) binary(e *pf.Binary) poly {
	x, y := s.poly(e.X), s.poly(e.Y)
	switch n, known := y.number(); {
	case e.Op == pf.Add:
		return x.plus(y)
	case e.Op == pf.Sub:
		return x.minus(y)
	case e.Op == pf.Mul:
		return x.times(y)
	case e.Op == pf.Pow && known && 1 <= n && n <= maxDegree:
		power := x
		for range n - 1 {
			power = power.times(x)
		}
		return power
	}
	return nil
}

// call knows the largest pile, the smallest, and the gap between two.
func (s scope) call(c *pf.Call) poly {
	piles := len(s.file.Piles)
	if c.Func == pf.Abs && piles == 2 {
		gap := s.poly(c.Args[0])
		for _, d := range []poly{single(firstPile).minus(single(firstPile + 1)), single(chosenPile).minus(single(otherPile))} {
			if gap.is(d) || gap.is(constant(0).minus(d)) {
				return single(pileGap)
			}
		}
	}
	if c.Func != pf.Min && c.Func != pf.Max || piles == 1 {
		return nil
	}
	sum := constant(0)
	for _, arg := range c.Args {
		v := s.poly(arg).lone()
		if v == 0 {
			return nil
		}
		sum = sum.plus(single(v))
	}
	switch {
	case !s.isTotal(sum):
		return nil
	case c.Func == pf.Min:
		return single(smallestPile)
	}
	return single(largestPile)
}

func (s scope) isTotal(p poly) bool { return s.joinsAll(p, poly.plus) }

// joinsAll reports whether p is all the piles, each once, joined by op.
func (s scope) joinsAll(p poly, op func(poly, poly) poly) bool {
	all := single(firstPile)
	for i := 1; i < len(s.file.Piles); i++ {
		all = op(all, single(firstPile+variable(i)))
	}
	return p.is(all) || p.is(op(single(chosenPile), single(otherPile)))
}

// letter returns the name of a variable in a formula, or "" if it has none.
func (s scope) letter(v variable) string {
	switch {
	case v == chosenPile:
		return "x"
	case v == otherPile:
		return "y"
	case isPile(v):
		return s.file.Piles[v-firstPile]
	case isUnknown(v):
		return s.unknowns[v-firstUnknown].Name
	}
	return ""
}

// writable reports whether p can be written as a formula.
func (s scope) writable(p poly) bool {
	return len(p) <= maxTerms && p.over(func(v variable) bool { return s.letter(v) != "" }) &&
		(len(p) == 0 || len(p.monomials()[0]) <= maxDegree)
}

// formula returns a writable p as "2S + 1" or "40 − K".
func (s scope) formula(p poly) string {
	monomials := p.monomials()
	if i := slices.IndexFunc(monomials, func(m string) bool { return p[m] > 0 }); i > 0 {
		monomials = slices.Concat(monomials[i:i+1], monomials[:i], monomials[i+1:])
	}
	text := ""
	for i, m := range monomials {
		switch n := p[m]; {
		case i == 0:
			text = s.term(m, n)
		case n < 0:
			text += " − " + s.term(m, -n)
		default:
			text += " + " + s.term(m, n)
		}
	}
	return cmp.Or(text, "0")
}

func (s scope) term(monomial string, n int) string {
	var factors []string
	for _, v := range slices.Compact([]byte(monomial)) {
		power := strings.Count(monomial, string(v))
		factors = append(factors, s.letter(v)+[...]string{"", "²", "³", "⁴"}[power-1])
	}
	if factors == nil {
		return grammar.Number(n)
	}
	coefficient := strconv.Itoa(max(n, -n))
	if coefficient == "1" {
		coefficient = ""
	}
	if n < 0 {
		coefficient = "−" + coefficient
	}
	return coefficient + strings.Join(factors, "·")
}

package pilegame

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// MaxExamples bounds the examples that a reducer keeps.
const MaxExamples = 1000

// valueCost is what keeping a value costs, in steps, at most.
const valueCost = 200

var errTooManyValues = fmt.Errorf("%w: the question has more than %d distinct values, the limit on values", engine.ErrTooLarge, MaxValues)

// Reduced is what one reducer gives.
type Reduced struct {
	Values []int

	// Examples are the matches behind Values, by ascending value: for min and
	// max the first match with each value given, for all, sum and product the
	// first with each distinct value, and for count the matches themselves in
	// the order of the search. Only the first [MaxExamples] found are kept.
	Examples []Example
}

// An Example is a setting of the unknowns that meets a condition.
type Example struct {
	Unknowns []int
	Value    int // of the reducer's expression; 0 for count
}

type reducer struct {
	pf.Reducer
	a        *asker
	of       expression
	unknowns int
	examples []Example        // for min and max, the best so far, ascending
	seen     map[int]struct{} // for all, sum and product
}

func newReducer(syntax pf.Reducer, a *asker, unknowns int) *reducer {
	return &reducer{Reducer: syntax, a: a, of: a.compile(syntax.Of), unknowns: unknowns, seen: map[int]struct{}{}}
}

// add takes in the match that the asker's machine holds.
func (r *reducer) add() {
	m := &r.a.m
	switch r.Kind {
	case pf.Count:
		m.steps -= tryCost
		r.keep(len(r.examples), 0)
	case pf.Least, pf.Greatest:
		r.addRanked(r.a.value(r.of))
	default:
		value := r.a.value(r.of)
		m.steps -= min(playCost+len(r.seen)>>10, valueCost)
		if _, seen := r.seen[value]; seen {
			return
		}
		if len(r.seen) == MaxValues {
			m.check(0, errTooManyValues)
			return
		}
		m.steps -= 5 * valueCost // for its memory, and for sorting and printing it
		r.seen[value] = struct{}{}
		r.keep(len(r.examples), value)
	}
}

func (r *reducer) addRanked(value int) {
	r.a.m.steps -= playCost
	i, found := slices.BinarySearchFunc(r.examples, Example{Value: value}, byValue)
	full := len(r.examples) == r.N
	if found || full && (r.Kind == pf.Least && i == r.N || r.Kind == pf.Greatest && i == 0) {
		return
	}
	r.a.m.steps -= valueCost / 2
	r.keep(i, value)
	if full && r.Kind == pf.Least {
		r.examples = r.examples[:r.N]
	} else if full {
		r.examples = slices.Delete(r.examples, 0, 1)
	}
}

// keep inserts the present match among the examples, if there is room.
func (r *reducer) keep(i, value int) {
	if len(r.examples) < MaxExamples {
		unknowns := slices.Clone(r.a.m.reg[firstUnknown:][:r.unknowns])
		r.examples = slices.Insert(r.examples, i, Example{unknowns, value})
	}
}

func byValue(a, b Example) int { return arith.Bool(a.Value > b.Value) - arith.Bool(a.Value < b.Value) }

func (r *reducer) finish(matches int) (Reduced, error) {
	slices.SortStableFunc(r.examples, byValue)
	out := Reduced{Values: slices.Sorted(maps.Keys(r.seen)), Examples: r.examples}
	var err error
	switch r.Kind {
	case pf.Count:
		out.Values = []int{matches}
	case pf.Least, pf.Greatest:
		for _, e := range r.examples {
			out.Values = append(out.Values, e.Value)
		}
	case pf.Sum:
		out.Values, err = fold(out.Values, arith.Add)
	case pf.Product:
		if _, zero := r.seen[0]; zero {
			out.Values = []int{0}
		}
		out.Values, err = fold(out.Values, arith.Mul)
	}
	if err != nil {
		return Reduced{}, fmt.Errorf("%w, in the %s", err, r.Kind)
	}
	if r.Desc {
		slices.Reverse(out.Values)
	}
	return out, nil
}

// fold combines the values into one, if there are any.
func fold(values []int, op func(a, b int) (int, error)) ([]int, error) {
	if len(values) == 0 {
		return nil, nil
	}
	total := values[0]
	for _, n := range values[1:] {
		var err error
		if total, err = op(total, n); err != nil {
			return nil, err
		}
	}
	return []int{total}, nil
}

package pilegame

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// MaxExamples bounds the examples that a reducer keeps.
const MaxExamples = 1000

// valueCost is what keeping a value costs, in steps, at most.
const valueCost = 200

var errTooManyValues = message.Errorf("%w: the question has more than %d distinct values, the limit on values", engine.ErrTooLarge, MaxValues)

// Reduced is what one reducer gives.
type Reduced struct {
	Values []int

	// Examples are the matches behind Values, by ascending value and then in the
	// order of the search. For count and total they are all the matches, and for
	// the other reducers the first match with each value that counts. Only the
	// first [MaxExamples] found are kept.
	Examples []Example
}

// An Example is a setting of the unknowns that meets a condition.
type Example struct {
	Unknowns []int
	Value    int // of the reducer's expression; 0 for count
}

func byValue(a, b Example) int { return cmp.Compare(a.Value, b.Value) }

// A reducer takes in the matches of a search one by one.
type reducer struct {
	pf.Reducer
	evaluator *evaluator
	of        *term
	unknowns  []int            // the evaluator's registers that hold them
	examples  []Example        // for min and max, the best so far, ascending
	distinct  map[int]struct{} // for all, sum and product
	total     wideSum
}

// add takes in the match that the evaluator's machine holds.
func (r *reducer) add() {
	switch r.Kind {
	case pf.Count:
		r.evaluator.m.steps -= tryCost
		r.keep(len(r.examples), 0)
	case pf.Total:
		value := r.evaluator.value(r.of)
		r.total.add(value)
		r.keep(len(r.examples), value)
	case pf.Least, pf.Greatest:
		r.addExtreme(r.evaluator.value(r.of))
	case pf.All, pf.Sum, pf.Product:
		r.addDistinct(r.evaluator.value(r.of))
	}
}

func (r *reducer) addDistinct(value int) {
	m := &r.evaluator.m
	m.steps -= min(playCost+len(r.distinct)>>10, valueCost)
	if _, seen := r.distinct[value]; seen {
		return
	}
	if len(r.distinct) == MaxValues {
		m.check(0, errTooManyValues)
		return
	}
	m.steps -= 5 * valueCost // for its memory, and for sorting and printing it
	r.distinct[value] = struct{}{}
	r.keep(len(r.examples), value)
}

// addExtreme keeps a value if it is among the N least, or greatest, so far.
func (r *reducer) addExtreme(value int) {
	m := &r.evaluator.m
	m.steps -= playCost
	worst := 0 // the place of a value that is worse than all that are kept
	if r.Kind == pf.Least {
		worst = r.N
	}
	i, found := slices.BinarySearchFunc(r.examples, Example{Value: value}, byValue)
	if found || len(r.examples) == r.N && i == worst {
		return
	}
	m.steps -= valueCost / 2
	r.keep(i, value)
	if len(r.examples) > r.N {
		r.examples = slices.Delete(r.examples, worst, worst+1)
	}
}

// keep inserts the present match among the examples, if there is room.
func (r *reducer) keep(i, value int) {
	if len(r.examples) < MaxExamples {
		r.examples = slices.Insert(r.examples, i, Example{slices.Clone(r.unknowns), value})
	}
}

func (r *reducer) finish(matches int) (Reduced, error) {
	if matches == 0 && r.Kind != pf.Count {
		return Reduced{}, nil
	}
	slices.SortStableFunc(r.examples, byValue)
	values, err := r.values(matches)
	if err != nil {
		return Reduced{}, message.Errorf("%w, in the %s{@reducer}", err, r.Kind)
	}
	if r.Desc {
		slices.Reverse(values)
	}
	return Reduced{values, r.examples}, nil
}

func (r *reducer) values(matches int) ([]int, error) {
	distinct := slices.Sorted(maps.Keys(r.distinct))
	switch r.Kind {
	case pf.Count:
		return []int{matches}, nil
	case pf.Total:
		return r.total.values()
	case pf.Least, pf.Greatest:
		var values []int
		for _, e := range r.examples {
			values = append(values, e.Value)
		}
		return values, nil
	case pf.All:
		return distinct, nil
	case pf.Sum:
		return fold(distinct, arith.Add)
	case pf.Product:
		if slices.Contains(distinct, 0) {
			return []int{0}, nil // however large the other factors are
		}
		return fold(distinct, arith.Mul)
	}
	panic("no such reducer: " + r.Kind)
}

// fold combines one or more values into a list of one.
func fold(values []int, op func(a, b int) (int, error)) ([]int, error) {
	result := values[0]
	for _, n := range values[1:] {
		var err error
		if result, err = op(result, n); err != nil {
			return nil, err
		}
	}
	return []int{result}, nil
}

// A wideSum has 128 bits, so that only the final sum must fit in 64, and the
// order of the search does not decide whether there is an answer.
type wideSum struct{ high, low int }

func (s *wideSum) add(n int) {
	low, carry := bits.Add(uint(s.low), uint(n), 0)
	s.high, s.low = s.high+n>>63+int(carry), int(low)
}

// values returns the sum as a list of one.
func (s *wideSum) values() ([]int, error) {
	if s.high != s.low>>63 {
		return nil, arith.ErrOverflow
	}
	return []int{s.low}, nil
}

package conjecture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/arith"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// The limits of a sample.
const (
	MaxUnknowns = 3
	MaxPoints   = 1 << 21
)

// A Point is a setting of the unknowns, with the function's value there.
type Point struct {
	At    [MaxUnknowns]int
	Value int
}

// A Sample is a function's values over a range.
type Sample struct {
	Names     []string // of the unknowns
	Condition bool     // the values are 0 for false and 1 for true
	// Points start with the smallest: by [Sample.size], then by each unknown in turn.
	Points    []Point
	Low, High [MaxUnknowns]int
}

// NewSample returns the sample of these points. It reorders and keeps them.
func NewSample(names []string, condition bool, points []Point) *Sample {
	s := &Sample{Names: names, Condition: condition, Points: points}
	if len(points) > 0 {
		s.Low, s.High = points[0].At, points[0].At
	}
	for _, p := range points {
		for i, x := range p.At {
			s.Low[i], s.High[i] = min(s.Low[i], x), max(s.High[i], x)
		}
	}
	slices.SortFunc(points, func(a, b Point) int {
		return cmp.Or(cmp.Compare(s.size(a), s.size(b)), slices.Compare(a.At[:], b.At[:]))
	})
	return s
}

// size returns the greatest distance of one of p's unknowns from its least value.
func (s *Sample) size(p Point) int {
	size := 0
	for i, x := range p.At {
		size = max(size, x-s.Low[i])
	}
	return size
}

// Eval returns the value of a formula at p: for a condition, 0 or 1.
func (s *Sample) Eval(formula pf.Expr, p Point) (int, error) {
	value, err := pf.Eval(formula, func(e pf.Expr) (int, error) { return p.At[e.(*pf.Name).Index], nil })
	if s.Condition {
		value = arith.Bool(value != 0)
	}
	return value, err
}

// misses returns those of the points where a formula is wrong or has no value,
// but stops after finding more than limit.
func (s *Sample) misses(formula pf.Expr, points []Point, limit int) []Point {
	var missed []Point
	for _, p := range points {
		if value, err := s.Eval(formula, p); err != nil || value != p.Value {
			if missed = append(missed, p); len(missed) > limit {
				break
			}
		}
	}
	return missed
}

// Ranges returns the least and the greatest value of each unknown, as in "a = 0..99, b = 0..99".
func (s *Sample) Ranges() string {
	var ranges []string
	for i, name := range s.Names {
		ranges = append(ranges, fmt.Sprintf("%s = %d..%d", name, s.Low[i], s.High[i]))
	}
	return strings.Join(ranges, ", ")
}

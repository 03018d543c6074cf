package conjecture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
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
	Complete  bool // the function is not known to go on beyond the points

	bounds [MaxUnknowns][2]pf.Expr // the ends of a range that depend on other unknowns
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

// Ranges returns the range of each unknown, as in "a = 0..99, b = a..99".
func (s *Sample) Ranges() string {
	var ranges []string
	for i, name := range s.Names {
		ends := [2]string{strconv.Itoa(s.Low[i]), strconv.Itoa(s.High[i])}
		for end, bound := range s.bounds[i] {
			if bound != nil {
				ends[end] = pf.Sprint(bound)
			}
		}
		ranges = append(ranges, fmt.Sprintf("%s = %s..%s", name, ends[0], ends[1]))
	}
	return strings.Join(ranges, ", ")
}

// RangesMarkdown is [Sample.Ranges], typeset unless a range depends on another.
func (s *Sample) RangesMarkdown() string {
	if s.bounds != ([MaxUnknowns][2]pf.Expr{}) {
		return "`" + s.Ranges() + "`"
	}
	var ranges []string
	for i, name := range s.Names {
		ranges = append(ranges, fmt.Sprintf(`$%d \le %s \le %d$`, s.Low[i], TeXName(name), s.High[i]))
	}
	return strings.Join(ranges, ", ")
}

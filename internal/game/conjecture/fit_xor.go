package conjecture

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// fitXor tries a sum of games: the value is the xor of a number for each unknown,
// or the condition says whether that xor is 0. Each number gets a rule of its own.
func (s *search) fitXor() (rule, bool) {
	if len(s.unknowns) == 1 {
		return rule{}, false
	}
	r, ok := s.fitXorWith(1)
	if !ok && s.condition {
		return s.fitXorWith(0)
	}
	return r, ok
}

// fitXorWith is fitXor for a condition that has the value zero where the xor is 0.
func (s *search) fitXorWith(zero int) (rule, bool) {
	equations := s.points
	if s.condition {
		equations = nil
		for _, p := range s.points {
			if p.Value == zero {
				equations = append(equations, Point{At: p.At})
			}
		}
	}
	numbers := s.solveXor(equations)
	for _, p := range s.points {
		total := 0
		for i := range s.unknowns {
			total ^= numbers[i][p.At[i]]
		}
		if s.condition && total == 0 != (p.Value == zero) || !s.condition && total != p.Value {
			return rule{}, false
		}
	}

	var terms []term
	var meanings []message.Message
	for i, x := range s.unknowns {
		var points []Point
		for _, at := range slices.Sorted(maps.Keys(numbers[i])) {
			p := Point{Value: numbers[i][at]}
			p.At[i] = at
			points = append(points, p)
		}
		// The rule must be shorter than the list of the numbers.
		single := NewSample(nil, false, points)
		rules := newSearch([]term{x}, false, single.Points).candidates(single, 1, len(points)*3/4)
		if len(rules) == 0 {
			return rule{}, false
		}
		name := fmt.Sprintf("g_%d", i+1)
		terms = append(terms, rules[0].asTerm(name))
		meanings = append(meanings, message.New("$%s$ is %v", name, rules[0].words))
	}
	r := valueOf(apply("xor", terms...))
	if s.condition {
		r = compare(apply("xor", terms...), pf.Equal, number(0)).is(zero == 1)
	}
	r.words, r.joint = message.New("%v, where %v", r.words, message.Join(meanings, "; ")), joinedByIf
	return r, true
}

// solveXor returns a number for each value of each unknown, such that at each
// of the equations their xor is its value, if there are such numbers.
//
// Where the equations leave a choice, it takes a number that is independent of
// all so far. Grundy values first occur in ascending order, so it finds those.
func (s *search) solveXor(equations []Point) []map[int]int {
	numbers := make([]map[int]int, len(s.unknowns))
	for i := range numbers {
		numbers[i] = map[int]int{}
	}
	for i := range numbers[1:] {
		numbers[i][s.points[0].At[i]] = 0
	}
	greatest := 0
	fresh := func() int {
		if len(numbers) == 2 { // the xor is 0 only for equal numbers
			return greatest + 1
		}
		return 1 << bits.Len(uint(greatest))
	}
	for open := slices.Clone(equations); len(open) > 0; {
		before := len(open)
		open = slices.DeleteFunc(open, func(p Point) bool {
			missing, last, total := 0, 0, p.Value
			for i := range numbers {
				n, known := numbers[i][p.At[i]]
				if total ^= n; !known {
					missing, last = missing+1, i
				}
			}
			if missing == 1 {
				numbers[last][p.At[last]], greatest = total, max(greatest, total)
			}
			return missing <= 1
		})
		if len(open) == before {
			for i := range numbers {
				if _, known := numbers[i][open[0].At[i]]; !known {
					greatest = fresh()
					numbers[i][open[0].At[i]] = greatest
					break
				}
			}
		}
	}
	// The values that are in no equation match nothing.
	for i := range numbers {
		unmatched := fresh()
		for _, p := range s.points {
			if _, known := numbers[i][p.At[i]]; !known {
				numbers[i][p.At[i]], greatest = unmatched, unmatched
			}
		}
	}
	return numbers
}

package plots

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver/piles"
)

// A match is a start behind an answer.
type match struct {
	question string
	unknowns []int
	start    piles.Position
}

func matchesOf(q *pilegame.Question) (matches []match, err error) {
	result, err := q.Result()
	if err != nil {
		return nil, err
	}
	for _, part := range result.Parts {
		for _, reduced := range part.Reducers {
			for _, e := range reduced.Examples {
				start, err := q.StartAt(e.Unknowns...)
				if err != nil {
					return nil, err
				}
				matches = append(matches, match{q.Name, e.Unknowns, start})
			}
		}
	}
	return matches, nil
}

// matches returns those of all questions that fall on starts of this one, in
// the order of the file.
func (v *view) matches() (all []match, err error) {
	for _, q := range v.problem.Questions() {
		if q != v.question && !sameStarts(q, v.question) {
			continue
		}
		matches, err := matchesOf(q)
		if err != nil {
			return nil, err
		}
		all = append(all, slices.DeleteFunc(matches, func(m match) bool {
			start, err := v.question.StartAt(m.unknowns...)
			return err != nil || start != m.start
		})...)
	}
	return all, nil
}

// sameStarts reports whether two questions are worth comparing start by start.
func sameStarts(p, q *pilegame.Question) bool {
	return slices.EqualFunc(p.Vary, q.Vary, func(a, b problemfile.Range) bool { return a.Name == b.Name })
}

// answer returns the unknowns of the first start behind the question's answer.
func (v *view) answer() ([]int, error) {
	matches, err := matchesOf(v.question)
	if err != nil {
		return nil, err
	}
	if len(matches) == 0 {
		return nil, message.Errorf("no start fits it, so give the values of the unknowns to draw")
	}
	return matches[0].unknowns, nil
}

// markMatches marks each question's matches, at the coordinates that at gives.
func markMatches(f *Figure, matches []match, at func(match) []int) {
	marks := &f.options.marks
	for i, m := range matches {
		if i == 0 || m.question != matches[i-1].question {
			*marks = append(*marks, mark{name: m.question, question: true})
		}
		last := &(*marks)[len(*marks)-1]
		last.at = append(last.at, at(m)...)
	}
}

// window returns the part of a range to draw: all of it if it is closed and no
// longer than longest, and else one that holds all the matches, or failing that
// the question's own. at gives a match's place in the range.
func (v *view) window(whole Axis, open bool, longest int, matches []match, at func(match) int) Axis {
	if whole.From > whole.To || !open && uint(whole.To-whole.From) < uint(longest) {
		return whole
	}
	var all, own []int
	for _, m := range matches {
		if n := at(m); whole.holds(n) {
			if all = append(all, n); m.question == v.question.Name {
				own = append(own, n)
			}
		}
	}
	if len(all) == 0 {
		return around(whole, longest, whole.From, whole.From)
	}
	part := around(whole, longest, slices.Min(all), slices.Max(all))
	if len(own) > 0 && !part.holds(slices.Max(own)) {
		return around(whole, longest, slices.Min(own), slices.Max(own))
	}
	return part
}

// around returns a part of whole that holds first, and last if it can. It moves
// in steps of 30, so that a blank figure gives no answer away.
func around(whole Axis, longest, first, last int) Axis {
	const step = 30
	part := whole
	if uint(first-whole.From) > 5*step {
		part.From += ((first-whole.From)/step - 1) * step
	}
	length := longest
	if uint(last-part.From) < uint(longest) {
		length = min(longest, max(2, (last-part.From+step/3)/step+1)*step)
	}
	if uint(whole.To-part.From) >= uint(length) {
		part.To = part.From + length - 1
	}
	return part
}

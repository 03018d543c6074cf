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
	start    piles.Position
	at       []int // its coordinates in the picture
}

// matches returns the matches that are starts of the view's question, in the
// order of the file. They may come from any question with the same unknowns,
// though its range is another. Their coordinates are the unknowns.
func (v *view) matches() []match {
	sameName := func(a, b problemfile.Range) bool { return a.Name == b.Name }
	var matches []match
	for _, q := range v.problem.Questions() {
		if !slices.EqualFunc(q.Vary, v.question.Vary, sameName) {
			continue
		}
		for _, e := range v.examples(q) {
			start, err := q.StartAt(e.Unknowns...)
			v.fail(err)
			if here, err := v.question.StartAt(e.Unknowns...); err == nil && here == start {
				matches = append(matches, match{q.Name, start, e.Unknowns})
			}
		}
	}
	return matches
}

// examples returns what lies behind the answer to q, or nothing after an error.
func (v *view) examples(q *pilegame.Question) []pilegame.Example {
	if v.err != nil {
		return nil
	}
	result, err := q.Result()
	if err != nil {
		v.fail(err)
		return nil
	}
	return result.Examples()
}

// firstAnswer returns the unknowns of the first start behind the question's answer.
func (v *view) firstAnswer() []int {
	if examples := v.examples(v.question); len(examples) > 0 {
		return examples[0].Unknowns
	}
	v.fail(message.Errorf("no start fits it, so give the values of the unknowns to draw"))
	return make([]int, len(v.question.Vary))
}

// annotate marks each question's matches, and says if the figure is of only a
// part of the range.
func annotate(f *Figure, matches []match, partial bool) *Figure {
	marks := &f.options.marks
	for i, m := range matches {
		if i == 0 || m.question != matches[i-1].question {
			*marks = append(*marks, mark{name: m.question, question: true})
		}
		last := &(*marks)[len(*marks)-1]
		last.at = append(last.at, m.at...)
	}
	if partial {
		f.addNote(message.New("Only part of the range is shown."))
	}
	return f
}

// window returns the part of a range to draw. A closed range that is no longer
// than longest is drawn whole. Of any other, the part holds all the matches if it
// can, and otherwise the question's own. The range is of coordinate i.
func (v *view) window(whole Axis, open bool, longest int, matches []match, i int) Axis {
	if whole.From > whole.To || !open && uint(whole.To-whole.From) < uint(longest) {
		return whole
	}
	var all, own []int
	for _, m := range matches {
		n := m.at[i]
		if !whole.holds(n) {
			continue
		}
		all = append(all, n)
		if m.question == v.question.Name {
			own = append(own, n)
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

// around returns a part of whole that holds first, and last if it can. Its ends
// lie on a grid of 30 values, so that a blank figure gives no answer away.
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

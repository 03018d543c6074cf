package plots

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

func (v *view) drawMap() (*Figure, error) {
	pileCount, unknownCount := len(v.problem.File().Piles), len(v.question.Vary)
	switch {
	case unknownCount == 2:
		return v.mapOfUnknowns(v.matches())
	case pileCount == 2:
		return v.mapOfPiles(v.matches())
	}
	return nil, message.Errorf("a map needs two piles or two unknowns, and the counts here are %d and %d", pileCount, unknownCount)
}

func (v *view) mapOfUnknowns(matches []match) (*Figure, error) {
	wholeX := v.nextRange()
	x := v.window(wholeX, false, longestSide, matches, 0)
	if _, err := countCells(x); err != nil {
		return nil, err
	}
	// The range of the second unknown may depend on the first, so the axis spans
	// all of its ranges that are not empty.
	ranges := make([]Axis, x.count())
	var wholeY Axis
	for i := range ranges {
		r := v.nextRange(x.From + i)
		ranges[i] = r
		if i == 0 || wholeY.From > wholeY.To {
			wholeY = r
		} else if r.From <= r.To {
			wholeY.From, wholeY.To = min(wholeY.From, r.From), max(wholeY.To, r.To)
		}
	}
	y := v.window(wholeY, false, longestSide, matches, 1)
	s, err := v.sample(x, y, func(a, b int) (piles.Position, error) {
		if !ranges[a-x.From].holds(b) {
			return piles.Position{}, errOutside
		}
		return v.question.StartAt(a, b)
	})
	if err != nil {
		return nil, err
	}
	return annotate(mapFigure(x, y, s), matches, x != wholeX || y != wholeY), nil
}

func (v *view) mapOfPiles(matches []match) (*Figure, error) {
	file, sizes := v.problem.File(), v.pileSizes(matches)
	for i, m := range matches {
		matches[i].at = m.start.Piles()
	}
	x, y := v.window(sizes, false, longestSide, matches, 0), v.window(sizes, false, longestSide, matches, 1)
	x.Name, y.Name = file.Piles[0], file.Piles[1]
	s, err := v.sample(x, y, func(a, b int) (piles.Position, error) { return v.problem.Position(a, b) })
	if err != nil {
		return nil, err
	}
	x, y = trim(s, x, y, matches)
	f := annotate(mapFigure(x, y, s), matches, uint(sizes.To-sizes.From) >= longestSide)
	if len(file.Counters) > 0 || file.NoRepeat != problemfile.RepeatFreely {
		f.addNote(message.New("Each cell is the start of a game: no move has been made yet."))
	}
	return f, nil
}

// trim cuts off the far rows and columns of a map of piles, where every position
// is finished or won at once, to leave more room for the rest. It returns the
// new axes.
func trim(s *sample[solver.Label], x, y Axis, matches []match) (Axis, Axis) {
	side := 10 // of the square of cells to keep
	for i, k := range s.cells {
		if l := s.values[k]; l != solver.W(1) && l != solver.L(0) {
			side = max(side, i%x.count()+1, i/x.count()+1)
		}
	}
	for _, m := range matches {
		side = max(side, m.at[0]-x.From+1, m.at[1]-y.From+1)
	}
	side = (min(side, longestSide) + 7) / 5 * 5 // a margin of 3 or more, up to a multiple of 5
	width, height := min(side, x.count()), min(side, y.count())
	cut, _ := takeSample(Axis{To: width - 1}, Axis{To: height - 1}, func(a, b int) (solver.Label, error) {
		return s.values[s.cells[b*x.count()+a]], nil // never an error
	})
	s.values, s.cells = cut.values, cut.cells
	return Axis{x.Name, x.From, x.From + width - 1}, Axis{y.Name, y.From, y.From + height - 1}
}

// pileSizes returns the least range that holds 1, the piles of the matches, and
// the piles of the question's first and last start.
func (v *view) pileSizes(matches []match) Axis {
	sizes := []int{1}
	for _, m := range matches {
		sizes = append(sizes, m.start.Piles()...)
	}
	var first, last []int // the unknowns of those starts
	for range v.question.Vary {
		first = append(first, v.nextRange(first...).From)
		last = append(last, v.nextRange(last...).To)
	}
	if v.question.OpenEnded() {
		shown := v.window(v.nextRange(), true, longestStrip, matches, 0)
		first[0], last[0] = shown.From, shown.To
	}
	for _, unknowns := range [][]int{first, last} {
		start, err := v.question.StartAt(unknowns...)
		if err != nil {
			v.fail(err)
			break
		}
		sizes = append(sizes, start.Piles()...)
	}
	return Axis{From: slices.Min(sizes), To: slices.Max(sizes)}
}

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
	if pileCount != 2 && unknownCount != 2 {
		return nil, message.Errorf("a map needs two piles or two unknowns, and the counts here are %d and %d", pileCount, unknownCount)
	}
	matches, err := v.matches()
	if err != nil {
		return nil, err
	}
	if unknownCount == 2 {
		return v.mapOfUnknowns(matches)
	}
	return v.mapOfPiles(matches)
}

func (v *view) mapOfUnknowns(matches []match) (*Figure, error) {
	wholeX, err := v.nextRange()
	if err != nil {
		return nil, err
	}
	x := v.window(wholeX, false, longestSide, matches, func(m match) int { return m.unknowns[0] })
	if _, err := countCells(x); err != nil {
		return nil, err
	}
	// The range of the second unknown may depend on the first, so the axis spans
	// all of its ranges that are not empty.
	ranges := make([]Axis, x.count())
	var wholeY Axis
	for i := range ranges {
		r, err := v.nextRange(x.From + i)
		if err != nil {
			return nil, err
		}
		ranges[i] = r
		if i == 0 || wholeY.From > wholeY.To {
			wholeY = r
		} else if r.From <= r.To {
			wholeY.From, wholeY.To = min(wholeY.From, r.From), max(wholeY.To, r.To)
		}
	}
	y := v.window(wholeY, false, longestSide, matches, func(m match) int { return m.unknowns[1] })
	s, err := v.sample(x, y, func(a, b int) (piles.Position, error) {
		if !ranges[a-x.From].holds(b) {
			return piles.Position{}, errOutside
		}
		return v.question.StartAt(a, b)
	})
	if err != nil {
		return nil, err
	}
	f := mapFigure(x, y, s.table)
	markMatches(f, matches, func(m match) []int { return m.unknowns })
	if x != wholeX || y != wholeY {
		f.addNote(message.New(partShown))
	}
	return f, nil
}

func (v *view) mapOfPiles(matches []match) (*Figure, error) {
	sizes, err := v.pileSizes(matches)
	if err != nil {
		return nil, err
	}
	file := v.problem.File()
	var axes [2]Axis
	for i := range axes {
		axes[i] = v.window(sizes, false, longestSide, matches, func(m match) int { return m.start.Piles()[i] })
		axes[i].Name = file.Piles[i]
	}
	s, err := v.sample(axes[0], axes[1], func(a, b int) (piles.Position, error) { return v.problem.Position(a, b) })
	if err != nil {
		return nil, err
	}
	x, y := trim(s, axes[0], axes[1], matches)
	f := mapFigure(x, y, s.table)
	markMatches(f, matches, func(m match) []int { return m.start.Piles() })
	if uint(sizes.To-sizes.From) >= longestSide {
		f.addNote(message.New(partShown))
	}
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
		side = max(side, m.start.Piles()[0]-x.From+1, m.start.Piles()[1]-y.From+1)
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
func (v *view) pileSizes(matches []match) (Axis, error) {
	sizes := []int{1}
	for _, m := range matches {
		sizes = append(sizes, m.start.Piles()...)
	}
	for _, isLast := range []bool{false, true} {
		var unknowns []int
		for i := range v.question.Vary {
			r, err := v.nextRange(unknowns...)
			if err != nil {
				return Axis{}, err
			}
			if v.question.OpenEnded() {
				r = v.window(r, true, longestStrip, matches, func(m match) int { return m.unknowns[i] })
			}
			if isLast {
				unknowns = append(unknowns, r.To)
			} else {
				unknowns = append(unknowns, r.From)
			}
		}
		start, err := v.question.StartAt(unknowns...)
		if err != nil {
			return Axis{}, err
		}
		sizes = append(sizes, start.Piles()...)
	}
	return Axis{From: slices.Min(sizes), To: slices.Max(sizes)}, nil
}

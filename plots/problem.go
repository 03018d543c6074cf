package plots

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// The longest ranges of a problem that are drawn whole.
const (
	longestStrip = 3000
	longestSide  = 200
)

// ProblemStrip draws the label of each start of a question, over its unknown,
// and marks the starts behind the answer, and behind the answers of other
// questions on the same starts. With several unknowns the strip runs over the
// last, and fixed gives the others; left out, they are as in the answer.
//
// Of an open-ended or very long range, it draws the part around the answers.
// A game that is endless or too large to solve whole is labelled as far ahead
// as its questions look, and three moves at least. The legend says so.
func ProblemStrip(problem *piles.Problem, question string, fixed ...int) *Figure {
	return drawProblem(problem, question, func(v *view) (*Figure, error) { return v.strip(fixed) })
}

// ProblemMap draws the labels over the two unknowns of a question, or else over
// the two piles of its game, with counters as they start. Marks, long ranges and
// endless games are as in [ProblemStrip].
func ProblemMap(problem *piles.Problem, question string) *Figure {
	return drawProblem(problem, question, func(v *view) (*Figure, error) {
		switch piles := len(v.problem.File().Piles); {
		case len(v.question.Vary) == 2:
			return v.mapOfUnknowns()
		case piles == 2:
			return v.mapOfPiles()
		default:
			return nil, fmt.Errorf("a map needs two piles or two unknowns, and the counts here are %d and %d", piles, len(v.question.Vary))
		}
	})
}

// ProblemTree draws the winner's strategy, as [Tree] does, from the start of a
// question with these values of its unknowns. With none given, the start is the
// first one behind the answer. The tree shows best play, even where the question
// asks about a poor move.
func ProblemTree(problem *piles.Problem, question string, unknowns ...int) *Figure {
	return drawProblem(problem, question, func(v *view) (*Figure, error) { return v.tree(unknowns) })
}

// A view is a question about to be drawn.
type view struct {
	problem  *pilegame.Problem
	question *pilegame.Question
}

func drawProblem(problem *piles.Problem, question string, draw func(*view) (*Figure, error)) *Figure {
	if problem == nil {
		return failed(errors.New("the problem is nil"))
	}
	p := (*pilegame.Problem)(problem)
	q, err := p.Question(question)
	if err != nil {
		return failed(err)
	}
	f, err := draw(&view{p, q})
	if err != nil {
		if _, located := errors.AsType[*problemfile.Error](err); !located {
			err = fmt.Errorf("%s: question %s: %w", p.File().Name, q.Name, err)
		}
		return failed(err)
	}
	f.options.exam = true
	if players := p.File().Players; len(players) == 2 {
		f.Players(players[0].Name, players[1].Name)
	}
	return f
}

// lastRange returns the range of the last unknown, given the others.
func (v *view) lastRange(earlier ...int) (Axis, error) {
	low, high, err := v.question.Range(earlier...)
	return Axis{v.question.Vary[len(earlier)].Name, low, high}, err
}

// sample labels the positions of a picture, as far ahead as the game allows.
func (v *view) sample(x, y Axis, at func(x, y int) (piles.Position, error)) (*sample[solver.Label], error) {
	n, err := countCells(x, y)
	if err != nil {
		return nil, err
	}
	positions := make([]piles.Position, 0, n)
	for i := range n {
		switch p, err := at(x.From+i%x.count(), y.From+i/x.count()); {
		case err == nil:
			positions = append(positions, p)
		case !errors.Is(err, errOutside):
			return nil, err
		}
	}
	game, horizon := v.problem.SolverFor(positions)
	s, err := sampleGame(game, x, y, at)
	if err != nil {
		return nil, err
	}
	s.key.horizon = horizon
	return s, nil
}

func (v *view) strip(fixed []int) (*Figure, error) {
	vary := v.question.Vary
	if len(vary) == 0 {
		return nil, errors.New("it has no unknown for a strip to run over")
	}
	last := len(vary) - 1
	if len(fixed) == 0 && last > 0 {
		answer, err := v.answer()
		if err != nil {
			return nil, err
		}
		fixed = answer[:last]
	}
	if len(fixed) != last {
		return nil, fmt.Errorf("a strip over %s needs the values of the unknowns before it, %d in all, but got %v", vary[last].Name, last, fixed)
	}
	whole, err := v.lastRange(fixed...)
	if err != nil {
		return nil, err
	}
	matches, err := v.matches()
	if err != nil {
		return nil, err
	}
	matches = slices.DeleteFunc(matches, func(m match) bool { return !slices.Equal(m.unknowns[:last], fixed) })
	n := v.window(whole, v.question.OpenEnded(), longestStrip, matches, func(m match) int { return m.unknowns[last] })
	s, err := v.sample(n, line, func(n, _ int) (piles.Position, error) {
		return v.question.StartAt(append(slices.Clip(fixed), n)...)
	})
	if err != nil {
		return nil, err
	}

	f := stripFigure(n, s.table)
	markMatches(f, matches, func(m match) []int { return m.unknowns[last:] })
	if n != whole {
		f.note(func(w *words) string { return w.partial })
	}
	var settings []string
	for i, value := range fixed {
		settings = append(settings, vary[i].Name+" = "+integer(value))
	}
	return f.note(func(*words) string { return strings.Join(settings, ", ") }), nil
}

func (v *view) mapOfUnknowns() (*Figure, error) {
	matches, err := v.matches()
	if err != nil {
		return nil, err
	}
	wholeX, err := v.lastRange()
	if err != nil {
		return nil, err
	}
	x := v.window(wholeX, false, longestSide, matches, func(m match) int { return m.unknowns[0] })
	if _, err := countCells(x); err != nil {
		return nil, err
	}
	// The range of the second unknown may depend on the first.
	ranges := make([]Axis, x.count())
	var wholeY Axis
	for i := range ranges {
		r, err := v.lastRange(x.From + i)
		switch ranges[i] = r; {
		case err != nil:
			return nil, err
		case i == 0 || wholeY.From > wholeY.To:
			wholeY = r
		case r.From <= r.To:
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
		f.note(func(w *words) string { return w.partial })
	}
	return f, nil
}

func (v *view) mapOfPiles() (*Figure, error) {
	matches, err := v.matches()
	if err != nil {
		return nil, err
	}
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
		f.note(func(w *words) string { return w.partial })
	}
	if len(file.Counters) > 0 || file.NoRepeat != problemfile.RepeatFreely {
		f.note(func(w *words) string { return w.beforeAnyMove })
	}
	return f, nil
}

// trim cuts from a map of piles most of the large ones that are all finished or
// won at once, which leaves more room for the rest. It returns the new axes.
func trim(s *sample[solver.Label], x, y Axis, matches []match) (Axis, Axis) {
	side := 10 // in cells
	for i, k := range s.cells {
		if l := s.values[k]; l != solver.W(1) && l != solver.L(0) {
			side = max(side, i%x.count()+1, i/x.count()+1)
		}
	}
	for _, m := range matches {
		side = max(side, m.start.Piles()[0]-x.From+1, m.start.Piles()[1]-y.From+1)
	}
	side = (min(side, longestSide) + 7) / 5 * 5
	width, height := min(side, x.count()), min(side, y.count())
	cut, _ := takeSample(Axis{To: width - 1}, Axis{To: height - 1}, func(a, b int) (solver.Label, error) {
		return s.values[s.cells[b*x.count()+a]], nil // never an error
	})
	s.values, s.cells = cut.values, cut.cells
	return Axis{x.Name, x.From, x.From + width - 1}, Axis{y.Name, y.From, y.From + height - 1}
}

// pileSizes returns a range that holds 1, and both piles of the question's
// matches and of the starts at the ends of its range.
func (v *view) pileSizes(matches []match) (Axis, error) {
	sizes := []int{1}
	for _, m := range matches {
		sizes = append(sizes, m.start.Piles()...)
	}
	for _, end := range []func(Axis) int{func(a Axis) int { return a.From }, func(a Axis) int { return a.To }} {
		var unknowns []int
		for i := range v.question.Vary {
			r, err := v.lastRange(unknowns...)
			if err != nil {
				return Axis{}, err
			}
			if v.question.OpenEnded() {
				r = v.window(r, true, longestStrip, matches, func(m match) int { return m.unknowns[i] })
			}
			unknowns = append(unknowns, end(r))
		}
		start, err := v.question.StartAt(unknowns...)
		if err != nil {
			return Axis{}, err
		}
		sizes = append(sizes, start.Piles()...)
	}
	return Axis{From: slices.Min(sizes), To: slices.Max(sizes)}, nil
}

func (v *view) tree(unknowns []int) (*Figure, error) {
	if len(unknowns) == 0 && len(v.question.Vary) > 0 {
		var err error
		if unknowns, err = v.answer(); err != nil {
			return nil, err
		}
	}
	start, err := v.question.StartAt(unknowns...)
	if err != nil {
		return nil, err
	}
	game, horizon := v.problem.SolverFor([]piles.Position{start})
	f := GameTree(game, start)
	if errors.Is(f.err, solver.ErrNoWinner) && horizon > 0 {
		return nil, fmt.Errorf("%w from %v within %d moves, and the game is too large to solve whole", solver.ErrNoWinner, start, horizon)
	}
	if v.problem.File().NoRepeat != problemfile.RepeatFreely {
		f.note(func(w *words) string { return w.barred })
	}
	return f, f.err
}

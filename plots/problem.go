package plots

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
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
// as its questions look, and further, up to three moves, if that takes little
// work. The legend says how far.
func ProblemStrip(problem *piles.Problem, question string, fixed ...int) *Figure {
	return drawProblem(problem, question, func(v *view) (*Figure, error) { return v.drawStrip(fixed) })
}

// ProblemMap draws the labels over the two unknowns of a question, or else over
// the two piles of its game, with counters as they start. Marks, long ranges and
// endless games are as in [ProblemStrip].
func ProblemMap(problem *piles.Problem, question string) *Figure {
	return drawProblem(problem, question, (*view).drawMap)
}

// ProblemTree draws the winner's strategy, as [Tree] does, from the start of a
// question with these values of its unknowns. With none given, the start is the
// first one behind the answer. The tree shows best play, even where the question
// asks about a poor move.
func ProblemTree(problem *piles.Problem, question string, unknowns ...int) *Figure {
	return drawProblem(problem, question, func(v *view) (*Figure, error) { return v.drawTree(unknowns) })
}

// A view is a question about to be drawn.
type view struct {
	problem  *pilegame.Problem
	question *pilegame.Question
	err      error // the first; what is computed after it is not shown
}

// fail keeps err, unless an error has come already.
func (v *view) fail(err error) { v.err = cmp.Or(v.err, err) }

func drawProblem(problem *piles.Problem, question string, draw func(*view) (*Figure, error)) *Figure {
	if problem == nil {
		return failed(message.Errorf("the problem is nil"))
	}
	p := (*pilegame.Problem)(problem)
	q, err := p.Question(question)
	if err != nil {
		return failed(err)
	}
	v := &view{problem: p, question: q}
	f, err := draw(v)
	if err := p.Stopped(); err != nil {
		return failed(err)
	}
	if err := cmp.Or(v.err, err); err != nil {
		if _, located := errors.AsType[*problemfile.Error](err); !located {
			err = message.Errorf("%s: question %s: %w", p.File().Name, q.Name, err)
		}
		return failed(err)
	}
	f.options.exam = true
	if players := p.File().Players; len(players) == 2 {
		f.Players(players[0].Name, players[1].Name)
	}
	return f
}

// nextRange returns the range of the unknown that comes after those given.
func (v *view) nextRange(earlier ...int) Axis {
	low, high, err := v.question.Range(earlier...)
	v.fail(err)
	return Axis{v.question.Vary[len(earlier)].Name, low, high}
}

// sample labels the cells of a picture.
func (v *view) sample(x, y Axis, at func(x, y int) (piles.Position, error)) (*sample[solver.Label], error) {
	n, err := countCells(x, y)
	if err := cmp.Or(v.err, err); err != nil {
		return nil, err
	}
	positions := make([]piles.Position, 0, n)
	for i := range n {
		p, err := at(x.From+i%x.count(), y.From+i/x.count())
		if err == nil {
			positions = append(positions, p)
		} else if !errors.Is(err, errOutside) {
			return nil, err
		}
	}
	game, horizon := v.problem.NewBudget(pilegame.MaxSteps).LookAhead(positions)
	s, err := sampleGame(game, x, y, at)
	if err == nil && horizon != pilegame.ToEnd {
		s.key.horizon = horizon
	}
	return s, err
}

func (v *view) drawStrip(fixed []int) (*Figure, error) {
	vary := v.question.Vary
	if len(vary) == 0 {
		return nil, message.Errorf("it has no unknown for a strip to run over")
	}
	last := len(vary) - 1
	if len(fixed) == 0 && last > 0 {
		fixed = v.firstAnswer()[:last]
	}
	if len(fixed) != last {
		return nil, message.Errorf("a strip over %s needs the values of the unknowns before it, %d in all, but got %v", vary[last].Name, last, fixed)
	}
	whole := v.nextRange(fixed...)
	var matches []match
	for _, m := range v.matches() {
		if slices.Equal(m.at[:last], fixed) {
			m.at = m.at[last:]
			matches = append(matches, m)
		}
	}
	shown := v.window(whole, v.question.OpenEnded(), longestStrip, matches, 0)
	s, err := v.sample(shown, line, func(n, _ int) (piles.Position, error) {
		return v.question.StartAt(append(slices.Clip(fixed), n)...)
	})
	if err != nil {
		return nil, err
	}

	var settings []string
	for i, value := range fixed {
		settings = append(settings, vary[i].Name+" = "+integer(value))
	}
	f := annotate(stripFigure(shown, s.table), matches, shown != whole)
	return f.addNote(message.Verbatim(strings.Join(settings, ", "))), nil
}

func (v *view) drawTree(unknowns []int) (*Figure, error) {
	if len(unknowns) == 0 && len(v.question.Vary) > 0 {
		unknowns = v.firstAnswer()
	}
	start, err := v.question.StartAt(unknowns...)
	if err := cmp.Or(v.err, err); err != nil {
		return nil, err
	}
	game, horizon := v.problem.NewBudget(pilegame.MaxSteps).LookAhead([]piles.Position{start})
	f := GameTree(game, start)
	if errors.Is(f.err, solver.ErrNoWinner) && horizon != pilegame.ToEnd {
		return nil, message.Errorf("%w from %v within %d {#3 move|moves}, and the game is too large to solve whole", solver.ErrNoWinner, start, horizon)
	}
	if v.problem.File().NoRepeat != problemfile.RepeatFreely {
		f.addNote(message.New("Moves that may not be repeated are left out."))
	}
	return f, f.err
}

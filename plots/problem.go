package plots

import (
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

// ProblemMapWithin is [ProblemMap] with only the labels of games that are won
// within so many of the winner's moves, as [solver.Solver.Within] gives them.
func ProblemMapWithin(problem *piles.Problem, question string, moves int) *Figure {
	if moves < 1 {
		return failed(message.Errorf("a map must look at least one move ahead, not %d", moves))
	}
	return drawProblem(problem, question, func(v *view) (*Figure, error) {
		v.horizon = moves
		return v.drawMap()
	})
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
	horizon  int // in moves, or 0 to look as far ahead as the game allows
}

const partShown message.Format = "Only part of the range is shown."

func drawProblem(problem *piles.Problem, question string, draw func(*view) (*Figure, error)) *Figure {
	if problem == nil {
		return failed(message.Errorf("the problem is nil"))
	}
	p := (*pilegame.Problem)(problem)
	q, err := p.Question(question)
	if err != nil {
		return failed(err)
	}
	f, err := draw(&view{problem: p, question: q})
	if err != nil {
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
func (v *view) nextRange(earlier ...int) (Axis, error) {
	low, high, err := v.question.Range(earlier...)
	return Axis{v.question.Vary[len(earlier)].Name, low, high}, err
}

// solverFor returns a solver that can label the positions, and how many moves
// ahead it looks.
func (v *view) solverFor(positions ...piles.Position) (game *solver.Solver[piles.Position], horizon int) {
	if v.horizon > 0 {
		return v.problem.SolverWithin(v.horizon, len(positions)), v.horizon
	}
	return v.problem.NewBudget(pilegame.MaxSteps).LookAhead(positions)
}

// sample labels the cells of a picture.
func (v *view) sample(x, y Axis, at func(x, y int) (piles.Position, error)) (*sample[solver.Label], error) {
	n, err := countCells(x, y)
	if err != nil {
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
	game, horizon := v.solverFor(positions...)
	s, err := sampleGame(game, x, y, at)
	if err != nil {
		return nil, err
	}
	if horizon != pilegame.ToEnd {
		s.key.horizon = horizon
	}
	return s, nil
}

func (v *view) drawStrip(fixed []int) (*Figure, error) {
	vary := v.question.Vary
	if len(vary) == 0 {
		return nil, message.Errorf("it has no unknown for a strip to run over")
	}
	last := len(vary) - 1
	if len(fixed) == 0 && last > 0 {
		answer, err := v.firstAnswer()
		if err != nil {
			return nil, err
		}
		fixed = answer[:last]
	}
	if len(fixed) != last {
		return nil, message.Errorf("a strip over %s needs the values of the unknowns before it, %d in all, but got %v", vary[last].Name, last, fixed)
	}
	whole, err := v.nextRange(fixed...)
	if err != nil {
		return nil, err
	}
	matches, err := v.matches()
	if err != nil {
		return nil, err
	}
	matches = slices.DeleteFunc(matches, func(m match) bool { return !slices.Equal(m.unknowns[:last], fixed) })
	shown := v.window(whole, v.question.OpenEnded(), longestStrip, matches, func(m match) int { return m.unknowns[last] })
	s, err := v.sample(shown, line, func(n, _ int) (piles.Position, error) {
		return v.question.StartAt(append(slices.Clip(fixed), n)...)
	})
	if err != nil {
		return nil, err
	}

	f := stripFigure(shown, s.table)
	markMatches(f, matches, func(m match) []int { return m.unknowns[last:] })
	if shown != whole {
		f.addNote(message.New(partShown))
	}
	var settings []string
	for i, value := range fixed {
		settings = append(settings, vary[i].Name+" = "+integer(value))
	}
	return f.addNote(message.Verbatim(strings.Join(settings, ", "))), nil
}

func (v *view) drawTree(unknowns []int) (*Figure, error) {
	if len(unknowns) == 0 && len(v.question.Vary) > 0 {
		var err error
		if unknowns, err = v.firstAnswer(); err != nil {
			return nil, err
		}
	}
	start, err := v.question.StartAt(unknowns...)
	if err != nil {
		return nil, err
	}
	game, horizon := v.solverFor(start)
	f := GameTree(game, start)
	if errors.Is(f.err, solver.ErrNoWinner) && horizon != pilegame.ToEnd {
		return nil, message.Errorf("%w from %v within %d {#3 move|moves}, and the game is too large to solve whole", solver.ErrNoWinner, start, horizon)
	}
	if v.problem.File().NoRepeat != problemfile.RepeatFreely {
		f.addNote(message.New("Moves that may not be repeated are left out."))
	}
	return f, f.err
}

// Package piles solves pile games stated in problem files, in the manner of
// tasks 19-21 of the EGE, Russia's exam in informatics.
//
//	problem := solver.Must(piles.Parse(`
//		piles: a, b
//		moves: [x + 1, x * 2]
//		end: a + b >= 77
//		start: 7, S
//		vary: S in 1..69
//		questions:
//		  21: min S where L2`))
//	fmt.Println(solver.Must(problem.Answers())) // [21: 30]
//
// The format and its limits are described in docs/problem-files.md. An error
// gives the file, line and column of each mistake. One that comes of passing a
// limit of the search wraps [solver.ErrTooLarge].
//
// In a notebook, a cell that reads or answers a problem shows its warnings, each
// once. Other programs get them from [Problem.Warnings].
package piles

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/cellwarning"
	"github.com/gamebook/gamebook/solver"
)

// A Problem is a game with the questions asked about it. It solves on demand
// and remembers what it finds. It is not safe for concurrent use.
type Problem pilegame.Problem

func (p *Problem) game() *pilegame.Problem { return (*pilegame.Problem)(p) }

// A Position is a moment of one problem's game: its piles, its counters, and
// the move that no_repeat bars. Positions can be compared, and have the methods
//
//	Piles() []int
//	Counters() []int
//	String() string // "(7, 30)"
type Position = pilegame.Position

// Load reads the problem file at path.
func Load(path string) (*Problem, error) { return compile(problemfile.Load(path)) }

// Parse reads a problem from the text of a file. Indentation that all lines
// share is ignored.
func Parse(text string) (*Problem, error) { return compile(problemfile.Parse("problem", []byte(text))) }

func compile(f *problemfile.File, err error) (*Problem, error) {
	if err != nil {
		return nil, err
	}
	showInCell(f.Warnings)
	p, err := pilegame.New(f, 0)
	return (*Problem)(p), err
}

func showInCell(warnings problemfile.Errors) {
	for _, w := range warnings {
		cellwarning.Show(w.Message())
	}
}

// With returns the same problem with other values for some of its params.
func (p *Problem) With(params map[string]int) (*Problem, error) {
	changed, err := p.game().With(params)
	return (*Problem)(changed), err
}

// Params returns the values of the params.
func (p *Problem) Params() map[string]int {
	params := map[string]int{}
	for _, param := range p.game().File().Params {
		params[param.Name] = param.Value
	}
	return params
}

// Title returns the problem's title, or "".
func (p *Problem) Title() string { return p.game().Title() }

// YAML returns the problem file as it was typed, with the present values of
// its params.
func (p *Problem) YAML() string { return p.game().File().YAML() }

// Piles returns the names of the piles, in the order of the file.
func (p *Problem) Piles() []string { return slices.Clone(p.game().File().Piles) }

// Warnings returns the warnings that "gamebook solve" prints: what in the file
// is valid, but probably not what was meant. Some are found only by answering
// the questions, so it does that too. A failure to answer is not a warning:
// [Problem.Answers] returns it.
func (p *Problem) Warnings() []error {
	found := slices.Clone(p.game().File().Warnings)
	results, _ := p.game().Results()
	for _, r := range results {
		found = append(found, r.Warnings...)
	}
	var warnings []error
	for _, w := range found {
		warnings = append(warnings, w)
	}
	return warnings
}

// Questions returns the names of the questions, in the order of the file.
func (p *Problem) Questions() []string {
	var names []string
	for _, q := range p.game().Questions() {
		names = append(names, q.Name)
	}
	return names
}

// Unknowns returns the names of a question's unknowns, in the order of "vary".
func (p *Problem) Unknowns(question string) ([]string, error) {
	q, err := p.game().Question(question)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, unknown := range q.Vary {
		names = append(names, unknown.Name)
	}
	return names, nil
}

// A Range is the values of an unknown, both ends included. It is empty if From
// is greater than To.
type Range struct {
	From, To int
	// OpenEnded is set if the file gives no upper bound. To is then where the
	// search stops.
	OpenEnded bool
}

// Range returns the range of a question's first unknown. The range of a later
// one may depend on the unknowns before it: to get it, give their values.
func (p *Problem) Range(question string, earlier ...int) (Range, error) {
	q, err := p.game().Question(question)
	if err != nil {
		return Range{}, err
	}
	from, to, err := q.Range(earlier...)
	if err != nil {
		return Range{}, err
	}
	return Range{from, to, q.OpenEnded()}, nil
}

// Solver returns the solver of the problem's game, for labels, best moves and
// strategy trees. Its positions come from [Problem.Position] and [Problem.Start].
func (p *Problem) Solver() *solver.Solver[Position] { return p.game().Solver() }

// Position returns the position with these piles before any move is made:
// counters have their starting values, and no move is barred.
func (p *Problem) Position(piles ...int) (Position, error) { return p.game().Position(piles...) }

// Start returns the start of a question for these values of its unknowns, in
// the order of "vary".
func (p *Problem) Start(question string, unknowns ...int) (Position, error) {
	q, err := p.game().Question(question)
	if err != nil {
		return Position{}, err
	}
	return q.StartAt(unknowns...)
}

package pilegame

import (
	"cmp"
	"context"
	"strings"
	"sync/atomic"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// DefaultSearch is how many values of an open-ended range are searched.
const DefaultSearch = 20_000

// Limits on the work for one problem, beside the engine's own.
const (
	MaxPositions = 5_000_000   // outside the box
	MaxMoves     = 1_000_000   // from one position
	MaxSettings  = 100_000_000 // of the unknowns of one question
	MaxValues    = 2_000_000   // distinct values under all, sum or product

	// MaxSteps bounds the answers to one file, or one call of its solver. A
	// step is weighed to take about a nanosecond.
	MaxSteps = 5_000_000_000
)

// A Problem is a problem file, ready to be solved. It remembers what it has
// solved. It is not safe for concurrent use.
type Problem struct {
	file        *pf.File
	search      int // how many values of an open-ended range are tried
	horizon     int // see WithHorizon
	title       string
	initial     [maxWidth]int // a position before any move, with empty piles
	rules       *rules
	questions   []*Question
	startGroups [][]*Question             // found on first use
	space       *space                    // made on first use
	steps       int                       // spent on answers
	ctx         context.Context           // see WithContext; may be nil
	answering   *atomic.Pointer[Question] // see Answering
}

// New compiles f. search is how many values of an open-ended range to try; 0
// means [DefaultSearch].
func New(f *pf.File, search int) (*Problem, error) {
	p := &Problem{file: f, search: cmp.Or(search, DefaultSearch), rules: compileRules(f), answering: new(atomic.Pointer[Question])}
	var err error
	if p.title, err = f.Expand(f.Title); err != nil {
		return nil, err
	}
	if _, err = f.Expand(f.Text); err != nil { // a setting whose text cannot be computed is no variant
		return nil, err
	}
	for i, c := range f.Counters {
		if p.initial[len(f.Piles)+i], err = f.Const(c.Start); err != nil {
			return nil, f.Errorf(c.Start.Pos(), "%w", err)
		}
	}
	for i := range f.Questions {
		q, err := newQuestion(p, &f.Questions[i])
		if err != nil {
			return nil, err
		}
		p.questions = append(p.questions, q)
	}
	return p, nil
}

// With returns the problem with other values for some of its params.
func (p *Problem) With(params map[string]int) (*Problem, error) {
	f, err := p.file.With(params)
	if err != nil {
		return nil, err
	}
	changed, err := New(f, p.search)
	if err != nil {
		return nil, err
	}
	changed.ctx = p.ctx
	return changed, nil
}

// WithContext returns the same problem, with nothing solved, in which all work
// fails with the error of ctx soon after that has ended. The problems, budgets and
// solvers that are made from it stop too. Answers that are known by then stay.
func (p *Problem) WithContext(ctx context.Context) *Problem {
	bound := &Problem{
		file: p.file, search: p.search, horizon: p.horizon, title: p.title, initial: p.initial, rules: p.rules,
		ctx: ctx, answering: new(atomic.Pointer[Question]),
	}
	for _, q := range p.questions {
		unsolved := *q
		unsolved.problem, unsolved.result = bound, nil
		bound.questions = append(bound.questions, &unsolved)
	}
	return bound
}

// Stopped returns the error of the problem's context, once that has ended.
//
// Whatever makes do without a search that fails, as by cutting a text short or
// looking less far ahead, must ask this before it hands over what it has made.
func (p *Problem) Stopped() error { return endOf(p.ctx) }

// File returns the syntax of the problem, which must not be changed.
func (p *Problem) File() *pf.File { return p.file }

// Title returns the file's title, or "".
func (p *Problem) Title() string { return p.title }

// Questions returns the questions, in the order of the file.
func (p *Problem) Questions() []*Question { return p.questions }

// Depth returns the greatest [Question.Depth] of the problem's questions.
func (p *Problem) Depth() int {
	depth := 0
	for _, q := range p.questions {
		depth = max(depth, q.Depth())
	}
	return depth
}

// Question returns the question of this name.
func (p *Problem) Question(name string) (*Question, error) {
	var names []string
	for _, q := range p.questions {
		if q.Name == name {
			return q, nil
		}
		names = append(names, q.Name)
	}
	return nil, p.file.Errorf(pf.Pos{}, "there is no question %q; the questions are: %s", name, strings.Join(names, ", "))
}

// Results answers all questions, within one limit on work. If a question fails,
// it returns the results before that one, and the error.
func (p *Problem) Results() ([]*Result, error) {
	e := p.newEvaluator()

	// Questions that look to the end go first, since they settle the labels for the others.
	var failed *Question
	var failure error
	for _, q := range p.questions {
		if q.Depth() != ToEnd {
			continue
		}
		if _, failure = q.answer(e); failure != nil {
			// The questions before it still get a try.
			failed, e.m = q, newMachine(p.ctx, max(e.m.steps, trialSteps))
			break
		}
	}
	var results []*Result
	for _, q := range p.questions {
		if q == failed {
			return results, failure
		}
		r, err := q.answer(e)
		if err != nil {
			return results, err
		}
		results = append(results, r)
	}
	return results, nil
}

// Solver returns the solver of the problem's game, which shares what the
// questions have found.
func (p *Problem) Solver() *solver.Solver[Position] { return asSolver(p.gameIn(p.solving(), ToEnd)) }

// solving returns the space in which the questions are answered.
func (p *Problem) solving() *space {
	if p.space == nil {
		p.space = newSpace(p.ctx, p.rules, p.fitCover(), MaxPositions)
	}
	return p.space
}

// ForgetLabels frees the table of labels, which is nearly all of a solved
// problem's memory. The answers stay, and labels are found again when asked for.
func (p *Problem) ForgetLabels() { p.space = nil }

// newEvaluator returns an evaluator with no space yet: a known answer needs none.
func (p *Problem) newEvaluator() *evaluator { return &evaluator{m: newMachine(p.ctx, MaxSteps)} }

// Position returns the position with these piles, before any move: counters
// are as the file starts them, and no move is barred.
func (p *Problem) Position(piles ...int) (Position, error) {
	if len(piles) != len(p.file.Piles) {
		return Position{}, message.Errorf("%s: a position needs a value for each of the piles %s, but got %v",
			p.file.Name, strings.Join(p.file.Piles, ", "), piles)
	}
	pos := Position{p.rules, p.initial}
	copy(pos.state[:], piles)
	return pos, nil
}

// A Move is one way to go on from a position.
type Move struct {
	Entry int // its index in the file's Moves
	Pile  int // the pile that x stands for, or -1 if the entry has no x or y
	K     int // the value of the entry's loop variable, if it has one
	To    Position
}

// Moves returns the legal moves from a position, in the order of the rules.
// Several may lead to one position. A finished position has none.
func (p *Problem) Moves(from Position) ([]Move, error) { return p.NewBudget(MaxSteps).allMoves(from) }

// Ended reports whether the file's "end" holds in a position.
func (p *Problem) Ended(pos Position) (bool, error) { return p.NewBudget(MaxSteps).Ended(pos) }

package guess

import (
	"slices"
	"sync"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/conjecture"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/plots"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// A Table holds a condition or a number for each setting of one to three
// unknowns. It is computed when it is first needed, so any error comes from the
// methods that use it. A Table is not safe for concurrent use.
type Table struct {
	subject subject
	sample  func() (*conjecture.Sample, error)
	search  func() (finding, error)
	lang    display.LangChoice
}

// A finding is what a search came to.
type finding struct {
	*conjecture.Conjecture // nil if no formula fits
	checked                *conjecture.Sample
}

// A Function gives a condition or a number for one to three integers.
type Function interface {
	func(int) bool | func(int, int) bool | func(int, int, int) bool |
		func(int) int | func(int, int) int | func(int, int, int) int |
		func(int) (int, error)
}

// A Position makes a position of a game from one to three integers.
type Position[P comparable] interface {
	func(int) P | func(int, int) P | func(int, int, int) P
}

// Func returns the table of f. It takes an axis for each argument.
func Func[F Function](f F, over ...plots.Axis) *Table {
	fn := unify(f)
	if fn.condition {
		return tabulate(conditionSubject, fn, over)
	}
	return tabulate(valueSubject, fn, over)
}

// Losers returns the table of whether the player to move loses in the position
// at(…). It takes an axis for each argument of at.
func Losers[P comparable, F Position[P]](game *solver.Solver[P], at F, over ...plots.Axis) *Table {
	position, arity := spread[P](at)
	return tabulate(loserSubject, function{arity: arity, condition: true, at: func(x setting) (int, error) {
		if game == nil {
			return 0, message.Errorf("there is no game")
		}
		label, err := game.Label(position(x))
		if err == nil && label.Outcome == solver.Unknown {
			err = message.Errorf("the game is not decided within the solver's horizon")
		}
		return arith.Bool(label.Outcome == solver.Loss), err
	}}, over)
}

// Problem returns the table of a question's condition, over the starts in which
// the game has not ended. As for "gamebook solve --guess", a narrow range is widened.
func Problem(problem *piles.Problem, question string) *Table {
	p := (*pilegame.Problem)(problem)
	var q *pilegame.Question
	sample := func() (_ *conjecture.Sample, err error) {
		if p == nil {
			return nil, message.Errorf("there is no problem; see the error of piles.Load or piles.Parse")
		}
		if q, err = p.Question(question); err != nil {
			return nil, err
		}
		return conjecture.QuestionSample(p, q)
	}
	return newTable(conditionSubject, sample, func(s *conjecture.Sample) *conjecture.Conjecture { return conjecture.ForQuestion(p, q, s) })
}

func newTable(s subject, sample func() (*conjecture.Sample, error), find func(*conjecture.Sample) *conjecture.Conjecture) *Table {
	t := &Table{subject: s, sample: sync.OnceValues(sample)}
	t.search = sync.OnceValues(func() (finding, error) {
		s, err := t.sample()
		if err != nil {
			return finding{}, err
		}
		return finding{find(s), s}, nil
	})
	return t
}

func tabulate(s subject, f function, axes []plots.Axis) *Table {
	axes = slices.Clone(axes)
	return newTable(s, func() (*conjecture.Sample, error) { return f.sample(axes) }, conjecture.Find)
}

// Lang sets the language, "en" or "ru", and returns t. Without it the language
// is that of explain.SetLang, or else English.
func (t *Table) Lang(lang string) *Table {
	t.lang = display.ChooseLang(lang)
	return t
}

// Formula returns the shortest formula that was found, as an expression of a
// problem file. It is empty if no short formula fits.
func (t *Table) Formula() (string, error) {
	found, err := t.search()
	if found.Conjecture == nil {
		return "", err
	}
	return problemfile.Sprint(found.Formula), nil
}

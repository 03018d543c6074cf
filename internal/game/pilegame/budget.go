package pilegame

import (
	"errors"

	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/solver"
)

// What a budget charges beside the rules' own work, in steps.
const (
	callCost       = 100 // for each call
	listedMoveCost = 300 // for each move that is handed to the caller
)

// A Budget looks into a problem's game for a fixed number of steps, shared by
// all its calls. Once they are spent, each call fails with [solver.ErrTooLarge].
//
// It keeps a table of labels of its own. So the same calls fail at the same
// point on every machine, whatever was asked of the problem before.
type Budget struct {
	problem *Problem
	steps   int    // still allowed
	space   *space // made on first use
}

// NewBudget returns a budget of so many steps. A step takes about a nanosecond.
func (p *Problem) NewBudget(steps int) *Budget { return &Budget{problem: p, steps: steps} }

// Spent reports whether the steps have run out.
func (b *Budget) Spent() bool { return b.steps < callCost }

// runAt calls work with a machine that is at pos, and charges the steps it uses.
func (b *Budget) runAt(pos Position, work func(*machine) error) error {
	if b.Spent() {
		return errTooMuchWork
	}
	m := &machine{steps: b.steps - callCost}
	if err := b.problem.rules.load(m, pos); err != nil {
		return err
	}
	err := work(m)
	b.steps = m.steps
	return err
}

// Ended reports whether the file's "end" holds in a position.
func (b *Budget) Ended(pos Position) (ended bool, err error) {
	err = b.runAt(pos, func(m *machine) error {
		ended, err = b.problem.rules.ended(m)
		return err
	})
	return ended, err
}

// eachMove visits the legal moves from pos, until visit returns errStop.
func (b *Budget) eachMove(pos Position, visit func(*machine, *option) error) error {
	g := b.problem.rules
	err := b.runAt(pos, func(m *machine) error {
		if ended, err := g.ended(m); ended || err != nil {
			return err
		}
		return g.eachMove(m, func(o *option) error { return visit(m, o) })
	})
	if errors.Is(err, errStop) {
		return nil
	}
	return err
}

// Finished reports whether the game is over in a position: "end" holds, or
// there is no legal move.
func (b *Budget) Finished(pos Position) (bool, error) {
	finished := true
	err := b.eachMove(pos, func(*machine, *option) error {
		finished = false
		return errStop
	})
	return finished, err
}

// Moves returns a move to each position that can be reached from pos, in the
// order of the rules.
func (b *Budget) Moves(pos Position) ([]Move, error) {
	var moves []Move
	seen := map[Position]bool{}
	err := b.eachMove(pos, func(m *machine, o *option) error {
		m.steps -= listedMoveCost
		if to := b.problem.rules.position(m); !seen[to] {
			seen[to] = true
			moves = append(moves, Move{Entry: o.entry, Pile: o.pile, K: m.reg[loopRegister], To: to})
		}
		return nil
	})
	return moves, err
}

// Value returns the value of an expression of the question, or of a piece of
// one, in a position and for these values of the unknowns.
func (b *Budget) Value(q *Question, syntax pf.Expr, pos Position, unknowns ...int) (value int, err error) {
	err = b.runAt(pos, func(m *machine) error {
		e := &evaluator{space: b.ownSpace(), m: *m}
		copy(e.m.reg[firstUnknown:], unknowns)
		value = e.value(e.compile(syntax))
		m.steps = e.m.steps
		return e.m.fault
	})
	if err != nil {
		return 0, q.locate(err)
	}
	return value, nil
}

// Label returns the label of pos, looking horizon moves ahead, or [ToEnd].
func (b *Budget) Label(pos Position, horizon int) (label solver.Label, err error) {
	err = b.search(horizon, func(game *engine.Game[Position]) error {
		label, err = (*solver.Solver[Position])(game).Label(pos)
		return err
	})
	return label, err
}

// StrategyMoves is [engine.Game.StrategyMoves] for a position whose label lies
// within the horizon.
func (b *Budget) StrategyMoves(pos Position, horizon int) (moves []Position, err error) {
	err = b.search(horizon, func(game *engine.Game[Position]) error {
		moves, err = game.StrategyMoves(pos)
		return err
	})
	return moves, err
}

// search calls work with the game, and charges the steps it uses.
func (b *Budget) search(horizon int, work func(*engine.Game[Position]) error) error {
	s := b.ownSpace()
	s.m.steps = b.steps
	err := work(within(engine.NewGame(meteredSpace{s}, s.table), horizon))
	b.steps = s.m.steps
	return err
}

func (b *Budget) ownSpace() *space {
	if b.space == nil {
		b.space = newSpace(b.problem.rules, b.problem.fitBox(), MaxSteps, MaxPositions)
	}
	return b.space
}

// within returns the game as far as a horizon, which may be ToEnd.
func within(game *engine.Game[Position], horizon int) *engine.Game[Position] {
	if horizon == ToEnd {
		return game
	}
	return game.Within(engine.Loss(horizon))
}

// A meteredSpace is a space whose steps are not renewed for each call of the solver.
type meteredSpace struct{ *space }

// Node implements [engine.Space].
func (s meteredSpace) Node(pos Position) (engine.Node, error) {
	s.m.steps -= callCost
	if s.m.steps < 0 {
		return 0, errTooMuchWork
	}
	if err := s.rules.load(&s.m, pos); err != nil {
		return 0, err
	}
	return s.node(&s.m, false)
}

// Moves implements [engine.Space].
func (s meteredSpace) Moves(pos Position) ([]Position, error) {
	moves, err := s.space.Moves(pos)
	s.m.steps -= len(moves) * listedMoveCost
	return moves, err
}

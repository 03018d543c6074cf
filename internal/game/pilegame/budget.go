package pilegame

import (
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	pf "github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/text/message"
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
	evaluator // its space is made on first use
	problem   *Problem
	renews    bool // each call may take MaxSteps
	listing   int  // the steps that have gone into lists of moves
}

// NewBudget returns a budget of so many steps. A step takes about a nanosecond.
func (p *Problem) NewBudget(steps int) *Budget {
	return &Budget{evaluator: evaluator{m: newMachine(p.ctx, steps)}, problem: p}
}

// gameIn returns the game as it is labelled in s, with [MaxSteps] for each call.
func (p *Problem) gameIn(s *space, horizon int) *engine.Game[Position] {
	return p.renewingBudget(s).game(horizon)
}

func (p *Problem) renewingBudget(s *space) *Budget {
	return &Budget{evaluator: evaluator{space: s, m: newMachine(p.ctx, 0)}, problem: p, renews: true}
}

// Spent reports whether the steps have run out, or the problem is [Problem.Stopped].
func (b *Budget) Spent() bool { return b.m.steps < callCost || b.problem.Stopped() != nil }

// begin starts a call by putting a position into the machine.
func (b *Budget) begin(pos Position) error {
	if b.renews {
		b.m.allow(MaxSteps)
	}
	if !b.m.spend(callCost) {
		return b.m.refusal()
	}
	if pos.rules != b.problem.rules {
		return message.Errorf("%s: position %v is not of this problem; make it with the problem's Position or Start", b.problem.file.Name, pos)
	}
	copy(b.m.reg[:], pos.state[:])
	b.node = 0
	return nil
}

// Ended reports whether the file's "end" holds in a position.
func (b *Budget) Ended(pos Position) (bool, error) {
	if err := b.begin(pos); err != nil {
		return false, err
	}
	return pos.rules.ended(&b.m)
}

// eachMove visits the legal moves from pos.
func (b *Budget) eachMove(pos Position, visit visitor) error {
	if err := b.begin(pos); err != nil {
		return err
	}
	before := b.m.steps
	err := pos.rules.eachMove(&b.m, visit)
	b.listing += before - b.m.steps
	return err
}

// Finished reports whether the game is over in a position: "end" holds, or
// there is no legal move.
func (b *Budget) Finished(pos Position) (bool, error) {
	finished := true
	err := b.eachMove(pos, func(*option) error {
		finished = false
		return errStop
	})
	return finished, err
}

// allMoves is [Problem.Moves] within the budget.
func (b *Budget) allMoves(pos Position) ([]Move, error) {
	return listMoves(b, pos, func(o *option) Move {
		return Move{Entry: o.entry, Pile: o.pile, K: b.m.reg[loopRegister], To: pos.rules.position(&b.m)}
	})
}

// listMoves returns what item gives with the machine in the position after each legal move.
func listMoves[T any](b *Budget, pos Position, item func(*option) T) (list []T, err error) {
	err = b.eachMove(pos, func(o *option) error {
		b.m.steps -= listedMoveCost
		if len(list) == cap(list) {
			list = slices.Grow(list, len(list)) // append would copy a long list more often
		}
		list = append(list, item(o))
		return nil
	})
	return list, err
}

// Moves returns a move to each position that can be reached from pos, in the
// order of the rules.
func (b *Budget) Moves(pos Position) ([]Move, error) {
	moves, err := b.allMoves(pos)
	return engine.Distinct(moves, func(m Move) Position { return m.To }), err
}

// Value returns the value of an expression of the question, or of a piece of
// one, in a position and for these values of the unknowns.
func (b *Budget) Value(q *Question, syntax pf.Expr, pos Position, unknowns ...int) (int, error) {
	if err := b.begin(pos); err != nil {
		return 0, q.locate(err)
	}
	b.makeSpace()
	copy(b.m.reg[firstUnknown:], unknowns)
	value := b.value(b.compile(syntax))
	if err := b.m.takeFault(); err != nil {
		return 0, q.locate(err)
	}
	return value, nil
}

// Label returns the label of pos, looking horizon moves ahead, or [ToEnd].
func (b *Budget) Label(pos Position, horizon int) (solver.Label, error) {
	return asSolver(b.game(horizon)).Label(pos)
}

// StrategyMoves is [engine.Game.StrategyMoves] for a position whose label lies
// within the horizon.
func (b *Budget) StrategyMoves(pos Position, horizon int) ([]Position, error) {
	return b.game(horizon).StrategyMoves(pos)
}

// game returns the game as far as a horizon, which may be ToEnd.
func (b *Budget) game(horizon int) *engine.Game[Position] {
	b.makeSpace()
	game := engine.NewGame(b.rankOf, b.positionsAfter)
	if horizon == ToEnd {
		return game
	}
	return game.Within(engine.Loss(horizon))
}

func (b *Budget) rankOf(pos Position, limit engine.Rank) (engine.Rank, error) {
	if err := b.begin(pos); err != nil {
		return 0, err
	}
	rank := b.solve(limit)
	return rank, b.m.takeFault()
}

func (b *Budget) positionsAfter(pos Position) ([]Position, error) {
	return listMoves(b, pos, func(*option) Position { return pos.rules.position(&b.m) })
}

func (b *Budget) makeSpace() {
	if b.space == nil {
		b.space = newSpace(b.problem.ctx, b.problem.rules, b.problem.fitCover(), MaxPositions)
	}
}

func asSolver(game *engine.Game[Position]) *solver.Solver[Position] {
	return (*solver.Solver[Position])(game)
}

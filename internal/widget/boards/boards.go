// Package boards writes out what a solver knows of a game, as the table of a board.
package boards

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/widget"
	"github.com/gamebook/gamebook/solver"
)

// maxNameBytes leaves room in a widget's data for the largest table's numbers.
const maxNameBytes = 1 << 20

// ErrTooLarge is wrapped by the error for a table that passes a board's limits.
var ErrTooLarge = message.Errorf("%w: a board holds %d positions, %d moves and %d MB of names",
	solver.ErrTooLarge, widget.MaxPositions, widget.MaxMoves, maxNameBytes>>20)

// A Game is what a table is made from.
type Game[P comparable] struct {
	Solver *solver.Solver[P]
	Starts []P
	// Name writes p. from is a position that has a move to it, or p itself for a start.
	Name func(from, p P) string
	// MayStart, if set, says from which other positions the reader may begin.
	MayStart func(P) bool
}

// A position is a row of the table.
type position[P comparable] struct {
	value    P
	name     string
	numbers  []int // those in the name
	distance int   // in moves from the nearest start
	moves    []*position[P]
	atEdge   bool
	index    int
}

// Table returns every position that can be reached from the starts. If the solver looks
// only n moves ahead, the table goes as far as a game from a start with the label Ln can.
// The board has no title and no players yet.
func (g Game[P]) Table() (*widget.Board, error) {
	b := new(widget.Board)
	if limit := (*engine.Game[P])(g.Solver).Limit(); limit != engine.NoLimit {
		b.Horizon = max(limit.Depth(), 1)
		g.Solver = g.Solver.Within(b.Horizon)
	}
	met, err := g.explore(b.Horizon)
	if err != nil {
		return nil, err
	}
	// In this order the reader finds a start, and the steps between positions repeat.
	sorted := slices.Clone(met)
	slices.SortStableFunc(sorted, func(p, q *position[P]) int {
		return cmp.Or(slices.Compare(p.numbers, q.numbers), cmp.Compare(p.name, q.name))
	})
	names := make([]string, len(sorted))
	for i, p := range sorted {
		p.index, names[i] = i, p.name
	}
	b.Names = widget.NewTexts(names)
	for _, p := range sorted {
		if err := g.addRow(b, p); err != nil {
			return nil, err
		}
	}
	for _, p := range met {
		if len(p.moves) > 0 && (p.distance == 0 || b.Horizon == 0 && g.MayStart != nil && g.MayStart(p.value)) {
			b.Starts = append(b.Starts, p.index)
		}
	}
	if len(b.Starts) == 0 {
		return nil, message.Errorf("a board needs a start from which there is a move")
	}
	slices.Sort(b.Starts[1:])
	return b, nil
}

// explore returns the positions of the table, the starts first.
func (g Game[P]) explore(horizon int) ([]*position[P], error) {
	var met []*position[P]
	known := map[P]*position[P]{}
	moves, nameBytes := 0, 0
	meet := func(from, value P, distance int) *position[P] {
		if known[value] == nil {
			name := g.Name(from, value)
			known[value] = &position[P]{value: value, name: name, numbers: numbersIn(name), distance: distance}
			met, nameBytes = append(met, known[value]), nameBytes+len(name)
		}
		return known[value]
	}
	for _, start := range g.Starts {
		meet(start, start, 0)
	}
	for i := 0; i < len(met); i++ { //nolint:intrange // met grows
		p := met[i]
		next, err := g.Solver.Moves(p.value)
		if err != nil {
			return nil, message.Errorf("position %s: %w", p.name, err)
		}
		if p.atEdge = horizon > 0 && p.distance > 2*horizon && len(next) > 0; p.atEdge {
			continue
		}
		if moves += len(next); moves > widget.MaxMoves || len(met) > widget.MaxPositions || nameBytes > maxNameBytes {
			return nil, ErrTooLarge
		}
		for _, value := range next {
			p.moves = append(p.moves, meet(p.value, value, p.distance+1))
		}
	}
	if len(met) > widget.MaxPositions || nameBytes > maxNameBytes {
		return nil, ErrTooLarge
	}
	return met, nil
}

func (g Game[P]) addRow(b *widget.Board, p *position[P]) error {
	rank, err := (*engine.Game[P])(g.Solver).Rank(p.value)
	if err != nil {
		return message.Errorf("position %s: %w", p.name, err)
	}
	if rank == engine.Draw {
		rank = engine.Rank(widget.Draw)
	}
	steps, from := []int{}, p.index
	for _, q := range p.moves {
		steps, from = append(steps, q.index-from), q.index
	}
	b.Ranks, b.Moves = append(b.Ranks, widget.Rank(rank)), append(b.Moves, steps)
	if p.atEdge {
		b.Edge = append(b.Edge, p.index)
	}
	return nil
}

var number = lazy.Regexp(`-?\d+`)

func numbersIn(name string) (numbers []int) {
	for _, digits := range number().FindAllString(name, -1) {
		n, _ := strconv.Atoi(digits) // one that is too long sorts last
		numbers = append(numbers, n)
	}
	return numbers
}

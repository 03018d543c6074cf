package solver

import (
	"iter"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/cellprogress"
	"github.com/gamebook/gamebook/internal/text/message"
)

// ErrCycle is wrapped by the error of [Impartial.Grundy] when play can return
// to a position. A [Solver] can still label such a game.
var ErrCycle = message.Errorf("the game has a cycle")

// An Impartial finds the Grundy values of a game in which both players have
// the same moves, and whoever cannot move loses. It remembers what it finds,
// and is not safe for concurrent use.
type Impartial[P comparable] struct {
	// MaxPositions is how many positions may be stored before a search stops
	// with [ErrTooLarge]. Zero means ten million.
	MaxPositions int

	moves  func(P) iter.Seq[[]P] // for each move, the parts that it leaves
	values map[P]int32           // a Grundy value, or searching
}

// maxGrundyMoves bounds the moves that a search holds at one time. They are whole
// positions, and take more room than the engine's numbers do.
const maxGrundyMoves = 15_000_000

// searching stands for the value of a position on the path of the search.
const searching = -1

// NewImpartial returns the game in which moves gives the positions one move
// away from p.
func NewImpartial[P comparable](moves func(p P) []P) *Impartial[P] {
	return newImpartial(func(p P) iter.Seq[[]P] { return slices.Chunk(moves(p), 1) })
}

// NewSplitting returns a game in which a move may break a position into
// independent parts, as when a heap is split in two. For each move from p,
// moves gives the parts that it leaves: none, one or several.
func NewSplitting[P comparable](moves func(p P) [][]P) *Impartial[P] {
	return newImpartial(func(p P) iter.Seq[[]P] { return slices.Values(moves(p)) })
}

func newImpartial[P comparable](moves func(P) iter.Seq[[]P]) *Impartial[P] {
	return &Impartial[P]{moves: moves, values: make(map[P]int32)}
}

// Grundy returns the Grundy value of p: the least number from 0 up that is not
// the value of a position one move away. The player to move loses exactly when
// it is 0.
//
// It takes time in proportion to the moves of all positions that can be reached
// from p and are not yet known, however deep they lie. It fails with [ErrCycle]
// or [ErrTooLarge], after which the game can still be asked about others.
func (g *Impartial[P]) Grundy(p P) (int, error) {
	if _, ok := g.values[p]; !ok {
		search := grundySearch[P]{game: g}
		defer search.abandon()
		if err := search.run(p); err != nil {
			return 0, err
		}
	}
	return int(g.values[p]), nil
}

// Sum returns these positions of the game, played side by side.
func (g *Impartial[P]) Sum(parts ...P) Sum { return sumOf(g, parts) }

// Parts returns the positions of s that belong to this game, in order.
func (g *Impartial[P]) Parts(s Sum) []P { return partsOf(g, s) }

func (g *Impartial[P]) options(p P) iter.Seq[[]P] { return g.moves(p) }

// A grundySearch is depth first, with a stack of its own, since a game may be
// millions of moves deep.
type grundySearch[P comparable] struct {
	game    *Impartial[P]
	path    []grundyFrame[P]
	pending []pendingPart[P] // of the moves from the positions on the path
	reached []int32          // the values of the moves already valued
	taken   []bool           // scratch space for mex
	tally   cellprogress.Tally
}

// A grundyFrame is a position on the path, with the heights that the stacks
// pending and reached had when it was entered. What lies above is about its moves.
type grundyFrame[P comparable] struct {
	position         P
	pending, reached int32
}

// A pendingPart is a position whose value is yet to be xored into reached[move].
type pendingPart[P comparable] struct {
	position P
	move     int32
}

func (s *grundySearch[P]) run(root P) error {
	defer s.tally.Flush()
	err := s.enter(root)
	for err == nil && len(s.path) > 0 {
		if len(s.pending) == int(s.path[len(s.path)-1].pending) {
			s.leave()
			continue
		}
		next := s.pending[len(s.pending)-1]
		switch value, known := s.game.values[next.position]; {
		case !known:
			err = s.enter(next.position)
		case value == searching:
			err = message.Errorf("%w: play can return to %v, so %v has no Grundy value", ErrCycle, next.position, root)
		default:
			s.reached[next.move] ^= value
			s.pending = s.pending[:len(s.pending)-1]
		}
	}
	return err
}

// enter puts p on the path, and its moves on the stacks.
func (s *grundySearch[P]) enter(p P) error {
	limit := s.game.MaxPositions
	if limit <= 0 {
		limit = engine.DefaultMaxPositions
	}
	if len(s.game.values) >= limit {
		return message.Errorf("%w: it has more than %d positions, the limit on positions stored", ErrTooLarge, limit)
	}
	s.tally.Add(1)
	s.game.values[p] = searching
	s.path = append(s.path, grundyFrame[P]{p, int32(len(s.pending)), int32(len(s.reached))})
	for parts := range s.game.options(p) {
		for _, q := range parts {
			s.pending = append(s.pending, pendingPart[P]{q, int32(len(s.reached))})
		}
		s.reached = append(s.reached, 0)
	}
	if max(len(s.pending), len(s.reached)) > maxGrundyMoves {
		return message.Errorf("%w: its search holds more than %d moves, the limit on moves stored", ErrTooLarge, maxGrundyMoves)
	}
	return nil
}

// leave values the last position of the path, whose moves are all valued.
func (s *grundySearch[P]) leave() {
	top := s.path[len(s.path)-1]
	reached := s.reached[top.reached:]
	s.taken = append(s.taken[:0], make([]bool, len(reached)+1)...)
	for _, value := range reached {
		if int(value) < len(s.taken) {
			s.taken[value] = true
		}
	}
	s.game.values[top.position] = int32(slices.Index(s.taken, false))
	s.path, s.reached = s.path[:len(s.path)-1], s.reached[:top.reached]
}

// abandon forgets the positions that a failed search left half done.
func (s *grundySearch[P]) abandon() {
	if len(s.path) <= len(s.game.values)/2 {
		for _, f := range s.path {
			delete(s.game.values, f.position)
		}
		return
	}
	// Copying the rest is quicker, and gives the memory back.
	kept := make(map[P]int32)
	for p, value := range s.game.values {
		if value != searching {
			kept[p] = value
		}
	}
	s.game.values = kept
}

package solver

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// ErrNoWinningMove is wrapped by the error of [Sum.WinningMove] when the player
// to move loses.
var ErrNoWinningMove = message.Errorf("no move wins")

// A Sum is positions of impartial games played side by side: a move is made in
// any one of them, and whoever cannot move anywhere loses. [Impartial.Sum] and
// [HeapGame.Sum] make one, and [Sum.Plus] joins those of different games. A Sum
// never changes. The zero Sum is empty, and lost for the player to move.
type Sum struct{ parts []part }

// Plus returns the sum of the parts of s and then those of t.
func (s Sum) Plus(t Sum) Sum { return Sum{slices.Concat(s.parts, t.parts)} }

// Grundy returns the Grundy value of the sum, which by the Sprague–Grundy
// theorem is the xor of the values of its parts. It fails if one of those does.
func (s Sum) Grundy() (int, error) {
	total := 0
	for _, p := range s.parts {
		value, err := p.grundy()
		if err != nil {
			return 0, err
		}
		total ^= value
	}
	return total, nil
}

// WinningMove returns the sum after a move that wins, or fails with
// [ErrNoWinningMove]. It finds the first part whose value can be lowered to the
// xor of the others, and makes the first move there that does so. What the move
// leaves takes the place of that part. Another move may win sooner.
func (s Sum) WinningMove() (Sum, error) {
	total, err := s.Grundy()
	if err != nil {
		return Sum{}, err
	}
	for i, p := range s.parts {
		value, err := p.grundy()
		if err != nil {
			return Sum{}, err
		}
		if value^total < value {
			left, err := p.lower(value ^ total)
			if err != nil {
				return Sum{}, err
			}
			return Sum{slices.Concat(s.parts[:i], left.parts, s.parts[i+1:])}, nil
		}
	}
	return Sum{}, message.Errorf("%w from %v: its Grundy value is 0", ErrNoWinningMove, s)
}

// String returns the parts with plus signs between them, as in "3 + 5", or
// "nothing" for the empty sum.
func (s Sum) String() string {
	if len(s.parts) == 0 {
		return "nothing"
	}
	names := make([]string, len(s.parts))
	for i, p := range s.parts {
		names[i] = p.String()
	}
	return strings.Join(names, " + ")
}

// A part is a position together with its game, of whatever type.
type part interface {
	fmt.Stringer
	grundy() (int, error)
	// lower returns what is left by the first move to this lesser value.
	lower(value int) (Sum, error)
}

// A summand is a game that can be played in a sum.
type summand[P comparable] interface {
	Grundy(p P) (int, error)
	// options yields the parts that each move from p leaves.
	options(p P) iter.Seq[[]P]
}

type partOf[P comparable] struct {
	game     summand[P]
	position P
}

func (p partOf[P]) String() string       { return fmt.Sprint(p.position) }
func (p partOf[P]) grundy() (int, error) { return p.game.Grundy(p.position) }

func (p partOf[P]) lower(value int) (Sum, error) {
	for parts := range p.game.options(p.position) {
		left := sumOf(p.game, parts)
		if got, err := left.Grundy(); got == value || err != nil {
			return left, err
		}
	}
	return Sum{}, message.Errorf("the moves from %v have changed: they must depend on nothing but the position", p)
}

func sumOf[P comparable](game summand[P], positions []P) Sum {
	parts := make([]part, len(positions))
	for i, p := range positions {
		parts[i] = partOf[P]{game, p}
	}
	return Sum{parts}
}

func partsOf[P comparable](game summand[P], s Sum) []P {
	var positions []P
	for _, p := range s.parts {
		if p, ok := p.(partOf[P]); ok && p.game == game {
			positions = append(positions, p.position)
		}
	}
	return positions
}

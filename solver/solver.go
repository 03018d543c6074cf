package solver

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/message"
)

var (
	// ErrTooLarge is wrapped by the error of any search that passes a limit
	// on its size. The error's text names the limit.
	ErrTooLarge = engine.ErrTooLarge

	// ErrNoWinner is wrapped by the error of a call that needs a winner in a
	// position that has none, or none as far as [Solver.Within] looks.
	ErrNoWinner = message.Errorf("no player is known to win")
)

// A Solver answers questions about one game. It searches on demand and
// remembers what it finds, so asking about many positions costs little more
// than asking about the hardest. It is not safe for concurrent use.
type Solver[P comparable] engine.Game[P]

func (s *Solver[P]) game() *engine.Game[P] { return (*engine.Game[P])(s) }

// Within returns a solver for the same game that looks only as far as the
// winner's nth move. It gives the labels up to Wn and Ln. All other positions,
// even draws, are [Unknown]. In return it works in games with endlessly many
// positions. The two solvers share what they find. If n is over 31, repeated
// questions may call the rules further ahead, to answer many at once.
func (s *Solver[P]) Within(n int) *Solver[P] {
	return (*Solver[P])(s.game().Within(engine.Loss(max(n, 0))))
}

// Label returns the label of p for the player about to move. It takes time in
// proportion to the moves of all positions that can be reached from p and are
// not yet solved.
func (s *Solver[P]) Label(p P) (Label, error) {
	r, err := s.game().Rank(p)
	switch {
	case err != nil:
		return Label{}, err
	case r.IsWin():
		return W(r.Depth()), nil
	case r.IsLoss():
		return L(r.Depth()), nil
	case r == engine.Draw:
		return Label{Outcome: Draw}, nil
	}
	return Label{}, nil
}

// Moves returns the distinct positions one move away from p, in the order of
// the rules. A finished position has none.
func (s *Solver[P]) Moves(p P) ([]P, error) { return s.game().Moves(p) }

// BestMoves returns those of the moves from p that win soonest, or else keep
// the draw, or else lose latest. Where the label of p is [Unknown], they are
// the moves not known to lose.
func (s *Solver[P]) BestMoves(p P) ([]P, error) {
	r, err := s.game().Rank(p)
	if err != nil {
		return nil, err
	}
	moves, err := s.Moves(p)
	if err != nil {
		return nil, err
	}
	after, want := s.game(), r
	if r.IsWin() || r.IsLoss() {
		// Look no further than the outcome needs: after other moves the game may be endless.
		after, want = after.Within(r-1), r-1
	}
	var best []P
	for _, q := range moves {
		got, err := after.Rank(q)
		if err != nil {
			return nil, err
		}
		// From an unknown position, a move may also win, too late for Within to see it.
		if got == want || r == 0 && got.IsLoss() {
			best = append(best, q)
		}
	}
	return best, nil
}

// Line returns a game played from p to its end, p first, in which each player
// makes the first of the best moves.
func (s *Solver[P]) Line(p P) ([]P, error) {
	if _, err := s.decided(p); err != nil {
		return nil, err
	}
	line := []P{p}
	for {
		best, err := s.BestMoves(line[len(line)-1])
		if err != nil {
			return nil, err
		}
		if len(best) == 0 {
			return line, nil
		}
		line = append(line, best[0])
	}
}

// decided returns the label of p, which must be a win or a loss.
func (s *Solver[P]) decided(p P) (Label, error) {
	label, err := s.Label(p)
	switch {
	case err != nil:
		return label, err
	case label.Outcome == Draw:
		return label, message.Errorf("%w from %v: it is a draw", ErrNoWinner, p)
	case label.Outcome == Unknown:
		return label, message.Errorf("%w from %v: it is not decided as far as Within looks", ErrNoWinner, p)
	}
	return label, nil
}

// Must returns value, or panics with err. It suits a notebook, where a panic
// fails the cell and shows the error:
//
//	label := solver.Must(game.Label(21))
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

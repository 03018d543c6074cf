package solver

import (
	"fmt"
	"slices"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/scoring"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Score is the points of both players. First is whoever moves in the position
// that was asked about.
type Score struct{ First, Second int }

// Margin returns how far the first player is ahead.
func (s Score) Margin() int { return s.First - s.Second }

// String returns the two totals, as in "8:3".
func (s Score) String() string { return fmt.Sprintf("%d:%d", s.First, s.Second) }

// A ScoringMove is a move in a game that is played for points.
type ScoringMove[P comparable] struct {
	To     P
	Points int  // for the player who makes it; they may be negative
	Again  bool // the same player makes the next move
}

// ScoringRules state a game that is played for points. Only Moves is required.
// The functions must depend on nothing but the position, which need hold neither
// the points so far nor whose turn it is.
type ScoringRules[P comparable] struct {
	// Moves returns the moves from p. With none, the game is over.
	Moves func(p P) []ScoringMove[P]

	// EndPoints returns what the players get when the game is over in p. First
	// is whoever would move next. If it is nil, they get nothing.
	EndPoints func(p P) Score

	// MaxPositions is as in [Rules].
	MaxPositions int
}

// A Scoring answers questions about a game that is played for points. Each player
// makes their own points minus the other's as great as they can. Of moves that
// are equal in that, they choose one that brings them most points. So both totals
// are the same in whatever order the rules list the moves.
//
// It remembers what it finds, and is not safe for concurrent use.
type Scoring[P comparable] struct{ graph *scoringGraph[P] }

// NewScoring returns the game with these rules. It panics if rules.Moves is nil.
func NewScoring[P comparable](rules ScoringRules[P]) *Scoring[P] {
	if rules.Moves == nil {
		panic("solver.NewScoring: ScoringRules.Moves is nil")
	}
	g := &scoringGraph[P]{rules: rules}
	g.store = store[P]{graph: g}
	g.forget()
	return &Scoring[P]{g}
}

// Score returns the points that the players get from p on, if both play best.
//
// It takes time in proportion to the moves of all positions that can be reached
// from p and are not yet known, however deep they lie. It fails with [ErrCycle] or
// [ErrTooLarge], or if a total or a margin after some move overflows an int. The
// game can then still be asked about other positions.
func (g *Scoring[P]) Score(p P) (Score, error) {
	s := g.graph
	var node, repeated engine.Node
	err := s.ask(p, s.rules.MaxPositions, func(n engine.Node) (err error) {
		node = n
		repeated, err = s.table.BottomUp(n)
		return err
	})
	switch {
	case err != nil:
		return Score{}, err
	case repeated != 0:
		return Score{}, message.Errorf("%w: play can return to %v, so %v has no score", ErrCycle, s.numbers.Position(repeated), p)
	}
	return Score(s.scores.Get(node)), nil
}

// BestMoves returns the distinct moves from p that lead to its [Scoring.Score], in
// the order of the rules. A finished position has none.
func (g *Scoring[P]) BestMoves(p P) ([]ScoringMove[P], error) {
	want, err := g.Score(p)
	if err != nil {
		return nil, err
	}
	var best []ScoringMove[P]
	for _, m := range slices.Clone(g.graph.rules.Moves(p)) { // the rules may reuse their slice
		after, err := g.Score(m.To)
		if err != nil {
			return nil, err
		}
		got, err := m.score(p, scoring.Score(after))
		if err != nil {
			return nil, err
		}
		if Score(got) == want {
			best = append(best, m)
		}
	}
	return engine.Distinct(best, func(m ScoringMove[P]) ScoringMove[P] { return m }), nil
}

// A ScoringStep is a moment in a game that is played for points.
type ScoringStep[P comparable] struct {
	Position P
	Mover    int   // who moves next: 0 for the player who began, and 1 for the other
	Score    Score // so far; First is the player who began
}

// Line returns a game played from p to its end, p first, in which each player
// makes the first of the best moves. The last step includes the points for the
// end, so its score is that of p.
func (g *Scoring[P]) Line(p P) ([]ScoringStep[P], error) {
	line := []ScoringStep[P]{{Position: p}}
	for {
		last := &line[len(line)-1]
		best, err := g.BestMoves(last.Position)
		if err != nil {
			return nil, err
		}
		if len(best) == 0 {
			last.Score, err = g.Score(p)
			return line, err
		}
		next, earned := ScoringStep[P]{Position: best[0].To, Mover: last.Mover}, scoring.Score{First: best[0].Points}
		if last.Mover == 1 {
			earned = earned.Swapped()
		}
		if !best[0].Again {
			next.Mover = 1 - last.Mover
		}
		total, err := earned.Plus(scoring.Score(last.Score))
		if err != nil {
			return nil, best[0].failure(last.Position, err)
		}
		next.Score = Score(total)
		line = append(line, next)
	}
}

// score returns the score of p if m is made there, given the score after m.
func (m ScoringMove[P]) score(p P, after scoring.Score) (scoring.Score, error) {
	score, err := after.Before(m.Points, m.Again)
	if err != nil {
		return score, m.failure(p, err)
	}
	return score, nil
}

func (m ScoringMove[P]) failure(p P, err error) error {
	return message.Errorf("%w, in the score of the move from %v to %v", err, p, m.To)
}

// A scoringGraph is a game for points, as the engine sees it.
type scoringGraph[P comparable] struct {
	store[P]
	rules  ScoringRules[P]
	scores scoring.Table // of the nodes that are solved
}

// Expand implements [engine.Graph], as [engine.Table.BottomUp] needs it.
func (g *scoringGraph[P]) Expand(n engine.Node, unsolved []engine.Node) ([]engine.Node, engine.Rank, error) {
	if err := g.numbers.Count(n); err != nil {
		return unsolved, 0, err
	}
	p, before := g.numbers.Position(n), len(unsolved)
	moves := g.rules.Moves(p)
	var best scoring.Score
	for i := range moves {
		to, err := g.numbers.Node(&moves[i].To)
		if err != nil {
			return unsolved, 0, err
		}
		if !g.table.Solved(to) {
			unsolved = append(unsolved, to)
			continue
		}
		score, err := moves[i].score(p, g.scores.Get(to))
		if err != nil {
			return unsolved, 0, err
		}
		if i == 0 || scoring.Compare(score, best) > 0 {
			best = score
		}
	}
	if len(moves) == 0 && g.rules.EndPoints != nil {
		var err error
		if best, err = best.Plus(scoring.Score(g.rules.EndPoints(p))); err != nil {
			return unsolved, 0, message.Errorf("%w, in the margin at the end, in %v", err, p)
		}
	}
	if len(unsolved) == before {
		g.scores.Set(n, best)
	}
	return unsolved, engine.Evaluated, nil
}

package solver

// A Side is one of the two players of a [Partisan] game.
type Side int8

// The sides.
const (
	Left Side = iota
	Right
)

// String returns "Left" or "Right".
func (s Side) String() string {
	if s == Left {
		return "Left"
	}
	return "Right"
}

// A Turn is a position of a [Partisan] game, with the player who moves in it.
type Turn[P comparable] struct {
	Position P
	Mover    Side
}

// A Class says who wins a position of a [Partisan] game, for both choices of who
// begins.
type Class int

// The four outcome classes, and one for positions that are in none.
const (
	Undecided  Class = iota // with one of the players to begin, or both, the label is [Draw] or [Unknown]
	LeftWins                // whoever begins
	RightWins               // whoever begins
	FirstWins               // whoever begins wins
	SecondWins              // whoever begins loses
)

// String returns "Left wins", "the first player wins" and so on, or "undecided".
func (c Class) String() string {
	switch c {
	case LeftWins:
		return "Left wins"
	case RightWins:
		return "Right wins"
	case FirstWins:
		return "the first player wins"
	case SecondWins:
		return "the second player wins"
	}
	return "undecided"
}

// PartisanRules state a game in which the players have different moves, and take
// turns. Left and Right are required.
type PartisanRules[P comparable] struct {
	// Left and Right return the positions that one move of that player reaches
	// from p. The game is over when the player whose turn it is has none.
	Left, Right func(p P) []P

	// These are as in [Rules].
	End          func(p P) bool
	LastMoveWins func(p P) bool
	CountForfeit bool
	MaxPositions int // a position counts once for each player who moves in it
}

// A Partisan answers questions about a game in which the players have different
// moves. It remembers what it finds, and is not safe for concurrent use.
type Partisan[P comparable] struct{ turns *Solver[Turn[P]] }

// NewPartisan returns the game with these rules. It panics if rules.Left or
// rules.Right is nil.
func NewPartisan[P comparable](rules PartisanRules[P]) *Partisan[P] {
	if rules.Left == nil || rules.Right == nil {
		panic("solver.NewPartisan: PartisanRules.Left or PartisanRules.Right is nil")
	}
	return &Partisan[P]{New(Rules[Turn[P]]{
		Moves:        rules.moves,
		End:          ofTurn(rules.End),
		LastMoveWins: ofTurn(rules.LastMoveWins),
		CountForfeit: rules.CountForfeit,
		MaxPositions: rules.MaxPositions,
	})}
}

func (r PartisanRules[P]) moves(t Turn[P]) []Turn[P] {
	own, other := r.Left, Right
	if t.Mover != Left {
		own, other = r.Right, Left
	}
	positions := own(t.Position)
	next := make([]Turn[P], len(positions))
	for i, p := range positions {
		next[i] = Turn[P]{p, other}
	}
	return next
}

// ofTurn returns a condition on positions as one on turns. Nil stays nil.
func ofTurn[P comparable](holds func(P) bool) func(Turn[P]) bool {
	if holds == nil {
		return nil
	}
	return func(t Turn[P]) bool { return holds(t.Position) }
}

// Solver returns the same game as an ordinary one, for labels, best moves, lines
// and trees. [Partisan.Turn] makes its positions. The two share what they find.
func (g *Partisan[P]) Solver() *Solver[Turn[P]] { return g.turns }

// Turn returns p with this player to move.
func (g *Partisan[P]) Turn(p P, mover Side) Turn[P] { return Turn[P]{p, mover} }

// Within returns the same game, in which the search looks only as far as the
// winner's nth move. See [Solver.Within].
func (g *Partisan[P]) Within(n int) *Partisan[P] { return &Partisan[P]{g.turns.Within(n)} }

// Class returns the outcome class of p. It costs two calls of [Solver.Label].
func (g *Partisan[P]) Class(p P) (Class, error) {
	var outcomes [2]Outcome // by who begins
	for _, mover := range []Side{Left, Right} {
		label, err := g.turns.Label(Turn[P]{p, mover})
		if err != nil {
			return Undecided, err
		}
		outcomes[mover] = label.Outcome
	}
	switch outcomes {
	case [2]Outcome{Win, Loss}:
		return LeftWins, nil
	case [2]Outcome{Loss, Win}:
		return RightWins, nil
	case [2]Outcome{Win, Win}:
		return FirstWins, nil
	case [2]Outcome{Loss, Loss}:
		return SecondWins, nil
	}
	return Undecided, nil
}

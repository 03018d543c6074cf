package engine

// A Space is a game over positions of type P, with the numbering that a table
// knows them by.
type Space[P comparable] interface {
	// Node returns the number of p, adding it to the table if it is new.
	Node(p P) (Node, error)
	// Moves returns the positions one move away from p, in the order of the rules.
	Moves(p P) ([]P, error)
}

// A Game joins a space to its table. It is what a solver.Solver is made of,
// which lets a package of this module supply a space of its own.
type Game[P comparable] struct {
	space   Space[P]
	table   *Table
	horizon Rank // 0 for none
}

// NewGame returns the game of s, whose nodes are those of t.
func NewGame[P comparable](s Space[P], t *Table) *Game[P] {
	return &Game[P]{space: s, table: t}
}

// Within returns the same game, with the same table, in which only ranks up to
// horizon are known.
func (g *Game[P]) Within(horizon Rank) *Game[P] {
	return &Game[P]{space: g.space, table: g.table, horizon: horizon}
}

// Rank returns the rank of p, or 0 if that is beyond the horizon.
func (g *Game[P]) Rank(p P) (Rank, error) {
	n, err := g.space.Node(p)
	if err != nil {
		return 0, err
	}
	if g.horizon != 0 {
		return g.table.Within(n, g.horizon)
	}
	return g.table.Solve(n)
}

// Moves returns the distinct positions one move away from p.
func (g *Game[P]) Moves(p P) ([]P, error) {
	all, err := g.space.Moves(p)
	if err != nil {
		return nil, err
	}
	var distinct []P
	seen := make(map[P]bool)
	for _, q := range all {
		if !seen[q] {
			seen[q] = true
			distinct = append(distinct, q)
		}
	}
	return distinct, nil
}

package solver

import (
	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/numbering"
)

// A store is what has been found of a game in Go.
type store[P comparable] struct {
	graph   engine.Graph
	config  engine.Config
	table   *engine.Table
	numbers *numbering.Numbering[P]
	shared  bool // the running search has less room, because of earlier ones
}

// forget empties the store, or makes it.
func (s *store[P]) forget() {
	s.table = engine.NewTable(s.graph, s.config)
	s.numbers = numbering.New[P](s.table)
}

// start returns the node of p, for a search that may store so many positions.
func (s *store[P]) start(p P, maxPositions int) (engine.Node, error) {
	s.shared, s.numbers.Limit = !s.numbers.Empty(), maxPositions
	return s.numbers.Node(&p)
}

// makeRoom follows a search that has passed a limit. It forgets everything, and
// reports whether the search should start again, as earlier ones had taken some
// of its room. So they never cause a refusal.
func (s *store[P]) makeRoom() (tryAgain bool) {
	s.forget()
	return s.shared
}

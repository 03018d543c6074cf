package solver

import (
	"errors"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/game/numbering"
)

// A store is what has been found of a game in Go.
type store[P comparable] struct {
	graph   engine.Graph
	config  engine.Config
	table   *engine.Table
	numbers *numbering.Numbering[P]
}

// forget empties the store, or makes it.
func (s *store[P]) forget() {
	s.table = engine.NewTable(s.graph, s.config)
	s.numbers = numbering.New[P](s.table)
}

// ask runs a search from the node of p, which may store so many positions. If it
// passes a limit, the store is emptied, and if earlier searches had taken some of
// the room, this one starts again. So they never cause a refusal.
func (s *store[P]) ask(p P, maxPositions int, search func(engine.Node) error) error {
	for {
		alone := s.numbers.Empty()
		s.numbers.Limit = maxPositions
		n, err := s.numbers.Node(&p)
		if err == nil {
			err = search(n)
		}
		// If the rules asked this question, the search that called them still needs its nodes.
		if !errors.Is(err, ErrTooLarge) || s.table.Evaluating() {
			return err
		}
		s.forget()
		if alone {
			return err
		}
	}
}

// Package scoring is the rule of games that are played for points, and the table
// of what it finds. The search is [engine.Table.BottomUp].
package scoring

import (
	"cmp"

	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/game/engine"
)

// A Score is the points of the player to move, and of the other.
type Score struct{ First, Second int }

// Swapped returns the score as the other player sees it.
func (s Score) Swapped() Score { return Score{s.Second, s.First} }

// Plus returns the sum of two scores. It fails if a total or the margin overflows.
func (s Score) Plus(t Score) (sum Score, err error) {
	if sum.First, err = arith.Add(s.First, t.First); err != nil {
		return Score{}, err
	}
	if sum.Second, err = arith.Add(s.Second, t.Second); err != nil {
		return Score{}, err
	}
	if _, err = arith.Sub(sum.First, sum.Second); err != nil {
		return Score{}, err
	}
	return sum, nil
}

// Before returns the score before a move that earns so many points and leads to a
// position whose score is s.
func (s Score) Before(points int, sameMover bool) (Score, error) {
	if !sameMover {
		s = s.Swapped()
	}
	return s.Plus(Score{First: points})
}

// Compare orders scores as the player to move likes them: by the margin, and then
// by that player's own points. Only equal scores tie, so the order of a
// position's moves cannot change its score.
func Compare(s, t Score) int {
	return cmp.Or(cmp.Compare(s.First-s.Second, t.First-t.Second), cmp.Compare(s.First, t.First))
}

const pageSize = 512

// A Table holds a score for each node. It grows by pages, so that it is never copied.
type Table struct{ pages []*[pageSize]Score }

// Get returns the score that was set for n.
func (t *Table) Get(n engine.Node) Score { return t.pages[n/pageSize][n%pageSize] }

// Set sets the score of n.
func (t *Table) Set(n engine.Node, s Score) {
	page := int(n / pageSize)
	for len(t.pages) <= page {
		t.pages = append(t.pages, nil)
	}
	if t.pages[page] == nil {
		t.pages[page] = new([pageSize]Score)
	}
	t.pages[page][n%pageSize] = s
}

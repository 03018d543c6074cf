package compose

import (
	"slices"
	"strconv"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/solver"
)

// The bounds of a strategy's table, which keep it to about two pages.
const (
	maxTableRows    = 120
	maxTableReplies = 400
)

// maxTableSteps bounds the work for a table. Each reply is found among all the moves
// from a position, and there may be a million of those.
const maxTableSteps = pilegame.MaxSteps / 10

// A strategyTable has a row for each position in which the loser is to move.
// Lines of play that meet share their rows, so it is far smaller than the tree.
type strategyTable struct {
	strategy
	positions []pilegame.Position // those that have a row, and then those that are left out
	rows      [][]reply
	cut       bool // some moves are left out
}

// A reply is the winner's move from the position that the loser has left.
type reply struct {
	from, to pilegame.Position // the same, if the game was over already
	gameOver bool              // in the position to
}

// table returns a caption and the strategy's table. If the first move ends the
// game, the caption says it all.
func (s strategy) table() (document.Doc, error) {
	t := &strategyTable{strategy: s}
	winner, loser, firstMove := s.other, s.mover, ""
	if s.Label.Outcome == solver.Win {
		winner, loser = s.mover, s.other
		first, err := t.replyFrom(s.Root)
		if err != nil {
			return nil, err
		}
		firstMove = " " + s.lang.Sprintf("%s first moves to %s.", winner, positionText(first.to))
	} else {
		t.positions = append(t.positions, s.Root)
	}
	if err := t.fill(); err != nil {
		return nil, err
	}

	caption := document.Paragraph{document.Strong(s.title + "."), document.Plain(" " + s.lang.Sprintf("%s wins.{@a table's caption}", winner) + firstMove)}
	if len(t.rows) == 0 {
		return document.Doc{caption}, nil
	}
	caption = append(caption, document.Plain(" "+s.lang.Sprintf("■ marks the end of the game; otherwise go on in the row of the position reached.")))
	if t.cut {
		caption = append(caption, document.Plain(" "+s.lang.Sprintf("The strategy is too large to give whole: this is how it begins.")))
	}
	table := document.Table{Columns: []document.Column{
		{Title: "№", Align: document.Right},
		{Title: s.lang.Sprintf("Position, %s to move", loser), Align: document.Center},
		{Title: s.lang.Sprintf("Where %s can move → where %s replies", loser, winner), Align: document.Left},
	}}
	for i, row := range t.rows {
		number, position := document.Plain(strconv.Itoa(i+1)), document.Strong(positionText(t.positions[i]))
		table.Rows = append(table.Rows, []document.Text{{number}, {position}, t.repliesText(row)})
	}
	return document.Doc{caption, table}, nil
}

// fill makes a row for each position in the queue, until the table is full.
func (t *strategyTable) fill() error {
	replies := 0
	for len(t.rows) < len(t.positions) && !t.cut {
		moves, err := t.Moves(t.positions[len(t.rows)])
		if err != nil {
			return err
		}
		replies += len(moves)
		t.cut = len(t.rows) == maxTableRows || replies > maxTableReplies
		if t.cut && len(t.rows) > 0 {
			break // only the first row is ever given in part
		}
		row, err := t.rowOf(moves)
		if err != nil {
			return err
		}
		if t.cut = len(row) < len(moves); !t.cut || len(t.rows) == 0 {
			t.rows = append(t.rows, row)
		}
	}
	return nil
}

// rowOf returns the replies to as many of the loser's moves as the bounds allow.
// The first row has one at least.
func (t *strategyTable) rowOf(moves []pilegame.Position) (row []reply, err error) {
	for _, to := range moves[:min(len(moves), maxTableReplies)] {
		if len(row)+len(t.rows) > 0 && t.Steps() > maxTableSteps {
			break
		}
		r, err := t.replyFrom(to)
		if err != nil {
			return nil, err
		}
		row = append(row, r)
	}
	return row, nil
}

// replyFrom returns the winner's move from p, and queues the position that it leaves.
func (t *strategyTable) replyFrom(p pilegame.Position) (reply, error) {
	winning, err := t.Moves(p)
	if err != nil || len(winning) == 0 {
		return reply{from: p, to: p, gameOver: true}, err
	}
	to := winning[0]
	next, err := t.Moves(to)
	if len(next) > 0 && !slices.Contains(t.positions, to) {
		t.positions = append(t.positions, to)
	}
	return reply{from: p, to: to, gameOver: len(next) == 0}, err
}

// repliesText writes a row's replies, as "5 → 8; 6 → 8 ■".
func (t *strategyTable) repliesText(replies []reply) document.Text {
	var text document.Text
	for i, r := range replies {
		if i > 0 {
			text = append(text, document.Plain(";\u2002 "))
		}
		text = append(text, document.Plain(positionText(r.from)))
		if r.to != r.from {
			text = append(text, document.Plain(document.NoBreak(" → ")), document.Strong(positionText(r.to)))
		}
		// Under no_repeat two positions may look alike, and then the reply names its row.
		looksAlike := func(p pilegame.Position) bool { return p != r.to && p.String() == r.to.String() }
		row := slices.Index(t.positions, r.to)
		if r.gameOver {
			text = append(text, document.Plain(document.NoBreak(" ■")))
		} else if row < len(t.rows) && slices.ContainsFunc(t.positions, looksAlike) {
			text = append(text, document.Plain(" "+document.NoBreak(t.lang.Sprintf("(row %d)", row+1))))
		}
	}
	return text
}

func positionText(p pilegame.Position) string { return document.NoBreak(p.String()) }

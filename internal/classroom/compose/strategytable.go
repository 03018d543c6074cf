package compose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/document/mdtext"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

// The bounds of a strategy's table, which keep it to about two pages.
const (
	tableRows    = 120
	tableReplies = 400
)

// A strategyTable has a row for each position in which the loser is to move.
// Lines of play that meet share their rows, so it is far smaller than the tree.
type strategyTable struct {
	*strategy
	positions []piles.Position // those with a row, and then those left out
	rows      [][]reply
	cut       bool
}

// A reply is a move of the loser and, unless it ends the game, the winner's answer.
type reply struct {
	line []piles.Position
	over bool
}

func (t *strategyTable) fill() error {
	for replies := 0; len(t.rows) < len(t.positions); {
		moves, err := t.next(t.positions[len(t.rows)], false)
		if err != nil {
			return err
		}
		if t.cut = len(t.rows) == tableRows || replies+len(moves) > tableReplies; t.cut && len(t.rows) > 0 {
			return nil
		}
		moves = moves[:min(len(moves), tableReplies)]
		row := make([]reply, len(moves))
		for i, move := range moves {
			if row[i], err = t.answer(move); err != nil {
				return err
			}
		}
		if t.rows, replies = append(t.rows, row), replies+len(row); t.cut {
			return nil
		}
	}
	return nil
}

// answer returns the winner's move from p, and queues the position that it leaves.
func (t *strategyTable) answer(p piles.Position) (reply, error) {
	best, err := t.next(p, true)
	if err != nil || len(best) == 0 {
		return reply{[]piles.Position{p}, true}, err
	}
	moves, err := t.next(best[0], false)
	if len(moves) > 0 && !slices.Contains(t.positions, best[0]) {
		t.positions = append(t.positions, best[0])
	}
	return reply{[]piles.Position{p, best[0]}, len(moves) == 0}, err
}

// text writes a reply. Under no_repeat two positions may look alike, and then
// it names the row to go on in.
func (t *strategyTable) text(r reply, l *Language) string {
	last := r.line[len(r.line)-1]
	text := escape(last)
	if len(r.line) == 2 {
		text = escape(r.line[0]) + "\u00a0→\u00a0**" + text + "**"
	}
	twin := func(p piles.Position) bool { return p != last && p.String() == last.String() }
	switch row := slices.Index(t.positions, last); {
	case r.over:
		text += "\u00a0■"
	case row < len(t.rows) && slices.ContainsFunc(t.positions, twin):
		text += fmt.Sprintf(" (%s\u00a0%d)", l.row, row+1)
	}
	return text
}

// strategyTable writes the strategy as a table. players are the one to move in
// its position, and the other.
func (l *Language) strategyTable(s *strategy, title string, players [2]string) (Block, error) {
	t := &strategyTable{strategy: s}
	loser, winner := mdtext.Escape(players[0]), mdtext.Escape(players[1])
	opening := ""
	if s.Label.Outcome == solver.Win {
		loser, winner = winner, loser
		first, err := t.answer(s.Root)
		if err != nil {
			return Block{}, err
		}
		opening = " " + fmt.Sprintf(l.firstMove, winner, escape(first.line[len(first.line)-1]))
	} else {
		t.positions = append(t.positions, s.Root)
	}
	if err := t.fill(); err != nil {
		return Block{}, err
	}

	caption := fmt.Sprintf(l.strategy, mdtext.Escape(title), winner) + opening
	if len(t.rows) == 0 {
		return Block{Role: Table, Markdown: caption}, nil
	}
	if caption += " " + l.tableKey; t.cut {
		caption += " " + l.rest
	}
	rows := [][]string{{"№", fmt.Sprintf(l.position, loser), fmt.Sprintf(l.replies, loser, winner)}}
	for i, row := range t.rows {
		var replies []string
		for _, r := range row {
			replies = append(replies, t.text(r, l))
		}
		rows = append(rows, []string{strconv.Itoa(i + 1), "**" + escape(t.positions[i]) + "**", strings.Join(replies, ";\u2002 ")})
	}
	return Markdownf(Table, "%s\n\n%s", caption, table([]string{"--:", ":-:", ":--"}, rows)), nil
}

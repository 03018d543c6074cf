package plots

import (
	"math"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/widget"
	"github.com/gamebook/gamebook/plots/internal/canvas"
	"github.com/gamebook/gamebook/solver"
)

const (
	maxTipMoves = 500_000 // looked at for one figure, in search of the best
	listedMoves = 6       // of the best, in one tip
)

// Tip adds a line of your own to what a cell of a strip or map tells when the reader
// points at it. On a strip, y is 0. Only [Figure.Show] calls text, once for each cell,
// and only in a figure of up to 65,536 cells that is not blank.
func (f *Figure) Tip(text func(x, y int) string) *Figure {
	f.options.tips = append(f.options.tips, text)
	return f
}

// offerTips lets the reader point at the cells of t, which are being drawn on c in rows
// of so many columns. t is nil in a blank figure, which tells nothing.
func (s *scene) offerTips(c draw.Canvas, t *table, columns int, cellBox func(int) vg.Rectangle, axes ...Axis) {
	corner, size, ok := canvas.Locate(c, cellBox(0))
	if !ok || t == nil {
		return
	}
	right, _, _ := canvas.Locate(c, cellBox(1))
	below, _, _ := canvas.Locate(c, cellBox(columns))
	step := [2]float64{right[0] - corner[0], below[1] - corner[1]}
	if columns == 1 {
		step[0] = size[0]
	}
	s.widget = func() *widget.Widget {
		g := &widget.Grid{Count: len(t.cells), Columns: columns, Corner: rounded(corner), Size: rounded(size), Step: rounded(step), Copies: s.copies}
		for _, a := range axes {
			g.Axes = append(g.Axes, widget.Axis{Name: a.Name, From: int64(a.From)})
		}
		s.addTips(g, t)
		return &widget.Widget{Lang: s.lang, Grid: g}
	}
}

// rounded drops the last digits, in which machines differ.
func rounded(v [2]float64) [2]float64 {
	return [2]float64{math.Round(v[0]*1e12) / 1e12, math.Round(v[1]*1e12) / 1e12}
}

// addTips gives g its lines, the most wanted first, since there may not be room for all.
func (s *scene) addTips(g *widget.Grid, t *table) {
	if g.Partial = g.Count > widget.MaxTipCells; g.Partial {
		return
	}
	add := func(name string, text func(cell, x, y int) string) {
		texts := make([]string, g.Count)
		for i := range texts {
			x, y := int(g.Axes[0].From)+i, 0
			if len(g.Axes) == 2 {
				x, y = int(g.Axes[0].From)+i%g.Columns, int(g.Axes[1].From)+i/g.Columns
			}
			texts[i] = text(i, x, y)
		}
		g.AddLine(name, texts)
	}
	add("", func(cell, _, _ int) string { return t.tell(cell) })
	for _, tip := range s.tips {
		add("", func(_, x, y int) string { return tip(x, y) })
	}
	for _, line := range t.more {
		add(line.name, line.text)
	}
}

// A tipLine is one line of the tip on every cell.
type tipLine struct {
	name string
	text func(cell, x, y int) string
}

// tell returns the value of a cell in words.
func (t *table) tell(cell int) string {
	if t.words != nil {
		return t.words(cell)
	}
	return t.classes[t.cells[cell]].meaning
}

// tell returns a label with its meaning.
func (k labelKey) tell(l solver.Label) string {
	return strings.TrimPrefix(k.code(l)+", "+k.class(l, l.Depth).meaning, ", ")
}

// A play is the position in a cell, and its best moves.
type play struct {
	position, best string
	more           int // best moves that are not listed
	unsolved       bool
}

// plays are those of a figure's cells, by x and y.
type plays map[[2]int]play

func (ps plays) positions(lang locale.Lang) tipLine {
	return tipLine{lang.Sprintf("{@in a tip}Position"), func(_, x, y int) string { return ps[[2]int{x, y}].position }}
}

func (ps plays) bestMoves(name string, lang locale.Lang) tipLine {
	return tipLine{name, func(_, x, y int) string {
		switch p := ps[[2]int{x, y}]; {
		case p.unsolved:
			return lang.Sprintf("too long to find")
		case p.more > 0:
			return p.best + " " + lang.Sprintf("and %d more", p.more)
		default:
			return p.best
		}
	}}
}

// gameCells are the positions in a figure's cells. They are kept only in a notebook,
// since no one can point at a file.
type gameCells[P comparable] []gameCell[P]

type gameCell[P comparable] struct {
	at       [2]int
	position P
}

func (cells *gameCells[P]) add(x, y int, p P) {
	if display.InNotebook() && len(*cells) <= widget.MaxTipCells {
		*cells = append(*cells, gameCell[P]{[2]int{x, y}, p})
	}
}

// plays finds the best moves, or returns nil if there will be no tips.
func (cells gameCells[P]) plays(game *solver.Solver[P], name func(P) string) plays {
	if len(cells) == 0 || len(cells) > widget.MaxTipCells {
		return nil
	}
	found, looked := make(plays, len(cells)), 0
	for _, c := range cells {
		p := play{position: name(c.position), unsolved: true}
		if looked <= maxTipMoves {
			moves, _ := game.Moves(c.position) // BestMoves reports the error
			best, err := game.BestMoves(c.position)
			if looked += len(moves); err != nil {
				looked = maxTipMoves + 1 // the picture has its labels, and needs no more such searches
			}
			var names []string
			for _, q := range best[:min(len(best), listedMoves)] {
				names = append(names, name(q))
			}
			p.best, p.more, p.unsolved = strings.Join(names, ", "), len(best)-len(names), err != nil
		}
		found[c.at] = p
	}
	return found
}

package plots

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/solver"
)

// ScoringPlay draws both players' totals, move by move, in the game that
// [solver.Scoring.Line] plays from start. A player's line has a dot at each of
// their own moves.
func ScoringPlay[P comparable](game *solver.Scoring[P], start P) *Figure {
	steps, err := game.Line(start)
	var r race
	for _, step := range steps {
		r.totals[0], r.totals[1] = append(r.totals[0], step.Score.First), append(r.totals[1], step.Score.Second)
		r.movers = append(r.movers, step.Mover)
	}
	return &Figure{compose: r.compose, err: err}
}

// A race is a game for points, at its start and after each move.
type race struct {
	totals [2][]int // by player
	movers []int    // who moves next
}

func (r race) compose(s *scene) error {
	s.alt = s.lang.Sprintf("The score, move by move")
	n, all := Axis{s.lang.Sprintf("{@on a plot}move"), 0, len(r.movers) - 1}, slices.Concat(r.totals[:]...)
	s.plot.Y.Label.Text = cmp.Or(s.quantity, s.lang.Sprintf("{@on a plot}points"))
	s.seriesAxes(n, float64(slices.Min(all)), float64(slices.Max(all)), true)
	labels := [2][]string{valueLabels(r.totals[0], s.data.X), valueLabels(r.totals[1], s.data.X)}
	s.plot.Add(painter(func(c draw.Canvas, p *plot.Plot) {
		tx, ty := p.Transforms(&c)
		var points [2][]vg.Point
		for who, totals := range r.totals {
			for i, total := range totals {
				points[who] = append(points[who], point(tx(float64(i)), ty(float64(total))))
			}
			stroke(c, playerStyles[who].line, outline(points[who]))
		}
		r.paintMoves(c, points)
		s.marked.draw(c, func(i int) vg.Rectangle { return boxAround(points[r.movers[max(i-1, 0)]][i], 4) })
		if labels[0] != nil && labels[1] != nil {
			r.writeTotals(c, labels, points)
		}
	}))
	for who, style := range playerStyles {
		s.legend.add(s.player(who)+": "+integer(r.totals[who][n.To]), style.drawSwatch)
	}
	return s.addMarks(0, n)
}

func (r race) paintMoves(c draw.Canvas, points [2][]vg.Point) {
	if len(r.movers) > maxJoined {
		return
	}
	var dots [2]vg.Path
	for i, who := range r.movers[:len(r.movers)-1] {
		playerStyles[who].shape(&dots[who], points[who][i+1], max(2, dotRadius(len(r.movers))))
	}
	for who, style := range playerStyles {
		fill(c, style.line.Color, dots[who])
		paintStart(c, points[who][0])
	}
}

// writeTotals writes each total where it changes: the leader's above both lines, and
// the other's below.
func (r race) writeTotals(c draw.Canvas, labels [2][]string, points [2][]vg.Point) {
	for who, own := range r.totals {
		for i := 1; i < len(own); i++ {
			if own[i] == own[i-1] {
				continue
			}
			at, width := points[who][i].Add(point(0, 11)), textWidth(labels[who][i], smallSize)
			if own[i] < r.totals[1-who][i] {
				at.Y -= 22
			}
			if (own[i] > own[i-1]) == (at.Y < points[who][i].Y) { // the line comes in on the label's side
				at.X = min(at.X+width/2+2, c.Max.X-width/2)
			}
			write(c, labels[who][i], smallSize, nearBlack, draw.XCenter, at)
		}
	}
}

package plots

import (
	"fmt"
	"reflect"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/game/engine"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
)

// maxTreeNodes bounds a drawn tree, far above what anyone can read.
const maxTreeNodes = 2000

const (
	treeHeader vg.Length = 32
	nodeHeight vg.Length = 18
	nodePitch  vg.Length = 23
	edgeLength vg.Length = 18
)

// Tree draws a strategy from left to right, a column for each move. A position
// is written by its String method, or else as a number or a tuple: (7, 30). The
// figure grows with the tree, so that nothing overlaps; past 2000 positions it
// fails with [solver.ErrTooLarge].
func Tree[P comparable](tree *solver.Tree[P]) *Figure {
	d := &diagram{finished: true}
	if _, err := place(d, tree, -1, 0); err != nil {
		return failed(err)
	}
	return newFigure(d.compose)
}

// GameTree draws the winner's strategy from start, as [Tree] does. It fails
// with [solver.ErrNoWinner] if there is none.
func GameTree[P comparable](game *solver.Solver[P], start P) *Figure {
	// The solver would build a million nodes before it gave up.
	fits, err := (*engine.Game[P])(game).StrategyFits(start, maxTreeNodes)
	if err != nil {
		return failed(err)
	}
	if !fits {
		return failed(treeTooLarge(positionText(start)))
	}
	tree, err := game.Tree(start)
	if err != nil {
		return failed(err)
	}
	return Tree(tree)
}

func treeTooLarge(root string) error {
	return message.Errorf("%w: the tree from %s has more than %d positions to draw", solver.ErrTooLarge, root, maxTreeNodes)
}

// A node is a position in a tree, with its place.
type node struct {
	text   string
	label  solver.Label
	parent int
	column int
	row    float64
}

// A diagram is a tree laid out. Each leaf has a row of its own, and a parent
// lies midway between its first and last child, so subtrees never share rows.
type diagram struct {
	nodes    []node
	rows     int
	finished bool // no position of depth 0 has moves
}

// place adds t to the diagram, and returns its row.
func place[P comparable](d *diagram, t *solver.Tree[P], parent, column int) (float64, error) {
	if t == nil {
		return 0, message.Errorf("the tree is nil")
	}
	self := len(d.nodes)
	if self == maxTreeNodes {
		return 0, treeTooLarge(d.nodes[0].text)
	}
	d.nodes = append(d.nodes, node{text: positionText(t.Position), label: t.Label, parent: parent, column: column})
	if len(t.Children) == 0 {
		d.nodes[self].row = float64(d.rows)
		d.rows++
		return d.nodes[self].row, nil
	}
	if t.Label.Depth == 0 {
		d.finished = false
	}
	var rows []float64
	for _, child := range t.Children {
		row, err := place(d, child, self, column+1)
		if err != nil {
			return 0, err
		}
		rows = append(rows, row)
	}
	d.nodes[self].row = (rows[0] + rows[len(rows)-1]) / 2
	return d.nodes[self].row, nil
}

var winnerPen, loserPen = pen(nearBlack, 1.8), pen(rgb(0x555555), 0.8, 2.5, 1.5)

func (d *diagram) compose(o *options) (*scene, error) {
	if len(o.marks) > 0 {
		return nil, message.Errorf("a tree takes no marks")
	}
	labels := make([]solver.Label, len(d.nodes))
	for i, n := range d.nodes {
		labels[i] = n.label
	}
	key := labelKey{lang: o.lang, mover: o.lang.Sprintf("{@on a plot}the mover"), opponent: o.lang.Sprintf("{@on a plot}the opponent"), finished: d.finished}
	c := key.classify(labels)
	p := treePainter{diagram: d, table: &table{classes: c.classes, cells: c.classOf, code: func(i int) string { return c.codes[i] }}}
	p.measure(o)

	s := newScene(o.lang.Sprintf("Strategy tree from %s", d.nodes[0].text))
	last := p.columns[len(p.columns)-1]
	s.withoutAxes(vg.Point{X: last.x + last.width + 1, Y: treeHeader + nodePitch*vg.Length(d.rows)}, p.paint)
	s.legend.addClasses(p.table, true)
	winner := 1
	if d.nodes[0].label.Outcome == solver.Win {
		winner = 0
	}
	for i := range min(2, len(p.columns)-1) {
		text, style := o.lang.Sprintf("%s: every move", o.player(i)), loserPen
		if i == winner {
			text, style = o.lang.Sprintf("%s: a winning move", o.player(i)), winnerPen
		}
		s.legend.add(text, func(c draw.Canvas, r vg.Rectangle) {
			c.StrokeLine2(style, r.Min.X, centre(r).Y, r.Max.X, centre(r).Y)
		})
	}
	return s, nil
}

// A treePainter is a diagram with the sizes of its columns.
type treePainter struct {
	*diagram
	table   *table
	columns []treeColumn
}

type treeColumn struct {
	header     [2]string
	x, width   vg.Length
	labelWidth vg.Length // of the coloured part at the right of each node
}

func (p *treePainter) measure(o *options) {
	for i, n := range p.nodes {
		if n.column == len(p.columns) {
			header := [2]string{"", o.lang.Sprintf("{@on a plot}start")}
			if n.column > 0 {
				header = [2]string{o.player((n.column - 1) % 2), o.lang.Sprintf("{@on a plot}move %d", (n.column+1)/2)}
			}
			p.columns = append(p.columns, treeColumn{header: header})
		}
		c := &p.columns[n.column]
		c.width = max(c.width, textWidth(n.text, textSize)+8)
		c.labelWidth = max(c.labelWidth, textWidth(p.table.code(i), smallSize)+6)
	}
	x := vg.Length(1)
	for i := range p.columns {
		c := &p.columns[i]
		c.width = max(c.width+c.labelWidth, textWidth(c.header[0], smallSize), textWidth(c.header[1], smallSize))
		c.x, c.width = x, vg.Length(int(c.width+1))
		x += c.width + edgeLength
	}
}

func (p *treePainter) nodeBox(i int) vg.Rectangle {
	c := p.columns[p.nodes[i].column]
	return box(c.x, -treeHeader-nodePitch*vg.Length(p.nodes[i].row+1)+2, c.width, nodeHeight)
}

func (p *treePainter) labelBox(i int) vg.Rectangle {
	r := p.nodeBox(i)
	r.Min.X = r.Max.X - p.columns[p.nodes[i].column].labelWidth
	return r
}

func (p *treePainter) paint(c draw.Canvas) {
	var frames, underlines vg.Path
	for _, col := range p.columns {
		for i, text := range col.header {
			write(c, text, smallSize, nearBlack, draw.XCenter, vg.Point{X: col.x + col.width/2, Y: -6 - lineHeight*vg.Length(i)})
		}
		segment(&underlines, vg.Point{X: col.x, Y: 4 - treeHeader}, vg.Point{X: col.x + col.width, Y: 4 - treeHeader})
	}
	stroke(c, pen(paleGrey, 1), underlines)
	p.paintEdges(c)
	paintBoxes(c, p.table, p.labelBox)
	for i, n := range p.nodes {
		r := p.nodeBox(i)
		frames = append(frames, r.Path()...)
		write(c, n.text, textSize, nearBlack, draw.XCenter, vg.Point{X: (r.Min.X + p.labelBox(i).Min.X) / 2, Y: centre(r).Y})
	}
	stroke(c, pen(grey, 0.7), frames)
}

// paintEdges joins each parent to its children by one vertical line, in the gap
// between their columns.
func (p *treePainter) paintEdges(c draw.Canvas) {
	var winner, loser vg.Path
	reached := make([]vg.Point, len(p.nodes)) // by parent, the end of its vertical line so far
	for i, n := range p.nodes[1:] {
		path := &loser
		if p.nodes[n.parent].label.Outcome == solver.Win {
			path = &winner
		}
		from, to := p.nodeBox(n.parent), p.nodeBox(i+1)
		fork := vg.Point{X: from.Max.X + edgeLength/2, Y: centre(to).Y}
		if n.parent == i { // the first child
			segment(path, vg.Point{X: from.Max.X, Y: centre(from).Y}, vg.Point{X: fork.X, Y: centre(from).Y})
		} else {
			segment(path, reached[n.parent], fork)
		}
		reached[n.parent] = fork
		segment(path, fork, vg.Point{X: to.Min.X, Y: fork.Y})
	}
	stroke(c, winnerPen, winner)
	stroke(c, loserPen, loser)
}

// positionText writes a position by its String method, or as a tuple.
func positionText[P comparable](p P) string { return valueText(reflect.ValueOf(p)) }

func valueText(v reflect.Value) string {
	if !v.IsValid() {
		return "nil"
	}
	if v.CanInterface() {
		if s, ok := v.Interface().(fmt.Stringer); ok {
			return s.String()
		}
	}
	var parts []string
	switch v.Kind() {
	case reflect.Array:
		for i := range v.Len() {
			parts = append(parts, valueText(v.Index(i)))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			parts = append(parts, valueText(v.Field(i)))
		}
	default:
		return fmt.Sprint(v)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

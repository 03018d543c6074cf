package plots

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/plots/internal/canvas"
)

const (
	panelGap     vg.Length = 14
	leastPanel   vg.Length = 40  // the side below which a map shows nothing
	panelsHeight vg.Length = 580 // with a title and a legend, they fit a page
)

// SideBySide draws small maps in rows, with one legend or colour scale for all.
// The maps must have the same axes, and values of the same type. Each keeps its
// title, marks, curves and tips; those given to the whole are for every map. The
// language and the options of the legend start as those of the first map.
// [Figure.Columns] sets how many maps a row has.
func SideBySide(maps ...*Figure) *Figure {
	if len(maps) == 0 {
		return failed(message.Errorf("SideBySide needs at least one map"))
	}
	var copies []Figure // a map may be changed later
	for i, m := range maps {
		if err := fitsBeside(m, maps[0]); err != nil {
			return failed(message.Errorf("map %d of SideBySide: %w", i+1, err))
		}
		copies = append(copies, *m)
	}
	f := &Figure{lang: maps[0].lang, compose: func(s *scene) error { return composePanels(s, copies) }}
	f.options.legendOptions = maps[0].options.legendOptions
	return f
}

func fitsBeside(m, first *Figure) error {
	switch {
	case m != nil && m.err != nil:
		return m.err
	case m == nil || m.plane == nil:
		return message.Errorf("it is not a map")
	}
	own, want := m.plane, first.plane
	if own.x != want.x || own.y != want.y {
		return message.Errorf("its axes are %s and %s, but those of the first are %s and %s", own.x.describe(), own.y.describe(), want.x.describe(), want.y.describe())
	}
	if reflect.TypeOf(own.values) != reflect.TypeOf(want.values) {
		return message.Errorf("its values are not of the same kind as those of the first, so they cannot share a legend")
	}
	return nil
}

// A panel is one of the maps that lie side by side.
type panel struct {
	grid
	title  []string
	marked placedMarks
	traces []trace // by style
}

// panels are maps over the same axes, laid out in rows.
type panels struct {
	x, y    Axis
	all     []panel
	columns int
	size    vg.Point  // of the whole
	names   [2]string // of the axes, wrapped
	ticks   [2][]plot.Tick
}

func composePanels(s *scene, maps []Figure) error {
	x, y := maps[0].plane.x, maps[0].plane.y
	s.alt = s.lang.Sprintf("Maps: %s, %s", x.describe(), y.describe())
	ps := &panels{x: x, y: y, all: make([]panel, len(maps)), columns: min(cmp.Or(s.columns, usualColumns(len(maps))), len(maps))}
	if err := ps.layOut(maps); err != nil {
		return err
	}
	s.withoutAxes(ps.size, func(c draw.Canvas) {
		ps.paintAxes(c)
		for _, p := range ps.all {
			p.paint(c)
		}
		ps.offerTips(s, c, maps)
	})
	var filled []*panel
	var contents []Figure
	for i, m := range maps {
		if p := &ps.all[i]; !s.blank && !m.options.blank {
			filled, contents = append(filled, p), append(contents, m)
		} else if err := p.checkBlank(); err != nil {
			return err
		}
	}
	if filled == nil {
		return nil
	}
	if err := fillPanels(s, filled, contents); err != nil {
		return err
	}
	return annotatePanels(s, filled, contents)
}

func usualColumns(maps int) int {
	switch {
	case maps == 4:
		return 2
	case maps > 9:
		return 4
	}
	return 3
}

// layOut places the panels, with numbers to the left of each row and under each column.
func (ps *panels) layOut(maps []Figure) error {
	const pitch = textSize + 3
	columns, rows := vg.Length(ps.columns), vg.Length((len(maps)+ps.columns-1)/ps.columns)
	ps.names = [2]string{wrapName(ps.x.Name, fullWidth/2), wrapName(ps.y.Name, 3*leastPanel*rows)}
	left := floor(nameStyle.Height(ps.names[1]) + ps.y.labelWidth(smallSize) + 13)
	gap := floor(max(panelGap, ps.x.labelWidth(smallSize)+2))
	width := (fullWidth-left+gap/2)/columns - gap

	var titleHeight vg.Length
	for i, m := range maps {
		ps.all[i].title = canvas.Wrap(panelTitleStyle, m.options.title, width+gap-6)
		titleHeight = max(titleHeight, pitch*vg.Length(len(ps.all[i].title)))
	}
	above := titleHeight + 4
	below := numberHeight + 10
	height := min(panelsHeight/rows-above-below, 320)
	if min(width, height) < leastPanel {
		return message.Errorf("%d {#1 map|maps} in rows of %d would be too small to read", len(maps), ps.columns)
	}
	cell := cellWithin(ps.x.count(), ps.y.count(), point(width, height), min(width, height)/2)
	g := grid{columns: ps.x.count(), rows: ps.y.count(), cell: cell, among: len(maps)}
	size := g.size()
	step := size.Add(point(gap, above+below))
	for _, p := range ps.all {
		for _, text := range p.title {
			step.X = max(step.X, panelTitleStyle.Width(text)+6)
		}
	}
	spare := titleHeight // above the first row, if its titles are shorter than others
	for _, p := range ps.all[:ps.columns] {
		spare = min(spare, titleHeight-pitch*vg.Length(len(p.title)))
	}
	for i := range ps.all {
		g.origin = point(left+step.X*vg.Length(i%ps.columns), spare+below-step.Y*vg.Length(i/ps.columns+1))
		ps.all[i].grid = g
	}
	ps.size = point( // a long name may stick out past the maps
		max(left+step.X*(columns-0.5)+size.X/2, left+nameStyle.Width(ps.names[0])),
		max(step.Y*rows-spare-4+nameStyle.Height(ps.names[0]), nameStyle.Width(ps.names[1])),
	)
	ps.ticks = [2][]plot.Tick{ps.x.ticks(size.X, ps.x.labelWidth(smallSize)+9, integer), ps.y.ticks(size.Y, labelledRow+4, integer)}
	return nil
}

var panelTitleStyle = canvas.Bold(canvas.Style(textSize, nearBlack, draw.XCenter, draw.YBottom))

func (p *panel) area() vg.Rectangle { return p.box(block{0, 0, p.columns, p.rows}) }

func (p *panel) paint(c draw.Canvas) {
	p.grid.paint(c)
	p.marked.draw(c, p.cellBox)
	for style, t := range p.traces {
		t.draw(c, p.area(), style, p.side())
	}
	c.FillText(panelTitleStyle, point(centre(p.area()).X, p.area().Max.Y+4), strings.Join(p.title, "\n"))
}

func (ps *panels) paintAxes(c draw.Canvas) {
	var lines vg.Path
	for i, p := range ps.all {
		for _, t := range ps.ticks[0] {
			at := p.at(t.Value-ps.x.coordinate(ps.x.From)+0.5, 0)
			segment(&lines, at, at.Sub(point(0, 3)))
			write(c, t.Label, smallSize, nearBlack, draw.XCenter, at.Sub(point(0, 10)))
		}
		for _, t := range ps.ticks[1] {
			at := p.at(0, t.Value-ps.y.coordinate(ps.y.From)+0.5)
			segment(&lines, at, at.Sub(point(3, 0)))
			if i%ps.columns == 0 {
				write(c, t.Label, smallSize, nearBlack, draw.XRight, at.Sub(point(5, 0)))
			}
		}
	}
	stroke(c, framePen, lines)

	first, rowEnd, last := ps.all[0].area(), ps.all[ps.columns-1].area(), ps.all[len(ps.all)-1].area()
	style := nameStyle
	style.YAlign = draw.YTop
	across := max(rowEnd.Max.X-first.Min.X, style.Width(ps.names[0]))
	c.FillText(style, point(first.Min.X+across/2, last.Min.Y-numberHeight-4), ps.names[0])
	style.Rotation = math.Pi / 2
	c.FillText(style, point(0, min(first.Max.Y+last.Min.Y, -style.Width(ps.names[1]))/2), ps.names[1])
}

// offerTips lets the reader point at a cell of any map, to read its value in all of them.
func (ps *panels) offerTips(s *scene, c draw.Canvas, maps []Figure) {
	var first *panel
	all := &table{words: func(int) string { return "" }}
	for i, p := range ps.all {
		if p.table == nil {
			continue
		}
		if first == nil {
			first, all.cells = &p, p.cells
		} else {
			corner, _, _ := canvas.Locate(c, p.cellBox(0))
			s.copies = append(s.copies, rounded(corner))
		}
		name := cmp.Or(maps[i].options.title, s.lang.Sprintf("Map %d", i+1))
		all.more = append(all.more, tipLine{name, func(cell, _, _ int) string { return p.tell(cell) }})
		for _, tip := range maps[i].options.tips {
			all.more = append(all.more, tipLine{name, func(_, x, y int) string { return tip(x, y) }})
		}
	}
	if first != nil {
		s.offerTips(c, all, first.columns, first.cellBox, ps.x, ps.y)
	}
}

// fillPanels classifies the values of all the maps at once, and gives each panel its part.
func fillPanels(s *scene, filled []*panel, maps []Figure) error {
	var contents []content
	for _, m := range maps {
		contents = append(contents, m.plane.values)
	}
	whole, err := contents[0].join(contents[1:]).table(s.options)
	if err != nil {
		return err
	}
	codeSize, thinning := textSize, 0
	for i, p := range filled {
		t := whole.part(i*p.columns*p.rows, p.columns*p.rows)
		p.prepare(t, s.forSVG)
		codeSize, thinning = min(codeSize, p.codeSize), max(thinning, p.thinning)
	}
	for _, p := range filled {
		p.codeSize = codeSize // the one legend must look like every map
	}
	s.legend.addClasses(whole, codeSize > 0)
	s.noteThinning(thinning)
	return nil
}

// part returns so many cells of t, from the given one on.
func (t *table) part(from, count int) *table {
	return &table{
		classes: t.classes, cells: t.cells[from:][:count],
		code:  func(cell int) string { return t.code(from + cell) },
		words: func(cell int) string { return t.tell(from + cell) },
	}
}

// annotatePanels adds the marks, curves and notes of the maps. Marks or curves of
// one name have one style, and one entry in the legend.
func annotatePanels(s *scene, filled []*panel, maps []Figure) error {
	var markNames, curveNames, notes []string
	for i, p := range filled {
		own, x, y := maps[i].options, maps[i].plane.x, maps[i].plane.y
		p.marked.rings = needsRings(p.side())
		for _, m := range slices.Concat(own.marks, s.marks) {
			cells, err := m.cells([]Axis{x, y})
			if err != nil {
				return err
			}
			if cells != nil {
				style := placeOf(m.text(s.lang), &markNames)
				p.marked.groups = grownTo(p.marked.groups, style)
				p.marked.groups[style] = append(p.marked.groups[style], cells...)
			}
		}
		for _, t := range traceCurves(slices.Concat(own.curves, s.curves), windowOver(x, y)) {
			style := placeOf(t.name, &curveNames)
			p.traces = grownTo(p.traces, style)
			p.traces[style].lines = append(p.traces[style].lines, t.lines...)
		}
		for _, note := range own.notes {
			placeOf(s.lang.Text(note), &notes)
		}
	}
	for style, name := range markNames {
		s.legend.addMark(name, style, filled[0].marked.rings)
	}
	for style, name := range curveNames {
		s.legend.addCurve(name, style)
	}
	s.legend.addNote(strings.Join(notes, "\n"))
	return nil
}

// placeOf returns the index of name, after adding it if it is new.
func placeOf(name string, names *[]string) int {
	if !slices.Contains(*names, name) {
		*names = append(*names, name)
	}
	return slices.Index(*names, name)
}

// grownTo returns list, with zeros added until it has this index.
func grownTo[T any](list []T, index int) []T {
	return append(list, make([]T, max(0, index+1-len(list)))...)
}

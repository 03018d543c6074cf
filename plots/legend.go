package plots

import (
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	swatchWidth  vg.Length = 28
	swatchHeight vg.Length = 15
	swatchGap    vg.Length = 5
	columnGap    vg.Length = 10
	lineHeight   vg.Length = 13
)

// A legend is a colour bar, entries in columns, and a note, each if needed.
type legend struct {
	scale   *colourBar
	entries []entry
	note    string

	// These are set by layout.
	width, height vg.Length
}

// An entry is a swatch with its explanation.
type entry struct {
	text   string
	swatch func(draw.Canvas, vg.Rectangle)

	// These are set by layout.
	lines []string
	at    vg.Point // of its top left corner, from the legend's
}

// add adds an entry, unless its text is empty.
func (l *legend) add(text string, swatch func(draw.Canvas, vg.Rectangle)) {
	if text != "" {
		l.entries = append(l.entries, entry{text: text, swatch: swatch})
	}
}

// addNote adds a line under the entries.
func (l *legend) addNote(text string) { l.note = strings.TrimSpace(l.note + "\n" + text) }

// addClasses adds a table's classes. Their swatches look as its cells do: they
// show a code if the cells are coded, and are hatched otherwise.
func (l *legend) addClasses(t *table, coded bool) {
	l.scale = t.scale
	for _, cl := range t.classes {
		text := cl.meaning
		if coded && text == cl.code {
			continue
		}
		if !coded && cl.named {
			text = cl.code + ", " + text
		}
		l.add(text, func(c draw.Canvas, r vg.Rectangle) { cl.drawSwatch(c, r, coded) })
	}
}

func (cl class) drawSwatch(c draw.Canvas, r vg.Rectangle, coded bool) {
	fill(c, cl.fill, r.Path())
	if coded {
		size := min(smallSize, (r.Size().X-2)/max(textWidth(cl.code, 1), 1))
		write(c, cl.code, size, cl.text(), draw.XCenter, centre(r))
	} else {
		const columns, rows = 5, 3
		g := grid{table: &table{classes: []class{cl}, cells: make([]uint8, columns*rows)}, columns: columns, rows: rows}
		g.placed(r).paintHatches(c)
	}
	stroke(c, framePen, r.Path())
}

func (e entry) width() vg.Length { return swatchWidth + swatchGap + textWidth(e.text, smallSize) }

// naturalWidth is the width at which nothing needs wrapping.
func (l *legend) naturalWidth() vg.Length {
	w := textWidth(l.note, smallSize)
	if l.scale != nil {
		w = max(w, 300, textWidth(l.scale.name, smallSize))
	}
	for _, e := range l.entries {
		w = max(w, e.width())
	}
	if len(l.entries) > 4 {
		_, twoColumns := l.columns((len(l.entries) + 1) / 2)
		w = max(w, min(twoColumns, fullWidth))
	}
	return w
}

// columns lays the entries out in columns of the given number of rows. It
// returns where each column starts, and where the last one ends.
func (l *legend) columns(rows int) (starts []vg.Length, end vg.Length) {
	end = -columnGap
	for i, e := range l.entries {
		if i%rows == 0 {
			starts = append(starts, end+columnGap)
		}
		end = max(end, starts[i/rows]+e.width())
	}
	return starts, end
}

// layout places the entries in as few rows as the width allows.
func (l *legend) layout(width vg.Length) {
	l.width, l.height = width, 0
	if l.scale != nil {
		l.height = l.scale.height(width)
	}
	rows := 1
	starts, end := l.columns(rows)
	for end > width && rows < len(l.entries) {
		rows++
		starts, end = l.columns(rows)
	}
	top, indent := l.height+10, max(width-end, 0)/2
	var y vg.Length
	for i := range l.entries {
		if i%rows == 0 {
			y = top
		}
		e := &l.entries[i]
		e.lines = wrapSmall(e.text, width-swatchWidth-swatchGap+0.1)
		e.at = point(indent+starts[i/rows], -y)
		y += swatchHeight + 3 + lineHeight*vg.Length(len(e.lines)-1)
		l.height = max(l.height, y-3)
	}
	if l.note != "" {
		l.height += 5 + lineHeight*vg.Length(len(wrapSmall(l.note, width)))
	}
}

func (l *legend) draw(c draw.Canvas, topLeft vg.Point) {
	if l.scale != nil {
		l.scale.draw(c, topLeft, l.width)
	}
	for _, e := range l.entries {
		at := topLeft.Add(e.at)
		e.swatch(c, box(at.X, at.Y-swatchHeight, swatchWidth, swatchHeight))
	}
	for _, e := range l.entries {
		at := topLeft.Add(e.at).Add(point(swatchWidth+swatchGap, -swatchHeight/2))
		writeLines(c, e.lines, draw.XLeft, at, lineHeight)
	}
	note := wrapSmall(l.note, l.width)
	writeLines(c, note, draw.XCenter, topLeft.Add(point(l.width/2, lineHeight*(vg.Length(len(note))-0.5)-l.height)), lineHeight)
}

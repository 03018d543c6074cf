package page

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// These follow the print styles of cells.css.
const (
	tableSize    = 0.8 * proseSize // points
	usualPadding = 1.6             // ems, on both sides of a cell together
	tightPadding = 0.7
)

// maxParts is about how many parts a table is printed in. Each takes a pass over it.
const maxParts = 50

// fitTable makes a table that is wider than the paper fit it. Its cells get less
// padding, and then smaller type. If that is not enough, it is printed as several
// tables, each with the columns that name the rows and as many others as fit.
func (r *renderer) fitTable(table *html.Node, keepIDs bool) {
	g := gridOf(table)
	const room = lineWidth / tableSize // ems
	total := 0.0
	for _, width := range g.widths {
		total += width
	}
	if total+(usualPadding-tightPadding)*float64(len(g.widths)) <= room {
		return
	}
	box := table.Parent // the one that scrolls
	if room/total >= leastZoom || len(g.widths) < 3 {
		setAttribute(box, "class", "gb-scroll gb-tight")
		r.zoomTable(box, room/total)
		return
	}
	setAttribute(box, "class", "gb-scroll gb-screen")
	next := box.NextSibling
	zoom := min(0.85, maxParts*room/total)
	namesWidth := g.widths[0]
	for g.repeated = 1; g.repeated < g.firstData && namesWidth+g.widths[g.repeated] < 0.8*room/zoom; g.repeated++ {
		namesWidth += g.widths[g.repeated]
	}
	for from, to := g.repeated, g.repeated; from < len(g.widths) && !r.tooLarge(); from = to {
		width := namesWidth
		for ; to < len(g.widths) && (to == from || width+g.widths[to] <= room/zoom); to++ {
			width += g.widths[to]
		}
		part := newElement("div", "gb-scroll gb-tight gb-paper")
		r.zoomTable(part, min(zoom, room/width))
		part.AppendChild(g.copyColumns(table, from, to, keepIDs))
		r.embedded += sizeOf(part) // the repeated columns may hold pictures
		box.Parent.InsertBefore(part, next)
	}
}

func (r *renderer) zoomTable(box *html.Node, zoom float64) {
	setZoom(box, zoom)
	if zoom*tableSize < leastSize {
		r.warn("a table is too wide to be read on paper")
	}
}

// sizeOf returns about how many bytes a tree takes.
func sizeOf(root *html.Node) (size int) {
	for n := range root.Descendants() {
		size += 20 + len(n.Data)
		for _, a := range n.Attr {
			size += len(a.Val)
		}
	}
	return size
}

// A grid is where the cells of a table stand.
type grid struct {
	spans  map[*html.Node]span // by cell
	widths []float64           // the least that each column needs, in ems, with tight padding

	firstData int // the first column that has a <td> that is not empty, or -1; those before it name the rows
	repeated  int // how many columns begin every printed part
}

// A span is a range of columns.
type span struct{ from, to int }

// overlap counts the columns of s that lie in a range.
func (s span) overlap(from, to int) int { return max(0, min(s.to, to)-max(s.from, from)) }

func gridOf(table *html.Node) grid {
	const maxColumns = 1000 // in which spans count; this keeps the time linear
	g := grid{spans: map[*html.Node]span{}, firstData: -1}
	var freeFrom []int // for each column, the first row that no cell above reaches
	row := 0
	walk(table, func(tr *html.Node) bool {
		if !isElement(tr, "tr") {
			return tr.Data != "caption"
		}
		column := 0
		for cell := range tr.ChildNodes() {
			if cell.Type != html.ElementNode {
				continue
			}
			for column < min(len(freeFrom), maxColumns) && freeFrom[column] > row {
				column++
			}
			count := min(spanOf(cell, "colspan"), max(1, maxColumns-column))
			g.spans[cell] = span{column, column + count}
			if cell.Data == "td" && (g.firstData < 0 || column < g.firstData) && cell.FirstChild != nil {
				g.firstData = column
			}
			width := (leastWidth(cell) + tightPadding) / float64(count)
			for range count {
				if column == len(freeFrom) {
					freeFrom, g.widths = append(freeFrom, 0), append(g.widths, 0)
				}
				freeFrom[column], g.widths[column] = row+spanOf(cell, "rowspan"), max(g.widths[column], width)
				column++
			}
		}
		row++
		return false
	})
	return g
}

func spanOf(cell *html.Node, key string) int {
	n, _ := strconv.Atoi(sanitize.Attribute(cell, key))
	return max(n, 1)
}

// leastWidth estimates the width of a cell's longest word, in ems.
func leastWidth(cell *html.Node) float64 {
	var text strings.Builder
	for n := range cell.Descendants() {
		switch {
		case n.Type == html.TextNode && n.Parent.Namespace != "svg":
			text.WriteString(n.Data)
		case n.Type == html.RawNode && n.Parent.Data != "script":
			text.WriteString(plainText(n.Data))
		case n.Type == html.ElementNode && slices.Contains([]string{"br", "p", "div", "li", "tr"}, n.Data):
			text.WriteByte(' ')
		}
	}
	widest := 0.0
	for word := range strings.FieldsFuncSeq(text.String(), func(r rune) bool { return r <= ' ' }) {
		width := 0.0
		for _, r := range word {
			if width += 0.64; strings.ContainsRune(".,:;()[]ilftrj-", r) {
				width -= 0.28
			}
		}
		widest = max(widest, width)
	}
	if cell.Data == "th" { // bold
		return widest * 1.1
	}
	return widest
}

// copyColumns copies n, but of the grid's cells only those in the repeated columns and
// in a range of others. The copies keep their ids only if a style sheet may need them.
func (g grid) copyColumns(n *html.Node, from, to int, keepIDs bool) *html.Node {
	copied := &html.Node{Type: n.Type, Data: n.Data, Namespace: n.Namespace, Attr: slices.Clone(n.Attr)}
	if !keepIDs && n.Namespace == "" {
		removeAttribute(copied, "id")
	}
	for child := range n.ChildNodes() {
		s, isCell := g.spans[child]
		count := s.overlap(0, g.repeated) + s.overlap(from, to)
		if isCell && count == 0 || n.Data == "tr" && !isCell || isElement(child, "colgroup") || isElement(child, "script") {
			continue
		}
		copied.AppendChild(g.copyColumns(child, from, to, keepIDs))
		if isCell && s.to-s.from > 1 {
			setAttribute(copied.LastChild, "colspan", strconv.Itoa(count))
		}
	}
	return copied
}

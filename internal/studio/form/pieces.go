package form

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A piece is one of the values of a key that takes commas, a YAML list, or both.
type piece struct {
	text  string
	at    pf.Pos
	item  path     // the text that it is in
	all   []string // the pieces of that text
	index int      // among them
}

// splitAtCommas cuts text at the commas outside parentheses and holes.
func splitAtCommas(text string) (parts []string) {
	depth, start := 0, 0
	for i, c := range maskHoles(text) {
		if depth += nesting[c]; c == ',' && depth == 0 {
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}

// pieces returns the values of a key, and reports whether all of them are texts.
func (d *document) pieces(p path) (pieces []piece, ok bool) {
	for _, item := range d.items(p) {
		if !d.isText(item) {
			return nil, false
		}
		n, offset := d.find(item), 0
		text := n.Text
		if inner, enclosed := inParentheses(text); enclosed && strings.HasSuffix(string(p), "start") {
			text, offset = inner, len("(")
		}
		all := splitAtCommas(text)
		for i, part := range all {
			all[i] = strings.TrimSpace(part)
			at := n.PosAt(offset + strings.Index(part, all[i]))
			if i == 0 {
				at = n.At
			}
			pieces, offset = append(pieces, piece{all[i], at, item, all, i}), offset+len(part)+len(",")
		}
	}
	return pieces, true
}

// values returns the texts of the pieces of a key.
func (d *document) values(p path) (texts []string) {
	pieces, _ := d.pieces(p)
	for _, piece := range pieces {
		texts = append(texts, piece.text)
	}
	return texts
}

// setPiece changes piece i of a key.
func (d *document) setPiece(p path, i int, text string) {
	if pieces, _ := d.pieces(p); i < len(pieces) {
		at := pieces[i]
		at.all[at.index] = text
		d.set(at.item, strings.Join(at.all, ", "))
	} else {
		d.insertPiece(p, i, text)
	}
}

// insertPiece adds a piece before piece i of a key, or after the last.
func (d *document) insertPiece(p path, i int, text string) {
	pieces, _ := d.pieces(p)
	i = min(i, len(pieces))
	switch {
	case d.is(p, pf.ListNode) && len(pieces) == len(d.children(p)):
		d.insert(p, i, "", text)
	case len(pieces) == 0:
		d.set(p, text)
	case i == len(pieces):
		d.setPiece(p, i-1, pieces[i-1].text+", "+text)
	default:
		d.setPiece(p, i, text+", "+pieces[i].text)
	}
}

// removePiece takes out piece i of a key, and the key with its last piece.
func (d *document) removePiece(p path, i int) {
	pieces, _ := d.pieces(p)
	if i >= len(pieces) {
		return
	}
	if at := pieces[i]; len(at.all) > 1 {
		d.set(at.item, strings.Join(slices.Delete(at.all, at.index, at.index+1), ", "))
	} else {
		d.remove(at.item)
		d.removeIfEmpty(p)
	}
}

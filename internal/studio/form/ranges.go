package form

import (
	"slices"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A span is a range of "vary" or "variants".
type span struct {
	name      string // "" if the piece is no range
	low, high string // high is "" if there is no upper bound
}

func (s span) String() string { return s.name + " in " + s.low + ".." + s.high }

// spans returns the ranges of a key, one for each of its pieces.
func (b *builder) spans(p path) (spans []span) {
	known := pf.Loose(slices.Clone(b.params))
	for _, text := range b.values(p) {
		hidden, restore := hideHoles(text)
		r, ok := known.Range(hidden)
		if !ok || !slices.Contains(words(text), r.Name) {
			spans = append(spans, span{})
			continue
		}
		restore(r.Low, r.High)
		bound := func(e pf.Expr) string {
			switch {
			case e == nil:
				return ""
			case !b.isAmount(e):
				return "(" + pf.Sprint(e) + ")"
			case !slices.Contains(words(text), "in"):
				return b.folded(pf.Sprint(e)) // S > 88 is read as 88 + 1
			}
			return pf.Sprint(e)
		}
		spans, known = append(spans, span{r.Name, bound(r.Low), bound(r.High)}), append(known, r.Name)
	}
	return spans
}

// spanRow adds the row for range i of a key. The file need not have it yet.
func (b *builder) spanRow(key path, i int, s span, buttons ...Button) {
	p, say := key.key("range").at(i), b.lang.Sprintf
	pieces, _ := b.pieces(key)
	var parts []Part
	if s.name == "" {
		parts = []Part{b.field(Line, p, say("Range{@form}"), shown(pieces[i].text), func(typed string) {
			if len(splitAtCommas(typed+",")) != 2 || typed == "" || strings.Contains(typed, "?") {
				typed = hole(typed)
			}
			b.setPiece(key, i, typed)
		})}
	} else {
		low := b.field(Number, p.key("low"), say("%s from{@form}", s.name), shown(s.low), func(typed string) {
			b.setPiece(key, i, span{s.name, b.amount(typed), s.high}.String())
		})
		high := b.field(Number, p.key("high"), say("%s to{@form}", s.name), shown(s.high), func(typed string) {
			if typed != "" {
				typed = b.amount(typed)
			}
			b.setPiece(key, i, span{s.name, s.low, typed}.String())
		})
		parts = b.say("%v from %v to %v{@form}", plain(s.name), []Part{low}, []Part{high})
	}
	row := b.row(p, parts, buttons...)
	if i < len(pieces) {
		row.Note = strings.TrimSpace(row.Note + " " + b.claim(pieces[i].item, p))
		b.mark(pieces[i].at, p)
	}
}

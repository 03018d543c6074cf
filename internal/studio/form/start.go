package form

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// unknowns returns the names that a question's ranges have, or for "" the file's.
func (b *builder) unknowns(question path) (names []string) {
	p := question.key("vary")
	if b.find(p) == nil {
		p = "vary"
	}
	for _, s := range b.spans(p) {
		if s.name != "" {
			names = append(names, s.name)
		}
	}
	return names
}

// isShared reports whether a question may need the file's value of a key, for want of its own.
func (d *document) isShared(key string) bool {
	questions := d.children("questions")
	return len(questions) == 0 || slices.ContainsFunc(questions, func(q path) bool { return d.find(q.key(key)) == nil })
}

func (b *builder) startSection() {
	b.open("The start{@form}")
	if b.isShared("start") || b.find("start") != nil {
		b.startRow()
	}
	if _, ok := b.pieces("vary"); !ok {
		return
	}
	start, spans := words(strings.Join(b.values("start"), ",")), b.spans("vary")
	for i, s := range spans {
		var buttons []Button
		if len(spans) > 1 && !slices.Contains(start, s.name) {
			buttons = append(buttons, b.cross(path("vary").at(i), "Remove this range", func() { b.removePiece("vary", i) }))
		}
		b.spanRow("vary", i, s, buttons...)
	}
	if name := b.withoutRange(start, spans); b.isShared("vary") && name != "" {
		b.spanRow("vary", len(spans), span{name: name, low: hole("")})
	}
	b.claim("vary", "")
	if b.isShared("start") && len(start) == 0 {
		b.section().Hint = b.lang.Sprintf("Write the letter S for the number that pupils are to find.")
	} else if len(b.section().Rows) > 1 {
		b.section().Hint = b.lang.Sprintf("If there is no upper bound, leave it empty.")
	}
}

// withoutRange returns an unknown of the start that has no range, or "".
func (b *builder) withoutRange(start []string, spans []span) string {
	if slices.Contains(spans, span{}) {
		return ""
	}
	if len(spans) == 0 {
		start = append(start, "S")
	}
	for _, word := range start {
		if _, isName := b.expr(word).(*pf.Name); isName && pf.CanName(word) && !slices.Contains(b.names, word) {
			return word
		}
	}
	return ""
}

func (b *builder) startRow() {
	const p path = "start"
	pieces, ok := b.pieces(p)
	if !ok || len(pieces) > len(b.piles) && !b.isText(p) {
		return // it is shown among the other keys
	}
	if len(pieces) > len(b.piles) {
		label := b.lang.Sprintf("Stones in the piles")
		b.row(p, append(plain(label), b.textField(Line, p, label)))
		return
	}
	var fields [][]Part
	for i := range b.piles {
		n := number{path: p.key("pile").at(i), label: b.lang.Sprintf("pile %d at the start", i+1), role: pile}
		if i < len(pieces) {
			n.text = pieces[i].text
		}
		n.write = func(amount string) {
			for j := len(pieces); j < len(b.piles); j++ {
				b.insertPiece(p, j, hole(""))
			}
			b.setPiece(p, i, amount)
		}
		fields = append(fields, b.number(n))
	}
	switch len(fields) {
	case 1:
		b.row(p, b.say("The pile has %v{@form}", fields...))
	case 2:
		b.row(p, b.say("The first pile has %v and the second %v", fields...))
	case 3:
		b.row(p, b.say("The first pile has %v the second %v and the third %v", fields...))
	default:
		b.row(p, b.say("The piles have %v{@form}", slices.Concat(fields...)))
	}
}

// A reach is how far the lone unknown can go while the game is not yet over at the start.
type reach struct {
	bound   string // "" if that is not known
	isUpper bool
}

// reach returns that of the file, and reports whether the range goes just so far.
func (b *builder) reach() (r reach, isFull bool) {
	spans, start, e := b.spans("vary"), b.values("start"), b.ending()
	if len(spans) != 1 || len(start) != len(b.piles) || !slices.Contains(start, spans[0].name) || e.sign == "" || e.sign == pf.Equal {
		return reach{}, false
	}
	i := slices.Index(start, spans[0].name)
	others := slices.Delete(start, i, i+1)
	step := map[pf.Op]int{pf.GreaterEqual: -1, pf.LessEqual: 1}[e.sign]
	switch r.isUpper = isUpward(e.sign); {
	case e.measure == total:
		r.bound = b.difference(e.amount, others, step)
	case e.measure == anyPile || e.measure == strconv.Itoa(i+1):
		r.bound = b.difference(e.amount, nil, step)
	case e.measure == product && r.isUpper:
		r.bound = b.folded(b.tidy(fmt.Sprintf("(%s) // ((%s))", b.difference(e.amount, nil, step), strings.Join(others, ") * ("))))
	}
	want, ok := b.value(r.bound)
	if !ok {
		return reach{}, false
	}
	bound := spans[0].low
	if r.isUpper {
		bound = spans[0].high
	}
	got, ok := b.value(bound)
	return r, ok && got == want
}

// difference returns first - others + n, with its plain numbers gathered.
func (b *builder) difference(first string, others []string, n int) string {
	taken := ""
	for _, other := range others {
		if k, err := strconv.Atoi(other); err == nil {
			n -= k
		} else {
			taken += " - (" + other + ")"
		}
	}
	if k, err := strconv.Atoi(first); err == nil {
		first, n = strconv.Itoa(k+n), 0
	}
	if n != 0 {
		taken += fmt.Sprintf("%+d", n)
	}
	return b.tidy(first + taken)
}

// follow moves the bound of the range, if the reach is no longer the old one.
func (b *builder) follow(old reach) {
	r, _ := b.reach()
	if r.bound == "" || r == old {
		return
	}
	s := b.spans("vary")[0]
	if r.isUpper != old.isUpper {
		s.low, s.high = "", ""
	}
	if r.isUpper {
		s.low, s.high = cmp.Or(s.low, "1"), r.bound
	} else {
		s.low = r.bound
	}
	b.setPiece("vary", 0, s.String())
}

package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

func (b *builder) gameSection() {
	const p path = "piles"
	b.open("The game{@form}")
	b.textRow("title", Line, "Title{@form}")
	pieces, ok := b.pieces(p)
	if !ok {
		return
	}
	options := []Option{{"1", "1"}, {"2", "2"}, {"3", "3"}}
	value := strconv.Itoa(len(pieces))
	if len(pieces) == 0 {
		options = slices.Insert(options, 0, Option{value, b.lang.Sprintf("choose…")})
	} else if len(pieces) > len(options) {
		options = append(options, Option{value, value})
	}
	label := b.lang.Sprintf("Number of piles")
	b.row(p, append(plain(label), b.choice(p, label, value, options, func(value string) {
		n, _ := strconv.Atoi(value)
		b.setPiles(n)
	})))
}

// setPiles gives the game n piles. A formula that singles out a pile which is gone
// stays as it is, and the file's error then points to it.
func (b *builder) setPiles(n int) {
	end := b.ending()
	winner := b.winner(end)
	b.renamePiles(n)
	now := b.again()
	if end.sign != "" {
		id := endID(total, end.sign)
		if slices.ContainsFunc(now.measures(), func(o Option) bool { return o.Value == end.measure }) {
			id = end.shape.id
		}
		end.shapes = now.ending().shapes
		b.set("end", now.as(end.rule, id))
	} else {
		b.carryOver("end", now.piles)
	}
	if winner.shape.hasAmount() {
		winner.shapes = now.winner(end).shapes
		b.set("last_move_wins", now.as(winner, winner.shape.id))
	} else {
		b.carryOver("last_move_wins", now.piles)
	}
	b.carryOver("legal", now.piles)
	for _, move := range b.items("moves") {
		if text := b.get(move); b.isText(move) && len(b.piles) == 1 && slices.Contains(words(text), b.piles[0]) {
			b.set(move, replaceWord(text, b.piles[0], "x"))
		}
	}

	size, _ := b.value(end.amount)
	b.resizeStart("", n, size)
	for _, q := range b.children("questions") {
		b.carryOver(b.askOf(q), now.piles)
		b.resizeStart(q, n, size)
	}
	b.dropIdleRanges()
}

// dropIdleRanges removes the unknowns that nothing uses, since each would multiply a count.
func (b *builder) dropIdleRanges() {
	for i, s := range slices.Backward(b.spans("vary")) {
		if len(b.values("vary")) > 1 && b.uses()[s.name] == 1 {
			b.removePiece("vary", i)
		}
	}
}

// renamePiles leaves n names in "piles": s for one, and otherwise a, b, c.
func (b *builder) renamePiles(n int) {
	for i := len(b.piles) - 1; i >= n; i-- {
		b.removePiece("piles", i)
	}
	letters := "abcdefgh"
	if n == 1 {
		letters = "s"
	}
	for i := range n {
		if n == 1 || len(b.piles) == 1 || i >= len(b.piles) {
			b.setPiece("piles", i, b.again().freeName(letters))
		}
	}
}

// carryOver makes a formula that speaks of the total of the old piles speak of that of the new ones.
func (b *builder) carryOver(p path, piles []string) {
	const loose = `[<>=!,;]|\b(?:and|or|not|if|else|where|all|min\d?|max\d?|sum|total|desc)\b` // what binds less tightly than +
	var old []string
	for _, name := range b.piles {
		old = append(old, regexp.QuoteMeta(name))
	}
	sum, text := strings.Join(piles, " + "), b.get(p)
	if alone, err := regexp.Compile(`((?:^|\(|` + loose + `)\s*)` + strings.Join(old, `\s*\+\s*`) + `(\s*(?:$|\)|` + loose + `))`); err == nil {
		text = alone.ReplaceAllString(text, "${1}"+sum+"${2}")
	}
	if len(b.piles) == 1 && !slices.Contains(piles, b.piles[0]) {
		text = replaceWord(text, b.piles[0], "("+sum+")")
	}
	if text != b.get(p) && b.isText(p) {
		b.set(p, text)
	}
}

// resizeStart gives n values to the start of a question, or for "" to the file's.
// Known piles come and go; a new one is small beside size, the number that ends the game.
func (b *builder) resizeStart(question path, n, size int) {
	p, unknowns := question.key("start"), b.unknowns(question)
	isKnown := func(text string) bool {
		return !slices.ContainsFunc(words(text), func(word string) bool { return slices.Contains(unknowns, word) })
	}
	for start := b.values(p); len(start) > 0 && len(start) != n && b.err == nil; start = b.values(p) {
		if len(start) < n {
			b.insertPiece(p, len(start)-1, strconv.Itoa(min(max(size/10, 1), 9)+len(start)-1))
			continue
		}
		gone := 0 // unless a pile is known, or is worked out from another, as 2 * S is
		if !slices.Contains(unknowns, start[len(start)-1]) {
			gone = len(start) - 1
		}
		for i, text := range start {
			if isKnown(text) {
				gone = i
			}
		}
		b.removePiece(p, gone)
	}
}

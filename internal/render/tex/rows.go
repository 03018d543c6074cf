package tex

import (
	"slices"
	"strings"
	"unicode"
)

// rows = row ( `\\` [ "*" ] [ "[" length "]" ] row )*
func (p *parser) rows(l layout, counted bool) []row {
	var rows []row
	for more := true; more; {
		if len(rows) > 0 && p.skip("*") && endsList(p.peek()) { // a star alone in its cell is no part of \\*
			p.push([]string{"*"})
		}
		outer := p.number
		if l.numbering < whole {
			p.number = number{}
		}
		r := p.row(l, p.rowGap(len(rows) > 0))
		more = p.accept(`\\`)
		blank := !more && len(r.cells) == 1 && len(r.cells[0]) == 0
		if l.numbering < whole {
			p.number.wanted = p.number.wanted || counted && l.numbering == eachRow && !blank
			if l.numbering == eachRow || p.number.tag != "" {
				r.tag = p.settle()
			}
			// What the row has not used belongs to the one that its table stands in.
			outer.labels = append(outer.labels, p.number.labels...)
			outer.refused = outer.refused || p.number.refused || r.tag != "" && l.numbering != eachRow
			p.number = outer
		}
		if !blank || r.tag != "" {
			rows = append(rows, r)
		} else if len(rows) > 0 {
			rows[len(rows)-1].below = r.above
		}
	}
	return rows
}

// row = ( `\hline` | `\hdashline` )* list ( "&" list )*
func (p *parser) row(l layout, gapAbove float64) row {
	r := row{gapAbove: gapAbove}
	for t := p.peek(); t == `\hline` || t == `\hdashline`; t = p.peek() {
		r.above = rule(p.take() == `\hdashline`)
	}
	r.cells = append(r.cells, p.list())
	for p.accept("&") {
		if l.prose {
			p.markProse()
		}
		r.cells = append(r.cells, p.list())
	}
	return r
}

// rowGap reads the [2pt] after a line break, which it tells from a row that begins with a bracket.
func (p *parser) rowGap(afterBreak bool) float64 {
	const longest = 20 // tokens
	text := ""
	for n := 1; afterBreak && p.ahead(0) == "[" && n < longest; n++ {
		if em, ok := lengthOf(text); ok && p.ahead(n) == "]" {
			p.rawOption()
			return em
		}
		text += p.ahead(n)
	}
	return 0
}

// markProse puts the coming cell into \text if it reads as text: it has dollars, or a word and no command.
func (p *parser) markProse() {
	var cell []string
	var dollars, word, commands bool
	for depth, letters := 0, 0; p.ahead(0) != ""; cell = append(cell, p.take()) {
		t := p.ahead(0)
		if depth == 0 && slices.Contains([]string{"}", "&", `\\`, `\cr`, `\end`}, t) {
			break
		}
		depth += when(t == "{" || t == `\begin`, 1) - when(t == "}" || t == `\end`, 1)
		letters = when(unicode.IsLetter([]rune(t)[0]), letters+1)
		dollars, word = dollars || depth == 0 && (t == "$" || t == `\(`), word || letters > 1
		commands = commands || strings.ContainsAny(t, `\^_`)
	}
	if dollars || word && !commands {
		cell = slices.Concat([]string{`\text`, "{"}, cell[when(cell[0] == " ", 1):], []string{"}"})
	}
	p.push(cell)
}

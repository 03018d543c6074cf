package tex

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// rows = row ( [ `\\` [ "*" ] [ "[" length "]" ] ] ( `\intertext` text )* row )*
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
		gap := p.rowGap(len(rows) > 0)
		for p.accept(`\intertext`) {
			rows = append(rows, row{cells: [][]atom{{{mathML: p.text("")}}}, spans: map[int]span{0: {maxSize, "l"}}})
		}
		r := p.row(l, gap)
		more = p.accept(`\\`) || p.peek() == `\intertext`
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

// row = ( `\hline` | `\hdashline` )* cell ( "&" cell )*
func (p *parser) row(l layout, gapAbove float64) row {
	r := row{gapAbove: gapAbove}
	for t := p.peek(); t == `\hline` || t == `\hdashline`; t = p.peek() {
		r.above = rule(p.take() == `\hdashline`)
	}
	p.cell(&r)
	for p.accept("&") {
		if l.prose {
			p.markProse()
		}
		p.cell(&r)
	}
	return r
}

// cell = [ `\multicolumn` count columns ] list
func (p *parser) cell(r *row) {
	if !p.accept(`\multicolumn`) {
		r.cells = append(r.cells, p.list())
		return
	}
	count, spec := p.word(), p.rawArgument()
	n, err := strconv.ParseUint(count, 10, 8)
	s := span{int(n), p.columns(spec)}
	if err != nil || n == 0 || len(strings.Trim(s.columns, "|:")) != 1 {
		fail("unknown columns %.60q", "{"+count+"}{"+spelling(spec)+"}")
	}
	if r.spans == nil {
		r.spans = map[int]span{}
	}
	r.spans[len(r.cells)] = s
	r.cells = append(append(r.cells, p.list()), make([][]atom, s.count-1)...)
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

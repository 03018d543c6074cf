package tex

import (
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A layout is how an environment sets its rows.
type layout struct {
	columns     string // l, c or r for each column, repeated as needed; | or : for a rule
	left, right string // delimiters
	class       string
	display     bool
	numbering   numbering
	placed      bool // it may have the option [t], [b] or [c]
	argument    bool // it takes an argument: its columns or, for pairs, their number
	prose       bool // its second column may be text
}

// A numbering says what has a number in an environment without a star.
type numbering int

const (
	taggedRows numbering = iota // only a row with a \tag
	eachRow
	whole     // the environment
	enclosing // the row that the environment stands in
)

// Style classes of tables.
const (
	pairs     = "tex-pairs" // columns that meet in pairs at a sign, as in align
	staggered = "tex-multline"
)

var environments = sync.OnceValue(func() map[string]layout {
	align := layout{columns: "rl", class: pairs, display: true, numbering: eachRow}
	alignAt := layout{columns: "rl", class: pairs, display: true, numbering: eachRow, argument: true}
	m := map[string]layout{
		"cases":    {columns: "l", left: "{", class: "tex-cases"},
		"dcases":   {columns: "l", left: "{", class: "tex-cases", display: true},
		"rcases":   {columns: "l", right: "}", class: "tex-cases"},
		"drcases":  {columns: "l", right: "}", class: "tex-cases", display: true},
		"array":    {placed: true, argument: true},
		"subarray": {class: "tex-stack", argument: true},

		"align": align, "flalign": align, "alignat": alignAt, "xalignat": alignAt, "xxalignat": alignAt,
		"aligned":     {columns: "rl", class: pairs, display: true, placed: true},
		"alignedat":   {columns: "rl", class: pairs, display: true, placed: true, argument: true},
		"split":       {columns: "rl", class: pairs, display: true, numbering: enclosing},
		"eqnarray":    {columns: "rcl", display: true, numbering: eachRow},
		"gather":      {columns: "c", display: true, numbering: eachRow},
		"gathered":    {columns: "c", display: true, placed: true},
		"multline":    {columns: "c", class: staggered, display: true, numbering: whole},
		"multlined":   {columns: "c", class: staggered, display: true, placed: true},
		"equation":    {columns: "c", display: true, numbering: whole},
		"displaymath": {columns: "c", display: true, numbering: enclosing},
	}
	for letter, sides := range map[string][2]string{"": {}, "p": {"(", ")"}, "b": {"[", "]"}, "B": {"{", "}"}, "v": {"|", "|"}, "V": {"‖", "‖"}} {
		m[letter+"matrix"] = layout{columns: "c", left: sides[0], right: sides[1]}
		m[letter+"smallmatrix"] = layout{columns: "c", left: sides[0], right: sides[1], class: "tex-small"}
	}
	return m
})

// environment = name [ option ] [ argument ] rows `\end` name
func (p *parser) environment() atom {
	name := p.word()
	if name == "CD" {
		return p.diagram()
	}
	l, counted := p.layoutOf(name)
	defer p.restore(p.setting)
	switch {
	case l.display:
		p.style = displayStyle
	case l.class == "tex-small" || l.class == "tex-stack":
		p.style = scriptStyle
	default:
		p.style = max(p.style, textStyle)
	}
	p.number.wanted = p.number.wanted || counted && l.numbering == whole
	rows := p.rows(l, counted)
	if !p.accept(`\end`) || p.word() != name {
		fail("missing %.60s{@TeX}", `\end{`+name+"}")
	}
	if l.numbering >= whole && len(rows) == 1 && rows[0].isBare() {
		return packed(group(rows[0].cells[0]), rows[0].cells[0], narrow)
	}
	return atom{mathML: fence(l.left, l.table(rows), l.right)}
}

// layoutOf reads what follows the name of an environment. It also reports whether that has no star.
func (p *parser) layoutOf(name string) (l layout, counted bool) {
	plain, starred := strings.CutSuffix(name, "*")
	l, ok := environments()[plain]
	if !ok {
		fail("unknown environment %.60s", name)
	}
	l.prose = starred && strings.HasSuffix(plain, "cases")
	if starred && strings.HasSuffix(plain, "matrix") {
		if side := p.letterOption("lcr"); side != "" {
			l.columns = side
		}
	}
	if l.placed {
		p.letterOption("tbc")
	}
	if l.argument && l.class == pairs {
		if count := p.word(); strings.Trim(count, "0123456789") != "" {
			fail("unknown columns %.60q", count)
		}
	} else if l.argument {
		spec := p.rawArgument()
		if l.columns = p.columns(spec); strings.Trim(l.columns, "|:") == "" {
			fail("unknown columns %.60q", spelling(spec))
		}
	}
	return l, !starred && plain != "xxalignat"
}

// columns returns the columns of an array as a [layout] has them.
func (p *parser) columns(spec []string) string {
	const most = 1000
	p.enter()
	defer p.leave()
	var in input
	in.push(spec)
	columns := ""
	for t := in.take(); t != ""; t = in.take() {
		known := true
		switch t {
		case "l", "c", "r", "|", ":", " ":
			columns += strings.TrimSpace(t)
		case "p":
			parseLength(in.word())
			columns += "l"
		case "@": // only space may stand between columns
			known = !slices.ContainsFunc(in.rawArgument(), func(t string) bool { _, ok := spaceWidth(t); return !ok })
		case "*":
			count, err := strconv.ParseUint(in.word(), 10, 8)
			known = err == nil
			columns += strings.Repeat(p.columns(in.rawArgument()), when(known, int(count)))
		default:
			known = false
		}
		if !known || len(columns) > most {
			fail("unknown columns %.60q", spelling(spec))
		}
	}
	return columns
}

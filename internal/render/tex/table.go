package tex

import (
	"cmp"
	"slices"
	"strings"
)

// A layout is how an environment sets its rows.
type layout struct {
	columns     string // l, c or r for each column, repeated as needed; | for a rule
	left, right string // delimiters
	class       string
	display     bool
	argument    bool // the environment takes an argument: its columns or, for pairs, their number
}

const pairs = "tex-pairs" // the class of columns that meet in pairs at a sign, as in align

var (
	aligned   = layout{columns: "rl", class: pairs, display: true}
	alignedAt = layout{columns: "rl", class: pairs, display: true, argument: true}
	gathered  = layout{columns: "c", display: true}
)

var environments = map[string]layout{
	"matrix":      {columns: "c"},
	"pmatrix":     {columns: "c", left: "(", right: ")"},
	"bmatrix":     {columns: "c", left: "[", right: "]"},
	"Bmatrix":     {columns: "c", left: "{", right: "}"},
	"vmatrix":     {columns: "c", left: "|", right: "|"},
	"Vmatrix":     {columns: "c", left: "‖", right: "‖"},
	"smallmatrix": {columns: "c", class: "tex-small"},
	"cases":       {columns: "l", left: "{", class: "tex-cases"},
	"dcases":      {columns: "l", left: "{", class: "tex-cases", display: true},
	"rcases":      {columns: "l", right: "}", class: "tex-cases"},
	"array":       {columns: "c", argument: true},
	"subarray":    {columns: "c", class: "tex-stack", argument: true},
	"eqnarray":    {columns: "rcl", display: true},

	"align": aligned, "aligned": aligned, "flalign": aligned, "split": aligned, "alignat": alignedAt, "alignedat": alignedAt,
	"gather": gathered, "gathered": gathered, "multline": gathered, "equation": gathered, "displaymath": gathered,
}

// A row is one line of an environment.
type row struct {
	cells        [][]atom
	tag          string
	above, below bool // rules
}

// environment = name [ argument ] rows `\end` name
func (p *parser) environment() atom {
	name := p.word()
	l, ok := environments[strings.TrimSuffix(name, "*")]
	if !ok {
		fail("unknown environment %.60s", name)
	}
	if l.argument {
		p.rawOption()
		if spec := strings.ReplaceAll(p.word(), " ", ""); l.class != pairs {
			if strings.Trim(spec, "lcr|") != "" || strings.Trim(spec, "|") == "" {
				fail("unknown columns %.60q", spec)
			}
			l.columns = spec
		}
	}
	rows := p.rows()
	if !p.accept(`\end`) || p.word() != name {
		fail("missing %.60s{@TeX}", `\end{`+name+"}")
	}
	if l.display && l.left == "" && len(rows) == 1 && len(rows[0].cells) == 1 {
		p.tag = cmp.Or(rows[0].tag, p.tag)
		return atom{mathML: group(rows[0].cells[0])}
	}
	mathML := l.table(rows)
	if l.left != "" || l.right != "" {
		mathML = fence(l.left, mathML, l.right)
	}
	return atom{mathML: mathML}
}

// rows = row ( `\\` [ "[" length "]" ] row )*
// row  = `\hline`* list ( "&" list )*
func (p *parser) rows() []row {
	defer func(tag, label string) { p.tag, p.label = tag, label }(p.tag, p.label)
	var rows []row
	for {
		var r row
		p.tag, p.label = "", ""
		for p.accept(`\hline`) {
			r.above = true
		}
		r.cells = append(r.cells, p.list())
		for p.accept("&") {
			r.cells = append(r.cells, p.list())
		}
		r.tag = p.tag
		if p.label != "" {
			p.defs.labels[p.label] = p.tag
		}
		if p.accept(`\\`) {
			rows = append(rows, r)
			if p.ahead(0) == "[" && p.isLength() {
				p.rawOption()
			}
			continue
		}
		if len(r.cells) > 1 || len(r.cells[0]) > 0 || r.tag != "" {
			return append(rows, r)
		}
		if len(rows) > 0 {
			rows[len(rows)-1].below = r.above
		}
		return rows
	}
}

// isLength tells the [2pt] after a line break from a row that begins with a bracket.
func (p *parser) isLength() bool {
	n := 1
	for t := p.ahead(n); isDigit(t) || t == "." || t == "-" || t == " "; t = p.ahead(n) {
		n++
	}
	return n > 1 && p.ahead(n+2) == "]" && emsPerUnit[p.ahead(n)+p.ahead(n+1)] > 0
}

func widest(rows []row) int {
	n := 0
	for _, r := range rows {
		n = max(n, len(r.cells))
	}
	return n
}

func (l layout) table(rows []row) string {
	width := widest(rows)
	if width*len(rows) > maxSize {
		fail("a table of more than %d cells", maxSize)
	}
	aligns, ruled := l.parseColumns()
	var b strings.Builder
	for _, r := range rows {
		b.WriteString("<mtr>")
		for i := range width {
			var atoms []atom
			if i < len(r.cells) {
				atoms = r.cells[i]
			}
			if l.class == pairs && i%2 == 1 && len(atoms) > 0 && atoms[0].class != function {
				atoms = slices.Insert(atoms, 0, atom{mathML: "<mi></mi>"}) // so that a sign is binary
			}
			classes := classAttribute(
				when(i == 0 && ruled[0], "tex-left"), when(ruled[i+1], "tex-right"),
				when(r.above, "tex-top"), when(r.below, "tex-bottom"))
			b.WriteString(element("mtd", aligns[i%len(aligns)]+classes, withSpacing(atoms)...))
		}
		if r.tag != "" {
			b.WriteString(element("mtd", ` class="tex-tag"`, r.tag))
		}
		b.WriteString("</mtr>")
	}
	attrs := classAttribute(l.class, when(len(ruled) > 0, "tex-ruled")) + when(l.display, ` displaystyle="true"`)
	return element("mtable", attrs, b.String())
}

// parseColumns returns each column's attribute, and which columns have a rule before them.
func (l layout) parseColumns() (aligns []string, ruled map[int]bool) {
	ruled = map[int]bool{}
	for _, c := range l.columns {
		if c == '|' {
			ruled[len(aligns)] = true
		} else {
			aligns = append(aligns, when(c == 'l', ` columnalign="left"`)+when(c == 'r', ` columnalign="right"`))
		}
	}
	return aligns, ruled
}

func when(condition bool, s string) string {
	if condition {
		return s
	}
	return ""
}

func classAttribute(names ...string) string {
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	return when(len(names) > 0, ` class="`+strings.Join(names, " ")+`"`)
}

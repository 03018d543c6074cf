package form

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	pf "github.com/gamebook/gamebook/internal/game/problemfile"
)

// A role says how a number is named, and how far it goes, once it varies.
type role struct {
	letters             string
	below, above, least int
	over                string // if not "", the param that its range is counted from
}

var (
	pile   = role{letters: "KMPT", below: 3, above: 5, least: 1}
	step   = role{letters: "ABCEFG", below: 1, above: 2, least: 1}
	factor = role{letters: "QR", below: 1, above: 1, least: 2}
)

// A number is an amount in a rule or in the start.
type number struct {
	path  path
	label string
	text  string
	write func(amount string)
	role  role
}

// number returns the field of an amount. Where that is a param, the field holds the param's value.
func (b *builder) number(n number) []Part {
	i := slices.Index(b.params, n.text)
	if _, err := strconv.Atoi(n.text); err == nil || i >= 0 {
		b.numbers = append(b.numbers, n)
	}
	if p := path("params").at(i); i >= 0 && b.isText(p) {
		return append(plain(n.text+" ="), b.paramField(p, n.label))
	}
	return []Part{b.field(Number, n.path, n.label, shown(n.text), func(typed string) { n.write(b.amount(typed)) })}
}

// paramField returns the field for the value of a param, which can hold no letters.
func (b *builder) paramField(p path, label string) Part {
	return b.field(Number, p, label, shown(b.get(p)), func(typed string) {
		if _, ok := b.value(typed); !ok || len(words(typed)) > 0 {
			typed = hole(typed)
		}
		b.set(p, typed)
	})
}

func (b *builder) variantSection() {
	const p path = "variants"
	b.open("Variants{@form}")
	// A param that stands in no row yet has one here.
	for i, name := range b.params {
		if at := path("params").at(i); !b.isShown(at) && b.isText(at) {
			b.numbers = append(b.numbers, number{path: at, label: b.lang.Sprintf("the number{@form}"), text: name, role: step})
			b.row(at, append(plain(name+" ="), b.paramField(at, name)))
		}
	}
	if _, ok := b.pieces(p); !ok || !b.is("params", pf.EmptyNode, pf.MappingNode) {
		return
	}
	spans := b.spans(p)
	b.section().Hint = b.lang.Sprintf("Each variant gets its own numbers from these ranges.")
	if len(spans) == 0 {
		b.section().Hint = b.lang.Sprintf("For variants that differ, choose at least one number to vary.")
	}
	varies := map[string]bool{}
	for i, s := range spans {
		b.spanRow(p, i, s, b.cross(p.at(i), "Keep this number the same in all variants", func() { b.removePiece(p, i) }))
		varies[s.name] = true
	}

	b.claim(p, "")
	b.claim("params", "")

	options := []Option{{"", b.lang.Sprintf("choose a number…")}}
	for _, n := range b.numbers {
		if _, ok := b.value(n.text); ok && !varies[n.text] {
			options = append(options, Option{string(n.path), n.label + ": " + n.text})
			varies[n.text] = slices.Contains(b.params, n.text)
		}
	}
	if len(options) > 1 {
		label := b.lang.Sprintf("Vary among variants")
		b.row(p.key("add"), append(plain(label), b.choice(p.key("add"), label, "", options, func(chosen string) {
			b.vary(b.numbers[slices.IndexFunc(b.numbers, func(n number) bool { return string(n.path) == chosen })])
		})))
	}
}

// vary gives a number a range among the variants, and first a letter if it has none.
func (b *builder) vary(n number) {
	value, _ := b.value(n.text)
	name := n.text
	if !slices.Contains(b.params, name) {
		name = b.freeName(n.role.letters)
		n.write(name)
		b.insert("params", len(b.params), name, n.text)
	}
	// A range may use only the params before it.
	ranges := b.values("variants")
	i := slices.IndexFunc(ranges, func(text string) bool { return slices.Contains(words(text), name) })
	if i < 0 {
		i = len(ranges)
	}
	base, _ := b.value(n.role.over)
	bound := func(value int) string { return b.difference(cmp.Or(n.role.over, "0"), nil, value-base) }
	low := max(value-n.role.below, min(value, n.role.least))
	b.insertPiece("variants", i, span{name, bound(low), bound(value + n.role.above)}.String())
}

// freeName returns the first of the letters that names nothing, or else one with a number.
func (b *builder) freeName(letters string) string {
	taken := slices.Clone(b.names)
	for _, move := range b.items("moves") {
		taken = append(taken, words(b.get(move))...)
	}
	for _, q := range b.children("questions") {
		taken = append(taken, b.unknowns(q)...)
	}
	for n := 0; ; n++ {
		for _, letter := range letters {
			name := string(letter)
			if n > 0 {
				name += strconv.Itoa(n)
			}
			if !slices.Contains(taken, name) {
				return name
			}
		}
	}
}

// uses counts the words that the file has outside "params" and "variants".
// A title counts only if it has a value in it.
func (d *document) uses() map[string]int {
	used := map[string]int{}
	var visit func(*pf.Node)
	visit = func(n *pf.Node) {
		for _, word := range aWord().FindAllString(n.Text, -1) {
			used[word]++
		}
		for _, item := range n.Items {
			visit(item)
		}
	}
	for i, key := range d.root.Keys {
		if n := d.root.Items[i]; key.Text != "params" && key.Text != "variants" && (key.Text != "title" || hasValues(n)) {
			visit(n)
		}
	}
	return used
}

// hasValues reports whether a title, in any language, has a {{…}}.
func hasValues(title *pf.Node) bool {
	return strings.Contains(title.Text, "{{") || slices.ContainsFunc(title.Items, hasValues)
}

// dropParam removes a param with its range. The ranges that used it get its value.
func (b *builder) dropParam(name string) {
	value, ok := b.value(name)
	if !ok {
		return
	}
	put := func(bound string) string {
		return b.folded(b.tidy(replaceWord(bound, name, "("+strconv.Itoa(value)+")")))
	}
	ranges := b.values("variants")
	for i, s := range slices.Backward(b.spans("variants")) {
		if s.name == name {
			b.removePiece("variants", i)
		} else if s.name != "" && slices.Contains(words(ranges[i]), name) {
			b.setPiece("variants", i, span{s.name, put(s.low), put(s.high)}.String())
		}
	}
	b.remove(path("params").at(slices.Index(b.params, name)))
	b.removeIfEmpty("params")
}

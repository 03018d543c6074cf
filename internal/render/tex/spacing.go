package tex

import (
	"slices"
	"strconv"
	"strings"
)

// A class says what space an atom takes beside its neighbours, as in TeX.
type class int

const (
	ordinary class = iota
	binary
	relation
	opening
	closing
	punctuation
	operator // a sum, an integral, or a function such as sin
	edge     // what lies before the first atom and after the last

	// The atoms on either side of these are neighbours.
	thinSpace
	wideSpace
	fill // \hfill, which moves the content of a table's cell to one side
)

// TeX's spaces, in ems.
const thin, medium, thick = 0.167, 0.222, 0.278

func ems(n float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n, 'f', 3, 64), "0"), ".") + when(n != 0, "em")
}

// spacing returns the attributes that set the space around an mo element.
func spacing(left, right float64) string {
	return ` lspace="` + ems(left) + `" rspace="` + ems(right) + `"`
}

func space(em float64) atom {
	switch {
	case em < 0: // MathML Core has no negative width
		return atom{mathML: `<mspace style="margin-left:` + ems(em) + `"></mspace>`, class: thinSpace}
	case em < 1:
		return atom{mathML: `<mspace width="` + ems(em) + `"></mspace>`, class: thinSpace}
	}
	return atom{mathML: `<mspace width="` + ems(em) + `"></mspace>`, class: wideSpace}
}

// group returns atoms as one element.
func group(atoms []atom) string { return single(elements(spaced(atoms))) }

// single returns elements as one.
func single(parts []string) string {
	if len(parts) == 1 {
		return parts[0]
	}
	return element("mrow", "", parts...)
}

// elements returns the MathML of atoms that are [spaced], with one mstyle around each run that has a look.
func elements(atoms []atom) []string {
	var parts []string
	for len(atoms) > 0 {
		var run []string
		l := atoms[0].look
		for ; len(atoms) > 0 && atoms[0].look == l; atoms = atoms[1:] {
			run = append(run, atoms[0].mathML)
		}
		if l != (look{}) {
			run = []string{l.apply(strings.Join(run, ""))}
		}
		parts = append(parts, run...)
	}
	return parts
}

func (l look) apply(mathML string) string {
	if l == (look{}) {
		return mathML
	}
	return element("mstyle", l.colour+l.size+l.style, mathML)
}

// spaced returns atoms with the space that TeX puts between them. A binary sign
// that lacks an operand, such as the minus in "= -1", becomes ordinary.
func spaced(atoms []atom) []atom {
	result := make([]atom, 0, len(atoms))
	before := edge
	for i, a := range atoms {
		if a.class > edge {
			result = append(result, a)
			continue
		}
		after := edge
		if n := slices.IndexFunc(atoms[i+1:], func(a atom) bool { return a.class < edge }); n >= 0 {
			after = atoms[i+1+n].class
		}
		if a.class == binary && (!before.endsOperand() || after.endsExpression()) {
			a.class = ordinary
		}
		left, right := a.margins(before, after)
		before = a.class
		startsRun := i > 0 && atoms[i-1].look != a.look // where a browser would take a sign for a prefix
		if a.sign != "" {
			if startsRun || !browserGives(a.sign, left, right) {
				a.mathML = withOperatorAttributes(a.mathML, spacing(left, right))
			}
			left, right = 0, 0
		}
		result = append(a.appendSpace(result, left), a)
		result = a.appendSpace(result, right)
	}
	return result
}

func (c class) endsOperand() bool { return c == ordinary || c == closing }

func (c class) endsExpression() bool {
	return c == edge || c == relation || c == closing || c == punctuation
}

// appendSpace appends a space that looks like a, unless its width is 0.
func (a atom) appendSpace(atoms []atom, em float64) []atom {
	if em == 0 {
		return atoms
	}
	s := space(em)
	s.look = a.look
	return append(atoms, s)
}

// margins returns the space that a takes between atoms of the given classes.
func (a atom) margins(before, after class) (left, right float64) {
	switch {
	case a.class == operator:
		return when(before.endsOperand(), thin), when(after == ordinary || after == operator || after == binary, thin)
	case a.small:
		return 0, 0
	case a.class == binary:
		return medium, medium
	case a.class == relation:
		return when(before.endsOperand() || before == operator, thick), when(!after.endsExpression(), thick)
	case a.class == punctuation && a.sign == ":":
		return 0, thick
	case a.class == punctuation:
		return 0, thin
	}
	return 0, 0
}

// browserGives reports whether every browser puts about this space around a
// sign by itself. Leaving it unsaid for the commonest signs keeps pages small.
func browserGives(sign string, left, right float64) bool {
	signs := ""
	switch [2]float64{left, right} {
	case [2]float64{0, 0}:
		signs = "()[]{}⌊⌋⌈⌉⟨⟩"
	case [2]float64{0, thin}:
		signs = ",;"
	case [2]float64{medium, medium}:
		signs = "+−±×⋅"
	case [2]float64{thick, thick}:
		signs = "=<>≤≥≠≈≡∈→⇒"
	}
	return strings.Contains(signs, sign)
}

// withOperatorAttributes adds attrs to the first mo element in mathML.
func withOperatorAttributes(mathML, attrs string) string {
	before, after, _ := strings.Cut(mathML, "</mo>")
	at := strings.LastIndexByte(before, '>')
	return before[:at] + attrs + before[at:] + "</mo>" + after
}

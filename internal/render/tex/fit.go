package tex

import (
	"cmp"
	"math"
	"strconv"
	"strings"
)

// Widths in ems: of a formula that fits on any line, and of one that fills a sheet of paper.
const narrow, broad = 15, 45

// An inside holds the atoms that stand in for a group if it is too wide to stay whole.
type inside struct {
	atoms  []atom
	whole  string  // the group's MathML, before any script or mark
	widest float64 // in ems
}

func packed(mathML string, atoms []atom, widest float64) atom {
	return atom{mathML: mathML, inside: &inside{atoms, mathML, widest}}
}

// unpacked returns atoms with each group that is too wide replaced by its inside, down to so many levels.
func unpacked(atoms []atom, display bool, levels int) []atom {
	if levels == 0 {
		return atoms
	}
	var result []atom
	for _, a := range atoms {
		if a.inside == nil || a.inside.whole != a.mathML || a.class != ordinary || width(a.mathML, display) <= a.inside.widest {
			result = append(result, a)
			continue
		}
		for _, part := range unpacked(a.inside.atoms, display, levels-1) {
			l := part.look
			part.look = look{cmp.Or(l.colour, a.look.colour), cmp.Or(l.size, a.look.size), cmp.Or(l.style, a.look.style)}
			result = append(result, part)
		}
	}
	return result
}

// fitted returns the math element of atoms. A wide one is cut into pieces
// between which a line may break, and tells the style sheet the width of the
// widest, with the given ems beside it, so that it can shrink to the line.
func fitted(atoms []atom, display bool, beside float64) string {
	atoms = spaced(unpacked(atoms, display, 3))
	body := strings.Join(elements(atoms), "")
	attrs := ""
	if need := width(body, display); need+beside > narrow {
		if pieces := breakable(atoms, display); len(pieces) > 1 {
			// A browser ignores these spaces. They show the breaks to whoever measures the page's words.
			attrs, body, need = ` class="tex-wrap"`, strings.Join(pieces, " "), 0
			for _, piece := range pieces {
				need = max(need, width(piece, display))
			}
		}
		attrs += when(need+beside > narrow, ` style="--tex-width:`+strconv.Itoa(int(math.Ceil(need+beside)))+`"`)
	}
	return element("math", attrs+when(display, ` display="block"`), body)
}

// breakable groups atoms into pieces that end where a line may: after a sign, a
// comma or a wide space, and inside brackets only if the piece is long. What may
// be a number stays whole, unless it is so long that it is more likely a list.
func breakable(atoms []atom, display bool) []string {
	const (
		fewGroups     = 4  // of digits
		longestNumber = 24 // ems
	)
	var pieces []string
	for _, run := range cut(atoms, func(a atom) bool { return a.invitesBreak() && !a.joins }) {
		runs := cut(run, func(a atom) bool { return a.joins })
		if len(runs) <= fewGroups || width(strings.Join(elements(run), ""), display) <= longestNumber {
			runs = [][]atom{run}
		}
		for _, run := range runs {
			pieces = append(pieces, element("mrow", "", elements(run)...))
		}
	}
	return pieces
}

func (a atom) invitesBreak() bool {
	return a.class == relation || a.class == binary || a.class == wideSpace || a.class == punctuation
}

// cut splits atoms after those that are breaks.
func cut(atoms []atom, isBreak func(atom) bool) (runs [][]atom) {
	const long = 6 // atoms
	start, depth := 0, 0
	for i, a := range atoms {
		depth += when(a.class == opening, 1) - when(a.class == closing, 1)
		last := i == len(atoms)-1
		if last || isBreak(a) && i > start && (depth <= 0 || i-start > long) && atoms[i+1].class != relation {
			runs = append(runs, atoms[start:i+1])
			start = i + 1
		}
	}
	return runs
}

// LeastWidth returns about how many ems a result of [MathML] needs on a line, or 0 if it fits any.
func LeastWidth(mathML string) float64 { return attribute(mathML, `style="--tex-width:`, 0) }

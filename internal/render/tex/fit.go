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
		if pieces := breakable(atoms); len(pieces) > 1 {
			attrs, body, need = ` class="tex-wrap"`, strings.Join(pieces, ""), 0
			for _, piece := range pieces {
				need = max(need, width(piece, display))
			}
		}
		attrs += when(need+beside > narrow, ` style="--tex-width:`+strconv.Itoa(int(math.Ceil(need+beside)))+`"`)
	}
	return element("math", attrs+when(display, ` display="block"`), body)
}

// breakable groups atoms into pieces that end where a line may: after a sign, a
// comma or a wide space, and inside brackets only if the piece is long.
func breakable(atoms []atom) []string {
	const long = 6 // atoms
	var pieces []string
	start, depth := 0, 0
	for i, a := range atoms {
		depth += when(a.class == opening, 1) - when(a.class == closing, 1)
		last := i == len(atoms)-1
		isBreak := a.class == relation || a.class == binary || a.class == wideSpace || a.class == punctuation
		if last || isBreak && i > start && (depth <= 0 || i-start > long) && atoms[i+1].class != relation {
			pieces = append(pieces, element("mrow", "", elements(atoms[start:i+1])...))
			start = i + 1
		}
	}
	return pieces
}

package tex

import (
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A measure is the estimated width of an element in ems, and those of its cells if it is a table's row.
type measure struct {
	width float64
	cells []float64
}

// A ruler reads the MathML that this package writes.
type ruler struct{ rest string }

// width estimates how many ems wide a browser draws mathML. It errs on the wide side.
func width(mathML string, display bool) float64 {
	r := ruler{mathML}
	total := 0.0
	for r.rest != "" {
		total += r.element(1, display).width
	}
	return total * 1.04
}

// element measures the next element, whose letters have the given size.
func (r *ruler) element(size float64, display bool) measure {
	var tag string
	tag, r.rest, _ = strings.Cut(r.rest[1:], ">")
	name, attrs, _ := strings.Cut(tag, " ")
	if strings.Contains(attrs, "displaystyle") || name == "mtable" {
		display = strings.Contains(attrs, `displaystyle="true"`)
	}
	if strings.Contains(attrs, `scriptlevel="0"`) {
		size = max(size, 1)
	}
	size *= attribute(attrs, `mathsize="`, 100) / 100
	text := r.rest[:strings.IndexByte(r.rest, '<')]
	r.rest = r.rest[len(text):]
	var children []measure
	for !strings.HasPrefix(r.rest, "</") {
		isScript := len(children) > 0 && slices.Contains([]string{"msub", "msup", "msubsup", "munder", "mover", "munderover", "mroot"}, name)
		if isScript || name == "mfrac" && !display {
			children = append(children, r.element(max(size*0.73, 0.55), false))
		} else {
			children = append(children, r.element(size, display && name != "mfrac"))
		}
	}
	_, r.rest, _ = strings.Cut(r.rest, ">")
	m := combine(name, children, display)
	m.width += size * (textWidth(name, attrs, text) + attribute(" "+attrs, ` width="`, 0) + 2*attribute(attrs, "padding:", 0))
	m.width += when(strings.Contains(attrs, "tex-box") || strings.Contains(attrs, "tex-circle"), 0.7*size)
	m.width += when(name == "mrow" && (strings.Contains(attrs, "tex-top") || strings.Contains(attrs, "tex-bottom")), 0.2*size)
	return m
}

// combine returns the measure of an element from those of its children.
func combine(name string, children []measure, display bool) measure {
	var widths []float64
	for _, c := range children {
		widths = append(widths, c.width)
	}
	switch name {
	case "mtr":
		return measure{cells: widths}
	case "mtable":
		var columns []float64
		for _, c := range children {
			columns = append(columns, make([]float64, max(0, len(c.cells)-len(columns)))...)
			for i, w := range c.cells {
				columns[i] = max(columns[i], w+0.95)
			}
		}
		widths = columns
	case "munder", "mover", "munderover", "mfrac":
		if display || name == "mfrac" { // otherwise limits may stand beside their operator
			return measure{width: slices.Max(widths) + when(name == "mfrac", 0.2)}
		}
		fallthrough
	case "msub", "msup", "msubsup":
		return measure{width: widths[0] + slices.Max(widths[1:]) + 0.06}
	case "msqrt", "mroot":
		widths = append(widths, 1)
	}
	total := 0.0
	for _, w := range widths {
		total += w
	}
	return measure{width: total}
}

// textWidth estimates the ems that an element's own text takes, with the space around it.
func textWidth(name, attrs, text string) float64 {
	total := 0.0
	for _, r := range html.UnescapeString(text) {
		switch {
		case strings.ContainsRune("()[]{}|", r) && !strings.Contains(attrs, `stretchy="false"`) && name == "mo":
			total += 0.9
		case strings.ContainsRune("()[]|.,;:!'′ijlt\u00a0", r):
			total += 0.37
		case strings.ContainsRune("∑∏∐⋃⋂⋁⋀⨁⨂⨀∬∭⨌⟶⟵⟷⟹⟸⟺⟼", r):
			total += 1.6
		case unicode.IsDigit(r):
			total += 0.52
		case strings.ContainsRune("mwжмфшщыю", r) || unicode.IsUpper(r) || strings.ContainsRune("+−=<>≤≥×±", r):
			total += 0.82
		case unicode.IsLetter(r) && !unicode.Is(unicode.Han, r):
			total += 0.56
		default:
			total++
		}
	}
	if strings.Contains(attrs, "tex-bold") || strings.Contains(attrs, "tex-mono") {
		total *= 1.2
	}
	if name == "mo" && !strings.ContainsAny(text, "()[]{}") {
		total += attribute(attrs, `lspace="`, when(text != ",", 0.25)) + attribute(attrs, `rspace="`, 0.25)
	}
	return total
}

// attribute returns the number that follows prefix in attrs, or else the fallback.
func attribute(attrs, prefix string, fallback float64) float64 {
	_, rest, _ := strings.Cut(attrs, prefix)
	n, err := strconv.ParseFloat(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789."))], 64)
	if err != nil {
		return fallback
	}
	return n
}

package tex

import "slices"

// diagram reads the rest of a CD environment, a commutative diagram, by rewriting it as a matrix.
// Its arrows are @>above>below>, @<<<, @VleftVrightV, @AAA, @=, @| and the blank @. .
func (p *parser) diagram() atom {
	var in input
	in.push(p.until(tokenize(`\end{CD}`)...))
	tokens := tokenize(`\begin{matrix}`)
	write := func(before string, label []string, after string) {
		tokens = append(tokens, slices.Concat(tokenize(before), label, tokenize(after))...)
	}
	for t := in.take(); t != ""; t = in.take() {
		if t != "@" {
			tokens = append(tokens, t)
			continue
		}
		switch kind := in.take(); kind {
		case ">", "<":
			above, below := in.until(kind), in.until(kind)
			write(`&\x`+when(kind == ">", "right")+when(kind == "<", "left")+`arrow[{`, below, `}]`)
			write(`{\quad`, above, `\quad}&`)
		case "V", "A":
			left, right := in.until(kind), in.until(kind) // each is balanced by a phantom, to keep the arrow central
			write(`{\scriptstyle\hphantom{`, right, `}`)
			write(``, left, `}\Big`+when(kind == "V", "↓")+when(kind == "A", "↑"))
			write(`{\scriptstyle`, right, `\hphantom{`)
			write(``, left, `}}&&`)
		case "=":
			write(`&\xlongequal{\qquad}&`, nil, "")
		case "|":
			write(`\Big\|&&`, nil, "")
		case ".":
			write(`&&`, nil, "")
		default:
			fail("unexpected %.60s{@TeX}", "@"+kind)
		}
	}
	write(`\end{matrix}`, nil, "")
	p.expanded += len(tokens)
	if p.expanded > maxExpansion {
		fail("the macro %.60s expands without end, or past the limit", "CD")
	}
	p.push(tokens)
	return p.atom(false)
}

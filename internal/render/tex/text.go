package tex

import "strings"

// textCommands holds the style class of each command whose argument is prose.
var textCommands = map[string]string{
	`\text`: "", `\textrm`: "", `\textup`: "", `\textnormal`: "", `\mbox`: "", `\hbox`: "",
	`\textbf`: "tex-bold", `\textit`: "tex-italic", `\emph`: "tex-italic",
	`\texttt`: "tex-mono", `\textsf`: "tex-sans", `\fbox`: "tex-box",
}

// ligatures sets prose as TeX does. MathML trims plain spaces, so they become
// non-breaking.
var ligatures = strings.NewReplacer("---", "—", "--", "–", "``", "“", "''", "”", " ", "\u00a0")

// text = token | "{" ( character | command | "$" list "$" | text )* "}"
func (p *parser) text(style string) string {
	p.enter()
	defer p.leave()
	if p.peek() != "{" {
		p.pushGroup(p.rawArgument())
	}
	p.take()
	var parts []string
	var run strings.Builder
	flush := func(then ...string) {
		if run.Len() > 0 {
			parts = append(parts, element("mtext", classAttribute(style), escape(ligatures.Replace(run.String()))))
			run.Reset()
		}
		parts = append(parts, then...)
	}
	for {
		if p.expand() {
			continue
		}
		t := p.take()
		switch inner, isText := textCommands[t]; {
		case isText:
			flush(p.text(inner))
		case t == "":
			fail("missing %.60s{@TeX}", "}")
		case t == "}":
			flush()
			return single(parts)
		case t == "{":
			p.push([]string{t})
			flush(p.text(style))
		case t == "$":
			flush(p.rest())
			p.expect("$")
		default:
			run.WriteString(textOfToken(t))
		}
	}
}

// textOfToken returns what a token stands for in text.
func textOfToken(t string) string {
	if s, ok := symbols()[t]; ok {
		return s.text
	}
	if em, ok := spaces[t]; ok {
		return strings.Repeat(" ", int(max(0, em*3+0.9)))
	}
	if t == "~" {
		return " "
	}
	if t[0] == '\\' {
		fail("unknown command %.60s in text", t)
	}
	return t
}

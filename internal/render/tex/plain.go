package tex

import "strings"

// Plain returns a short formula as a line of text, for where markup cannot
// go, such as a window's title: `x \le 10^{18}` gives "x ≤ 10¹⁸". What has no
// such form stays in TeX.
func Plain(source string) string {
	var b strings.Builder
	tokens := tokenize(source)
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		_, isFont := fontCommand(t)
		_, isText := textCommands()[t]
		_, isFunction := functions()[t]
		s, isSymbol := symbols()[t]
		switch {
		case isSymbol && (s.class == relation || s.class == binary):
			b.WriteString(" " + s.text + " ")
		case isSymbol:
			b.WriteString(s.text)
		case isFunction:
			b.WriteString(t[1:] + " ")
		case spaces()[t] != "":
			b.WriteString(" ")
		case isFont || isText || t == "{" || t == "}":
			continue
		case t == "^" || t == "_":
			text, n := plainScript(t, tokens[i+1:])
			if n < 0 {
				return source
			}
			b.WriteString(text)
			i += n
		case t[0] == '\\' || t == "%":
			return source
		default:
			b.WriteString(t)
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

// plainScript returns the script that tokens begin with, in raised or lowered
// characters, and how many tokens it takes, or -1 if there are no such characters.
func plainScript(sign string, tokens []string) (text string, n int) {
	const from = "0123456789+-nkmi"
	to := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏᵐⁱ")
	if sign == "_" {
		to = []rune("₀₁₂₃₄₅₆₇₈₉₊₋ₙₖₘᵢ")
	}
	for i, t := range tokens {
		switch at := strings.Index(from, t); {
		case i == 0 && t == "{", t == " ":
			continue
		case t == "}":
			return text, i + 1
		case at < 0:
			return "", -1
		case tokens[0] != "{":
			return string(to[at]), i + 1
		default:
			text += string(to[at])
		}
	}
	return "", -1
}

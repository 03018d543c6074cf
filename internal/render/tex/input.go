package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tokenize splits source into commands, such as `\frac` and `\,`, and single
// characters. A run of white space is one " ", and comments are dropped. In a
// source of one line, a comment is more likely a slip for `\%`, and leaves a "%".
func tokenize(source string) []string {
	var tokens []string
	oneLine := !strings.Contains(source, "\n")
	for s := strings.ToValidUTF8(source, "\ufffd"); s != ""; {
		r, n := utf8.DecodeRuneInString(s)
		next, size := utf8.DecodeRuneInString(s[n:])
		switch {
		case r == '%':
			_, s, _ = strings.Cut(s, "\n")
			if oneLine {
				tokens = append(tokens, "%")
			}
		case isBlank(r):
			tokens, s = append(tokens, " "), strings.TrimLeftFunc(s, isBlank)
		case r != '\\':
			tokens, s = append(tokens, s[:n]), s[n:]
		case isVerb(s):
			tokens, s = appendVerb(tokens, s[len(`\verb`):])
		case isLatin(next):
			rest := strings.TrimLeftFunc(s[n:], isLatin)
			tokens, s = append(tokens, s[:len(s)-len(rest)]), strings.TrimLeftFunc(rest, isBlank)
		case isBlank(next):
			tokens, s = append(tokens, controlSpace), s[n+size:]
		default:
			tokens, s = append(tokens, s[:n+size]), s[n+size:]
		}
	}
	return tokens
}

const controlSpace = `\ `

func isVerb(s string) bool {
	rest, ok := strings.CutPrefix(s, `\verb`)
	return ok && rest != "" && !isLatin(rune(rest[0]))
}

// appendVerb reads the |…| of \verb from s, and appends tokens that spell it. It returns the rest of s.
func appendVerb(tokens []string, s string) (_ []string, rest string) {
	_, n := utf8.DecodeRuneInString(s)
	text, rest, closed := strings.Cut(s[n:], s[:n])
	if !closed {
		return append(tokens, `\verb`), ""
	}
	tokens = append(tokens, `\texttt`, "{")
	for _, r := range text {
		t := string(r)
		switch {
		case r == '\\':
			t = `\textbackslash`
		case r == '~':
			t = `\textasciitilde`
		case isBlank(r):
			t = controlSpace
		case strings.ContainsRune("{}$%#&", r):
			t = `\` + t
		}
		tokens = append(tokens, t)
	}
	return append(tokens, "}"), rest
}

// spelling returns tokens as the name or the length that they spell.
func spelling(tokens []string) string { return strings.TrimSpace(strings.Join(tokens, "")) }

func isBlank(r rune) bool   { return unicode.IsSpace(r) || unicode.IsControl(r) }
func isLatin(r rune) bool   { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(t string) bool { return len(t) == 1 && '0' <= t[0] && t[0] <= '9' }

// An input is a stream of tokens in which macros expand. "" is its end.
type input struct {
	stack    []string // the next token is last
	defs     *Definitions
	expanded int // tokens that macros have made
}

// pushGroup puts tokens back, in braces.
func (in *input) pushGroup(tokens []string) {
	in.push(slices.Concat([]string{"{"}, tokens, []string{"}"}))
}

func (in *input) push(tokens []string) {
	for _, t := range slices.Backward(tokens) {
		in.stack = append(in.stack, t)
	}
}

// ahead returns the token n places on, unexpanded.
func (in *input) ahead(n int) string {
	if n >= len(in.stack) {
		return ""
	}
	return strings.TrimPrefix(in.stack[len(in.stack)-1-n], builtIn)
}

// take removes and returns the next token, unexpanded.
func (in *input) take() string {
	t := in.ahead(0)
	if t != "" {
		in.stack = in.stack[:len(in.stack)-1]
	}
	return t
}

// skip removes the next tokens, unexpanded, if they are the given ones, and reports whether they were.
func (in *input) skip(tokens ...string) bool {
	for i, t := range tokens {
		if in.ahead(i) != t {
			return false
		}
	}
	in.stack = in.stack[:max(0, len(in.stack)-len(tokens))]
	return true
}

func (in *input) skipSpace() {
	for in.ahead(0) == " " {
		in.take()
	}
}

// peek returns the next token that is neither a space nor a macro.
func (in *input) peek() string {
	in.skipSpace()
	for in.expand() {
		in.skipSpace()
	}
	return in.ahead(0)
}

func (in *input) next() string {
	in.peek()
	return in.take()
}

func (in *input) accept(t string) bool {
	in.peek()
	return in.skip(t)
}

func (in *input) expect(want string) {
	if in.accept(want) {
		return
	}
	if in.peek() == "" {
		fail("missing %.60s{@TeX}", want)
	}
	fail("unexpected %.60s{@TeX}", in.peek())
}

// until takes the tokens up to the first end outside braces, and returns those before it.
func (in *input) until(end ...string) []string {
	var tokens []string
	for depth := 0; ; {
		if depth == 0 && in.skip(end...) {
			return tokens
		}
		t := in.take()
		switch {
		case t == "", t == "}" && depth == 0:
			fail("missing %.60s{@TeX}", spelling(end))
		case t == "{":
			depth++
		case t == "}":
			depth--
		}
		tokens = append(tokens, t)
	}
}

// rawArgument = token | "{" token* "}"
func (in *input) rawArgument() []string {
	in.skipSpace()
	t := in.take()
	switch t {
	case "{":
		return in.until("}")
	case "", "}":
		fail("missing argument")
	}
	return []string{t}
}

// word reads an argument that is a name or a length.
func (in *input) word() string { return spelling(in.rawArgument()) }

// rawOption = [ "[" token* "]" ]
func (in *input) rawOption() (tokens []string, ok bool) {
	in.skipSpace()
	if !in.skip("[") {
		return nil, false
	}
	return in.until("]"), true
}

// letterOption reads an option that is one of the letters, such as [t]. Any other bracket is left in place.
func (in *input) letterOption(letters string) string {
	in.skipSpace()
	for _, letter := range letters {
		if in.skip("[", string(letter), "]") {
			return string(letter)
		}
	}
	return ""
}

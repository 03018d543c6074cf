package tex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// tokenize splits source into commands, such as `\frac` and `\,`, and single
// characters. A run of white space is one " ", and comments are dropped.
func tokenize(source string) []string {
	var tokens []string
	for s := strings.ToValidUTF8(source, "\ufffd"); s != ""; {
		r, n := utf8.DecodeRuneInString(s)
		next, size := utf8.DecodeRuneInString(s[n:])
		switch {
		case r == '%':
			_, s, _ = strings.Cut(s, "\n")
		case isBlank(r):
			tokens, s = append(tokens, " "), strings.TrimLeftFunc(s, isBlank)
		case r != '\\':
			tokens, s = append(tokens, s[:n]), s[n:]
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

func isBlank(r rune) bool   { return unicode.IsSpace(r) || unicode.IsControl(r) }
func isLatin(r rune) bool   { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(t string) bool { return len(t) == 1 && '0' <= t[0] && t[0] <= '9' }

// A macro is a command that the document defines.
type macro struct {
	arguments int
	optional  bool     // the first argument is in brackets, if it is there
	fallback  []string // its value otherwise
	body      []string
}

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
	return in.stack[len(in.stack)-1-n]
}

// take removes and returns the next token, unexpanded.
func (in *input) take() string {
	t := in.ahead(0)
	if t != "" {
		in.stack = in.stack[:len(in.stack)-1]
	}
	return t
}

// skip removes the next token, unexpanded, if it is t, and reports whether it was.
func (in *input) skip(t string) bool {
	if in.ahead(0) != t {
		return false
	}
	in.take()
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
func (in *input) until(end string) []string {
	var tokens []string
	for depth := 0; ; {
		t := in.take()
		switch {
		case t == end && depth == 0:
			return tokens
		case t == "":
			fail("missing %.60s{@TeX}", end)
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
func (in *input) word() string { return strings.TrimSpace(strings.Join(in.rawArgument(), "")) }

// rawOption = [ "[" token* "]" ]
func (in *input) rawOption() (tokens []string, ok bool) {
	in.skipSpace()
	if !in.skip("[") {
		return nil, false
	}
	return in.until("]"), true
}

// expand replaces the next token if it is a macro, and reports whether it was.
func (in *input) expand() bool {
	name := in.ahead(0)
	if !strings.HasPrefix(name, `\`) {
		return false
	}
	m, ok := in.defs.macros[name]
	if !ok {
		short, ok := shorthands[name]
		if !ok {
			return false
		}
		m = macro{arguments: strings.Count(short, "#"), body: tokenize(short)}
	}
	in.take()
	arguments := make([][]string, m.arguments)
	for i := range arguments {
		if i > 0 || !m.optional {
			arguments[i] = in.rawArgument()
		} else if given, ok := in.rawOption(); ok {
			arguments[i] = given
		} else {
			arguments[i] = m.fallback
		}
	}
	// Push the body from its end, with the arguments in place of #1 to #9.
	for i := len(m.body) - 1; i >= 0; i-- {
		tokens := m.body[i : i+1]
		if t := m.body[i]; i > 0 && m.body[i-1] == "#" && isDigit(t) && t != "0" && int(t[0]-'0') <= m.arguments {
			tokens = arguments[t[0]-'1']
			i--
		}
		in.expanded += 1 + len(tokens)
		if in.expanded > maxExpansion {
			fail("the macro %.60s expands without end, or past the limit", name)
		}
		in.push(tokens)
	}
	return true
}

// define reads the rest of a command that defines a macro.
func (in *input) define(command string) {
	star := in.skip("*")
	name := in.word()
	if !strings.HasPrefix(name, `\`) {
		fail("%s needs the name of a command", command)
	}
	var m macro
	switch command {
	case `\def`, `\gdef`:
		for ; m.arguments < 9 && in.skip("#"); m.arguments++ {
			in.take()
		}
	case `\let`:
		in.skip("=")
	default:
		if count, ok := in.rawOption(); ok {
			if len(count) != 1 || !isDigit(count[0]) {
				fail("%.60s takes from 0 to 9 arguments", name)
			}
			m.arguments = int(count[0][0] - '0')
			m.fallback, m.optional = in.rawOption()
		}
	}
	m.body = in.rawArgument()
	if command == `\DeclareMathOperator` {
		head := tokenize(`\operatorname` + when(star, "*") + "{")
		m.body = slices.Concat(head, m.body, []string{"}"})
	}
	if _, defined := in.defs.macros[name]; !defined || command != `\providecommand` {
		in.defs.macros[name] = m
	}
}

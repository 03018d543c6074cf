package tex

import (
	"slices"
	"strings"
)

// A macro is a command that stands for other tokens.
type macro struct {
	prefix     []string   // tokens that must follow its name
	parameters [][]string // for each, the tokens that end its argument, if any do
	optional   bool       // the first argument is in brackets, if it is there
	fallback   []string   // its value otherwise
	body       []string
}

// builtIn marks a token that keeps its first meaning, whatever the document has
// defined since. No source can spell it.
const builtIn = "\x00"

func (in *input) macro(name string) (m macro, ok bool) {
	if m, ok = in.defs.macros[name]; !ok {
		m, ok = shorthands()[name]
	}
	return m, ok
}

// upcoming returns the next command, and how many tokens spell it. The \begin
// and \end of an environment that the document defines are commands with its name.
func (in *input) upcoming() (name string, tokens int) {
	const longestName = 60
	first := in.stack[len(in.stack)-1]
	if first == `\begin` || first == `\end` {
		name = first
		for tokens = 1; tokens < longestName && !strings.HasSuffix(name, "}"); tokens++ {
			name += in.ahead(tokens)
		}
		if _, ok := in.defs.macros[name]; ok {
			return name, tokens
		}
	}
	return first, 1
}

// expand replaces the next token if it is a macro, and reports whether it was.
func (in *input) expand() bool {
	if !strings.HasPrefix(in.ahead(0), `\`) {
		return false
	}
	name, n := in.upcoming()
	m, ok := in.macro(name)
	if !ok {
		return false
	}
	in.stack = in.stack[:len(in.stack)-n]
	arguments := in.arguments(m)
	// Push the body from its end, with the arguments in place of #1 to #9, and # in place of ##.
	for i := len(m.body) - 1; i >= 0; i-- {
		tokens := m.body[i : i+1]
		if t := m.body[i]; i > 0 && m.body[i-1] == "#" {
			switch {
			case t == "#":
				i--
			case isDigit(t) && t != "0" && int(t[0]-'0') <= len(arguments) && (i < 2 || m.body[i-2] != "#"):
				tokens = arguments[t[0]-'1']
				i--
			}
		}
		in.expanded += 1 + len(tokens)
		if in.expanded > maxExpansion {
			fail("the macro %.60s expands without end, or past the limit", name)
		}
		in.push(tokens)
	}
	return true
}

func (in *input) arguments(m macro) [][]string {
	if !in.skip(m.prefix...) {
		fail("missing %.60s{@TeX}", spelling(m.prefix))
	}
	arguments := make([][]string, len(m.parameters))
	for i, end := range m.parameters {
		if len(end) > 0 {
			arguments[i] = in.until(end...)
		} else if i > 0 || !m.optional {
			arguments[i] = in.rawArgument()
		} else if given, ok := in.rawOption(); ok {
			arguments[i] = given
		} else {
			arguments[i] = m.fallback
		}
	}
	return arguments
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
		m = in.plainDefinition(name)
	case `\let`:
		in.skip("=")
		in.skipSpace()
		other := in.take()
		var isMacro bool
		if m, isMacro = in.macro(other); other == "" {
			fail("missing argument")
		} else if !isMacro {
			m.body = []string{builtIn + other}
		}
	case `\DeclareMathOperator`:
		m.body = slices.Concat(tokenize(`\operatorname`+when(star, "*")+"{"), in.rawArgument(), []string{"}"})
	default:
		m = in.latexDefinition(name)
	}
	if _, defined := in.defs.macros[name]; !defined || command != `\providecommand` {
		in.defs.macros[name] = m
	}
}

// plainDefinition = token* ( "#" digit token* )* "{" body "}"
func (in *input) plainDefinition(name string) macro {
	const longestEnd = 20 // tokens
	var m macro
	for end := &m.prefix; !in.skip("{"); {
		switch t := in.take(); {
		case t == "" || len(*end) > longestEnd:
			fail("missing %.60s{@TeX}", "{")
		case t != "#":
			*end = append(*end, t)
		case len(m.parameters) == 9 || in.take() != string(rune('1'+len(m.parameters))):
			fail("%.60s takes from 0 to 9 arguments", name)
		default:
			m.parameters = append(m.parameters, nil)
			end = &m.parameters[len(m.parameters)-1]
			in.skipSpace()
		}
	}
	m.body = in.until("}")
	return m
}

// latexDefinition = [ "[" digit "]" [ "[" fallback "]" ] ] body
func (in *input) latexDefinition(name string) macro {
	var m macro
	if option, ok := in.rawOption(); ok {
		count := spelling(option)
		if !isDigit(count) {
			fail("%.60s takes from 0 to 9 arguments", name)
		}
		m.parameters = make([][]string, count[0]-'0')
		m.fallback, m.optional = in.rawOption()
	}
	m.body = in.rawArgument()
	return m
}

// defineEnvironment reads the rest of \newenvironment, which makes two macros that are a group together.
func (in *input) defineEnvironment() {
	name := "{" + in.word() + "}"
	begin := in.latexDefinition(name)
	begin.body = slices.Insert(begin.body, 0, "{")
	in.defs.macros[`\begin`+name] = begin
	in.defs.macros[`\end`+name] = macro{body: append(in.rawArgument(), "}")}
}

package page

// A general highlighter such as chroma reads hundreds of grammars when the
// program starts, which every command would pay for. Comments, strings, numbers
// and keywords are all that a page colours, and a table tells those.

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A syntax is what it takes to colour one language.
type syntax struct {
	comment  string   // begins a comment to the end of the line
	block    bool     // has /* comments */
	quotes   []string // longest first; those of three characters, and `, span lines
	magic    bool     // a line that begins with % or ! is for the kernel
	keywords map[string]bool
	builtins map[string]bool
}

var syntaxes = sync.OnceValue(func() map[string]*syntax {
	quotes := []string{`"`, "'"}
	m := map[string]*syntax{}
	for names, s := range map[string]*syntax{
		"go golang": {"//", true, []string{`"`, "'", "`"}, true,
			set(`break case chan const continue default defer else fallthrough for func go goto if import interface map
				package range return select struct switch type var`),
			set(`any append bool byte cap clear close comparable complex complex64 complex128 copy delete error false float32
				float64 imag int int8 int16 int32 int64 iota len make max min new nil panic print println real recover rune
				string true uint uint8 uint16 uint32 uint64 uintptr`)},
		"python python2 python3 py ipython ipython3": {"#", false, []string{`"""`, "'''", `"`, "'"}, true,
			set(`and as assert async await break class continue def del elif else except finally for from global if import in
				is lambda nonlocal not or pass raise return try while with yield`),
			set(`False None True abs all any bool dict enumerate float int len list map max min print range set sorted str sum tuple zip`)},
		"javascript js typescript ts json": {"//", true, []string{`"`, "'", "`"}, false,
			set(`async await break case catch class const continue default do else export extends finally for function if import
				in instanceof interface let new of return switch throw try typeof var while yield`),
			set(`false null this true undefined`)},
		"c c++ cpp c++17 c# csharp java kotlin scala": {"//", true, quotes, false,
			set(`auto break case catch class const continue def default do else enum for fun if import namespace new private public
				return static struct switch template throw try typedef using val var while`),
			set(`bool boolean char double false float int long null nullptr short true unsigned void`)},
		"rust": {"//", true, quotes[:1], false,
			set(`as break const continue else enum fn for if impl in let loop match mod mut pub return struct trait type use where while`),
			set(`bool f64 false i32 i64 self true u8 u32 u64 usize`)},
		"r julia": {"#", false, []string{`"""`, `"`}, false,
			set(`begin break const continue do else elseif end for function if import in let module next repeat return struct using while`),
			set(`FALSE NA NULL TRUE false nothing true`)},
		"sh bash shell zsh": {"#", false, quotes, false, set(`case do done elif else esac export fi for function if in then while`), nil},
		"yaml yml toml":     {"#", false, quotes[:1], false, nil, set(`false null true`)},
	} {
		for name := range strings.FieldsSeq(names) {
			m[name] = s
		}
	}
	return m
})

// highlight returns source as HTML, coloured if we know its language.
func highlight(source, language string) string {
	s := syntaxes()[strings.ToLower(language)]
	if s == nil {
		return escape(source)
	}
	var b strings.Builder
	plain := 0
	for i := 0; i < len(source); {
		class, n := s.token(source[i:], i == 0 || source[i-1] == '\n')
		if class != "" {
			b.WriteString(escape(source[plain:i]) + `<span class="hl-` + class + `">` + escape(source[i:i+n]) + "</span>")
			plain = i + n
		}
		i += n
	}
	return b.String() + escape(source[plain:])
}

// token returns the class of the token that text begins with, or "", and its length.
func (s *syntax) token(text string, lineStart bool) (class string, n int) {
	upTo := func(from int, end string, keep int) int {
		if at := strings.Index(text[from:], end); at >= 0 {
			return from + at + keep
		}
		return len(text)
	}
	switch {
	case s.magic && lineStart && (text[0] == '%' || text[0] == '!'):
		return "m", upTo(0, "\n", 0)
	case strings.HasPrefix(text, s.comment):
		return "c", upTo(0, "\n", 0)
	case s.block && strings.HasPrefix(text, "/*"):
		return "c", upTo(2, "*/", 2)
	}
	for _, quote := range s.quotes {
		if !strings.HasPrefix(text, quote) {
			continue
		}
		if len(quote) == 3 || quote == "`" {
			return "s", upTo(len(quote), quote, len(quote))
		}
		for n = 1; n < len(text) && text[n] != quote[0] && text[n] != '\n'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		return "s", min(n+1, len(text))
	}
	numeric := isDigit(text[0])
	rest := strings.TrimLeftFunc(text, func(r rune) bool {
		return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || numeric && r == '.'
	})
	switch word := text[:len(text)-len(rest)]; {
	case word == "":
		_, n = utf8.DecodeRuneInString(text)
		return "", n
	case numeric:
		return "n", len(word)
	case s.keywords[word]:
		return "k", len(word)
	case s.builtins[word]:
		return "b", len(word)
	default:
		return when(strings.HasPrefix(rest, "("), "f"), len(word)
	}
}

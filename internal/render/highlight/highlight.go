// Package highlight colours the comments, strings, numbers and keywords of programs.
//
// A small table is enough for those. A general highlighter such as chroma reads
// hundreds of grammars when the program starts, which every command would pay for.
package highlight

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// A syntax is what it takes to colour one language.
type syntax struct {
	lineComment   string
	blockComments bool     // it has /* */
	quotes        []string // longest first; those of three characters, and `, span lines
	magics        bool     // a line that begins with % or ! is for the kernel
	keywords      map[string]bool
	builtins      map[string]bool
}

var syntaxes = sync.OnceValue(func() map[string]*syntax {
	quotes := []string{`"`, "'"}
	byName := map[string]*syntax{}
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
			byName[name] = s
		}
	}
	return byName
})

func set(list string) map[string]bool {
	words := strings.Fields(list)
	isListed := make(map[string]bool, len(words))
	for _, word := range words {
		isListed[word] = true
	}
	return isListed
}

// HTML returns source escaped and, if its language is known, with each coloured
// token in a <span class="hl-…">.
func HTML(source, language string) string {
	s := syntaxes()[strings.ToLower(language)]
	if s == nil {
		return sanitize.Escape(source)
	}
	var b strings.Builder
	copied := 0
	for i := 0; i < len(source); {
		class, n := s.token(source[i:], i == 0 || source[i-1] == '\n')
		if class != "" {
			b.WriteString(sanitize.Escape(source[copied:i]) + `<span class="hl-` + class + `">` + sanitize.Escape(source[i:i+n]) + "</span>")
			copied = i + n
		}
		i += n
	}
	return b.String() + sanitize.Escape(source[copied:])
}

// token returns the class of the token that text begins with, or "", and its
// length. The classes are m(agic), c(omment), s(tring), n(umber), k(eyword),
// b(uiltin) and f(unction).
func (s *syntax) token(text string, lineStart bool) (class string, n int) {
	switch {
	case text[0] == ' ' || text[0] == '\t' || text[0] == '\n':
		return "", 1
	case s.magics && lineStart && (text[0] == '%' || text[0] == '!'):
		return "m", lineLength(text)
	case strings.HasPrefix(text, s.lineComment):
		return "c", lineLength(text)
	case s.blockComments && strings.HasPrefix(text, "/*"):
		return "c", enclosedLength(text, "/*", "*/")
	}
	for _, quote := range s.quotes {
		if !strings.HasPrefix(text, quote) {
			continue
		}
		if len(quote) == 3 || quote == "`" {
			return "s", enclosedLength(text, quote, quote)
		}
		for n = 1; n < len(text) && text[n] != quote[0] && text[n] != '\n'; n++ {
			if text[n] == '\\' {
				n++
			}
		}
		return "s", min(n+1, len(text))
	}
	numeric := '0' <= text[0] && text[0] <= '9'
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
	case strings.HasPrefix(rest, "("):
		return "f", len(word)
	default:
		return "", len(word)
	}
}

func lineLength(text string) int {
	line, _, _ := strings.Cut(text, "\n")
	return len(line)
}

// enclosedLength returns the length of text from its opening sign through the
// closing one, or to its end.
func enclosedLength(text, opening, closing string) int {
	_, after, _ := strings.Cut(text[len(opening):], closing)
	return len(text) - len(after)
}

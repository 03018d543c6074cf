// Package formula says what in a text is a TeX formula, as Jupyter does.
//
// The page renderer and the code that prepares a teacher's text for it must agree
// on that to the character. Cells link the latter, so this package stays light.
package formula

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// A Formula is a piece of a text that Markdown must not read.
type Formula struct {
	Source  string // as written, with its delimiters; left for the caller to fill in
	TeX     string
	Display bool   // it is set on a line of its own
	Literal string // if not "", the piece is no formula but this character, as \$ is $
}

// A Scanner finds formulas. Its methods that take a place i return the formula
// that begins there, or none, and how many bytes to move on.
type Scanner struct {
	Source     string
	IsMarkdown bool // so code and addresses hold no formulas
	Budget     int  // bytes left to look ahead over; stop at 0 to keep the time linear
}

// NewScanner returns a Scanner whose budget is ample for any text that people write.
func NewScanner(source string, isMarkdown bool) *Scanner {
	return &Scanner{source, isMarkdown, 1<<20 + 50*len(source)}
}

var none Formula

// At reads what begins at i. It passes over escapes, code within a line and
// addresses, and leaves blocks of code and HTML to the caller.
func (s *Scanner) At(i int) (Formula, int) {
	rest := s.Source[i:]
	switch {
	case rest[0] == '\\':
		return s.backslash(i)
	case strings.HasPrefix(rest, "$$"):
		return s.between(i, "$$", "$$", true)
	case rest[0] == '$':
		return s.dollar(i)
	case !s.IsMarkdown:
		return none, 1
	case rest[0] == '`':
		return none, s.codeSpan(i)
	case strings.HasPrefix(rest, "]("): // the address of a link
		return none, s.DistanceTo(i, ") \n")
	case strings.HasPrefix(rest, "://"):
		return none, s.DistanceTo(i, " \n<)]|")
	}
	return none, 1
}

// DistanceTo returns the distance from i to the first of the characters, or to the end.
func (s *Scanner) DistanceTo(i int, stops string) int {
	n := strings.IndexAny(s.Source[i+1:], stops) + 1
	if n == 0 {
		n = len(s.Source) - i
	}
	s.Budget -= n
	return n
}

func (s *Scanner) backslash(i int) (Formula, int) {
	rest := s.Source[i:]
	switch {
	case strings.HasPrefix(rest, `\$`), strings.HasPrefix(rest, `\\$`):
		return Formula{Literal: "$"}, strings.Index(rest, "$") + 1
	case strings.HasPrefix(rest, `\\(`):
		return s.between(i, `\\(`, `\\)`, false)
	case strings.HasPrefix(rest, `\\[`):
		return s.between(i, `\\[`, `\\]`, true)
	case strings.HasPrefix(rest, `\(`):
		return s.between(i, `\(`, `\)`, false)
	case strings.HasPrefix(rest, `\[`):
		// In Markdown this is also an escaped bracket, as in \[1\].
		f, n := s.between(i, `\[`, `\]`, true)
		startsOnNextLine := len(f.TeX) > 1 && f.TeX[0] == '\n' && f.TeX[1] != '\n'
		if !s.IsMarkdown || HasCommand(f.TeX) || startsOnNextLine {
			return f, n
		}
	case strings.HasPrefix(rest, `\eqref{`), strings.HasPrefix(rest, `\ref{`): // as in Jupyter, these need no dollars
		if n := s.DistanceTo(i, "}\n"); strings.HasPrefix(rest[n:], "}") {
			return Formula{TeX: rest[:n+1]}, n + 1
		}
	case strings.HasPrefix(rest, `\begin{`):
		begin := rest[:min(s.DistanceTo(i, "}\n")+1, len(rest))]
		end := `\end` + strings.TrimPrefix(begin, `\begin`)
		if at := s.findEnd(i+len(begin), begin, end, true); at >= 0 {
			return Formula{TeX: s.unquoted(i, i, at+len(end)), Display: true}, at + len(end) - i
		}
		return Formula{TeX: begin}, len(begin) // typesetting it fails, which warns of the missing \end
	}
	return none, min(2, len(rest))
}

// HasCommand reports whether s holds a TeX command: a backslash and a letter.
func HasCommand(s string) bool { return command().MatchString(s) }

var command = lazy.Regexp(`\\[A-Za-z]`)

// ByteAt returns s[i], or 0 outside s.
func ByteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

// IsLetter reports whether c is a Latin letter.
func IsLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

// IsDigit reports whether c is a digit.
func IsDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\t' }

// between reads a formula that has the given delimiters.
func (s *Scanner) between(i int, begin, end string, display bool) (Formula, int) {
	from := i + len(begin)
	ownLine := display && (i == 0 || s.Source[i-1] == '\n') && strings.HasPrefix(s.Source[from:], "\n")
	at := s.findEnd(from, "", end, ownLine)
	if at < 0 {
		return none, len(begin)
	}
	if strings.TrimSpace(s.Source[from:at]) == "" {
		return none, at + len(end) - i
	}
	return Formula{TeX: s.unquoted(i, from, at), Display: display}, at + len(end) - i
}

// dollar tells $x$ from prices and shell variables.
func (s *Scanner) dollar(i int) (Formula, int) {
	f, n := s.between(i, "$", "$", false)
	if f.TeX == "" {
		return f, n
	}
	first, last := f.TeX[0], f.TeX[len(f.TeX)-1]
	before, after := ByteAt(s.Source, i-1), ByteAt(s.Source, i+n)
	opensNext := after != 0 && !isSpace(after) && !strings.ContainsRune(".,;:)!?", rune(after))
	isPrice := IsDigit(after) || // $20 to $35
		IsDigit(before) && !IsLetter(first) && first != '\\' && first != '^' && first != '_' // 20$ or 35$
	switch {
	case isPrice && !isSurelyTeX(f.TeX),
		isSpace(last) && !isSpace(first) && opensNext && first != '\\',                         // $5 for $n$, $HOME and $PATH
		(last == '/' || last == ':') && (IsLetter(after) || IsLetter(first) && IsDigit(after)), // $HOME/$USER
		first == ')', strings.TrimSpace(f.TeX) == "|": // price ($) | cost ($)
		return none, 1
	}
	// These make sense only on a line of their own, whatever dollars are around them.
	name, _, _ := strings.Cut(strings.TrimSpace(f.TeX), "}")
	f.Display = slices.Contains([]string{`\begin{align`, `\begin{equation`, `\begin{eqnarray`, `\begin{gather`}, strings.TrimSuffix(name, "*"))
	return f, n
}

// isSurelyTeX reports whether what stands between two dollars, as in 8$\times$8 or 3$<$5, cannot lie between two prices.
func isSurelyTeX(tex string) bool {
	trimmed := strings.TrimSpace(tex)
	if HasCommand(tex) {
		return trimmed == tex || trimmed[0] == '\\'
	}
	return !strings.ContainsFunc(tex, unicode.IsSpace) && (!strings.ContainsAny(tex, "0123456789") || strings.ContainsAny(tex, "^_"))
}

// findEnd returns the place of the delimiter end, or -1. It skips escaped
// characters and nested pairs of begin and end. It gives up at code and, unless
// the formula is a block, at the end of the paragraph.
func (s *Scanner) findEnd(from int, begin, end string, block bool) int {
	nested, braces := 0, 0
	fallback := -1 // the first dollar within braces, in case a brace is missing
	i := from
	defer func() { s.Budget -= i - from }()
	for ; i < len(s.Source); i++ {
		switch rest := s.Source[i:]; {
		case end == "$" && rest[0] == '$' && braces > 0: // as in \text{if $x$}
			if fallback < 0 {
				fallback = i
			}
		case strings.HasPrefix(rest, end):
			if nested == 0 {
				return i
			}
			nested--
		case begin != "" && strings.HasPrefix(rest, begin):
			nested++
		case rest[0] == '\\':
			i++
		case rest[0] == '{':
			braces++
		case rest[0] == '}':
			braces--
		case rest[0] == '`' && s.IsMarkdown && (end == "$" || strings.HasPrefix(rest, "```")),
			rest[0] == '\n' && !block && strings.HasPrefix(strings.TrimLeft(rest[1:], " \t"), "\n"):
			return fallback
		}
	}
	return fallback
}

// unquoted returns source[from:to] without the > that begin its lines, if the line
// that holds start is in a quotation.
func (s *Scanner) unquoted(start, from, to int) string {
	tex := s.Source[from:to]
	if !s.IsMarkdown || !strings.Contains(tex, "\n") {
		return tex
	}
	line := s.Source[strings.LastIndexByte(s.Source[:start], '\n')+1 : start]
	depth := strings.Count(line[:len(line)-len(strings.TrimLeft(line, "> \t"))], ">")
	lines := strings.Split(tex, "\n")
	for i := 1; i < len(lines); i++ {
		for range min(depth, len(lines[i])) {
			lines[i] = strings.TrimPrefix(strings.TrimLeft(lines[i], " \t"), ">")
		}
	}
	return strings.Join(lines, "\n")
}

// codeSpan returns the length of the code span at i, or of its backticks if
// nothing closes them.
func (s *Scanner) codeSpan(i int) int {
	ticksAt := func(at int) int { return len(s.Source[at:]) - len(strings.TrimLeft(s.Source[at:], "`")) }
	ticks := ticksAt(i)
	if ticks >= 3 && strings.Trim(s.Source[max(0, i-1):i], " \n>") == "" {
		if line := s.DistanceTo(i, "\n"); !strings.Contains(s.Source[i+ticks:i+line], "`") {
			return line // the fence of a block
		}
	}
	for at := i + ticks; at < len(s.Source) && !strings.HasPrefix(s.Source[at:], "\n\n"); at++ {
		s.Budget--
		if s.Source[at] == '`' {
			n := ticksAt(at)
			if n == ticks {
				return at + n - i
			}
			at += n - 1
		}
	}
	return ticks
}

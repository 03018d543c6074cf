package markdown

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/text"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

// Extract returns plain text with placeholders in place of its formulas.
func Extract(source string) (string, Formulas) { return extract(source, false) }

// extract is [Extract] for Markdown too, in which code, tags and addresses hold no formulas.
func extract(source string, isMarkdown bool) (string, Formulas) {
	source = strings.ReplaceAll(source, placeholderStart, "\ufffd")
	if !strings.ContainsAny(source, `$\<@{`) {
		return source, nil
	}
	s := scanner{source: source, isMarkdown: isMarkdown, budget: 1<<20 + 50*len(source)}
	var code []text.Segment
	if isMarkdown {
		code = codeLines(source)
	}
	var b strings.Builder
	var formulas Formulas
	copied := 0
	for i := 0; i < len(source) && s.budget > 0; {
		if len(code) > 0 && i >= code[0].Start {
			i, code = max(i, code[0].Stop), code[1:]
			continue
		}
		f, n := s.at(i)
		if f.TeX != "" || f.Literal != "" {
			f.Source = source[i : i+n]
			b.WriteString(source[copied:i] + Placeholder(len(formulas)))
			formulas = append(formulas, f)
			copied = i + n
		}
		i += n
	}
	return b.String() + source[copied:], formulas
}

// A scanner finds formulas. Its methods that take a place i return the formula
// that begins there, or none, and how many bytes to move on.
type scanner struct {
	source     string
	isMarkdown bool
	budget     int // bytes left to look ahead over, which keeps the time linear
}

var none Formula

func (s *scanner) at(i int) (Formula, int) {
	rest := s.source[i:]
	switch {
	case rest[0] == '\\':
		return s.backslash(i)
	case strings.HasPrefix(rest, "$$"):
		return s.labelled(i)
	case rest[0] == '$':
		return s.dollar(i)
	case !s.isMarkdown:
		return none, 1
	case rest[0] == '@', rest[0] == '[', rest[0] == '{':
		return s.reference(i)
	case rest[0] == '`':
		return none, s.codeSpan(i)
	case rest[0] == '<':
		return s.tag(i)
	case strings.HasPrefix(rest, "]("): // the address of a link
		return none, s.distanceTo(i, ") \n")
	case strings.HasPrefix(rest, "://"):
		return none, s.distanceTo(i, " \n<)]|")
	}
	return none, 1
}

// distanceTo returns the distance from i to the first of the characters, or to the end.
func (s *scanner) distanceTo(i int, stops string) int {
	n := strings.IndexAny(s.source[i+1:], stops) + 1
	if n == 0 {
		n = len(s.source) - i
	}
	s.budget -= n
	return n
}

func (s *scanner) backslash(i int) (Formula, int) {
	rest := s.source[i:]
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
		if !s.isMarkdown || HasCommand(f.TeX) || startsOnNextLine {
			return f, n
		}
	case strings.HasPrefix(rest, `\eqref{`), strings.HasPrefix(rest, `\ref{`): // as in Jupyter, these need no dollars
		if n := s.distanceTo(i, "}\n"); strings.HasPrefix(rest[n:], "}") {
			return Formula{TeX: rest[:n+1]}, n + 1
		}
	case strings.HasPrefix(rest, `\begin{`):
		begin := rest[:min(s.distanceTo(i, "}\n")+1, len(rest))]
		end := `\end` + strings.TrimPrefix(begin, `\begin`)
		if at := s.findEnd(i+len(begin), begin, end, true); at >= 0 {
			return Formula{TeX: s.unquoted(i, i, at+len(end)), Display: true}, at + len(end) - i
		}
		return Formula{TeX: begin}, len(begin) // typesetting it fails, which warns of the missing \end
	}
	return none, min(2, len(rest))
}

// HasCommand reports whether s holds a TeX command: a backslash and a letter.
func HasCommand(s string) bool { return command.MatchString(s) }

var command = regexp.MustCompile(`\\[A-Za-z]`)

// byteAt returns s[i], or 0 outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return 0
	}
	return s[i]
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isSpace(c byte) bool  { return c == ' ' || c == '\n' || c == '\t' }

// between reads a formula that has the given delimiters.
func (s *scanner) between(i int, begin, end string, display bool) (Formula, int) {
	from := i + len(begin)
	ownLine := display && (i == 0 || s.source[i-1] == '\n') && strings.HasPrefix(s.source[from:], "\n")
	at := s.findEnd(from, "", end, ownLine)
	if at < 0 {
		return none, len(begin)
	}
	if strings.TrimSpace(s.source[from:at]) == "" {
		return none, at + len(end) - i
	}
	return Formula{TeX: s.unquoted(i, from, at), Display: display}, at + len(end) - i
}

// dollar tells $x$ from prices and shell variables.
func (s *scanner) dollar(i int) (Formula, int) {
	f, n := s.between(i, "$", "$", false)
	if f.TeX == "" {
		return f, n
	}
	first, last := f.TeX[0], f.TeX[len(f.TeX)-1]
	before, after := byteAt(s.source, i-1), byteAt(s.source, i+n)
	opensNext := after != 0 && !isSpace(after) && !strings.ContainsRune(".,;:)!?", rune(after))
	isPrice := isDigit(after) || // $20 to $35
		isDigit(before) && !isLetter(first) && first != '\\' && first != '^' && first != '_' // 20$ or 35$
	switch {
	case isPrice && !isSurelyTeX(f.TeX),
		isSpace(last) && !isSpace(first) && opensNext && first != '\\',                         // $5 for $n$, $HOME and $PATH
		(last == '/' || last == ':') && (isLetter(after) || isLetter(first) && isDigit(after)), // $HOME/$USER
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
func (s *scanner) findEnd(from int, begin, end string, block bool) int {
	nested, braces := 0, 0
	fallback := -1 // the first dollar within braces, in case a brace is missing
	i := from
	defer func() { s.budget -= i - from }()
	for ; i < len(s.source); i++ {
		switch rest := s.source[i:]; {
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
		case rest[0] == '`' && s.isMarkdown && (end == "$" || strings.HasPrefix(rest, "```")),
			rest[0] == '\n' && !block && strings.HasPrefix(strings.TrimLeft(rest[1:], " \t"), "\n"):
			return fallback
		}
	}
	return fallback
}

// unquoted returns source[from:to] without the > that begin its lines, if the line
// that holds start is in a quotation.
func (s *scanner) unquoted(start, from, to int) string {
	tex := s.source[from:to]
	if !s.isMarkdown || !strings.Contains(tex, "\n") {
		return tex
	}
	line := s.source[strings.LastIndexByte(s.source[:start], '\n')+1 : start]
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
func (s *scanner) codeSpan(i int) int {
	ticksAt := func(at int) int { return len(s.source[at:]) - len(strings.TrimLeft(s.source[at:], "`")) }
	ticks := ticksAt(i)
	if ticks >= 3 && strings.Trim(s.source[max(0, i-1):i], " \n>") == "" {
		if line := s.distanceTo(i, "\n"); !strings.Contains(s.source[i+ticks:i+line], "`") {
			return line // the fence of a block
		}
	}
	for at := i + ticks; at < len(s.source) && !strings.HasPrefix(s.source[at:], "\n\n"); at++ {
		s.budget--
		if s.source[at] == '`' {
			n := ticksAt(at)
			if n == ticks {
				return at + n - i
			}
			at += n - 1
		}
	}
	return ticks
}

// tag skips an HTML tag, or the whole of an element that holds code or a drawing.
// What only looks like a tag, as in List<T>, is kept as text.
func (s *scanner) tag(i int) (Formula, int) {
	rest := s.source[i:]
	n := 1
	for n < len(rest) && (isLetter(rest[n]) || n > 1 && isDigit(rest[n])) {
		n++
	}
	if n == 1 || n == len(rest) || !strings.ContainsRune(" \n\t/>", rune(rest[n])) {
		return none, 1
	}
	name := strings.ToLower(rest[1:n])
	endTag := "</" + rest[1:n]
	if slices.Contains([]string{"code", "pre", "script", "style", "svg", "math", "textarea"}, name) {
		return none, max(s.index(rest, endTag), 1)
	}
	isLinkAddress := byteAt(s.source, i-1) == '(' // as in [a link](<to a file>)
	if !sanitize.IsElement(name) && !isLinkAddress && s.index(rest, endTag) < 0 {
		return Formula{Literal: "<"}, 1
	}
	if end := s.distanceTo(i, "<>"); byteAt(rest, end) == '>' && strings.ContainsAny(rest[:end], `"'`) {
		return none, end
	}
	return none, 1
}

// index is strings.Index, charged to the budget.
func (s *scanner) index(rest, part string) int {
	before, _, found := strings.Cut(rest, part)
	s.budget -= len(before)
	if !found {
		return -1
	}
	return len(before)
}

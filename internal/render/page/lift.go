package page

import (
	"slices"
	"strconv"
	"strings"
)

// A formula is a piece of source that was lifted out of Markdown's way.
type formula struct {
	source  string // as written, with its delimiters
	tex     string
	display bool
	literal string // if not "", this is no formula but that text
}

// A lifted formula leaves its number between two characters that Unicode keeps
// for such private ends.
const markStart, markEnd = "\ufdd0", "\ufdd1"

// liftFormulas returns source with marks in place of its formulas. In Markdown
// it passes over code, tags and addresses.
func liftFormulas(source string, markdown bool) (lifted string, formulas []formula) {
	s := strings.ReplaceAll(source, markStart, "\ufffd")
	if !strings.ContainsAny(s, `$\<`) {
		return s, nil
	}
	l := lifter{s: s, markdown: markdown, budget: 1<<20 + 50*len(s)}
	var b strings.Builder
	code := codeLines(when(markdown, s))
	copied := 0
	for i := 0; i < len(s) && l.budget > 0; {
		if len(code) > 0 && i >= code[0].Start {
			i, code = max(i, code[0].Stop), code[1:]
			continue
		}
		f, n := l.at(i)
		if f.tex != "" || f.literal != "" {
			f.source = s[i : i+n]
			b.WriteString(s[copied:i] + markStart + strconv.Itoa(len(formulas)) + markEnd)
			formulas, copied = append(formulas, f), i+n
		}
		i += n
	}
	return b.String() + s[copied:], formulas
}

type lifter struct {
	s        string
	markdown bool
	budget   int // bytes left to look ahead over, which keeps the time linear
}

// at returns the formula that begins at i, if one does, and how far to go on.
func (l *lifter) at(i int) (formula, int) {
	rest := l.s[i:]
	switch {
	case rest[0] == '\\':
		return l.backslash(i)
	case strings.HasPrefix(rest, "$$"):
		return l.between(i, "$$", "$$", true)
	case rest[0] == '$':
		return l.dollar(i)
	case !l.markdown:
	case rest[0] == '`':
		return formula{}, l.codeSpan(i)
	case rest[0] == '<':
		return l.tag(i)
	case strings.HasPrefix(rest, "]("):
		return formula{}, l.span(i, ") \n")
	case strings.HasPrefix(rest, "://"):
		return formula{}, l.span(i, " \n<)]|")
	}
	return formula{}, 1
}

// span returns the distance from i to the first of the characters, or to the end.
func (l *lifter) span(i int, stops string) int {
	n := strings.IndexAny(l.s[i+1:], stops) + 1
	if n == 0 {
		n = len(l.s) - i
	}
	l.budget -= n
	return n
}

func (l *lifter) backslash(i int) (formula, int) {
	rest := l.s[i:]
	switch {
	case strings.HasPrefix(rest, `\$`):
		return formula{literal: "$"}, 2
	case strings.HasPrefix(rest, `\\$`):
		return formula{literal: "$"}, 3
	case strings.HasPrefix(rest, `\\(`):
		return l.between(i, `\\(`, `\\)`, false)
	case strings.HasPrefix(rest, `\\[`):
		return l.between(i, `\\[`, `\\]`, true)
	case strings.HasPrefix(rest, `\(`):
		return l.between(i, `\(`, `\)`, false)
	case strings.HasPrefix(rest, `\[`):
		// In Markdown this is also an escaped bracket, as in \[1\].
		if f, n := l.between(i, `\[`, `\]`, true); !l.markdown || hasCommand(f.tex) || len(f.tex) > 1 && f.tex[0] == '\n' && f.tex[1] != '\n' {
			return f, n
		}
	case strings.HasPrefix(rest, `\eqref{`), strings.HasPrefix(rest, `\ref{`): // as in Jupyter, these need no dollars
		if n := l.span(i, "}\n"); strings.HasPrefix(rest[n:], "}") {
			return formula{tex: rest[:n+1]}, n + 1
		}
	case strings.HasPrefix(rest, `\begin{`):
		begin := rest[:min(l.span(i, "}\n")+1, len(rest))]
		end := `\end` + strings.TrimPrefix(begin, `\begin`)
		if at := l.closer(i+len(begin), begin, end, true); at >= 0 {
			return formula{tex: l.unquoted(i, i, at+len(end)), display: true}, at + len(end) - i
		}
		return formula{tex: begin}, len(begin) // it fails to typeset, and so is told
	}
	return formula{}, min(2, len(rest))
}

// hasCommand reports whether s holds a backslash and a letter.
func hasCommand(s string) bool {
	for i := 1; i < len(s); i++ {
		if s[i-1] == '\\' && isLetter(s[i]) {
			return true
		}
	}
	return false
}

func isLetter(c byte) bool { return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isSpace(c byte) bool  { return c == ' ' || c == '\n' || c == '\t' }

func (l *lifter) between(i int, begin, end string, display bool) (formula, int) {
	from := i + len(begin)
	ownLine := display && (i == 0 || l.s[i-1] == '\n') && strings.HasPrefix(l.s[from:], "\n")
	at := l.closer(from, "", end, ownLine)
	if at < 0 {
		return formula{}, len(begin)
	}
	if strings.TrimSpace(l.s[from:at]) == "" {
		return formula{}, at + len(end) - i
	}
	return formula{tex: l.unquoted(i, from, at), display: display}, at + len(end) - i
}

// dollar tells $x$ from prices and shell variables.
func (l *lifter) dollar(i int) (formula, int) {
	f, n := l.between(i, "$", "$", false)
	if f.tex == "" {
		return f, n
	}
	first, last := f.tex[0], f.tex[len(f.tex)-1]
	var before, after byte
	if i > 0 {
		before = l.s[i-1]
	}
	if i+n < len(l.s) {
		after = l.s[i+n]
	}
	opensNext := after != 0 && !isSpace(after) && !strings.ContainsRune(".,;:)!?", rune(after))
	switch {
	case isDigit(after), // $20 to $35
		isDigit(before) && !isLetter(first) && first != '\\' && first != '^' && first != '_', // 20$ or 35$
		isSpace(last) && !isSpace(first) && opensNext,                                        // $5 for $n$, $HOME and $PATH
		(last == '/' || last == ':') && isLetter(after),                                      // $HOME/$USER
		first == ')', strings.TrimSpace(f.tex) == "|": // price ($) | cost ($)
		return formula{}, 1
	}
	// These make sense only on a line of their own, whatever dollars are around them.
	name, _, _ := strings.Cut(strings.TrimSpace(f.tex), "}")
	f.display = slices.Contains([]string{`\begin{align`, `\begin{equation`, `\begin{eqnarray`, `\begin{gather`}, strings.TrimSuffix(name, "*"))
	return f, n
}

// closer returns where end next stands, or -1. It passes over escaped
// characters and nested pairs, and gives up at code and, unless the formula is
// a block, at the end of the paragraph.
func (l *lifter) closer(from int, begin, end string, block bool) int {
	nested, braces, unbalanced := 0, 0, -1
	i := from
	defer func() { l.budget -= i - from }()
	for ; i < len(l.s); i++ {
		switch rest := l.s[i:]; {
		case strings.HasPrefix(rest, end):
			switch {
			case end == "$" && braces > 0: // as in \text{if $x$}, or a brace is missing
				if unbalanced < 0 {
					unbalanced = i
				}
			case nested == 0:
				return i
			default:
				nested--
			}
		case begin != "" && strings.HasPrefix(rest, begin):
			nested++
		case rest[0] == '\\':
			i++
		case rest[0] == '{':
			braces++
		case rest[0] == '}':
			braces--
		case rest[0] == '`' && l.markdown && (end == "$" || strings.HasPrefix(rest, "```")),
			rest[0] == '\n' && !block && strings.HasPrefix(strings.TrimLeft(rest[1:], " \t"), "\n"):
			return unbalanced
		}
	}
	return unbalanced
}

// unquoted returns s[from:to] without the > that begin its lines, if the line
// that holds start is in a quotation.
func (l *lifter) unquoted(start, from, to int) string {
	tex := l.s[from:to]
	if !l.markdown || !strings.Contains(tex, "\n") {
		return tex
	}
	line := l.s[strings.LastIndexByte(l.s[:start], '\n')+1 : start]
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
func (l *lifter) codeSpan(i int) int {
	run := func(at int) int { return len(l.s[at:]) - len(strings.TrimLeft(l.s[at:], "`")) }
	ticks := run(i)
	if ticks >= 3 && strings.Trim(l.s[max(0, i-1):i], " \n>") == "" {
		if line := l.span(i, "\n"); !strings.Contains(l.s[i+ticks:i+line], "`") {
			return line // the fence of a block
		}
	}
	for at := i + ticks; at < len(l.s) && !strings.HasPrefix(l.s[at:], "\n\n"); at++ {
		if l.budget--; l.s[at] == '`' {
			n := run(at)
			if n == ticks {
				return at + n - i
			}
			at += n - 1
		}
	}
	return ticks
}

// tag passes over an HTML tag, and over all of an element that holds code. What
// only looks like a tag, as in List<T>, is kept as text.
func (l *lifter) tag(i int) (formula, int) {
	rest := l.s[i:]
	n := 1
	for n < len(rest) && (isLetter(rest[n]) || n > 1 && isDigit(rest[n])) {
		n++
	}
	if n == 1 || n == len(rest) || !strings.ContainsRune(" \n\t/>", rune(rest[n])) {
		return formula{}, 1
	}
	name := strings.ToLower(rest[1:n])
	closing := func() int {
		at := strings.Index(rest, "</"+rest[1:n])
		if l.budget -= at; at < 0 {
			l.budget -= len(rest)
		}
		return at
	}
	switch {
	case allowed().verbatim[name]:
		return formula{}, max(closing(), 1)
	case !allowed().html[name] && !allowed().active[name] && !allowed().unseen[name] && closing() < 0:
		if i == 0 || l.s[i-1] != '(' { // not [a link](<to a file>)
			return formula{literal: "<"}, 1
		}
	}
	if end := l.span(i, "<>"); end < len(rest) && rest[end] == '>' && strings.ContainsAny(rest[:end], `"'`) {
		return formula{}, end
	}
	return formula{}, 1
}

package formula

import (
	"regexp"
	"strings"
	"sync"
)

// A Span is a stretch of Markdown that is not prose, counted in bytes.
type Span struct {
	Start, End int
	Kind       Kind
}

// Kind says what a span is.
type Kind int

// The kinds of span.
const (
	Math      Kind = iota // a formula, with its delimiters
	Verbatim              // code, an address or an escaped sign
	OpenFence             // a block of code that nothing closes
	Comment
)

var patterns = sync.OnceValue(func() (p struct{ fenced, indented, item, address *regexp.Regexp }) {
	p.fenced = regexp.MustCompile("^ {0,3}(?ms:```[^`\n]*$.*?(?:(^ {0,3}```+)|\\z)|~~~.*?(?:(^ {0,3}~~~+)|\\z))")
	p.indented = regexp.MustCompile(`^(?: {4}.*\n)* {4}.*`)
	p.item = regexp.MustCompile(`(?m)^ *(?:[-+*]|\d+[.)]) `)
	p.address = regexp.MustCompile(`^(?:\]\(<[^<>\n]*>|<(?:img\s[^<>]*src=|https?://)[^<>]*>)`)
	return p
})

// Spans returns the parts of a Markdown text that are not prose, in order.
func Spans(source string) (spans []Span) {
	s, listStart := NewScanner(source, true), len(source)
	if item := patterns().item.FindStringIndex(source); item != nil {
		listStart = item[0]
	}
	for i := 0; i < len(source) && s.Budget > 0; {
		kind, n := s.spanAt(i, i > listStart)
		if n > 1 {
			spans = append(spans, Span{i, i + n, kind})
		}
		i += n
	}
	return spans
}

// spanAt returns the span that begins at i, or else the length 1. In a list, an
// indent does not mean code.
func (s *Scanner) spanAt(i int, inList bool) (Kind, int) {
	before, rest := s.Source[:i], s.Source[i:]
	if i == 0 || before[i-1] == '\n' {
		if m := patterns().fenced.FindStringSubmatch(rest); m != nil && m[1]+m[2] == "" {
			return OpenFence, len(m[0])
		} else if m != nil {
			return Verbatim, len(m[0])
		}
		if !inList && strings.HasSuffix(before, "\n\n") && strings.HasPrefix(rest, "    ") {
			return Verbatim, len(patterns().indented.FindString(rest))
		}
	}
	if strings.HasPrefix(rest, "<!--") {
		comment, _, closed := strings.Cut(rest, "-->")
		if s.Budget -= len(comment); closed {
			return Comment, len(comment) + len("-->")
		}
	}
	if rest[0] == ']' || rest[0] == '<' {
		if address := patterns().address.FindString(rest); address != "" {
			return Verbatim, len(address)
		}
	}
	f, n := s.At(i)
	switch {
	case f.TeX != "":
		return Math, n
	case rest[0] == '\\' && n == 2 && (IsLetter(rest[1]) || isSpace(rest[1]) || rest[1] >= 0x80): // no escape
		return Verbatim, 1
	}
	return Verbatim, n
}

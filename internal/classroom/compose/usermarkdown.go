package compose

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/document"
)

// protectAll applies [protect] to each block of a teacher's Markdown, in place.
func protectAll(doc document.Doc) document.Doc {
	for i, b := range doc {
		if text, ok := b.(document.Markdown); ok {
			doc[i] = document.Markdown(protect(string(text)))
		}
	}
	return doc
}

// token matches the pieces of Markdown that [protect] looks at.
var token = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		// These are matched only so that nothing inside them is changed.
		"(?ms:^ {0,3}```.*?(?:^ {0,3}```+|\\z))", // fenced code
		`(?ms:^ {0,3}~~~.*?(?:^ {0,3}~~~+|\z))`,
		`\n\n(?: {4}.*\n)* {4}.*`,                  // indented code
		"``.+?``|`[^`\n]+`",                        // code within a line
		`(?s:\$\$.+?\$\$|\\\[.+?\\\]|\\\(.+?\\\))`, // formulas
		`\$[^\s$](?:[^$\n]*[^\s$])?\$`,
		`\\.`,            // an escaped sign
		`\]\(<[^<>\n]*>`, // an address that may hold spaces

		// These may be changed.
		`(?s:<!--.*?-->)`,                       // a comment
		`<(?:img\s[^<>]*src=|https?://)[^<>]*>`, // an image or a link
		`</?\w+(?:\s+\w+="[^"<>]*")*\s*/?>`,     // what looks like a tag
		`<|\*+`,
	}, "|"))
})

var (
	openingFence = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^ {0,3}(?:```+|~~~+)") })
	tagName      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^</?\w+`) })
)

// protect makes a teacher's Markdown fit for a sheet. It states rules, and must
// lose no sign of them: "a<b and b>c" is no tag, and "2*x or 3*x" no emphasis.
// Comments are dropped, since pupils could read them. A fence that was left open
// is closed, so that it cannot swallow what follows.
func protect(text string) string {
	var out strings.Builder
	done := 0
	for _, span := range token().FindAllStringIndex(text, -1) {
		start, end := span[0], span[1]
		found := text[start:end]
		fence := strings.TrimSpace(openingFence().FindString(found))
		switch {
		case fence != "" && !strings.HasSuffix(strings.TrimSpace(found)[len(fence):], fence):
			found += "\n" + fence
		case strings.HasPrefix(found, "<!--"):
			found = ""
		case found[0] == '<' && !isMarkup(found, text):
			found = "&lt;" + found[1:]
		case found[0] == '*' && isProduct(text[:start], text[end:]):
			found = strings.Repeat(`\*`, len(found))
		}
		out.WriteString(text[done:start] + found)
		done = end
	}
	return out.String() + text[done:]
}

// isMarkup reports whether a tag of text was meant as one: it has its pair, or
// needs none. Scripts and styles are shown as text.
func isMarkup(tag, text string) bool {
	switch name := strings.TrimLeft(tagName().FindString(tag), "</"); strings.ToLower(name) {
	case "", "script", "style":
		return false
	case "br", "hr", "img", "http", "https":
		return true
	default:
		return strings.Contains(text, "</"+name+">")
	}
}

// isProduct reports whether stars between these texts stand between operands.
func isProduct(before, after string) bool {
	left, _ := utf8.DecodeLastRuneInString(before)
	right, _ := utf8.DecodeRuneInString(after)
	operand := func(r, bracket rune) bool { return r == bracket || unicode.IsLetter(r) || unicode.IsDigit(r) }
	return operand(left, ')') && operand(right, '(')
}

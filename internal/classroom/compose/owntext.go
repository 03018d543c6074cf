package compose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/text/grammar"
)

// Markdown returns a part of a statement as Markdown. The text of a problem file
// is Markdown already, but it states rules, and a sheet must not lose a sign of
// them: "a<b and b>c" is no tag, and "2*x or 3*x" no emphasis. Its comments are
// dropped, since pupils could read them, and it cannot swallow what follows.
func Markdown(doc grammar.Doc) string {
	doc = slices.Clone(doc)
	for i, b := range doc {
		if b.Kind == grammar.Verbatim {
			doc[i].Text = protect(b.Text)
		}
	}
	return doc.Markdown()
}

var (
	// Code, formulas and escapes, which stay as they are, and then what may change.
	piece = regexp.MustCompile(strings.Join([]string{
		"(?ms:^ {0,3}```.*?(?:^ {0,3}```+|\\z))", `(?ms:^ {0,3}~~~.*?(?:^ {0,3}~~~+|\z))`, `\n\n(?: {4}.*\n)* {4}.*`,
		"``.+?``", "`[^`\n]+`",
		`(?s:\$\$.+?\$\$|\\\[.+?\\\]|\\\(.+?\\\))`, `\$[^\s$](?:[^$\n]*[^\s$])?\$`, `\\.`,
		`(?s:<!--.*?-->)`, `<(?:img\s[^<>]*src=|https?://)[^<>]*>`, `</?\w+(?:\s+\w+="[^"<>]*")*\s*/?>`, `<`, `\*+`,
	}, "|"))
	fence   = regexp.MustCompile("^ {0,3}(```+|~~~+)")
	tagName = regexp.MustCompile(`^</?(\w+)`)
)

func protect(text string) string {
	var out strings.Builder
	done := 0
	for _, at := range piece.FindAllStringIndex(text, -1) {
		found := text[at[0]:at[1]]
		switch open := firstGroup(fence, found); {
		case open != "" && !strings.HasSuffix(strings.TrimSpace(found)[len(open):], open):
			found += "\n" + open
		case strings.HasPrefix(found, "<!--"):
			found = ""
		case found[0] == '<' && !isMarkup(found, text):
			found = "&lt;" + found[1:]
		case found[0] == '*' && isProduct(text[:at[0]], text[at[1]:]):
			found = strings.Repeat(`\*`, len(found))
		}
		out.WriteString(text[done:at[0]] + found)
		done = at[1]
	}
	return out.String() + text[done:]
}

// isMarkup reports whether a tag of text was meant as one: it has its pair, or
// needs none. Scripts and styles are shown as text.
func isMarkup(tag, text string) bool {
	switch name := firstGroup(tagName, tag); strings.ToLower(name) {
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

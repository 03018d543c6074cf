package problemfile

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
)

// lazyRegexp compiles a pattern on first use, so that no cell pays for it at its start.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// A span is a stretch of a text, counted in characters.
type span struct{ start, end int }

// findAll returns the matches of a pattern.
func findAll(pattern *regexp.Regexp, text []rune) []span {
	var spans []span
	s, bytes, end := string(text), 0, 0
	for _, m := range pattern.FindAllStringIndex(s, -1) {
		start := end + utf8.RuneCountInString(s[bytes:m[0]])
		bytes, end = m[1], start+utf8.RuneCountInString(s[m[0]:m[1]])
		spans = append(spans, span{start, end})
	}
	return spans
}

// markdownCode matches code, in which nothing is a formula or a picture.
const markdownCode = "(?s:```.*?```|~~~.*?~~~)|`[^`\n]+`"

// formulaOrCode lets no formula hold its own opening sign. Otherwise each one that
// is never closed would cost a search to the end of the text.
var formulaOrCode = lazyRegexp(markdownCode +
	`|(?s:\$\$.+?\$\$|\\begin\{[a-z*]+\}.+?(?:\\end\{[a-z*]+\}|\z))` +
	`|\\\[(?:[^\\]|\\[^\[])+?\\\]|\\\((?:[^\\]|\\[^(])+?\\\)` +
	`|\$(?:\n?(?:\\.|[^$\\\n]))+\n?\$` + // within a paragraph
	`|\\[\\$]`) // an escaped sign

// formulas returns the formulas of a Markdown text, with their delimiters.
func formulas(text []rune) []span {
	var spans []span
	for _, s := range findAll(formulaOrCode(), text) {
		if first := text[s.start]; first == '$' || first == '\\' && s.end-s.start > 2 {
			spans = append(spans, s)
		}
	}
	return spans
}

var pictureOrCode = lazyRegexp(markdownCode +
	`|(!\[[^\[\]\n]*\]\(\s*)((?:[^()<>"!\n]|\([^()\n]*\))+?\.(?i:png|jpe?g|gif|svg|webp|bmp))(\s*(?:"[^"\n]*"\s*)?\))`)

var windowsSeparator = lazyRegexp(`\\([\pL\d])`)

// mendPictures lets a picture's path be typed as a file manager shows it.
// Markdown itself takes no spaces there, nor backslashes between folders.
func mendPictures(text string) string {
	return pictureOrCode().ReplaceAllStringFunc(text, func(found string) string {
		if found[0] != '!' {
			return found
		}
		parts := pictureOrCode().FindStringSubmatch(found)
		return parts[1] + strings.ReplaceAll(windowsSeparator().ReplaceAllString(parts[2], "/$1"), " ", "%20") + parts[3]
	})
}

package problemfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/text/formula"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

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

var valueOrWord = lazy.Regexp(`\{\{[^{}\n]*\}\}`)

// What [mask] puts in place of each character that is not prose.
const (
	maskedFormula  = '\ufdd3'
	maskedVerbatim = '`'
)

// mask returns a Markdown text as it will be read, character for character: with
// digits for each value, and with its formulas and its code blotted out.
func mask(text []rune) []rune {
	masked := slices.Clone(text)
	fill := func(s span, c rune) { copy(masked[s.start:], slices.Repeat([]rune{c}, s.end-s.start)) }
	for _, s := range findAll(valueOrWord(), text) {
		if fill(s, '0'); slices.Contains(text[s.start:s.end], '|') {
			fill(s, 'w')
		}
	}
	source, bytes, end := string(masked), 0, 0
	for _, s := range formula.Spans(source) {
		start := end + utf8.RuneCountInString(source[bytes:s.Start])
		bytes, end = s.End, start+utf8.RuneCountInString(source[s.Start:s.End])
		if fill(span{start, end}, maskedVerbatim); s.Kind == formula.Math {
			fill(span{start, end}, maskedFormula)
		}
	}
	return masked
}

var maskedFormulas = lazy.Regexp(string(maskedFormula) + "+")

// formulas returns the formulas of a Markdown text, with their delimiters.
func formulas(text []rune) []span { return findAll(maskedFormulas(), mask(text)) }

// windowsPath matches C:\dir\file and \\server\dir, but not a path whose backslashes
// are doubled, nor the end of a line in "choose D:\nОтвет".
var windowsPath = lazy.Regexp(`(?:\b[C-H]:\\(?:[^n\\\s]|n[a-z])|\B\\\\\w[\w.-]+\\[^\\\s])(?:(?:[\pL\d_*.~#-]*\\)*(?:[\pL\d_*.~#-]*[\pL\d])?)`)

// keepPaths escapes what Markdown would take out of a Windows path.
func (t *templateReader) keepPaths() {
	text := t.scalar.text
	for _, s := range findAll(windowsPath(), text) {
		if s.start > 0 && t.masked[s.start-1] == maskedVerbatim || t.masked[s.start] == maskedFormula {
			continue
		}
		for i := s.start; i < s.end; i++ {
			if strings.ContainsRune(`\_*~`, text[i]) {
				t.inserts[i] = `\`
			}
			t.masked[i] = maskedVerbatim
		}
	}
}

var rawTeX = lazy.Regexp(`\$[^$\n]*(?:\\[a-zA-Z]|[\^_][\w{])|\\[a-zA-Z][^$\n]*\$`)

// warnOfRawTeX warns of a dollar that has TeX beside it, but makes no formula.
func (t *templateReader) warnOfRawTeX() {
	for _, s := range findAll(rawTeX(), t.masked) {
		at := s.start + slices.Index(t.masked[s.start:], '$')
		t.warnf(t.scalar.places[at], `this $ has no pair, so the formula is printed as it is typed; put a $ on each side of it, or write \$ for a dollar`)
	}
}

// markdownCode matches code, in which nothing is a picture.
const markdownCode = "(?s:```.*?```|~~~.*?~~~)|`[^`\n]+`"

var pictureOrCode = lazy.Regexp(markdownCode +
	`|(!\[[^\[\]\n]*\]\(\s*)((?:[^()<>"!\n]|\([^()\n]*\))+?\.(?i:png|jpe?g|gif|svg|webp|bmp))(\s*(?:"[^"\n]*"\s*)?\))`)

var windowsSeparator = lazy.Regexp(`\\([\pL\d])`)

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

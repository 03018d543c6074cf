package problemfile

import (
	"slices"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// Between double quotes YAML reads \times as a tab and "imes", and refuses \le.
// So backslashes are hidden from it, and their escapes are read here.

// hiddenBackslash is one of the characters that Unicode reserves for a program's
// internal use.
const hiddenBackslash = '\ufdd2'

// yamlEscape matches the escapes that are left to YAML, and any other backslash
// with the character after it.
var yamlEscape = lazy.Regexp(`(\\(?:["/\s]|$|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}))|\\.`)

// hideBackslashes changes a line in place.
func hideBackslashes(line []rune) {
	for _, s := range findAll(yamlEscape(), line) {
		if escape := line[s.start:s.end]; yamlEscape().FindStringSubmatch(string(escape))[1] == "" {
			replaceRune(escape, '\\', hiddenBackslash)
		}
	}
}

func replaceRune(text []rune, old, with rune) {
	for i, c := range text {
		if c == old {
			text[i] = with
		}
	}
}

var (
	escapes = map[rune]rune{'n': '\n', 't': '\t', 'r': '\r', '_': '\u00a0', '\\': '\\'}

	backslashAndWord = lazy.Regexp(`\\(?:[a-zA-Z]+|.)`)
	// A line of a formula may start with any letters, so commands in n are listed.
	texCommand = lazy.Regexp(`^\\(?:[^ntr\\].*|[tr][a-zA-Z]{2,}|t[ogth]|rm|n(?:e[qg]?|i|u|mid|abla|gtr|exists|sim|cong|parallel|atural|` +
		`(?:ot|ew|le|ge|sub|sup|olimits|onumber)[a-z]*|[a-zA-Z]+arrow))$`)
	// No tab or new line is followed by these, in a formula or not.
	sureCommand = lazy.Regexp(`\\\\|\\(?:times|text[a-z]*|theta|neq|nmid|right[a-z]*)\b`)
)

// withBackslashes returns s with its backslashes back. If it stood between double
// quotes, \n, \t and \\ are escapes, except where a formula has them as TeX does,
// and in a Windows path.
func (s scalar) withBackslashes(doubleQuoted bool) scalar {
	hidden := slices.Clone(s.text)
	replaceRune(s.text, hiddenBackslash, '\\')
	replaceRune(s.text, hiddenQuestionMark, '?')
	if !doubleQuoted {
		return s
	}
	isLiteral := literalBackslashes(s.text)
	var read scalar
	for i := 0; i < len(s.text); i++ {
		c, at := s.text[i], s.places[i]
		if hidden[i] == hiddenBackslash && !isLiteral[i] && i+1 < len(s.text) && escapes[s.text[i+1]] != 0 {
			i++
			c = escapes[s.text[i]]
		}
		read.text, read.places = append(read.text, c), append(read.places, at)
	}
	read.places = append(read.places, s.end())
	return read
}

// literalBackslashes returns the places of the backslashes that are no escapes: those of
// Windows paths, of commands in formulas, and in a formula that has such commands, the \\ that ends a row.
func literalBackslashes(text []rune) map[int]bool {
	isLiteral := map[int]bool{}
	for _, s := range findAll(sureCommand(), text) {
		isLiteral[s.start] = text[s.start+1] != '\\'
	}
	for _, s := range findAll(windowsPath(), text) {
		for i := s.start; i < s.end; i++ {
			isLiteral[i] = true
		}
	}
	for _, f := range formulas(text) {
		formula, hasCommand := text[f.start:f.end], false
		var rowEnds []int
		for _, s := range findAll(backslashAndWord(), formula) {
			switch word := string(formula[s.start:s.end]); {
			case texCommand().MatchString(word):
				isLiteral[f.start+s.start], hasCommand = true, true
			case word == `\\` && (s.end == len(formula) || !isWordStart(formula[s.end])):
				rowEnds = append(rowEnds, f.start+s.start, f.start+s.start+1)
			}
		}
		for _, i := range rowEnds {
			isLiteral[i] = hasCommand
		}
	}
	return isLiteral
}

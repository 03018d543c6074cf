package problemfile

import (
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// invisible drops the characters that come along, unseen, with pasted text,
// and the mark that DOS editors end a file with.
var invisible = strings.NewReplacer(
	"\u200b", "", "\u2060", "", "\ufeff", "", "\u00ad", "", "\u200e", "", "\u200f", "", "\x1a", "",
	string(hiddenBackslash), "", string(hiddenQuestionMark), "",
	"\u2028", " ", "\u2029", " ", "\u0085", " ",
)

// splitLines returns the lines of text without the indentation that all of
// them share, as they do in a Go string inside a function, and its width.
func splitLines(text string) (lines []string, width int) {
	lines = strings.Split(invisible.Replace(text), "\n")
	indent, first := "", true
	for _, line := range lines {
		rest := strings.TrimLeft(line, " \t")
		if rest == "" || rest[0] == '#' {
			continue
		}
		if first {
			indent, first = line[:len(line)-len(rest)], false
		}
		for !strings.HasPrefix(line, indent) {
			indent = indent[:len(indent)-1]
		}
	}
	for i, line := range lines {
		lines[i] = strings.TrimPrefix(line, indent)
		if strings.TrimSpace(line) == "" {
			lines[i] = ""
		}
	}
	return lines, len(indent)
}

var listKeys = map[string]bool{"moves": true, "piles": true, "start": true, "players": true, "vary": true, "variants": true}

var topLevelKey = lazy.Regexp(`^([a-z_]+)\s*:`)

// A draft that does not know its piles has a rule such as "end: ? < 2". YAML would
// refuse the whole file for it, so that mark is hidden as backslashes are.
const hiddenQuestionMark = '\ufdd3'

var unknownPile = lazy.Regexp(`^(?:end|legal|last_move_wins): +\?`)

// tidy undoes what word processors do to YAML. It puts a plain space wherever
// YAML looks for one, and a hyphen for the dash or bullet before a list's item.
// It also hides backslashes. Each character is replaced by one, so that columns stay true.
func tidy(lines []string) [][]rune {
	tidied := make([][]rune, len(lines))
	inList := false
	for n, text := range lines {
		if key := topLevelKey().FindStringSubmatch(text); key != nil {
			inList = listKeys[key[1]]
		}
		line := []rune(text)
		indented := true // nothing but spaces so far
		for i, r := range line {
			switch {
			case indented && r == '\t':
				continue // a mistake, which replaceTabs reports
			case unicode.IsSpace(r):
				if indented || strings.ContainsRune(" :-,[{|>\"'", line[i-1]) || endsValue(line[i+1:]) {
					line[i] = ' '
				}
			case indented && inList && strings.ContainsRune("–—−•", r) && i+1 < len(line) && unicode.IsSpace(line[i+1]):
				line[i], indented = '-', false
			default:
				indented = false
			}
		}
		if start := unknownPile().FindString(text); start != "" {
			line[len(start)-1] = hiddenQuestionMark
		}
		hideBackslashes(line)
		tidied[n] = line
	}
	return tidied
}

// endsValue reports whether rest, the end of a line, is empty or a comment.
func endsValue(rest []rune) bool { return len(rest) == 0 || rest[0] == '#' }

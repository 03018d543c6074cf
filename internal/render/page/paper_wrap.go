package page

import (
	"strings"
	"unicode/utf8"
)

const longWord = 60 // characters; a longer one may not fit a line

// keepNumbersWhole prepares HTML that we wrote for wrapping. A browser cuts a word
// that is longer than a line anywhere, so a long word such as 101,102,103,… gets
// places to break between its numbers. It would also break 1e-05 at the minus.
func keepNumbersWhole(safeHTML string) string {
	var b strings.Builder
	copied := 0
	for start := 0; start < len(safeHTML); {
		line, _, _ := strings.Cut(safeHTML[start:], "\n")
		if len(line) > textColumns && columns(line) > longWord {
			b.WriteString(safeHTML[copied:start] + withBreaks(line))
			copied = start + len(line)
		}
		start += len(line) + 1
	}
	if copied == 0 {
		return safeHTML
	}
	return b.String() + safeHTML[copied:]
}

// withBreaks is keepNumbersWhole for one line.
func withBreaks(line string) string {
	var b strings.Builder
	var word []string // tags, entities and characters since the last space
	length := 0       // of word, without its tags
	endWord := func() {
		for i, piece := range word {
			b.WriteString(piece)
			if length > longWord && i+1 < len(word) && len(piece) == 1 && strings.Contains(",;|)]}=/", piece) {
				b.WriteString("<wbr>")
			}
		}
		word, length = word[:0], 0
	}
	for line != "" {
		piece := firstPiece(line)
		line = line[len(piece):]
		switch {
		case piece == " " || piece == "\t":
			endWord()
			b.WriteString(piece)
			continue
		case len(piece) == 4 && piece[2] == '-':
			piece = `<span class="gb-tied">` + piece + "</span>"
			length++
		case piece[0] != '<':
			length++
		}
		word = append(word, piece)
	}
	endWord()
	return b.String()
}

// firstPiece returns the tag, entity or character that begins HTML, or the 1e-0 of 1e-05.
func firstPiece(s string) string {
	isDigit := func(c byte) bool { return '0' <= c && c <= '9' }
	switch {
	case s[0] == '<':
		return s[:max(strings.IndexByte(s, '>'), 0)+1]
	case s[0] == '&':
		return s[:max(strings.IndexByte(s, ';'), 0)+1]
	case len(s) > 3 && isDigit(s[0]) && strings.EqualFold(s[1:3], "e-") && isDigit(s[3]):
		return s[:4]
	}
	_, size := utf8.DecodeRuneInString(s)
	return s[:size]
}

func hasLongWord(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if len(word) > longWord {
			return true
		}
	}
	return false
}

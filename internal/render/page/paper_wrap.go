package page

import "strings"

const longWord = 60 // bytes; a longer word may not fit a line

// keepNumbersWhole prepares HTML that we wrote for wrapping. A browser cuts a word
// that is longer than a line anywhere, so a long word such as 101,102,103,… gets
// places to break between its numbers. It would also break 1e-05 at the minus.
func keepNumbersWhole(safeHTML string) string {
	if !hasLongLine(safeHTML) {
		return safeHTML
	}
	var b strings.Builder
	b.Grow(len(safeHTML))
	for safeHTML != "" {
		end, length := firstWord(safeHTML)
		word := safeHTML[:end]
		if length > longWord || strings.Contains(word, "e-") || strings.Contains(word, "E-") {
			word = withBreaks(word, length > longWord)
		}
		b.WriteString(word)
		safeHTML = safeHTML[end:]
	}
	return b.String()
}

func hasLongLine(text string) bool {
	for line := range strings.Lines(text) {
		if len(line) > longWord {
			return true
		}
	}
	return false
}

// firstWord returns where the first word of HTML ends, with the space after it, and
// its length without tags.
func firstWord(safeHTML string) (end, length int) {
	for ; end < len(safeHTML); end++ {
		switch c := safeHTML[end]; {
		case c == '<':
			end += max(0, strings.IndexByte(safeHTML[end:], '>'))
		case c <= ' ':
			return end + 1, length
		default:
			length++
		}
	}
	return end, length
}

// withBreaks rewrites the text of one word, and leaves its tags as they are.
func withBreaks(word string, isLong bool) string {
	isDigit := func(i int) bool { return i < len(word) && '0' <= word[i] && word[i] <= '9' }
	var b strings.Builder
	afterNumber := false
	for i, n := 0, 1; i < len(word); i, n = i+n, 1 {
		switch c := word[i]; {
		case c == '<':
			n += max(0, strings.IndexByte(word[i:], '>'))
			b.WriteString(word[i : i+n])
		case c == '&':
			n += max(0, strings.IndexByte(word[i:], ';'))
			b.WriteString(word[i : i+n])
		case isDigit(i) && isDigit(i+3) && strings.EqualFold(word[i+1:i+3], "e-"):
			n, afterNumber = 4, true
			b.WriteString(`<span class="gb-tied">` + word[i:i+n] + "</span>")
		default:
			b.WriteByte(c)
			b.WriteString(when(isLong && afterNumber && strings.IndexByte(",;|+/=", c) >= 0, "<wbr>"))
			afterNumber = isDigit(i) || strings.IndexByte(")]}'", c) >= 0
		}
	}
	return b.String()
}

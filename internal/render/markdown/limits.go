package markdown

// A few shapes of Markdown take the parser time quadratic in their length. No
// one writes them, but a program that goes wrong may, so they are refused.

import (
	"strings"

	"github.com/gamebook/gamebook/internal/text/formula"
)

const (
	maxNesting    = 200       // quotations and lists in one another; unclosed links in a paragraph
	maxEmphasis   = 5000      // marks of emphasis in a paragraph
	maxEmptyCells = 100_000   // cells that are added to fill out the short rows of tables
	maxReferenced = 256 << 20 // bytes that references to links could expand to
)

// blockPrefix returns the signs of quotations and lists that begin a line.
func blockPrefix(line string) string {
	return line[:len(line)-len(strings.TrimLeft(line, " \t>*+-0123456789.)"))]
}

func listDepth(prefix string) (depth int) {
	for _, marker := range []string{"* ", "+ ", "- ", ". ", ") "} {
		depth += strings.Count(prefix, marker)
	}
	return depth
}

func nestedTooDeeply(source string) bool {
	for line := range strings.Lines(source) {
		if prefix := blockPrefix(line); len(prefix) > maxNesting && listDepth(prefix)+strings.Count(prefix, ">") > maxNesting {
			return true
		}
	}
	return false
}

// tooCostly reports whether the paragraphs, tables or references of source pass a limit.
func tooCostly(source string) bool {
	var openLinks, emphasis int // in the current paragraph
	var columns int             // of the current table, or 0
	var emptyCells, longestDefinition int
	fenced := false
	for line := range strings.Lines(source) {
		text := strings.TrimSpace(line)
		if strings.HasPrefix(text, "```") && !strings.Contains(strings.TrimLeft(text, "`"), "`") {
			fenced = !fenced
		}
		switch {
		case fenced:
			continue
		case text == "":
			columns = 0
		case columns == 0 && strings.Trim(text, "|-:> ") == "":
			columns = strings.Count(text, "|")
		case text[0] == '[' && strings.Contains(text, "]:"):
			longestDefinition = max(longestDefinition, len(text))
		}
		if text == "" || columns > 0 || listDepth(blockPrefix(line)) > 0 {
			openLinks, emphasis = 0, 0
		}
		openLinks = max(0, openLinks+strings.Count(line, "](")-strings.Count(line, ")"))
		emphasis += emphasisMarks(text)
		emptyCells += max(0, columns-strings.Count(line, "|"))
		if openLinks > maxNesting || emphasis > maxEmphasis || emptyCells > maxEmptyCells {
			return true
		}
	}
	return longestDefinition > 0 && strings.Count(source, "]") > maxReferenced/longestDefinition
}

// emphasisMarks counts the runs of *, ~ and _ that are not escaped or, for _, inside a word.
func emphasisMarks(text string) (n int) {
	inWord := func(i int) bool {
		return formula.IsLetter(formula.ByteAt(text, i)) || formula.IsDigit(formula.ByteAt(text, i))
	}
	for i := range len(text) {
		c := text[i]
		isMark := c == '*' || c == '~' || c == '_' && (!inWord(i-1) || !inWord(i+1))
		if isMark && formula.ByteAt(text, i-1) != c && formula.ByteAt(text, i-1) != '\\' {
			n++
		}
	}
	return n
}

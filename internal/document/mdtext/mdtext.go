// Package mdtext writes users' text into Markdown so that it stays text: no
// emphasis, link, formula, table cell or HTML comes of it.
package mdtext

import "strings"

// Escape returns s as one line of Markdown, fit for a sentence, a heading or a
// table cell. Each run of white space becomes one space.
func Escape(s string) string {
	var b strings.Builder
	digits := true // nothing but digits so far, as in the marker of a list
	for i, r := range oneLine(s) {
		switch {
		case r == '\\':
			// Two backslashes before a dollar or a bracket mean something to Jupyter.
			b.WriteString("&#92;")
			digits = false
			continue
		case strings.ContainsRune("`*_[]<>&|$~#", r),
			i == 0 && strings.ContainsRune("-+=:", r),
			i > 0 && digits && (r == '.' || r == ')'):
			b.WriteByte('\\')
		}
		digits = digits && '0' <= r && r <= '9'
		b.WriteRune(r)
	}
	return b.String()
}

// oneLine folds ASCII white space, and keeps non-breaking spaces.
func oneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool {
		return strings.ContainsRune(" \t\n\r\f\v", r)
	}), " ")
}

// Paragraphs is [Escape] for text of several lines: blank lines still divide
// paragraphs, and other line ends become line breaks.
func Paragraphs(s string) string {
	var b strings.Builder
	gap := ""
	for line := range strings.Lines(s) {
		line = Escape(line)
		switch {
		case line != "":
			b.WriteString(gap + line)
			gap = "  \n"
		case gap != "":
			gap = "\n\n"
		}
	}
	return b.String()
}

// Code returns s as an inline code span, on one line. It is not fit for a
// table cell if s holds a bar.
func Code(s string) string {
	if s = oneLine(s); s == "" {
		return ""
	}
	if !strings.Contains(s, "`") {
		return "`" + s + "`"
	}
	ticks := fence(s, 2)
	return ticks + " " + s + " " + ticks
}

// Block returns s as a fenced block of code in the given language, ending in a
// newline.
func Block(language, s string) string {
	ticks := fence(s, 3)
	return ticks + language + "\n" + strings.TrimSuffix(s, "\n") + "\n" + ticks + "\n"
}

// fence returns at least n backticks, and more than s has in a row.
func fence(s string, n int) string {
	run := 0
	for _, r := range s {
		if run++; r != '`' {
			run = 0
		}
		n = max(n, run+1)
	}
	return strings.Repeat("`", n)
}

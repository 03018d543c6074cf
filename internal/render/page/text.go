package page

import (
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/render/sanitize"
)

func escape(text string) string { return sanitize.Escape(text) }

// oneLine returns s on one line, with nothing that a terminal would obey.
func oneLine(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

// shorten returns s cut to about limit characters, at a space if there is one near.
func shorten(s string, limit int) string {
	count := 0
	for i := range s {
		count++
		if count > limit {
			if space := strings.LastIndexByte(s[:i], ' '); space > i*3/4 {
				i = space
			}
			return strings.TrimRight(s[:i], " ,.;:") + "…"
		}
	}
	return s
}

// excerpt returns the start of a stranger's text, fit to be quoted in a warning.
func excerpt(s string, limit int) string { return oneLine(shorten(s, limit)) }

// normalizeNewlines returns s with every kind of line end made \n.
func normalizeNewlines(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// when returns s if the condition holds, and otherwise nothing.
func when(condition bool, s string) string {
	if condition {
		return s
	}
	return ""
}

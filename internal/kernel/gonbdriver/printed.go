//go:build unix

package gonbdriver

import (
	"slices"
	"strings"
)

// The most that a failure quotes of each stream. The whole is among the cell's outputs.
const (
	maxPrintedLines = 20
	maxPrintedBytes = 2000
)

// printedBefore returns the end of what a cell wrote before it failed. It leaves out
// standard error unless the program crashed or was stopped, since the message of any
// other failure quotes that.
func printedBefore(stdout, stderr string) string {
	beforeTrace, crashed := cutCrash(stderr)
	if !crashed {
		beforeTrace = ""
	}
	ends := []string{endOf(stdout), endOf(beforeTrace)}
	return strings.Join(slices.DeleteFunc(ends, func(end string) bool { return end == "" }), "\n")
}

// endOf returns the last lines of text, after "…" if there were more.
func endOf(text string) string {
	text = strings.TrimRight(text, " \t\r\n")
	lines := strings.Split(text[max(0, len(text)-maxPrintedBytes):], "\n")
	end := strings.Join(lines[max(0, len(lines)-maxPrintedLines):], "\n")
	if len(end) < len(text) {
		return "…\n" + strings.ToValidUTF8(end, "")
	}
	return end
}

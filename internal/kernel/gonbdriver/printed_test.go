//go:build unix

package gonbdriver

import (
	"strings"
	"testing"
)

func TestPrintedBefore(t *testing.T) {
	const trace = "panic: no\n\ngoroutine 1 [running]:\nmain.main()\n"
	for _, c := range []struct{ stdout, stderr, want string }{
		{"", trace, ""},
		{"clue\n", "logged\n" + trace, "clue\nlogged"},
		{"clue\n", "quoted in the message\n", "clue"},
		{"", "logged\n" + quitBanner + "\ngoroutine 1", "logged"},
		{strings.Repeat("a\n", 1000) + "z", "", "…\n" + strings.Repeat("a\n", maxPrintedLines-1) + "z"},
		{strings.Repeat("я", 5000) + "z", "", "…\n" + strings.Repeat("я", maxPrintedBytes/2-1) + "z"},
	} {
		if got := printedBefore(c.stdout, c.stderr); got != c.want {
			t.Errorf("%.40q and %q: got %q, want %q", c.stdout, c.stderr, got, c.want)
		}
	}
}

package run

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// echoed returns what is shown of a cell that prints text in pieces of this size.
func echoed(t *testing.T, text string, size int) string {
	var out strings.Builder
	e := &echo{mark: "a | ", show: progress.New(&out, locale.English).Print}
	for piece := range slices.Chunk([]byte(text), size) {
		e.add(string(piece))
		if len(e.open) > maxLine {
			t.Fatalf("%d bytes are held", len(e.open))
		}
	}
	e.endLine()
	e.endLine()
	return out.String()
}

func TestEcho(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"", ""},
		{"раз\n\n\tдва 100%\r\nтри", "a | раз\na | \na | \tдва 100%\na | три\n"},
		{"\x1b[1;31mred\n\x1b[0m", "a | red\n"},
		{"\x1b[2J\x1b[5A\x1b]0;title\atext\a\u009b\n", "a | text\uFFFD\n"},
		{"10%\r20%\r", "a | 20%\n"},
		{strings.Repeat("\r[##  ] 50%", 10_000) + "\r[####] 100%\n", "a | [####] 100%\n"},
	} {
		for _, size := range []int{3, 1000, 1 << 20} {
			if got := echoed(t, c.text, size); got != c.want {
				t.Errorf("%.40q in pieces of %d: got %.80q, want %q", c.text, size, got, c.want)
			}
		}
	}
}

func TestEchoCutsAnEndlessLine(t *testing.T) {
	const count = 20_000
	for _, unit := range []string{"表", "\x1b[38;5;196m表\x1b[0m"} {
		got := echoed(t, strings.Repeat(unit, count), 1000)
		if strings.Count(got, "\n") < 3 || strings.NewReplacer("a | ", "", "\n", "").Replace(got) != strings.Repeat("表", count) {
			t.Errorf("a line of %q is spoilt, or not cut", unit)
		}
	}
}

func FuzzEcho(f *testing.F) {
	f.Add("a\r\x1b[31mb\x1b]\n\x9b", uint8(3))
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		got := echoed(t, text, int(size)+1)
		if strings.ContainsFunc(got, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
			t.Errorf("a control character in %q", got)
		}
		if whole := echoed(t, text, len(text)+1); got != whole {
			t.Errorf("got %q in pieces, and %q at once", got, whole)
		}
	})
}

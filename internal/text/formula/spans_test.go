package formula

import (
	"fmt"
	"strings"
	"testing"
)

func TestSpans(t *testing.T) {
	names := map[Kind]string{Math: "math", Verbatim: "verbatim", OpenFence: "open", Comment: "comment"}
	for source, want := range map[string]string{
		`$ a<b $, 8$\times$8, $5 or $6`: `math($ a<b $) math($\times$)`,
		"`$a$` \\* \\le [b](<c $d$>)":   "verbatim(`$a$`) verbatim(\\*) verbatim(](<c $d$>)",
		"<!-- $a --> b$ <!-- c":         "comment(<!-- $a -->)",
		"~~~\n$a$\n~~~\n```go\n$b$":     "verbatim(~~~\n$a$\n~~~) open(```go\n$b$)",
		"a\n\n    $b$\n- c\n\n    $d$":  "verbatim(    $b$) math($d$)",
	} {
		var got []string
		for _, s := range Spans(source) {
			got = append(got, fmt.Sprintf("%s(%s)", names[s.Kind], source[s.Start:s.End]))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, want %q", source, got, want)
		}
	}
}

func FuzzSpans(f *testing.F) {
	f.Add("$a$ `b` <!-- c --> \\[\\d\\] ](e) \\begin{f}\n\n    g\n```")
	f.Fuzz(func(t *testing.T, source string) {
		end := 0
		for _, s := range Spans(source) {
			if s.Start < end || s.End <= s.Start || s.End > len(source) {
				t.Fatalf("%q: the span %v follows %d", source, s, end)
			}
			end = s.End
		}
	})
}

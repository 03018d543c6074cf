package highlight

import (
	"strings"
	"testing"
)

func TestHTML(t *testing.T) {
	got := HTML("%%\nif n := 0x1f; ход(n) { // \"<\n\ts = `a\n!b` + \"\\\"\" + nil /* a", "go")
	for _, want := range []string{`"hl-m">%%<`, `"hl-k">if<`, `"hl-n">0x1f<`, `"hl-f">ход<`, `"hl-c">// &#34;&lt;<`, "\"hl-s\">`a\n!b`<", `"hl-b">nil<`, `"hl-c">/* a<`} {
		if !strings.Contains(got, want) {
			t.Errorf("no %s in %s", want, got)
		}
	}
}

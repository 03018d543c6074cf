package terminal

import "testing"

func TestHTML(t *testing.T) {
	for text, want := range map[string]string{
		"10%\r55%\r100%\r\nab\bc <x>\n":   "100%\nac &lt;x&gt;",
		"one\ntwo\x1b[A\x1b[2Kthree":      "three\ntwo",
		"\x1b[4;9ma\x1b[24mb\x1b[mc":      `<span style="text-decoration: underline line-through;">a</span><span style="text-decoration: line-through;">b</span>c`,
		"\x1b[48;2;1;2;3m<\x1b]0;title\a": `<span style="background:#010203;">&lt;</span>`,
	} {
		if got := HTML(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

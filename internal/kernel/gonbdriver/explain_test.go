//go:build unix

package gonbdriver

import "testing"

func TestFindPanic(t *testing.T) {
	const trace = "\n\ngoroutine 1 [running]:\nmain.main()\n"
	for stderr, want := range map[string]string{
		"panic: a\n\tb" + trace:                            "panic: a\n\tb",
		"panic: printed\nno newlinepanic: real" + trace:    "panic: real",
		"panic: first\n\tpanic: second" + trace:            "panic: first\n\tpanic: second",
		"panic: fatal error: x" + trace:                    "panic: fatal error: x",
		"panic: nil\n[signal SIGSEGV: …]" + trace:          "panic: nil",
		"fatal error: stack overflow\n\nruntime stack:\nf": "fatal error: stack overflow",
		"panic: only printed\n":                            "",
	} {
		if got, _ := findPanic(stderr); got != want {
			t.Errorf("%q: got %q, want %q", stderr, got, want)
		}
	}
}

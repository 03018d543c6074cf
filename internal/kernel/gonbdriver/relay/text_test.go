//go:build unix

package relay

import (
	"testing"
	"unicode/utf8"
)

func TestOnlyIncompleteTextIsHeldBack(t *testing.T) {
	s := stream{tracePath: []byte("/cells")}
	const text = "aя€😀"
	for n := 1; n <= len(text); n++ {
		want := n
		for !utf8.ValidString(text[:want]) {
			want--
		}
		if got := s.completeLength([]byte(text[:n])); got != want {
			t.Errorf("of %d bytes %d can go, want %d", n, got, want)
		}
	}
	if got := s.completeLength([]byte("f()\n\t/cells/main.go:")); got != len("f()\n") {
		t.Errorf("%d bytes of an incomplete trace can go", got)
	}
}

package mdtext

import "testing"

// That the results read back as their text is tested where pages are drawn.
func TestSpelling(t *testing.T) {
	for _, c := range [][2]string{
		{Escape("Петя, (7, S): 1-2."), "Петя, (7, S): 1-2."},
		{Escape("19. a*b\n| $5"), `19\. a\*b \| \$5`},
		{Paragraphs("\na\r\n- b\n \n\nc\n"), "a  \n\\- b\n\nc"},
		{Code("x + 1"), "`x + 1`"},
		{Code("a``b"), "``` a``b ```"},
		{Block("go", "```\n"), "````go\n```\n````\n"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

package markdown

import (
	"strings"
	"testing"
)

// FuzzFences checks that whatever stands in a block of code is left alone.
func FuzzFences(f *testing.F) {
	for _, seed := range []string{
		"::: {.callout-tip title=\"a\" #b}\nc\n:::", "- ```{note} a\n  :class: dropdown\n  ```", "> :::{math}\n> a", "(a)=\n~~~{figure} b", "[^a]: [^b]\n    [^c]: - [x] ~1~~\n[^b]:", ":::: a\n::: b\n:::",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		Convert(source)
		mark := strings.Repeat("~", len(source)+3)
		code := mark + "\n" + source + "\n" + mark
		if got, _ := expandFences(code); strings.TrimSuffix(got, "\n") != code {
			t.Errorf("%q became %q", code, got)
		}
	})
}

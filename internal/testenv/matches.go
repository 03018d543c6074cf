package testenv

import "strings"

// Matches reports whether text is as want, in which ~ stands for anything.
func Matches(text, want string) bool {
	parts := strings.Split(want, "~")
	text, ok := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return ok && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		var found bool
		_, text, found = strings.Cut(text, part)
		ok = ok && found
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}

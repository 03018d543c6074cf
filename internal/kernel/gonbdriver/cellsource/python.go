package cellsource

import (
	"regexp"

	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// pythonHabits are what a pupil who knows Python writes, with the Go for each.
var pythonHabits = []struct {
	pattern func() *regexp.Regexp
	inGo    string
}{
	{lazy.Regexp(`^def\s`), "func f(n int) int { … }"},
	{lazy.Regexp(`^for\s.*\sin\s`), "for i := range 10 { … }"},
	{lazy.Regexp(`^while[\s(]`), "for n > 0 { … }"},
	{lazy.Regexp(`^(}\s*)?elif[\s(]`), "} else if n > 0 { … }"},
	{lazy.Regexp(`^(if\s.*|else):$`), "if n > 0 { … } else { … }"},
	{lazy.Regexp(`\binput\(`), "var n int; fmt.Scan(&n)"},
	{lazy.Regexp(`[\w)]\s*\*\*\s*[\w(]`), "1 << 10, math.Pow(2, 10)"},
	{lazy.Regexp(`'[^'\\]{2,}'`), `"text"`},
}

// notCode matches a string, a character or a comment of Go.
var notCode = lazy.Regexp("\"(\\\\.|[^\"\\\\])*\"|`[^`]*`|'(\\\\.|[^'\\\\])'|//.*")

// PythonAdvice returns the Go for a line that does not compile and looks like Python,
// or else the zero Message.
func PythonAdvice(line string) message.Message {
	line = notCode().ReplaceAllString(line, "_")
	for _, habit := range pythonHabits {
		if habit.pattern().MatchString(line) {
			return message.New("This looks like Python. In Go, write it like this: %s", habit.inGo)
		}
	}
	return message.Message{}
}

package cellsource

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// RepairUTF8 restores a word of a "%" command, each of whose bytes gonb has
// taken for a character. Other text is returned as it is.
func RepairUTF8(word string) string {
	var bytes []byte
	for _, r := range word {
		if r > 0xff {
			return word
		}
		bytes = append(bytes, byte(r))
	}
	if !utf8.Valid(bytes) {
		return word
	}
	return string(bytes)
}

// RepairEnvNotice restores the value in gonb's answer to %env. Other text is
// returned as it is.
func RepairEnvNotice(text string) string {
	name, quoted, _ := strings.Cut(text, "=")
	value, err := strconv.Unquote(strings.TrimSuffix(quoted, "\n"))
	if err != nil || !strings.HasPrefix(name, "Set: ") {
		return text
	}
	return fmt.Sprintf("%s=%q\n", name, RepairUTF8(value))
}

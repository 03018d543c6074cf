package problemfile

import (
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/spelling"
)

// hint returns a clause that goes at the end of another message.
func hint(format message.Format, args ...any) message.Message {
	return message.New("; %v", message.New(format, args...))
}

// Suggest returns a hint that names the nearest of known, or the zero Message
// if none is near.
func Suggest(word string, known []string) message.Message {
	question := spelling.Question(word, known)
	if question.IsZero() {
		return question
	}
	return hint("%v", question)
}

// suggestOrList is like [Suggest], but lists the choices if none is near.
func suggestOrList(word string, known []string) message.Message {
	if advice := Suggest(word, known); !advice.IsZero() || len(known) == 0 {
		return advice
	}
	const most = 20
	if len(known) > most {
		known = append(slices.Clone(known[:most]), "…")
	}
	return hint("expected one of: %s", strings.Join(known, ", "))
}

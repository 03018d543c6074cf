package studio

import (
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// notes are what a page tells of a piece of work.
type notes struct {
	Results  []string
	Error    string
	Warnings []string
}

// notes returns an error, which may be nil, and warnings in words.
func (v *visit) notes(err error, warnings ...message.Message) notes {
	n := notes{Warnings: v.texts(warnings)}
	if err != nil {
		n.Error = v.errorText(err)
	}
	return n
}

func (v *visit) texts(messages []message.Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, strings.TrimSpace(v.text(m)))
	}
	return texts
}

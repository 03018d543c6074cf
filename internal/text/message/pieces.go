package message

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// A Piece is a part of a format: plain text, a verb, or a choice of forms.
type Piece struct {
	Text  string
	Arg   int      // of a verb or a choice, counted from 1; 0 for plain text
	Verb  string   // without its index: "%5d"
	Forms []string // of a choice
}

// construct matches a verb, a choice or a note.
var construct = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d+)\])?([a-zA-Z%])|\{#(\d+) ([^{}]*)\}|\{@[^{}]*\}`)
})

// parsed maps a format to its pieces, since a handout uses each many times.
var parsed sync.Map

// Pieces returns the parts of a format, in order.
func Pieces(format string) iter.Seq[Piece] {
	pieces, ok := parsed.Load(format)
	if !ok {
		pieces, _ = parsed.LoadOrStore(format, parse(format))
	}
	return slices.Values(pieces.([]Piece))
}

func parse(format string) (pieces []Piece) {
	arg := 0 // of the last verb
	for {
		place := construct().FindStringIndex(format)
		if place == nil {
			return append(pieces, Piece{Text: format})
		}
		pieces = append(pieces, Piece{Text: format[:place[0]]})
		match := construct().FindStringSubmatch(format)
		flags, index, letter, choiceIndex, forms := match[1], match[2], match[3], match[4], match[5]
		format = format[place[1]:]

		switch {
		case letter == "%":
			pieces = append(pieces, Piece{Text: "%"})
		case letter != "":
			arg++
			if index != "" {
				arg, _ = strconv.Atoi(index) // it is all digits
			}
			pieces = append(pieces, Piece{Arg: arg, Verb: "%" + flags + strings.Replace(letter, "w", "v", 1)})
		case choiceIndex != "":
			agreesWith, _ := strconv.Atoi(choiceIndex)
			pieces = append(pieces, Piece{Arg: agreesWith, Forms: strings.Split(forms, "|")})
		}
	}
}

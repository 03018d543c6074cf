package message

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// A Piece is a part of a format: plain text, a verb, or a choice of forms.
type Piece struct {
	Text  string
	Arg   int      // of a verb or a choice, counted from 1; 0 for plain text
	Verb  string   // without its index: "%5d"
	Forms []string // of a choice
}

// Pieces returns the parts of a format, in order.
func Pieces(format string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		lastArg := 0
		for rest := format; rest != ""; {
			var piece Piece
			piece, rest = cutPiece(rest, lastArg)
			if piece.Verb != "" {
				lastArg = piece.Arg
			}
			if !yield(piece) {
				return
			}
		}
	}
}

// cutPiece returns the first piece of a format, and what follows it. A verb
// without an index takes the argument after lastArg.
func cutPiece(format string, lastArg int) (piece Piece, rest string) {
	switch {
	case strings.HasPrefix(format, "%%"):
		return Piece{Text: "%"}, format[2:]

	case strings.HasPrefix(format, "%"):
		end := strings.IndexFunc(format, unicode.IsLetter) + 1
		if end == 0 {
			return Piece{Text: format}, ""
		}
		piece = Piece{Arg: lastArg + 1, Verb: strings.Replace(format[:end], "w", "v", 1)}
		if flags, indexed, ok := strings.Cut(piece.Verb, "["); ok {
			index, letter, _ := strings.Cut(indexed, "]")
			piece.Arg, piece.Verb = argNumber(index), flags+letter
		}
		return piece, format[end:]

	case strings.HasPrefix(format, "{#"):
		choice, rest, _ := strings.Cut(format[2:], "}")
		index, forms, _ := strings.Cut(choice, " ")
		return Piece{Arg: argNumber(index), Forms: strings.Split(forms, "|")}, rest

	case strings.HasPrefix(format, "{@"):
		_, rest, _ = strings.Cut(format, "}")
		return Piece{}, rest
	}
	if next := strings.IndexAny(format[1:], "%{"); next >= 0 {
		return Piece{Text: format[:1+next]}, format[1+next:]
	}
	return Piece{Text: format}, ""
}

// argNumber returns 0 for an index that is no number, so that it prints nothing.
func argNumber(index string) int {
	n, _ := strconv.Atoi(index)
	return max(n, 0)
}

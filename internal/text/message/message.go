// Package message holds text whose language is not yet chosen.
//
// Code that finds a mistake does not know who will read of it. So it returns a
// [Message], which is an English format with its arguments, and whoever prints
// the message picks the language with package locale:
//
//	err := message.Errorf("%s has %d {#2 pile|piles}", name, n)
//	err.Error()                   // nim.yaml has 3 piles
//	locale.Russian.ErrorText(err) // в nim.yaml 3 кучи
package message

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

// A Format is an English text, and its key in the catalogue. Every constant of
// this type must have a Russian entry in package locale; a test finds them all.
//
// It has the verbs of package fmt, such as %s and %[2]d, and need not use every
// argument. An argument that is a Message, a Format or an error is translated
// too. There are two more constructs:
//
//	{#2 move|moves}  the form that agrees with the second argument
//	{@note}          prints nothing; it tells apart two uses of one English text
//
// A form agrees with an integer, by the language's rule for plurals, or with an
// [Agreer]. Russian lists the forms for 1, 2 and 5: {#2 ход|хода|ходов}.
type Format string

// An Agreer is an argument that picks a form itself, as a gender does.
type Agreer interface {
	// Form counts from 0. A number beyond the last form picks the last.
	Form() int
}

// A Message is a format with its arguments. The zero Message is the empty text.
type Message struct {
	format Format
	args   []any
}

// New returns a message. The arguments must not change afterwards.
func New(format Format, args ...any) Message { return Message{format, args} }

// Verbatim returns a message that is the same in every language.
func Verbatim(text string) Message { return New("%s", text) }

// Join returns the messages one after another, with a separator between them.
func Join(messages []Message, separator string) Message {
	args := make([]any, 0, 2*len(messages))
	for i, m := range messages {
		if i > 0 {
			args = append(args, separator)
		}
		args = append(args, m)
	}
	return Message{Format(strings.Repeat("%v", len(args))), args}
}

// IsZero reports whether m is the zero Message.
func (m Message) IsZero() bool { return m.format == "" }

// String returns the message in English.
func (m Message) String() string { return m.In(English{}) }

// A Language is what [Message.In] needs to know of a language.
type Language interface {
	// Translate returns the language's own version of a format.
	Translate(Format) string
	// PluralForm returns which form of a word follows n, counting from 0.
	PluralForm(n int) int
	// Requote puts the language's own quotation marks on what %q has printed.
	Requote(quoted string) string
}

// English is the language in which formats are written.
type English struct{}

// Translate returns the format as it is.
func (English) Translate(format Format) string { return string(format) }

// PluralForm returns 0 for the singular, and 1 for the plural.
func (English) PluralForm(n int) int {
	if n == 1 || n == -1 {
		return 0
	}
	return 1
}

// Requote returns the text as it is.
func (English) Requote(quoted string) string { return quoted }

// RussianPluralForm tells 1 ход from 2 хода and 5 ходов. It is here, and not with the
// catalogue, because the words of a problem file need it too.
func RussianPluralForm(n int) int {
	lastTwo := max(n%100, -(n % 100))
	last := lastTwo % 10
	switch {
	case lastTwo/10 == 1 || last == 0 || last > 4:
		return 2
	case last == 1:
		return 0
	}
	return 1
}

// In returns the message in a language.
func (m Message) In(lang Language) string {
	var text strings.Builder
	for piece := range Pieces(lang.Translate(m.format)) {
		switch {
		case piece.Arg == 0:
			text.WriteString(piece.Text)
		case piece.Arg > len(m.args):
			text.WriteString("%!(MISSING " + strconv.Itoa(piece.Arg) + ")")
		case piece.Forms != nil:
			form := formOf(m.args[piece.Arg-1], lang)
			text.WriteString(piece.Forms[min(form, len(piece.Forms)-1)])
		case strings.HasSuffix(piece.Verb, "q"):
			text.WriteString(lang.Requote(fmt.Sprintf(piece.Verb, translated(m.args[piece.Arg-1], lang))))
		default:
			fmt.Fprintf(&text, piece.Verb, translated(m.args[piece.Arg-1], lang))
		}
	}
	return text.String()
}

// translated returns an argument as package fmt should see it.
func translated(arg any, lang Language) any {
	switch arg := arg.(type) {
	case Message:
		return arg.In(lang)
	case Format:
		return New(arg).In(lang)
	case error:
		return Of(arg).In(lang)
	}
	return arg
}

func formOf(arg any, lang Language) int {
	if agreer, ok := arg.(Agreer); ok {
		return agreer.Form()
	}
	if number := reflect.ValueOf(arg); number.CanInt() {
		return lang.PluralForm(int(number.Int()))
	}
	return 0
}

package explain

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Markdown is an argument of [Say] that is Markdown already, such as the rows
// of a table. It is not escaped.
type Markdown string

// Say displays Markdown under the notebook cell, and elsewhere prints it.
//
// The format is Markdown, with TeX between dollars and the verbs of package fmt.
// The arguments are text: a star, a dollar or a tag in one is shown as it is, on
// one line. To pass Markdown, or text for a formula or a code span, convert it
// to [Markdown]. Numbers are never escaped.
//
// A slice is written as its elements with commas between them, or as "none". An
// error of gamebook is written in the default language: see [SetLang].
func Say(format string, args ...any) {
	text := sprintf(format, args, document.EscapeMarkdown)
	if display.InNotebook() {
		display.Markdown(text)
	} else {
		fmt.Println(text)
	}
}

// Claim panics unless holds is true, which fails the cell with "it is not true
// that" and the claim. It keeps a notebook from saying what is false, and from
// running with a parameter that it cannot handle. The format and the arguments
// are as in [Say], but are plain text.
func Claim(holds bool, format string, args ...any) {
	if !holds {
		claim := sprintf(format, args, func(text string) string { return text })
		panic(display.DefaultLang().Sprintf("it is not true that %s", claim))
	}
}

// sprintf fills in a format, passing the text of the arguments through escape.
func sprintf(format string, args []any, escape func(string) string) string {
	wrapped := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case Markdown, int: // an int may be the width in "%*d"
			wrapped[i] = arg
		default:
			wrapped[i] = argument{arg, escape}
		}
	}
	return fmt.Sprintf(format, wrapped...)
}

// An argument prints a value in the way that [Say] describes.
type argument struct {
	value  any
	escape func(string) string
}

// Format implements [fmt.Formatter].
func (a argument) Format(w fmt.State, verb rune) {
	fmt.Fprint(w, a.text(fmt.FormatString(w, verb), a.value))
}

func (a argument) text(verb string, value any) string {
	switch value := value.(type) {
	case Markdown:
		return fmt.Sprintf(verb, value)
	case error:
		return a.escape(display.DefaultLang().ErrorText(value))
	case fmt.Stringer, []byte:
		return a.escape(fmt.Sprintf(verb, value))
	}
	v := reflect.ValueOf(value)
	isNumber := v.CanInt() || v.CanUint() || v.CanFloat()
	isLetter := strings.HasSuffix(verb, "c") || strings.HasSuffix(verb, "q")
	switch {
	case isNumber && !isLetter:
		return fmt.Sprintf(verb, value)
	case v.Kind() != reflect.Slice:
		return a.escape(fmt.Sprintf(verb, value))
	case v.Len() == 0:
		return display.DefaultLang().Text(message.New("{@an empty list}none"))
	}
	elements := make([]string, v.Len())
	for i := range elements {
		elements[i] = a.text(verb, v.Index(i).Interface())
	}
	return strings.Join(elements, ", ")
}

package explain

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/gamebook/gamebook/internal/document"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/kernel/display"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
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
// A slice or an array is written as its elements with commas between them, or as
// "none"; one inside another is in parentheses. A mistake in a problem file is
// written without the line that it points to.
//
// An error of gamebook, a [solver.Label] and a [piles.Answer] are written in the
// default language: see [SetLang]. Nothing else is translated, so a
// [solver.Outcome], a [solver.Period] and the result of a String method that you
// call yourself stay English.
//
// Say panics, which fails the cell, if an argument is missing, is left over or
// does not suit its verb. Write %% for a percent sign.
func Say(format string, args ...any) {
	if !formatFits(format, args) {
		panic(display.DefaultLang().Sprintf("the format %q does not fit its arguments: give each verb one argument of its type, and write %s for a percent sign", format, "%%"))
	}
	text := sprintf(format, args, markdownText)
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
		claim := sprintf(format, args, plainText)
		panic(display.DefaultLang().Sprintf("it is not true that %s", claim))
	}
}

// A textStyle says how the text of an argument is written.
type textStyle struct {
	escape    func(string) string
	errorText func(error) message.Message
}

var (
	markdownText = textStyle{document.EscapeMarkdown, problemfile.BriefMessage}
	plainText    = textStyle{func(text string) string { return text }, message.Of}
)

// sprintf fills in a format, writing the arguments in a style.
func sprintf(format string, args []any, style textStyle) string {
	wrapped := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case Markdown, int: // an int may be the width in "%*d"
			wrapped[i] = arg
		default:
			wrapped[i] = argument{arg, style}
		}
	}
	return fmt.Sprintf(format, wrapped...)
}

// An argument prints a value in the way that [Say] describes.
type argument struct {
	value any
	style textStyle
}

// Format implements [fmt.Formatter].
func (a argument) Format(w fmt.State, verb rune) {
	fmt.Fprint(w, a.style.text(fmt.FormatString(w, verb), a.value))
}

func (s textStyle) text(verb string, value any) string {
	lang := display.DefaultLang()
	if elements, ok := elementsOf(value); ok {
		if len(elements) == 0 {
			return lang.Sprintf("{@an empty list}none")
		}
		return s.list(verb, elements)
	}
	switch value := value.(type) {
	case Markdown:
		return fmt.Sprintf(verb, value)
	case error:
		return s.escape(lang.Text(s.errorText(value)))
	case solver.Label:
		return s.escape(fmt.Sprintf(verb, lang.Text(labelName(value))))
	case piles.Answer:
		return s.escape(fmt.Sprintf(verb, lang.Text(answerLine(value))))
	case fmt.Stringer:
		return s.escape(fmt.Sprintf(verb, value))
	}
	v := reflect.ValueOf(value)
	isNumber := v.CanInt() || v.CanUint() || v.CanFloat()
	isLetter := strings.HasSuffix(verb, "c") || strings.HasSuffix(verb, "q")
	if isNumber && !isLetter {
		return fmt.Sprintf(verb, value)
	}
	return s.escape(fmt.Sprintf(verb, value))
}

func (s textStyle) list(verb string, elements []any) string {
	texts := make([]string, len(elements))
	for i, element := range elements {
		if inner, ok := elementsOf(element); ok {
			texts[i] = "(" + s.list(verb, inner) + ")"
		} else {
			texts[i] = s.text(verb, element)
		}
	}
	return strings.Join(texts, ", ")
}

// elementsOf returns the elements of a slice or an array, unless it has a text
// of its own.
func elementsOf(value any) (elements []any, isList bool) {
	v := reflect.ValueOf(value)
	if hasOwnText(value) || v.Kind() != reflect.Slice && v.Kind() != reflect.Array {
		return nil, false
	}
	for i := range v.Len() {
		elements = append(elements, v.Index(i).Interface())
	}
	return elements, true
}

func hasOwnText(value any) bool {
	switch value.(type) {
	case error, fmt.Stringer, []byte:
		return true
	}
	return false
}

// labelName returns a label as plots show it.
func labelName(label solver.Label) message.Message {
	switch label.Outcome {
	case solver.Win:
		return message.New("{@label}W%d", label.Depth)
	case solver.Loss:
		return message.New("{@label}L%d", label.Depth)
	case solver.Draw:
		return message.New("{@label}D")
	}
	return message.Verbatim(label.String())
}

// answerLine returns an answer as "gamebook solve" prints it.
func answerLine(answer piles.Answer) message.Message {
	values := message.Verbatim(strings.Trim(fmt.Sprint(answer.Values), "[]"))
	if len(answer.Values) == 0 {
		values = message.New("no match")
	}
	if answer.Partial {
		values = message.New("%s (searched up to %d)", values, answer.SearchedTo)
	}
	return message.New("%s: %v", answer.Question, values)
}

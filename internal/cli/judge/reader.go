package judge

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/files/usertext"
	"github.com/gamebook/gamebook/internal/text/message"
)

// maxInput bounds the input, at over ten times the largest of either problem in UTF-16.
const maxInput = 4 << 20

// A reader takes numbers from a text. It keeps the first error for finish,
// and yields zeros after it.
type reader struct {
	name     string
	reminder message.Format // ends the error for a number too few or too many
	rest     string         // not yet read
	at       place          // of rest
	err      error
}

// A place is a line and a column in characters, both from 1.
type place struct{ line, column int }

func newReader(name string, input io.Reader, reminder message.Format) *reader {
	text, err := readText(name, input)
	return &reader{name: name, reminder: reminder, rest: text, at: place{1, 1}, err: err}
}

func readText(name string, input io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(input, maxInput+1))
	if err != nil {
		return "", err
	}
	if len(data) > maxInput {
		return "", message.Errorf("%s: larger than %d MB, the limit on input", name, maxInput>>20)
	}
	text, err := usertext.Decode(data)
	if err != nil {
		return "", message.Errorf("%s: %w", name, err)
	}
	return text, nil
}

// Typeset statements have a minus sign, a hyphen or a dash for "-".
var minuses = strings.NewReplacer("−", "-", "‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-")

// blank reports whether c is white space or invisible: the zero-width marks that
// come with pasted text, or the Ctrl-Z that ends a DOS file.
func blank(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) || c == 0x1A }

// token returns the next token and its place. At the end it returns "" and the
// place just after the last token.
func (r *reader) token() (string, place) {
	trimmed := strings.TrimLeftFunc(r.rest, blank)
	if trimmed == "" {
		return "", r.at
	}
	for _, c := range r.rest[:len(r.rest)-len(trimmed)] {
		r.at.column++
		if c == '\n' {
			r.at = place{r.at.line + 1, 1}
		}
	}
	end := strings.IndexFunc(trimmed, blank)
	if end < 0 {
		end = len(trimmed)
	}
	token, start := trimmed[:end], r.at
	r.rest = trimmed[end:]
	r.at.column += utf8.RuneCountInString(token)
	return token, start
}

// number reads a whole number from low to high. name is the number's name in
// the problem.
func (r *reader) number(name message.Message, low, high int64) int64 {
	if r.err != nil {
		return 0
	}
	token, where := r.token()
	n, err := strconv.ParseInt(minuses.Replace(token), 10, 64)
	switch {
	case token == "":
		r.fail(where, "%s; %s", message.New("%s is missing", name), r.reminder)
	case errors.Is(err, strconv.ErrSyntax):
		mistake := message.New("%s is %s, but must be a whole number in plain digits", name, quote(token))
		if strings.ContainsAny(token, ",;") {
			mistake = message.New("%s, with only spaces or line breaks between numbers", mistake)
		}
		r.fail(where, "%s", mistake)
	case err != nil || n < low || n > high:
		r.fail(where, "%s is %s, but must be from %d to %d", name, quote(token), low, high)
	default:
		return n
	}
	return 0
}

// finish returns the first error. Input that is left over is an error too.
func (r *reader) finish() error {
	if token, where := r.token(); r.err == nil && token != "" {
		r.fail(where, "%s; %s", message.New("%s is one token too many", quote(token)), r.reminder)
	}
	return r.err
}

func (r *reader) fail(where place, format message.Format, args ...any) {
	r.err = message.Errorf("%s:%d:%d: %s", r.name, where.line, where.column, message.New(format, args...))
}

// quote makes a token safe for a terminal, and cuts a long one short.
func quote(token string) message.Message {
	const longest = 40
	if utf8.RuneCountInString(token) > longest {
		return message.New("%q…", string([]rune(token)[:longest]))
	}
	return message.New("%q", token)
}

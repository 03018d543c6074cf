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

// A reader takes numbers from a text. It keeps the first mistake for finish,
// and yields zeros after it.
type reader struct {
	name string
	rest string // not yet read
	at   place  // of rest

	mistake  message.Message
	where    place
	miscount bool // the mistake is a number too few or too many
}

// A place is a line and a column in characters, both from 1.
type place struct{ line, column int }

func newReader(name string, input io.Reader) (*reader, error) {
	data, err := io.ReadAll(io.LimitReader(input, maxInput+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxInput {
		return nil, message.Errorf("%s: larger than %d MB, the limit on input", name, maxInput>>20)
	}
	text, err := usertext.Decode(data)
	if err != nil {
		return nil, message.Errorf("%s: %w", name, err)
	}
	return &reader{name: name, rest: text, at: place{1, 1}}, nil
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
	if !r.mistake.IsZero() {
		return 0
	}
	var token string
	token, r.where = r.token()
	n, err := strconv.ParseInt(minuses.Replace(token), 10, 64)
	switch {
	case token == "":
		r.mistake, r.miscount = message.New("%s is missing", name), true
	case errors.Is(err, strconv.ErrSyntax):
		r.mistake = message.New("%s is %s, but must be a whole number in plain digits", name, quote(token))
		if strings.ContainsAny(token, ",;") {
			r.mistake = message.New("%s, with only spaces or line breaks between numbers", r.mistake)
		}
	case err != nil || n < low || n > high:
		r.mistake = message.New("%s is %s, but must be from %d to %d", name, quote(token), low, high)
	default:
		return n
	}
	return 0
}

// finish returns the first mistake. Input that is left over is a mistake too.
// If there are too few or too many numbers, the error ends with the reminder.
func (r *reader) finish(reminder message.Format) error {
	if r.mistake.IsZero() {
		var token string
		token, r.where = r.token()
		if token == "" {
			return nil
		}
		r.mistake, r.miscount = message.New("%s is one token too many", quote(token)), true
	}
	if r.miscount {
		r.mistake = message.New("%s; %s", r.mistake, reminder)
	}
	return message.Errorf("%s:%d:%d: %s", r.name, r.where.line, r.where.column, r.mistake)
}

// quote makes a token safe for a terminal, and cuts a long one short.
func quote(token string) message.Message {
	const longest = 40
	if utf8.RuneCountInString(token) > longest {
		return message.New("%q…", string([]rune(token)[:longest]))
	}
	return message.New("%q", token)
}

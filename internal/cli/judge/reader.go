package judge

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/files/usertext"
)

// maxInput bounds the input, at over ten times the largest of either problem in UTF-16.
const maxInput = 4 << 20

// A reader takes numbers from a text. It keeps the first mistake for finish,
// and yields zeros after it.
type reader struct {
	name string
	rest string // not yet read
	at   place  // of rest

	mistake  string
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
		return nil, fmt.Errorf("%s: larger than %d MB, the limit on input", name, maxInput>>20)
	}
	text, err := usertext.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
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
		if r.at.column++; c == '\n' {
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

// number reads a whole number from low to high, which mistakes call what.
func (r *reader) number(what string, low, high int64) int64 {
	if r.mistake != "" {
		return 0
	}
	var token string
	token, r.where = r.token()
	n, err := strconv.ParseInt(minuses.Replace(token), 10, 64)
	switch {
	case token == "":
		r.mistake, r.miscount = what+" is missing", true
	case errors.Is(err, strconv.ErrSyntax):
		r.mistake = fmt.Sprintf("%s is %s, but must be a whole number in plain digits", what, quote(token))
		if strings.ContainsAny(token, ",;") {
			r.mistake += ", with only spaces or line breaks between numbers"
		}
	case err != nil || n < low || n > high:
		r.mistake = fmt.Sprintf("%s is %s, but must be from %d to %d", what, quote(token), low, high)
	default:
		return n
	}
	return 0
}

// finish returns the first mistake, counting any input left over as one. If the
// count of numbers is wrong, the error ends with format.
func (r *reader) finish(format string) error {
	if r.mistake == "" {
		var token string
		if token, r.where = r.token(); token == "" {
			return nil
		}
		r.mistake, r.miscount = quote(token)+" is one token too many", true
	}
	if r.miscount {
		r.mistake += "; " + format
	}
	return fmt.Errorf("%s:%d:%d: %s", r.name, r.where.line, r.where.column, r.mistake)
}

// quote makes a token safe for a terminal, and cuts a long one short.
func quote(token string) string {
	const longest = 40
	if utf8.RuneCountInString(token) > longest {
		return fmt.Sprintf("%.*q…", longest, token)
	}
	return strconv.Quote(token)
}

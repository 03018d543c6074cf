package problemfile

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/message"
)

type tokenKind int

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	signToken
)

type token struct {
	kind tokenKind
	text string // a sign is in its plain spelling
	at   Pos
}

// isName reports whether t is a word other than a keyword.
func (t token) isName() bool { return t.kind == wordToken && !slices.Contains(keywords(), t.text) }

// describe returns t as a message shows it.
func (t token) describe() message.Message {
	if t.kind == endToken {
		return message.New("the end of the line")
	}
	return quoted(t.text)
}

func quoted(text string) message.Message {
	return message.New(`"%s"{@token}`, strings.Map(printable, text))
}

// keywords returns the words that join expressions.
var keywords = sync.OnceValue(func() []string {
	var words []string
	for _, op := range operator.Table {
		if op.Reserved && (op.Form == operator.Infix || op.Form == operator.Prefix) {
			words = append(words, op.Name)
		}
	}
	return append(words, "if", "else", "for", "in", "where")
})

// plainSigns spells the signs of a typeset statement as they are typed.
var plainSigns = map[rune]string{
	'≥': ">=", '⩾': ">=", '≧': ">=", '≤': "<=", '⩽': "<=", '≦': "<=", '≠': "!=",
	'×': "*", '·': "*", '⋅': "*", '∙': "*", '∗': "*",
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '‒': "-",
	'÷': "/", '…': "..",
}

// isSign reports whether the parser knows a sign, if only to give a hint.
func isSign(text string) bool {
	return text == ".." || signHints[text] != "" || operator.Find(operator.Infix, text) != nil
}

func isWordStart(r rune) bool { return r == '_' || unicode.IsLetter(r) }
func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isWordPart(r rune) bool  { return isWordStart(r) || isDigit(r) || unicode.IsMark(r) }

// isName reports whether text is a letter followed by letters and digits.
func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return isWordStart(first) && strings.TrimFunc(text, isWordPart) == ""
}

// lex splits s into tokens, the last of which is an endToken. A character that
// it does not know is a sign, which the parser refuses.
func lex(s scalar) []token {
	var tokens []token
	for i := 0; i < len(s.text); {
		c, start := s.text[i], i
		i++
		kind := signToken
		switch {
		case unicode.IsSpace(c):
			continue
		case isWordStart(c):
			kind = wordToken
			for i < len(s.text) && isWordPart(s.text[i]) {
				i++
			}
		case isDigit(c):
			kind = numberToken
			for i < len(s.text) && (isDigit(s.text[i]) || s.text[i] == '_') {
				i++
			}
		case i < len(s.text) && isSign(string(s.text[start:i+1])):
			i++
		}
		text := string(s.text[start:i])
		if plain, ok := plainSigns[c]; ok {
			text = plain
		}
		tokens = append(tokens, token{kind, text, s.places[start]})
	}
	return append(tokens, token{endToken, "", s.places[len(s.text)]})
}

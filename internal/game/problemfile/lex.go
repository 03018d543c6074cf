package problemfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A token is a word, a number, or a sign in its plain spelling.
type token struct {
	text string // empty at the end of a value
	at   Pos
}

func (t token) isEnd() bool    { return t.text == "" }
func (t token) isNumber() bool { return strings.IndexFunc(t.text, isDigit) == 0 }
func (t token) isWord() bool   { return isWord(t.text) }
func (t token) isName() bool   { return t.isWord() && !slices.Contains(keywords, t.text) }

// describe returns t as a message shows it.
func (t token) describe() message.Message {
	if t.isEnd() {
		return message.New("the end of the line")
	}
	return quoted(t.text)
}

func quoted(text string) message.Message {
	return message.New(`"%s"{@token}`, strings.Map(printable, text))
}

// keywords are the words that join expressions.
var keywords = []string{"and", "or", "not", "if", "else", "for", "in", "where"}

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

// isWord reports whether text is a letter followed by letters and digits.
func isWord(text string) bool {
	return strings.IndexFunc(text, isWordStart) == 0 && strings.TrimFunc(text, isWordPart) == ""
}

// lex splits s into tokens, the last of which marks the end. A character that
// it does not know is a sign, which the parser refuses.
func lex(s scalar) []token {
	var tokens []token
	for i := 0; i < len(s.text); {
		c, start := s.text[i], i
		i++
		switch {
		case unicode.IsSpace(c):
			continue
		case isWordStart(c):
			for i < len(s.text) && isWordPart(s.text[i]) {
				i++
			}
		case isDigit(c):
			for i < len(s.text) && (isDigit(s.text[i]) || s.text[i] == '_') {
				i++
			}
		case i < len(s.text) && isSign(string(s.text[start:i+1])):
			i++
		}
		text := cmp.Or(plainSigns[c], string(s.text[start:i]))
		tokens = append(tokens, token{text, s.places[start]})
	}
	return append(tokens, token{"", s.end()})
}

package problemfile

import (
	"strings"
	"unicode"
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

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the line"
	}
	return `"` + strings.Map(printable, t.text) + `"`
}

// plainSigns spells the signs of a typeset statement as they are typed.
var plainSigns = map[rune]string{
	'≥': ">=", '⩾': ">=", '≧': ">=", '≤': "<=", '⩽': "<=", '≦': "<=", '≠': "!=",
	'×': "*", '·': "*", '⋅': "*", '∙': "*", '∗': "*",
	'−': "-", '–': "-", '—': "-", '‐': "-", '‑': "-", '‒': "-",
	'÷': "/", '…': "..",
}

// longSigns are the signs of two characters, those that only get a hint too.
var longSigns = map[string]bool{
	"**": true, "//": true, "<=": true, ">=": true, "==": true, "!=": true, "..": true,
	"=>": true, "=<": true, "<>": true, "&&": true, "||": true, "+=": true, "-=": true, "*=": true, "->": true,
}

func isWordStart(r rune) bool { return r == '_' || unicode.IsLetter(r) }
func isDigit(r rune) bool     { return '0' <= r && r <= '9' }
func isWordPart(r rune) bool  { return isWordStart(r) || isDigit(r) || unicode.IsMark(r) }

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
			for kind = wordToken; i < len(s.text) && isWordPart(s.text[i]); {
				i++
			}
		case isDigit(c):
			for kind = numberToken; i < len(s.text) && (isDigit(s.text[i]) || s.text[i] == '_'); {
				i++
			}
		case i < len(s.text) && longSigns[string(s.text[start:i+1])]:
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

package sanitize

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

type token struct {
	kind css.TokenType
	text string
}

// tokenize splits CSS into tokens. Each run of white space, control characters
// and comments becomes one space, so what stood apart cannot join up.
func tokenize(source string) []token {
	words := strings.FieldsFunc(source, func(r rune) bool { return r == ' ' || unicode.IsControl(r) })
	lexer := css.NewLexer(parse.NewInputString(strings.Join(words, " ")))
	var tokens []token
	for {
		switch kind, text := lexer.Next(); {
		case kind == css.ErrorToken:
			return tokens
		case kind != css.WhitespaceToken && kind != css.CommentToken:
			tokens = append(tokens, token{kind, string(text)})
		case len(tokens) > 0 && tokens[len(tokens)-1] != space:
			tokens = append(tokens, space)
		}
	}
}

var space = token{css.WhitespaceToken, " "}

func join(tokens []token) string {
	var b strings.Builder
	for _, t := range tokens {
		b.WriteString(t.text)
	}
	return strings.TrimSuffix(strings.TrimPrefix(b.String(), " "), " ")
}

// cut splits tokens around the first separator outside brackets. If there is
// none, found is css.ErrorToken.
func cut(tokens []token, separators ...css.TokenType) (before []token, found css.TokenType, after []token) {
	depth := 0
	for i, t := range tokens {
		if depth == 0 && slices.Contains(separators, t.kind) {
			return tokens[:i], t.kind, tokens[i+1:]
		}
		switch t.kind {
		case css.FunctionToken, css.LeftParenthesisToken, css.LeftBracketToken, css.LeftBraceToken:
			depth++
		case css.RightParenthesisToken, css.RightBracketToken, css.RightBraceToken:
			depth--
		}
	}
	return tokens, css.ErrorToken, nil
}

// forbidden holds the characters of escapes, blocks, at-rules and end tags.
const forbidden = `\{}@<`

// selfContained reports whether tokens can go into a style sheet without changing
// how the rest is read: they close all that they open, and hold nothing forbidden.
// The caller must look into url() tokens.
func selfContained(tokens []token) bool {
	var closers []css.TokenType
	for _, t := range tokens {
		if t.kind != css.URLToken && strings.ContainsAny(t.text, forbidden) {
			return false
		}
		switch t.kind {
		case css.BadStringToken, css.BadURLToken, css.UnicodeRangeToken: // browsers split these otherwise
			return false
		case css.StringToken:
			if !strings.HasSuffix(t.text[1:], t.text[:1]) {
				return false
			}
		case css.FunctionToken, css.LeftParenthesisToken:
			closers = append(closers, css.RightParenthesisToken)
		case css.LeftBracketToken:
			closers = append(closers, css.RightBracketToken)
		case css.RightParenthesisToken, css.RightBracketToken:
			if len(closers) == 0 || closers[len(closers)-1] != t.kind {
				return false
			}
			closers = closers[:len(closers)-1]
		}
	}
	return len(closers) == 0
}

// isCondition reports whether tokens are fit for a selector or a media query.
func isCondition(tokens []token) bool {
	return selfContained(tokens) && !slices.ContainsFunc(tokens, func(t token) bool { return t.kind == css.URLToken })
}

const maxNesting = 3 // of @media rules

// rules = ( selectors "{" declarations "}" | "@media" query "{" rules "}" | other ";" )*
func (c *cleaner) rules(tokens []token, nestingLeft int) string {
	var b strings.Builder
	for len(tokens) > 0 {
		head, separator, rest := cut(tokens, css.LeftBraceToken, css.SemicolonToken)
		var body []token
		if separator == css.LeftBraceToken {
			body, _, rest = cut(rest, css.RightBraceToken)
		}
		tokens = rest

		switch text := join(head); {
		case strings.HasPrefix(text, "@import"):
			c.removed(File, text)
		case strings.HasPrefix(text, "@media "):
			_, _, query := cut(head, css.AtKeywordToken)
			// Stored markup is drawn on white in either colour scheme.
			if nestingLeft > 0 && isCondition(query) && !strings.Contains(text, "prefers-color-scheme") {
				b.WriteString(text + "{" + c.rules(body, nestingLeft-1) + "}\n")
			}
		default:
			if selectors := c.selectors(head); selectors != "" {
				b.WriteString(selectors + "{" + c.declarations(body) + "}\n")
			}
		}
	}
	return b.String()
}

// selectors returns the safe ones of a list of selectors, each confined to the scope.
func (c *cleaner) selectors(list []token) string {
	var kept []string
	for len(list) > 0 {
		var selector []token
		selector, _, list = cut(list, css.CommaToken)
		for i, t := range selector {
			if t.kind == css.HashToken {
				selector[i].text = "#" + c.renamed(t.text[1:])
			}
		}
		text := join(selector)
		// A selector that begins with + or ~ would reach the scope's neighbours.
		if text == "" || strings.ContainsAny(text[:1], "+~|") || !isCondition(selector) {
			continue
		}
		if c.Scope != "" {
			text = "." + c.Scope + " " + text
		}
		kept = append(kept, text)
	}
	return strings.Join(kept, ",")
}

func (c *cleaner) styleAttribute(source string) string {
	safe, ok := c.styles[source]
	if !ok {
		safe = c.declarations(tokenize(source))
		c.styles[source] = safe
	}
	return safe
}

// declarations = ( property ":" value ";" )*
func (c *cleaner) declarations(list []token) string {
	var kept []string
	for len(list) > 0 {
		var declaration []token
		declaration, _, list = cut(list, css.SemicolonToken)
		name, _, rest := cut(declaration, css.ColonToken)
		property := join(name)
		if property == "" || !isName(property) {
			continue
		}
		value, ok := c.value(rest)
		coversPage := strings.EqualFold(property, "position") && strings.Contains(strings.ToLower(value), "fixed")
		if ok && value != "" && !coversPage {
			kept = append(kept, property+":"+value)
		}
	}
	return strings.Join(kept, ";")
}

// value returns the text of a value, if none of its functions loads anything.
func (c *cleaner) value(tokens []token) (string, bool) {
	if !selfContained(tokens) {
		return "", false
	}
	for i, t := range tokens {
		ok := true
		switch t.kind {
		case css.FunctionToken:
			ok = safeFunctions[strings.ToLower(strings.TrimSuffix(t.text, "("))]
		case css.URLToken:
			tokens[i].text, ok = c.url(t.text)
		}
		if !ok {
			return "", false
		}
	}
	return join(tokens), true
}

// url rewrites a url() that names an id of the page, or holds a bitmap.
func (c *cleaner) url(text string) (string, bool) {
	_, address, _ := strings.Cut(text, "(")
	address = strings.Trim(strings.TrimSuffix(address, ")"), ` "'`)
	format, _, isBase64 := strings.Cut(address, ";base64,")
	format, isImage := strings.CutPrefix(format, "data:image/")
	switch {
	case strings.HasPrefix(address, "#"):
		address = "#" + c.renamed(address[1:])
	case isImage && isBase64 && isName(format): // "svg+xml" is no name
		address = strings.ReplaceAll(address, " ", "")
	default:
		c.removed(StyleImage, address)
		return "", false
	}
	return "url(" + address + ")", !strings.ContainsAny(address, forbidden+` "'()[]*`)
}

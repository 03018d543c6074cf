package problemfile

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A parser reads the text of one value.
type parser struct {
	*reader
	scope   scope
	text    string
	tokens  []token
	nesting int
	failed  bool
}

// bailout is the panic with which a parser gives up on its value.
type bailout struct{}

// parse runs a grammar over the whole of a value, and reports whether that has
// no mistake.
func (r *reader) parse(n *yaml.Node, s scope, grammar func(*parser)) bool {
	text, ok := r.scalar(n, "one line for "+s.where)
	return ok && r.parseScalar(text, s, grammar)
}

func (r *reader) parseScalar(text scalar, s scope, grammar func(*parser)) (ok bool) {
	defer func() {
		if v := recover(); v != nil && v != (bailout{}) {
			panic(v)
		}
	}()
	p := &parser{reader: r, scope: s, text: text.String(), tokens: lex(text)}
	grammar(p)
	if p.peek().kind != endToken {
		p.unexpected("an operator")
	}
	return !p.failed
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.tokens[0]
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

// accept takes the next token if it is this word or sign.
func (p *parser) accept(text string) bool {
	if p.peek().text != text {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.unexpected(`"` + text + `"`)
	}
}

func (p *parser) fail(t token, format message.Format, args ...any) {
	p.errorf(t.at, format, args...)
	panic(bailout{})
}

// signHints are for the signs of other languages, and of school.
var signHints = map[string]string{
	"/":  "/ does not say how to round; write x // 2 to round down, or (x + 1) // 2 to round up",
	":":  ": does not divide; write x // 2 to round down, or (x + 1) // 2 to round up",
	"=":  "= sets a pile; write == to compare",
	"^":  "write ** for a power",
	"²":  "write ** 2 for a square",
	"=>": "write >= for \"at least\"",
	"=<": "write <= for \"at most\"",
	"<>": "write != for \"not equal\"",
	"&&": "write and instead of &&",
	"&":  "write and instead of &",
	"||": "write or instead of ||",
	"|":  "write or instead of |, or abs(…) for a magnitude",
	"!":  "write not instead of !",
	"+=": "write what the pile becomes, as in x + 1 or a = a + 1",
	"-=": "write what the pile becomes, as in x - 1 or a = a - 1",
	"*=": "write what the pile becomes, as in x * 2 or a = a * 2",
	"->": "write what the pile becomes, as in x + 1 or a = a + 1",
	".":  "numbers are whole, and a range has two dots, as in 1..69",
	"#":  "put a space before the # of a comment",
}

// wordHints are for operators written as words.
var wordHints = map[string]string{
	"и": "and", "или": "or", "не": "not", "если": "if", "иначе": "else", "где": "where", "mod": "%", "div": "//",
}

// unexpected gives up at the next token, with the best hint that there is.
func (p *parser) unexpected(want string) {
	t := p.peek()
	if hint, ok := signHints[t.text]; ok {
		p.fail(t, "%s", hint)
	}
	hint := ""
	switch {
	case wordHints[t.text] != "":
		hint = "; write " + wordHints[t.text]
	case t.kind == wordToken && len([]rune(t.text)) > 1 && !slices.Contains(keywords, t.text):
		hint = suggest(t.text, append([]string{"desc"}, keywords...))
	case want == "an operator" && (t.kind == wordToken && !slices.Contains(keywords, t.text) || t.text == "("):
		hint = "; write * to multiply"
	}
	p.fail(t, "expected %s, found %v%s", want, t, hint)
}

// list parses items with commas between them.
func list[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}

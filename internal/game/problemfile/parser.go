package problemfile

import (
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/game/operator"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A parser reads the text of one value.
type parser struct {
	*reader
	scope       scope
	text        string
	firstLine   int
	tokens      []token // those not yet read
	nesting     int
	inCondition bool // past the "if" of a move
	failed      bool // a mistake was reported, and parsing went on
}

// bailout is the panic with which a parser gives up on its value.
type bailout struct{}

// parse runs a grammar over the whole of a value, and reports whether that has
// no mistake.
func (r *reader) parse(n *yaml.Node, s scope, grammar func(*parser)) bool {
	text, ok := r.scalar(n, message.New("one line for %v", s.where))
	return ok && r.parseScalar(text, s, grammar)
}

func (r *reader) parseScalar(text scalar, s scope, grammar func(*parser)) (ok bool) {
	defer func() {
		if v := recover(); v != nil && v != (bailout{}) {
			panic(v)
		}
	}()
	p := &parser{reader: r, scope: s, text: text.String(), tokens: lex(text)}
	p.firstLine = p.peek().at.Line
	grammar(p)
	if !p.peek().isEnd() {
		p.unexpected(anOperator)
	}
	return !p.failed
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	t := p.tokens[0]
	if !t.isEnd() {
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
		p.unexpected("%v", quoted(text))
	}
}

// fail reports a mistake, and gives up on the value.
func (p *parser) fail(at Pos, format message.Format, args ...any) {
	if !p.scope.silent {
		p.errorf(at, format, args...)
	}
	panic(bailout{})
}

// signHints are for the signs of other languages, and of school.
var signHints = map[string]message.Format{
	"/":  "/ does not say how to round; write x // 2 to round down, or (x + 1) // 2 to round up",
	":":  ": does not divide; write x // 2 to round down, or (x + 1) // 2 to round up",
	"=":  "= sets a pile; write == to compare",
	"^":  "write ** for a power, or xor(a, b) for exclusive or",
	"⊕":  "write xor(a, b) for exclusive or",
	"²":  "write ** 2 for a square",
	"=>": "write >= for \"at least\"",
	"=<": "write <= for \"at most\"",
	"<>": "write != for \"not equal\"",
	"&&": "write and instead of &&",
	"&":  "write and instead of &; there is no bitwise and",
	"||": "write or instead of ||",
	"|":  "write or instead of |, or abs(…) for a magnitude",
	"!":  "write not instead of !",
	"+=": "write what the pile becomes, as in x + 1 or a = a + 1",
	"-=": "write what the pile becomes, as in x - 1 or a = a - 1",
	"*=": "write what the pile becomes, as in x * 2 or a = a * 2",
	"->": "write what the pile becomes, as in x + 1 or a = a + 1",
	".":  "numbers are whole, and a range has two dots, as in 1..69",
	"#":  "a comment needs a space before its #, and cannot stand between quotes or in the lines after | or >",
}

// wordHints are for operators written as words.
var wordHints = map[string]string{
	"и": "and", "или": "or", "не": "not", "если": "if", "иначе": "else", "где": "where", "mod": "%", "div": "//",
}

const anOperator message.Format = "an operator{@expected}"

// unexpected gives up at the next token, with the best hint that there is. want
// and args say what should be there.
func (p *parser) unexpected(want message.Format, args ...any) {
	t := p.peek()
	if t.text == "=" && p.scope.alone {
		p.fail(t.at, "write == to compare")
	}
	if advice, ok := signHints[t.text]; ok {
		p.fail(t.at, advice)
	}
	var advice message.Message
	switch function := operator.Find(operator.Function, t.text); {
	case !p.joinedLineHint(t.at).IsZero():
		advice = p.joinedLineHint(t.at)
	case p.scope.move && !p.inCondition && p.nesting == 0 && slices.Contains(conjunctions, t.text):
		advice = hint(oneMoveALine)
	case t.isName() && p.tokens[1].text == "in" && !p.scope.move:
		advice = hint("put a comma between ranges")
	case t.text == "in" && slices.Contains([]string{"(", "[", "{"}, p.tokens[1].text):
		advice = hint("join the values with or, as in n == 1 or n == 4")
	case wordHints[t.text] != "":
		advice = hint("write %s{@instead}", wordHints[t.text])
	case function != nil && !function.IsUnary() && !slices.Contains(reducerWords, t.text):
		advice = hint("%s is a function: write %[1]s(a, b)", t.text)
	case t.isName() && utf8.RuneCountInString(t.text) > 1:
		advice = Suggest(t.text, append([]string{"desc"}, keywords...))
	case want == anOperator && (t.isName() || t.text == "("):
		advice = hint("write * to multiply")
	}
	p.fail(t.at, "expected %v, found %v%v", message.New(want, args...), t.describe(), advice)
}

// list parses items with commas between them.
func list[T any](p *parser, item func() T) []T {
	items := []T{item()}
	for p.accept(",") {
		items = append(items, item())
	}
	return items
}

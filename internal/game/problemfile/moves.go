package problemfile

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
)

func (r *reader) readMoves(n *yaml.Node) {
	moves, _ := r.items(n)
	for i, item := range moves {
		if i+1 < len(moves) {
			r.warnOfDecimalComma(item, moves[i+1])
		}
		if item.Kind == yaml.MappingNode && len(item.Content) == 2 && item.Content[0].Value == "x" {
			r.errorf(posOf(item), signHints[":"]) // YAML reads "x : 2" as a key with a value
			continue
		}
		r.parse(item, scope{where: message.New("a move{@where}"), position: true, move: true}, func(p *parser) {
			if !r.hadTabs {
				p.checkJoinedMoves(followAlias(item).Style)
			}
			r.file.Moves = append(r.file.Moves, p.move())
		})
	}
}

// conjunctions are the words with which a statement lists its moves.
var conjunctions = []string{"или", "либо", "и"}

const oneMoveALine message.Format = `write each move on a line of its own, after "- "`

// move = [ NAME { "," NAME } "=" ] unconditional { "," unconditional } [ "for" namedRange ] [ "if" expr ]
func (p *parser) move() Move {
	first := p.peek()
	m := Move{At: first.at, Text: p.text}
	if first.text == "*" || first.text == "//" || len(p.tokens) == 3 && p.atBareStep() {
		p.fail(first.at, "a move says what the pile becomes; write x %s %s", first.text, p.tokens[1].text)
	}
	m.Targets = p.targets()
	p.warnOfBareStep(m.Targets)

	// The loop's name is used before it is declared.
	if i := slices.IndexFunc(p.tokens, func(t token) bool { return t.text == "for" }); i >= 0 {
		p.scope.loop = p.tokens[i+1].text
	}
	m.Values = list(p, p.unconditional)
	if or, ok := m.Values[0].(*Binary); ok && or.Op == Or && m.Targets == nil {
		p.warnf(or.Pos(), "or gives 0 or 1, not a choice of moves; %v", message.New(oneMoveALine))
	}
	if p.accept("for") {
		m.For = p.loop()
	}
	if p.accept("if") {
		p.inCondition = true
		m.If = p.condition()
	}
	switch t := p.peek(); {
	case t.text == "else":
		p.fail(t.at, "a conditional value inside a move goes in parentheses: (p if c else q)")
	case t.text == "for":
		p.fail(t.at, "a move has one \"for\", and it comes before \"if\"")
	case !t.isEnd():
		p.unexpected(anOperator)
	case m.Targets == nil && len(m.Values) == 2 && isNumber(m.Values[1]):
		p.fail(m.Values[1].Pos(), "numbers are whole: for one and a half times, write x * 3 // 2; separate moves go on separate lines")
	case m.Targets == nil && len(m.Values) > 1:
		p.fail(first.at, "several values need targets, as in a, b = a + 1, b + 1; separate moves go on separate lines, each after \"- \"")
	case m.Targets != nil && len(m.Targets) != len(m.Values):
		p.fail(first.at, "the move has %d {#1 target|targets} but %d {#2 value|values}", len(m.Targets), len(m.Values))
	}

	chosen := func(n *Name) bool { return n.Kind == ChosenPile || n.Kind == OtherPile }
	if m.Targets == nil {
		if !Uses(chosen, m.Exprs()...) {
			p.warnWithoutX(&m)
		}
		m.Targets = []*Name{{first.at, "x", ChosenPile, 0}}
	}
	m.AnyPile = Uses(chosen, m.Exprs()...)
	return m
}

func isNumber(e Expr) bool {
	_, ok := e.(*Number)
	return ok
}

// atBareStep reports whether the value ahead is only a sign and one number or
// name, as in "+1" or "-k for k in 1..3". Statements write a change that way,
// but here it would set the pile. Where piles are signed, "-x" is meant as it is.
func (p *parser) atBareStep() bool {
	ahead := p.tokens
	if len(ahead) < 3 || ahead[0].text != "+" && ahead[0].text != "-" {
		return false
	}
	operand, after := ahead[1].text, ahead[2]
	if ahead[0].text == "-" && p.file.Signed && (operand == "x" || operand == "y" || p.names[operand].Kind == PileName) {
		return false
	}
	return after.isEnd() || after.text == "if" || after.text == "for"
}

// warnOfBareStep warns if the value ahead is a bare step for one pile.
func (p *parser) warnOfBareStep(targets []*Name) {
	if len(targets) > 1 || !p.atBareStep() {
		return
	}
	sign, operand, pile := p.peek(), p.tokens[1].text, "x"
	if targets != nil {
		if targets[0].Kind == CounterName || p.file.Signed && sign.text == "-" {
			return
		}
		pile = targets[0].Name
	}
	p.warnf(sign.at, "this move makes a pile exactly %s%s; to change it by that much, write %s %[1]s %[2]s", sign.text, operand, pile)
}

// targets parses the names before "=", if the move starts with such.
func (p *parser) targets() []*Name {
	end := 0
	for p.tokens[end].isWord() && p.tokens[end+1].text == "," {
		end += 2
	}
	if !p.tokens[end].isWord() || p.tokens[end+1].text != "=" {
		return nil
	}
	seen := map[string]bool{}
	targets := list(p, func() *Name {
		t := p.next()
		n := p.resolve(t)
		if n.Kind == ParamName {
			p.fail(t.at, "%s is a param, which a move cannot change; counters go in state", t.text)
		}
		if seen[t.text] {
			p.fail(t.at, "%s is set twice in one move", t.text)
		}
		seen[t.text] = true
		return n
	})
	p.expect("=")
	return targets
}

// loop parses the range after "for", whose bounds cannot use its own name.
func (p *parser) loop() *Range {
	p.scope.loop = ""
	r := p.namedRange()
	if r.High == nil {
		p.fail(p.peek().at, "the range of %s needs an upper bound", r.Name)
	}
	p.declare(Name{r.At, r.Name, LoopName, 0})
	p.scope.loop = r.Name
	return &r
}

// warnWithoutX warns of a move such as "a + 1" or "3", which sets any one pile
// to that value, where its writer seems to mean something else.
func (p *parser) warnWithoutX(m *Move) {
	var named []string
	for _, n := range Nodes[*Name](m.Values[0]) {
		if (n.Kind == PileName || n.Kind == CounterName) && !slices.Contains(named, n.Name) {
			named = append(named, n.Name)
		}
	}
	if n, ok := m.Values[0].(*Number); ok && n.Value != 0 {
		p.warnf(m.At, "this move makes a pile exactly %d; to add, write x + %[1]d, or if it is meant, x = %[1]d", n.Value)
	} else if len(named) == 1 && (len(p.file.Piles) > 1 || p.names[named[0]].Kind == CounterName) {
		p.warnf(m.At, "this move gives its value to any one pile; to change only %s, write %[1]s = %s, or if it is meant, x = %[2]s", named[0], m.Text)
	}
}

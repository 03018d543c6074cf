package problemfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A hyphen starts an item of a list, and is also a minus. Where it is out of
// place by a space, YAML joins two items into one value, which is often a valid
// expression. This file tells those from expressions that go on over several lines.

// items returns the items of a list, or else n alone. If YAML has not divided
// the list as it looks, it reports that and returns false.
func (r *reader) items(n *yaml.Node) ([]*yaml.Node, bool) {
	if n.Kind != yaml.SequenceNode {
		if !r.checkLoneItem(n) {
			return nil, false
		}
		return []*yaml.Node{n}, true
	}
	for i, item := range n.Content[:max(0, len(n.Content)-1)] {
		if n.Style&yaml.FlowStyle != 0 && item.Style == 0 && cutAtComma(item.Value, n.Content[i+1].Value) {
			r.errorf(posOf(item), "between [ ] a comma starts a new item; put quotes around this one, or write each on its own line after \"- \"")
			return nil, false
		}
	}
	return n.Content, true
}

var lastTargets = lazy.Regexp(`^[\pL\d_]+,[\pL\d_]+\s*=[^=]`)

// cutAtComma reports whether two items of a list look like one. Between
// brackets YAML cuts "a, b = b, a" into three, all of them valid moves.
func cutAtComma(item, next string) bool {
	return lastTargets().MatchString(item+","+next) || strings.Count(item, "(") > strings.Count(item, ")")
}

// checkLoneItem checks a value that stands for a list, and opens its line with a
// hyphen: "-x + 1", or a whole list after | or >.
func (r *reader) checkLoneItem(n *yaml.Node) bool {
	if n.Kind != yaml.ScalarNode || !strings.HasPrefix(n.Value, "-") {
		return true
	}
	s := r.locate(n)
	switch at := s.places[0]; {
	case !r.opensLine(at):
	case strings.HasPrefix(n.Value, "- "):
		r.errorf(at, "after | or > a list is read as one value; remove that sign")
		return false
	case slices.ContainsFunc(s.lineStarts()[1:], func(i int) bool { return s.text[i] == '-' }):
		r.errorf(at, "put a space after the hyphen")
		return false
	default:
		r.warnf(at, "this hyphen is read as a minus; put a space after it if it starts an item, or else put the value in parentheses")
	}
	return true
}

// opensLine reports whether only spaces come before a place.
func (r *reader) opensLine(at Pos) bool {
	return !slices.ContainsFunc(r.textAt(Pos{at.Line, 1}, at.Column-1), func(c rune) bool { return !unicode.IsSpace(c) })
}

// checkJoinedMoves looks in a move for a sign that may have been meant to start
// the next move, as its hyphen, its bullet or its operation.
func (p *parser) checkJoinedMoves(style yaml.Style) {
	const joined = "this hyphen is read as a minus in the move before it; start each move on its own line, " +
		"with the hyphens in one column and a space after each, or put a long expression in parentheses"
	isQuoted, depth := style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0, 0
	for i, t := range p.tokens[1:] {
		before, after := p.tokens[i], p.tokens[i+2:]
		depth += strings.Count(before.text, "(") - strings.Count(before.text, ")")
		endsOperand := before.isNumber() || before.isName() || before.text == ")"
		if !slices.Contains(stepSigns, t.text) || depth > 0 || !endsOperand {
			continue
		}
		switch gap := t.at.Column - before.at.Column - utf8.RuneCountInString(before.text); {
		case t.at.Line == before.at.Line:
			// Two lines that have been joined leave more space on one side than on the other.
			isLopsided := gap > 1 || gap == 0 && after[0].at.Column > t.at.Column+1
			if t.text == "-" && isLopsided && p.looksLikeMove(after) {
				p.warnf(t.at, joined)
			}
		case t.text == "-" && style == 0 && p.looksLikeMove(after):
			p.fail(t.at, joined)
		case t.text == "-" || !isQuoted:
			p.warnf(t.at, "this line is read as the end of the move on line %d; if it is a move of its own, write it as \"- x %s …\", "+
				"with the hyphens in one column; if it is not, put the sign at the end of the line above", p.firstLine, t.text)
		}
	}
}

var stepSigns = []string{"+", "-", "*", "**", "/", "//", "%"}

// looksLikeMove reports whether tokens start with a move of their own: before any
// "if" or "for" on their line, they set a pile or use the one that is changed.
func (p *parser) looksLikeMove(tokens []token) bool {
	const enough = 100
	for _, t := range tokens[:min(len(tokens), enough)] {
		switch {
		case t.text == "if" || t.text == "for" || t.at.Line != tokens[0].at.Line:
			return false
		case t.text == "x" || t.text == "=" || len(p.file.Piles) == 1 && t.text == p.file.Piles[0]:
			return true
		}
	}
	return false
}

var wholeNumber = lazy.Regexp(`^\d+(?:\s+if\s|$)`)

// warnOfDecimalComma warns of [x * 1,5], which YAML reads as two valid moves.
func (r *reader) warnOfDecimalComma(item, next *yaml.Node) {
	touch := item.Line == next.Line && item.Column+utf8.RuneCountInString(item.Value)+1 == next.Column
	betweenDigits := strings.TrimRightFunc(item.Value, isDigit) != item.Value && strings.IndexFunc(next.Value, isDigit) == 0
	if !touch || !betweenDigits {
		return
	}
	for _, part := range []*yaml.Node{item, next} {
		if wholeNumber().MatchString(part.Value) && next.Value != "0" {
			r.warnf(posOf(part), "between [ ] a comma starts a new move, and numbers are whole: for one and a half times, write x * 3 // 2")
		}
	}
}

// joinedLineHint explains a mistake on a later line of a value, if that line
// may have been meant to stand alone.
func (p *parser) joinedLineHint(at Pos) message.Message {
	line := strings.TrimSpace(p.rest(Pos{at.Line, 1}))
	if at.Line == p.firstLine || !strings.HasPrefix(line, "-") && !p.opensLine(at) {
		return message.Message{}
	}
	return hint("this line is read as a continuation of line %d, so check its indentation and any hyphen", p.firstLine)
}

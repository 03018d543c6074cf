package problemfile

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// This file finds what is valid YAML, but is not read as it looks. Hyphens have
// a file of their own.

// prose returns a text for people to read, and warns if YAML has cut it short or
// has joined other lines to it.
func (r *reader) prose(e entry) scalar {
	s, ok := r.scalar(e.value, aText)
	if !ok {
		return scalar{}
	}
	if e.value.Style == 0 {
		r.warnOfComment(e.at, s)
	}
	r.warnOfJoinedLines(s, e.value.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0)
	return s
}

// rest returns a line of the file from a place on.
func (r *reader) rest(at Pos) string {
	const enough = 200
	return string(r.textAt(at, enough))
}

// commentAfter returns the comment that follows a place after nothing but
// spaces, and where it starts. It returns "" if there is none.
func (r *reader) commentAfter(at Pos) (string, Pos) {
	rest := r.rest(at)
	comment := strings.TrimLeft(rest, " ")
	if !strings.HasPrefix(comment, "#") {
		return "", Pos{}
	}
	return comment, Pos{at.Line, at.Column + len(rest) - len(comment)}
}

var remark = lazy.Regexp(`^#+(?:\s+[^\d\s]|\s*$)`)

// warnOfComment warns of a # that may belong to a text without quotes. One that
// opens a remark after two spaces, or after a whole sentence, is taken as meant.
func (r *reader) warnOfComment(key Pos, s scalar) {
	const cut = "# begins a comment, which is left out of the text; put quotes around the text, or write it on the lines after |"
	end := s.end()
	comment, at := r.commentAfter(end)
	endsSentence := strings.TrimRight(s.String(), ".!?") != s.String()
	if comment != "" && (!remark().MatchString(comment) || at.Column == end.Column+1 && !endsSentence) {
		r.warnf(at, cut)
	}
	// A line of the text that starts with #, as a heading does, is a comment too.
	for _, line := range []int{key.Line + 1, end.Line + 1} {
		if comment, at := r.commentAfter(Pos{line, 1}); comment != "" && at.Column > key.Column && at.Column <= s.places[0].Column {
			r.warnf(at, cut)
		}
	}
}

var (
	// keyInText matches a key of the file, or a question, where a sentence could start.
	keyInText = lazy.Regexp(`(?:^|[.!?]\s*|\s\s)((?:` + strings.Join(fileKeys, "|") + `|ask|ru|en) *:(?:\s|$)` +
		`|[\pL\d_]+:\s+(?:\{?ask:|['"]?(?:all|min|max|sum|product|total|count)\d? .*\bwhere ))`)
	itemLine = lazy.Regexp(`^(?:[-*•]|\d+[.)]) `)
)

// warnOfJoinedLines warns of a key that has become a part of a text, and of a
// list that has become one line.
func (r *reader) warnOfJoinedLines(s scalar, isBlock bool) {
	var joinedItems []Pos
	starts := append(s.lineStarts(), len(s.text))
	for n, i := range starts[:len(starts)-1] {
		line := string(s.text[i:starts[n+1]])
		if m := keyInText().FindStringSubmatchIndex(line); m != nil && (i > 0 || isBlock) {
			r.warnf(s.places[i+len([]rune(line[:m[2]]))], "this looks like a key, but is read as a part of the text before it; check its indentation, and the text's quotes")
			return
		}
		if itemLine().MatchString(line) && i > 1 && s.text[i-1] == ' ' && !unicode.IsSpace(s.text[i-2]) {
			joinedItems = append(joinedItems, s.places[i])
		}
	}
	if len(joinedItems) > 1 {
		r.warnf(joinedItems[0], "YAML joins the lines of this list into one; to keep them, write the text on the lines after |")
	}
}

var loneOperand = lazy.Regexp(`^#=?\s*(-?\d+|[\pL_][\pL\d_]*)\s*$`)

// warnOfHashAsSign warns of "x % 3 # 0", where a condition that compares nothing
// is followed by a comment that looks like the other side of ≠.
func (p *parser) warnOfHashAsSign(condition Expr) {
	switch e := condition.(type) {
	case *Binary:
		if e.Op == And || e.Op == Or {
			p.warnOfHashAsSign(e.Y)
			return
		}
	case *Name:
		if e.Kind == CounterName {
			return
		}
	default:
		return
	}
	comment, at := p.commentAfter(p.peek().at)
	if m := loneOperand().FindStringSubmatch(comment); m != nil && p.peek().isEnd() && (!isWord(m[1]) || p.lookUp(token{text: m[1]}) != nil) {
		p.warnf(at, "# begins a comment, so the condition ends here; write != for \"not equal\"")
	}
}

var (
	// lineInComment matches a comment that goes on as the next line would: with an
	// item, a question or a key, and the indentation that it had.
	lineInComment = lazy.Regexp(`(?:^|\s)#+\s*[^\s#][^#]*?(?:(?:\s\s|\b|\pL|\.)(- [^#]*\bx\b)|\s\s([\pL\d_]+: .* where )|` +
		`[^\s"'(«` + "`" + `]((?:` + strings.Join(ruleKeys, "|") + `|no_repeat|variants): ))`)
	// signInComment matches a # that has slipped into an expression.
	signInComment = lazy.Regexp(`[\w)] (#)(?:[-+*%]|//|and|or|if) [\w(]`)
)

// warnOfRulesInComments warns of comments that seem to have swallowed a part of the problem.
func (r *reader) warnOfRulesInComments() {
	for n, runes := range r.lines {
		if !slices.Contains(runes, '#') {
			continue
		}
		line := string(runes)
		at := func(i int) Pos { return Pos{n + 1, 1 + len([]rune(line[:i]))} }
		if m := signInComment().FindStringSubmatchIndex(line); m != nil {
			r.warnf(at(m[2]), "# begins a comment, so the expression ends here; remove the #, or put a space after it if the comment is meant")
		} else if m := lineInComment().FindStringSubmatchIndex(line); m != nil {
			r.warnf(at(max(m[2], m[4], m[6])), "this is read as a part of the comment before it; start a new line here, or a new comment with # if it is meant")
		}
	}
}

// warnOfIdleAnchors warns of each value whose first word YAML has taken for an
// anchor, such as &nbsp;, if no alias refers to it.
func (r *reader) warnOfIdleAnchors(root *yaml.Node) {
	idle := map[*yaml.Node]bool{}
	var visit func(*yaml.Node)
	visit = func(n *yaml.Node) {
		if n.Anchor != "" && n.Kind == yaml.ScalarNode {
			idle[n] = true
		}
		delete(idle, n.Alias)
		for _, child := range n.Content {
			visit(child)
		}
	}
	visit(root)
	for n := range idle {
		r.warnf(posOf(n), "YAML reads &%s as an anchor, and leaves it out; remove it, or put quotes around the value", strings.Map(printable, n.Anchor))
	}
}

// warnOfIndentedKey warns of a counter or param that is named as a rule which the
// file lacks. An indented "signed: true" below "state" is a valid counter.
func (r *reader) warnOfIndentedKey(fields map[string]entry) {
	for _, key := range ruleKeys {
		if n, declared := r.names[key]; declared && n.Kind != PileName && fields[key].value == nil {
			r.warnf(n.place, "%s is read as the name of {#2 a pile|a counter|a param}; if it is a key of the file, do not indent it", key, n.Kind)
		}
	}
}

// isCutOff reports whether a key of a mapping is the end of the value before it,
// which YAML has cut at a comma: the S of {start: 7, S}.
func (r *reader) isCutOff(mapping *yaml.Node, i int) bool {
	key := mapping.Content[i]
	if mapping.Style&yaml.FlowStyle == 0 || i == 0 || key.Style != 0 || !isEmpty(mapping.Content[i+1]) || strings.ContainsAny(key.Value, ":") {
		return false
	}
	after := r.rest(Pos{key.Line, key.Column + len([]rune(key.Value))})
	return !strings.HasPrefix(strings.TrimSpace(after), ":") && !slices.Contains(fileKeys, key.Value)
}

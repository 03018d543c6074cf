package problemfile

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/files/usertext"
	"github.com/gamebook/gamebook/internal/game/arith"
	"github.com/gamebook/gamebook/internal/text/message"
)

// The complaints about a file as a whole.
const (
	fileTooLarge    message.Format = "the file is larger than %d KB, the limit on file size"
	aliasesTooLarge message.Format = "with its aliases written out the file is larger than %d KB, the limit on file size"
	expectedKeys    message.Format = "expected lines of the form \"key: value\", such as \"piles: a, b\""
)

// Parse reads a problem file, in any encoding that usertext knows. name is for
// messages. The error is of type [Errors].
func Parse(name string, data []byte) (*File, error) {
	f := &File{Name: name, Keys: map[string]Pos{}}
	if len(data) > MaxFileSize {
		return nil, Errors{f.Errorf(Pos{}, fileTooLarge, MaxFileSize>>10)}
	}
	text, err := usertext.Decode(data)
	if err != nil {
		return nil, Errors{f.Errorf(Pos{}, "%w", err)}
	}
	f.lines, f.indent = splitLines(text)
	r := &reader{
		file: f, lines: tidy(f.lines), budget: max(len(text), MaxFileSize),
		names: map[string]Name{}, refusedNames: map[string]bool{}, unknownNames: map[string]bool{},
		cutValues: map[*yaml.Node]bool{},
	}
	if root := r.loadYAML(); root != nil {
		r.readKeys(root)
		r.warnOfIdleAnchors(root)
		r.warnOfRulesInComments()
	}
	if len(r.errs) > 0 {
		return nil, ordered(r.errs)
	}
	f.Warnings = ordered(f.Warnings)
	return f, nil
}

// ordered sorts errors by place, and keeps only the first at each place. There
// can be several: a start that questions share is read for each of them, and a
// move such as "+2 if a > 3" earns two warnings.
func ordered(errs Errors) Errors {
	slices.SortStableFunc(errs, func(a, b *Error) int {
		return cmp.Or(cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Column, b.Pos.Column))
	})
	return slices.CompactFunc(errs, func(a, b *Error) bool { return a.Pos == b.Pos && a.Pos != Pos{} })
}

// A reader builds a File, and collects its mistakes.
type reader struct {
	file    *File
	lines   [][]rune // as YAML sees them
	budget  int      // characters of values still to be read; aliases could multiply them
	errs    Errors
	hadTabs bool // they were reported and replaced, so indentation is not as it looked

	names        map[string]Name // piles, counters and params
	refusedNames map[string]bool // names whose declaration was refused
	unknownNames map[string]bool // the unknowns of any question, for hints

	cutValues map[*yaml.Node]bool // reported as cut at a comma, and so not read
}

// hasTooManyErrors reports whether it would be a waste to work out hints for more.
func (r *reader) hasTooManyErrors() bool { return len(r.errs) > 50*maxErrors }

func (r *reader) errorf(at Pos, format message.Format, args ...any) {
	r.errs = append(r.errs, r.file.Errorf(at, format, args...))
}

func (r *reader) warnf(at Pos, format message.Format, args ...any) {
	r.file.Warnings = append(r.file.Warnings, r.file.Warnf(at, format, args...))
}

var fileKeys = []string{
	"piles", "moves", "end", "start", "vary", "questions", "last_move_wins", "count_forfeit", "legal", "signed",
	"no_repeat", "state", "params", "variants", "title", "text", "wording", "source", "players", GapKey,
}

// GapKey marks a draft: it lists what was not understood of a statement.
const GapKey = "not_understood"

// ErrDraft is the mistake of a file that has the [GapKey].
var ErrDraft = message.Errorf("this is a draft: add to the file what the lines under %s say, and then delete that key with its lines", GapKey)

// ruleKeys are the keys that change the game, and may be left out.
var ruleKeys = []string{"end", "last_move_wins", "legal", "count_forfeit", "signed"}

// requiredKeys has an example of each key that a file must have.
var requiredKeys = map[string]string{
	"piles": "piles: a, b", "moves": "moves: [x + 1, x * 2]", "questions": "questions: {21: min S where L2}",
}

func (r *reader) readKeys(root *yaml.Node) {
	if root.Kind != yaml.MappingNode {
		r.errorf(posOf(root), expectedKeys)
		return
	}
	fields := r.fields(root, fileKeys...)
	if gaps, isDraft := fields[GapKey]; isDraft {
		r.errorf(gaps.at, "%w", ErrDraft)
		return
	}
	read := func(key string, value func(*yaml.Node)) {
		e, given := fields[key]
		empty := given && (isEmpty(e.value) || e.value.Kind != yaml.ScalarNode && len(e.value.Content) == 0)
		switch example, required := requiredKeys[key]; {
		case given && !empty:
			r.file.Keys[key] = e.at
			value(e.value)
		case required:
			r.errorf(cmp.Or(e.at, posOf(root)), "the problem has no %s; add them, as in %q", key, example)
		case empty && slices.Contains(ruleKeys, key):
			r.errorf(e.at, "%s has no value; give one, or remove the line", key)
		}
	}

	f := r.file
	read("piles", r.readPiles)
	if len(f.Piles) == 0 {
		return // every use of a pile would be one more mistake
	}
	read("params", r.readParams)
	read("state", r.readCounters)
	r.warnOfIndentedKey(fields)
	read("variants", r.readVariants)

	var shared startSpec
	read("vary", func(n *yaml.Node) { shared.vary, shared.varyFailed = r.readVary(n) })
	read("start", func(n *yaml.Node) { shared.start = n })
	read("questions", func(n *yaml.Node) { r.readQuestions(n, shared) })

	read("signed", func(n *yaml.Node) { f.Signed = r.boolean(n) })
	read("moves", r.readMoves)
	read("end", func(n *yaml.Node) { f.End = r.condition(n, "end") })
	read("legal", func(n *yaml.Node) { f.Legal = r.condition(n, "legal") })
	read("last_move_wins", func(n *yaml.Node) { f.LastMoveWins = r.condition(n, "last_move_wins") })
	read("count_forfeit", func(n *yaml.Node) { f.CountForfeit = r.boolean(n) })
	read("no_repeat", func(n *yaml.Node) { f.NoRepeat = repeatRules[r.oneOf(n, "opponent", "own", "none")] })

	f.Title = r.text(fields["title"], false)
	f.Text, f.IsWording = r.ownText(fields)
	read("source", func(*yaml.Node) { f.Source = r.prose(fields["source"]).String() })
	read("players", r.readPlayers)
}

func (r *reader) readPiles(n *yaml.Node) {
	items, _ := r.items(n)
	for _, item := range items {
		r.parse(item, scope{where: message.Verbatim("piles")}, func(p *parser) { list(p, p.pile) })
	}
}

// pile = NAME
func (p *parser) pile() token {
	if !p.peek().isWord() {
		p.unexpected("the name of a pile, as in \"piles: a, b\"")
	}
	t := p.next()
	if len(p.file.Piles) == MaxPiles {
		p.fail(t.at, "there are more than %d piles, the limit", MaxPiles)
	}
	p.declare(Name{t.at, t.text, PileName, len(p.file.Piles)})
	p.file.Piles = append(p.file.Piles, t.text)
	if p.peek().isWord() {
		p.fail(p.peek().at, "put commas between the names of piles")
	}
	return t
}

func (r *reader) readCounters(n *yaml.Node) {
	for _, e := range r.mapping(n, "expected names with starting values, as in {skips: 1}") {
		if len(r.file.Counters) == MaxCounters {
			r.errorf(e.at, "there are more than %d counters, the limit", MaxCounters)
			r.refusedNames[e.key] = true
		} else if r.declare(Name{e.at, e.key, CounterName, len(r.file.Counters)}) {
			c := Counter{Name: e.key}
			r.parse(e.value, scope{where: message.Verbatim("state")}, func(p *parser) { c.Start = p.expr() })
			r.file.Counters = append(r.file.Counters, c)
		}
	}
}

func (r *reader) condition(n *yaml.Node, key string) Expr {
	if _, named := r.names[n.Value]; !named && (n.Value == "yes" || n.Value == "no") {
		return &Number{posOf(n), arith.Bool(n.Value == "yes")}
	}
	var e Expr
	r.parse(n, scope{where: message.Verbatim(key), position: true}, func(p *parser) { e = p.condition() })
	if isNumeric(e) {
		r.warnf(e.Pos(), "%s is a number here, which counts as true unless it is 0; compare it, as in \"a + b >= 77\"", key)
	}
	return e
}

// isNumeric reports whether e is plainly a number rather than a condition.
func isNumeric(e Expr) bool {
	switch e := e.(type) {
	case *Number:
		return e.Value > 1
	case *Name:
		return e.Kind == ParamName || e.Kind == PileName
	case *Binary:
		return e.Op == Add || e.Op == Sub
	}
	return false
}

// oneOf returns the one of words that n is, in small or capital letters.
func (r *reader) oneOf(n *yaml.Node, words ...string) string {
	text, ok := r.scalar(n, message.New("one word{@expected}"))
	for _, word := range words {
		if strings.EqualFold(text.String(), word) {
			return word
		}
	}
	if ok {
		r.errorf(posOf(n), "unknown value %v%v", quoted(text.String()), suggestOrList(text.String(), words))
	}
	return ""
}

// booleans are the words for true and for false, by turns.
var booleans = []string{"true", "false", "yes", "no", "да", "нет"}

// Boolean returns the value of a key such as "signed", and reports whether word is one.
func Boolean(word string) (value, ok bool) {
	i := slices.Index(booleans, strings.ToLower(word))
	return i%2 == 0, i >= 0
}

func (r *reader) boolean(n *yaml.Node) bool {
	value, _ := Boolean(r.oneOf(n, booleans...))
	return value
}

var repeatRules = map[string]NoRepeat{"opponent": NotOpponents, "own": NotOwn, "none": RepeatFreely}

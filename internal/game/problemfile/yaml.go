package problemfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/spelling"
)

func posOf(n *yaml.Node) Pos { return Pos{n.Line, n.Column} }

func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" && n.Value == ""
}

func followAlias(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// A scalar is the text of a YAML value, with the place of each character and,
// last, the place just after them.
type scalar struct {
	text   []rune
	places []Pos
}

func (s scalar) String() string { return strings.TrimSpace(string(s.text)) }

func (s scalar) end() Pos { return s.places[len(s.text)] }

func (s scalar) slice(start, end int) scalar {
	return scalar{s.text[start:end], s.places[start : end+1]}
}

// lineStarts returns the index of the first character from each line of the file.
func (s scalar) lineStarts() []int {
	var starts []int
	line := 0
	for i, c := range s.text {
		if s.places[i].Line > line && !unicode.IsSpace(c) {
			starts, line = append(starts, i), s.places[i].Line
		}
	}
	return starts
}

// scalar returns the text of n, or reports that it is no text. what says
// what was expected.
func (r *reader) scalar(n *yaml.Node, what message.Message) (scalar, bool) {
	n = followAlias(n)
	switch size := utf8.RuneCountInString(n.Value); {
	case r.cutValues[n]:
	case startsWithTemplate(n):
		r.errorf(posOf(n), "expected %v; put quotes around a text that starts with {{", what)
	case n.Kind != yaml.ScalarNode:
		r.errorf(posOf(n), "expected %v, not a list or a mapping", what)
	case n.Style&yaml.TaggedStyle != 0 || n.Tag == "!" || slices.Equal(r.textAt(posOf(n), 1), []rune("!")):
		r.errorf(posOf(n), "YAML reads a leading ! as a tag; write not for a negation, or put quotes around a text")
	case size > r.budget:
		if r.budget >= 0 {
			r.errorf(posOf(n), aliasesTooLarge, MaxFileSize>>10)
		}
		r.budget = -1
	default:
		r.budget -= size
		return r.locate(n).withBackslashes(n.Style&yaml.DoubleQuotedStyle != 0), true
	}
	return scalar{}, false
}

// textAt returns up to length characters of a line, from a place on.
func (r *reader) textAt(at Pos, length int) []rune {
	if at.Line < 1 || at.Line > len(r.lines) || at.Column < 1 {
		return nil
	}
	line := r.lines[at.Line-1]
	rest := line[min(at.Column-1, len(line)):]
	return rest[:min(length, len(rest))]
}

// locate finds each character of n in the file. Quotes, escapes and folded lines
// make the value differ from what was typed, so it searches forward for each.
func (r *reader) locate(n *yaml.Node) scalar {
	s := scalar{text: []rune(n.Value)}
	at := Pos{max(n.Line, 1), max(n.Column, 1)}
	switch {
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = Pos{at.Line + 1, 1}
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		at.Column++
	case n.Anchor != "":
		at.Column += len("&") + len([]rune(n.Anchor))
	}
	for _, c := range s.text {
		found, ok := r.find(c, at)
		s.places = append(s.places, found)
		if ok {
			at = Pos{found.Line, found.Column + 1}
		}
	}
	s.places = append(s.places, at)
	return s
}

// find looks for c a short way on from a place. If c is a space, or is not
// there, it returns that place and false.
func (r *reader) find(c rune, from Pos) (Pos, bool) {
	const lines, columns = 8, 200
	for at := from; at.Line < from.Line+lines && !unicode.IsSpace(c); at = (Pos{at.Line + 1, 1}) {
		if i := slices.Index(r.textAt(at, columns), c); i >= 0 {
			return Pos{at.Line, at.Column + i}, true
		}
	}
	return from, false
}

// An entry is a key of a mapping with its value.
type entry struct {
	key   string
	at    Pos
	value *yaml.Node
}

// mapping returns the entries of n, in order and without repeated keys. If n is
// not a mapping, it reports complaint.
func (r *reader) mapping(n *yaml.Node, complaint message.Format) []entry {
	if n.Kind != yaml.MappingNode {
		r.errorf(posOf(n), complaint)
		return nil
	}
	return r.entries(n)
}

func (r *reader) entries(n *yaml.Node) []entry {
	var entries []entry
	seen := map[string]Pos{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, ok := r.scalar(n.Content[i], message.New("a name{@expected}"))
		if !ok {
			continue
		}
		e := entry{key.String(), posOf(n.Content[i]), followAlias(n.Content[i+1])}
		if r.isCutOff(n, i) && len(entries) > 0 {
			r.errorf(e.at, "between { } a comma ends a value; put quotes around a value that holds one")
			r.cutValues[entries[len(entries)-1].value] = true
			continue
		}
		if e.key == "<<" {
			r.errorf(e.at, "YAML's merge key << is not read; write the keys out, each with its value or an alias")
			continue
		}
		if first, repeated := seen[e.key]; repeated {
			r.errorf(e.at, "%s is given twice; the first is on line %d", e.key, first.Line)
			continue
		}
		seen[e.key] = e.at
		entries = append(entries, e)
	}
	return entries
}

// fields returns the entries of a mapping by key, reporting keys that are not known.
// A key with a likely misspelling is taken for the one meant, so that the slip
// is reported once.
func (r *reader) fields(n *yaml.Node, known ...string) map[string]entry {
	fields := map[string]entry{}
	for _, e := range r.entries(n) {
		if slices.Contains(known, e.key) {
			fields[e.key] = e
			continue
		}
		advice := suggestOrList(e.key, known)
		if strings.Contains(e.value.Value, " where ") && spelling.Nearest(e.key, known) == "" {
			advice = hint("the names of questions start in one column, indented below \"questions:\"")
		}
		r.errorf(e.at, "unknown key %s%v", e.key, advice)
		if meant := spelling.Nearest(e.key, known); meant != "" && fields[meant].value == nil {
			fields[meant] = e
		}
	}
	return fields
}

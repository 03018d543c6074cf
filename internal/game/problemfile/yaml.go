package problemfile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// load returns the root of the YAML document, or nil after reporting why there
// is none.
func (r *reader) load() *yaml.Node {
	root, err := r.decode()
	if err != nil && r.replaceTabs() {
		// What else YAML finds wrong may only be the width of the tabs.
		root, _ = r.decode()
		return root
	}
	var bad *yaml.LoadError
	switch {
	case errors.Is(err, io.EOF):
		r.errorf(Pos{}, "the file is empty; a problem needs piles, moves, start and questions")
	case errors.As(err, &bad):
		r.explainYAML(bad)
	case err != nil:
		r.errorf(Pos{}, "%w", err)
	}
	return root
}

func (r *reader) decode() (*yaml.Node, error) {
	var text strings.Builder
	for _, line := range r.lines {
		text.WriteString(string(line))
		text.WriteByte('\n')
	}
	decoder := yaml.NewDecoder(strings.NewReader(text.String()))
	var doc yaml.Node
	if err := decoder.Decode(&doc); err != nil {
		return nil, err
	}
	for {
		var next yaml.Node
		switch err := decoder.Decode(&next); {
		case errors.Is(err, io.EOF):
			return doc.Content[0], nil
		case err != nil:
			return nil, err
		case !isEmpty(next.Content[0]):
			r.errorf(Pos{next.Line, next.Column}, "a second document starts here; a file holds one problem")
			return doc.Content[0], nil
		}
	}
}

// replaceTabs reports the tabs that indent lines and turns them into spaces.
func (r *reader) replaceTabs() (found bool) {
	for n, line := range r.lines {
		first := true
		for i := 0; i < len(line) && unicode.IsSpace(line[i]); i++ {
			if line[i] == '\t' {
				if first {
					r.errorf(Pos{n + 1, i + 1}, "a tab cannot indent a line in YAML; use two spaces")
				}
				line[i], first, found = ' ', false, true
			}
		}
	}
	return found
}

// yamlHints match the lines that people write and YAML refuses. The group marks the place.
var yamlHints = []struct {
	line *regexp.Regexp
	hint string
}{
	{regexp.MustCompile("^(```)"), "remove the lines of backquotes around the problem"},
	{regexp.MustCompile(`^\s*[\pL\d_]+(:)[^\s]`), "put a space after the colon"},
	{regexp.MustCompile(`^\s*(-)[\pL(]`), "put a space after the hyphen"},
	{regexp.MustCompile(`(?:^\s*-|[\[,])\s*(\*)\s*\d`), "a move says what the pile becomes, as in x * 2"},
	{regexp.MustCompile(`^\s*\w+:\s+(\{\{)`), "put quotes around a text that starts with {{"},
	{regexp.MustCompile(`^\s*(?:title|text|source):\s+[^"'].*(:)(?:\s|$)`), "put quotes around a text that holds a colon"},
	{regexp.MustCompile(`^[\pL\d_]+(\s+|$)[^:]*$`), "a key needs a colon after it"},
	{regexp.MustCompile(`^\s*\w+:\s+(-)\s`), "start each item of a list on a line of its own"},
}

// explainYAML reports a syntax error. YAML often notices one a line late, so
// the line before is searched for a known slip too.
func (r *reader) explainYAML(e *yaml.LoadError) {
	for _, n := range []int{e.ContextMark.Line, e.Mark.Line, e.Mark.Line - 1} {
		if n < 1 || n > len(r.lines) || n < e.Mark.Line-1 && !strings.Contains(e.ContextMsg, "key") {
			continue
		}
		line := string(r.lines[n-1])
		for _, h := range yamlHints {
			if m := h.line.FindStringSubmatchIndex(line); m != nil {
				r.errorf(Pos{n, 1 + len([]rune(line[:m[2]]))}, "not valid YAML; %s", h.hint)
				return
			}
		}
	}
	at, hint := e.Mark, "; check the indentation: the items of one list, and the keys of one level, start in one column"
	if strings.Contains(e.ContextMsg, "flow") || strings.Contains(e.ContextMsg, "quoted") {
		at, hint = e.ContextMark, "; check that this bracket or quote is closed"
	} else if e.Stage != yaml.ParserStage && !strings.Contains(e.Message, "not allowed in this context") {
		hint = ""
	}
	r.errorf(Pos{at.Line, at.Column}, "not valid YAML: %s%s", e.Message, hint)
}

func posOf(n *yaml.Node) Pos { return Pos{n.Line, n.Column} }

func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" && n.Value == ""
}

// resolve follows an alias.
func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode && n.Alias != nil {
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

// scalar returns the text of n, or reports that what should be there is not.
func (r *reader) scalar(n *yaml.Node, what string) (scalar, bool) {
	n = resolve(n)
	switch {
	case n.Kind == yaml.MappingNode && len(n.Content) > 0 && n.Content[0].Kind == yaml.MappingNode:
		r.errorf(posOf(n), "expected %s; put quotes around a text that starts with {{", what)
	case n.Kind != yaml.ScalarNode:
		r.errorf(posOf(n), "expected %s, not a list or a mapping", what)
	case n.Style&yaml.TaggedStyle != 0 || n.Tag == "!" || r.startsWith(n, '!'):
		r.errorf(posOf(n), "YAML reads a leading ! as a tag; write not for a negation, or put quotes around a text")
	case len(n.Value) > r.budget:
		if r.budget >= 0 {
			r.errorf(posOf(n), "with its aliases written out the file is larger than %d KB, the limit on file size", MaxFileSize>>10)
		}
		r.budget = -1
	default:
		r.budget -= len(n.Value)
		return r.locate(n), true
	}
	return scalar{}, false
}

func (r *reader) startsWith(n *yaml.Node, c rune) bool {
	return n.Line >= 1 && n.Line <= len(r.lines) && n.Column >= 1 && n.Column <= len(r.lines[n.Line-1]) &&
		r.lines[n.Line-1][n.Column-1] == c
}

// locate finds each character of n in the file. Quotes, escapes and folded
// lines make the two differ, so it takes the next like character that there is.
func (r *reader) locate(n *yaml.Node) scalar {
	s := scalar{text: []rune(n.Value)}
	at := Pos{max(n.Line, 1), max(n.Column, 1)}
	switch {
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = Pos{at.Line + 1, 1}
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		at.Column++
	}
	for _, c := range s.text {
		if !unicode.IsSpace(c) {
			if found, ok := r.find(c, at); ok {
				s.places = append(s.places, found)
				at = Pos{found.Line, found.Column + 1}
				continue
			}
		}
		s.places = append(s.places, at)
	}
	s.places = append(s.places, at)
	return s
}

// find looks for c a short way on from a place.
func (r *reader) find(c rune, from Pos) (Pos, bool) {
	const lines, columns = 8, 200
	for n := from.Line; n < from.Line+lines && n <= len(r.lines); n++ {
		line, skip := r.lines[n-1], 0
		if n == from.Line {
			skip = min(from.Column-1, len(line))
		}
		if i := slices.Index(line[skip:min(skip+columns, len(line))], c); i >= 0 {
			return Pos{n, skip + i + 1}, true
		}
	}
	return Pos{}, false
}

// An entry is a key of a mapping with its value.
type entry struct {
	key   string
	at    Pos
	value *yaml.Node
}

// mapping returns the entries of n, in order and without repeated keys.
func (r *reader) mapping(n *yaml.Node, what string) []entry {
	n = resolve(n)
	if n.Kind != yaml.MappingNode {
		r.errorf(posOf(n), "expected %s", what)
		return nil
	}
	var entries []entry
	seen := map[string]Pos{}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, ok := r.scalar(n.Content[i], "a name")
		if !ok {
			continue
		}
		e := entry{key.String(), posOf(n.Content[i]), resolve(n.Content[i+1])}
		if first, repeated := seen[e.key]; repeated {
			r.errorf(e.at, "%s is given twice; the first is on line %d", e.key, first.Line)
			continue
		}
		seen[e.key] = e.at
		entries = append(entries, e)
	}
	return entries
}

// fields returns the entries of n by key, reporting keys that are not known.
// A key with a likely misspelling is taken for the one meant, so that the slip
// is reported once.
func (r *reader) fields(n *yaml.Node, what string, known ...string) map[string]entry {
	fields := map[string]entry{}
	var guessed []entry
	for _, e := range r.mapping(n, what) {
		if slices.Contains(known, e.key) {
			fields[e.key] = e
			continue
		}
		r.errorf(e.at, "unknown key %s%s", e.key, suggestOrList(e.key, known))
		if e.key = nearest(e.key, known); e.key != "" {
			guessed = append(guessed, e)
		}
	}
	for _, e := range guessed {
		if _, given := fields[e.key]; !given {
			fields[e.key] = e
		}
	}
	return fields
}

// items returns the items of a list, or else n alone.
func items(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}

package problemfile

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// loadYAML returns the root of the YAML document, or nil after reporting why there
// is none.
func (r *reader) loadYAML() *yaml.Node {
	root, err := r.decode()
	if err != nil && r.replaceTabs() {
		r.hadTabs = true
		// Any other complaint may be caused by the tabs, so it is not reported.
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
		r.errorf(Pos{}, "not valid YAML: %v", yamlComplaint(err.Error()))
	}
	return root
}

func (r *reader) decode() (*yaml.Node, error) {
	var text strings.Builder
	for _, line := range r.lines {
		text.WriteString(string(line) + "\n")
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

// replaceTabs reports the tabs that indent lines as mistakes, and turns them into
// spaces. It returns whether there were any.
func (r *reader) replaceTabs() bool {
	found := false
	for n, line := range r.lines {
		tab := slices.Index(line, '\t')
		if tab < 0 || strings.TrimSpace(string(line[:tab])) != "" {
			continue
		}
		r.errorf(Pos{n + 1, tab + 1}, "a tab cannot indent a line in YAML; use two spaces")
		for i := tab; i < len(line) && unicode.IsSpace(line[i]); i++ {
			line[i] = ' '
		}
		found = true
	}
	return found
}

// textKey matches the start of a line that holds a text.
const textKey = `^\s*(?:title|text|wording|source|ru|en):\s+`

// yamlHints match the lines that people write and YAML refuses. The group marks the place.
var yamlHints = []struct {
	pattern func() *regexp.Regexp
	hint    message.Format
}{
	{lazy.Regexp("^(```)"), "remove the lines of backquotes around the problem"},
	{lazy.Regexp(`^\s*[\pL\d_]+(:)[^\s]`), "put a space after the colon"},
	{lazy.Regexp(`^\s*([-–—−•])[\pL(]`), "put a space after the hyphen"},
	{lazy.Regexp(`(?:^|^\s*\w+:\s|[{,]\s*\w+:\s)\s*(\{\{)`), "put quotes around a text that starts with {{"},
	{lazy.Regexp(textKey + `[^"'].*(:)(?:\s|$)`), "put quotes around a text that holds a colon"},
	{lazy.Regexp(textKey + `(")[^"\\]*"\s*[^\s#]`), "a text that starts with a quote must end with it; put single quotes ' around the whole text"},
	{lazy.Regexp(textKey + `'[^']*(')\s*[^\s#']`), "between single quotes, write a quote twice: ''"},
	{lazy.Regexp(textKey + `([\[*&!@%])`), "put quotes around a text that starts with this sign"},
	{lazy.Regexp(`(?:^\s*-|[\[,])\s*(\*)\s*\d`), "a move says what the pile becomes, as in x * 2"},
	{lazy.Regexp(`^\s*(?:end|legal|last_move_wins):\s+(>)=?\s*[\pL\d]`), "a comparison needs a left side, as in s >= 58"},
	{lazy.Regexp(`^\s*[\pL\d_]+([.)]?) +(?:all|min|max|sum|product|total|count)\d? [^:]*$`), "put a colon after the name of a question, as in 21: min S where L2"},
	{lazy.Regexp(`^[\pL\d_]+(\s+|$)[^:]*$`), "a key needs a colon after it"},
	{lazy.Regexp(`^\s*\w+:\s+(-)\s`), "start each item of a list on a line of its own"},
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
			if m := h.pattern().FindStringSubmatchIndex(line); m != nil {
				r.errorf(Pos{n, 1 + len([]rune(line[:m[2]]))}, "not valid YAML; %v", h.hint)
				return
			}
		}
	}
	at := e.Mark
	var advice message.Message
	if strings.Contains(e.ContextMsg, "simple key") { // YAML has looked for its colon as far as the next line
		at = e.ContextMark
	}
	if r.lacksHyphen(Pos{at.Line, at.Column}) {
		r.errorf(Pos{at.Line, at.Column}, "not valid YAML; %v", message.New("start each item of a list with a hyphen and a space, as in \"- x * 2\""))
		return
	}
	if strings.Contains(e.ContextMsg, "flow") || strings.Contains(e.ContextMsg, "quoted") {
		at, advice = e.ContextMark, hint("check that this bracket or quote is closed")
	} else if e.Stage == yaml.ParserStage || strings.Contains(e.Message, "not allowed in this context") {
		advice = hint("check the indentation: the items of one list, and the keys of one level, start in one column")
	}
	r.errorf(Pos{at.Line, at.Column}, "not valid YAML: %v", message.New("%v%v", yamlComplaint(e.Message), advice))
}

// lacksHyphen reports whether a line that is no key starts right below the hyphen of an item.
func (r *reader) lacksHyphen(at Pos) bool {
	above, line := Pos{at.Line - 1, at.Column}, r.rest(at)
	return r.opensLine(at) && r.opensLine(above) && strings.HasPrefix(r.rest(above), "- ") &&
		line != "" && line[0] != '-' && !strings.Contains(line, ":")
}

// yamlComplaints are our words for the usual complaints of the YAML library,
// each of which is known by a phrase in it.
var yamlComplaints = []struct {
	phrase string
	ours   message.Format
}{
	{"expected ',' or ']'", "a comma or ] is missing"},
	{"expected ',' or '}'", "a comma or } is missing"},
	{"expected ':'", "a key has no colon after it"},
	{"expected '-'", "a line in a list does not start with a hyphen"},
	{"expected key", "a line of the form \"key: value\" should be here"},
	{"expected node content", "a value is missing"},
	{"expected <document start>", "this line belongs to nothing above it"},
	{"expected comment or line break", "the text after | or > must start on the next line"},
	{"expected alphabetic or numeric", "* or & cannot start a value; put quotes around it"},
	{"unknown anchor", "* or & cannot start a value; put quotes around it"},
	{"mapping values are not", "a colon cannot stand here"},
	{"mapping keys are not", "a question mark cannot stand here"},
	{"block sequence entries", "an item of a list cannot start here"},
	{"cannot start any token", "this character cannot start a value; put quotes around it"},
	{"unexpected end of stream", "the file ends too soon"},
	{"unexpected document indicator", "a line of --- or ... cannot stand here"},
	{"escape", "between double quotes a backslash starts an escape; use single quotes"},
	{"hexadecimal", "between double quotes a backslash starts an escape; use single quotes"},
	{"comment without", "put a space before the # of a comment"},
	{"control characters", "the file holds an invisible control character"},
	{"tab", "a tab cannot indent a line in YAML; use two spaces"},
}

func yamlComplaint(theirs string) message.Message {
	for _, c := range yamlComplaints {
		if strings.Contains(theirs, c.phrase) {
			return message.New(c.ours)
		}
	}
	return message.New("%s{@the YAML library says}", theirs)
}

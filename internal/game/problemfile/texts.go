package problemfile

import (
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

var (
	aText     = message.New("a text{@expected}")
	languages = []string{"ru", "en"}
)

// plain returns a value that is only text.
func (r *reader) plain(n *yaml.Node) string {
	text, _ := r.scalar(n, aText)
	return text.String()
}

// ownText reads the "text" or the "wording" of the file or of a question, and
// reports whether it is the second.
func (r *reader) ownText(fields map[string]entry) (text Text, isWording bool) {
	text, wording := r.text(fields["text"], true), r.text(fields["wording"], true)
	if wording == nil {
		return text, false
	}
	if text != nil {
		r.errorf(fields["wording"].at, "give text, which comes before gamebook's words, or wording, which replaces them, but not both")
	}
	return wording, true
}

// text reads one text, or a mapping with one for each language.
func (r *reader) text(e entry, isMarkdown bool) Text {
	if e.value == nil || e.value.Kind != yaml.ScalarNode && len(e.value.Content) == 0 {
		return nil
	}
	versions := []entry{{"", e.at, e.value}}
	if e.value.Kind == yaml.MappingNode && !startsWithTemplate(e.value) {
		versions = r.entries(e.value)
	}
	var text Text
	for _, v := range versions {
		if v.key != "" && !slices.Contains(languages, v.key) {
			r.errorf(v.at, "expected a text, or its languages ru and en; put quotes around a text that holds a colon or braces")
			break
		}
		if s := r.prose(v); s.String() != "" {
			t := templateReader{reader: r, scalar: s, isMarkdown: isMarkdown}
			text = append(text, Template{At: v.at, Lang: v.key, Pieces: t.read(), isMarkdown: isMarkdown})
		}
	}
	return text
}

// startsWithTemplate reports whether a mapping is YAML's reading of {{N}}.
func startsWithTemplate(n *yaml.Node) bool {
	return n.Kind == yaml.MappingNode && len(n.Content) > 0 && n.Content[0].Kind == yaml.MappingNode
}

// A templateReader finds the values in one text.
type templateReader struct {
	*reader
	scalar     scalar
	isMarkdown bool // if not, it is a title, where braces that hold no value are text like the rest
	lastValue  Expr

	masked  []rune         // see [mask]
	inserts map[int]string // what goes before a character, so that Markdown prints it as it is meant
}

var (
	// argumentAhead matches TeX that may take what follows as one argument.
	argumentAhead = lazy.Regexp(`(?:[\^_}\]]|\\[a-zA-Z]+|(?:frac|binom)\s*\w)\s*$`)
	operandAhead  = lazy.Regexp(`(?:[-+*−·×]|\\(?:cdot|times|div|pm))\s*$`)
	powerBehind   = lazy.Regexp(`^\s*[\^!]`)
	singleBraces  = lazy.Regexp(`\{\s*([\pL_][\pL\d_]*)\s*\}`)
	singleForms   = lazy.Regexp(`\{ *\pL\pL+(?: *\| *\pL\pL+){1,2} *\}`)
)

func (t *templateReader) read() []Piece {
	const context = 40 // characters on either side that decide how a value is shown
	text := t.scalar.text
	t.masked, t.inserts = text, map[int]string{}
	if t.isMarkdown {
		t.masked = mask(text)
		t.keepPaths()
		t.keepSigns()
		t.warnOfRawTeX()
	}
	var pieces []Piece
	literal, open := 0, -1 // where the text since the last value starts, and the last "{{"
	textUpTo := func(end int) string {
		t.warnOfSingleBraces(literal, end)
		var b strings.Builder
		for i := literal; i < end; i++ {
			b.WriteString(t.inserts[i] + string(text[i]))
		}
		return b.String()
	}
	for i := range len(text) - 1 {
		switch pair := string(text[i : i+2]); {
		case pair == "{{":
			open = i
		case open >= 0 && pair == "}}":
			var piece Piece
			if t.inFormula(open) {
				before, after := string(text[max(0, open-context):open]), string(text[i+2:min(len(text), i+context)])
				piece.isArgument = argumentAhead().MatchString(before)
				piece.isOperand = operandAhead().MatchString(before) || powerBehind().MatchString(after)
			}
			if t.readBraces(t.scalar.slice(open+2, i), t.inFormula(open), &piece) {
				piece.Text = textUpTo(open)
				pieces, literal = append(pieces, piece), i+2
			}
			open = -1
		}
	}
	return append(pieces, Piece{Text: textUpTo(len(text))})
}

func (t *templateReader) inFormula(i int) bool { return t.masked[i] == maskedFormula }

// readBraces fills in the piece from what is between {{ and }}, and reports
// whether that stands for anything.
func (t *templateReader) readBraces(inner scalar, inFormula bool, piece *Piece) bool {
	forms := strings.Split(string(inner.text), "|")
	switch {
	case slices.Contains(inner.text, '}'): // in TeX such as {{a+b}\over{2}} the braces close one by one
		return false
	case len(forms) > 1 && (!inFormula || isRussian(forms[0])) && (t.isMarkdown || t.lastValue != nil):
		piece.Value, piece.forms = t.lastValue, forms
		return t.checkForms(inner.places[0], forms)
	case inFormula && t.isTeX(inner, piece.isArgument):
		return false
	}
	sc := scope{where: message.Verbatim("{{…}}"), silent: !t.isMarkdown}
	if !t.parseScalar(inner, sc, func(p *parser) { piece.Value = p.expr() }) {
		return false
	}
	t.lastValue = piece.Value
	return true
}

func isRussian(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return unicode.Is(unicode.Cyrillic, c) })
}

// checkForms trims the forms of a word, and reports whether they can be used.
func (t *templateReader) checkForms(at Pos, forms []string) bool {
	for i, form := range forms {
		forms[i] = strings.TrimSpace(form)
	}
	count := 2
	if isRussian(strings.Join(forms, "")) {
		count = 3
	}
	if t.lastValue == nil || len(forms) != count || t.names[forms[0]].Kind == ParamName {
		t.errorf(at, "a word agrees with the {{…}} before it; give its forms for 1, 2 and 5, as in {{N}} {{камень|камня|камней}}, or in English {{stone|stones}}")
		return false
	}
	return true
}

// isTeX reports whether double braces in a formula are TeX's own, as they are
// in \frac{{a + b}}{2}: they hold no param, and nothing that must be computed.
func (t *templateReader) isTeX(inner scalar, isArgument bool) bool {
	words := slices.DeleteFunc(lex(inner), func(word token) bool { return !word.isWord() })
	if slices.ContainsFunc(words, func(word token) bool { return t.names[word.text].Kind == ParamName }) {
		return false
	}
	isConstant := t.parseScalar(inner, scope{silent: true}, func(p *parser) { p.expr() })
	if isConstant {
		return isArgument && len(words) == 0 && !strings.ContainsAny(inner.String(), "*/%")
	}
	for _, word := range words {
		_, known := t.names[word.text]
		known = known || t.unknownNames[word.text] || word.text == "x" || word.text == "y"
		if !known && len(t.file.Params) > 0 && !strings.ContainsAny(inner.String(), `\^_`) {
			t.warnf(word.at, "%s is not one of params, so the formula shows it as it is; if that is meant, write single braces", word.text)
			break
		}
	}
	return true
}

// warnOfSingleBraces warns of {N}, {{N} and {stone|stones} in a stretch of literal text.
func (t *templateReader) warnOfSingleBraces(start, end int) {
	for _, found := range findAll(singleForms(), t.scalar.text[start:end]) {
		if at := start + found.start; !t.inFormula(at) {
			t.warnf(t.scalar.places[at], "this is printed as it is typed; for the form that agrees with a value, write %s",
				"{"+string(t.scalar.text[at:start+found.end])+"}")
		}
	}
	for _, found := range findAll(singleBraces(), t.scalar.text[start:end]) {
		at := start + found.start
		name := strings.TrimSpace(string(t.scalar.text[at+1 : start+found.end-1]))
		if t.names[name].Kind == ParamName && !t.inFormula(at) {
			t.warnf(t.scalar.places[at], "this prints the name %s; for its value, write {{%[1]s}}", name)
		}
	}
}

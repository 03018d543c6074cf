package explain_test

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A parser finds the meaning of a phrase by the grammar of one language.
type parser struct {
	rules map[string][]rule
	known map[[2]string]*string
}

type rule struct {
	pieces  []string // literal text and <kind> in turn
	meaning string
}

var (
	slot     = regexp.MustCompile(`<([a-z]+)\d?>`)
	patterns = map[string]*regexp.Regexp{}
)

func matchesWhole(pattern, text string) bool {
	if patterns[pattern] == nil {
		patterns[pattern] = regexp.MustCompile(`^(?:` + pattern + `)$`)
	}
	return patterns[pattern].MatchString(text)
}

func newParser(lang string) *parser {
	p := &parser{rules: map[string][]rule{}, known: map[[2]string]*string{}}
	for line := range strings.Lines(phraseRules) {
		fields := strings.Split(strings.TrimSpace(line), " | ")
		if len(fields) < 4 {
			continue
		}
		form := strings.ReplaceAll(fields[map[string]int{"ru": 1, "en": 2}[lang]], "␣", " ")
		if form != "-" {
			pieces := strings.Split(slot.ReplaceAllString(form, "\x00$0\x00"), "\x00")
			p.rules[fields[0]] = append(p.rules[fields[0]], rule{pieces, fields[3]})
		}
	}
	return p
}

func (p *parser) parse(kind, text string) (string, bool) {
	key := [2]string{kind, text}
	meaning, seen := p.known[key]
	if !seen {
		p.known[key] = nil
		if found, ok := p.search(kind, text); ok {
			meaning = &found
			p.known[key] = meaning
		}
	}
	if meaning == nil {
		return "", false
	}
	return *meaning, true
}

var (
	coefficient = regexp.MustCompile(`(\d)([A-Za-z])`)
	notation    = strings.NewReplacer("−", "-", "·", "*", "²", "**2", "³", "**3", "⁴", "**4")
)

func (p *parser) search(kind, text string) (string, bool) {
	if pattern, ok := words[kind]; ok {
		switch {
		case !matchesWhole(pattern, text):
			return "", false
		case kind == "f":
			return "(" + notation.Replace(coefficient.ReplaceAllString(text, "$1*$2")) + ")", strings.Count(text, "(") == strings.Count(text, ")")
		}
		return notation.Replace(text), true
	}
	for _, stem := range stems[kind] {
		if matchesWhole(stem[0], text) {
			return stem[1], true
		}
	}
	for _, r := range p.rules[kind] {
		found := map[string]string{}
		if strings.HasSuffix(text, r.pieces[len(r.pieces)-1]) && p.match(r.pieces, text, found) {
			return slot.ReplaceAllStringFunc(r.meaning, func(name string) string { return found[name] }), true
		}
	}
	return "", false
}

// match tries each way to cut text into the pieces.
func (p *parser) match(pieces []string, text string, found map[string]string) bool {
	text, ok := strings.CutPrefix(text, pieces[0])
	if !ok || len(pieces) == 1 {
		return ok && text == ""
	}
	kind := strings.Trim(pieces[1], "<>0123456789")
	for cut := range len(text) + 1 {
		rest := text[cut:]
		if !strings.HasPrefix(rest, pieces[2]) || rest != "" && !utf8.RuneStart(rest[0]) || len(pieces) == 3 && rest != pieces[2] {
			continue
		}
		if meaning, ok := p.parse(kind, text[:cut]); ok && p.match(pieces[2:], rest, found) {
			found[pieces[1]] = meaning
			return true
		}
	}
	return false
}

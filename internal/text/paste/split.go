package paste

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/phrase"
)

// The signs that stand for a whole family of marks.
const (
	Stop  = "." // the end of a sentence
	Item  = ";" // a semicolon, a bullet, or the label of an item, such as «б)»
	Pause = "," // a comma or a colon
	Dash  = "-" // a dash, which may also subtract
	Minus = "−" // the sign of a negative number
	Lost  = "□" // a sign that a font or an encoding lacked
)

// A Text is a paste, mended and split. Its words are in small letters, with е for ё.
//
// People type commas, dashes and parentheses freely, so those tokens are
// optional. So is a number that may be a page's.
type Text struct {
	Tokens []phrase.Token
	text   string
}

// Quote returns the text of some consecutive tokens, on one line.
func (t *Text) Quote(tokens []phrase.Token) string {
	if len(tokens) == 0 {
		return ""
	}
	return oneLine(t.text[tokens[0].From:tokens[len(tokens)-1].To])
}

// Pieces cuts all of the text into a piece for each of these tokens, which are
// in order. Each piece is on one line, and begins at its token or at the
// quotation marks before that.
func (t *Text) Pieces(firsts []phrase.Token) []string {
	pieces, rest := make([]string, len(firsts)), t.text
	for i, first := range slices.Backward(firsts) {
		before := strings.TrimRight(rest[:min(first.From, len(rest))], `«„“"`)
		if i == 0 {
			before = ""
		}
		pieces[i], rest = oneLine(rest[len(before):]), before
	}
	return pieces
}

func oneLine(text string) string {
	isBlank := func(c rune) bool { return unicode.IsSpace(c) || !unicode.IsPrint(c) }
	return strings.Join(strings.FieldsFunc(text, isBlank), " ")
}

var (
	piece = lazy.Regexp(`(?i)т\. ?[ек]\.|кол-в[оа]|\d+[.,]\d+ раза?|\d+-[а-яё]+|\d+|(?-i:\p{Lu}\p{Ll}+-\p{Lu}\p{Ll}+)|\pL[\pL_]*(?:-(?:либо|нибудь|то)|\d[\pL\d_]*)?|\S`)

	abbreviations = map[string][]string{"т.е.": {"то", "есть"}, "т.к.": {"так", "как"}, "кол-во": {"количество"}, "кол-ва": {"количества"}}

	toCyrillic = strings.NewReplacer("a", "а", "c", "с", "e", "е", "o", "о", "p", "р", "x", "х", "y", "у", "k", "к", "ë", "ё",
		"A", "А", "B", "В", "C", "С", "E", "Е", "H", "Н", "K", "К", "M", "М", "O", "О", "P", "Р", "T", "Т", "X", "Х")
)

// Split mends a paste and splits it.
func Split(pasted string) *Text {
	s := splitter{text: clean(pasted), line: 1}
	for _, at := range piece().FindAllStringIndex(s.text, -1) {
		s.add(at[0], at[1])
	}
	return &Text{Tokens: joinNumbers(s.tokens), text: s.text}
}

type splitter struct {
	text   string
	tokens []phrase.Token
	end    int // of the last piece
	line   int
	open   int // parentheses
}

// add appends the tokens of the next piece of the text.
func (s *splitter) add(from, to int) {
	space, typed := s.text[s.end:from], s.text[from:to]
	s.line += strings.Count(space, "\n")
	opensLine := s.end == 0 || strings.Contains(space, "\n")
	s.end = to
	t := phrase.Token{Typed: typed, Text: typed, Glued: space == "", Line: s.line, From: from, To: to}

	switch first := []rune(typed)[0]; {
	case unicode.IsLetter(first):
		s.word(t)
	case '0' <= first && first <= '9':
		after := strings.TrimLeft(s.text[to:], " ")
		closesLine := after == "" || after[0] == '\n'
		t.Optional = len(typed) <= 3 && (opensLine && closesLine || strings.HasPrefix(after, pageBreak))
		s.digits(t)
	default:
		s.sign(t, opensLine)
	}
}

func (s *splitter) word(t phrase.Token) {
	if strings.ContainsFunc(t.Typed, func(c rune) bool { return unicode.Is(unicode.Cyrillic, c) }) {
		t.Typed = toCyrillic.Replace(t.Typed)
	}
	t.Text = strings.ReplaceAll(strings.ToLower(t.Typed), "ё", "е")
	if words, ok := abbreviations[strings.ReplaceAll(t.Text, " ", "")]; ok {
		for _, t.Text = range words {
			s.tokens = append(s.tokens, t)
		}
		return
	}
	if n, ok := cardinals()[t.Text]; ok {
		t.Class, t.Value = phrase.Number, n
	} else if n, ok := ordinals()[t.Text]; ok {
		t.Class, t.Value = phrase.Ordinal, n
	}
	s.tokens = append(s.tokens, t)
}

// digits leaves as a word, which nothing matches, a fraction or a number that is too long.
func (s *splitter) digits(t phrase.Token) {
	digits, ending, _ := strings.Cut(strings.ReplaceAll(t.Typed, "ё", "е"), "-")
	n, err := strconv.Atoi(digits)
	switch {
	case err != nil || len(digits) > 15:
	case ending == "" || slices.Contains(cardinalEndings, ending):
		t.Class, t.Value = phrase.Number, n
	case slices.Contains(ordinalEndings, ending):
		t.Class, t.Value = phrase.Ordinal, n
	}
	s.tokens = append(s.tokens, t)
}

func (s *splitter) sign(t phrase.Token, opensLine bool) {
	t.Class = phrase.Sign
	before, after := s.last(1), s.text[t.To:]
	switch t.Typed {
	case "«", "»", `"`, "“", "”", "„", "_", "\\":
		return
	case "\ufffd", "□":
		if t.Text = Lost; opensLine {
			t.Text = Item
		}
	case "#":
		if opensLine && (strings.HasPrefix(after, " ") || strings.HasPrefix(after, "#")) || before.Line < t.Line && t.Glued {
			return // a heading in Markdown
		}
	case ".", "!", "?":
		t.Text = Stop
		switch next := strings.TrimLeft(after, " "); {
		case t.Typed == "?" && opensLine:
			t.Text = Item // a bullet that the encoding lacked
		case t.Typed == "?" && !t.Glued && next != "" && (next[0] == 'S' || unicode.IsDigit(rune(next[0]))):
			t.Text = Lost
		case s.isLabel() && !s.isTaskNumber() && !s.endsNumbers() && (s.last(2).Line < t.Line || s.last(2).Text == Item || s.last(2).Typed == ":"):
			t = s.takeLabel(t)
		default:
			s.open = 0
			if before.Class == phrase.Word && len([]rune(before.Typed)) == 1 && s.last(2).Text == "(" {
				s.open = 1 // an initial, as in «(А. Иванов)»
			}
		}
	case ",", ":":
		t.Text, t.Optional = Pause, true
	case ";", "•", "●", "·", "*", "▪", "◦":
		t.Text = Item
		if isOperand(before) && !opensLine && (before.Text != ")" || t.Glued) && (t.Typed == "·" || t.Typed == "*") {
			t.Text = "·"
		}
	case "-", "–", "—", "−":
		t.Text, t.Optional = Dash, true
		switch touchesNext := after != "" && after[0] != ' ' && after[0] != '\n'; {
		case touchesNext && !t.Glued && !opensLine && !isOperand(before) && (t.Typed == Minus || unicode.IsDigit(rune(after[0])) && !mayPrecedeDash(before)),
			touchesNext && strings.ContainsAny(before.Text, "(≤≥<>=≠"):
			t.Text, t.Optional = Minus, false
		case opensLine || before.Text == Item || before.Typed == ":":
			t.Text = Item
		}
	case "(":
		t.Optional = true
		s.open++
	case ")":
		if s.open == 0 && s.isLabel() && !s.isTaskNumber() {
			t = s.takeLabel(t)
			break
		}
		if opening := s.last(2); s.isLabel() && opening.Text == "(" && (!opening.Glued || s.last(3).Class == phrase.Sign) {
			t, s.open = s.takeLabel(t), s.open-1
			s.tokens = s.tokens[:len(s.tokens)-1]
			break
		}
		t.Optional, s.open = true, max(s.open-1, 0)
	}
	s.tokens = append(s.tokens, t)
}

// last returns the nth token from the end, or the zero Token.
func (s *splitter) last(n int) phrase.Token {
	if n > len(s.tokens) {
		return phrase.Token{}
	}
	return s.tokens[len(s.tokens)-n]
}

// isLabel reports whether the last token could be the label of an item.
func (s *splitter) isLabel() bool {
	t := s.last(1)
	return len([]rune(t.Typed)) == 1 && strings.ContainsAny(t.Text, "абвгдежabcdef123456789")
}

// endsNumbers reports whether the last token goes on with a row of numbers, as in «1, 2 или 3».
func (s *splitter) endsNumbers() bool {
	return s.last(3).Class == phrase.Number && slices.Contains([]string{",", "или", "либо", "и"}, s.last(2).Typed)
}

// isTaskNumber reports whether the last token belongs to a heading, as in «Вопрос 1)».
func (s *splitter) isTaskNumber() bool {
	return slices.Contains([]string{"вопрос", "задание", "задача", "№", "менее", "более"}, s.last(2).Text)
}

// takeLabel joins the last token and its mark into an item.
func (s *splitter) takeLabel(mark phrase.Token) phrase.Token {
	label := s.last(1)
	s.tokens = s.tokens[:len(s.tokens)-1]
	return phrase.Token{Class: phrase.Sign, Text: Item, Typed: label.Typed + mark.Typed, Line: label.Line, From: label.From, To: mark.To}
}

// isOperand reports whether a sign after t may be one of arithmetic.
func isOperand(t phrase.Token) bool {
	return t.Text != "" && (t.Text == ")" || t.Class != phrase.Sign && t.Text[0] < unicode.MaxASCII)
}

// mayPrecedeDash reports whether a dash after t stands for a verb, as in «во второй — 7 камней».
func mayPrecedeDash(t phrase.Token) bool {
	return t.Class != phrase.Word || t.Text == "куче" || t.Text == "другой"
}

package problemfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

// At the start of a line Markdown takes + - * > # = and "66." for marks of its own,
// and does not print them. In a statement they are often signs: a move, or the
// rest of a sentence that was wrapped. This file tells the two apart.

// A textLine is a line of a masked text.
type textLine struct {
	start, end, indent int
	mark, rest         string // rest is the whole line if it has no mark
	isSign             bool   // the mark is printed as typed
}

var (
	markedLine = lazy.Regexp(`^ *(?:(>=?|[-=]+ *$)|([-+*]|#+|\d{1,9}[.)])(?: |$))`)
	rule       = lazy.Regexp(`^ *(?:(?:- +){2,}-|(?:\* +){2,}\*) *$`)
	htmlBlock  = lazy.Regexp(`^</?(?:div|p|center|table|ul|ol|pre)\b`)

	bareNumber    = lazy.Regexp(`^\d*[ .,;]*$`)
	startsOperand = lazy.Regexp(`^(?:[\d(` + string(maskedFormula) + `]|[a-zA-Z](?:$|\PL))`)
	startsPhrase  = lazy.Regexp(`^\p{Lu}(?:\p{Ll}| \p{Ll})`)
)

func newTextLine(text string, start int) textLine {
	l := textLine{start: start, end: start + utf8.RuneCountInString(text), rest: strings.TrimSpace(text)}
	l.indent = len(text) - len(strings.TrimLeft(text, " "))
	if m := markedLine().FindStringSubmatch(text); m != nil && !rule().MatchString(text) {
		l.mark, l.rest = strings.TrimSpace(m[1]+m[2]), strings.TrimSpace(text[len(m[0]):])
	}
	return l
}

func (l textLine) isBullet() bool { return l.mark == "-" || l.mark == "+" || l.mark == "*" }

// isUnfinished reports whether the line stops in the middle of a sentence.
func (l textLine) isUnfinished() bool {
	return l.rest != "" && !strings.HasPrefix(l.mark, "#") && strings.TrimRight(l.rest, ".:;!?…`|>*") == l.rest
}

// A paragraph is the lines between two empty ones.
type paragraph []textLine

func paragraphs(masked []rune) []paragraph {
	all, start := []paragraph{nil}, 0
	for text := range strings.SplitSeq(string(masked), "\n") {
		l := newTextLine(text, start)
		if start = l.end + 1; l.mark+l.rest == "" {
			all = append(all, nil)
		} else {
			all[len(all)-1] = append(all[len(all)-1], l)
		}
	}
	return slices.DeleteFunc(all, func(p paragraph) bool { return p == nil || htmlBlock().MatchString(p[0].rest) })
}

// otherMarks returns the marks of the lines near line i that have its indent.
func (p paragraph) otherMarks(i int) (marks []string) {
	const near = 20
	for j := max(0, i-near); j < min(len(p), i+near); j++ {
		if j != i && p[j].mark != "" && p[j].indent == p[i].indent {
			marks = append(marks, p[j].mark)
		}
	}
	return marks
}

func (p paragraph) isWrapped(i int) bool { return i > 0 && p[i-1].isUnfinished() }

// isInColumn reports whether line i is one of several with bullets or signs like them.
func (p paragraph) isInColumn(i int) bool {
	return p[i].isBullet() && slices.ContainsFunc(p.otherMarks(i), func(mark string) bool { return textLine{mark: mark}.isBullet() })
}

// readMark reports whether the mark of line i is surely a sign, or else whether
// it may be one. Numbers and underlines are not its business.
func (p paragraph) readMark(i int) (isSign, mayBe bool) {
	l := p[i]
	isNumber, isOperand, isBare := strings.IndexFunc(l.rest, isDigit) == 0, startsOperand().MatchString(l.rest), bareNumber().MatchString(l.rest)
	underText := p.isWrapped(i) && (p[i-1].mark == "" || p[i-1].isSign)
	goesOn := underText && !startsPhrase().MatchString(l.rest)
	switch {
	case l.mark == ">=", l.mark == "+" && isNumber:
		return true, false
	case p.isInColumn(i):
		isMixed := slices.ContainsFunc(p.otherMarks(i), func(mark string) bool { return mark != l.mark && textLine{mark: mark}.isBullet() })
		return isMixed && isOperand, isBare
	case l.isBullet():
		return isBare || goesOn, underText || p.isWrapped(i) && isNumber
	case l.mark == ">" && (i == 0 || p[i-1].mark != ">" || p[i-1].isSign):
		return isNumber && isBare || p.isWrapped(i) && isOperand, isNumber || goesOn
	}
	return l.mark == "#" && (isBare || goesOn), false
}

// keepSigns escapes the marks that are signs, and warns of those that may be.
func (t *templateReader) keepSigns() {
	next := map[int]int{} // by indent, the number with which a list goes on
	for _, p := range paragraphs(t.masked) {
		if p[0].mark == "" && p[0].indent == 0 {
			clear(next)
		}
		for i := range p {
			l, mayBe := &p[i], false
			at := l.start + l.indent
			switch n, err := strconv.Atoi(strings.TrimRight(l.mark, ".)")); {
			case l.mark == "":
				continue
			case err == nil:
				want, inList := next[l.indent]
				startsList := !p.isWrapped(i) && (n == 1 || !inList) || n == 1 && len(p.otherMarks(i)) > 0
				l.isSign = t.scalar.text[at] == '{' || !startsList && (!inList || n != want)
				if next[l.indent] = n + 1; l.isSign {
					next[l.indent] = want
				}
			case l.rest == "" && strings.Trim(l.mark, "-=") == "":
				l.isSign = len(l.mark) < 3
				if isHeading := i == 1 && p.isWrapped(i); !l.isSign && !isHeading {
					t.inserts[l.start] = "\n" // so that the text above does not become a heading
				}
			default:
				l.isSign, mayBe = p.readMark(i)
			}
			if l.isSign {
				t.printMark(*l)
				t.keepLineBreaks(p, i)
				continue
			}
			if mayBe {
				t.warnf(t.scalar.places[at], `at the start of a line %s marks a list or a quotation, and is not printed; to print it, write \%[1]s; `+
					"if the mark is meant, put an empty line before the list or quotation, and a number that follows the mark between dollars", l.mark)
			}
			if l.mark[0] != '>' && l.mark[0] != '#' { // an item may start with a sign: "- + 1"
				after := at + len(l.mark)
				if inner := newTextLine(string(t.masked[after:l.end]), after); inner.mark != "" {
					t.printMark(inner)
				}
			}
		}
	}
}

// printMark escapes the first sign of a line's mark.
func (t *templateReader) printMark(l textLine) {
	digits := len(l.mark) - len(strings.TrimLeftFunc(l.mark, isDigit))
	t.inserts[l.start+l.indent+digits] += `\`
}

// keepLineBreaks leaves line i a line of its own, unless it is the rest of a sentence.
func (t *templateReader) keepLineBreaks(p paragraph, i int) {
	const lineBreak = "  "
	if i > 0 && (p.isInColumn(i) || !p.isWrapped(i)) {
		t.inserts[p[i-1].end] = lineBreak
	}
	if i+1 < len(p) && p.isInColumn(i) {
		t.inserts[p[i].end] = lineBreak
	}
}

package cellsource

import (
	"cmp"
	"go/token"
	"slices"
	"strings"

	"github.com/gamebook/gamebook/internal/text/message"
)

// These slips get a message of ours, as gonb would be silent about them, would
// crash, or would blame another line.

func (s Script) checkSlips() error {
	words := scan(s.Body)
	return cmp.Or(s.checkOneMain(), s.checkMainLine(words), s.checkIndentedCommands(words), s.checkBrackets(words), s.checkLineBreaks(words))
}

// refuse returns a failure at a token of the body.
func (s Script) refuse(at word, format message.Format, args ...any) error {
	return &CellError{Cell: s.Cell, Line: s.Lines[at.index], Column: at.column, Cause: message.New(format, args...)}
}

// checkOneMain refuses a second line that begins main, which would crash gonb.
func (s Script) checkOneMain() error {
	first := 0
	for i, line := range s.Body {
		if !beginsMain(line) && !strings.HasPrefix(line, "%exec") {
			continue
		}
		if first > 0 {
			return s.refuse(word{index: i}, "a cell has one main, and line %d has begun it: remove this line, or split the cell in two", first)
		}
		first = s.Lines[i]
	}
	return nil
}

// CodeAfterMain returns the advice for a line that has Go after "%%", or else the zero Message.
func CodeAfterMain(line string) message.Message {
	code, ok := strings.CutPrefix(line, "%%")
	words := scan([]string{" " + code})
	isCode := func(w word) bool { return w.opens() || w.kind == token.DEFINE }
	if !ok || !slices.ContainsFunc(words, isCode) || !mayBeCode(words) {
		return message.Message{}
	}
	return moveCodeDown(code)
}

// mayBeCode reports whether the words after "%%" begin otherwise than a flag, a path or data does.
func mayBeCode(words []word) bool {
	return len(words) > 0 && (words[0].kind.IsLiteral() || words[0].kind.IsKeyword())
}

func moveCodeDown(code string) message.Message {
	return message.New("what follows %%%% on its line is the program's arguments, and is not run: put %s on the next line", strings.TrimSpace(code))
}

// checkMainLine refuses Go after "%%", unless the cell reads its arguments.
func (s Script) checkMainLine(words []word) error {
	i := slices.IndexFunc(s.Body, func(line string) bool { return strings.HasPrefix(line, "%%") })
	if i < 0 || slices.ContainsFunc(words, func(w word) bool { return w.text == "Args" || w.text == "Arg" }) {
		return nil
	}
	advice, args := CodeAfterMain(s.Body[i]), scan([]string{" " + s.Body[i][2:]})
	if len(words) == 0 && mayBeCode(args) { // there is nothing else to run
		advice = moveCodeDown(s.Body[i][2:])
	}
	if advice.IsZero() {
		return nil
	}
	return s.Fail(Failed, s.Lines[i], advice)
}

// checkIndentedCommands refuses a line that begins with %, as no line of Go does.
func (s Script) checkIndentedCommands(words []word) error {
	for _, w := range words {
		if line := s.Body[w.index]; w.kind == token.REM && w.column > 1 && strings.TrimSpace(line[:w.column-1]) == "" {
			return s.refuse(w, "%s works only at the very start of a line: remove the spaces before it", strings.Fields(line)[0])
		}
	}
	return nil
}

// checkLineBreaks refuses "{" and "else" on a line of their own, as C and Java have them.
func (s Script) checkLineBreaks(words []word) error {
	isHeader := false // the line so far begins a block, and has not opened it
	for i, w := range words {
		afterBreak := i > 0 && words[i-1].kind == token.SEMICOLON && words[i-1].index < w.index
		switch {
		case afterBreak && (w.kind == token.ELSE || w.kind == token.LBRACE && isHeader):
			return s.refuse(w, "in Go, %s cannot begin a line here: move it to the end of the line above", w.kind.String())
		case slices.Contains([]token.Token{token.IF, token.FOR, token.SWITCH}, w.kind), w.kind == token.FUNC && (i == 0 || afterBreak):
			isHeader = true
		case afterBreak || w.kind == token.LBRACE:
			isHeader = false
		}
	}
	return nil
}

// checkBrackets names a bracket that has no partner. Go pairs each closing bracket with
// the nearest open one, and so blames the outermost. The one that the author left open
// is the first whose supposed partner begins a line that is indented less than its own.
func (s Script) checkBrackets(words []word) error {
	indent := func(w word) int {
		line := strings.ReplaceAll(s.Body[w.index], "\t", "    ")
		return len(line) - len(strings.TrimLeft(line, " "))
	}
	main := slices.IndexFunc(s.Body, beginsMain)
	var open, suspects []word
	for _, w := range words {
		switch {
		case w.kind == token.STRING && !isClosed(w.text), w.kind == token.CHAR && !isClosed(w.text):
			return s.refuse(w, "this quotation mark is never closed")
		case len(open) > 0 && open[0].index < main && main < w.index:
			return s.refuseOpen(append(suspects, open[len(open)-1])[0])
		case w.opens():
			open = append(open, w)
		case !w.closes():
		case !slices.ContainsFunc(open, func(o word) bool { return closerOf[o.kind] == w.kind }):
			if w.kind == token.RBRACE && main >= 0 && slices.ContainsFunc(items(words), func(it item) bool { return it.isFunc() && it[0].index >= w.index }) {
				return nil // it ends main, and gonb's own will end the function below
			}
			return s.refuse(w, "this %s closes nothing: remove it, or add the bracket that it should close", w.kind.String())
		default:
			last := open[len(open)-1]
			if closerOf[last.kind] != w.kind {
				return s.refuseOpen(last)
			}
			if indent(w) < indent(last) && strings.TrimSpace(s.Body[w.index][:w.column-1]) == "" {
				suspects = append(suspects, last)
			}
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return s.refuseOpen(append(suspects, open[len(open)-1])[0])
	}
	return nil
}

func isClosed(literal string) bool { return len(literal) > 1 && literal[len(literal)-1] == literal[0] }

func (s Script) refuseOpen(w word) error {
	return s.refuse(w, "this %s is never closed: a %s is missing", w.kind.String(), closerOf[w.kind].String())
}

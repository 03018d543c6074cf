//go:build unix

package gonbdriver

import (
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/kernel/assist"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/spelling"
)

var (
	// filePosition begins an error of the compiler, or a note of a test.
	filePosition = lazy.Regexp(`^(\s*)(?:\./|\S*gonb_\w+/|.*/gonb_\w+/)?main(?:_test)?\.go:\d+(?::\d+)?: `)
	// compileNote begins gonb's note on an error, and caretNote is its quotation of the program.
	compileNote = lazy.Regexp(`^Cell\[(\d+)\]: Line (\d+)\n`)
	caretNote   = lazy.Regexp(`(?m)^(.*)\n( *)\^$`)

	undefinedName = lazy.Regexp(`^undefined: [\pL\pN_.]+$|undefined \(type .* has no field or method [\pL\pN_]+\)$|^unknown field [\pL\pN_]+ in struct literal of type [^,]*$`)
	assignment    = lazy.Regexp(`^ *=[^=]`)
	nameAndMember = lazy.Regexp(`^([\pL\pN_]+)(?:\.([\pL\pN_]+))?`)
)

// A nameLister returns the names that could begin at an offset of the current cell.
type nameLister func(offset int) []assist.Match

// explainBuild reads the compiler's output. gonb has a note for each line of it,
// which names the cell. The first error gives the failure its line, and the
// others name their own.
func (x *explainer) explainBuild(output string, notes []string, names nameLister) error {
	failure := &cellsource.CellError{Cell: x.current().Cell}
	var causes []message.Message
	for i, text := range strings.Split(output, "\n") {
		if text == "" || strings.HasPrefix(text, "# ") {
			continue
		}
		p, column := place{}, 0
		if i < len(notes) {
			p = x.locate(compileNote(), notes[i])
			column = p.columnOf(notes[i])
		}
		words := x.clean(filePosition().ReplaceAllString(text, "${1}"))
		words = strings.Replace(words, " in argument to "+cellsource.ShowFunc, "", 1)
		cause, isFirst := message.Verbatim(words), len(causes) == 0
		if p.script == x.current() {
			cause = x.withAdvice(words, p, column, names)
		}
		switch {
		case isFirst && p.script == x.current():
			failure.Line, failure.Column = p.line, column
		case p.script != nil:
			unindented := strings.TrimLeft(words, " \t")
			if unindented != words { // a second line of the error above
				cause = message.Verbatim(unindented)
			}
			cause = message.New("%s%v: %v", words[:len(words)-len(unindented)], p.name(), cause)
		case isFirst && filePosition().MatchString(text) && strings.Contains(text, "expected"):
			// The parser ran off the end of the cell, so blame its last line.
			failure.Line = strings.Count(strings.TrimRight(failure.Cell.Source, " \t\r\n"), "\n") + 1
		}
		causes = append(causes, cause)
	}
	failure.Cause = message.Join(causes, "\n")
	if len(causes) == 0 {
		failure.Cause = message.Verbatim(x.clean(output))
	}
	return failure
}

// columnOf returns the column of the cell's line at which gonb's note points, or 0. gonb
// has rewritten the line, as "var n = m" to "\tn = m", so we look for the column that has
// the most of the same text after it, and then before it.
func (p place) columnOf(note string) int {
	match := caretNote().FindStringSubmatch(note)
	if p.script == nil || match == nil || len(match[2]) > len(match[1]) {
		return 0
	}
	before, after, line := match[1][:len(match[2])], match[1][len(match[2]):], p.script.RawLine(p.line)
	if after == "" {
		return len(strings.TrimRight(line, " \t\r")) + 1
	}
	best, bestScore := 0, [2]int{1, -1}
	for i := range line {
		var score [2]int
		for score[0] < min(len(after), len(line)-i) && after[score[0]] == line[i+score[0]] {
			score[0]++
		}
		for score[1] < min(len(before), i) && before[len(before)-1-score[1]] == line[i-1-score[1]] {
			score[1]++
		}
		if slices.Compare(score[:], bestScore[:]) > 0 {
			best, bestScore = i+1, score
		}
	}
	return best
}

// withAdvice adds to the compiler's words what the author most likely meant.
func (x *explainer) withAdvice(words string, p place, column int, names nameLister) message.Message {
	if advice := cellsource.PythonAdvice(p.script.Line(p.line)); !advice.IsZero() {
		return message.New("%s\n%v", words, advice)
	}
	if strings.HasPrefix(words, "expected declaration, found ") {
		return message.New("%s\nStatements go below a line %%%%; above it, a cell holds only declarations.", words)
	}
	match := nameAndMember().FindStringSubmatch(p.script.RawLine(p.line)[max(column, 1)-1:])
	if column == 0 || match == nil || !undefinedName().MatchString(words) {
		return message.Verbatim(words)
	}
	name, member, offset := match[1], match[2], p.script.Offset(p.line, column)
	if words != "undefined: "+name {
		return withQuestion(words, didYouMean(name, names(offset)))
	}
	if owner := x.localOf(name); owner != nil {
		return message.New("%s; a variable that a statement makes is gone when its cell ends: in cell %s, declare it with var %s = …, above the line %%%%",
			words, owner.Name(), name)
	}
	if member != "" { // goimports imports no package for a name that begins with a small letter
		if members := names(offset + len(name) + 1); len(members) > 0 {
			return withQuestion(words+"."+member, didYouMean(member, members))
		}
	}
	// Go's own names and packages are so many that one is near almost any word.
	known := slices.DeleteFunc(names(offset), func(m assist.Match) bool {
		return m.Kind == "module" && member == "" || types.Universe.Lookup(m.Name) != nil && !strings.EqualFold(m.Name, name)
	})
	question := didYouMean(name, known)
	if question.IsZero() && assignment().MatchString(p.script.Source[offset+len(name):]) {
		question = message.New("a new variable is made with := and not with =")
	}
	return withQuestion(words, question)
}

func didYouMean(name string, known []assist.Match) message.Message {
	isShort := utf8.RuneCountInString(name) < 3 // any other short name is as near
	var candidates []string
	for _, m := range known {
		if m.Kind != "keyword" && m.Name != name && (!isShort || spelling.Alike(m.Name, name)) {
			candidates = append(candidates, m.Name)
		}
	}
	return spelling.Question(name, candidates)
}

func withQuestion(words string, question message.Message) message.Message {
	if question.IsZero() {
		return message.Verbatim(words)
	}
	return message.New("%s; %v", words, question)
}

// localOf returns the latest earlier cell in whose main a variable of this name is made, or nil.
func (x *explainer) localOf(name string) *cellsource.Script {
	for i := len(x.history) - 2; i >= 0; i-- {
		if x.history[i].MakesLocal(name) {
			return &x.history[i]
		}
	}
	return nil
}

// locate returns the place that a note of gonb in text names, by gonb's execution count
// and a line of what it was sent. It returns the zero place if there is none.
func (x *explainer) locate(note *regexp.Regexp, text string) place {
	match := note.FindStringSubmatch(text)
	if match == nil {
		return place{}
	}
	count, _ := strconv.Atoi(match[1])
	line, _ := strconv.Atoi(match[2])
	if count < 1 || count > len(x.history) || line < 1 || line > len(x.history[count-1].Lines) {
		return place{}
	}
	sent := &x.history[count-1]
	return place{sent, sent.Lines[line-1]}
}

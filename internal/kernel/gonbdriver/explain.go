//go:build unix

package gonbdriver

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/relay"
	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// What gonb writes.
var (
	exitNotice    = regexp.MustCompile(`^(\^C\n)?(exit status \d+|signal: .*)\n$`)
	unknownNotice = regexp.MustCompile(`^"%.*" unknown or not implemented yet\.$`)
	frameNote     = regexp.MustCompile(` \x1b\[7m\[\[ Cell \[(-?\d+)\] Line (\d+) \]\]\x1b\[0m [^\n]*?main(?:_test)?\.go:\d+(?: \+0x[0-9a-f]+)?`)
	compileNote   = regexp.MustCompile(`^Cell\[(\d+)\]: Line (\d+)\n`)
)

// What Go writes.
var (
	filePosition = regexp.MustCompile(`^(\s*)(?:\./|\S*gonb_\w+/|.*/gonb_\w+/)?main(?:_test)?\.go:\d+(?::\d+)?: `)
	panicStart   = regexp.MustCompile(`(?m)^(?:[^\t\n].*?)??((?:panic|fatal error): )`)
	panicEnd     = regexp.MustCompile(`\n+(goroutine \d+ |runtime stack:|\[signal )`)
	testFailure  = regexp.MustCompile(`(?m)^\s*(--- FAIL: \S+|main_test\.go:\d+: .*)`)
	testNote     = regexp.MustCompile(`(?m)^\s+main_test\.go:(\d+): `)
	cellModule   = regexp.MustCompile(`[^\s"]*gonb_[0-9a-f]{8}\b`)
)

// quitBanner begins the stack dump of a Go program that we stopped.
const quitBanner = "SIGQUIT: quit"

// An outcome is what became of one request to gonb.
type outcome struct {
	program    *relay.Relay     // nil if none was started
	stopReason string           // why we stopped it, or ""
	err        *jupyter.Content // what gonb reported, or nil

	notice         string       // what gonb itself wrote last on standard error
	stdout, stderr bytes.Buffer // the ends of the program's output
}

// An explainer reads what gonb, the compiler and a cell's program have written,
// and tells from it whether the cell failed, on which line and why.
type explainer struct {
	library, tempDir string              // folders whose paths mean nothing to a reader
	history          []cellsource.Script // whose Go gonb has had, in the order of its execution count
	stdout, stderr   bytes.Buffer        // the ends of what the programs of the current cell wrote
}

// A place is a line of a notebook.
type place struct {
	cell cellsource.Cell
	line int
}

func (p place) String() string { return fmt.Sprintf("cell %d, line %d", p.cell.Number, p.line) }

func (x *explainer) current() cellsource.Cell { return x.history[len(x.history)-1].Cell }

// locate returns the place that a frameNote or a compileNote in text names, by
// gonb's execution count and a line of what it was sent.
func (x *explainer) locate(note *regexp.Regexp, text string) (place, bool) {
	match := note.FindStringSubmatch(text)
	if match == nil {
		return place{}, false
	}
	count, _ := strconv.Atoi(match[1])
	line, _ := strconv.Atoi(match[2])
	if count < 1 || count > len(x.history) || line < 1 || line > len(x.history[count-1].Lines) {
		return place{}, false
	}
	sent := x.history[count-1]
	return place{sent.Cell, sent.Lines[line-1]}, true
}

// observe adds a message to the outcome, and reports whether it is one of the
// cell's outputs. It rewrites the temporary paths in the message's text.
func (x *explainer) observe(o *outcome, m *jupyter.Message, fromProgram bool) bool {
	c := &m.Content
	switch {
	case m.Type == "error":
		o.err = c
		return false
	case m.Type != "stream":
		return m.Type != "status" && m.Type != "execute_input"
	case c.Name == "stdout":
		keepTail(&o.stdout, c.Text)
		if fromProgram {
			keepTail(&x.stdout, c.Text)
		}
		return true
	case !fromProgram:
		o.notice = c.Text
		return !exitNotice.MatchString(c.Text) && !unknownNotice.MatchString(c.Text)
	}
	inStackDump := o.stopReason != "" && bytes.Contains(o.stderr.Bytes(), []byte(quitBanner))
	keepTail(&o.stderr, c.Text)
	keepTail(&x.stderr, c.Text)
	if o.stopReason != "" {
		c.Text, _, _ = strings.Cut(c.Text, quitBanner)
	}
	c.Text = x.rewriteTrace(c.Text)
	return c.Text != "" && !inStackDump
}

// rewriteTrace replaces the temporary paths in a trace with places in the notebook.
func (x *explainer) rewriteTrace(text string) string {
	text = frameNote.ReplaceAllStringFunc(text, func(note string) string {
		if p, ok := x.locate(frameNote, note); ok {
			return p.String()
		}
		return "(added by the kernel)"
	})
	return strings.ReplaceAll(text, x.library+"/", workspace.Module+"/")
}

// cleanMessage removes every temporary name from the message of a failure.
func (x *explainer) cleanMessage(text string) string {
	text = strings.TrimPrefix(text, "executing special commands in cell: ")
	text = strings.ReplaceAll(x.rewriteTrace(text), x.tempDir+"/", "")
	return strings.TrimSpace(cellModule.ReplaceAllString(text, "main"))
}

// commandFailure returns the failure of a special command, or nil. gonb itself calls
// most failed commands a success.
func (x *explainer) commandFailure(cell cellsource.Cell, c cellsource.Command, o *outcome) error {
	var message string
	switch {
	case o.stopReason != "":
		return cell.Fail(cellsource.Stopped, c.Line, x.cleanMessage(o.stopReason))
	case o.err != nil:
		message = o.err.ErrorValue
	case unknownNotice.MatchString(o.notice):
		message = fmt.Sprintf("unknown command %s (%%help lists them; a line that begins with %% is a command even inside a string)", c.Name)
	case exitNotice.MatchString(o.notice):
		message = "the command failed: " + withLastLines(o.notice, o.stderr.String())
	default:
		return nil
	}
	return cell.Fail(cellsource.Failed, c.Line, x.cleanMessage(message))
}

// goFailure returns the failure of the Go that was sent last, or nil. program is the
// source that gonb made of it.
func (x *explainer) goFailure(o *outcome, program string) error {
	stdout, stderr := o.stdout.String(), o.stderr.String()
	switch {
	case o.stopReason != "":
		_, trace, _ := strings.Cut(stderr, quitBanner)
		return x.explainTrace(cellsource.Stopped, o.stopReason, trace)
	case o.err == nil:
		return nil
	case o.program == nil:
		return x.explainBuild(o.err.ErrorValue, o.err.Traceback)
	}
	if message, trace := findPanic(stderr); message != "" {
		return x.explainTrace(cellsource.Failed, message, trace)
	}
	line, details := 0, stderr
	if failures := testFailure.FindAllStringSubmatch(stdout, 10); failures != nil && stderr == "" {
		for _, match := range failures {
			details += filePosition.ReplaceAllString(match[1], "") + "\n"
		}
		line = x.failedTestLine(stdout, program)
	}
	return x.current().Fail(cellsource.Failed, line, x.cleanMessage(withLastLines(o.err.ErrorValue, details)))
}

// failedTestLine returns the line of the current cell that logged last in the
// first test that failed, or 0. gonb gives only the line's number in the
// program, so it is found in the cell by its text.
func (x *explainer) failedTestLine(stdout, program string) int {
	before, _, _ := strings.Cut(stdout, "--- FAIL: ")
	notes := testNote.FindAllStringSubmatch(before[max(0, strings.LastIndex(before, "=== RUN ")):], -1)
	if notes == nil {
		return 0
	}
	number, _ := strconv.Atoi(notes[len(notes)-1][1])
	text := cellsource.Cell{Source: program}.Line(number)
	if text == "" || strings.Count(program, text) > 1 {
		return 0
	}
	return 1 + slices.IndexFunc(strings.Split(x.current().Source, "\n"), func(line string) bool { return strings.TrimSpace(line) == text })
}

// explainTrace returns a failure at the innermost line of the current cell that
// is in trace. If that line called into an earlier cell, the message says where.
func (x *explainer) explainTrace(kind cellsource.Kind, message, trace string) error {
	line, calledLine := 0, ""
	for _, note := range frameNote.FindAllString(trace, -1) {
		p, ok := x.locate(frameNote, note)
		if ok && p.cell.Number == x.current().Number {
			line = p.line
			break
		}
		if ok && calledLine == "" {
			calledLine = fmt.Sprintf("\nat %v: %s", p, p.cell.Line(p.line))
		}
	}
	return x.current().Fail(kind, line, x.cleanMessage(message)+calledLine)
}

// explainBuild reads the compiler's output. gonb has a note for each line of it,
// which names the cell. The first error gives the failure its line, and the
// others name their own.
func (x *explainer) explainBuild(output string, notes []string) error {
	cell, line := x.current(), 0
	var messages []string
	for i, text := range strings.Split(output, "\n") {
		if text == "" || strings.HasPrefix(text, "# ") {
			continue
		}
		p, located := place{}, false
		if i < len(notes) {
			p, located = x.locate(compileNote, notes[i])
		}
		isFirst := len(messages) == 0
		prefix := "${1}" // the indentation
		switch {
		case located && isFirst && p.cell.Number == cell.Number:
			line = p.line
		case located:
			prefix += p.String() + ": "
		case isFirst && filePosition.MatchString(text) && strings.Contains(text, "expected"):
			// The parser ran off the end of the cell, so blame its last line.
			line = strings.Count(strings.TrimRight(cell.Source, " \t\r\n"), "\n") + 1
		}
		messages = append(messages, filePosition.ReplaceAllString(text, prefix))
	}
	message := x.cleanMessage(cmp.Or(strings.Join(messages, "\n"), output))
	if strings.HasPrefix(message, "expected declaration, found ") {
		message += "\nStatements go below a line %%; above it, a cell holds only declarations."
	}
	return cell.Fail(cellsource.Failed, line, message)
}

// causeOfCrash returns the panic with which a log ends, or else its last line.
func causeOfCrash(log string) string {
	message, _ := findPanic(log)
	return cmp.Or(message, lastLines(log, 1))
}

// findPanic returns the message and the trace of the panic or fatal error with
// which stderr ends, if any.
func findPanic(stderr string) (message, trace string) {
	starts := panicStart.FindAllStringSubmatchIndex(stderr, -1)
	if starts == nil {
		return "", ""
	}
	rest := stderr[starts[len(starts)-1][2]:]
	end := panicEnd.FindStringIndex(rest)
	if end == nil {
		return "", ""
	}
	return shorten(rest[:end[0]]), rest[end[0]:]
}

func withLastLines(status, stderr string) string {
	status = strings.TrimSpace(status)
	if lines := lastLines(stderr, 10); lines != "" {
		return status + ": " + lines
	}
	return status
}

func lastLines(text string, n int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return shorten(strings.Join(lines[max(0, len(lines)-n):], "\n"))
}

// shorten keeps a message readable. The whole is among the cell's outputs.
func shorten(text string) string {
	const maxLength = 2000
	if len(text) > maxLength {
		return strings.ToValidUTF8(text[:maxLength], "") + "…"
	}
	return text
}

// keepTail adds text to buffer, of which it keeps at least the last megabyte.
func keepTail(buffer *bytes.Buffer, text string) {
	buffer.Next(max(0, buffer.Len()-(1<<20)))
	buffer.WriteString(text)
}

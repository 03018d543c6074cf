package failure

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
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

// An Outcome is what became of one request to gonb.
type Outcome struct {
	Started    bool             // a program was started
	StopReason string           // why we stopped it, or ""
	Error      *jupyter.Content // what gonb reported, or nil

	notice         string       // what gonb itself wrote last on standard error
	stdout, stderr bytes.Buffer // the ends of the program's output
}

// An Explainer explains the failures of one kernel.
type Explainer struct {
	Library, TempDir string // folders whose paths mean nothing to a reader

	history []sentCell // in the order of gonb's execution count
}

type sentCell struct {
	cellsource.Cell
	lines []int // as in cellsource.Script
}

// A place is a line of a notebook.
type place struct {
	cell cellsource.Cell
	line int
}

func (p place) String() string { return fmt.Sprintf("cell %d, line %d", p.cell.Number, p.line) }

// Sending notes that the Go of a cell is about to be sent to gonb.
func (x *Explainer) Sending(cell cellsource.Cell, script cellsource.Script) {
	x.history = append(x.history, sentCell{cell, script.Lines})
}

func (x *Explainer) current() cellsource.Cell { return x.history[len(x.history)-1].Cell }

// locate returns the place in a match of frameNote or compileNote, which holds
// gonb's execution count and a line of what it was sent. The match may be nil.
func (x *Explainer) locate(match []string) (place, bool) {
	if match == nil {
		return place{}, false
	}
	count, _ := strconv.Atoi(match[1])
	line, _ := strconv.Atoi(match[2])
	if count < 1 || count > len(x.history) || line < 1 || line > len(x.history[count-1].lines) {
		return place{}, false
	}
	sent := x.history[count-1]
	return place{sent.Cell, sent.lines[line-1]}, true
}

// Observe adds a message to the outcome, and reports whether it is one of the
// cell's outputs. It rewrites the temporary paths in the message's text.
func (x *Explainer) Observe(o *Outcome, m *jupyter.Message, fromProgram bool) bool {
	c := &m.Content
	switch {
	case m.Type == "error":
		o.Error = c
		return false
	case m.Type != "stream":
		return m.Type != "status" && m.Type != "execute_input"
	case c.Name == "stdout":
		keepTail(&o.stdout, c.Text)
		return true
	case !fromProgram:
		o.notice = c.Text
		return !exitNotice.MatchString(c.Text) && !unknownNotice.MatchString(c.Text)
	}
	inStackDump := o.StopReason != "" && bytes.Contains(o.stderr.Bytes(), []byte(quitBanner))
	keepTail(&o.stderr, c.Text)
	if o.StopReason != "" {
		c.Text, _, _ = strings.Cut(c.Text, quitBanner)
	}
	c.Text = x.rewriteTrace(c.Text)
	return c.Text != "" && !inStackDump
}

// rewriteTrace replaces the temporary paths in a trace with places in the notebook.
func (x *Explainer) rewriteTrace(text string) string {
	text = frameNote.ReplaceAllStringFunc(text, func(note string) string {
		if p, ok := x.locate(frameNote.FindStringSubmatch(note)); ok {
			return p.String()
		}
		return "(added by the kernel)"
	})
	return strings.ReplaceAll(text, x.Library+"/", workspace.Module+"/")
}

// cleanMessage removes every temporary name from the message of a failure.
func (x *Explainer) cleanMessage(text string) string {
	text = strings.TrimPrefix(text, "executing special commands in cell: ")
	text = strings.ReplaceAll(x.rewriteTrace(text), x.TempDir+"/", "")
	return strings.TrimSpace(cellModule.ReplaceAllString(text, "main"))
}

// Command returns the failure of a special command, or nil. gonb itself calls
// most failed commands a success.
func (x *Explainer) Command(cell cellsource.Cell, c cellsource.Command, o *Outcome) error {
	var message string
	switch {
	case o.StopReason != "":
		return New(Stopped, cell, c.Line, x.cleanMessage(o.StopReason))
	case o.Error != nil:
		message = o.Error.ErrorValue
	case unknownNotice.MatchString(o.notice):
		message = fmt.Sprintf("unknown command %s (%%help lists them; a line that begins with %% is a command even inside a string)", c.Name)
	case exitNotice.MatchString(o.notice):
		message = "the command failed: " + withLastLines(o.notice, o.stderr.String())
	default:
		return nil
	}
	return New(Failed, cell, c.Line, x.cleanMessage(message))
}

// Go returns the failure of the Go that was sent last, or nil. program is the
// source that gonb made of it.
func (x *Explainer) Go(o *Outcome, program string) error {
	stdout, stderr := o.stdout.String(), o.stderr.String()
	switch {
	case o.StopReason != "":
		_, trace, _ := strings.Cut(stderr, quitBanner)
		return x.explainTrace(Stopped, o.StopReason, trace)
	case o.Error == nil:
		return nil
	case !o.Started:
		return x.explainBuild(o.Error.ErrorValue, o.Error.Traceback)
	}
	if message, trace := findPanic(stderr); message != "" {
		return x.explainTrace(Failed, message, trace)
	}
	line, details := 0, stderr
	if failures := testFailure.FindAllStringSubmatch(stdout, 10); failures != nil && stderr == "" {
		for _, match := range failures {
			details += filePosition.ReplaceAllString(match[1], "") + "\n"
		}
		line = x.failedTestLine(stdout, program)
	}
	return New(Failed, x.current(), line, x.cleanMessage(withLastLines(o.Error.ErrorValue, details)))
}

// failedTestLine returns the line of the current cell that logged last in the
// first test that failed, or 0. gonb gives only the line's number in the
// program, so it is found in the cell by its text.
func (x *Explainer) failedTestLine(stdout, program string) int {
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
func (x *Explainer) explainTrace(kind Kind, message, trace string) error {
	line, calledLine := 0, ""
	for _, match := range frameNote.FindAllStringSubmatch(trace, -1) {
		p, ok := x.locate(match)
		if ok && p.cell.Number == x.current().Number {
			line = p.line
			break
		}
		if ok && calledLine == "" {
			calledLine = fmt.Sprintf("\nat %v: %s", p, p.cell.Line(p.line))
		}
	}
	return New(kind, x.current(), line, x.cleanMessage(message)+calledLine)
}

// explainBuild reads the compiler's output. gonb has a note for each line of it,
// which names the cell. The first error gives the failure its line, and the
// others name their own.
func (x *Explainer) explainBuild(output string, notes []string) error {
	cell, line := x.current(), 0
	var messages []string
	for i, text := range strings.Split(output, "\n") {
		if text == "" || strings.HasPrefix(text, "# ") {
			continue
		}
		var match []string
		if i < len(notes) {
			match = compileNote.FindStringSubmatch(notes[i])
		}
		p, located := x.locate(match)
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
	return New(Failed, cell, line, message)
}

// CauseOfCrash returns the panic with which a log ends, or else its last line.
func CauseOfCrash(log string) string {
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

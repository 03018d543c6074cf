//go:build unix

package gonbdriver

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

var (
	// frameNote is gonb's note on a frame of a trace, with the path that it stands before.
	frameNote = lazy.Regexp(` \x1b\[7m\[\[ Cell \[(-?\d+)\] Line (\d+) \]\]\x1b\[0m [^\n]*?main(?:_test)?\.go:\d+(?: \+0x[0-9a-f]+)?`)
	fileFrame = lazy.Regexp(`^\t(/.*\.go:\d+)`)

	panicStart  = lazy.Regexp(`(?m)^(?:[^\t\n].*?)??((?:panic|fatal error): )`)
	panicEnd    = lazy.Regexp(`\n+(goroutine \d+ |runtime stack:|\[signal )`)
	testFailure = lazy.Regexp(`(?m)^\s*(--- FAIL: \S+|main_test\.go:\d+: .*)`)
	testNote    = lazy.Regexp(`(?m)^\s+main_test\.go:(\d+): `)
	cellModule  = lazy.Regexp(`[^\s"]*gonb_[0-9a-f]{8}\b`)
)

// An explainer reads what gonb, the compiler and a cell's program have written,
// and tells from it whether the cell failed, on which line and why.
type explainer struct {
	library, tempDir string              // folders whose paths mean nothing to a reader
	history          []cellsource.Script // whose Go gonb has had, in the order of its execution count
	stdout, stderr   bytes.Buffer        // the ends of what the programs of the current cell wrote
}

// A place is a line of a notebook.
type place struct {
	script *cellsource.Script // in the history; nil if the place is not known
	line   int
}

func (p place) name() message.Message {
	return message.New("cell %s, line %d", p.script.Name(), p.line)
}

func (x *explainer) current() *cellsource.Script { return &x.history[len(x.history)-1] }

// rewriteTrace replaces the temporary paths in a trace with places in the notebook.
func (x *explainer) rewriteTrace(text string) string {
	text = frameNote().ReplaceAllStringFunc(text, func(note string) string {
		if p := x.locate(frameNote(), note); p.script != nil {
			return p.name().String()
		}
		return "(added by the kernel)"
	})
	return strings.ReplaceAll(text, x.library+"/", workspace.Module+"/")
}

// clean removes every temporary name from the words of gonb or of Go.
func (x *explainer) clean(text string) string {
	text = strings.TrimPrefix(text, "executing special commands in cell: ")
	text = strings.ReplaceAll(x.rewriteTrace(text), x.tempDir+"/", "")
	return strings.TrimRight(cellModule().ReplaceAllString(text, "main"), " \t\r\n")
}

// commandFailure returns the failure of a special command, or nil. gonb itself calls
// most failed commands a success.
func (x *explainer) commandFailure(cell cellsource.Cell, c cellsource.Command, o *outcome) error {
	var cause message.Message
	switch {
	case !o.stopReason.IsZero():
		return cell.Fail(cellsource.Stopped, c.Line, o.stopReason)
	case o.err != nil:
		cause = message.Verbatim(x.clean(o.err.ErrorValue))
	case unknownNotice().MatchString(o.notice):
		cause = message.New("unknown command %s (%%help lists them; a line that begins with %% is a command even inside a string)", c.Name)
	case exitNotice().MatchString(o.notice):
		cause = message.New("the command failed: %s", x.clean(withLastLines(o.notice, o.stderr.String())))
	default:
		return nil
	}
	return cell.Fail(cellsource.Failed, c.Line, cause)
}

// goFailure returns the failure of the Go that was sent last, or nil. program is the
// source that gonb made of it.
func (x *explainer) goFailure(o *outcome, program string, names nameLister) error {
	stdout, stderr := o.stdout.String(), o.stderr.String()
	switch {
	case !o.stopReason.IsZero():
		_, trace, _ := strings.Cut(stderr, quitBanner)
		return x.explainTrace(cellsource.Stopped, o.stopReason, trace)
	case o.err == nil:
		return nil
	case o.program == nil:
		return x.explainBuild(o.err.ErrorValue, o.err.Traceback, names)
	}
	if cause, trace := findPanic(stderr); cause != "" {
		return x.explainTrace(cellsource.Failed, message.Verbatim(x.clean(cause)), trace)
	}
	line, details := 0, stderr
	if failures := testFailure().FindAllStringSubmatch(stdout, 10); failures != nil && stderr == "" {
		for _, match := range failures {
			details += filePosition().ReplaceAllString(match[1], "") + "\n"
		}
		line = x.failedTestLine(stdout, program)
	}
	return x.current().Fail(cellsource.Failed, line, message.Verbatim(x.clean(withLastLines(o.err.ErrorValue, details))))
}

// failedTestLine returns the line of the current cell that logged last in the
// first test that failed, or 0. gonb gives only the line's number in the
// program, so it is found in the cell by its text.
func (x *explainer) failedTestLine(stdout, program string) int {
	before, _, _ := strings.Cut(stdout, "--- FAIL: ")
	notes := testNote().FindAllStringSubmatch(before[max(0, strings.LastIndex(before, "=== RUN ")):], -1)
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

// explainTrace returns a failure at the innermost line of the current cell that is in
// trace. The other calls of that goroutine are listed too, from the innermost, if they
// are in a cell or in the user's own packages.
func (x *explainer) explainTrace(kind cellsource.Kind, cause message.Message, trace string) error {
	const maxCalls = 6
	line, causes := 0, []message.Message{cause}
	for frame := range strings.Lines(trace) {
		if line > 0 && strings.HasPrefix(frame, "goroutine ") {
			break
		}
		var call message.Message
		switch p, file := x.locate(frameNote(), frame), fileFrame().FindStringSubmatch(frame); {
		case p.script == x.current() && (line == 0 || line == p.line):
			line = p.line
		case p.script != nil && line > 0:
			call = message.New("called from %v: %s", p.name(), p.script.Line(p.line))
		case p.script != nil:
			call = message.New("at %v: %s", p.name(), p.script.Line(p.line))
		case file != nil && x.isUsersOwn(file[1]):
			call = message.New("at %s", file[1])
		}
		isNew := !slices.ContainsFunc(causes, func(c message.Message) bool { return c.String() == call.String() })
		if !call.IsZero() && isNew && len(causes) <= maxCalls {
			causes = append(causes, call)
		}
	}
	return x.current().Fail(kind, line, message.Join(causes, "\n"))
}

// isUsersOwn reports whether a file is in a module on the user's disk, and not of Go,
// of the library, of the kernel or of the module cache.
func (x *explainer) isUsersOwn(file string) bool {
	if paths.Within(file, x.library) || paths.Within(file, x.tempDir) || strings.Contains(file, "@v") {
		return false
	}
	for dir := filepath.Dir(file); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if goMod, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil {
			return modfile.ModulePath(goMod) != "std"
		}
	}
	return false
}

// causeOfCrash returns the panic with which a log ends, or else its last line.
func causeOfCrash(log string) string {
	cause, _ := findPanic(log)
	return cmp.Or(cause, lastLines(log, 1))
}

// findPanic returns the message and the trace of the panic or fatal error with
// which stderr ends, if any.
func findPanic(stderr string) (cause, trace string) {
	starts := panicStart().FindAllStringSubmatchIndex(stderr, -1)
	if starts == nil {
		return "", ""
	}
	rest := stderr[starts[len(starts)-1][2]:]
	end := panicEnd().FindStringIndex(rest)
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

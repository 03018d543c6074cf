//go:build unix

package gonbdriver

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A Failure tells which cell failed, where and why.
type Failure struct {
	Cell    int    // its number
	Line    int    // counted from 1 in the cell; 0 if no line is to blame
	Text    string // that line
	Message string // the compiler's or the panic's words; may be several lines
	Kind    Kind
}

// A Kind tells how grave a failure is.
type Kind int

// The kinds of failure.
const (
	Failed     Kind = iota // the cell did not compile, or ended in an error
	Stopped                // it ran too long, or waited for a person
	KernelLost             // no more cells can run
)

func (f *Failure) Error() string { return fmt.Sprintf("%v: %s", place{f.Cell, f.Line}, f.Message) }

// in completes f as a failure of cell.
func (f *Failure) in(cell Cell) *Failure {
	f.Cell, f.Text = cell.Number, cell.line(f.Line)
	return f
}

func (c Cell) line(n int) string {
	if lines := strings.Split(c.Source, "\n"); 1 <= n && n <= len(lines) {
		return strings.TrimSpace(lines[n-1])
	}
	return ""
}

// A sentCell is a cell whose Go went to gonb.
type sentCell struct {
	Cell
	lines []int // see script
}

// A place is a line of a notebook, as its author counts.
type place struct{ cell, line int }

func (p place) String() string {
	if p.line == 0 {
		return fmt.Sprintf("cell %d", p.cell)
	}
	return fmt.Sprintf("cell %d, line %d", p.cell, p.line)
}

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

// locate turns gonb's execution count and line into a place.
func (k *Kernel) locate(count, line string) (place, bool) {
	c, _ := strconv.Atoi(count)
	n, _ := strconv.Atoi(line)
	if c < 1 || c > len(k.history) || n < 1 || n > len(k.history[c-1].lines) {
		return place{}, false
	}
	return place{k.history[c-1].Number, k.history[c-1].lines[n-1]}, true
}

// tidy replaces the temporary paths in a trace with places in the notebook.
func (k *Kernel) tidy(text string) string {
	text = frameNote.ReplaceAllStringFunc(text, func(note string) string {
		match := frameNote.FindStringSubmatch(note)
		if p, ok := k.locate(match[1], match[2]); ok {
			return p.String()
		}
		return "(added by the kernel)"
	})
	return strings.ReplaceAll(text, k.ws.Library()+"/", workspace.Module+"/")
}

// clean is tidy for a message, in which no temporary name has any use.
func (k *Kernel) clean(text string) string {
	text = strings.TrimPrefix(text, "executing special commands in cell: ")
	text = strings.ReplaceAll(k.tidy(text), k.dir+"/", "")
	return strings.TrimSpace(cellModule.ReplaceAllString(text, "main"))
}

// commandFailure returns the failure of a special command, or nil. gonb calls
// most of them a success.
func (k *Kernel) commandFailure(c command, r *result) *Failure {
	f := &Failure{Line: c.line}
	switch {
	case r.program != nil && r.program.stopped() != "":
		f.Message, f.Kind = r.program.stopped(), Stopped
	case r.err != nil:
		f.Message = r.err.ErrorValue
	case unknownNotice.MatchString(r.complaint):
		f.Message = fmt.Sprintf("unknown command %s (%%help lists them; a line that begins with %% is a command even inside a string)", c.name)
	case exitNotice.MatchString(r.complaint):
		f.Message = "the command failed: " + withLastWords(r.complaint, r.stderr.String())
	default:
		return nil
	}
	f.Message = k.clean(f.Message)
	return f
}

// goFailure returns the failure of the Go that was sent last, or nil.
func (k *Kernel) goFailure(r *result) *Failure {
	stderr := r.stderr.String()
	switch {
	case r.program != nil && r.program.stopped() != "":
		_, trace, _ := strings.Cut(stderr, quitBanner)
		f := k.traced(r.program.stopped(), trace)
		f.Kind = Stopped
		return f
	case r.err == nil:
		return nil
	case r.program == nil:
		return k.compileFailure(r.err.ErrorValue, r.err.Traceback)
	}
	if words, trace := findPanic(stderr); words != "" {
		return k.traced(words, trace)
	}
	f := new(Failure)
	if failures := testFailure.FindAllStringSubmatch(r.stdout.String(), 10); failures != nil && stderr == "" {
		for _, match := range failures {
			stderr += filePosition.ReplaceAllString(match[1], "") + "\n"
		}
		f.Line = k.testLine(r.stdout.String())
	}
	f.Message = k.clean(withLastWords(r.err.ErrorValue, stderr))
	return f
}

// testLine returns the line of the current cell that spoke last before a test
// first failed, or 0. gonb does not place such lines, so it is found by its text.
func (k *Kernel) testLine(stdout string) int {
	before, _, _ := strings.Cut(stdout, "--- FAIL: ")
	notes := testNote.FindAllStringSubmatch(before[max(0, strings.LastIndex(before, "=== RUN ")):], -1)
	var program Cell
	k.builder.locked(func(*lookahead) {
		if j := k.builder.current; j != nil {
			program.Source = string(j.source)
		}
	})
	if notes == nil {
		return 0
	}
	n, _ := strconv.Atoi(notes[len(notes)-1][1])
	text, current := program.line(n), k.history[len(k.history)-1]
	if text == "" || strings.Count(program.Source, text) > 1 {
		return 0
	}
	return 1 + slices.IndexFunc(strings.Split(current.Source, "\n"), func(line string) bool { return strings.TrimSpace(line) == text })
}

// traced returns a failure at the innermost line of the current cell that is
// in trace. If the trace goes on into an earlier cell, the message says where.
func (k *Kernel) traced(words, trace string) *Failure {
	f := &Failure{Message: k.clean(words)}
	current := k.history[len(k.history)-1].Number
	innermost := true
	for _, match := range frameNote.FindAllStringSubmatch(trace, -1) {
		p, ok := k.locate(match[1], match[2])
		if ok && p.cell == current {
			f.Line = p.line
			break
		}
		if ok && innermost {
			count, _ := strconv.Atoi(match[1])
			f.Message += fmt.Sprintf("\nat %v: %s", p, k.history[count-1].line(p.line))
			innermost = false
		}
	}
	return f
}

// compileFailure reads the compiler's output. gonb's notes, one for each line
// of it, tell the cells. The first error gives the failure its line, and the
// others name their own.
func (k *Kernel) compileFailure(output string, notes []string) *Failure {
	f := new(Failure)
	current := k.history[len(k.history)-1]
	var lines []string
	for i, line := range strings.Split(output, "\n") {
		if line == "" || strings.HasPrefix(line, "# ") {
			continue
		}
		prefix := "${1}"
		switch p, ok := k.notedPlace(notes, i); {
		case ok && (p.cell != current.Number || len(lines) > 0):
			prefix += p.String() + ": "
		case ok:
			f.Line = p.line
		case !filePosition.MatchString(line):
		case len(lines) == 0 && strings.Contains(line, "expected"):
			f.Line = current.lastLine() // the parser ran off the cell's end
		}
		lines = append(lines, filePosition.ReplaceAllString(line, prefix))
	}
	f.Message = k.clean(cmp.Or(strings.Join(lines, "\n"), output))
	if strings.HasPrefix(f.Message, "expected declaration, found ") {
		f.Message += "\nStatements go below a line %%; above it, a cell holds only declarations."
	}
	return f
}

func (k *Kernel) notedPlace(notes []string, i int) (place, bool) {
	if i < len(notes) {
		if match := compileNote.FindStringSubmatch(notes[i]); match != nil {
			return k.locate(match[1], match[2])
		}
	}
	return place{}, false
}

func (c Cell) lastLine() int { return strings.Count(strings.TrimRight(c.Source, " \t\r\n"), "\n") + 1 }

// findPanic returns the words and the trace of the panic or fatal error with
// which stderr ends, if any.
func findPanic(stderr string) (words, trace string) {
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

func withLastWords(status, stderr string) string {
	status = strings.TrimSpace(status)
	if words := lastLines(stderr, 10); words != "" {
		return status + ": " + words
	}
	return status
}

func lastLines(text string, n int) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return shorten(strings.Join(lines[max(0, len(lines)-n):], "\n"))
}

// shorten keeps a message readable. The whole is among the cell's outputs.
func shorten(text string) string {
	const most = 2000
	if len(text) > most {
		return strings.ToValidUTF8(text[:most], "") + "…"
	}
	return text
}

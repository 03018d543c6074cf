// Package progress tells the user what a command is doing.
//
// Lines that stay are printed wherever the output goes. On a terminal, the
// tasks under way are also shown below them, a line each, and erased when they
// end:
//
//	display := progress.New(os.Stderr, locale.English)
//	task := display.Start("ege-21")
//	task.Status("cell 3 of 9")
//	task.End()
//	display.Printf("wrote %s", path)
package progress

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
	"golang.org/x/text/width"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// tick is how often the live lines are drawn. A task that ends sooner is never shown.
const tick = 100 * time.Millisecond

// A Display writes progress to one stream. It is safe for concurrent use, and
// needs no closing once its tasks have ended.
type Display struct {
	w    io.Writer
	lang locale.Lang
	size func() (columns, rows int) // nil unless w is a terminal

	mu      sync.Mutex
	tasks   []*Task
	drawn   int  // live lines now on the screen
	ticking bool // whether a refresh is due
}

// New returns a display on w, which is live if w is a terminal, and silent if w is nil.
func New(w io.Writer, lang locale.Lang) *Display {
	if w == nil {
		w = io.Discard
	}
	d := &Display{w: w, lang: lang}
	if f, ok := w.(*os.File); ok {
		d.size = terminalSize(f)
	}
	return d
}

// Lang returns the language in which the display writes.
func (d *Display) Lang() locale.Lang { return d.lang }

// terminalSize returns a function that measures the terminal f, or nil if f is
// not a terminal that is known to move its cursor on request.
func terminalSize(f *os.File) func() (columns, rows int) {
	fd := int(f.Fd())
	oldConsole := runtime.GOOS == "windows" && os.Getenv("WT_SESSION") == ""
	if !term.IsTerminal(fd) || os.Getenv("TERM") == "dumb" || oldConsole {
		return nil
	}
	return func() (int, int) {
		columns, rows, err := term.GetSize(fd)
		if err != nil || columns == 0 {
			return 80, 24
		}
		return columns, rows
	}
}

// Printf prints text that stays, and ends its last line. Control characters,
// with which a file's name or contents could drive the terminal, are replaced.
func (d *Display) Printf(format message.Format, args ...any) {
	d.Print(strings.TrimRight(printable(d.lang.Sprintf(format, args...)), "\n") + "\n")
}

// Print is like [Display.Printf] for whole lines that need no translation. It
// keeps the empty ones.
func (d *Display) Print(lines string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.draw(printable(lines))
}

// A Task is a piece of work under way.
type Task struct {
	display *Display
	name    string
	status  string
	detail  string
	started time.Time
}

// Start shows a task, with the time that it has taken, until [Task.End].
func (d *Display) Start(name string) *Task {
	t := &Task{display: d, name: name, started: time.Now()}
	if d.size == nil {
		return t
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tasks = append(d.tasks, t)
	if !d.ticking {
		d.ticking = true
		time.AfterFunc(tick, d.refresh)
	}
	return t
}

// Status says how far the task has come. Only a terminal shows it.
func (t *Task) Status(format message.Format, args ...any) {
	t.display.mu.Lock()
	defer t.display.mu.Unlock()
	t.status, t.detail = t.display.lang.Sprintf(format, args...), ""
}

// Detail adds to the status, until the next call of either.
func (t *Task) Detail(m message.Message) {
	t.display.mu.Lock()
	defer t.display.mu.Unlock()
	t.detail = t.display.lang.Text(m)
}

// End erases the task. It may be called more than once.
func (t *Task) End() {
	d := t.display
	d.mu.Lock()
	defer d.mu.Unlock()
	d.tasks = slices.DeleteFunc(d.tasks, func(other *Task) bool { return other == t })
	if d.drawn > 0 {
		d.draw("")
	}
}

func (d *Display) refresh() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.ticking = len(d.tasks) > 0
	if d.ticking {
		d.draw("")
		time.AfterFunc(tick, d.refresh)
	}
}

// draw erases the live lines, writes text, and puts the live lines below it,
// all in one write so that nothing flickers.
func (d *Display) draw(text string) {
	var b strings.Builder
	if d.drawn > 0 {
		fmt.Fprintf(&b, "\r\x1b[%dA\x1b[J", d.drawn)
	}
	b.WriteString(text)
	d.drawn = 0
	if len(d.tasks) > 0 {
		// A line that wraps or scrolls away could not be erased.
		columns, rows := d.size()
		d.drawn = min(len(d.tasks), max(rows-1, 1))
		for _, t := range d.tasks[:d.drawn] {
			b.WriteString(t.line(columns-1) + "\n")
		}
	}
	fmt.Fprint(d.w, b.String())
}

// line fits the task into so many columns. The start of its name gives way to a detail.
func (t *Task) line(columns int) string {
	elapsed := time.Since(t.started)
	name, status := []rune(t.name), ""
	if t.status != "" {
		status = ": " + t.status
	}
	if t.detail != "" {
		status += ", " + t.detail
		const frame, shortest = len("| . (59s)"), 8
		if room := max(columns-frame-utf8.RuneCountInString(status), shortest); len(name) > room+1 {
			name = append([]rune("…"), name[len(name)-room:]...)
		}
	}
	text := strings.Join(strings.Fields(printable(string(name)+status)), " ")
	const spinner = `|/-\`
	return clip(fmt.Sprintf("%c %s (%s)", spinner[int(elapsed/tick)%len(spinner)], text, elapsed.Truncate(time.Second)), columns)
}

func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(s, "\r\n", "\n"))
}

// clip cuts s to what fits in so many columns.
func clip(s string, columns int) string {
	for i, r := range s {
		columns--
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns--
		}
		if columns < 0 {
			return s[:i]
		}
	}
	return s
}

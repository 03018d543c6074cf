// Package cellprogress lets a long search in a notebook's cell say how far it has
// come. The cell's program keeps a count in a file, and the kernel reads it.
//
// The solver links this package. It starts no goroutine and no timer, since
// either would keep Go from reporting a deadlock in the cell.
package cellprogress

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// FileEnv is the variable in which the kernel names the file.
const FileEnv = "GAMEBOOK_PROGRESS"

const (
	batch      = 32          // positions between two looks at the clock
	firstDelay = time.Second // a search that ends sooner is never shown
	interval   = time.Second / 4
	digits     = 19 // a count is padded to this, so that each write covers the last
)

// A counter counts the positions of all searches in a program.
type counter struct {
	file  string
	now   func() time.Time
	total atomic.Int64

	mu  sync.Mutex
	due time.Time // of the next write; zero before the first batch
}

var program = &counter{file: os.Getenv(FileEnv), now: time.Now}

// Add counts positions that a search has been through. It is safe for concurrent
// use, and does nothing outside a notebook. A fast loop should use a [Tally].
func Add(positions int) {
	if program.file != "" {
		program.add(int64(positions))
	}
}

func (c *counter) add(positions int64) {
	if total := c.total.Add(positions); total/batch == (total-positions)/batch || !c.mu.TryLock() {
		return
	}
	defer c.mu.Unlock()
	switch now := c.now(); {
	case c.due.IsZero():
		c.due = now.Add(firstDelay)
	case !now.Before(c.due):
		c.due = now.Add(interval)
		c.write()
	}
}

// write does not empty the file first, so a reader always finds a count in it.
// A failure only hides the progress.
func (c *counter) write() {
	if f, err := os.OpenFile(c.file, os.O_WRONLY|os.O_CREATE, 0o600); err == nil {
		fmt.Fprintf(f, "%*d\n", digits, c.total.Load())
		_ = f.Close()
	}
}

// A Tally counts the positions of one search, and passes them to [Add] in batches.
type Tally int

// Add counts positions.
func (t *Tally) Add(positions int) {
	if *t += Tally(positions); *t >= batch {
		t.pass()
	}
}

// Flush passes on what is left, so that short searches add up.
func (t *Tally) Flush() {
	if *t > 0 && program.file != "" {
		t.pass()
	}
}

// pass stays out of line, which leaves its two callers small enough to be inlined.
//
//go:noinline
func (t *Tally) pass() {
	Add(int(*t))
	*t = 0
}

// Read returns the count in the file as a text for the user, or false if the file
// holds no whole count.
func Read(file string) (message.Message, bool) {
	data, _ := os.ReadFile(file)
	line, isWhole := strings.CutSuffix(string(data), "\n")
	n, err := strconv.ParseInt(strings.TrimSpace(line), 10, 64)
	if !isWhole || err != nil || n < 0 {
		return message.Message{}, false
	}
	grouped := strconv.FormatInt(n, 10)
	for i := len(grouped) - 3; i > 0; i -= 3 {
		grouped = grouped[:i] + " " + grouped[i:]
	}
	return message.New("searching: %s {#2 position|positions} so far", grouped, n), true
}

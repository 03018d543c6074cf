package browser

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// timeLimit is how long a browser gets to print one page.
const timeLimit = 5 * time.Minute

var errTooSlow = message.Errorf("it did not finish in %d minutes", timeLimit/time.Minute)

// An attempt is a browser, and the folder under which it is given its files.
type attempt struct{ program, root string }

// lastSuccess is tried first, so that only one page waits for the attempts that fail.
var lastSuccess atomic.Pointer[attempt]

// PDF prints a page that loads nothing, on the paper that its @page rule names,
// with none of the browser's headers and with every <details> open. It leaves
// no process and no file behind, also when ctx ends, unless a browser detaches itself.
//
// It tries each browser in turn, and if none prints, the error says what each did.
// Without a browser the error is a [*NotFoundError].
func PDF(ctx context.Context, html []byte) ([]byte, error) {
	programs, err := find()
	if err != nil {
		return nil, err
	}
	// Recent browsers open folded parts by the page's print styles; older ones cannot.
	html = bytes.ReplaceAll(html, []byte("<details"), []byte("<details open"))
	failures := map[string]error{} // the first of each program
	for _, a := range attempts(programs) {
		if errors.Is(failures[a.program], errTooSlow) {
			continue
		}
		pdf, err := a.print(ctx, html)
		switch {
		case err == nil:
			lastSuccess.Store(&a)
			return pdf, nil
		case ctx.Err() != nil:
			return nil, context.Cause(ctx)
		case failures[a.program] == nil:
			failures[a.program] = err
		}
	}
	var lines []message.Message
	for _, program := range programs {
		lines = append(lines, message.New("cannot make a PDF with %s: %v", program, failures[program]))
	}
	return nil, message.Errorf("%v\n%v", message.Join(lines, "\n"), byHand)
}

// attempts gives each browser a temporary folder, and then each a folder in the
// user's home, which a sandbox that hides the first often shows.
func attempts(programs []string) []attempt {
	var all []attempt
	for _, program := range programs {
		all = append(all, attempt{program, tempRoot(program)})
	}
	if home, err := os.UserHomeDir(); err == nil {
		for _, program := range programs {
			all = append(all, attempt{program, home})
		}
	}
	if last := lastSuccess.Load(); last != nil {
		if i := slices.Index(all, *last); i > 0 {
			all = slices.Concat(all[i:i+1], all[:i], all[i+1:])
		}
	}
	return all
}

func (a attempt) print(ctx context.Context, html []byte) ([]byte, error) {
	root, err := filepath.Abs(a.root)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp(root, "gamebook-pdf-")
	if err != nil {
		return nil, err
	}
	defer remove(dir)
	if err := os.WriteFile(filepath.Join(dir, "page.html"), html, 0o600); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeLimit, errTooSlow)
	defer cancel()
	p, err := start(a.program, dir)
	if err != nil {
		return nil, err
	}
	pdf, err := p.await(ctx)
	if lastWords := p.stop(); err != nil && lastWords != "" {
		err = message.Errorf("%w\n%s", err, lastWords)
	}
	return pdf, err
}

// remove deletes dir, which a dying browser may hold or write to for a moment more.
func remove(dir string) {
	for range 40 {
		if os.RemoveAll(dir) == nil {
			return
		}
		time.Sleep(50 * time.Millisecond)
	}
}

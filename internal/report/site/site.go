// Package site turns notebooks into a folder of pages: it finds them, sets
// their parameters, runs those that have changed, and writes what they show.
//
// [Run] does so once, and [Watch] on every save.
package site

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// Options say what to report on, and how.
type Options struct {
	// Paths are notebooks and folders of them. With none, ./notebooks is used,
	// or else the notebooks in Source.
	Paths    []string
	Out      string // the folder to write to
	Source   fs.FS  // gamebook's own source tree, as embedded in the binary
	Progress *progress.Display

	Params      []params.Assignment
	NoExecute   bool          // render stored outputs
	NoCache     bool          // run even what has not changed
	AllowErrors bool          // go on past failing cells
	Timeout     time.Duration // the limit on each cell; 0 for none
	Jobs        int           // notebooks at once; at least 1

	HideCode bool // leave out the code
	Trust    bool // keep the scripts of HTML outputs
	Notebook bool // also write the executed notebook
	PDF      bool // also write a PDF
}

// ErrFailed means that some of the work failed, and that the reasons have been
// printed to the progress display.
var ErrFailed = errors.New("not every notebook was done")

// Run builds the pages, and returns the paths of the files that it wrote, also
// when it fails. A notebook that fails does not stop the others. When ctx ends,
// Run returns its error once no process or temporary file is left.
func Run(ctx context.Context, opts Options) (written []string, err error) {
	r, err := newReporter(opts)
	if err != nil {
		return nil, err
	}
	defer r.close()

	sources, problems := r.find()
	r.complain(problems...)
	if err := r.check(sources); err != nil {
		return nil, err
	}
	results := r.buildAll(ctx, sources, sources, func(*result) {})
	failed := len(problems) > 0
	for _, res := range results {
		written = append(written, res.written...)
		failed = failed || res.err != nil
	}
	if ctx.Err() != nil {
		return written, ctx.Err()
	}
	index, err := r.writeIndex(sources, results)
	if index != "" {
		written = append(written, index)
	}
	if err == nil && failed {
		err = ErrFailed
	}
	return written, err
}

// A reporter holds what the builds of one command share.
type reporter struct {
	Options
	builtIn    string // the temporary folder of the built-in notebooks, if they are in use
	previewing bool   // draw failed runs too, though not to disk
	own        *ownFiles
	images     sync.Map // a notebook's path → []string, the image files in its last page
	outside    sync.Map // the same, for the data that its last run took from outside its folder
}

func newReporter(opts Options) (*reporter, error) {
	r := &reporter{Options: opts, own: newOwnFiles()}
	if len(r.Paths) > 0 {
		return r, nil
	}
	if info, err := os.Stat(defaultFolder); err == nil && info.IsDir() {
		r.Paths = []string{defaultFolder}
		return r, nil
	}
	if err := r.unpackBuiltIn(); err != nil {
		r.close()
		return nil, fmt.Errorf("unpacking the built-in notebooks: %w", err)
	}
	r.Progress.Printf("There is no ./%s here, so these are the built-in notebooks; 'gamebook init' copies them.", defaultFolder)
	return r, nil
}

func (r *reporter) close() {
	if r.builtIn != "" {
		_ = os.RemoveAll(r.builtIn)
	}
}

func (r *reporter) complain(errs ...error) {
	for _, err := range errs {
		r.Progress.Printf("error: %v", err)
	}
}

func (r *reporter) warn(src source, format string, args ...any) {
	r.Progress.Printf("warning: %s: %s", src.label, fmt.Sprintf(format, args...))
}

// check finds the mistakes that should stop a command before any long run.
func (r *reporter) check(sources []source) error {
	if len(sources) == 0 {
		return nil
	}
	if err := r.checkNames(sources); err != nil {
		return err
	}
	return checkFolder(r.Out)
}

// checkNames fails if no notebook knows some parameter's name.
func (r *reporter) checkNames(sources []source) error {
	unknown := slices.Clone(r.Params)
	var lists strings.Builder
	for _, src := range sources {
		if len(unknown) == 0 {
			break
		}
		set, err := findParams(src)
		if err != nil {
			fmt.Fprintf(&lists, "\nThe parameters of %s are unknown: %v", src.label, err)
			continue
		}
		unknown = slices.DeleteFunc(unknown, func(a params.Assignment) bool { return set.Has(a.Name) })
		fmt.Fprintf(&lists, "\nThe parameters of %s are:\n%s", src.label, set)
	}
	if len(unknown) == 0 {
		return nil
	}
	var names []string
	for _, a := range unknown {
		names = append(names, a.Name)
	}
	return fmt.Errorf("unknown parameter %s%s", strings.Join(names, ", "), &lists)
}

func findParams(src source) (*params.Set, error) {
	nb, _, err := notebook.ReadFile(src.path)
	if err != nil {
		return nil, err
	}
	if !runnable(nb) {
		return nil, errors.New(notRunReason(nb))
	}
	return params.Find(nb)
}

// A result is what became of one notebook.
type result struct {
	source
	err     error       // why some of its files were not written
	entry   *page.Entry // nil unless the page was written
	written []string
	preview []byte // when previewing, the page of a failure
}

// buildAll builds the notebooks todo, which are among all, and returns their
// results in that order. It calls done for each as it ends, one call at a time,
// except for those that the end of ctx cut short.
func (r *reporter) buildAll(ctx context.Context, todo, all []source, done func(*result)) []*result {
	b := &batch{reporter: r, all: all}
	results := make([]*result, len(todo))
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(r.Jobs)
	for i, src := range todo {
		group.Go(func() error {
			res := b.build(ctx, src)
			results[i] = res
			mu.Lock()
			defer mu.Unlock()
			if res.err == nil || ctx.Err() == nil {
				b.announce(res)
				done(res)
			}
			return nil
		})
	}
	_ = group.Wait() // failures are in the results
	return results
}

// Package site turns notebooks into a folder of pages: it finds them, runs those
// that have changed, and writes what they show.
//
// [Build] does so once, and [Watch] on every save.
package site

import (
	"context"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/report/internal/run"
)

// Options are those of report.SiteOptions, with Out and Jobs filled in.
type Options struct {
	Paths   []string
	Out     string
	Source  fs.FS
	Log     io.Writer
	Lang    locale.Lang
	Params  params.Values
	Timeout time.Duration
	Jobs    int

	NoExecute, NoCache, AllowErrors bool
	HideCode, Trust, Notebook, PDF  bool
}

// Build builds the pages, and returns the paths of the files that it wrote.
// failures are the errors of single paths and notebooks, which have been logged
// and have not stopped the rest.
func Build(ctx context.Context, opts Options) (written []string, failures []error, err error) {
	s, err := open(opts)
	if err != nil {
		return nil, nil, err
	}
	defer s.close()

	inputs, failures := s.find()
	s.logErrors(failures...)
	if err := s.check(inputs); err != nil {
		return nil, nil, err
	}
	results := s.buildAll(ctx, inputs, inputs, func(*result) {})
	for _, res := range results {
		written = append(written, res.written...)
		if res.err != nil {
			failures = append(failures, res.err)
		}
	}
	if ctx.Err() != nil {
		return written, failures, ctx.Err()
	}
	index, err := s.writeIndex(inputs, results)
	if index != "" {
		written = append(written, index)
	}
	return written, failures, err
}

// A site holds what the builds of one call share.
type site struct {
	Options
	display    *progress.Display
	data       *dataFilter
	builtInDir string // the temporary folder of the built-in notebooks, if they are in use
	previewing bool   // draw failed runs too, though not to disk

	// For Watch, these map a notebook's path to the []string of files outside
	// its folder that its last build used.
	externalImages, externalData sync.Map
}

func open(opts Options) (*site, error) {
	s := &site{Options: opts, display: progress.New(opts.Log, opts.Lang), data: newDataFilter(opts.Log)}
	if len(s.Paths) > 0 {
		return s, nil
	}
	if info, err := os.Stat(defaultFolder); err == nil && info.IsDir() || s.Source == nil {
		s.Paths = []string{defaultFolder}
		return s, nil
	}
	if err := s.unpackBuiltIn(); err != nil {
		s.close()
		return nil, message.Errorf("unpacking the built-in notebooks: %w", err)
	}
	s.display.Printf("There is no ./%s here, so these are the built-in notebooks; 'gamebook init' copies them.", defaultFolder)
	return s, nil
}

func (s *site) close() {
	if s.builtInDir != "" {
		_ = os.RemoveAll(s.builtInDir)
	}
}

func (s *site) logErrors(errs ...error) {
	for _, err := range errs {
		s.display.Printf("error: %v", err)
	}
}

// check finds the mistakes that should stop a command before any long run.
func (s *site) check(inputs []input) error {
	if len(inputs) == 0 {
		return nil
	}
	var labels []string
	for _, in := range inputs {
		labels = append(labels, in.label)
	}
	read := func(i int) (*notebook.Notebook, error) {
		nb, _, err := notebook.ReadFile(inputs[i].path)
		return nb, err
	}
	if err := run.CheckParams(s.Params, labels, read); err != nil {
		return err
	}
	return checkFolder(s.Out)
}

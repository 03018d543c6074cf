package report

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// SiteOptions say what [Build] and [Watch] make pages of, and how. The zero value
// builds ./notebooks into ./site, in silence and without a time limit.
type SiteOptions struct {
	// Paths are notebooks, and folders to search for them. The default is
	// ./notebooks or, if that is missing and Source is set, the notebooks in Source.
	Paths []string
	// Out is the folder to write to. The default is ./site.
	Out string

	// Params sets each parameter in all the notebooks that have it. A name that
	// none has is an error.
	Params      Params
	Timeout     time.Duration // as in RunOptions
	AllowErrors bool          // as in RunOptions
	Source      fs.FS         // as in RunOptions
	NoExecute   bool          // render the stored outputs; this needs no Go, and takes no Params
	NoCache     bool          // run even the notebooks that have not changed
	Jobs        int           // notebooks at once; by default, one for each core

	HideCode bool // as in RenderOptions
	Trust    bool // as in RenderOptions
	Notebook bool // also write NAME.ipynb, with the outputs
	PDF      bool // also write NAME.pdf, through Chrome, Chromium or Edge

	// Log, if set, gets the progress, the warnings, and the error of each notebook.
	Log io.Writer
	// LogLang is the language of Log: "en", which is the default, or "ru".
	LogLang string
}

// ErrIncomplete means that [Build] did all it could, but some notebooks failed.
var ErrIncomplete = message.Errorf("not every notebook was done")

// Build writes NAME.html for each NAME.ipynb, and the gallery index.html if there
// are several. It returns the paths of the files that it wrote, also when it fails.
//
// A notebook for the kernel gamebook or gonb is run in its own folder, unless its
// code, parameters and data are as in an earlier run. Any other notebook is drawn
// from its stored outputs.
//
// A notebook that fails does not stop the others. The error then joins
// [ErrIncomplete] and each notebook's own error, such as a [*CellError]; Log has
// been told of these. When ctx ends, Build returns its error once no process or
// temporary file is left.
func Build(ctx context.Context, opts SiteOptions) (written []string, err error) {
	s, err := openSite(opts)
	if err != nil {
		return nil, err
	}
	defer s.close()

	inputs, failures := s.find()
	s.logErrors(failures...)
	if err := s.check(inputs); err != nil {
		return nil, err
	}
	outcomes := s.buildAll(ctx, inputs, inputs, func(*outcome) {})
	for _, out := range outcomes {
		written = append(written, out.written...)
		if out.err != nil {
			failures = append(failures, exported(out.err))
		}
	}
	if ctx.Err() != nil {
		return written, ctx.Err()
	}
	index, err := s.writeIndex(inputs, outcomes)
	if index != "" {
		written = append(written, index)
	}
	if err == nil && len(failures) > 0 {
		err = errors.Join(append([]error{ErrIncomplete}, failures...)...)
	}
	return written, err
}

package report

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"runtime"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/site"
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

// internal checks the options, and fills in the defaults.
func (o SiteOptions) internal() (site.Options, error) {
	lang, err := locale.Parse(cmp.Or(o.LogLang, "en"))
	if err != nil {
		return site.Options{}, err
	}
	if o.NoExecute && len(o.Params) > 0 {
		return site.Options{}, message.Errorf("the option Params cannot go with NoExecute: stored outputs do not follow parameters")
	}
	if o.Jobs < 1 {
		o.Jobs = runtime.GOMAXPROCS(0)
	}
	return site.Options{
		Paths: o.Paths, Out: cmp.Or(o.Out, "site"), Source: o.Source, Log: o.Log, Lang: lang,
		Params: o.Params.values(), Timeout: o.Timeout, AllowErrors: o.AllowErrors,
		NoExecute: o.NoExecute, NoCache: o.NoCache, Jobs: o.Jobs,
		HideCode: o.HideCode, Trust: o.Trust, Notebook: o.Notebook, PDF: o.PDF,
	}, nil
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
	options, err := opts.internal()
	if err != nil {
		return nil, err
	}
	written, failures, err := site.Build(ctx, options)
	if err != nil || len(failures) == 0 {
		return written, err
	}
	errs := []error{ErrIncomplete}
	for _, failure := range failures {
		errs = append(errs, exported(failure))
	}
	return written, errors.Join(errs...)
}

// PreviewOptions say how [Watch] serves the pages.
type PreviewOptions struct {
	Port    int              // on 127.0.0.1; by default, any free one
	OnStart func(url string) // if set, is told the address before the first build
}

// Watch builds the pages as [Build] does, serves them to this machine, and builds
// them again whenever their notebooks, data or Go code change. An open page
// reloads itself. A failure is shown in the browser, while the file on disk keeps
// the last good page.
//
// Watch returns an error only if it cannot start, and nil when ctx ends.
func Watch(ctx context.Context, opts SiteOptions, preview PreviewOptions) error {
	options, err := opts.internal()
	if err != nil {
		return err
	}
	return site.Watch(ctx, options, preview.Port, preview.OnStart)
}

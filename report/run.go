package report

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/report/internal/run"
)

// Params are new values for a notebook's parameters: the variables and constants
// that its cell tagged "parameters" declares. A parameter keeps its type, and a
// value that does not fit that type is an error.
//
// A value is a string, a bool, an integer, a float, a [time.Duration], a slice or
// an array of these, or an [Arg]. A string is always text: it fits only a parameter
// that is a string, and is never read as code, whatever it holds.
type Params map[string]any

// An Arg is a value as it is written after -p on the command line, which is read
// by the type of its parameter: "1e18-1", "90s", "1,3,4", or "{X: 1, Y: 2}" for a
// struct. Since that last form is Go, do not make an Arg of a stranger's text.
type Arg string

func (p Params) values() params.Values {
	values := params.Values{}
	for name, value := range p {
		if arg, ok := value.(Arg); ok {
			value = params.Arg(arg)
		}
		values[name] = value
	}
	return values
}

// RunOptions say how [Run] runs a notebook. The zero value runs it as it is, in the
// current folder, without a time limit, up to its first failing cell.
type RunOptions struct {
	// Name is the notebook's file name. Warnings and errors begin with it.
	Name string
	// Dir is the folder in which the cells run. They can import the packages of
	// the Go module that it lies in.
	Dir string
	// Params sets parameters. A name that the notebook lacks is an error.
	Params Params
	// CellTimeout limits the running of each cell; ctx can limit the whole run.
	CellTimeout time.Duration
	// AllowErrors goes on past failing cells, and makes each a warning.
	AllowErrors bool
	// Log, if set, is told of slow steps, such as the first build of the kernel.
	Log io.Writer
	// ShowOutput also writes to Log what the cells print, line by line as they run,
	// without colours.
	ShowOutput bool
	// Source, if set, is the root of gamebook's source, of the version that the
	// program was built with. The package's comment says when it is needed.
	Source fs.FS
}

// A Result is a notebook that has run.
type Result struct {
	Notebook []byte  // the content of an .ipynb file, with the new parameters and outputs
	Warnings []error // damage in the notebook, and a *CellError for each allowed failure
}

// A CellError tells which cell failed to compile or to run, where and why.
type CellError struct {
	Name   string // of the notebook
	Cell   int    // counted from 1 among all cells, prose too
	Line   int    // counted from 1 in the cell; 0 if no line is to blame
	Code   string // that line
	Reason string // the compiler's or the panic's words; may be several lines
}

// Error gives the place and the reason, and quotes the line.
func (e *CellError) Error() string { return (*run.CellError)(e).Error() }

// exported returns err with the public type, if it is the failure of a cell.
func exported(err error) error {
	if failure, ok := errors.AsType[*run.CellError](err); ok {
		return (*CellError)(failure)
	}
	return err
}

// Run runs the cells of a notebook whose kernel is gamebook or gonb. data is the
// content of an .ipynb file. Every call runs them anew; only [Build] has a cache.
//
// If a cell fails, the error is a [*CellError], and the result holds the notebook
// as far as it ran. With any other error there is no result. When ctx ends, Run
// returns its error once no process or temporary file is left.
func Run(ctx context.Context, data []byte, opts RunOptions) (*Result, error) {
	name := cmp.Or(opts.Name, defaultName)
	nb, damage, err := notebook.Read(name, data)
	if err != nil {
		return nil, err
	}
	values := opts.Params.values()
	read := func(int) (*notebook.Notebook, error) { return nb, nil }
	if err := run.CheckParams(values, []string{name}, read); err != nil {
		return nil, err
	}
	runner := run.Runner{
		Params: values, Timeout: opts.CellTimeout, AllowErrors: opts.AllowErrors,
		Source: opts.Source, Display: progress.New(opts.Log, locale.English), ShowOutput: opts.ShowOutput,
	}
	result := &Result{Warnings: damage}
	task := runner.Display.Start(name)
	defer task.End()
	ws, err := runner.Open(ctx, nb, opts.Dir)
	if err == nil {
		_, err = runner.Run(ctx, ws, name, nb, task, func(failure error) { result.Warnings = append(result.Warnings, exported(failure)) }, nil)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if _, isCell := errors.AsType[*run.CellError](err); err != nil && !isCell {
		return nil, run.WithName(name, err)
	}
	failure := exported(err)
	if result.Notebook, err = nb.WithSVGCopies().Marshal(); err != nil {
		return nil, err
	}
	return result, failure
}

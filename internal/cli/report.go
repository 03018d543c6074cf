package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/notebook/params"
	"github.com/gamebook/gamebook/internal/report/site"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// reportCommand holds the flags of "gamebook report".
type reportCommand struct {
	site.Options
	assignments []string
	watch       bool
	port        int
}

func newReport(source fs.FS) *cobra.Command {
	c := &reportCommand{Options: site.Options{Source: source}}
	cmd := &cobra.Command{
		Use:   "report [PATH...]",
		Short: "Run notebooks and write them as HTML pages",
		Long: `Run notebooks and write DIR/<name>.html for each, with index.html when there are
several. A PATH is a notebook or a folder of them; with none, ./notebooks is used,
or else the built-in notebooks. The files written are listed on standard output.

A notebook is not run again while its code, its parameters, the Go code that it can
import and the data files in its folder or named in its Go are unchanged. One that
reads the clock or other files opts out with
"gamebook": {"cache": false} in its metadata.

Notebooks for the kernels gamebook and gonb are run. Others are rendered from the
outputs stored in them.`,
		Example: `  gamebook report                                     ./notebooks to ./site
  gamebook report notebooks/ege-21.ipynb -p Target=75 -p First=8
  gamebook report lesson.ipynb --hide-code --pdf -o print
  gamebook report --no-execute analysis.ipynb         any kernel's stored outputs
  gamebook report --watch                             preview, and reload on each save`,
		RunE:              c.run,
		ValidArgsFunction: completeFiles("ipynb"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&c.Out, "output", "o", "site", "write to the folder `DIR`")
	flags.StringArrayVarP(&c.assignments, "param", "p", nil, "set a var or const of the cell tagged parameters: `NAME=VALUE`")
	flags.BoolVar(&c.NoExecute, "no-execute", false, "render stored outputs, of any kernel; needs no Go")
	flags.BoolVar(&c.NoCache, "no-cache", false, "run even what has not changed")
	flags.BoolVar(&c.HideCode, "hide-code", false, "leave out the code")
	flags.BoolVar(&c.AllowErrors, "allow-errors", false, "go on past failing cells")
	flags.DurationVar(&c.Timeout, "timeout", 5*time.Minute, "limit each cell to `D`, such as 30s; 0 for no limit")
	flags.BoolVar(&c.Trust, "trust", false, "keep the scripts of HTML outputs")
	flags.BoolVar(&c.Notebook, "ipynb", false, "also write the executed notebook")
	flags.BoolVar(&c.PDF, "pdf", false, "also write a PDF, through Chrome, Chromium or Edge")
	flags.BoolVar(&c.watch, "watch", false, "serve DIR on loopback, and rebuild and reload on each save")
	flags.IntVar(&c.port, "port", 0, "with --watch, serve on port `N` (default: any free one)")
	flags.IntVarP(&c.Jobs, "jobs", "j", runtime.GOMAXPROCS(0), "run `N` notebooks at once")
	_ = cmd.MarkFlagDirname("output") // fails only for a flag that is not defined
	return cmd
}

func (c *reportCommand) run(cmd *cobra.Command, paths []string) error {
	if err := c.validate(); err != nil {
		return usageError{err}
	}
	c.Paths = paths
	c.Progress = progress.New(cmd.ErrOrStderr(), userLang())
	ctx, stop := interruptible(cmd)
	defer stop()

	printLine := func(line string) { fmt.Fprintln(cmd.OutOrStdout(), line) }
	if c.watch {
		return site.Watch(ctx, c.Options, c.port, printLine)
	}
	written, err := site.Run(ctx, c.Options)
	for _, path := range written {
		printLine(path)
	}
	switch {
	case errors.Is(err, site.ErrFailed):
		return errReported
	case err != nil && ctx.Err() != nil:
		return errors.New("interrupted")
	}
	return err
}

// validate checks the flags against one another, and reads the parameters.
func (c *reportCommand) validate() (err error) {
	switch {
	case c.Out == "":
		return errors.New("-o needs the name of a folder")
	case c.Jobs < 1:
		return fmt.Errorf("-j must be at least 1, not %d", c.Jobs)
	case c.Timeout < 0:
		return fmt.Errorf("--timeout must not be negative, as %v is", c.Timeout)
	case c.port < 0 || c.port > 65535:
		return fmt.Errorf("--port must be from 1 to 65535, not %d", c.port)
	case c.port != 0 && !c.watch:
		return errors.New("--port needs --watch")
	case c.NoExecute && len(c.assignments) > 0:
		return errors.New("-p cannot go with --no-execute: stored outputs do not follow parameters")
	}
	if c.Params, err = params.ParseAssignments(c.assignments); err != nil {
		return fmt.Errorf("-p: %w", err)
	}
	return nil
}

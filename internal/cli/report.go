package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report"
)

// reportCommand holds the flags of "gamebook report".
type reportCommand struct {
	report.BuildOptions
	assignments []string
	watch       bool
	port        int
}

func newReport(source fs.FS) *cobra.Command {
	c := &reportCommand{BuildOptions: report.BuildOptions{Source: source}}
	cmd := &cobra.Command{
		Use:   say("report [PATH...]"),
		Short: say("Run notebooks and write them as HTML pages"),
		Long: say(`Run notebooks and write DIR/<name>.html for each, with index.html when there are
several. A PATH is a notebook or a folder of them; with none, ./notebooks is used,
or else the built-in notebooks. The files written are listed on standard output.

A notebook is not run again while its code, its parameters, the Go code that it can
import and the files that its last run read are unchanged. One that depends on the
clock or on random numbers opts out with "gamebook": {"cache": false} in its metadata.

A notebook joins the gallery that DIR has. A file of your own that is in the way is
renamed, and never lost.

Notebooks for the kernels gamebook and gonb are run. Others are rendered from the
outputs stored in them.`),
		Example: say(`  gamebook report                                     ./notebooks to ./site
  gamebook report notebooks/ege-21.ipynb -p Target=75 -p First=8
  gamebook report lesson.ipynb --hide-code --pdf -o print
  gamebook report --no-execute analysis.ipynb         any kernel's stored outputs
  gamebook report --watch                             preview, and reload on each save`),
		RunE:              c.run,
		ValidArgsFunction: completeFiles("ipynb"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&c.Out, "output", "o", "site", say("write to the folder `DIR`"))
	flags.StringArrayVarP(&c.assignments, "param", "p", nil, say("set a var or const of the cell tagged parameters: `NAME=VALUE`"))
	flags.BoolVar(&c.NoExecute, "no-execute", false, say("render stored outputs, of any kernel; needs no Go"))
	flags.BoolVar(&c.NoCache, "no-cache", false, say("run even what has not changed"))
	flags.BoolVar(&c.ShowOutput, "show-output", false, say("show what cells print as they run; a cached notebook runs only with --no-cache"))
	flags.BoolVar(&c.HideCode, "hide-code", false, say("leave out the code"))
	flags.BoolVar(&c.AllowErrors, "allow-errors", false, say("go on past failing cells"))
	flags.DurationVar(&c.CellTimeout, "timeout", 5*time.Minute, say("limit each cell to `D`, such as 30s; 0 for no limit"))
	flags.BoolVar(&c.Trust, "trust", false, say("keep the scripts of HTML outputs"))
	flags.BoolVar(&c.WriteNotebook, "ipynb", false, say("also write the executed notebook"))
	flags.BoolVar(&c.WritePDF, "pdf", false, say("also write a PDF, through Chrome, Chromium, Edge, Brave or Yandex Browser"))
	flags.BoolVar(&c.WriteSlides, "slides", false, say("also write slides for a projector"))
	flags.BoolVar(&c.watch, "watch", false, say("serve DIR on loopback, and rebuild and reload on each save"))
	flags.IntVar(&c.port, "port", 0, say("with --watch, serve on port `N` (default: the folder's usual one, or any free one)"))
	flags.IntVarP(&c.Jobs, "jobs", "j", runtime.GOMAXPROCS(0), say("run `N` notebooks at once"))
	_ = cmd.MarkFlagDirname("output") // fails only for a flag that is not defined
	return cmd
}

func (c *reportCommand) run(cmd *cobra.Command, paths []string) error {
	if err := c.validate(); err != nil {
		return usageError{err}
	}
	c.Paths, c.Log, c.LogLang = paths, cmd.ErrOrStderr(), string(userLang())
	ctx, stop := interruptible(cmd)
	defer stop()

	printLine := func(line string) { fmt.Fprintln(cmd.OutOrStdout(), line) }
	if c.watch {
		return report.Watch(ctx, c.BuildOptions, report.PreviewOptions{Port: c.port, OnStart: printLine})
	}
	site, err := report.Build(ctx, c.BuildOptions)
	for _, path := range site.Files {
		printLine(path)
	}
	switch {
	case errors.Is(err, report.ErrIncomplete):
		return errReported
	case err != nil && ctx.Err() != nil:
		return errInterrupted
	}
	return err
}

// validate checks the flags against one another, and reads the parameters.
func (c *reportCommand) validate() error {
	switch {
	case c.Out == "":
		return message.Errorf("-o needs the name of a folder")
	case c.Jobs < 1:
		return message.Errorf("-j must be at least 1, not %d", c.Jobs)
	case c.CellTimeout < 0:
		return message.Errorf("--timeout must not be negative, as %v is", c.CellTimeout)
	case c.port < 0 || c.port > 65535:
		return message.Errorf("--port must be from 1 to 65535, not %d", c.port)
	case c.port != 0 && !c.watch:
		return message.Errorf("--port needs --watch")
	case c.NoExecute && len(c.assignments) > 0:
		return message.Errorf("-p cannot go with --no-execute: stored outputs do not follow parameters")
	}
	c.Params = report.Params{}
	for _, assignment := range c.assignments {
		name, value, ok := strings.Cut(assignment, "=")
		name = strings.TrimSpace(name)
		if !ok || name == "" {
			return message.Errorf("-p: %q is not of the form NAME=VALUE", assignment)
		}
		c.Params[name] = report.Arg(value)
	}
	return nil
}

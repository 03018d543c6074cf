package cli

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/cli/lab"
	"github.com/gamebook/gamebook/internal/text/progress"
)

func newLab(source fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "lab [DIR] [-- JUPYTER-FLAG...]",
		Short: "Start JupyterLab with the kernel ready",
		Long: `Start JupyterLab on DIR, the current folder by default, for this machine only and
behind Jupyter's token. Ctrl-C stops it. A notebook in place of DIR is opened at once.

First it does what set-up is missing: it builds and installs the kernel, and gives a
folder without notebooks the shipped ones. If JupyterLab is not installed, it prints
the command that installs it. What follows -- goes to Jupyter.`,
		Example: `  gamebook lab
  gamebook lab notebooks/ege-21.ipynb
  gamebook lab lessons -- --port 9999 --no-browser`,
		ValidArgsFunction:     completeFolder,
		DisableFlagsInUseLine: true,
		RunE:                  func(cmd *cobra.Command, args []string) error { return runLab(cmd, source, args) },
	}
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return fmt.Errorf("%w; Jupyter's flags go after --, as in: gamebook lab -- --port 9999", err)
	})
	return cmd
}

func runLab(cmd *cobra.Command, source fs.FS, args []string) error {
	var flags []string
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, flags = args[:dash], args[dash:]
	}
	if len(args) > 1 {
		return usageError{fmt.Errorf("lab takes one folder, not %d; quote a name that has spaces", len(args))}
	}
	path, err := folderArgument(args)
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	server, err := lab.Prepare(ctx, source, path, flags, progress.New(cmd.ErrOrStderr(), userLang()))
	interrupted := ctx.Err() != nil
	stop()
	switch {
	case interrupted:
		return errors.New("interrupted")
	case err != nil:
		return err
	}
	return server.Exec()
}

package cli

import (
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/cli/lab"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
)

func newLab(source fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   say("lab [DIR] [-- JUPYTER-FLAG...]"),
		Short: say("Start JupyterLab with the kernel ready"),
		Long: say(`Start JupyterLab on DIR, the current folder by default, for this machine only and
behind Jupyter's token. Ctrl-C stops it. A notebook in place of DIR is opened at once.

First it does what set-up is missing: it builds and installs the kernel, and gives a
folder without notebooks the shipped ones. If JupyterLab is not installed, it prints
the command that installs it. What follows -- goes to Jupyter.`),
		Example: `  gamebook lab
  gamebook lab notebooks/ege-21.ipynb
  gamebook lab lessons -- --port 9999 --no-browser`,
		ValidArgsFunction: completeFolder,
		RunE:              func(cmd *cobra.Command, args []string) error { return runLab(cmd, source, args) },
	}
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return message.Errorf("%w; Jupyter's flags go after --, as in: gamebook lab -- --port 9999", ourWording(cmd, err))
	})
	return cmd
}

func runLab(cmd *cobra.Command, source fs.FS, args []string) error {
	var flags []string
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		args, flags = args[:dash], args[dash:]
	}
	path, err := folderArgument(expandWildcards(args))
	if err != nil {
		return err
	}
	ctx, stop := interruptible(cmd)
	argv, err := lab.Prepare(ctx, source, path, flags, progress.New(cmd.ErrOrStderr(), userLang()))
	interrupted := ctx.Err() != nil
	stop()
	switch {
	case interrupted:
		return errInterrupted
	case err != nil:
		return err
	}
	return lab.Exec(argv)
}

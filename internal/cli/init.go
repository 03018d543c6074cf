package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/cli/starter"
	"github.com/gamebook/gamebook/internal/text/message"
)

func newInit(source fs.FS) *cobra.Command {
	return &cobra.Command{
		Use:   say("init [DIR]"),
		Short: say("Copy the shipped notebooks and problem files to DIR/notebooks"),
		Long: say(`Copy the shipped notebooks and problem files to DIR/notebooks, and list them on
standard output. DIR is the current folder by default, and is made if it is missing.

Nothing is overwritten: a file that is there already is kept, and named on standard
error. To get a shipped file back, rename or delete yours and run init again.`),
		Example: say(`  gamebook init                 into ./notebooks
  gamebook init "11 class"      into "11 class/notebooks"`),
		ValidArgsFunction: completeFolder,
		RunE: func(cmd *cobra.Command, args []string) error {
			dir, err := folderArgument(args)
			if err != nil {
				return err
			}
			files, err := starter.Copy(source, dir)
			for _, file := range files {
				switch file.Outcome {
				case starter.Written:
					fmt.Fprintln(cmd.OutOrStdout(), file.Path)
				case starter.KeptSame:
					fmt.Fprintln(cmd.ErrOrStderr(), say("kept %s, which is as shipped", file.Path))
				case starter.KeptChanged:
					fmt.Fprintln(cmd.ErrOrStderr(), say("kept %s, which differs from the shipped one", file.Path))
				}
			}
			return err
		},
	}
}

// folderArgument returns the optional DIR of a command.
func folderArgument(args []string) (string, error) {
	switch {
	case len(args) == 0:
		return ".", nil
	case len(args) > 1:
		return "", usageError{message.Errorf("name one folder, not %d; quote a name that has spaces", len(args))}
	case args[0] == "":
		return "", usageError{message.Errorf("the name of the folder is empty")}
	}
	return args[0], nil
}

// completeFolder offers folders to shell completion.
var completeFolder = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)

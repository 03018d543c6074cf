package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/game/pilegame"
	"github.com/gamebook/gamebook/internal/game/problemfile"
	"github.com/gamebook/gamebook/internal/game/variants"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/statement"
)

// classSize is how many variants the file for a statement should give.
const classSize = 30

func newRead() *cobra.Command {
	return &cobra.Command{
		Use:   say("read [FILE]"),
		Short: say("Turn the Russian statement of an exam problem into a problem file"),
		Long: say(`Print the problem file for a statement of tasks 19-21, as pasted from a PDF, Word or a web page.
Without FILE, the statement comes from standard input.

A sentence that is not understood is quoted, and the exit status is 1. What is printed is then
a draft, which solve refuses until you have filled the gap.

solve, check and handout take a statement as it is, so you need read only to see or change the rules.`),
		Example: `  gamebook read statement.txt
  gamebook read statement.txt > problem.yaml`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 {
				return message.Errorf("read takes one file, and the statement goes into it or to standard input")
			}
			return nil
		},
		ValidArgsFunction: completeFiles("txt"),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, data, err := statementSource(cmd, args)
			if err != nil {
				return err
			}
			reading, err := statement.Read(cmd.Context(), name, data, userLang())
			if err != nil {
				return err
			}
			if _, err := io.WriteString(cmd.OutOrStdout(), reading.Text); err != nil {
				return err
			}
			if reading.Gaps != nil {
				fmt.Fprintln(cmd.ErrOrStderr(), say("%v", reading.Gaps))
				return message.Errorf("the file is only a draft, and its first lines list the gaps")
			}
			for _, warning := range reading.Warnings {
				fmt.Fprintln(cmd.ErrOrStderr(), say("%v", warning))
			}
			if p, err := pilegame.New(reading.File, 0); err == nil {
				if enough, err := variants.Suffice(p, classSize); err == nil && !enough {
					fmt.Fprintln(cmd.ErrOrStderr(), say(`%s: warning: the ranges under "variants" may not give %d variants; widen them, or add params`, name, classSize))
				}
			}
			return nil
		},
	}
}

// statementSource returns the name and the bytes of the file, or of standard input.
func statementSource(cmd *cobra.Command, args []string) (name string, data []byte, err error) {
	if len(args) == 1 && args[0] != "-" {
		data, err = problemfile.ReadFile(args[0])
		return args[0], data, err
	}
	promptAtTerminal(cmd, say("Paste the statement"))
	data, err = io.ReadAll(io.LimitReader(cmd.InOrStdin(), problemfile.MaxFileSize+1))
	return say("stdin"), data, err
}

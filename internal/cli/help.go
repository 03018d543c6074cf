package cli

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// addHelp adds the commands "help" and "completion", and the flag --help.
// Cobra would add them itself, but only in English.
func addHelp(root *cobra.Command) {
	root.SetUsageFunc(printUsage)
	root.PersistentFlags().BoolP("help", "h", false, say("print this help"))

	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Short, help.Long = say("Print the help of a command"), ""
	help.Args = func(_ *cobra.Command, args []string) error {
		if _, _, err := root.Find(args); err != nil {
			return unknownCommand(root, args[0])
		}
		return nil
	}

	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	completion.Short = say("Print a script that completes commands in a shell")
	completion.Long = say(`Print a script that completes gamebook's commands. To use it, put the line for your
shell into the shell's start-up file. Bash also needs the package bash-completion.`)
	completion.Example = `  source <(gamebook completion bash)
  autoload -U compinit; compinit; source <(gamebook completion zsh)
  gamebook completion fish | source
  gamebook completion powershell | Out-String | Invoke-Expression`
	for _, shell := range completion.Commands() {
		shell.Short, shell.Long, shell.Example = say("The script for %s", shell.Name()), completion.Long, completion.Example
		shell.Flags().Lookup("no-descriptions").Usage = say("complete names alone, without their descriptions")
	}
}

func printUsage(cmd *cobra.Command) error {
	out := tabwriter.NewWriter(cmd.OutOrStderr(), 0, 0, 3, ' ', 0)
	fmt.Fprintln(out, say("Usage:"))
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(out, "  %s %s\n", cmd.CommandPath(), say("COMMAND"))
	} else {
		cmd.DisableFlagsInUseLine = true
		fmt.Fprintf(out, "  %s\n", cmd.UseLine())
	}
	if cmd.HasExample() {
		fmt.Fprintf(out, "\n%s\n%s\n", say("Examples:"), cmd.Example)
	}
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(out, "\n%s\n", say("Commands:"))
		for _, sub := range cmd.Commands() {
			if !sub.Hidden {
				fmt.Fprintf(out, "  %s\t%s\n", sub.Name(), sub.Short)
			}
		}
	}
	fmt.Fprintf(out, "\n%s\n", say("Flags:"))
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { printFlag(out, flag) })
	if cmd.HasAvailableSubCommands() {
		fmt.Fprintf(out, "\n%s\n", say("Run '%s COMMAND --help' for the help of a command.", cmd.CommandPath()))
	}
	return out.Flush()
}

// printFlag prints a flag's names and its usage, with a tab between them.
func printFlag(out io.Writer, flag *pflag.Flag) {
	short := "   "
	if flag.Shorthand != "" {
		short = "-" + flag.Shorthand + ","
	}
	value, usage := pflag.UnquoteUsage(flag)
	if !slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
		usage = say("%s (default: %s)", usage, flag.DefValue)
	}
	fmt.Fprintf(out, "  %s --%s %s\t%s\n", short, flag.Name, value, usage)
}

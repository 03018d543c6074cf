// Package cli holds gamebook's commands, one to a file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/cli/desktop"
	"github.com/gamebook/gamebook/internal/text/message"
)

// Main runs the command that os.Args names and returns the exit status: 0
// done, 1 failed work or bad input, 2 wrong usage. source is the module's own
// source tree, as embedded in the binary.
func Main(source fs.FS) int {
	cobra.MousetrapHelpText = "" // or cobra refuses to run when Explorer has started it
	if desktop.HasOwnWindow() {
		return runInOwnWindow(os.Args[1:], func(args []string) int { return execute(source, args) }, holdWindow)
	}
	return execute(source, os.Args[1:])
}

func execute(source fs.FS, args []string) int {
	root := newRoot(source)
	addHelp(root)
	root.SetArgs(withMinusSigns(root, args))
	// Until the command starts, any error is about its name, flags or arguments.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }

	cmd, err := root.ExecuteC()
	_, isUsage := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errReported):
		return 1
	case !started || isUsage:
		fmt.Fprintln(os.Stderr, "gamebook:", say("%v\nRun '%s --help' for usage.", ourWording(cmd, err), cmd.CommandPath()))
		return 2
	default:
		fmt.Fprintln(os.Stderr, "gamebook:", say("%v", err))
		return 1
	}
}

func newRoot(source fs.FS) *cobra.Command {
	root := &cobra.Command{
		Use:   "gamebook",
		Short: say("Go notebooks for exploring, explaining and teaching two-player number games"),
		Example: say(`  gamebook report                   run the notebooks and write their pages to ./site
  gamebook studio                   open the teacher's page in a browser
  gamebook init                     copy the shipped notebooks and problem files here
  gamebook solve notebooks/problems/ege-21.yaml --explain
  gamebook handout notebooks/problems/ege-21.yaml --variants 30 --pdf
  gamebook lab                      explore in JupyterLab`),
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().Bool("version", false, say("print the version"))
	root.SetVersionTemplate("gamebook {{.Version}}\n")
	root.AddCommand(
		withWildcards(newReport(source)),
		newJudge(),
		newRead(),
		withWildcards(newSolve()),
		newCheck(),
		withWildcards(newHandout()),
		newMark(),
		newStudio(),
		newExamples(),
		newInit(source),
		newLab(source),
		newKernel(source),
	)
	shareVersion(root)
	return root
}

// shareVersion makes --version work after any command.
func shareVersion(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		cmd.Version = parent.Version
		shareVersion(cmd)
	}
}

// errReported ends a command with status 1 after it has printed its own errors.
var errReported = message.Errorf("")

// A usageError ends a command with status 2. Cobra's own complaints about
// flags and arguments do so without it.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// errInterrupted ends a command that the user has stopped.
var errInterrupted = message.Errorf("interrupted")

// interruptible returns a context that ends on Ctrl-C, SIGTERM or a closed
// terminal, for commands that must clean up before they exit. Further signals
// are ignored for cleanUpTime. After that, one more kills a stuck command.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	const cleanUpTime = 15 * time.Second
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, func() { time.AfterFunc(cleanUpTime, stop) })
	return ctx, stop
}

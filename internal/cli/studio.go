package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/cli/desktop"
	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/studio"
	"github.com/gamebook/gamebook/internal/studio/loopback"
	"github.com/gamebook/gamebook/internal/text/message"
)

type studioCommand struct {
	port      int
	noBrowser bool
}

func newStudio() *cobra.Command {
	var c studioCommand
	cmd := &cobra.Command{
		Use:   say("studio [DIR]"),
		Short: say("Paste, solve and print problems on a page in the browser"),
		Long: say(`Open the studio in a browser, for this machine only, and print its address. Problems
and handouts are kept as ordinary files in DIR, by default the folder gamebook in
your documents. Ctrl-C stops it.

If the studio for DIR is running already, that one is opened. The variable BROWSER
names a browser to use in place of the system's own.`),
		Example: say(`  gamebook studio
  gamebook studio "11 class" --no-browser`),
		ValidArgsFunction: completeFolder,
		RunE:              c.run,
	}
	cmd.Flags().IntVar(&c.port, "port", 0, say("serve on port `N` (default: the folder's last one, or any free one)"))
	cmd.Flags().BoolVar(&c.noBrowser, "no-browser", false, say("only print the address"))
	return cmd
}

func (c *studioCommand) run(cmd *cobra.Command, args []string) error {
	if c.port < 0 || c.port > 65535 {
		return usageError{message.Errorf("--port must be from 1 to 65535, not %d", c.port)}
	}
	dir, err := studioFolder(args)
	if err != nil {
		return err
	}
	if err := makeWritable(dir); err != nil {
		return err
	}
	cache, err := workspace.CacheDir()
	if err != nil {
		return err
	}
	tell := func(text string) { fmt.Fprintln(cmd.ErrOrStderr(), text) }

	ctx, stop := interruptible(cmd)
	defer stop()
	server, url, err := loopback.Listen(ctx, dir, c.port, filepath.Join(cache, "studio"))
	switch {
	case errors.Is(err, context.Canceled):
		return nil
	case err != nil:
		return err
	case server == nil:
		fmt.Fprintln(cmd.OutOrStdout(), url)
		tell(say("The studio for %s is running already.", dir))
		if !c.show(cmd, url) && desktop.HasOwnWindow() {
			holdWindow("")
		}
		return nil
	}
	defer server.Close()

	debug.SetMemoryLimit(solveMemory)
	pages, err := studio.New(dir, userLang())
	if err != nil {
		return err
	}
	fmt.Fprintln(cmd.OutOrStdout(), url)
	tell(say("The studio is running at this address. Your work is kept in\n  %s\nLeave this window open while you work. To stop, close it or press Ctrl-C.", dir))
	if server.Unregistered != nil {
		tell(say("warning: the address cannot be remembered, so the next start will have another: %v", server.Unregistered))
	}
	go c.show(cmd, url)
	return server.Serve(ctx, pages, userLang())
}

// show opens a browser, if one is wanted. It returns false if the user must do so herself.
func (c *studioCommand) show(cmd *cobra.Command, url string) bool {
	if c.noBrowser || desktop.OpenBrowser(url) {
		return true
	}
	fmt.Fprintln(cmd.ErrOrStderr(), say("No browser could be opened.\nOpen one yourself, and copy the address above into it."))
	return false
}

// studioFolder returns the absolute path of DIR.
func studioFolder(args []string) (string, error) {
	if len(args) == 0 {
		documents, err := desktop.Documents()
		if err != nil {
			return "", message.Errorf("cannot find your documents (%w); name a folder: gamebook studio DIR", err)
		}
		args = []string{filepath.Join(documents, "gamebook")}
	}
	dir, err := folderArgument(args)
	if err != nil {
		return "", err
	}
	return filepath.Abs(dir)
}

// makeWritable makes the folder if it is missing, and fails now if a save would fail later.
func makeWritable(dir string) error {
	if err := outdir.CheckDir(dir); err != nil {
		return err
	}
	var trial *os.File
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		trial, err = os.CreateTemp(dir, ".gamebook-*.tmp")
	}
	if err != nil {
		return message.Errorf("cannot write to %s: %w", dir, cmp.Or(errors.Unwrap(err), err))
	}
	_ = trial.Close() // it is empty
	_ = os.Remove(trial.Name())
	return nil
}

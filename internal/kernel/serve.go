//go:build unix

package kernel

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/gamebook/gamebook/internal/kernel/session"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// installedToolsEnv tells an upgraded gamebook where the installed programs are.
// Older releases set it too, so its value must not change.
const installedToolsEnv = "GAMEBOOK_SPARE_TOOLS"

// Serve is the kernel that Jupyter starts. It returns when Jupyter shuts it
// down or goes away.
func Serve(ctx context.Context, source fs.FS, opts ServeOptions) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	tools := filepath.Join(filepath.Dir(self), installedTools)
	if dir := os.Getenv(installedToolsEnv); dir != "" {
		tools = dir
	} else if upgraded(opts.Origin, self) {
		// Hand over to the newer gamebook. If it cannot be run, this copy will do.
		_ = syscall.Exec(opts.Origin, []string{opts.Origin, "kernel", "run", "--go", opts.Go, opts.ConnectionFile},
			append(os.Environ(), installedToolsEnv+"="+tools))
	}
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	ctx, cancel := untilJupyterIsGone(ctx)
	defer cancel()

	extendPath(opts.Go)
	prepare := func(ctx context.Context) (*workspace.Workspace, error) {
		ws, err := workspace.Open(source, ".")
		if err != nil {
			return nil, err
		}
		return ws, ws.PrepareQuickly(ctx, tools)
	}
	return session.Serve(ctx, session.Options{ConnectionFile: opts.ConnectionFile, Lang: opts.Lang, Interrupts: interrupts, Prepare: prepare})
}

// upgraded reports whether origin has been replaced since it was copied to self.
func upgraded(origin, self string) bool {
	original, err := os.Stat(origin)
	if err != nil {
		return false
	}
	copied, err := os.Stat(self)
	return err == nil && (original.Size() != copied.Size() || original.ModTime().After(copied.ModTime()))
}

// extendPath adds the folder of go to PATH. A Jupyter started from a desktop menu lacks it.
func extendPath(goPath string) {
	if _, err := exec.LookPath("go"); err != nil && filepath.IsAbs(goPath) {
		_ = os.Setenv("PATH", os.Getenv("PATH")+":"+filepath.Dir(goPath)) // the name is valid
	}
}

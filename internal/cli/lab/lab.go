// Package lab starts JupyterLab with gamebook's kernel ready.
package lab

import (
	"context"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/gamebook/gamebook/internal/cli/starter"
	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/internal/text/progress"
)

// Prepare does the set-up that JupyterLab needs in order to serve path, a
// folder or a notebook, and returns the command line for [Exec]. flags are for
// Jupyter, and override ours. If Go or JupyterLab is missing, nothing is
// written, and the error tells of both.
func Prepare(ctx context.Context, source fs.FS, path string, flags []string, display *progress.Display) ([]string, error) {
	dir, file, err := locate(path)
	if err != nil {
		return nil, err
	}
	program, err := requirements(source, dir)
	if err != nil {
		return nil, err
	}
	task := display.Start(kernel.Name)
	_, err = kernel.Install(ctx, source, kernel.InstallOptions{Progress: func(step message.Message) { display.Printf("%v", step) }})
	task.End()
	if err != nil {
		return nil, err
	}
	if !hasNotebooks(dir) {
		// A folder that cannot be written can still be served.
		if _, err := starter.Copy(source, dir); err != nil {
			display.Printf("warning: %v", err)
		} else {
			display.Printf("copied the shipped notebooks to %s", filepath.Join(path, starter.Folder))
		}
	}
	root := os.Geteuid() == 0
	if root {
		display.Printf("warning: JupyterLab will run as root, and so will every cell")
	}
	display.Printf("starting JupyterLab on %s; Ctrl-C stops it", dir)
	return append([]string{program}, arguments(dir, file, root, flags)...), nil
}

// Exec replaces this process with JupyterLab, so that the terminal, the signals
// and the exit status are JupyterLab's own. It returns only if that fails.
func Exec(argv []string) error {
	err := syscall.Exec(argv[0], argv, os.Environ())
	if errors.Is(err, fs.ErrNotExist) {
		err = message.Errorf("the Python that it was installed for is gone; install JupyterLab again")
	}
	return message.Errorf("cannot start %s: %w", argv[0], err)
}

// locate returns the folder to serve, and the notebook to open, if path is
// one. Both are absolute.
func locate(path string) (dir, file string, err error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", "", err
	}
	info, err := os.Stat(abs)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !notebook.IsName(path):
		return "", "", message.Errorf("%s: no such folder; \"gamebook init DIR\" makes one, with the shipped notebooks", path)
	case err != nil:
		return "", "", message.Errorf("%s: %w", path, errors.Unwrap(err))
	case info.IsDir():
		return abs, "", nil
	case !notebook.IsName(path):
		return "", "", message.Errorf("%s is neither a folder nor a notebook", path)
	}
	return filepath.Dir(abs), abs, nil
}

// requirements returns the path of JupyterLab, or tells all that is missing.
func requirements(source fs.FS, dir string) (string, error) {
	ws, err := workspace.Open(source, dir)
	if err != nil {
		return "", err
	}
	_, noGo := ws.Go()
	if runtime.GOOS == "windows" {
		return "", noGo // JupyterLab would not help
	}
	program, noJupyter := thisMachine().findJupyter()
	return program, errors.Join(noGo, noJupyter)
}

// hasNotebooks reports whether dir is in use for notebooks: it has the folder
// that init makes, or a notebook at most one folder down.
func hasNotebooks(dir string) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		if entry.Name() == starter.Folder || notebook.IsName(entry.Name()) {
			return true
		}
		if !entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return false
		}
		below, _ := os.ReadDir(filepath.Join(dir, entry.Name()))
		return slices.ContainsFunc(below, func(entry fs.DirEntry) bool { return notebook.IsName(entry.Name()) })
	})
}

// arguments returns Jupyter's command line. Jupyter refuses a setting that is
// given twice, so each of ours is left out if the user's flags have it under
// any of its names.
func arguments(dir, file string, root bool, flags []string) []string {
	var args []string
	if file != "" {
		args = append(args, file)
	}
	// set adds a setting unless the user has given it, and reports whether it did.
	set := func(value string, names ...string) bool {
		given := slices.ContainsFunc(flags, func(flag string) bool {
			name, _, _ := strings.Cut(flag, "=")
			return slices.Contains(names, name)
		})
		if !given {
			args = append(args, names[0]+"="+value)
		}
		return !given
	}
	if set(dir, "--ServerApp.root_dir", "--notebook-dir", "--ServerApp.notebook_dir") && file != "" {
		// Jupyter opens the file only in a browser that it starts. This puts it in the printed address too.
		set("/lab/tree/"+url.PathEscape(filepath.Base(file)), "--LabApp.default_url", "--ServerApp.default_url")
	}
	set("127.0.0.1", "--ip", "--ServerApp.ip", "--sock", "--ServerApp.sock")
	set(kernel.Name, "--MappingKernelManager.default_kernel_name", "--MultiKernelManager.default_kernel_name")
	args = append(args, "-y") // stop on the first Ctrl-C
	if root {
		args = append(args, "--allow-root")
	}
	return append(args, flags...)
}

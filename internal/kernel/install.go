package kernel

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/text/message"
)

// InstallOptions say where Install puts the kernel.
type InstallOptions struct {
	// Prefix puts it in Prefix/share/jupyter/kernels, instead of the user's
	// Jupyter data folder.
	Prefix string
	// Progress is as for [workspace.Workspace.Prepare].
	Progress func(step message.Message)
}

// ServeOptions are what the installed kernel.json passes to [Serve].
type ServeOptions struct {
	ConnectionFile string // written by Jupyter
	Go             string // the go command to use if PATH has none
	Origin         string // the gamebook that installed the kernel, if it will last
}

// installedTools is the folder, beside the installed copy of gamebook, that holds
// a copy of the kernel's programs.
const installedTools = "tools"

// A kernelSpec is the content of kernel.json.
type kernelSpec struct {
	Argv          []string `json:"argv"`
	DisplayName   string   `json:"display_name"`
	Language      string   `json:"language"`
	InterruptMode string   `json:"interrupt_mode"`
}

// Install prepares the kernel and registers it with Jupyter, and returns the
// folder of its kernel.json. It is quick when nothing has changed.
//
// That folder gets copies of the running program and of gonb, so the kernel
// depends neither on a temporary binary nor on the cache.
func Install(ctx context.Context, source fs.FS, opts InstallOptions) (string, error) {
	ws, err := workspace.Open(source, ".")
	if err != nil {
		return "", err
	}
	if err := ws.Prepare(ctx, opts.Progress); err != nil {
		return "", err
	}
	dir, err := specDir(opts.Prefix)
	if err == nil {
		err = register(ws, dir)
	}
	if err != nil {
		return "", fmt.Errorf("installing the kernel: %w", err)
	}
	return dir, nil
}

// specDir returns the folder in which Jupyter looks for our kernel.
func specDir(prefix string) (string, error) {
	var data string
	switch {
	case prefix != "":
		data = filepath.Join(prefix, "share", "jupyter")
	case os.Getenv("JUPYTER_DATA_DIR") != "":
		data = os.Getenv("JUPYTER_DATA_DIR")
	case os.Getenv("XDG_DATA_HOME") != "" && runtime.GOOS != "darwin":
		data = filepath.Join(os.Getenv("XDG_DATA_HOME"), "jupyter")
	default:
		home, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("%w; name a folder with --prefix", err)
		}
		data = filepath.Join(home, ".local", "share", "jupyter")
		if runtime.GOOS == "darwin" {
			data = filepath.Join(home, "Library", "Jupyter")
		}
	}
	return filepath.Abs(filepath.Join(data, "kernels", Name))
}

// register fills dir. kernel.json comes last, so Jupyter never finds half a kernel.
func register(ws *workspace.Workspace, dir string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	goPath, _ := ws.Go() // a prepared workspace has found it
	program := filepath.Join(dir, "gamebook")
	if err := copyTools(ws.Tools(), filepath.Join(dir, installedTools)); err != nil {
		return err
	}
	if err := copyProgram(self, program); err != nil {
		return err
	}
	argv := []string{program, "kernel", "run", "--go", goPath}
	if !isTemporary(self) && self != program {
		argv = append(argv, "--origin", self)
	}
	spec := kernelSpec{Argv: append(argv, "{connection_file}"), DisplayName: "Go (gamebook)", Language: "go", InterruptMode: "signal"}
	data, err := json.MarshalIndent(spec, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.Write(filepath.Join(dir, "kernel.json"), append(data, '\n'))
}

// isTemporary reports whether a program is one that "go run" built, or lies
// where another user could later put their own.
func isTemporary(program string) bool {
	return strings.Contains(program, "go-build") || strings.HasPrefix(program, filepath.Clean(os.TempDir())+"/") || strings.HasPrefix(program, "/tmp/")
}

// copyTools copies the folder tools into target, and removes other versions.
func copyTools(tools, target string) error {
	version := filepath.Base(tools)
	for _, name := range []string{workspace.Gonb, workspace.Goimports, workspace.Shim} {
		if err := copyProgram(filepath.Join(tools, name), filepath.Join(target, version, name)); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(target)
	for _, entry := range entries {
		if entry.Name() != version {
			err = errors.Join(err, os.RemoveAll(filepath.Join(target, entry.Name())))
		}
	}
	return err
}

// copyProgram copies a program, unless the copy is there. The old one may be running.
func copyProgram(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if old, err := os.ReadFile(to); err != nil || !bytes.Equal(old, data) {
		if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
			return err
		}
		if err := atomicfile.Write(to, data); err != nil {
			return err
		}
	}
	return os.Chmod(to, 0o755)
}

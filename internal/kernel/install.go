package kernel

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// InstallOptions say where Install puts the kernel.
type InstallOptions struct {
	// Prefix puts it in Prefix/share/jupyter/kernels, instead of the user's
	// Jupyter data folder.
	Prefix string
	// Progress is as for [workspace.Workspace.Prepare]. It also hears of files that are set aside.
	Progress func(step message.Message)
}

// ServeOptions are what the installed kernel.json passes to [Serve].
type ServeOptions struct {
	ConnectionFile string      // written by Jupyter
	Go             string      // the go command to use if PATH has none
	Origin         string      // the gamebook that installed the kernel, if it will last
	Lang           locale.Lang // of what the kernel itself says
}

// installedTools is the folder, beside the installed copy of gamebook, that holds
// a copy of the kernel's programs.
const installedTools = "tools"

// Install prepares the kernel and registers it with Jupyter, and returns the
// folder of its kernel.json. It is quick when nothing has changed.
//
// That folder gets copies of the running program and of gonb, so the kernel
// depends neither on a temporary binary nor on the cache.
func Install(ctx context.Context, source fs.FS, opts InstallOptions) (string, error) {
	if opts.Progress == nil {
		opts.Progress = func(message.Message) {}
	}
	ws, err := workspace.Open(source, ".")
	if err != nil {
		return "", err
	}
	if err := ws.Prepare(ctx, opts.Progress); err != nil {
		return "", err
	}
	dir, err := specDir(runtime.GOOS, opts.Prefix)
	if err == nil {
		err = register(ws, dir, opts.Progress)
	}
	if err != nil {
		return "", fmt.Errorf("installing the kernel: %w", err)
	}
	return dir, nil
}

// register fills dir. kernel.json comes last, so Jupyter never finds half a kernel.
func register(ws *workspace.Workspace, dir string, progress func(message.Message)) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	goPath, _ := ws.Go() // a prepared workspace has found it
	program, specFile := filepath.Join(dir, "gamebook"), filepath.Join(dir, "kernel.json")
	if err := copyTools(ws.Tools(), filepath.Join(dir, installedTools)); err != nil {
		return err
	}
	if info, err := buildinfo.ReadFile(program); err != nil || info.Main.Path != workspace.Module {
		if err := setAside(program, progress); err != nil {
			return err
		}
	}
	if err := copyProgram(self, program); err != nil {
		return err
	}
	argv := []string{program, "kernel", "run", "--go", goPath}
	if !isTemporary(self) && self != program {
		argv = append(argv, "--origin", self)
	}
	old, _ := os.ReadFile(specFile) // what cannot be read is set aside
	spec, keepsOld, err := updatedSpec(old, append(argv, "{connection_file}"))
	if err == nil && !keepsOld {
		err = setAside(specFile, progress)
	}
	if err != nil {
		return err
	}
	return atomicfile.Write(specFile, spec)
}

// setAside gives the file at path, if there is one, a name that is free, and says so.
func setAside(path string, progress func(message.Message)) error {
	if !paths.IsTaken(path) {
		return nil
	}
	aside := path + ".old"
	for n := 2; paths.IsTaken(aside); n++ {
		aside = fmt.Sprintf("%s.old%d", path, n)
	}
	if err := os.Rename(path, aside); err != nil {
		return err
	}
	progress(message.New("%s was not written by gamebook, or was changed, so it is kept as %s", path, filepath.Base(aside)))
	return nil
}

// isTemporary reports whether a program is one that "go run" built, or lies
// where another user could later put their own.
func isTemporary(program string) bool {
	return strings.Contains(program, "go-build") || strings.HasPrefix(program, filepath.Clean(os.TempDir())+"/") || strings.HasPrefix(program, "/tmp/")
}

// copyTools copies the folder tools into target, and removes the programs of other versions.
func copyTools(tools, target string) error {
	version := filepath.Base(tools)
	for _, name := range workspace.ToolFiles {
		if err := copyProgram(filepath.Join(tools, name), filepath.Join(target, version, name)); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(target)
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != version && workspace.IsVersion(entry.Name()) {
			old := filepath.Join(target, entry.Name())
			for _, name := range workspace.ToolFiles {
				_ = os.Remove(filepath.Join(old, name))
			}
			_ = os.Remove(old) // it stays if it holds anything else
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

//go:build unix

package fastbuild

import (
	"bytes"
	"context"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/cellsource"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// For a cell that draws, go build spends a third of its work on finding that
// the 250 imported packages are up to date. They must be while the state is the
// same, so most cells can go straight to the compiler and the linker.

// A packageIndex tells where the compiled packages of one state are.
type packageIndex struct {
	mu       sync.Mutex
	state    string
	tools    toolchain
	archives map[string]string // by import path, with all that they import
}

// canBuildDirectly reports whether go build would only compile and link the job.
func canBuildDirectly(job gobuild.Job) bool {
	needsGoBuild := func(path string) bool {
		known := job.IsStandard(path) || gobuild.Within(path, workspace.Module, cellsource.Gonbui)
		forbidden := strings.Contains(path, "internal") || gobuild.Within(path, "vendor") // only go build checks this
		return !known || forbidden || path == "runtime/debug" || path == "plugin"
	}
	return runtime.GOOS == "linux" && !bytes.Contains(job.Source, []byte("//go:")) &&
		!slices.ContainsFunc(cellsource.Imports(job.Source), needsGoBuild)
}

// buildDirectly compiles the job and, if link is set, links it to output.
func (a *Accelerator) buildDirectly(ctx context.Context, job gobuild.Job, state string, link bool, output string) error {
	files, imports := job.Package()
	tools, importConfig, err := a.findPackages(ctx, job, state, append(imports, "runtime"))
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp(a.builder.TempDir, "build")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	args := append([]string{
		"-o", "main.a", "-p", "main", "-lang", version.Lang("go" + job.GoVersion),
		"-trimpath", dir + "=>" + job.Dir, // gonb knows a trace's lines by the path of its own main.go
		"-complete", "-dwarf=false", "-nolocalimports", "-importcfg", "importcfg", "-pack",
	}, slices.Sorted(maps.Keys(files))...)
	files["importcfg"] = importConfig
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o600); err != nil {
			return err
		}
	}
	_, err = a.builder.Run(ctx, dir, tools.env, filepath.Join(tools.dir, "compile"), args...)
	if err == nil && link {
		args = append(job.LinkerFlags(), "-o", output, "-importcfg", "importcfg", "main.a")
		_, err = a.builder.Run(ctx, dir, tools.env, filepath.Join(tools.dir, "link"), args...)
	}
	return err
}

// findPackages returns the compiler and the linker, and the text
// that tells them where the imports are. It has the go command compile new ones.
func (a *Accelerator) findPackages(ctx context.Context, job gobuild.Job, state string, imports []string) (tools toolchain, importConfig []byte, err error) {
	index := &a.packages
	index.mu.Lock()
	defer index.mu.Unlock()
	_, statErr := os.Stat(index.archives["runtime"]) // it is gone if Go's build cache was cleared
	if index.state != state || statErr != nil {
		tools, err := a.findToolchain(ctx, job)
		if err != nil {
			return tools, nil, err
		}
		index.state, index.tools, index.archives = state, tools, map[string]string{}
	}
	missing := slices.DeleteFunc(imports, func(path string) bool { return index.archives[path] != "" || path == "unsafe" })
	if len(missing) > 0 {
		const format = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
		list, err := a.builder.Go(ctx, job, append([]string{"list", "-deps", "-export", "-f", format, "--"}, missing...)...)
		if err != nil {
			return tools, nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			if entry, ok := strings.CutPrefix(line, "packagefile "); ok {
				path, archive, _ := strings.Cut(entry, "=")
				index.archives[path] = archive
			}
		}
	}
	for path, archive := range index.archives {
		importConfig = append(importConfig, "packagefile "+path+"="+archive+"\n"...)
	}
	return index.tools, importConfig, nil
}

//go:build unix

package gonbdriver

import (
	"bytes"
	"context"
	"errors"
	"go/version"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// A third of go build's work on a cell that draws goes into finding that the
// 250 packages under it are up to date. While the state of the module is the
// same they surely are, so an ordinary cell goes straight to the compiler and
// the linker. If anything at all goes wrong, go build has its turn.

// An index tells where the compiled packages are, in one state of the module.
type index struct {
	mu       sync.Mutex
	state    string
	toolDir  string
	archives map[string]string // by import path, with all that they import
}

// ordinary reports whether go build would do no more for the job than
// [builder.compileDirectly] does.
func (j *job) ordinary() bool {
	if runtime.GOOS != "linux" || j.state == "" || bytes.Contains(j.source, []byte("//go:")) {
		return false
	}
	return !slices.ContainsFunc(j.plan.imports, func(path string) bool {
		known := j.module.standard(path) || within(path, workspace.Module) || within(path, gonbui)
		return !known ||
			strings.Contains(path, "internal") || within(path, "vendor") || // only go build forbids them
			path == "runtime/debug" || path == "plugin"
	})
}

// compileDirectly builds an ordinary job, and reports whether it could.
func (b *builder) compileDirectly(ctx context.Context, j *job, overlay map[string][]byte) bool {
	imports := append([]string{"runtime"}, j.plan.imports...)
	sources := map[string][]byte{"main.go": j.source}
	if j.plan.hook {
		imports, sources[hookImportFile] = append(imports, workspace.Module+"/"+hookPackage), []byte(hookImport)
	}
	toolDir, config, err := b.lookUp(ctx, j, overlay, imports)
	if err != nil {
		return false
	}
	err = os.WriteFile(filepath.Join(j.dir, "importcfg"), config, 0o600)
	for name, source := range sources {
		err = errors.Join(err, os.WriteFile(filepath.Join(j.dir, name), source, 0o600))
	}
	if err == nil {
		// gonb knows a trace's lines by the path of its own main.go.
		args := []string{"-o", "main.a", "-p", "main", "-lang", version.Lang("go" + j.module.goVersion),
			"-trimpath", j.dir + "=>" + j.module.dir, "-complete", "-dwarf=false", "-nolocalimports", "-importcfg", "importcfg", "-pack"}
		_, err = b.k.output(ctx, j.dir, j.env, filepath.Join(toolDir, "compile"), append(args, slices.Sorted(maps.Keys(sources))...)...)
	}
	if err == nil && !j.plan.inert {
		_, err = b.k.output(ctx, j.dir, j.env, filepath.Join(toolDir, "link"), "-o", j.program(), "-importcfg", "importcfg", "-s", "-w", "main.a")
	}
	return err == nil
}

// lookUp returns the folder of the compiler and the linker, and their
// configuration for imports. It has the go command compile what is new.
func (b *builder) lookUp(ctx context.Context, j *job, overlay map[string][]byte, imports []string) (toolDir string, config []byte, err error) {
	x := &b.index
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.state != j.state || !x.intact() {
		dir, err := b.goOutput(ctx, j, j.env, overlay, []string{"env", "GOTOOLDIR"})
		if err != nil {
			return "", nil, err
		}
		x.state, x.toolDir, x.archives = j.state, strings.TrimSpace(dir), map[string]string{}
	}
	if missing := slices.DeleteFunc(imports, func(path string) bool { return x.archives[path] != "" || path == "unsafe" }); len(missing) > 0 {
		const format = "{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}"
		list, err := b.goOutput(ctx, j, j.env, overlay, append([]string{"list", "-deps", "-export", "-f", format, "--"}, missing...))
		if err != nil {
			return "", nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			if entry, ok := strings.CutPrefix(line, "packagefile "); ok {
				path, archive, _ := strings.Cut(entry, "=")
				x.archives[path] = archive
			}
		}
	}
	for path, archive := range x.archives {
		config = append(config, "packagefile "+path+"="+archive+"\n"...)
	}
	return x.toolDir, config, nil
}

// intact reports whether Go's build cache has been spared since the index was made.
func (x *index) intact() bool {
	_, err := os.Stat(x.archives["runtime"])
	return err == nil
}

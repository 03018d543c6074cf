//go:build unix

// Package gobuild builds the program of a cell with the go command, and links
// the packages hook, tracer and lastvalue into it.
package gobuild

import (
	"context"
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// gonb writes a cell's program to one of these files.
const (
	MainFile = "main.go"
	TestFile = "main_test.go" // for a %test cell
)

// A Job is a program to build.
type Job struct {
	Module
	Env    call.Env
	File   string // MainFile or TestFile
	Source []byte
	Flags  []string // from %goflags
	Traced bool     // link package tracer
	// Detached builds from Source and Module, and not from the files in the
	// module's folder, which gonb may be rewriting.
	Detached bool
}

// ReadJob reads the job that gonb has written to file, in the folder dir.
func ReadJob(dir, file string, env call.Env) (Job, error) {
	module := ReadModule(dir)
	if !module.hasGoWork {
		env = env.With("GOWORK", "off") // there may be one above the folder
	}
	if env.Get("GOGC") == "" {
		env = env.With("GOGC", "400") // or the go command spends a fifth of its time collecting garbage
	}
	source, err := os.ReadFile(filepath.Join(dir, file))
	return Job{Module: module, Env: env, File: file, Source: source}, err
}

// A Builder runs Go's tools for one kernel. Its methods may be called at once.
type Builder struct {
	Workspace    *workspace.Workspace
	GoCommand    string
	TempDir      string
	ProcessGroup int // which every tool joins, to be killed with the kernel
}

// Build writes the job's program to output.
func (b *Builder) Build(ctx context.Context, job Job, output string) error {
	args := []string{"build"}
	if job.File == TestFile {
		args = []string{"test", "-c", "-vet=off"} // vet cannot enter the hook's folder
	}
	args = append(args, "-o", output)
	_, err := b.Go(ctx, job, append(args, job.buildFlags()...)...)
	return err
}

var (
	missingModule = regexp.MustCompile(`no required module provides package|missing go\.sum entry|updates to go\.mod needed|cannot find module providing|replaced but not required`)
	progressLine  = regexp.MustCompile(`(?m)^go: (downloading|finding|found) .*\n`)
)

// LacksModule reports whether a build failed in a way that [Builder.Get] may mend.
func LacksModule(err error) bool { return missingModule.MatchString(err.Error()) }

// Get adds the modules that a job lacks to go.mod. If that fails, it tries the
// module cache alone, so that a notebook that has run once runs offline.
func (b *Builder) Get(ctx context.Context, job Job) error {
	// Unlike go get, this looks for no upgrades. The empty format prints only errors.
	args := []string{"list", "-mod=mod", "-deps", "-test", "-f", `{{""}}`}
	if job.hasGoWork {
		args = []string{"get", "-t"}
	}
	_, onlineErr := b.Go(ctx, job, args...)
	if onlineErr == nil {
		return nil
	}
	if cache, err := b.GoEnv(ctx, job, "GOMODCACHE"); err == nil {
		proxy := url.URL{Scheme: "file", Path: cache + "/cache/download"}
		job.Env = job.Env.With("GOSUMDB", "off").With("GOPROXY", proxy.String())
		if _, err := b.Go(ctx, job, args...); err == nil {
			return nil
		}
	}
	return errors.New(progressLine.ReplaceAllString(onlineErr.Error(), ""))
}

// GoEnv returns one of the go command's settings.
func (b *Builder) GoEnv(ctx context.Context, job Job, name string) (string, error) {
	out, err := b.Run(ctx, job.Dir, job.Env, b.GoCommand, "env", name)
	return strings.TrimSpace(out), err
}

// Go runs the go command on the job's package, and returns its output.
func (b *Builder) Go(ctx context.Context, job Job, args ...string) (string, error) {
	files, _ := job.Package()
	overlay := map[string][]byte{
		filepath.Join(b.Workspace.Library(), hookDir, "hook.go"):       hookSource,
		filepath.Join(b.Workspace.Library(), tracerDir, "tracer.go"):   tracerSource,
		filepath.Join(b.Workspace.Library(), valueDir, "lastvalue.go"): valueSource,
	}
	if job.Detached {
		files["go.mod"], files["go.sum"] = job.GoMod, job.GoSum
		for _, name := range []string{"go.mod", "go.sum", MainFile, TestFile, hookImportFile} {
			overlay[filepath.Join(job.Dir, name)] = files[name]
		}
	} else if content, ok := files[hookImportFile]; ok {
		path := filepath.Join(job.Dir, hookImportFile) // a real file, since -cover does not see through overlays
		if err := os.WriteFile(path, content, 0o600); err != nil {
			return "", err
		}
		defer os.Remove(path)
	}
	overlayDir, err := os.MkdirTemp(b.TempDir, "overlay")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(overlayDir)
	overlayFile, err := writeOverlay(overlayDir, overlay)
	if err != nil {
		return "", err
	}
	return b.Run(ctx, job.Dir, job.Env, b.GoCommand, slices.Concat(args[:1], []string{"-overlay", overlayFile}, args[1:])...)
}

// writeOverlay writes into dir an overlay that gives each path its content, or
// hides the path if the content is nil. It returns the file for go's -overlay.
func writeOverlay(dir string, contents map[string][]byte) (string, error) {
	replace := map[string]string{}
	for path, content := range contents {
		replace[path] = ""
		if content != nil {
			replace[path] = filepath.Join(dir, filepath.Base(path))
			if err := os.WriteFile(replace[path], content, 0o600); err != nil {
				return "", err
			}
		}
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	file := filepath.Join(dir, "overlay.json")
	return file, errors.Join(err, os.WriteFile(file, data, 0o600))
}

// Run runs a tool in dir and returns its output. If the tool fails, that output
// is the text of the error.
func (b *Builder) Run(ctx context.Context, dir string, env call.Env, tool string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Dir, cmd.Env = dir, env
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: b.ProcessGroup}
	cmd.WaitDelay = time.Second
	out, err := cmd.CombinedOutput()
	if err != nil && len(out) > 0 {
		return "", errors.New(strings.TrimSuffix(string(out), "\n"))
	}
	return string(out), err
}

package workspace

import (
	"bytes"
	"context"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	// minGo is the go line of our go.mod.
	minGo = "go1.26.0"
	// switchingGo is the first Go that fetches a newer one by itself.
	switchingGo = "go1.21"
)

// cannotRun returns the reason why no notebook can run on this machine, followed
// by what can be done all the same.
func cannotRun(format message.Format, args ...any) error {
	return message.Errorf("%w\nMeanwhile solve, judge, handout, init and report --no-execute all work.", message.Errorf(format, args...))
}

// ErrWindows says where a user of Windows can run notebooks.
var ErrWindows = cannotRun("notebooks cannot run on Windows itself, because their kernel, gonb, does not: use gamebook inside WSL, or its Docker image")

// A toolchain is the installed go command.
type toolchain struct {
	path    string
	version string // such as "go1.26.8"
}

func findToolchain() (*toolchain, error) {
	if runtime.GOOS == "windows" {
		return nil, ErrWindows
	}
	path, err := exec.LookPath("go")
	if err != nil {
		return nil, cannotRun("running notebooks needs Go %s or later, and there is no go command on PATH: install it from https://go.dev/dl/",
			versionNumber(version.Lang(minGo)))
	}
	out, err := readVersion(path)
	tc := &toolchain{path: path, version: goVersion.FindString(string(out))}
	if err != nil || tc.version == "" {
		return nil, cannotRun("running notebooks needs Go, and %s does not work: %s", path, strings.TrimSpace(string(out)))
	}
	if version.Compare(tc.version, switchingGo) < 0 {
		return nil, tc.tooOld()
	}
	if os.Getenv("HOME") == "" && !tc.hasCaches() {
		return nil, cannotRun("running notebooks needs folders for Go's caches: set HOME, or else GOCACHE and GOMODCACHE")
	}
	return tc, nil
}

// hasCaches reports whether the go command knows where to keep modules and builds.
func (tc *toolchain) hasCaches() bool {
	out, err := query(tc.path, "env", "GOCACHE", "GOMODCACHE").Output()
	build, modules, _ := strings.Cut(string(out), "\n")
	return err == nil && filepath.IsAbs(build) && filepath.IsAbs(modules)
}

// readVersion returns some text that names the version of the go command. It
// prefers the installation's VERSION file, which is quicker than running go.
func readVersion(path string) ([]byte, error) {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		if data, err := os.ReadFile(filepath.Join(target, "..", "..", "VERSION")); err == nil && bytes.HasPrefix(data, []byte("go1.")) {
			return data, nil
		}
	}
	return query(path, "version").CombinedOutput()
}

// query returns a go command that runs outside any module or workspace.
func query(path string, args ...string) *exec.Cmd {
	cmd := exec.Command(path, args...)
	cmd.Dir = string(filepath.Separator)
	cmd.Env = append(Environ(), "GOTOOLCHAIN=local", "GOWORK=off")
	return cmd
}

var goVersion = regexp.MustCompile(`go1\.\d+(\.\d+|(rc|beta)\d+)?`)

func (tc *toolchain) tooOld() error {
	return cannotRun("running notebooks needs Go %s or later, and %s is Go %s: install a newer one from https://go.dev/dl/",
		versionNumber(version.Lang(minGo)), tc.path, versionNumber(tc.version))
}

// versionNumber turns "go1.26" into "1.26".
func versionNumber(name string) string { return strings.TrimPrefix(name, "go") }

// Environ returns this process's environment, without those settings of the
// go command that are meant for other work and would break the build of a cell.
func Environ() []string {
	return append(os.Environ(),
		"GOFLAGS="+goFlags(),
		"GOWORK=auto",
		"GO111MODULE=on",
		"GOOS="+runtime.GOOS,
		"GOARCH="+runtime.GOARCH,
	)
}

// goFlags returns the harmless part of $GOFLAGS. It is never empty, so that it
// also overrides "go env -w".
func goFlags() string {
	flags := "-buildvcs=false"
	for flag := range strings.FieldsSeq(os.Getenv("GOFLAGS")) {
		if name, _, _ := strings.Cut(strings.TrimLeft(flag, "-"), "="); name == "tags" || name == "modcacherw" {
			flags += " " + flag
		}
	}
	return flags
}

// run runs the go command in dir, with scratch as its temporary folder. If ctx
// ends first, it stops the compilers too.
func (tc *toolchain) run(ctx context.Context, dir, scratch string, args ...string) error {
	cmd := exec.CommandContext(ctx, tc.path, args...)
	cmd.Dir = dir
	cmd.Env = append(Environ(), "GOWORK=off", "PWD="+dir, "GOTMPDIR="+scratch, "TMPDIR="+scratch)
	cmd.WaitDelay = time.Second
	cancelAsGroup(cmd)
	out, err := cmd.CombinedOutput()
	if err == nil || ctx.Err() != nil {
		return ctx.Err()
	}
	return tc.advice(args[0], string(out), err)
}

var (
	errOffline = message.Errorf("the first run of a notebook downloads Go modules, and that failed: " +
		"connect to the network, or check GOPROXY; later runs need no network")
	failedDownload = regexp.MustCompile(`(?m)^.*(dial tcp|proxyconnect|GOPROXY=off|: Get "|reading (https?|file)://|i/o timeout).*$`)
	progressLines  = regexp.MustCompile(`(?m)^go: downloading .*\n`)
)

// advice turns the output of a failed go command into an error that says what to do.
func (tc *toolchain) advice(verb, out string, err error) error {
	if version.Compare(tc.version, minGo) < 0 && (strings.Contains(out, "requires go") || strings.Contains(out, "toolchain")) {
		return tc.tooOld()
	}
	if cause := failedDownload.FindString(out); cause != "" {
		return cannotRun("%w\n\t%s", errOffline, strings.TrimSpace(cause))
	}
	return message.Errorf("preparing the kernel: go %s: %w\n%s", verb, err, strings.TrimSpace(progressLines.ReplaceAllString(out, "")))
}

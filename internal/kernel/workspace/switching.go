package workspace

import (
	"cmp"
	"context"
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/mod/modfile"

	"github.com/gamebook/gamebook/internal/files/paths"
	"github.com/gamebook/gamebook/internal/text/lazy"
	"github.com/gamebook/gamebook/internal/text/message"
)

// The go command hands over to another version of itself when a go.mod, a go.work or
// GOTOOLCHAIN says so. We ask it which it would take in the notebook's folder, and name
// that one in the cells' module, where it then hands over in the same way.

// nameGo notes the go and toolchain lines of a go.mod or a go.work. Either may be nil.
func (user *userCode) nameGo(language *modfile.Go, toolchain *modfile.Toolchain) {
	if language != nil {
		user.newestGo = newer(user.newestGo, "go"+language.Version)
	}
	if toolchain != nil {
		user.newestGo = newer(user.newestGo, toolchain.Name)
	}
}

// newer returns the later of two versions. One that is not valid is the earliest.
func newer(a, b string) string {
	if version.Compare(b, a) > 0 {
		return b
	}
	return a
}

var savedToolchain = lazy.Regexp(`(?m)^GOTOOLCHAIN=(.*)$`)

// toolchainSetting returns GOTOOLCHAIN, from the environment or as "go env -w" saved it.
// Running the go command to learn it would slow down every report.
func toolchainSetting() string {
	config, _ := os.UserConfigDir()
	saved, _ := os.ReadFile(cmp.Or(os.Getenv("GOENV"), filepath.Join(config, "go", "env")))
	if match := savedToolchain().FindSubmatch(saved); match != nil {
		return cmp.Or(os.Getenv("GOTOOLCHAIN"), string(match[1]))
	}
	return os.Getenv("GOTOOLCHAIN")
}

// goAtHand returns the version of Go that builds cells if nothing is downloaded. If
// the go command would refuse to run, it returns the installed version, and the refusal.
func (w *Workspace) goAtHand(tc *toolchain, user *userCode) (name, refusal string) {
	if version.Compare(user.newestGo, tc.version) <= 0 && !strings.HasPrefix(toolchainSetting(), "go") {
		return tc.version, ""
	}
	return w.askGo(context.Background(), tc, user, "GOPROXY=off")
}

// askGo is like goAtHand, but always runs the go command, which may download.
func (w *Workspace) askGo(ctx context.Context, tc *toolchain, user *userCode, env ...string) (name, refusal string) {
	cmd := exec.CommandContext(ctx, tc.path, "env", "GOVERSION")
	cmd.Dir, cmd.WaitDelay = nearest(w.dir, paths.IsFolder), time.Second
	cmd.Env = append(append(Environ(), "PWD="+cmd.Dir, "GOWORK="+cmp.Or(user.work, "off")), env...)
	var log strings.Builder
	cmd.Stderr = &log
	out, err := cmd.Output()
	if name := goVersion.FindString(string(out)); err == nil && name != "" {
		return name, ""
	}
	return tc.version, strings.TrimSpace(progressLines.ReplaceAllString(log.String(), ""))
}

// chooseGo returns the version of Go that builds cells, which it downloads if need be.
// Failing that it returns the installed one, which will do for a notebook that does not
// import the module around it.
func (w *Workspace) chooseGo(ctx context.Context, tc *toolchain, progress func(message.Message)) string {
	user, err := w.readUserCode()
	if err != nil {
		return tc.version // InitModule reports it
	}
	name, refusal := w.goAtHand(tc, user)
	if wanted := wantedDownload().FindStringSubmatch(refusal); wanted != nil {
		progress(message.New("getting %s, which the notebook's module or GOTOOLCHAIN asks for (once)", wanted[1]))
		name, refusal = w.askGo(ctx, tc, user)
	}
	if refusal != "" && ctx.Err() == nil {
		progress(message.New("warning: cells are built with Go %s, because the go command cannot switch to the version asked for:\n\t%s", versionNumber(name), refusal))
	}
	return name
}

var wantedDownload = lazy.Regexp(`download (go1[\w.-]*\w)`)

//go:build unix

package fastbuild

import (
	"context"
	"encoding/json"
	"errors"
	"go/version"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/gobuild"
	"github.com/gamebook/gamebook/internal/kernel/gonbdriver/shim/call"
	"github.com/gamebook/gamebook/internal/text/lazy"
)

// A toolchain holds the settings of the go command that its tools need.
type toolchain struct {
	dir string   // holds the compiler and the linker
	env call.Env // as the go command passes it to them, with GOROOT and what "go env -w" set
}

// errNeedsGo is the failure to build directly where the go command would do more.
var errNeedsGo = errors.New("the go command has settings of its own to apply")

// findToolchain asks the go command for its settings.
func (a *Accelerator) findToolchain(ctx context.Context, job gobuild.Job) (toolchain, error) {
	out, err := a.builder.Run(ctx, job.Dir, job.Env, a.builder.GoCommand, "env", "-json")
	if err != nil {
		return toolchain{}, err
	}
	var settings map[string]string
	if err := json.Unmarshal([]byte(out), &settings); err != nil {
		return toolchain{}, err
	}
	// An older go line, or FIPS mode, gives a program other defaults for GODEBUG.
	sameLanguage := version.Lang(settings["GOVERSION"]) == version.Lang("go"+job.GoVersion)
	if !sameLanguage || settings["GOFIPS140"] != "off" || !plainGoFlags().MatchString(settings["GOFLAGS"]) {
		return toolchain{}, errNeedsGo
	}
	tools := toolchain{dir: settings["GOTOOLDIR"], env: job.Env}
	for name, value := range settings {
		tools.env = tools.env.With(name, value)
	}
	return tools, nil
}

// plainGoFlags matches the GOFLAGS that change nothing for the compiler and the linker.
var plainGoFlags = lazy.Regexp(`^(\s*--?(buildvcs=|tags=|modcacherw)\S*)*\s*$`)

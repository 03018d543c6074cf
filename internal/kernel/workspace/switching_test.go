//go:build unix

package workspace

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/text/message"
)

// The real go command chooses here. It is kept from downloading, and finds a
// stand-in for Go 1.99.0 on PATH.
func TestCellsTakeTheGoThatTheGoCommandWould(t *testing.T) {
	realGo, err := exec.LookPath("go")
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name, goMod, goWork, setting, saved string
		switches                            bool
		warning                             string
	}{
		{name: "an older Go", goMod: "go 1.22", setting: "path"},
		{name: "a go line", goMod: "go 1.99.0", setting: "path", switches: true},
		{name: "a toolchain line", goMod: "go 1.22\ntoolchain go1.99.0", setting: "path", switches: true},
		{name: "a workspace", goMod: "go 1.22", goWork: "go 1.99.0\nuse .", setting: "path", switches: true},
		{name: "the setting", goMod: "go 1.22", setting: "go1.99.0+path", switches: true},
		{name: "the saved setting", goMod: "go 1.22", saved: "go1.99.0+path", switches: true},
		{name: "no switching", goMod: "go 1.99.0", setting: "local"},
		{name: "a Go that is not there", goMod: "go 1.98.0", setting: "path", warning: "go1.98.0"},
		{name: "no network", goMod: "go 1.98.0", setting: "auto", warning: "getting go1.98.0"},
	} {
		t.Run(test.name, func(t *testing.T) {
			dir := outside(t)
			fakeGo(t, "1.26.1", `if [ "$1" = env ]; then exec '`+realGo+`' "$@"; fi; `+buildsTools)
			write(t, dir, "bin/go1.99.0", "#!/bin/sh\necho go1.99.0")
			write(t, dir, "env", "GOTOOLCHAIN="+test.saved+"\n")
			write(t, dir, "go.mod", "module home\n"+test.goMod)
			if test.goWork != "" {
				write(t, dir, "go.work", test.goWork)
			}
			t.Setenv("PATH", os.Getenv("PATH")+":"+filepath.Join(dir, "bin"))
			t.Setenv("GOPROXY", "off")
			t.Setenv("GOSUMDB", "off")
			t.Setenv("GOMODCACHE", t.TempDir())
			t.Setenv("GOENV", filepath.Join(dir, "env"))
			t.Setenv("GOTOOLCHAIN", test.setting)

			w, cells, said := open(t, library(), "notebooks"), t.TempDir(), ""
			err := w.Prepare(t.Context(), func(step message.Message) { said += step.String() + "\n" })
			if err := errors.Join(err, w.InitModule(cells, "cells")); err != nil {
				t.Fatal(err)
			}
			mod, err := readGoMod(cells)
			if err != nil || (mod.Go.Version == "1.99.0") != test.switches {
				t.Errorf("the cells have %v, %v", mod.Go, err)
			}
			if strings.Contains(said, "warning") != (test.warning != "") || !strings.Contains(said, test.warning) {
				t.Errorf("it said:\n%s", said)
			}
			before := fingerprint(t, w)
			write(t, dir, "bin/go1.99.0", "#!/bin/sh\nexit 1")
			if changed := fingerprint(t, w) != before; changed != test.switches {
				t.Errorf("without Go 1.99.0 the fingerprint changed: %v", changed)
			}
		})
	}
}

//go:build unix

package kernel

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
)

// askJupyter prints Jupyter's data folder for each line of settings, taking the system
// to be the one that it is told. It calls what "jupyter --data-dir" calls.
const askJupyter = `
import os, site, sys, tempfile, pathlib
sys.platform = sys.argv[1]
from jupyter_core.paths import jupyter_data_dir
for line in sys.stdin:
    settings = dict(word.split("=") for word in line.split())
    os.environ.update(settings)
    print(jupyter_data_dir())
    for name in settings:
        del os.environ[name]
`

func TestDataDirIsJupyters(t *testing.T) {
	if testing.Short() {
		t.Skip("runs Jupyter")
	}
	jupyter, err := filepath.EvalSymlinks(testenv.Program(t, "jupyter"))
	if err != nil {
		t.Fatal(err)
	}
	python := filepath.Join(filepath.Dir(jupyter), "python3")
	if _, err := os.Stat(python); err != nil {
		t.Skip("the Python of this Jupyter is not beside it")
	}
	home, _ := filepath.EvalSymlinks(t.TempDir())
	t.Setenv("HOME", home)
	for _, name := range []string{"JUPYTER_DATA_DIR", "JUPYTER_PLATFORM_DIRS", "XDG_DATA_HOME"} {
		t.Setenv(name, "")
		_ = os.Unsetenv(name)
	}
	var cases []string
	for _, platform := range []string{"", "JUPYTER_PLATFORM_DIRS=1", "JUPYTER_PLATFORM_DIRS=", "JUPYTER_PLATFORM_DIRS=Off"} {
		for _, other := range []string{"", "XDG_DATA_HOME=" + home + "/xdg", "XDG_DATA_HOME=relative", "JUPYTER_DATA_DIR=" + home + "/data"} {
			cases = append(cases, platform+" "+other)
		}
	}
	check := func(goos, settings, want string) {
		t.Run(goos, func(t *testing.T) {
			for setting := range strings.FieldsSeq(settings) {
				name, value, _ := strings.Cut(setting, "=")
				t.Setenv(name, value)
			}
			if got, err := jupyterDataDir(goos); err != nil || got != want {
				t.Errorf("with %q: %q, %v; Jupyter says %q", settings, got, err, want)
			}
		})
	}
	ask := func(cmd *exec.Cmd) []string {
		out, err := cmd.Output()
		if err != nil {
			t.Fatal(cmd, err)
		}
		return strings.Split(string(out), "\n")
	}
	for _, goos := range []string{"linux", "darwin"} {
		cmd := exec.Command(python, "-c", askJupyter, goos)
		cmd.Stdin = strings.NewReader(strings.Join(cases, "\n"))
		for i, want := range ask(cmd)[:len(cases)] {
			check(goos, cases[i], want)
		}
	}
	t.Setenv("JUPYTER_PLATFORM_DIRS", "1")
	check(runtime.GOOS, "", ask(exec.Command(jupyter, "--data-dir"))[0])
}

func TestUpdatedSpecKeepsWhatTheUserAdded(t *testing.T) {
	const ours = `"/old/gamebook", "kernel", "run", "--go", "/go", "--origin", "/bin/gamebook", "{connection_file}"`
	argv := []string{"/new/gamebook", "kernel", "run", "--go", "/go", "{connection_file}"}
	for old, wantKept := range map[string]bool{
		`{"argv": [` + ours + `], "display_name": "Моё", "env": {"A": "1"}}`:         true,
		`{"argv": ["nice", ` + ours + `], "display_name": "Моё", "env": {"A": "1"}}`: false,
		`{"argv": [` + ours + `], "display_name": "Моё",}`:                           false,
		`null`: false,
		``:     false,
	} {
		data, kept, err := updatedSpec([]byte(old), argv)
		var got struct {
			Argv []string
			Name string `json:"display_name"`
			Env  map[string]string
		}
		if err != nil || json.Unmarshal(data, &got) != nil || !slices.Equal(got.Argv, argv) || got.Name == "" ||
			kept != wantKept || kept != (got.Name == "Моё") || kept != (got.Env["A"] == "1") {
			t.Errorf("%s gives %s, %v, %v", old, data, kept, err)
		}
	}
}

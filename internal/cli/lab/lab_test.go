//go:build unix

package lab

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestArguments(t *testing.T) {
	const (
		root   = "--ServerApp.root_dir=/d "
		ip     = "--ip=127.0.0.1 "
		common = "--MappingKernelManager.default_kernel_name=gamebook -y"
	)
	for _, tt := range []struct {
		file        string
		asRoot      bool
		flags, want string
	}{
		{want: root + ip + common},
		{file: "/d/я #1.ipynb", want: "/d/я #1.ipynb " + root + "--LabApp.default_url=/lab/tree/%D1%8F%20%231.ipynb " + ip + common},
		{asRoot: true, want: root + ip + common + " --allow-root"},
		{flags: "--ip ::1", want: root + common + " --ip ::1"},
		{flags: "--ServerApp.ip=::1", want: root + common + " --ServerApp.ip=::1"},
		{flags: "--notebook-dir=/e", want: ip + common + " --notebook-dir=/e"},
		{flags: "--ipv6", want: root + ip + common + " --ipv6"},
	} {
		if got := strings.Join(arguments("/d", tt.file, tt.asRoot, strings.Fields(tt.flags)), " "); got != tt.want {
			t.Errorf("with %q:\n got %s\nwant %s", tt.flags, got, tt.want)
		}
	}
}

// touch makes empty programs under dir.
func touch(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, nil, 0o755); err != nil {
			t.Fatal(err)
		}
	}
}

func TestHasNotebooks(t *testing.T) {
	for name, want := range map[string]bool{
		"notes.txt":                  false,
		"a.ipynb":                    true,
		"week/A.IPYNB":               true,
		"notebooks/problems/a.yaml":  true,
		".ipynb_checkpoints/a.ipynb": false,
		"far/down/a.ipynb":           false,
	} {
		dir := t.TempDir()
		touch(t, dir, name)
		if got := hasNotebooks(dir); got != want {
			t.Errorf("with only %s: %v, want %v", name, got, want)
		}
	}
}

func TestFindJupyter(t *testing.T) {
	for _, place := range []string{"path", ".local/bin", condaHome + "/bin", "Library/Python/3.13/bin", "venv/bin"} {
		home, err := filepath.EvalSymlinks(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		t.Setenv("HOME", home)
		t.Setenv("PATH", filepath.Join(home, "path"))
		touch(t, home, "venv/bin/jupyter", "path/other")
		if err := os.Symlink("../venv/bin/jupyter", filepath.Join(home, "path", "jupyter")); err != nil {
			t.Fatal(err)
		}
		if path, err := thisMachine().findJupyter(); err == nil {
			t.Fatalf("found %s in a Jupyter without its Lab", path)
		}
		touch(t, home, place+"/jupyter-lab")
		if path, err := thisMachine().findJupyter(); path != filepath.Join(home, place, "jupyter-lab") {
			t.Errorf("in %s: found %q, %v", place, path, err)
		}
	}
}

func TestInstallCommand(t *testing.T) {
	for _, tt := range []struct{ venv, programs, want string }{
		{"", "", "python3 -m pip install --user jupyterlab"},
		{"", "apt-get pipx", "pipx install jupyterlab"},
		{"", "brew conda", "conda create -y -p ~/.local/share/gamebook/jupyter -c conda-forge jupyterlab"},
		{"/v", "pipx /v/bin/pip", "pip install jupyterlab"},
		{"/v", "uv", "uv tool install jupyterlab"},
	} {
		m := machine{
			getenv: func(name string) string { return map[string]string{"VIRTUAL_ENV": tt.venv}[name] },
			lookPath: func(program string) (string, error) {
				if slices.Contains(strings.Fields(tt.programs), program) {
					return program, nil
				}
				return "", exec.ErrNotFound
			},
		}
		if _, err := m.findJupyter(); err == nil || !strings.HasSuffix(err.Error(), "\n    "+tt.want) {
			t.Errorf("with %q: %v\nwant the command %s", tt.programs, err, tt.want)
		}
	}
}

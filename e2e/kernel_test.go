//go:build unix

package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// output runs a program in the folder, which must succeed, and returns its
// standard output.
func (d *testDir) output(program string, args ...string) string {
	d.Helper()
	var stderr strings.Builder
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = d.dir, &stderr
	cmd.Env = append(cmd.Environ(), d.env...)
	out, err := cmd.Output()
	if err != nil {
		d.Fatalf("%s %q: %v\n%s%s", program, args, err, out, &stderr)
	}
	return string(out)
}

// jupyterClient runs testdata/kernel/client.py with Jupyter's own Python.
func (d *testDir) jupyterClient(args ...string) string {
	d.Helper()
	script, err := filepath.Abs(filepath.Join("testdata", "kernel", "client.py"))
	d.must(err)
	jupyter, err := filepath.EvalSymlinks(testenv.Program(d, "jupyter"))
	d.must(err)
	return d.output(filepath.Join(filepath.Dir(jupyter), "python3"), append([]string{script}, args...)...)
}

// dirWithKernel installs our kernel from a binary that then disappears, as
// that of "go run" does.
func dirWithKernel(t *testing.T) *testDir {
	testenv.Program(t, "jupyter")
	d := newTestDir(t)
	path, err := exec.LookPath("gamebook")
	d.must(err)
	binary, err := os.ReadFile(path)
	d.must(err)
	d.must(os.WriteFile(d.path("gamebook"), binary, 0o755))
	d.output(d.path("gamebook"), "kernel", "install", "--prefix", "мой префикс")
	d.must(os.Remove(d.path("gamebook")))
	d.env = []string{"JUPYTER_PATH=" + d.path("мой префикс/share/jupyter"), "GOPROXY=off"}
	return d
}

// executed returns what the cells of a notebook printed, and how many plots
// they showed.
func (d *testDir) executed(name string) (printed string, plots int) {
	d.Helper()
	nb, _, err := notebook.ReadFile(d.path(name))
	d.must(err)
	for _, cell := range nb.Cells {
		for _, output := range cell.Outputs {
			printed += output.Text
			if output.Data["image/svg+xml"] != "" {
				plots++
			}
		}
	}
	return printed, plots
}

func TestKernelUnderNbconvert(t *testing.T) {
	d := dirWithKernel(t)
	shipped, err := fs.ReadFile(source, "notebooks/ege-21.ipynb")
	d.must(err)
	d.write("a.ipynb", string(shipped))
	d.output(testenv.Program(t, "jupyter"), "nbconvert", "--execute", "--to", "notebook", "--output", "b", "a.ipynb")
	printed, plots := d.executed("b.ipynb")
	if want := strings.Count(string(shipped), "Show()"); !strings.Contains(printed, "Task 21 answer: 30") || plots < want {
		t.Errorf("%d plots of %d, and the text\n%s", plots, want, printed)
	}
}

// The kernel starts with an empty cache and without Go on PATH.
func TestKernelUnderPapermill(t *testing.T) {
	papermill := testenv.Program(t, "papermill")
	d := dirWithKernel(t)
	d.env = append(d.env, "GAMEBOOK_CACHE="+d.path("cleared"), "PATH=/usr/bin:/bin")
	d.save("a.ipynb", notebook.New(
		notebook.CodeCell("var N, Word = 1, `one`").WithTags("parameters"),
		notebook.CodeCell("%%\nfmt.Println(N, Word, strange.MaxX > 0)")))
	d.output(papermill, "a.ipynb", "b.ipynb", "--language", ".net-csharp", "-p", "N", "2", "-p", "Word", "two")
	if printed, _ := d.executed("b.ipynb"); printed != "2 two true\n" {
		t.Errorf("the notebook printed %q", printed)
	}
	if _, err := os.Stat(d.path("cleared/kernel/tools")); err == nil {
		t.Error("gonb was built again, which takes longer than Jupyter waits")
	}
}

func TestKernelHandsOverToAnUpgrade(t *testing.T) {
	d := newTestDir(t)
	d.must(os.WriteFile(d.path("upgraded"), []byte("#!/bin/sh\necho \"$@\"\n"), 0o755))
	got := d.output("gamebook", "kernel", "run", "--go", "/go", "--origin", d.path("upgraded"), "connection.json")
	if want := "kernel run --go /go connection.json\n"; got != want {
		t.Errorf("the upgrade got %q, want %q", got, want)
	}
}

// The shell stands for a Jupyter that is killed while its kernel is starting.
func TestKernelEndsWithItsJupyter(t *testing.T) {
	d := newTestDir(t)
	d.must(jupyter.WritePrivate(d.path("connection.json"), "zmq"))
	// The shell ends once the kernel has opened a socket, and its output when the kernel does.
	cmd := exec.Command("sh", "-c", "JPY_PARENT_PID=$$ gamebook kernel run connection.json & until [ -e zmq-1 ]; do sleep 0.01; done")
	cmd.Dir, cmd.WaitDelay = d.dir, time.Minute
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("the kernel lives on: %v\n%s", err, out)
	}
}

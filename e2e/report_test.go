//go:build unix

package e2e

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// command returns "gamebook report" with these arguments.
func (d *testDir) command(args ...string) *exec.Cmd {
	cmd := exec.Command("gamebook", append([]string{"report"}, args...)...)
	cmd.Dir = d.dir
	cmd.Env = append(cmd.Environ(), d.env...)
	return cmd
}

// report runs the command, which must succeed, and returns its standard error.
func (d *testDir) report(args ...string) string {
	d.Helper()
	var stderr strings.Builder
	cmd := d.command(args...)
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		d.Fatalf("report %q: %v\n%s", args, err, &stderr)
	}
	return stderr.String()
}

// start starts the command, with its output going to the files stdout and stderr.
func (d *testDir) start(args ...string) *exec.Cmd {
	d.Helper()
	stdout, err := os.Create(d.path("stdout"))
	d.must(err)
	defer stdout.Close()
	stderr, err := os.Create(d.path("stderr"))
	d.must(err)
	defer stderr.Close()
	cmd := d.command(args...)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	d.must(cmd.Start())
	d.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // it may have ended
		_ = cmd.Wait()
	})
	return cmd
}

func TestReportOfStoredOutputsNeedsNoGo(t *testing.T) {
	d := newTestDir(t)
	temp := t.TempDir()
	d.env = []string{"PATH=" + d.path("nothing"), "GAMEBOOK_CACHE=" + d.path("cache"), "TMPDIR=" + temp}
	d.save("a.ipynb", notebook.New(notebook.CodeCell("func main() {}", notebook.StreamOutput("stdout", "stored text"))))
	d.report("--no-execute", "a.ipynb")
	d.expect("site/a.html", "stored text")

	// With no ./notebooks, the built-in ones are taken.
	d.report("--no-execute")
	d.expect("site/index.html", "ege-21.html")
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}

	// What is missing is explained once, however many notebooks need it.
	out, err := d.command().CombinedOutput()
	if err == nil || bytes.Count(out, []byte("--no-execute")) != 1 {
		t.Errorf("a run without Go: %v\n%s", err, out)
	}
}

func TestReportLeavesNothingOnCtrlC(t *testing.T) {
	d := newTestDir(t)
	// The kernel's sockets need a short path.
	temp, err := os.MkdirTemp("", "t")
	d.must(err)
	defer os.RemoveAll(temp)
	d.env = []string{"TMPDIR=" + temp}
	for _, name := range []string{"a", "b", "c"} {
		d.saveCells("notebooks/"+name+".ipynb", "Waits", "!echo $$ > ../"+name+".pid; exec sleep 600")
	}
	cmd := d.start("-j", "2")
	d.awaitText("a.pid", "\n")
	d.awaitText("b.pid", "\n")
	d.must(cmd.Process.Signal(os.Interrupt))
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("ended with %v", cmd.ProcessState)
	}
	d.expect("stderr", "interrupted")
	if d.read("c.pid") != "" {
		t.Error("three notebooks ran at once under -j 2")
	}
	for _, name := range []string{"a.pid", "b.pid"} {
		pid, err := strconv.Atoi(strings.TrimSpace(d.read(name)))
		d.must(err)
		// An orphan that is dead may wait for a while to be reaped.
		stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
		if syscall.Kill(pid, 0) == nil && !bytes.Contains(stat, []byte(") Z ")) {
			t.Errorf("the process in %s lives on", name)
		}
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	if _, err := os.Stat(d.path("site")); !errors.Is(err, os.ErrNotExist) {
		t.Error("an output folder was made")
	}
}

func TestReportWritesPDF(t *testing.T) {
	d := newTestDir(t)
	d.env = []string{"GAMEBOOK_BROWSER=" + testenv.Program(t, "chromium", "google-chrome")}
	pdftotext := testenv.Program(t, "pdftotext")
	d.saveCells("a.ipynb", "# Куча камней", "!echo printed-$((6*7))")
	d.report("a.ipynb", "--pdf", "--hide-code")
	out, err := exec.Command(pdftotext, d.path("site/a.pdf"), "-").Output()
	d.must(err)
	if text := string(out); !strings.Contains(text, "Куча камней") || !strings.Contains(text, "printed-42") || strings.Contains(text, "echo") {
		t.Errorf("the PDF reads:\n%s", text)
	}
}

func TestReportWritesValidNotebook(t *testing.T) {
	jupyter := testenv.Program(t, "jupyter-nbconvert")
	d := newTestDir(t)
	d.saveCells("a.ipynb", "Prose", "%%\nfmt.Println(1)\ngonbui.DisplayHTML(`<b>2</b>`)", "%%\nnot Go")
	d.report("a.ipynb", "--ipynb", "--allow-errors")
	const validate = `import json, sys, nbformat; nbformat.validate(json.load(open(sys.argv[1])))`
	python := filepath.Join(filepath.Dir(jupyter), "python3")
	if out, err := exec.Command(python, "-W", "error", "-c", validate, d.path("site/a.ipynb")).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
	d.expect("site/a.ipynb", `"output_type": "display_data"`)
	d.expect("site/a.ipynb", `"output_type": "error"`)
}

func TestReportDoesNotWaitForAPipeInAFolder(t *testing.T) {
	d := newTestDir(t)
	d.saveCells("nb/a.ipynb", "Prose")
	d.must(exec.Command("mkfifo", d.path("nb/pipe.ipynb")).Run())
	if out, err := d.command("nb").CombinedOutput(); err == nil || !strings.Contains(string(out), "pipe.ipynb: not a notebook") {
		t.Errorf("got %v\n%s", err, out)
	}
	d.expect("site/a.html", "Prose")
}

//go:build unix

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
)

// A testDir is a folder in which a test keeps files and runs programs.
type testDir struct {
	testing.TB
	dir string
	env []string // added to the command's
}

func newTestDir(tb testing.TB) *testDir {
	needProgram(tb)
	return &testDir{TB: tb, dir: tb.TempDir()}
}

func (d *testDir) must(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *testDir) path(name string) string { return filepath.Join(d.dir, name) }

// write saves a file as many editors do, by renaming a new one over it.
func (d *testDir) write(name, text string) {
	d.Helper()
	path := d.path(name)
	d.must(os.MkdirAll(filepath.Dir(path), 0o777))
	d.must(os.WriteFile(path+"~", []byte(text), 0o666))
	d.must(os.Rename(path+"~", path))
}

func (d *testDir) save(name string, nb *notebook.Notebook) {
	d.Helper()
	data, err := nb.Marshal()
	d.must(err)
	d.write(name, string(data))
}

// saveCells saves a notebook of one cell of prose and some of code.
func (d *testDir) saveCells(name, prose string, code ...string) {
	d.Helper()
	nb := notebook.New(notebook.MarkdownCell(prose))
	for _, source := range code {
		nb.Cells = append(nb.Cells, notebook.CodeCell(source))
	}
	d.save(name, nb)
}

// read returns a file's text, or "" if it is missing.
func (d *testDir) read(name string) string {
	data, _ := os.ReadFile(d.path(name))
	return string(data)
}

func (d *testDir) expect(name, want string) {
	d.Helper()
	if !strings.Contains(d.read(name), want) {
		d.Errorf("%s lacks %q", name, want)
	}
}

// await waits until ready, for long enough to build the kernel on a busy machine.
func (d *testDir) await(what string, ready func() bool) {
	d.Helper()
	for deadline := time.Now().Add(4 * time.Minute); !ready(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.Fatalf("waited in vain for %s\n%s", what, d.read("stderr"))
		}
	}
}

func (d *testDir) awaitText(name, want string) {
	d.Helper()
	d.await(strconv.Quote(want)+" in "+name, func() bool { return strings.Contains(d.read(name), want) })
}

// run runs a program in a subfolder, requires its exit status, and
// returns all that it printed.
func (d *testDir) run(status int, dir, program string, args ...string) string {
	d.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = d.path(dir)
	d.must(os.MkdirAll(cmd.Dir, 0o777))
	cmd.Env = append(cmd.Environ(), d.env...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		d.Fatalf("%s %q: %v, want status %d\n%s", program, args, err, status, out)
	}
	return string(out)
}

func (d *testDir) expectWords(text string, words ...string) {
	d.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			d.Errorf("%q is not in:\n%s", word, text)
		}
	}
}

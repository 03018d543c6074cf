//go:build unix

package readset

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/kernel/access"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
)

// runCells runs cells in dir on the real kernel.
func runCells(t *testing.T, dir string, onAccess func(access.Access), cells ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it starts a kernel")
	}
	ws, err := workspace.Open(os.DirFS(checkout), dir)
	must(t, err)
	nb := notebook.New()
	for _, source := range cells {
		nb.Cells = append(nb.Cells, notebook.CodeCell(source))
	}
	must(t, kernel.Run(t.Context(), ws, nb, kernel.Options{Dir: dir, OnAccess: onAccess}))
}

var checkout, _ = filepath.Abs("../../..")

const readsInManyWays = `import "a.test/early"
var Name = "joined.txt"
var atStart, _ = os.ReadFile("../var.txt")
%% ../argument.txt
os.ReadFile("../data/run" + strconv.Itoa(early.One))
os.ReadFile(fmt.Sprintf("../in%d.txt", 1))
os.ReadFile(filepath.Join("..", Name))
os.ReadFile(flag.Arg(0))
os.ReadFile("../missing.txt")
os.ReadFile("../link/n.txt")
os.ReadFile("../link/../beside.txt")
os.ReadFile("other.ipynb")
os.ReadFile(".git/HEAD")
os.ReadFile("/dev/null")
os.Stat("../size.txt")
entries, _ := os.ReadDir("../sizes")
entries[0].Info()
os.OpenFile("../edited.txt", os.O_RDWR, 0)
os.Getenv("READSET_TEST")
filepath.Glob("../glob/*.txt")
filepath.WalkDir("../tree", func(string, fs.DirEntry, error) error { return nil })
fs.ReadFile(os.DirFS("../data"), "dirfs.txt")
root, _ := os.OpenRoot("../data")
root.ReadFile("root.txt")
os.MkdirAll("out/deep", 0o777)
os.WriteFile("out/deep/saved.txt", []byte("saved"), 0o666)
os.ReadFile("out/deep/saved.txt")
temp, _ := os.CreateTemp("", "")
os.ReadFile(temp.Name())
gonbui.DisplayHTML("shown")`

func TestEveryWayToReadIsSeen(t *testing.T) {
	top := tempDir(t)
	at := func(name string) string { return filepath.Join(top, name) }
	read := strings.Fields(`var.txt early.txt argument.txt data/run1 in1.txt joined.txt far/a/n.txt far/beside.txt
		nb/other.ipynb nb/.git/HEAD edited.txt data/dirfs.txt data/root.txt moved/cd.txt moved/test.txt`)
	unread := []string{"nb/notes.txt", "data/other", "glob/a.txt", "tree/a/b/c", "size.txt", "sizes/a", "far/b/n.txt", "moved2/cd.txt", "moved2/test.txt"}
	for _, name := range slices.Concat(read, unread) {
		must(t, write(at(name), "1"))
	}
	must(t, errors.Join(
		os.Symlink("far/a", at("link")), os.Symlink("moved", at("cd")), write(at("far/b/n.txt"), "2"),
		write(at("go.mod"), "module a.test\n"), // which sorts before the tracer
		write(at("early/early.go"), "package early\nimport \"os\"\nvar _, _ = os.ReadFile(`../early.txt`)\nconst One = 1"),
	))
	t.Setenv("READSET_TEST", "1")

	r := NewRecorder(at("nb"))
	runCells(t, at("nb"), r.Add, readsInManyWays, "%%writefile written.txt\ntext",
		"%reset\n%cd ../cd\n%capture captured.txt\n%%\nos.ReadFile(`cd.txt`)",
		"%goflags -ldflags=-w=0\n%test\nfunc TestRead(t *testing.T) { os.ReadFile(`test.txt`) }")
	set, err := r.Finish()
	must(t, err)

	expectChange := func(what string, do, undo func() error) {
		t.Helper()
		must(t, do())
		if set.IsCurrent(at("nb")) {
			t.Errorf("%s went unseen", what)
		}
		must(t, undo())
		if !set.IsCurrent(at("nb")) {
			t.Fatalf("undoing %s went unseen", what)
		}
	}
	writing := func(name, text string) func() error { return func() error { return write(at(name), text) } }
	removing := func(name string) func() error { return func() error { return os.Remove(at(name)) } }
	linking := func(name, target string) func() error {
		return func() error { return errors.Join(os.Remove(at(name)), os.Symlink(target, at(name))) }
	}
	for _, name := range read {
		expectChange("an edit of "+name, writing(name, "2"), writing(name, "1"))
	}
	for _, name := range []string{"missing.txt", "glob/b.txt", "tree/a/b/d"} {
		expectChange("the new "+name, writing(name, ""), removing(name))
	}
	for name, text := range map[string]string{"nb/out/deep/saved.txt": "saved", "nb/written.txt": "text\n", "moved/captured.txt": ""} {
		expectChange("the removal of "+name, removing(name), writing(name, text))
	}
	expectChange("a new size", writing("size.txt", "22"), writing("size.txt", "1"))
	expectChange("a new size of an entry", writing("sizes/a", "22"), writing("sizes/a", "1"))
	expectChange("a link's new target", linking("link", "far/b"), linking("link", "far/a"))
	expectChange("a new target for %cd", linking("cd", "moved2"), linking("cd", "moved"))
	expectChange("a variable", func() error { return os.Setenv("READSET_TEST", "2") }, func() error { return os.Setenv("READSET_TEST", "1") })
	for _, name := range unread {
		if must(t, write(at(name), "3")); !set.IsCurrent(at("nb")) {
			t.Fatalf("the run is taken to have read %s", name)
		}
	}
}

func TestWhatCannotBeSeenIsNamed(t *testing.T) {
	dir := tempDir(t)
	must(t, errors.Join(
		write(dir+"/go.mod", "module a.test\n"),
		write(dir+"/outer/outer.go", "package outer\nimport \"a.test/raw\"\nvar PID = raw.PID"),
		write(dir+"/raw/raw.go", "package raw\nimport \"syscall\"\nvar PID = syscall.Getpid()"),
	))
	var got []string
	note := func(a access.Access) {
		if what, ok := map[access.Kind]string{access.Unseen: a.Name, access.Shell: "shell", access.Untraced: "untraced"}[a.Kind]; ok {
			got = append(got, fmt.Sprint(a.Cell, " ", what))
		}
	}
	runCells(t, dir, note,
		"!true", "%%sh\ntrue", "%%script cat\ntext", "%%writefile -a log\ntext",
		"import \"a.test/outer\"\n%%\nexec.Command(`true`).Run()\nos.Chdir(`.`)\nos.Readlink(`x`)\n_ = outer.PID",
		"!*echo package main > extra.go\n%%\nprint()")
	want := []string{"1 shell", "2 shell", "3 shell", "4 %%writefile -a log", "5 shell", "5 os.Chdir", "5 os.Readlink", `5 "syscall" (a.test/raw)`, "6 shell", "6 untraced"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

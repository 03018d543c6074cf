//go:build unix

package e2e

import (
	"bytes"
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
)

// expectRun reports on nb/a.ipynb, and checks whether that ran the notebook.
func (d *testDir) expectRun(want bool, after string, args ...string) (log string) {
	d.Helper()
	log = d.report(append([]string{"nb/a.ipynb"}, args...)...)
	if ran, cached := strings.Contains(log, ": ran "), strings.Contains(log, "from the cache"); ran != want || cached == ran {
		d.Errorf("after %s: ran %v, want %v\n%s", after, ran, want, log)
	}
	return log
}

// showData is a cell that prints a file outside the notebook's folder.
const showData = "%%\ndata, _ := os.ReadFile(fmt.Sprintf(`../in%d.txt`, 1))\nfmt.Printf(`%s`, data)"

func TestReportCache(t *testing.T) {
	d := newTestDir(t)
	d.saveCells("nb/a.ipynb", "Old prose", showData)
	d.write("in1.txt", "first data")
	d.expectRun(true, "nothing")
	fresh := d.read("site/a.html")
	d.expectRun(false, "a run")
	if d.read("site/a.html") != fresh {
		t.Error("the page from the cache differs")
	}

	d.saveCells("nb/a.ipynb", "New prose", showData)
	d.expectRun(false, "a prose edit")
	d.expect("site/a.html", "New prose")
	d.expect("site/a.html", "first data")

	d.write("nb/notes.txt", "not read")
	d.write("in1.txt", "first data")
	d.expectRun(false, "changes to what it does not read", "--hide-code")

	d.write("in1.txt", "other data")
	d.expectRun(true, "a data edit")
	d.expect("site/a.html", "other data")
}

// These cells need no linking, which keeps the test quick.
func TestReportCacheFollowsTheNotebook(t *testing.T) {
	d := newTestDir(t)
	const save = "%%writefile saved.txt\ntext"
	d.saveCells("nb/a.ipynb", "Prose", save)
	d.expectRun(true, "nothing")
	d.expectRun(false, "a run that saved a file")
	d.must(os.Remove(d.path("nb/saved.txt")))
	d.expectRun(true, "the file's removal")
	d.expect("nb/saved.txt", "text")

	d.saveCells("nb/a.ipynb", "Prose", save, "%ls")
	d.expectRun(true, "a code edit")
	d.expectRun(true, "--no-cache", "--no-cache")

	nb := notebook.New(notebook.CodeCell(save), notebook.CodeCell("%ls").WithTags("skip-execution"))
	d.save("nb/a.ipynb", nb)
	d.expectRun(true, "a tag that changes the run")
	nb.Cells[1].Outputs = []notebook.Output{notebook.StreamOutput("stdout", "stored since")}
	d.save("nb/a.ipynb", nb)
	d.expectRun(false, "new outputs of a cell that is skipped")
	d.expect("site/a.html", "stored since")

	nb.Metadata = nb.Metadata.With(false, "gamebook", "cache")
	d.save("nb/a.ipynb", nb)
	d.expectRun(true, "opting out")

	d.saveCells("nb/a.ipynb", "Prose", "!cat saved.txt")
	d.expectWords(d.expectRun(true, "a code edit"), "it will run again next time, as cell 2 uses a shell command")
	d.expectRun(true, "a run that could not be followed")
}

func TestReportShowsWhatAFailedCellPrinted(t *testing.T) {
	d := newTestDir(t)
	d.saveCells("a.ipynb", "Prose", "%%\nfmt.Println(strings.ToUpper(`clue`))\nvar m map[int]int\nm[1] = 2")
	d.expectWords(d.report("a.ipynb", "--allow-errors"), "4 | m[1] = 2\nBefore that, the cell printed:\n    CLUE\n")
	d.expect("site/a.html", "CLUE")
}

func TestReportCacheFollowsParametersAndModule(t *testing.T) {
	d := newTestDir(t)
	library := func(n string) { d.write("lib/lib.go", "package lib\n\nconst Base = "+n+"\n") }
	d.write("go.mod", "module example.test/mine\n\ngo 1.22\n")
	library("100")
	d.save("nb/a.ipynb", notebook.New(
		notebook.CodeCell("import \"example.test/mine/lib\"\nvar N = 1\n%%\nfmt.Print(`sum=`, lib.Base+N)").WithTags("parameters"),
	))
	d.report("nb")
	d.expect("site/a.html", "sum=101")
	d.report("nb", "-p", "N=2")
	d.expect("site/a.html", "sum=102")
	if log := d.report("nb"); !strings.Contains(log, "from the cache") {
		t.Errorf("the first parameters were forgotten:\n%s", log)
	}
	d.expect("site/a.html", "sum=101")
	library("200")
	d.report("nb")
	d.expect("site/a.html", "sum=201")
}

func TestReportCacheIsSharedAndMended(t *testing.T) {
	d := newTestDir(t)
	marker := rand.Text()
	d.saveCells("nb/a.ipynb", "Prose", showData)
	d.write("in1.txt", marker)
	other := d.start("nb")
	d.report("nb")
	d.must(other.Wait())
	d.expect("site/a.html", marker)
	d.expectRun(false, "two commands at once")

	dir, err := workspace.CacheDir()
	d.must(err)
	entries, err := filepath.Glob(filepath.Join(dir, "runs", "*"))
	d.must(err)
	for _, path := range entries {
		if data, _ := os.ReadFile(path); bytes.Contains(data, []byte(marker)) {
			d.must(os.WriteFile(path, bytes.ReplaceAll(data, []byte(marker), []byte(rand.Text())), 0o600))
		}
	}
	d.expectRun(true, "damage to its entry")
	d.expectRun(false, "the repair")
	d.expect("site/a.html", marker)
}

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

// countRun is a cell that counts its runs outside the notebook's folder. Shell
// cells keep these tests quick, as they need no linking.
const countRun = "!echo >> ../runs"

// expectRun reports on nb/a.ipynb, and checks whether that ran the notebook.
func (d *testDir) expectRun(want bool, after string, args ...string) {
	d.Helper()
	before := d.read("runs")
	log := d.report(append([]string{"nb/a.ipynb"}, args...)...)
	ran, said := d.read("runs") != before, strings.Contains(log, "from the cache")
	if ran != want || said == ran {
		d.Errorf("after %s: ran %v, want %v\n%s", after, ran, want, log)
	}
}

func TestReportCache(t *testing.T) {
	d := newTestDir(t)
	const show = "!cat data/n.txt"
	d.saveCells("nb/a.ipynb", "Old prose", countRun, show)
	d.write("nb/data/n.txt", "first data")
	d.expectRun(true, "nothing")
	fresh := d.read("site/a.html")
	d.expectRun(false, "a run")
	if d.read("site/a.html") != fresh {
		t.Error("the page from the cache differs")
	}

	d.saveCells("nb/a.ipynb", "New prose", countRun, show)
	d.expectRun(false, "a prose edit")
	d.expect("site/a.html", "New prose")
	d.expect("site/a.html", "first data")

	d.saveCells("nb/b.ipynb", "Another")
	for _, name := range []string{".git/index", ".a.ipynb.swp", ".ipynb_checkpoints/x", "../elsewhere"} {
		d.write("nb/"+name, "not data")
	}
	d.write("nb/data/n.txt", "first data")
	d.expectRun(false, "changes to what is not data", "--hide-code")

	d.report("nb", "-o", "nb/out", "--ipynb")
	d.report("nb", "-o", "nb")
	d.expectRun(false, "writing pages into its folder")

	d.write("nb/data/n.txt", "other data")
	d.expectRun(true, "a data edit")
	d.expect("site/a.html", "other data")
	d.write("nb/out/table.html", "<table>")
	d.expectRun(true, "data came into an output folder", "-o", "nb/out")

	d.saveCells("nb/a.ipynb", "New prose", countRun, show, "!true")
	d.expectRun(true, "a code edit")
	d.expectRun(true, "--no-cache", "--no-cache")

	nb := notebook.New(notebook.CodeCell(countRun), notebook.CodeCell(show), notebook.CodeCell("!true").WithTags("skip-execution"))
	d.save("nb/a.ipynb", nb)
	d.expectRun(true, "a tag that changes the run")

	nb.Metadata = nb.Metadata.With(false, "gamebook", "cache")
	d.save("nb/a.ipynb", nb)
	d.expectRun(true, "opting out")
	d.expectRun(true, "opting out, again")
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

func TestReportCacheAndChangesDuringARun(t *testing.T) {
	for _, undo := range []bool{false, true} {
		d := newTestDir(t)
		// The run stops before and after it reads, for the test to edit the data.
		gate := func(name string) string {
			return "!echo at > ../" + name + "; until [ -e ../" + name + ".open ]; do sleep 0.02; done"
		}
		d.saveCells("nb/a.ipynb", "Prose", countRun, gate("before"), "!cat n.txt", gate("after"))
		d.write("nb/n.txt", "old data")
		cmd := d.start("nb")
		d.awaitText("before", "at")
		d.write("nb/n.txt", "new data")
		d.write("before.open", "")
		d.awaitText("after", "at")
		if undo {
			d.write("nb/n.txt", "old data")
		}
		d.write("after.open", "")
		d.must(cmd.Wait())
		d.expect("site/a.html", "new data")

		d.write("nb/n.txt", "old data")
		d.expectRun(true, "a run that saw other data")
		d.expect("site/a.html", "old data")
	}
}

func TestReportCacheAndANotebookThatSavesAFile(t *testing.T) {
	d := newTestDir(t)
	d.saveCells("nb/a.ipynb", "Prose", countRun, "!echo same > picture.svg")
	d.expectRun(true, "nothing")
	d.expectRun(true, "the run that made the file")
	d.expectRun(false, "a run that wrote it as it was")
	d.must(os.Remove(d.path("nb/picture.svg")))
	d.expectRun(true, "the file's removal")
}

func TestReportCacheIsSharedAndMended(t *testing.T) {
	d := newTestDir(t)
	marker := rand.Text()
	d.saveCells("nb/a.ipynb", "Prose", countRun, "!cat n.txt")
	d.write("nb/n.txt", marker)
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

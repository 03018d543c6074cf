//go:build unix

package e2e

import (
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"
)

// previewURL returns the address that a watching command has printed.
func (d *testDir) previewURL() string {
	d.Helper()
	d.awaitText("stdout", "\n")
	return strings.TrimSpace(d.read("stdout"))
}

func (d *testDir) awaitServed(url, want string) {
	d.Helper()
	d.await(strconv.Quote(want)+" at "+url, func() bool {
		reply, err := http.Get(url)
		d.must(err)
		defer reply.Body.Close()
		body, err := io.ReadAll(reply.Body)
		return err == nil && strings.Contains(string(body), want)
	})
}

func TestReportWatch(t *testing.T) {
	d := newTestDir(t)
	d.write("go.mod", "module example.test/mine\n\ngo 1.22\n")
	d.write("lib/lib.go", "package lib // first library\n")
	d.write("nb/n.txt", "first data")
	const show = "!cat n.txt ../lib/lib.go"
	d.saveCells("nb/a.ipynb", "First prose", show)
	cmd := d.start("--watch", "nb")
	url := d.previewURL()
	d.awaitServed(url, "first data")

	d.saveCells("nb/a.ipynb", "Second prose", show)
	d.awaitServed(url, "Second prose")
	d.write("nb/n.txt", "second data")
	d.awaitServed(url, "second data")
	d.write("lib/lib.go", "package lib // second library\n")
	d.awaitServed(url, "second library")

	// A failure is shown, and the file keeps the last good page.
	good := d.read("site/a.html")
	d.saveCells("nb/a.ipynb", "Third prose", "%%\nmissing()")
	d.awaitServed(url, "undefined: missing")
	d.write("nb/a.ipynb", "{ not JSON")
	d.awaitServed(url, "a.ipynb:1:")
	if d.read("site/a.html") != good || strings.Contains(good, "<script") {
		t.Error("the file on disk changed, or holds a script")
	}

	// A save does not wait for a run that would not end.
	d.saveCells("nb/a.ipynb", "Endless", "!echo at > ../stuck; sleep 3600")
	d.awaitText("stuck", "at")
	d.saveCells("nb/a.ipynb", "Fourth prose", show)
	d.awaitServed(url, "Fourth prose")

	d.saveCells("nb/new/b.ipynb", "# A newcomer")
	d.awaitServed(url, `b.html"`)
	d.awaitServed(url+"a.html", `index.html"`)
	d.awaitText("site/index.html", "A newcomer")

	d.must(cmd.Process.Signal(os.Interrupt))
	d.must(cmd.Wait())
}

func TestReportWatchDoesNotLoopOnItsOwnFiles(t *testing.T) {
	d := newTestDir(t)
	d.saveCells("nb/a.ipynb", "Writes a file", "!echo >> log")
	d.start("--watch", "nb")
	d.awaitText("stderr", "Watching")
	time.Sleep(time.Second)
	if runs := len(d.read("nb/log")); runs != 3 {
		t.Errorf("it ran %d times, want 3\n%s", runs, d.read("stderr"))
	}
	d.expect("stderr", "Not running again for ")
}

func TestReportWatchSeesEditsDuringBuilds(t *testing.T) {
	d := newTestDir(t)
	// Each run waits, after it has read the data, until the test lets it end.
	d.saveCells("nb/a.ipynb", "Prose", "!n=$(cat n.txt); echo read $n | tee ../at; until [ -e ../open$n ]; do sleep 0.02; done")
	d.write("nb/n.txt", "1")
	d.write("open3", "")
	d.start("--watch", "nb")
	for n := 1; n < 3; n++ {
		d.awaitText("at", "read "+strconv.Itoa(n))
		d.write("nb/n.txt", strconv.Itoa(n+1))
		d.write("open"+strconv.Itoa(n), "")
	}
	d.awaitText("site/a.html", "read 3")
}

func TestReportFollowsDataOutsideTheFolder(t *testing.T) {
	d := newTestDir(t)
	d.write("go.mod", "module example.test/mine\n\ngo 1.22\n")
	d.write("lib/lib.go", "package lib\n\nimport _ \"embed\"\n\n//go:embed text\nvar Text string\n")
	d.write("lib/text", "first text")
	d.write("data/n.txt", "first data")
	d.saveCells("nb/a.ipynb", "Prose", "import \"example.test/mine/lib\"\n%%\nb, _ := os.ReadFile(`../data/n.txt`)\nfmt.Println(lib.Text, string(b))")
	d.report("nb")
	d.write("data/n.txt", "second data")
	d.start("--watch", "nb")
	d.awaitText("stderr", "Watching")
	d.expect("site/a.html", "first text second data")
	d.write("data/n.txt", "third data")
	d.awaitText("site/a.html", "first text third data")
	d.write("lib/text", "second text")
	d.awaitText("site/a.html", "second text third data")
}

func TestReportWatchOfOneNotebookKeepsTheGallery(t *testing.T) {
	d := newTestDir(t)
	d.saveCells("nb/a.ipynb", "# First title")
	d.saveCells("nb/b.ipynb", "# Its neighbour")
	d.report("nb")
	d.start("--watch", "nb/a.ipynb")
	url := d.previewURL()
	d.saveCells("nb/a.ipynb", "# Second title")
	d.awaitServed(url, "<title>Second title")
	d.awaitServed(url+"index.html", "Second title")
	d.awaitServed(url+"index.html", "Its neighbour")
	d.awaitServed(url+"index.html?status", `"notes":""`)
	d.awaitServed(url+"b.html", "No notebook that is being watched")
}

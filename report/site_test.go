package report_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/report"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func saveProse(t *testing.T, path, prose string) {
	t.Helper()
	save(t, path, string(marshal(t, notebook.MarkdownCell(prose))))
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// build returns the warnings.
func build(t *testing.T, opts report.BuildOptions, paths ...string) string {
	t.Helper()
	opts.Paths = paths
	site, err := report.Build(t.Context(), opts)
	must(t, err)
	return filepath.ToSlash(fmt.Sprint(site.Warnings))
}

func expectGallery(t *testing.T, want string) {
	t.Helper()
	var cards []string
	for _, card := range page.ReadIndex([]byte(read(t, "site/index.html"))) {
		cards = append(cards, card.File+"="+card.Title)
	}
	if got := strings.Join(cards, " "); got != want {
		t.Errorf("the gallery has %s, not %s", got, want)
	}
}

func TestBuildSetsAsideWhatIsInItsWay(t *testing.T) {
	t.Chdir(t.TempDir())
	saveProse(t, "notebooks/a.ipynb", "# A")
	saveProse(t, "notebooks/b.ipynb", "# B")
	const conflict = "{\n<<<<<<< HEAD\n"
	save(t, "site/a.ipynb", conflict)
	save(t, "site/index.html", "my home page")
	opts := report.BuildOptions{WriteNotebook: true}
	const want = "[site/a.ipynb was in the way, and is now site/a-old-1.ipynb site/index.html was in the way, and is now site/index-old-1.html]"
	if warnings := build(t, opts); warnings != want {
		t.Errorf("the warnings are %s", warnings)
	}
	if read(t, "site/a-old-1.ipynb") != conflict || read(t, "site/index-old-1.html") != "my home page" {
		t.Error("a file is lost")
	}

	saveProse(t, "notebooks/a.ipynb", "# A again")
	if warnings := build(t, opts); warnings != "[]" {
		t.Errorf("a second run says %s", warnings)
	}
	edited := strings.Replace(read(t, "site/b.html"), ">B<", ">Mine<", 1)
	save(t, "site/b.html", edited)
	if warnings := build(t, opts); !strings.Contains(warnings, "b.html had changes of yours") || read(t, "site/b-old-1.html") != edited {
		t.Errorf("the edit is lost: %s", warnings)
	}

	saveProse(t, "notebooks/a.ipynb", "# A once more")
	if warnings := build(t, report.BuildOptions{}); !strings.HasPrefix(warnings, "[site/a.ipynb is from an earlier run") || strings.Contains(warnings, "b.ipynb") {
		t.Errorf("a copy that differs from its page gives %s", warnings)
	}
}

func TestOneNotebookOfASite(t *testing.T) {
	for _, recorded := range []bool{true, false} {
		t.Chdir(t.TempDir())
		saveProse(t, "notebooks/a.ipynb", "# A\n\n![](data:image/svg+xml,%3Csvg%3E%3Ccircle%20r=%224%22/%3E%3C/svg%3E) <b> & \"so\" on")
		saveProse(t, "notebooks/w1/intro.ipynb", "# One")
		saveProse(t, "notebooks/w2/intro.ipynb", "# Two\n\n[back](../w1/intro.ipynb)")
		build(t, report.BuildOptions{})
		gallery, second := read(t, "site/index.html"), read(t, "site/w2-intro.html")
		if !recorded { // as the first release left it
			must(t, os.RemoveAll("site/.gamebook"))
		}

		if warnings := build(t, report.BuildOptions{}, "notebooks/w2/intro.ipynb"); warnings != "[]" {
			t.Error(warnings)
		}
		if read(t, "site/index.html") != gallery || read(t, "site/w2-intro.html") != second || !strings.Contains(second, `href="w1-intro.html"`) {
			t.Errorf("recorded: %v; the page or the gallery differs from that of the whole run", recorded)
		}
		saveProse(t, "notebooks/w1/intro.ipynb", "# First")
		build(t, report.BuildOptions{}, "notebooks/w1/intro.ipynb")
		expectGallery(t, "a.html=A w1-intro.html=First w2-intro.html=Two")
	}
}

func TestNotebooksJoinAndLeaveASite(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"notebooks/a", "notebooks/b", "other/a", "other/index"} {
		saveProse(t, name+".ipynb", "# "+name)
	}
	build(t, report.BuildOptions{})
	build(t, report.BuildOptions{}, "other/index.ipynb")
	if warnings := build(t, report.BuildOptions{}, "other"); !strings.HasSuffix(warnings, "so that of other/a.ipynb is site/a-2.html]") {
		t.Errorf("a name that is taken gives %s", warnings)
	}
	if warnings := build(t, report.BuildOptions{WriteNotebook: true}, "other") + build(t, report.BuildOptions{WriteNotebook: true}, "notebooks"); warnings != "[][]" {
		t.Errorf("the same again gives %s", warnings)
	}
	build(t, report.BuildOptions{}, "site/a.ipynb")
	expectGallery(t, "a.html=notebooks/a b.html=notebooks/b index-2.html=other/index a-2.html=other/a")

	must(t, os.Remove("notebooks/b.ipynb"))
	must(t, os.Remove("site/index-2.html"))
	if warnings := build(t, report.BuildOptions{}); !strings.Contains(warnings, "no notebook of this run makes site/b.html") {
		t.Errorf("a deleted notebook gives %s", warnings)
	}
	expectGallery(t, "a.html=notebooks/a a-2.html=other/a")
}

func TestPagesKeepTheirAddresses(t *testing.T) {
	t.Chdir(t.TempDir())
	saveProse(t, "notebooks/index.ipynb", "# Home")
	saveProse(t, "notebooks/w1/intro.ipynb", "# One\n\n[home](../index.ipynb)")
	build(t, report.BuildOptions{Out: "far/site"})
	must(t, os.Rename("far/site", "site"))
	if warnings := build(t, report.BuildOptions{}, "notebooks/w1"); warnings != "[]" || !strings.Contains(read(t, "site/intro.html"), `href="index-2.html"`) {
		t.Errorf("in a site that has moved, a link is lost: %s", warnings)
	}
	expectGallery(t, "index-2.html=Home intro.html=One")

	saveProse(t, "notebooks/w0/intro.ipynb", "# Zero")
	build(t, report.BuildOptions{})
	expectGallery(t, "index-2.html=Home intro-2.html=Zero intro.html=One")
	must(t, os.Remove("notebooks/w1/intro.ipynb"))
	build(t, report.BuildOptions{})
	expectGallery(t, "index-2.html=Home intro-2.html=Zero")
}

func TestALinkedFolderIsNotSkippedInSilence(t *testing.T) {
	t.Chdir(t.TempDir())
	saveProse(t, "notebooks/a.ipynb", "# A")
	saveProse(t, "shared/b.ipynb", "# B")
	if err := os.Symlink("../shared", "notebooks/shared"); err != nil {
		t.Skip(err)
	}
	if warnings := build(t, report.BuildOptions{}); !strings.Contains(warnings, "notebooks/shared is a link to a folder") {
		t.Errorf("the warnings are %s", warnings)
	}
	if warnings := build(t, report.BuildOptions{}, "notebooks", "notebooks/shared"); warnings != "[]" {
		t.Errorf("following the advice gives %s", warnings)
	}
}

func TestANotebookFollowsWhatAnotherWrites(t *testing.T) {
	needKernel(t)
	t.Chdir(t.TempDir())
	save(t, "notebooks/data.txt", "stale")
	save(t, "notebooks/a.ipynb", string(marshal(t, notebook.CodeCell("%%\ndata, _ := os.ReadFile(\"data.txt\")\nfmt.Printf(\"read %s\", data)"))))
	save(t, "notebooks/b.ipynb", string(marshal(t, notebook.CodeCell("%%writefile data.txt\nfresh"))))
	// The reader cannot end before the writer has written, and the writer waits for the reading.
	save(t, "notebooks/c.ipynb", string(marshal(t, notebook.CodeCell(`%%
data, _ := os.ReadFile("late.txt")
os.Mkdir("has-read", 0o777)
for _, err := os.Stat("late.txt"); err != nil; _, err = os.Stat("late.txt") {
	time.Sleep(time.Millisecond)
}
fmt.Printf("read %s", data)`))))
	save(t, "notebooks/d.ipynb", string(marshal(t, notebook.CodeCell("!until [ -d has-read ]; do sleep 0.05; done"), notebook.CodeCell("%%writefile late.txt\nfresh"))))

	warnings := build(t, report.BuildOptions{Jobs: 1}, "notebooks/a.ipynb", "notebooks/b.ipynb") +
		build(t, report.BuildOptions{Jobs: 2, CellTimeout: time.Minute}, "notebooks/c.ipynb", "notebooks/d.ipynb")
	for _, page := range []string{"site/a.html", "site/c.html"} {
		if warnings != "[][]" || !strings.Contains(read(t, page), "read fresh") {
			t.Errorf("%s is stale: %s", page, warnings)
		}
	}
}

func TestAnInterruptedBuildSavesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	saveProse(t, "notebooks/a.ipynb", "# A")
	saveProse(t, "notebooks/b.ipynb", "# B")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	site, err := report.Build(ctx, report.BuildOptions{Jobs: 1, Log: onWrite(cancel)}) // at the line that tells of a
	if _, statErr := os.Stat("site"); err == nil || statErr == nil || len(site.Files) > 0 {
		t.Errorf("got %v and %v", site.Files, err)
	}
}

type onWrite func()

func (f onWrite) Write(data []byte) (int, error) {
	f()
	return len(data), nil
}

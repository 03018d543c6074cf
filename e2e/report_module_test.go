//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"

	"github.com/gamebook/gamebook/internal/testenv"
)

// userProgram runs a.ipynb of the current folder, and writes its page.
const userProgram = `package main

import (
	"context"
	"log"
	"os"

	"` + workspace.Module + `/report"
)

func check[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	result := check(report.Run(context.Background(), check(os.ReadFile("a.ipynb")), report.RunOptions{
		Params: report.Params{"N": 7, "Name": "\"; os.Exit(1) //"},
	}))
	page := check(report.Render(result.Notebook, report.RenderOptions{HideCode: true}))
	check(0, os.WriteFile("a.html", page.HTML, 0o666))
}
`

// These tests are arranged to reuse Go's build cache. Without -trimpath, a package
// is compiled again in each new folder, so only the checkout itself is built that
// way. With it, the settings and the version are those of the tests of installing.

// newUserModule returns a folder with a module in "mine", whose program imports
// report. There and in "elsewhere" is a notebook that ends with the statement last.
func newUserModule(t *testing.T, last string) *testDir {
	d := newTestDir(t)
	for _, name := range []string{"go.mod", "go.sum"} { // with all the requirements, so that none is looked up
		data, err := os.ReadFile(filepath.Join(repo, name))
		d.must(err)
		d.write("mine/"+name, string(data))
	}
	d.run(0, "mine", "go", "mod", "edit", "-module", "example.test/mine")
	d.write("mine/main.go", userProgram)
	d.write("mine/lib/lib.go", "package lib\n\nconst Base = 100\n")
	show := "%%\nfmt.Println(`got`, Base+N, len(Name))\n" + last
	for folder, base := range map[string]string{"mine": "import \"example.test/mine/lib\"\nconst Base = lib.Base", "elsewhere": "const Base = 100"} {
		d.save(folder+"/a.ipynb", notebook.New(
			notebook.CodeCell("var N, Name = 1, ``").WithTags("parameters"), notebook.CodeCell(base), notebook.CodeCell(show)))
	}
	return d
}

// newUserModuleWithClone adds a clone of gamebook whose solver has a mark, by which a
// page shows that it was made with this source and no other. The clone lacks plots
// and what imports them, which would take long to compile in a new place.
func newUserModuleWithClone(t *testing.T) *testDir {
	d := newUserModule(t, "fmt.Println(solver.Mark)")
	d.clone()
	d.write("clone/solver/mark.go", "package solver\n\nconst Mark = `from the clone`\n")
	for _, folder := range []string{"plots", "explain", "guess", "handout"} {
		d.must(os.RemoveAll(d.path("clone/" + folder)))
	}
	return d
}

// expectPage runs the user's program in a folder, and checks the page that it writes.
func (d *testDir) expectPage(folder, want string) {
	d.Helper()
	d.run(0, folder, d.path("program"))
	d.expect(folder+"/a.html", "got 107 16")
	d.expect(folder+"/a.html", want)
	d.must(os.Remove(d.path(folder + "/a.html")))
}

func (d *testDir) replaceGamebook(folder string) {
	d.Helper()
	d.run(0, "mine", "go", "mod", "edit", "-require", workspace.Module+"@v0.0.1", "-replace", workspace.Module+"="+folder)
}

// buildTrimmed builds the user's program as a release is built.
func (d *testDir) buildTrimmed() {
	d.Helper()
	d.run(0, "mine", "env", "CGO_ENABLED=0", "go", "build", "-trimpath", "-ldflags=-s -w", "-o", d.path("program"))
}

func TestReportFromAModuleWithAReplace(t *testing.T) {
	d := newUserModule(t, "plots.Strip(plots.Over(`n`, 1, N), func(n int) bool { return n > 2 }).Show()")
	mine, err := filepath.EvalSymlinks(d.path("mine"))
	d.must(err)
	relative, err := filepath.Rel(mine, repo)
	d.must(err)
	d.replaceGamebook(relative)
	d.run(0, "mine", "go", "build", "-ldflags=-s -w", "-o", d.path("program"))
	d.expectPage("mine", "<svg")
	d.expectPage("elsewhere", "<svg")
}

func TestReportFromAModuleWithAReplaceAndTrimpath(t *testing.T) {
	testenv.Slow(t)
	d := newUserModuleWithClone(t)

	// A relative path can be followed only from inside the module.
	d.replaceGamebook("../clone")
	d.buildTrimmed()
	d.expectPage("mine", "from the clone")
	d.expectWords(d.run(1, "elsewhere", d.path("program")), "needs gamebook's source", "(../clone)", "inside its module")

	d.replaceGamebook(d.path("clone"))
	d.buildTrimmed()
	d.expectPage("elsewhere", "from the clone")
	d.must(os.RemoveAll(d.path("clone")))
	d.expectWords(d.run(1, "elsewhere", d.path("program")), "needs gamebook's source", d.path("clone"))
}

func TestReportFromAModuleThatRequiresAVersion(t *testing.T) {
	d := newUserModuleWithClone(t)
	d.publish()
	d.env = slices.DeleteFunc(d.env, func(setting string) bool { return setting == "CGO_ENABLED=0" }) // for cells, as in the other tests
	d.run(0, "mine", "go", "get", workspace.Module+"/report@v0.0.1")
	d.buildTrimmed()
	d.expectPage("elsewhere", "from the clone")

	// On a machine whose module cache lacks the source, it is downloaded.
	d.must(os.RemoveAll(d.path("modules/" + workspace.Module + "@v0.0.1")))
	d.expectPage("mine", "from the clone")
	d.must(os.RemoveAll(d.path("modules")))
	d.env = append(d.env, "GOPRIVATE=", "GOPROXY=off")
	d.expectWords(d.run(1, "elsewhere", d.path("program")), "cannot get the source of "+workspace.Module+"@v0.0.1", "connect to the network")
}

// The command gives cells its own copy of gamebook, which must therefore hold report too.
func TestReportOfACellThatUsesReport(t *testing.T) {
	d := newTestDir(t)
	d.write("go.mod", "module example.test/mine\n\ngo 1.26.0\n")
	d.write("lib/lib.go", "package lib\n\nimport \""+workspace.Module+"/report\"\n\nvar Failure = report.ErrIncomplete\n")
	d.saveCells("a.ipynb", "Prose", "import \"example.test/mine/lib\"\n%%\nfmt.Println(lib.Failure)")
	d.report("a.ipynb")
	d.expect("site/a.html", "not every notebook was done")

	d.saveCells("a.ipynb", "Prose", "%%\nfmt.Println(report.NoSuchName)")
	d.expectWords(d.run(1, ".", "gamebook", "report", "a.ipynb"), "undefined: report\n")
}

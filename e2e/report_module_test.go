//go:build unix

package e2e

import (
	"os"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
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

// newUserModule returns a desk with a clone of gamebook, and in "mine" a module
// whose program imports report. The clone's solver has a mark, by which a page
// shows that it was made with this source and no other.
func newUserModule(t *testing.T) *desk {
	d := newDesk(t)
	d.clone()
	d.write("clone/solver/mark.go", "package solver\n\nconst Mark = `marked`\n")
	d.write("mine/go.mod", "module example.test/mine\n\ngo 1.26.0\n")
	d.write("mine/go.sum", d.read("clone/go.sum"))
	d.write("mine/main.go", userProgram)
	d.write("mine/lib/lib.go", "package lib\n\nconst Base = 100\n")
	const show = "%%\nfmt.Println(solver.Mark, Base+N, len(Name))\nplots.Strip(plots.Over(`n`, 1, N), func(n int) bool { return n > 2 }).Show()"
	for folder, base := range map[string]string{"mine": "import \"example.test/mine/lib\"\nconst Base = lib.Base", "elsewhere": "const Base = 100"} {
		d.save(folder+"/a.ipynb", notebook.New(
			notebook.CodeCell("var N, Name = 1, ``").WithTags("parameters"), notebook.CodeCell(base), notebook.CodeCell(show)))
	}
	return d
}

// expectPage runs the user's program in a folder, and checks the page that it writes.
func (d *desk) expectPage(folder, program string, args ...string) {
	d.Helper()
	d.run(0, folder, program, args...)
	d.expect(folder+"/a.html", "marked 107 16")
	d.expect(folder+"/a.html", "<svg")
	d.must(os.Remove(d.path(folder + "/a.html")))
}

// buildUserProgram returns the path of the built program.
func (d *desk) buildUserProgram(flags ...string) string {
	d.Helper()
	d.run(0, "mine", "go", append([]string{"build", "-o", d.path("program")}, flags...)...)
	return d.path("program")
}

func TestReportFromAModuleWithAReplace(t *testing.T) {
	d := newUserModule(t)
	d.env = []string{"CGO_ENABLED=0"}
	d.run(0, "mine", "go", "mod", "edit", "-require", workspace.Module+"@v0.0.0", "-replace", workspace.Module+"=../clone")
	d.run(0, "mine", "go", "get", ".")
	d.expectPage("mine", "go", "run", ".")
	d.expectPage("elsewhere", d.buildUserProgram())

	// With -trimpath, a relative path can be followed only from inside the module.
	program := d.buildUserProgram("-trimpath")
	d.expectPage("mine", program)
	d.expectWords(d.run(1, "elsewhere", program), "needs gamebook's source", "(../clone)", "inside its module")

	d.run(0, "mine", "go", "mod", "edit", "-replace", workspace.Module+"="+d.path("clone"))
	program = d.buildUserProgram("-trimpath")
	d.expectPage("elsewhere", program)
	d.must(os.RemoveAll(d.path("clone")))
	d.expectWords(d.run(1, "elsewhere", program), "needs gamebook's source", d.path("clone"))
}

func TestReportFromAModuleThatRequiresAVersion(t *testing.T) {
	d := newUserModule(t)
	d.publish()
	d.run(0, "mine", "go", "get", workspace.Module+"/report@v0.0.1")
	d.expectPage("mine", "go", "run", "-trimpath=false", ".")
	d.expectPage("elsewhere", d.buildUserProgram("-trimpath=false"))
	program := d.buildUserProgram("-trimpath")
	d.expectPage("elsewhere", program)

	// On a machine whose module cache lacks the source, it is downloaded.
	downloaded := d.path("modules/" + workspace.Module + "@v0.0.1")
	d.must(os.RemoveAll(downloaded))
	d.expectPage("elsewhere", program)
	d.must(os.RemoveAll(d.path("modules")))
	d.env = append(d.env, "GOPRIVATE=", "GOPROXY=off")
	d.expectWords(d.run(1, "elsewhere", program), "cannot get the source of "+workspace.Module+"@v0.0.1", "connect to the network")
}

// The command gives cells its own copy of gamebook, which must therefore hold report too.
func TestReportOfACellThatUsesReport(t *testing.T) {
	d := newDesk(t)
	d.write("go.mod", "module example.test/mine\n\ngo 1.26.0\n")
	d.write("lib/lib.go", "package lib\n\nimport \""+workspace.Module+"/report\"\n\nvar Failure = report.ErrIncomplete\n")
	d.essay("a.ipynb", "Prose", "import \"example.test/mine/lib\"\n%%\nfmt.Println(lib.Failure)")
	d.report("a.ipynb")
	d.expect("site/a.html", "not every notebook was done")

	d.essay("a.ipynb", "Prose", "%%\nfmt.Println(report.NoSuchName)")
	d.expectWords(d.run(1, ".", "gamebook", "report", "a.ipynb"), "undefined: report\n")
}

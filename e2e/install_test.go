//go:build unix

package e2e

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/testenv"
)

// clone copies the working tree, as git would commit it, to the folder "clone".
func (d *testDir) clone() {
	d.Helper()
	names, err := exec.Command("git", "-C", repo, "ls-files", "-z", "--cached", "--others", "--exclude-standard").Output()
	if err != nil || len(names) == 0 {
		d.Skip("not in a git checkout")
	}
	for name := range strings.SplitSeq(strings.TrimSuffix(string(names), "\x00"), "\x00") {
		if data, err := os.ReadFile(filepath.Join(repo, name)); err == nil { // else it is deleted, but not yet in git
			d.write(filepath.Join("clone", name), string(data))
		}
	}
}

// needReleaseBuild leaves a test to CI. With the flags of a release, Go compiles every
// dependency a second time.
func (d *testDir) needReleaseBuild() {
	d.onlyInCI("builds a release")
}

// tryInstalled deletes the clone, and uses the program far from any checkout.
func (d *testDir) tryInstalled(program string) {
	d.Helper()
	const folder = "Мои уроки/11 «Б» класс"
	d.must(os.RemoveAll(d.path("clone")))
	d.run(0, folder, program, "init")
	d.saveCells(folder+"/Две кучи.ipynb", "# Две кучи", `import "`+workspace.Module+`/solver/piles"

%%
problem := solver.Must(piles.Load("notebooks/problems/ege-21.yaml"))
fmt.Println("Ответ:", solver.Must(problem.Answer("21")).Values)
plots.ProblemStrip(problem, "21").Show()`)
	d.run(0, folder, program, "report", "Две кучи.ipynb", "--no-cache")
	d.expect(folder+"/site/Две кучи.html", "Ответ: [30]")
	d.expect(folder+"/site/Две кучи.html", "<svg")
}

// onlyInCI keeps a slow test of a release out of the everyday run.
func (d *testDir) onlyInCI(why string) {
	if os.Getenv("GAMEBOOK_CI") == "" {
		d.Skip(why + "; GAMEBOOK_CI=1 runs it")
	}
}

func TestInstallFromAClone(t *testing.T) {
	d := newTestDir(t)
	d.onlyInCI("builds and installs the program")
	d.clone()
	// What a user does in the clone neither stops the build nor gets into the program.
	for _, name := range []string{
		"notebooks/Wythoff's game.ipynb", "notebooks/mine.ipynb", "notebooks/problems/Задача №5.yaml", "notebooks/site/«Ним».html",
		"notebooks/a.ipynb:Zone.Identifier", "report/Задача №5.html", "plots/график №1.svg", "handout/№1.pdf",
	} {
		d.write("clone/"+name, "")
	}
	d.must(os.Rename(d.path("clone/notebooks/ege-21.ipynb"), d.path("clone/notebooks/Задача №5.ipynb")))
	d.env = []string{"GOBIN=" + d.path("bin")}
	d.run(0, "clone", "go", "install", ".")
	if got, want := d.run(0, "installed", d.path("bin/gamebook"), "init"), d.run(0, "usual", "gamebook", "init"); got != want {
		t.Errorf("the built-in files are\n%s\nwant\n%s", got, want)
	}

	// While the clone lasts, an edit to it shows in the next cell.
	d.write("clone/solver/edit.go", "package solver\n\nconst Edit = 1\n")
	show := "%%\nfmt.Println(\"edit\", solver.Edit)"
	d.saveCells("clone/notebooks/edit.ipynb", "# Edit", show,
		`!printf 'package solver\n\nconst Edit = 2\n' >../solver/edit.go`, show)
	d.run(0, "clone", d.path("bin/gamebook"), "report", "notebooks/edit.ipynb")
	d.expectWords(d.read("clone/site/edit.html"), "edit 1", "edit 2")

	d.tryInstalled(d.path("bin/gamebook"))
}

// publish makes the clone the version v0.0.1, for the go commands that follow. A
// local repository stands in for the host, and the real module cache for the proxy,
// so that neither is asked and the real cache gets no made-up version.
func (d *testDir) publish() {
	d.Helper()
	d.needReleaseBuild()
	d.run(0, "clone", "go", "mod", "graph") // fetches what the stand-in proxy may lack
	proxy := url.URL{Scheme: "file", Path: strings.TrimSpace(d.run(0, ".", "go", "env", "GOMODCACHE")) + "/cache/download"}
	d.write("gitconfig", fmt.Sprintf("[url %q]\ninsteadOf = https://%s\n[protocol \"https\"]\nallow = never\n[user]\nname = test\nemail = test@example.com\n",
		"file://"+d.path("clone"), workspace.Module))
	d.env = []string{
		"GIT_CONFIG_GLOBAL=" + d.path("gitconfig"), "GIT_CONFIG_NOSYSTEM=1",
		"GOPRIVATE=" + workspace.Module, "GOPROXY=" + proxy.String(), "GOSUMDB=off",
		"GOMODCACHE=" + d.path("modules"), "GOBIN=" + d.path("bin"),
		"GOFLAGS=-modcacherw -trimpath", "CGO_ENABLED=0", // as for a release, to share its build cache
	}
	for _, command := range []string{"init", "add --all", "commit --message release", "tag v0.0.1"} {
		d.run(0, "clone", "git", strings.Fields(command)...)
	}
}

func TestInstallFromAGitURL(t *testing.T) {
	d := newTestDir(t)
	d.clone()
	d.publish()
	d.run(0, ".", "go", "install", workspace.Module+"@latest")
	d.env = nil
	d.must(os.RemoveAll(d.path("modules")))
	d.expectWords(d.run(0, ".", d.path("bin/gamebook"), "--version"), "gamebook v0.0.1\n")
	d.tryInstalled(d.path("bin/gamebook"))
}

func TestInstallFromAnArchive(t *testing.T) {
	bash := testenv.Program(t, "bash")
	d := newTestDir(t)
	d.needReleaseBuild()
	d.clone()
	d.expectWords(d.run(2, ".", bash, "clone/scripts/release.sh", "plan9/386"), "unknown target")
	d.run(0, ".", bash, "clone/scripts/release.sh", "-o", "мой выпуск", "-v", "v1.2.3", runtime.GOOS+"/"+runtime.GOARCH)

	name := "gamebook_v1.2.3_" + runtime.GOOS + "_" + runtime.GOARCH
	archive := "мой выпуск/" + name + ".tar.gz"
	d.expect("мой выпуск/SHA256SUMS", fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(d.read(archive))), name))
	d.run(0, ".", "tar", "-xzf", archive)
	d.expect(name+"/LICENSE", "MIT")
	d.expect(name+"/THIRD-PARTY-LICENSES", "gonum.org/v1/plot@")
	d.expect(name+"/docs/install.md", "# ")
	readmes, _ := fs.Glob(source, "README*.md")
	for _, readme := range readmes {
		d.expect(name+"/"+readme, "gamebook")
	}
	d.expectWords(d.run(0, ".", d.path(name+"/gamebook"), "--version"), "gamebook v1.2.3\n")
	d.tryInstalled(d.path(name + "/gamebook"))
}

// A first run that lacks something says what, and what works meanwhile.
func TestInstallLacksGoOrNetwork(t *testing.T) {
	for name, tt := range map[string]struct{ setting, want string }{
		"go":      {"PATH=/nowhere", "needs Go 1.26"},
		"network": {"GOPROXY=off", "connect to the network"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newTestDir(t)
			d.env = []string{tt.setting, "GAMEBOOK_CACHE=" + d.path("cache"), "GOMODCACHE=" + d.path("modules"), "JUPYTER_DATA_DIR=" + d.path("jupyter")}
			d.run(0, ".", "gamebook", "init")
			for _, command := range []string{"report", "kernel install"} {
				out := d.run(1, ".", "gamebook", strings.Fields(command)...)
				d.expectWords(out, tt.want, "solve, judge, handout", "report --no-execute")
				if n := strings.Count(out, tt.want); n > 1 {
					t.Errorf("%s says it %d times:\n%s", command, n, out)
				}
			}
			d.expectWords(d.run(0, ".", "gamebook", "solve", "--json", "notebooks/problems/ege-21.yaml"), `"21":[30]`)
			d.write("strange.in", "3 1 1")
			d.run(0, ".", "gamebook", "judge", "strange", "--files")
			d.expect("strange.out", "SASHA\n2")
			d.run(0, ".", "gamebook", "handout", "notebooks/problems/ege-21.yaml", "--variants", "2")
			d.expect("handout/students.html", "Вариант 2")
			d.run(0, ".", "gamebook", "report", "--no-execute", "notebooks/ege-21.ipynb")
			d.expect("site/ege-21.html", "Petya")
		})
	}
}

//go:build unix

package kernel

import (
	"archive/zip"
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// The module is seeded, so nothing is fetched: not with a user's settings for
// other work, and not after %reset.
func TestLibraryIsReadyOffline(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "мои тетради")
	tmp := filepath.Join(t.TempDir(), strings.Repeat("длинное имя ", 10))
	writeFiles(t, dir, "data.txt", "here")
	writeFiles(t, tmp, "go.work", "go 1.26\nuse ./nowhere")
	open(t, dir)
	for name, value := range map[string]string{
		"GOPROXY": "off", "GOFLAGS": "-mod=vendor -trimpath", "GOWORK": "/nowhere/go.work", "GO111MODULE": "off", "GOOS": "plan9", "TMPDIR": tmp,
	} {
		t.Setenv(name, value)
	}
	runSteps(t, Options{Dir: dir},
		step{"import \"github.com/gamebook/gamebook/solver\"\nvar s *solver.Solver[int]", ""},
		step{"%reset\n%%\nvar s *solver.Solver[int]\ndata, _ := os.ReadFile(`data.txt`)\nfmt.Print(s == nil, string(data))", "* State reset~\ntruehere"},
		step{"%env WORD мир\n%% привет\nvar plots struct{ N int }\nfmt.Print(os.Args[1], os.Getenv(`WORD`), plots.N)", "Set: ~\nприветмир0"},
		step{"%test\nfunc TestIt(t *testing.T) { gonbui.DisplayHTML(`shown`) }", "=== RUN   TestIt\n[shown]--- PASS~"},
	)
}

// A program that was built ahead must never stand in for a different one.
func TestBuildsAheadDoNotGoStale(t *testing.T) {
	testenv.Slow(t)
	dir := t.TempDir()
	writeFiles(t, dir,
		"go.work", "go 1.26\nuse ./home\nuse ./next",
		"home/go.mod", "module home\ngo 1.26\nrequire example.com/dep/v2 v2.1.0\nreplace example.com/dep/v2 => ../dep",
		"home/internal/word/word.go", "package word\nimport \"example.com/dep/v2\"\nconst Word = `one` + dep.End",
		"dep/go.mod", "module example.com/dep/v2",
		"dep/dep.go", "package dep\nconst End = `!`",
		"next/go.mod", "module example.com/next",
		"next/next.go", "package next\nfunc init() { print(`init`) }\nconst N = 1",
	)
	open(t, dir)
	t.Setenv("GOPROXY", "off")
	const show = "%%\nfmt.Print(word.Word)"
	runSteps(t, Options{Dir: filepath.Join(dir, "home")},
		step{"import \"home/internal/word\"\n" + show, "one!"},
		step{"%%\nos.WriteFile(`../dep/dep.go`, []byte(\"package dep\\nconst End = `?`\"), 0o600)", ""},
		step{show, "one?"},
		step{"const c = 1", ""},
		step{"const c = 2\nvar broken int = ``", "<<cell 5~>>"},
		step{"%%\nfmt.Print(c)", "1"},
		step{"%goflags -ldflags=-X=main.flagged=yes\nvar flagged string\n%%\nfmt.Print(flagged)", "~yes"},
		step{"%goflags \"\"\nimport \"example.com/next\"\nconst n = next.N", "~{init}"},
	)
}

// fakeProxy serves one module from a folder, into an empty module cache that
// can also fetch all that the user's has.
func fakeProxy(t *testing.T) string {
	const goMod = "module example.com/third\ngo 1.21\n"
	var archive bytes.Buffer
	z := zip.NewWriter(&archive)
	for name, content := range map[string]string{"go.mod": goMod, "third.go": "package third\nconst Name = `third`"} {
		w, err := z.Create("example.com/third@v1.0.0/" + name)
		if err == nil {
			_, err = w.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := z.Close(); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	writeFiles(t, filepath.Join(dir, "example.com/third/@v"),
		"list", "v1.0.0\n", "v1.0.0.info", `{"Version":"v1.0.0"}`, "v1.0.0.mod", goMod, "v1.0.0.zip", archive.String())
	return "file://" + dir + ",file://" + goOutput(t, "env", "GOMODCACHE") + "/cache/download"
}

func goOutput(tb testing.TB, args ...string) string {
	tb.Helper()
	out, err := exec.Command("go", args...).Output()
	if err != nil {
		tb.Fatalf("go %v: %v", args, err)
	}
	return strings.TrimSpace(string(out))
}

func TestThirdPartyModule(t *testing.T) {
	testenv.Slow(t)
	open(t, t.TempDir())
	env := "%env GOMODCACHE " + t.TempDir() + "\n%env GOFLAGS -modcacherw\n%env GOSUMDB off\n%env GOPROXY "
	const use = "import \"example.com/third\"\n%%\nfmt.Print(third.Name)"
	runSteps(t, Options{},
		step{env + fakeProxy(t) + "\n%noautoget", "~"},
		step{use, "<<cell 2, line 1: no required module provides package example.com/third~>>"},
		step{"%autoget\n" + use, "third"},
		step{"%reset\n%env GOPROXY off\n" + use, "~third"},
		step{"import \"example.com/none\"\nvar n = none.N", "<<cell 5~example.com/none~>>"},
	)
}

func TestMissingModuleIsExplainedBriefly(t *testing.T) {
	open(t, t.TempDir())
	t.Setenv("GOPROXY", "off")
	got := cellError(t, run(t, codeCells("import \"example.com/none\"\n%%\ngonbui.DisplayHTML(none.N)"), Options{})).Error()
	if !strings.Contains(got, "example.com/none") || strings.Count(got, "\n") > 2 {
		t.Errorf("the message is\n%s", got)
	}
}

// gonb's own examples, but for those that need a browser or a person, fetch
// modules or take long.
func TestGonbExamples(t *testing.T) {
	testenv.Slow(t)
	root := goOutput(t, "list", "-m", "-f", "{{.Dir}}", "github.com/janpfeifer/gonb")
	t.Setenv("GONB_GIT_ROOT", root)
	for name, want := range map[string]string{
		"bash_script": "hello\n~gonb_~",
		"capture":     "Ping\nPing\nPong\nPing\nPong\n[Ping\nPong\n]Ping\nPong\n[# Ping\n# Pong\n]# Ping\n# Pong\n",
		"errors":      "Hello World\n<<cell 2, line 2: this ( is never closed~<<cell 3: exit status 1: ~Stuck in Switzerland~",
		"gonbui":      "~[html displayed]~[markdown displayed]~",
		"gowork":      "~Added replace rule for module \"a.com/a/pkg\"~",
		"hello":       "~Hello World!\n~Works with //gonb:\n~Got x=17\n~Got x=13\n~",
		"vartuple":    "a=3, c=7\n~c=1.5\n~",
		"writefile":   "~written to~appended to~",
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("TEST_DIR", t.TempDir()+"/")
			nb, _, err := notebook.ReadFile(filepath.Join(root, "examples", "tests", name+".ipynb"))
			if err != nil {
				t.Fatal(err)
			}
			if err := run(t, nb, Options{AllowErrors: name == "errors"}); err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			for _, cell := range nb.Cells {
				got.WriteString(transcript(cell))
			}
			if !testenv.Matches(got.String(), want) {
				t.Errorf("got\n%s\nwant\n%s", &got, want)
			}
		})
	}
}

func TestEditToTheLibraryShows(t *testing.T) {
	dir := t.TempDir()
	writeFiles(t, dir, "go.mod", "module "+workspace.Module+"\ngo 1.26.0", "solver/n.go", "package solver\nfunc N() int { return 1 }")
	const show = "%%\nfmt.Print(solver.N())"
	runSteps(t, Options{Dir: dir},
		step{show, "1"},
		step{"!echo 'package solver; func N() int { return 2 }' >solver/n.go\n" + show, "2"},
		step{"!echo 'package solver; broken' >solver/n.go\n" + show, "<<cell 3: ~solver/n.go:1:~>>"},
	)
}

//go:build unix

package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
)

// gonbFolder returns the folder of gonb's source in the module cache.
func (d *testDir) gonbFolder() string {
	d.Helper()
	out, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/janpfeifer/gonb").Output()
	d.must(err)
	return strings.TrimSpace(string(out))
}

// gonbExample returns the code cells of one of the notebooks that gonb tests itself
// with. What they would keep in /tmp goes to the test's folder.
func (d *testDir) gonbExample(name string) (cells []string) {
	d.Helper()
	nb, _, err := notebook.ReadFile(filepath.Join(d.gonbFolder(), "examples", "tests", name+".ipynb"))
	d.must(err)
	for _, cell := range nb.Cells {
		if cell.Type == notebook.Code {
			cells = append(cells, strings.ReplaceAll(cell.Source, "/tmp/", d.dir+"/"))
		}
	}
	return cells
}

// TestGonbExamples runs gonb's own test notebooks, but for those that need a browser.
func TestGonbExamples(t *testing.T) {
	online, d := newTestDir(t), dirWithKernel(t)
	gonb := d.gonbFolder()
	// The examples import other modules, and some put gonb's folder in a go.work, which needs
	// more of the module graph than any build of ours does. So here the kernel may download.
	d.env = append(d.env, "GOPROXY="+strings.TrimSpace(online.output("go", "env", "GOPROXY")))
	d.env = append(d.env, "GONB_GIT_ROOT="+gonb, "TEST_DIR="+d.dir+"/", "GOCOVERDIR="+t.TempDir())
	const (
		flags    = "ok %goflags=~"
		replaced = "ok ~Added replace rule for module~"
		noWasm   = "error <<~%wasm does not work here~>>"
		testA    = "ok ~RUN   TestA\nTesting A\n--- PASS: TestA ~PASS\n~"
		benches  = "ok ~BenchmarkFibonacciA32~BenchmarkFibonacciB32~PASS\n~"
	)
	sum := "ok 18\n"
	if _, err := exec.LookPath("bc"); err != nil {
		sum = "error ~bc~"
	}
	var steps []jupyterStep
	for _, example := range []struct {
		name  string
		want  []string   // of each code cell
		typed [][]string // into the boxes of the last cells
	}{
		{name: "bash_script", want: []string{"ok hello\n", "ok /~/gonb_~\n", "ok " + d.dir + "\n/~/gonb_~\n~\n" + gonb + "\n"}},
		{name: "capture", want: []string{
			"ok Ping\n", "ok Ping\n", "ok Pong\n", "ok Ping\nPong\n",
			"ok [Ping\nPong\n]", "ok Ping\nPong\n~", "ok [# Ping\n# Pong\n]", "ok # Ping\n# Pong\n~",
		}},
		{name: "errors", want: []string{"ok Hello World\n", "error <<~, line 2: ~>>", "error {~Stuck in Switzerland~}<<~exit status 1~>>"}},
		{name: "functions", want: []string{flags, "ok", "ok incr: x=2, y=4.14\n"}},
		{name: "goflags", want: []string{
			"ok %goflags=[\"-cover\"]\n", "ok %goflags=[\"-cover\"]\n", "ok %goflags=[]\n", flags, "ok Set: GOCOVERDIR=~", "ok A\n",
			"ok ~\tA\t~100.0%\n~\tB\t~\t0.0%\n~", "ok ~State reset~", "ok 7\n", "ok ~can inline (*Point).ManhattanLen~p does not escape~",
		}},
		{name: "gonbui", want: []string{flags + "GOCOVERDIR=/~", "ok ok\n", replaced, "ok [html displayed]", "ok [markdown displayed]"}},
		{name: "gotest", want: []string{
			flags, "ok 55\n2178309\n2178309\n", testA, "ok ~TestA~", testA, "ok ~--- PASS: TestAB ~--- PASS: TestB ~PASS\n~",
			"ok Testing A\nTesting AB\nTesting B\nPASS\n~", benches, benches,
		}},
		{name: "gowork", want: []string{
			flags, "ok /~", "ok Temporary test package: /~", "ok module a.com/a/pkg\n~", replaced, "ok module gonb_~replace a.com/a/pkg => TMP_PKG\n~",
			"ok ~being tracked~/gonb_tests_gowork_~", "ok module gonb_~", "ok ~Untracked~gonb_tests_gowork_...~", "ok",
		}},
		{name: "hello", want: []string{flags, "ok Hello World!\n", "ok Works with //gonb:\n", "ok Got x=17\n", "ok Got x=13\n"}},
		{name: "init", want: []string{
			flags, "ok init_a\n", "ok init_a\ninit_b\n", "ok init: v0\ninit_a\ninit_b\n", "ok init: v1\ninit_a\ninit_b\n",
			"ok ~removed func init_a~removed func init_b~", "ok init: v1\nDone\n",
		}},
		{
			name: "input_boxes", typed: [][]string{3: {"foo", "bar"}, 4: {"42", "123456"}},
			want: []string{flags, "ok ok\n", replaced, "ok (box~)str=foo\n(box~)pass=bar\n", "ok (boxEnter:)int=42\n(boxPin:)secret=123456\n"},
		},
		{name: "script", want: []string{"ok 1 : a\n2 : b\n3 : c\n", sum, "ok 19\n", "error <<~can only appear at the start~>>"}},
		{name: "vartuple", want: []string{"ok a=3, c=7\n", "ok ~Variables~a~c~Functions~", "ok c=1.5\n", `ok ~key "a" not found~`}},
		{name: "wasm", want: []string{noWasm, "ok \n", "ok ok\n", replaced, noWasm, "ok ~State reset~", `ok [<div id="xxx"></div>][~Hello world!~]`}},
		{name: "writefile", want: []string{"ok ~written to~poetry.txt~", "ok ~appended to~poetry.txt~"}},
	} {
		cells := d.gonbExample(example.name)
		if len(cells) != len(example.want) {
			t.Fatalf("%s has %d code cells, want %d", example.name, len(cells), len(example.want))
		}
		for i, cell := range cells {
			step := runs(cell, example.want[i])
			if i < len(example.typed) {
				step.Typed = example.typed[i]
			}
			steps = append(steps, step)
		}
		steps = append(steps, runs("!*rm -f go.work go.work.sum\n%goflags \"\"\n%reset", "ok ~State reset~"))
	}
	d.takeSteps(steps...)
	d.expect("poetry.txt", "sentimento.\n\nAdélia Prado\n")
}

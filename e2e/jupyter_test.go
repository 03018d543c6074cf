//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
)

// A jupyterStep is one thing that a user does, through Jupyter's own client.
type jupyterStep struct {
	Write   []string `json:"write,omitempty"`   // first, a file's name and its new text
	Restart bool     `json:"restart,omitempty"` // and then a restart of the kernel

	Run        []string `json:"run,omitempty"`    // cells, sent at once
	StopAt     string   `json:"stopAt,omitempty"` // the output at which Stop is pressed
	Typed      []string `json:"typed,omitempty"`  // into the input boxes
	Unattended bool     `json:"unattended,omitempty"`

	Tab      string `json:"tab,omitempty"` // a cell, with ‸ for the cursor
	ShiftTab string `json:"shiftTab,omitempty"`

	want string // as client.py writes it; ~ stands for anything
}

func runs(cell, want string) jupyterStep { return jupyterStep{Run: []string{cell}, want: want} }

// takeSteps takes the steps on one kernel, and returns what each gave.
func (d *testDir) takeSteps(steps ...jupyterStep) (got []string) {
	d.Helper()
	data, err := json.Marshal(steps)
	d.must(err)
	d.write("steps.json", string(data))
	d.must(json.Unmarshal([]byte(d.jupyterClient("steps", "steps.json")), &got))
	for i, step := range steps {
		if !testenv.Matches(got[i], step.want) {
			d.Errorf("step %d, %.300q:\n%.1500s\nwant\n%.1500s", i+1, step.Tab+step.ShiftTab+strings.Join(step.Run, " | "), got[i], step.want)
		}
	}
	return got
}

const takeGame = "func take(n int) (next []int) {\n\tfor k := 1; k <= min(n, 3); k++ {\n\t\tnext = append(next, n-k)\n\t}\n\treturn next\n}\n" +
	"var game = solver.FromMoves(take)"

func TestJupyterCompletesAndDescribes(t *testing.T) {
	d := dirWithKernel(t)
	d.env = append(d.env, "JPY_SESSION_NAME=Untitled.ipynb") // as under JupyterLab
	d.takeSteps(
		jupyterStep{Tab: "plots.‸", want: ":~ Over ~"},
		jupyterStep{Tab: "%%\nsolver.Fr‸", want: "Fr: FromMoves "},
		jupyterStep{Tab: "%%\nfmt.Println(\"Петя 🎲\", plots.Ov‸)", want: "Ov: Over "},
		jupyterStep{Tab: "plots.Play([]int{1}).Sh‸", want: "Sh: Show "},
		jupyterStep{Tab: "gonbui.DisplayH‸", want: "DisplayH: DisplayHTML~"},
		jupyterStep{Tab: "%env A‸", want: ":  "},
		runs(takeGame, "ok"),
		jupyterStep{Tab: "var n = 1\n%%\nfor range n {\n\tgame.‸\n}", want: ":~ Label ~"},
		jupyterStep{ShiftTab: "%%\nplots.Over(\"камни\", 1, ‸", want: "func ~Over(name string, from~int) ~Axis\n\nOver ~"},
		jupyterStep{ShiftTab: "game.Label(1‸0)", want: "func ~Label(~"},
		runs("game.Label(10)", "ok W3\n"),
		runs("%rm game", "ok ~removed~"),
		jupyterStep{Tab: "game.‸", want: ":  "},
	)
}

func TestJupyterExplainsSlips(t *testing.T) {
	dirWithKernel(t).takeSteps(
		runs(takeGame+"\nvar Target = 77", "ok"),
		jupyterStep{Run: []string{"var Target = 75,", "Target", "Target"}, want: "error <<cell [2], line 1: ~>> | aborted | aborted"},
		runs("%%\nprintln()\n%%\nprintln()", "error <<cell [3], line 3: a cell has one main~>>"),
		runs("Target", "ok 77\n"),
		runs("var n = 5\nfmt.Println(n)", "error <<cell [5], line 2: ~put a line %% between them~>>"),
		runs("  %%\nfmt.Println(1)", "error <<cell [6], line 1: %% works only at the very start of a line~>>"),
		runs("%% fmt.Println(1)", "error <<cell [7], line 1: ~put fmt.Println(1) on the next line~>>"),
		runs("%%fmt.Println(1)", "error <<cell [8], line 1: ~put fmt.Println(1) on the next line~>>"),
		runs("%%\nfmt.println(\"a\")", "error <<cell [9], line 2: undefined: fmt.println; did you mean Println?~>>"),
		runs("plots.play([]int{1})", "error <<cell [10], line 1: undefined: plots.play; did you mean Play?~>>"),
		runs("game.Lable(3)", "error <<cell [11], line 1: game.Lable undefined ~did you mean Label?~>>"),
		runs("%%\n\tfmt.Println(\"Петя\", tace(1))", "error <<cell [12], line 2: undefined: tace; did you mean take?\n"+
			"    2 | fmt.Println(\"Петя\", tace(1))\n"+
			"                            ^>>"),
		runs("func f() {\n\tif true {\n\t\tprintln()\n}", "error <<cell [13], line 2: this { is never closed: a } is missing~>>"),
		runs("func share(n int) int {\n\treturn 10 / n\n}", "ok"),
		runs("fmt.Print(`before`)\nshare(0)", "error before<<cell [15], line 2: panic: runtime error: integer divide by zero\n"+
			"    2 | share(0)\nat cell [14], line 2: return 10 / n>>"),
		runs("func init() {}\nfunc init() {}", "error <<cell [16], line 2: gonb keeps one func init only~>>"),
		runs("heap := 3\nheap + 1", "ok 4\n"),
		runs("heap * 2", "error <<cell [18], line 1: undefined: heap; ~in cell [17], declare it with var heap = ~>>"),
		runs("%wasm\n%%\nprintln()", "error <<cell [19], line 1: %wasm does not work here~>>"),
		runs("%env N=5\n!exit 3", "error Set: N=\"5\"\n<<cell [20], line 2: the command failed: exit status 3~>>"),
		runs("!kill -9 $PPID; sleep 100", "error <<cell [21]: the ~kernel~run them again.>>"),
		runs("1 + 1", "ok 2\n"),
	)
}

func TestJupyterStopsAndAsks(t *testing.T) {
	var order strings.Builder
	for i := range 200 {
		fmt.Fprint(&order, i, "[]")
	}
	const flood = "for i := 0; i != LAST; i++ { fmt.Println(i) }"
	got := dirWithKernel(t).takeSteps(
		jupyterStep{
			Run: []string{strings.Replace(flood, "LAST", "-1", 1), "1"}, StopAt: "too much output",
			want: "error 0\n1\n~too much output~<<cell [1]: interrupted>> | aborted",
		},
		jupyterStep{Run: []string{strings.Replace(flood, "LAST", "400000", 1)}, want: "ok 0\n~too much output~bytes of output left out~\n399999\n"},
		jupyterStep{Run: []string{strings.Replace(flood, "LAST", "400000", 1)}, Unattended: true, want: "ok 0\n~\n200000\n~\n399999\n"},
		jupyterStep{Run: []string{"signal.Ignore(os.Interrupt)\nfmt.Print(`deaf`)\ntime.Sleep(time.Hour)"}, StopAt: "deaf", want: "error deaf<<cell [4], line 3: interrupted~>>"},
		runs("for i := range 200 { fmt.Print(i); gonbui.DisplayHTML(``) }\nos.Exit(0)", "ok "+order.String()),
		runs("gonbui.UpdateHTML(`id`, `a`)\ngonbui.UpdateHTML(`id`, `b`)", "ok [a][update b]"),

		jupyterStep{Run: []string{"var a, b int\nfmt.Print(`a, b? `)\nfmt.Scan(&a, &b)\na * b"}, Typed: []string{"6", "7"}, want: "ok a, b? (box)(box)42\n"},
		jupyterStep{Run: []string{"text, _ := io.ReadAll(os.Stdin)\nfmt.Printf(`%q`, text)"}, Typed: []string{" я", "", "EOF"}, want: `ok (box)(box)(box(type EOF ~))" я\n\n"`},
		jupyterStep{Run: []string{"var s string\ngonbui.RequestInput(`name`, false)\nfmt.Scan(&s)\ns"}, Typed: []string{"typed"}, want: "ok (boxname)typed\n"},
		jupyterStep{Run: []string{"!head -n 1 | tr a b"}, Typed: []string{"a"}, want: "ok (box)b\n"},
		jupyterStep{Run: []string{"fmt.Scanln()"}, Unattended: true, want: "error <<~there is no one to type~>>"},

		jupyterStep{
			Run:    []string{"solver.FromMoves(func(n int) []int { time.Sleep(time.Millisecond); return []int{n - 1} }).Label(0)"},
			StopAt: "searching", want: "error [searching: ~positions so far]~[update ]<<~interrupted>>",
		},
	)
	if capped, whole := len(got[1]), len(got[2]); capped > 600<<10 || whole != len("ok ")+2_688_890 {
		t.Errorf("a person got %d bytes, and a program %d", capped, whole)
	}
}

func TestJupyterStartsAndRestarts(t *testing.T) {
	d := dirWithKernel(t)
	d.env = append(d.env, "GAMEBOOK_LANG=ru")
	d.write("go.mod", "module lesson\n\nreqiure x\n")
	got := d.takeSteps(
		runs("1 + 1", "error <<ячейка [1]: запуск ядра: ~/go.mod:3: unknown directive: reqiure\nИсправьте~>>"),
		jupyterStep{Write: []string{"go.mod", "module lesson\n"}, Run: []string{"const N = 7\nN"}, want: "ok 7\n"},
		runs("!echo -n $TMPDIR", "ok /~"),
		jupyterStep{Restart: true, Run: []string{"N"}, want: "error <<ячейка [1], строка 1: undefined: N~>>"},
		runs("plots.Play([]int{2, 1})", "ok [image/svg+xml text/html text/plain]"),
		runs("!echo -n $TMPDIR", "ok /~"),
		jupyterStep{Write: []string{"go.mod", "modul"}, Run: []string{"%reset"}, want: "error ~/go.mod:1: unknown directive: modul~"},
	)
	for _, reply := range []string{got[2], got[5]} {
		d.await("the kernel's folder to go", func() bool {
			_, err := os.Stat(strings.TrimPrefix(reply, "ok "))
			return err != nil
		})
	}
}

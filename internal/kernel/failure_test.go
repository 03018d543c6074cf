//go:build unix

package kernel

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

func TestFailuresAreLocated(t *testing.T) {
	runSteps(t, Options{},
		step{"func divide(n int) int {\n\treturn 10 / n\n}", ""},
		step{"!echo hi\n%%\nfmt.Println(divide(0))", "hi\n" +
			"<<cell 2, line 3: panic: runtime error: integer divide by zero\n    3 | fmt.Println(divide(0))\nat cell 1, line 2: return 10 / n>>"},
		step{"%%\nx := 1\nprintln(y)", "<<cell 3, line 2: declared and not used: x\n    2 | x := 1\n        ^\ncell 3, line 3: undefined: y>>"},
		step{"// a declaration that is never linked\nvar s string = 5", "<<cell 4, line 2: cannot use 5 ~\n    2 | var s string = 5\n                       ^>>"},
		step{"var _ = missing", "<<cell 5, line 1: undefined: missing\n    1 | var _ = missing\n                ^>>"},
		step{"%%\nif true {\n", "<<cell 6, line 2: this { is never closed~>>"},
		step{"var zero = 0\nvar bad = 1 / zero", "<<cell 7, line 2: panic: runtime error: integer divide by zero~>>"},
		step{"%rm bad\n%%\nselect {}", "~<<cell 8, line 3: fatal error: all goroutines are asleep - deadlock!~>>"},
		step{"!true\n!echo 'нет' >&2; exit 2\n!echo never\n%%\nprintln()",
			"{нет\n}<<cell 9, line 2: the command failed: exit status 2: нет\n    2 | !echo 'нет' >&2; exit 2>>"},
		step{"!echo 'exit status 1' >&2", "{exit status 1\n}"},
		step{"%%sh\nexit 4", "<<cell 11, line 1: the command failed: exit status 4~>>"},
		step{"\n%matplotlib inline", "<<cell 12, line 2: unknown command %matplotlib ~>>"},
		step{"%cd nowhere", "<<cell 13, line 1: `%cd \"nowhere\"` failed~>>"},
		step{"// first\n%%writefile x", "<<cell 14, line 2: \"%%writefile\" can only appear at the start of the cell~>>"},
		step{"% \n!\t", ""},
		step{"%test\nfunc TestIt(t *testing.T) { t.Error(`wrong`) }", "~FAIL\n<<cell 16, line 2: exit status 1: wrong~--- FAIL: TestIt>>"},
		step{"%%\nplots.Nothing()", "<<cell 17, line 2: undefined: plots.Nothing~>>"},
		step{"import \"internal/cpu\"\nvar pad cpu.CacheLinePad", "<<cell 18~use of internal package~>>"},
		step{"var x = 3\nfucn f() {}", "<<cell 19, line 2: expected declaration~Statements go below a line %%~>>"},
		step{"println(`panic: only printed`)\nfmt.Print(1)", "~{panic: only printed\n}~"},
		step{"func deep(n int) int { return deep(n+1) + 1 }\n%%\ndebug.SetMaxStack(1 << 16)\ndeep(0)", "<<cell 21, line 1: fatal error: stack overflow\n    1 | func deep(n int) int { return deep(n+1) + 1 }\ncalled from cell 21, line 4: deep(0)>>"},
	)
}

func TestWaitingCellsAreStopped(t *testing.T) {
	testenv.Slow(t)
	runSteps(t, Options{Timeout: time.Hour},
		step{"%%\nvar n int\nfmt.Scan(&n)", "<<cell 1~: the cell reads standard input~>>"},
		step{"%with_inputs\n!read line", "<<cell 2, line 2: the cell reads standard input~>>"},
		step{"%%\ngonbui.RequestInput(`n?`, false)\ntime.Sleep(time.Hour)", "<<cell 3~: the cell reads standard input~>>"},
		step{"import \"github.com/janpfeifer/gonb/gonbui/comms\"\n%%\ncomms.ReadValue[int](`/n`)", "<<cell 4~: the cell waits for a widget~>>"},
		step{"%%\n<-comms.Listen[int](`/n`).C", "<<cell 5~: the cell waits for a widget~>>"},
		step{"%wasm\n%%", "<<cell 6, line 1: %wasm does not work~>>"},
	)
}

func TestTimeout(t *testing.T) {
	runSteps(t, Options{Timeout: time.Second},
		step{"%%\nfmt.Print(`begun`)\nfor {\n}", "begun<<cell 1~: timed out after 1s~>>"},
		step{"%%\nfor { fmt.Println(`more`) }", "more\n~<<cell 2~: timed out after 1s~>>"},
		step{"!sleep 1000 & sleep 1000", "<<cell 3, line 1: timed out after 1s~>>"},
		step{"!echo alive", "alive\n"},
	)
}

func TestTagsAndTheFirstFailure(t *testing.T) {
	stored := notebook.StreamOutput("stdout", "stored")
	nb := notebook.New(
		notebook.MarkdownCell("prose counts"),
		notebook.CodeCell("!false").WithTags("raises-exception"),
		notebook.CodeCell("!echo ran", stored).WithTags("skip-execution"),
		notebook.CodeCell(" \n", stored),
		notebook.CodeCell("!true\n!exit 3", stored),
		notebook.CodeCell("!echo late", stored),
	)
	calls := 0
	failure := cellError(t, run(t, nb, Options{OnCell: func(done, total int) {
		if done != calls || total != 3 {
			t.Errorf("call %d of OnCell got %d of %d", calls, done, total)
		}
		calls++
	}}))
	if want := "cell 5, line 2: the command failed: exit status 3\n    2 | !exit 3"; failure.Error() != want {
		t.Errorf("got %v, want %s", failure, want)
	}
	for i, want := range []string{"", "<<cell 2~>>", "stored", "", "<<cell 5~>>", ""} {
		if got := transcript(nb.Cells[i]); !testenv.Matches(got, want) {
			t.Errorf("cell %d has %q, want %q", i+1, got, want)
		}
	}
	if a, b := nb.Cells[1].ExecutionCount, nb.Cells[4].ExecutionCount; a != 1 || b != 2 {
		t.Errorf("execution counts are %d and %d, want 1 and 2", a, b)
	}
}

func TestKilledKernel(t *testing.T) {
	for _, signal := range []string{"KILL", "TERM"} {
		nb := codeCells("!true", "!kill -"+signal+" $PPID; exec sleep 1000", "!true")
		nb.Cells[1] = nb.Cells[1].WithTags("raises-exception")
		failure := cellError(t, run(t, nb, Options{AllowErrors: true}))
		if failure.Cell.Number < 2 || !strings.Contains(failure.Error(), "the kernel") {
			t.Errorf("after SIG%s: %v", signal, failure)
		}
	}
}

// startBackground starts a process in the background, and notes its ID and the kernel's
// temporary folder.
const startBackground = `!sleep 1000 >/dev/null 2>&1 & echo $! $PPID >pids; echo -n "$TMPDIR" >tmpdir; touch "$TMPDIR/litter"`

// checkGone fails unless all that startBackground noted in dir is gone, or soon will be.
func checkGone(t *testing.T, dir string) {
	t.Helper()
	pids, err1 := os.ReadFile(filepath.Join(dir, "pids"))
	tmp, err2 := os.ReadFile(filepath.Join(dir, "tmpdir"))
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		living := slices.DeleteFunc(strings.Fields(string(pids)), dead)
		_, err := os.Stat(filepath.Dir(string(tmp)))
		if len(living) == 0 && err != nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("left behind: processes %q; folder %s: %v", living, tmp, err)
		}
	}
}

// dead counts zombies too, which is what orphans stay where nothing reaps them.
func dead(pid string) bool {
	n, _ := strconv.Atoi(pid)
	stat, _ := os.ReadFile("/proc/" + pid + "/stat")
	return syscall.Kill(n, 0) != nil || strings.Contains(string(stat), ") Z ")
}

func TestNothingOutlivesARun(t *testing.T) {
	dir := t.TempDir()
	if err := run(t, codeCells(startBackground), Options{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	checkGone(t, dir)

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Run(ctx, open(t, dir), codeCells(startBackground, "%%\nfor {}", "%%\nprintln()"), Options{Dir: dir, OnCell: func(done, _ int) {
		if done == 1 {
			time.AfterFunc(50*time.Millisecond, cancel)
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
	checkGone(t, dir)
}

func TestNothingOutlivesAKill(t *testing.T) {
	skipIfShort(t)
	const victimEnv = "GAMEBOOK_TEST_VICTIM"
	if dir := os.Getenv(victimEnv); dir != "" {
		t.Fatal(run(t, codeCells(startBackground, "!true"), Options{Dir: dir, OnCell: func(done, _ int) {
			if self, err := os.FindProcess(os.Getpid()); err == nil && done == 1 {
				_ = self.Kill()
			}
		}}))
	}
	dir := t.TempDir()
	cmd := exec.Command(os.Args[0], "-test.run=^TestNothingOutlivesAKill$")
	cmd.Env = append(os.Environ(), victimEnv+"="+dir)
	if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(err.Error(), "killed") {
		t.Fatalf("the victim ended with %v\n%s", err, out)
	}
	checkGone(t, dir)
}

func TestKernelIsPrivate(t *testing.T) {
	runSteps(t, Options{},
		step{`!ls -ld "$GAMEBOOK_KERNEL_DIR" | cut -c1-10`, "drwx------\n"},
		step{`!cat "$GAMEBOOK_KERNEL_DIR/connection.json"`, `{"transport":"ipc",~"key":"~"}`},
	)
}

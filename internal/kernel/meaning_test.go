//go:build unix

package kernel

import (
	"testing"

	"github.com/gamebook/gamebook/internal/kernel/gonbdriver"

	"github.com/gamebook/gamebook/internal/testenv"
)

func TestGoKeepsItsMeaning(t *testing.T) {
	runSteps(t, Options{},
		step{"type Q[K, V any] struct{}\nfunc (*Q[K,V]) N() int { return 7 }\n%%\nfmt.Print(new(Q[int, int]).N())", "7"},
		step{"import . \"math\"", ""},
		step{"%%\nfmt.Print(Sqrt(4))", "2"},
		step{"%%\nfmt.Print(missing)", "<<cell 4, line 2: undefined: missing\n    2 | fmt.Print(missing)\n                  ^>>"},
		step{"var n = flag.Int(`n`, 1, ``)\n%args -n=5\n%%\nfmt.Print(*n)", "5"},
		step{"%args -n=5\n%% -n=6\nfmt.Print(*n)", "6"},
		step{"%env WHO=Петя", "Set: WHO=\"Петя\"\n"},
		step{"%env N=5\n%env S=\"a b\"\n%env \"Q=c=d e\"\n%env E=", "Set: N=\"5\"\nSet: S=\"a b\"\nSet: Q=\"c=d e\"\nSet: E=\"\"\n"},
		step{"%%\n_, err := os.Stat(runtime.GOROOT() + `/src/fmt`)\nfmt.Print(os.Getenv(`N`), err)", "5<nil>"},
		step{"%env GOFLAGS -gcflags=-lang=go1.20\n%%\nfor range 2 {}", "~<<~go1.22~>>"},
		step{"%env GOFLAGS -buildvcs=false", "~"},
		step{"func once() int { fmt.Print(`once`); return 0 }\nvar _ = once()", "once"},
	)
}

func TestLastValueIsShown(t *testing.T) {
	testenv.Slow(t)
	steps := []step{
		{"func hello() { fmt.Print(`hello`) }\nfunc pair() (int, error) { return 5, nil }\npair()", "5\n"},
		{"hello()", "hello"},
		{"%%\npair()", ""}, // gonb accepts this, and prints nothing
		{"%%\nn := 2\nlen(`ab`) *\n\tn // four", "4\n"},
		{"strconv.Atoi(`x`)", "<<cell 5, line 1: ~invalid syntax~>>"},
		{"plots.Play([]int{2, 1})", "[svg]"},
		{"pair", "func() (int, error)\n"},
		{"1 << 70", "<<~as int value (overflows)~>>"},
		{"Total = 5\nTotal", "<<~undefined: Total; a new variable is made with :=~>>"},
		{"for i in range(3):\n\tprint(i)", "<<~This looks like Python~>>"},
		{"var len, panic = 3, 4\nlen + panic", "7\n"},
	}
	runSteps(t, Options{}, steps...)
	t.Setenv(gonbdriver.PlainBuildEnv, "1")
	runSteps(t, Options{}, steps...)
}

func TestGoThatWouldChangeIsRefused(t *testing.T) {
	const a, b = "type A[T any] int\nfunc (A[T]) String() string { return `a` }", "type B[K, V any] int\nfunc (B[K, V]) String() string { return `b` }"
	runSteps(t, Options{},
		step{"import _ \"embed\"\n!true\n//go:embed data.txt\nvar data string\n%%\nprint(data)", "<<cell 1, line 3: gonb drops //go:embed~>>"},
		step{"func init() {}\nfunc init() {}", "<<cell 2, line 2: gonb keeps one func init~>>"},
		step{"import (\n_ \"image/png\"\n_ \"image/gif\"\n)", "<<cell 3, line 3: gonb keeps one blank import~image/png~>>"},
		step{"const (\nX, Y = iota, iota\n)", "<<cell 4, line 2: gonb gives each constant~>>"},
		step{"const X, Y = 1, 2\n// go:embed is only mentioned\nvar s = `\n//go:embed x`", ""},
		step{b + "\nvar _ = missing", "<<cell 6, line 3: undefined: missing~>>"},
		step{a, ""},
		step{a, ""},
		step{b, "<<cell 9, line 2: gonb cannot tell B.String from A.String~>>"},
		step{"%rm unknown~String\n" + b, "~removed~"},
		step{"%reset\n" + a, "~reset~discarded.\n"},
		step{"%%\nprintln()\n%%\nprintln()", "<<cell 12, line 3: a cell has one main~>>"},
		step{"%%\nvar packages int\npackages = 5\nprint(packages)", "<<cell 13, line 3: gonb drops a line~>>"},
		step{"var text = `\npackage main`", "<<cell 14, line 2: gonb drops a line~>>"},
		step{"const (\n_ = iota\nP\n_\nQ\n)", "<<cell 15, line 4: gonb drops a block of constants~>>"},
		step{"package main\n/*\npackages\n*/\nvar text = `package`", ""},
	)
}

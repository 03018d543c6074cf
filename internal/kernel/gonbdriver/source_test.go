//go:build unix

package gonbdriver

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

func TestAddImports(t *testing.T) {
	known := []string{"fmt", "math/big", "lib/plots"}
	for source, want := range map[string]string{
		"var n = fmt.Sprint(big.NewInt(1), plots.X, other.X)": `; import "fmt"; import "lib/plots"; import "math/big"`,
		"import \"fmt\"\nvar n = fmt.Sprint()":                "",
		"import \"their/plots/v2\"\nvar n = plots.X":          "",
		"import \"their/go-plots\"\nvar n = plots.X":          "",
		"import \"gopkg.in/plots.v3\"\nvar n = plots.X":       "",
		"import plots \"their/charts\"\nvar n = plots.X":      "",
		"var n = plots.X\nvar plots struct{ X int }":          "",
		"func f(big T) { _ = big.X }":                         "",
		"func f(big T) {}\nvar n big.Int":                     `; import "math/big"`,
		"var n = fmt.Sprint(":                                 "",
	} {
		if got := string(addImports([]byte("package main\n"+source), known)); got != "package main"+want+"\n"+source {
			t.Errorf("got\n%s\nwant the imports %q", got, want)
		}
	}
}

func TestPlanBuild(t *testing.T) {
	m := module{requires: []string{workspace.Module, "home"}}
	for source, want := range map[string]plan{
		"const c = len(`a`)\ntype T int\nfunc f() { panic(1) }\nfunc (T) init() {}": {inert: true},
		"var a, b = -1 + 2*a, []T{{K: &T{}}}\nvar f = func() { g() }":               {inert: true},
		`import "` + workspace.Module + `/solver/piles"`:                            {inert: true},
		`import "` + workspace.Module + `/plots"`:                                   {inert: true, hook: true},
		`import "home/lib"`:      {hook: true},
		`import "example.com/x"`: {hook: true},
		"func init() {}":         {},
		"var a = f()":            {},
		"var a = 1 / b":          {},
		"var a = []int{b[1]}":    {},
		"var a = <-c":            {},
		"var a = *p":             {},
		"var a = p.field":        {},
	} {
		if got := planBuild([]byte("package main\n"+source+stubMain), m); got.inert != want.inert || got.hook != want.hook {
			t.Errorf("%s: got %+v, want %+v", source, got, want)
		}
	}
	if planBuild([]byte("package main\nfunc main() { println() }\n"), m).inert {
		t.Error("a program with a main is inert")
	}
}

func TestSplitCell(t *testing.T) {
	s := splitCell("// one\r\n!echo a \\\r\n  b\n//gonb:%env A b\n%% -x \\\n -y\nf()")
	if want := []string{"// one", "%% -x   -y", "f()"}; !slices.Equal(s.body, want) || !slices.Equal(s.lines, []int{1, 5, 7}) {
		t.Errorf("the body is %q, on lines %v", s.body, s.lines)
	}
	if c := s.commands; len(c) != 2 || c[0].line != 2 || !strings.HasSuffix(c[0].code, "'echo a    b'") || c[1] != (command{4, "%env", "\n%env A b"}) {
		t.Errorf("the commands are %+v", c)
	}
}

// A rehearsal must do nothing, and the body must be the cell's own lines.
func FuzzSplitCell(f *testing.F) {
	for _, seed := range []string{"!a\\", "%%bash\n!x", "%rm a\n%capture f\n%%\nf()", "% \n!*x", "%test \\\n!a\nf()", "% capture x\nf()", "const A, B = iota, 1\nfunc (A[T]) M() {}\nvar s = `\npackage`"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s := splitCell(source)
		lines := strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n")
		for i, line := range s.body {
			if line != lines[s.lines[i]-1] && line[0] != '%' {
				t.Fatalf("line %d of the body is %q", i, line)
			}
		}
		if _, f := (sharedKeys{}).after(s); f != nil && (f.Line < 1 || f.Line > len(lines)) {
			t.Fatalf("refused at line %d", f.Line)
		}
		for _, request := range s.rehearsal() {
			again := splitCell("\n" + request)
			for _, c := range again.commands {
				if !slices.Contains([]string{"%rm", "%remove", "%reset"}, c.name) {
					t.Fatalf("the rehearsal runs %q", c.code)
				}
			}
		}
	})
}

func TestFindPanic(t *testing.T) {
	const trace = "\n\ngoroutine 1 [running]:\nmain.main()\n"
	for stderr, want := range map[string]string{
		"panic: a\n\tb" + trace:                            "panic: a\n\tb",
		"panic: printed\nno newlinepanic: real" + trace:    "panic: real",
		"panic: first\n\tpanic: second" + trace:            "panic: first\n\tpanic: second",
		"panic: fatal error: x" + trace:                    "panic: fatal error: x",
		"panic: nil\n[signal SIGSEGV: …]" + trace:          "panic: nil",
		"fatal error: stack overflow\n\nruntime stack:\nf": "fatal error: stack overflow",
		"panic: only printed\n":                            "",
	} {
		if got, _ := findPanic(stderr); got != want {
			t.Errorf("%q: got %q, want %q", stderr, got, want)
		}
	}
}

func TestFinishedHoldsBackOnlyWhatIsUnfinished(t *testing.T) {
	s := stream{paths: []byte("/cells")}
	const text = "aя€😀"
	for n := 1; n <= len(text); n++ {
		want := n
		for !utf8.ValidString(text[:want]) {
			want--
		}
		if got := s.finished([]byte(text[:n])); got != want {
			t.Errorf("of %d bytes %d can go, want %d", n, got, want)
		}
	}
	if got := s.finished([]byte("f()\n\t/cells/main.go:")); got != len("f()\n") {
		t.Errorf("%d bytes of an unfinished trace can go", got)
	}
}

func TestUngarble(t *testing.T) {
	for word, want := range map[string]string{"Ð¼Ð¸Ñ\u0080": "мир", "мир": "мир", "café": "café", "\xff": "\xff", "": ""} {
		if got := ungarble(word); got != want {
			t.Errorf("ungarble(%q) = %q, want %q", word, got, want)
		}
	}
}

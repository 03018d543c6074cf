package cellsource

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
)

// prepared returns what gonb would get for a cell, or the refusal in << and >>.
func prepared(source string) string {
	s, _, err := Split(Cell{Number: 1, Source: source}).Prepare(nil)
	if err != nil {
		return "<<" + strings.TrimPrefix(err.Error(), "cell 1, ") + ">>"
	}
	return strings.ReplaceAll(strings.Join(s.Body, "\n"), ShowFunc, "show")
}

func TestWhatGonbAcceptsIsLeftAlone(t *testing.T) {
	for _, source := range []string{
		"%%\nf()", "%%\n<-done", "%%\n(f())", "%% -n 5 (x)\nf()", "%% a b\nf()", "%%\nif a { f() }\n{\n}\n{\n}\nvar g func()\n{\n}", "%%\nfunc() { f() }()\n{\n}", "%% --list=[1,2]", "%% [1,2]\nf()", "%% f(x)\nprint(os.Args[1])", "%% // note (1)\nf()",
		"package main\nimport \"fmt\"\nfunc main() {\nfmt.Println(1)\n}", "func (p *P) M() {}\nfunc G[T any]() {}", "var a, b = f()",
		"var s = `\n  %%\n{`\n// (\nvar r = '('", "%%\nn := 5 %\n  2\nprint(n)", "%%\nf()\n}\nfunc f() {", "%test\nfunc TestA(t *testing.T) {}",
		"var q, e = '\\'', \"\\\\\"", "%exec f\nfunc f() {}",
	} {
		if got := prepared(source); got != source {
			t.Errorf("%q became %q", source, got)
		}
	}
}

func TestStatementsAndLastValues(t *testing.T) {
	for source, want := range map[string]string{
		"1 + 1":                           "%%\nshow(1 + 1)",
		"// note\nf(`я`) // more\n":       "// note\n%%\nshow(f(`я`)) // more\n",
		"fmt.Println(1)":                  "%%\nfmt.Println(1)",
		"figure.\n\tShow()":               "%%\nfigure.\n\tShow()",
		"a := 1; a":                       "%%\na := 1; show(a)",
		"for i := 0; i < 2; i++ {}":       "%%\nfor i := 0; i < 2; i++ {}",
		"if a := f(); ok {}":              "%%\nif a := f(); ok {}",
		"func() { f() }()":                "%%\nshow(func() { f() }())",
		"var n int\nfmt.Scan(&n)":         "%%\nvar n int\nfmt.Scan(&n)",
		"import \"math\"\nprint(math.Pi)": "import \"math\"\n%%\nprint(math.Pi)",
		"var n = 5\nn * 2":                "var n = 5\n%%\nshow(n * 2)",
		"%%\nlen(s)":                      "%%\nshow(len(s))",
		"%args -n=1\n*n":                  "%args -n=1\n%% -n=1\nshow(*n)",
		"for i := 0; i < 2 {}":            "%%\nfor i := 0; i < 2 {}",
	} {
		if got := prepared(source); got != want {
			t.Errorf("%q became %q, want %q", source, got, want)
		}
	}
}

func TestSlipsAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"var N = 7,5":                  "line 1: there is 1 name but 2 values~",
		"const (\n\tN = 7, 5\n)":       "line 2: there is 1 name but 2 values~",
		"N = 75":                       "line 1: this value would be gone ~write var N = …\n~",
		"N++\nmemo[1] += 2":            "line 1: this change would be gone ~",
		"func main()\n{\n}":            "line 2: in Go, { cannot begin a line~",
		"for i := 0; i < 2; i++\n{\n}": "line 2: in Go, { cannot begin a line~",
		"if a {\n}\nelse {\n}":         "line 3: in Go, else cannot begin a line~",
		"%%\nf()\nfunc f() {}":         "line 3: this is a declaration: move it above the %% of line 1~",
		"var M = 1\nN = 75":            "line 2: this value would be gone ~",
		"game := f()":                  "line 1: ~write var game = …\n~",
		"func f() {}\nx := 1\nx":       "line 2: ~put a line %% between them~",
		"f()\nfunc f() {}":             "line 1: this is a statement, but line 2 has a declaration~",
		"x := 1\n%%\nprint(x)":         "line 1: ~only declarations go above the %% of line 2~",
		"for {\n\tf()\n}\n%%\nf()":     "line 1: ~only declarations go above~",
		"var n = 1\n\t%%\nprint(n)":    "line 2: %% works only at the very start~",
		" %ls":                         "line 1: %ls works only at the very start~",
		"%% 1 + 1":                     "line 1: ~put 1 + 1 on the next line~",
		"%% n := 1\nprint(n)":          "line 1: ~put n := 1 on the next line~",
		"func f() {\n%%\nf()":          "line 1: this { is never closed~",
		"%%\nprint(f(1)\nprint(2)":     "line 2: this ( is never closed~",
		"%%\nif a {\n\tprint(1\n}":     "line 3: this ( is never closed~",
		"%%\nprint(1)\n}":              "line 3: this } closes nothing~",
		"%%\nprint(\"я)":               "line 2: this quotation mark is never closed\n    2 | print(\"я)\n              ^",
		"!true\nf(`日本`, `й`, 1))":      "line 2: this ) closes nothing~\n    2 | f(`日本`, `й`, 1))\n                         ^",
		"func f() {\n\tfor {\n\t\tif a {\n\t\t\tb()\n\t}\n}\nfunc g() {}": "line 3: this { is never closed~",
	} {
		if got := prepared(source); !testenv.Matches(got, "<<"+want+">>") {
			t.Errorf("%q gave\n%s\nwant\n%s", source, got, want)
		}
	}
}

func TestPythonAdvice(t *testing.T) {
	for line, want := range map[string]string{
		"def f(n):": "func f", "for i in range(10):": "range 10", "print(2**10)": "math.Pow", "print('hi')": `"text"`, "n := int(input())": "fmt.Scan",
		"print('a', 'b')": "", "print(\"for i in x: 2**3\") // input()": "", "for i := range inputs {": "",
	} {
		if got := PythonAdvice(line).String(); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

// Each file of the kernel is tried as a cell, and so is each of its functions' bodies.
func TestValidGoHasNoSlips(t *testing.T) {
	tried := 0
	err := filepath.WalkDir("../..", func(name string, _ fs.DirEntry, err error) error {
		source, _ := os.ReadFile(name)
		file, parseErr := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if !strings.HasSuffix(name, ".go") || parseErr != nil {
			return err
		}
		cells := []string{string(source)}
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Body != nil {
				cells = append(cells, "%%\n"+string(source[f.Body.Lbrace-file.FileStart+1:f.Body.Rbrace-file.FileStart]))
			}
		}
		for _, cell := range cells {
			s := Split(Cell{Source: cell})
			if len(s.Commands) > 0 { // gonb too would take that line of a string for a command
				continue
			}
			rewritten, err := s.withMain()
			if err = cmp.Or(s.checkSlips(), err); err != nil || !slices.Equal(rewritten.Body, s.Body) {
				t.Errorf("%s: refused or changed: %v", name, err)
			}
			tried++
		}
		return nil
	})
	if err != nil || tried < 100 {
		t.Errorf("tried %d cells: %v", tried, err)
	}
}

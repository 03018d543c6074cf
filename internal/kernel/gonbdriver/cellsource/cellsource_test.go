package cellsource

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestAddImports(t *testing.T) {
	library := []string{"lib/plots"}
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
		if got := string(AddImports([]byte("package main\n"+source), library)); got != "package main"+want+"\n"+source {
			t.Errorf("got\n%s\nwant the imports %q", got, want)
		}
	}
}

func TestSplit(t *testing.T) {
	s := Split(Cell{Source: "// one\r\n!echo a \\\r\n  b\n//gonb:%env A b\n%% -x \\\n -y\nf()"})
	if want := []string{"// one", "%% -x   -y", "f()"}; !slices.Equal(s.Body, want) || !slices.Equal(s.Lines, []int{1, 5, 7}) {
		t.Errorf("the body is %q, on lines %v", s.Body, s.Lines)
	}
	if c := s.Commands; len(c) != 2 || c[0].Line != 2 || !strings.HasSuffix(c[0].Code, "'echo a    b'") || c[1] != (Command{4, "%env", "A b", "\n%env A b"}) {
		t.Errorf("the commands are %+v", c)
	}
}

func TestCommandPath(t *testing.T) {
	for source, want := range map[string]string{
		"%cd ../data": "../data", "% cd  \"my data\" ": "my data", "%%writefile a.txt\ntext": "a.txt",
		"%cd": "", "%cd ~/data": "", "%%writefile -a log": "", "%%writefile $HOME/a": "", `%cd "a\tb"`: "", `%cd a"b"`: "",
	} {
		if got, ok := Split(Cell{Source: source}).Commands[0].Path(); got != want || ok != (want != "") {
			t.Errorf("%s: got %q, %v; want %q", source, got, ok, want)
		}
	}
}

// Go allows blank lines between the directive and its variable.
func TestEmbedIsRefusedAcrossABlankLine(t *testing.T) {
	_, _, err := Split(Cell{Source: "import _ \"embed\"\n//go:embed data.txt\n\nvar data string"}).Prepare(nil)
	if f, ok := errors.AsType[*CellError](err); !ok || f.Line != 2 || !strings.Contains(f.Error(), "//go:embed") {
		t.Errorf("got %v", err)
	}
}

// A dry run must do nothing, and the body must be the cell's own lines.
func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"var n = 1\nn+\n1", "x := 1\n  %%\nif x {(}", "%% f(`a\n`)", "!a\\", "%%bash\n!x", "%rm a\n%capture f\n%%\nf()", "% \n!*x", "%test \\\n!a\nf()", "% capture x\nf()", "const A, B = iota, 1\nfunc (A[T]) M() {}\nvar s = `\npackage`"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s := Split(Cell{Source: source})
		lines := strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n")
		for i, line := range s.Body {
			if line != lines[s.Lines[i]-1] && line[0] != '%' {
				t.Fatalf("line %d of the body is %q", i, line)
			}
		}
		for _, offset := range []int{0, len(source) / 3, len(source) / 2, len(source)} {
			if file, moved, ok := s.AsFile(offset); ok && offset > 0 && source[offset-1] != '\n' && file[moved-1] != source[offset-1] {
				t.Fatalf("offset %d moved to %d of %q", offset, moved, file)
			}
		}
		_, _, err := s.Prepare(nil)
		if f, ok := errors.AsType[*CellError](err); ok && (f.Line < 1 || f.Line > len(lines) || f.Error() == "") {
			t.Fatalf("refused at line %d", f.Line)
		}
		for _, request := range s.DryRun() {
			again := Split(Cell{Source: "\n" + request})
			for _, c := range again.Commands {
				if !slices.Contains([]string{"%rm", "%remove", "%reset"}, c.Name) {
					t.Fatalf("the dry run runs %q", c.Code)
				}
			}
		}
	})
}

func TestRepairUTF8(t *testing.T) {
	for word, want := range map[string]string{"Ð¼Ð¸Ñ\u0080": "мир", "мир": "мир", "café": "café", "\xff": "\xff", "": ""} {
		if got := RepairUTF8(word); got != want {
			t.Errorf("RepairUTF8(%q) = %q, want %q", word, got, want)
		}
	}
}

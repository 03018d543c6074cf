package params

import (
	"encoding/json"
	"fmt"
	"go/constant"
	"go/types"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
)

// earlier is the cell before the parameters in these tests.
const earlier = `type Mode int
const (Slow Mode = iota; Fast)
type Lang string
type Point struct{ X, Y int }
func pair() (int, int) { return 1, 2 }
func size() uint8 { return 1 }
%%
fmt.Println(Slow)`

func withParameters(source string) *notebook.Notebook {
	return &notebook.Notebook{Cells: []notebook.Cell{
		{Type: notebook.Code, Source: earlier},
		{Type: notebook.Code, Source: source, Metadata: notebook.Metadata{"tags": json.RawMessage(`["parameters"]`)}},
	}}
}

func apply(source string, args ...string) (string, error) {
	values := Values{}
	for _, arg := range args {
		name, value, _ := strings.Cut(arg, "=")
		values[name] = Arg(value)
	}
	return applyValues(source, values)
}

func applyValues(source string, values Values) (string, error) {
	nb := withParameters(source)
	set, err := Find(nb)
	if err == nil {
		err = set.Apply(values)
	}
	return nb.Cells[1].Source, err
}

var rewrites = []struct{ source, arg, want string }{
	{"var N = 5 // how many", "N=7", "var N = 7 // how many"},
	{"const (\n\tA = 1\n\tN = 2\n\tB = N * 2\n)", "N=-3", "const (\n\tA = 1\n\tN = -3\n\tB = N * 2\n)"},
	{"var A, N = 1, `x`", "N=5", `var A, N = 1, "5"`},
	{"var Число = 5", "Число=6", "var Число = 6"},
	{"var N = 5", "Other=6", "var N = 5"},
	{"var N = `a\r\nb` // c\r\nvar M = 1\r\n", "N=x", "var N = \"x\" // c\r\nvar M = 1\r\n"},

	// gonb's own lines.
	{"%env AB=1\n!echo \\\n  var N = 1\nvar N = 5\n%%\nN := 6", "N=7", "%env AB=1\n!echo \\\n  var N = 1\nvar N = 7\n%%\nN := 6"},
	{"package main\nvar N = 5\n//gonb:%%\nprintln(N)", "N=7", "package main\nvar N = 7\n//gonb:%%\nprintln(N)"},

	// Numbers.
	{"var N int64 = 5", "N=1e18", "var N int64 = 1000000000000000000"},
	{"var N = int64(5)", "N=1e18-1", "var N = int64(999999999999999999)"},
	{"const N = 1e18", "N=999999999999999999", "const N = 999999999999999999.0"},
	{"const N = int(5)", "N=6", "const N = int(6)"},
	{"const N = 5", "N=18446744073709551615", "const N = 18446744073709551615"},
	{"var N = 0.5", "N=2", "var N = 2.0"},
	{"var N = 0.5", "N=1/4", "var N = 0.25"},
	{"var N = float32(1)", "N=1e-3", "var N = float32(0.001)"},
	{"var N = 1 << 10", "N=1<<20", "var N = 1048576"},
	{"var N = 5", "N=010", "var N = 10"},
	{"var N = 5", "N=08 + 009 * 100", "var N = 908"},
	{"var N = 5", "N=0x0010", "var N = 16"},
	{"var N = 0.5", "N=01.005", "var N = 1.005"},
	{"var N = 5", "N= 1_000 ", "var N = 1000"},
	{"var N = 5", "N=0xff", "var N = 255"},
	{"var N int8 = 5", "N=-128", "var N int8 = -128"},
	{"var N = math.MaxInt64", "N=3", "var N = 3"},
	{"var N = size()", "N=3", "var N = uint8(3)"},
	{"var N = 'a'", "N=я", "var N = 'я'"},
	{"const N = 'a'", "N=98", "const N = 'b'"},
	{"var N = 1i", "N=1+2i", "var N = complex(1.0, 2.0)"},
	{"var N any = int8(1)", "N=2", "var N any = int8(2)"},

	// Strings, and the rest.
	{`var N = "a"`, "N=", `var N = ""`},
	{`var N = "a"`, "N=x=\"1\"\n%%\n!rm `y`\\", `var N = "x=\"1\"\n%%\n!rm ` + "`y`" + `\\"`},
	{`var N = Lang("ru")`, "N=Fast", `var N = Lang("Fast")`},
	{"var N = false", "N=True", "var N = true"},
	{"var N = Slow", "N=Fast", "var N = Fast"},
	{"const N = Slow", "N=1", "const N = Mode(1)"},
	{"var N = 5 * time.Second", "N=1m30s", "var N = 90 * time.Second"},
	{"import \"time\"\nconst N time.Duration = 0", "N=1.5ms", "import \"time\"\nconst N time.Duration = 1500 * time.Microsecond"},
	{"var N = []int64{\n\t1,\n}", "N=3, 1e18", "var N = []int64{3, 1000000000000000000}"},
	{"var N = []int{1}", "N=[]int{2,3,}", "var N = []int{2, 3}"},
	{"var N = []int{1}", "N=", "var N = []int{}"},
	{"var N []string", `N=a b,"c,d",1`, `var N []string = []string{"a b", "c,d", "1"}`},
	{"var N = [][2]int{}", "N=[[1,2],[3,4]]", "var N = [][2]int{{1, 2}, {3, 4}}"},
	{"var N = [][2]int{}", "N={1,2},{3,4}", "var N = [][2]int{{1, 2}, {3, 4}}"},
	{"var N = Point{}", "N={Y: 2}", "var N = Point{Y: 2}"},
	{"var N = map[string]int{}", `N={"a": 1}`, `var N = map[string]int{"a": 1}`},

	// Types from other packages.
	{`var N plots.Lang = "ru"`, "N=en", `var N plots.Lang = "en"`},
	{"var N = plots.Russian", "N=English", "var N = plots.English"},
	{"var N int64 = strange.MaxX", "N=5", "var N int64 = 5"},
	{`const N = plots.Lang("ru")`, "N=en", `const N = plots.Lang("en")`},
	{"var N = big.NewInt(5)", "N=6", "var N = big.NewInt(6)"},

	// Values that are not written.
	{"var A, N int // c", "N=5", "var A, N int = 0, 5 // c"},
	{"const (N = iota; B; C)", "N=5", "const (N = 5; B = iota; C)"},
	{"const (A Mode = 1 << iota; N; C; D)", "N=5", "const (A Mode = 1 << iota; N Mode = 5; C Mode = 1 << iota; D)"},
	{"const (A, B = iota, `x`; C, N)", "N=y", "const (A, B = iota, `x`; C, N = iota, \"y\")"},
}

func TestRewrite(t *testing.T) {
	for _, test := range rewrites {
		if got, err := apply(test.source, test.arg); err != nil || got != test.want {
			t.Errorf("%q with %q:\n got %q, %v\nwant %q", test.source, test.arg, got, err, test.want)
		}
	}
}

func TestGivenValuesArePlain(t *testing.T) {
	for _, c := range []struct{ declared, given, want string }{
		{"[]int{1}", "2,-5", "2, -5"},
		{"[]int{1}", "", "()"},
		{"[][2]int{}", "[1,2],[3,4]", "(1, 2), (3, 4)"},
		{`map[string]int{}`, `{"a": 1}`, `"a": 1`},
		{"int64(1)", "-7", "-7"},
		{"big.NewInt(1)", "7", "7"},
		{"time.Second", "90s", "90s"},
		{`""`, "[]int{1}", `"[]int{1}"`},
	} {
		nb := withParameters("var X = " + c.declared)
		set, err := Find(nb)
		if err == nil {
			err = set.Apply(Values{"X": Arg(c.given)})
		}
		var got []string
		for i := range nb.Cells {
			got = append(got, Given(nb, i)...)
		}
		if err != nil || !slices.Equal(got, []string{"X = " + c.want}) {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func TestSeveralAtOnce(t *testing.T) {
	got, err := apply("const (A = iota; B; C; D)\nvar E, F = 1, 2", "B=1", "C=8", "F=4", "E=3", "B=7")
	if want := "const (A = iota; B = 7; C = 8; D = iota)\nvar E, F = 3, 4"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

var refusals = []struct{ source, arg, want string }{
	{"var N = 5\nconst Title = `a`", "N=x", "-p N=x: want a whole number\nThe parameters are:\n  N     int    = 5\n  Title string = `a`"},
	{"var N = 5", "N=", "want a whole number"},
	{"var N = 5", "N=2.5", "want a whole number"},
	{"var N = 5", "N=7/2", "want a whole number"},
	{"var N = 5", "N=1/0", "division by zero"},
	{"var N = 5", "N=1; var M = 2", "want a whole number"},
	{"var N = 5", "N=10^18", "^ is not a power"},
	{"var N int64 = 5", "N=1e19", "from -9223372036854775808 to 9223372036854775807"},
	{"var N uint8 = 5", "N=256", "from 0 to 255"},
	{"var N uint = 5", "N=-1", "from 0 to"},
	{"var N = Slow", "N=Quick", "want a whole number"},
	{"var N float32", "N=1e39", "out of range for float32"},
	{"var N = 0.5", "N=1,5", "want a number"},
	{"var N = true", "N=maybe", "want true or false"},
	{"var N = time.Second", "N=5", "with its unit"},
	{"var N = [...]int{1, 2}", "N=1", "want 2 values"},
	{"var N = []int{}", "N=1,,2", "item 2: want a whole number"},
	{"var N = Point{}", "N={Z: 1}", "want a Go literal on one line: Point{…}"},
	{"var N = Point{}", "N={} // }", "want a Go literal"},
	{"var N = pair", "N=1", "cannot be given on the command line"},
	{"var A, N = pair()", "N=1", "N shares its value, pair(), with other names"},
	{"var N = strings.Repeat(`a`, 2)", "N=b", "cannot tell the type of N"},
	{"var N = rand.IntN(2)", "N=3", "cannot tell the type of N"},
	{"var N = strange.MaxX", "N=5", "write the type of N in its declaration"},
	{"\nN := 5", "N=1", "cell 2, line 2: expected declaration"},
}

func TestRefusals(t *testing.T) {
	for _, test := range refusals {
		got, err := apply(test.source, test.arg)
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q with %q: got error %v, want %q", test.source, test.arg, err, test.want)
		}
		if got != "" && got != test.source {
			t.Errorf("%q with %q: changed to %q", test.source, test.arg, got)
		}
	}
}

func TestEverySmallGoIntegerKeepsItsValue(t *testing.T) {
	for n := -20; n <= 120; n++ {
		for source, format := range map[string]string{"var N = 1000": "var N = %d", "var N = 0.5": "var N = %d.0"} {
			got, err := applyValues(source, Values{"N": n})
			if want := fmt.Sprintf(format, n); err != nil || got != want {
				t.Errorf("got %q, %v; want %q", got, err, want)
			}
		}
	}
}

func TestGoValues(t *testing.T) {
	type name string
	for _, test := range []struct {
		source string
		value  any
		want   string // the new source, or a part of the error
	}{
		{"var N int64 = 5", uint64(1e18), "var N int64 = 1000000000000000000"},
		{"var N = 5", -8, "var N = -8"},
		{"var N = 5", 9.0, "var N = 9"}, // as JSON gives it
		{"var N = 5", time.March, "var N = 3"},
		{"var N = 0.5", float32(0.1), "var N = 0.1"},
		{"var N = 0.5", 2, "var N = 2.0"},
		{"const N = 'a'", 'я', "const N = 'я'"},
		{"var N = 'a'", 5, "var N = rune(5)"},
		{"var N = false", true, "var N = true"},
		{"var N = time.Second", 90 * time.Second, "var N = 90 * time.Second"},
		{"var N = ``", name("1+1"), `var N = "1+1"`},
		{"var N = []string{}", []any{`a","b`, "", "]"}, `var N = []string{"a\",\"b", "", "]"}`},
		{"var N = [][2]int{}", [][]int{{1, 2}}, "var N = [][2]int{{1, 2}}"},
		{"var N = []int{1}", []int(nil), "var N = []int{}"},
		{"var N int64 = strange.MaxX", 5, "var N int64 = 5"},
		{"var N plots.Lang = plots.Russian", "English", `var N plots.Lang = "English"`},

		{"var N = map[int]int{}", map[int]int{1: 2}, "write it as a report.Arg"},
		{"var N = 5", "6", `N = "6": a Go value of type string does not fit the type int`},
		{"var N = Slow", "Fast", "does not fit the type Mode"},
		{"var N = Point{}", "{X: 1}", "does not fit the type Point"},
		{"var N = []Point{}", []string{"{X: 1}"}, "does not fit"},
		{"var N = []string{}", "a,b", "does not fit"},
		{"var N = plots.Russian", "English", "write the type of N"},
		{"var N = ``", 5, "does not fit the type string"},
		{"var N = time.Second", 5, "does not fit the type time.Duration"},
		{"var N = 5", time.Second, "does not fit"},
		{"var N = 5", nil, "does not fit"},
		{"var N = 5", 2.5, "want a whole number"},
		{"var N = 0.5", math.NaN(), "want a number"},
		{"var N uint8", 256, "from 0 to 255"},
	} {
		got, err := applyValues(test.source, Values{"N": test.value})
		if strings.HasPrefix(test.want, "var ") || strings.HasPrefix(test.want, "const ") {
			if err != nil || got != test.want {
				t.Errorf("%q with %#v: got %q, %v; want %q", test.source, test.value, got, err, test.want)
			}
		} else if err == nil || !strings.Contains(err.Error(), test.want) || got != test.source {
			t.Errorf("%q with %#v: got %q, %v; want the error %q", test.source, test.value, got, err, test.want)
		}
	}
}

// FuzzStringsStayText checks that a Go string becomes one string literal, also in a list.
func FuzzStringsStayText(f *testing.F) {
	f.Add(`a", f(), "b`, "\n%%\n!rm `x` \xff\\")
	f.Add("[", " ")
	f.Fuzz(func(t *testing.T, a, b string) {
		got, err := applyValues("var A, L = ``, [][]string{}", Values{"A": a, "L": [][]string{{a, b}, {b}}})
		if want := fmt.Sprintf("var A, L = %q, [][]string{{%[1]q, %q}, {%[2]q}}", a, b); err != nil || got != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	})
}

// FuzzApply checks that whatever is accepted leaves a cell that declares the
// same names with the same types, and that a string holds what was given.
func FuzzApply(f *testing.F) {
	for _, test := range slices.Concat(rewrites, refusals) {
		_, value, _ := strings.Cut(test.arg, "=")
		f.Add(test.source, value)
	}
	f.Fuzz(func(t *testing.T, source, value string) {
		nb := withParameters(source)
		before, err := Find(nb)
		if err != nil || before.Apply(Values{"N": Arg(value)}) != nil {
			return
		}
		got := nb.Cells[1].Source
		if slices.ContainsFunc(before, func(p *param) bool { return p.typ == nil }) {
			return // it may not have been valid Go
		}
		after, err := Find(nb)
		if err != nil || len(after) != len(before) {
			t.Fatalf("%q became %q: %v", source, got, err)
		}
		for i, p := range after {
			was := before[i]
			if p.typ == nil && value != "" && strings.Contains(got, "= "+strings.TrimSpace(value)) {
				continue // a constant defined by itself, which the compiler reports
			}
			if p.name.Name != was.name.Name || p.typ == nil || p.cell.typeName(p.typ) != was.cell.typeName(was.typ) {
				t.Fatalf("%q became %q: %s was %v and is %v", source, got, p.name, was.typ, p.typ)
			}
			if p.name.Name == "N" && basicInfo(p.typ)&types.IsString != 0 {
				if held := constant.StringVal(p.cell.info.Types[p.value].Value); held != value {
					t.Fatalf("%q holds %q, want %q", got, held, value)
				}
			}
		}
	})
}

//go:build unix

package kernel

import (
	"fmt"
	"strings"
	"testing"
)

// repeat joins format for each number below n, which it may use as %[1]d.
func repeat(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

// Stock gonb drops a good part of these.
func TestNoDisplayIsLost(t *testing.T) {
	var steps []step
	for cell := range 10 {
		loop := fmt.Sprintf(`for i := range 200 { gonbui.DisplayHTML(fmt.Sprint("%d.", i)) }`, cell)
		source := "%%\n" + loop
		if cell%2 == 1 {
			source = "func main() {\n" + loop + "\n}"
		}
		steps = append(steps, step{source, repeat(200, fmt.Sprint("[", cell, ".%d]"))})
	}
	runSteps(t, Options{}, steps...)
}

func TestOutputKeepsItsOrder(t *testing.T) {
	const mixed = "for i := range 100 { fmt.Print(i); gonbui.DisplayHTML(fmt.Sprint(i)) }\nfmt.Print(`end`)\n"
	want := repeat(100, "%[1]d[%[1]d]") + "end"
	steps := []step{
		{"%%\n" + mixed + "os.Exit(3)", want + "<<cell 1: exit status 3>>"},
		{"%%\n" + mixed + "log.SetFlags(0); log.Fatal(`no`)", want + "{no\n}<<cell 2: exit status 1: no>>"},
		{"%%\n" + mixed + "panic(`no`)", want + "<<cell 3, line 4: panic: no~>>"},
		{`%%
for i := range 3 {
	fmt.Println(i)
	plots.Play([]int{i, 1}).Show()
	gonbui.DisplayMarkdown("after")
}`, repeat(3, "%d\n[svg][after]")},
		{"func early() int { fmt.Print(1); gonbui.DisplayHTML(`2`); fmt.Print(3); return 0 }\nvar n = early()", "1[2]3"},
	}
	runSteps(t, Options{}, steps...)
}

// The two streams may mix in any way between displays, but nothing crosses a
// display, nothing is lost, and an error never overtakes earlier output.
func TestEachStreamKeepsItsOrder(t *testing.T) {
	const rounds, lines = 20, 1000 // more than a pipe holds, in all
	nb := codeCells(fmt.Sprintf(`%%%%
for range %d {
	for i := range %d { fmt.Println(i); fmt.Fprintln(os.Stderr, i) }
	gonbui.DisplayHTML("round")
}`, rounds, lines))
	if err := run(t, nb, Options{}); err != nil {
		t.Fatal(err)
	}
	want, displays, text := repeat(lines, "%d\n"), 0, map[string]string{}
	for _, output := range nb.Cells[0].Outputs {
		if output.Data == nil {
			text[output.Name] += output.Text
			if len(text["stderr"]) > len(text["stdout"]) {
				t.Fatalf("in round %d, standard error overtook standard output", displays)
			}
			continue
		}
		if text["stdout"] != want || text["stderr"] != want {
			t.Fatalf("round %d has %q", displays, text)
		}
		displays++
		clear(text)
	}
	if displays != rounds || len(text) > 0 {
		t.Errorf("%d displays, and then %q", displays, text)
	}
}

// gonb cuts text into messages at any byte.
func TestLongTextIsWhole(t *testing.T) {
	long := "x" + strings.Repeat("я€", 60_000)
	runSteps(t, Options{},
		step{`%%
long := "x" + strings.Repeat("я€", 60_000)
fmt.Print(long)
os.WriteFile("long.txt", []byte(long), 0o600)
gonbui.DisplayHTML(long)
fmt.Fprint(os.Stderr, long)`, long + "[" + long + "]{" + long + "}"},
		step{"!cat long.txt", long},
		step{"%%bash\ncat long.txt", long},
		step{"%%\nfor _, b := range []byte(strings.Repeat(`ё€`, 5000)) { os.Stdout.Write([]byte{b}) }\nfmt.Print(\"\\xff\\xd1\")",
			strings.Repeat("ё€", 5000) + "\uFFFD\uFFFD"},
		step{"%%\nfor i := range 200_000 { fmt.Println(i, `строка`) }",
			"0 строка\n1 строка\n~{\n[… ~ bytes of output left out~]\n}~\n199999 строка\n"},
	)
}

func TestDisplaysAreUpdated(t *testing.T) {
	runSteps(t, Options{},
		step{"%%\nfor i := range 3 { gonbui.UpdateHTML(`a`, fmt.Sprint(i)); fmt.Print(i) }", "[last]012"},
		step{"%%\ngonbui.UpdateMarkdown(`a`, `last`)", ""},
	)
}

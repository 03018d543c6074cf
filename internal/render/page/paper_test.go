package page

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/sanitize"
	"github.com/gamebook/gamebook/internal/testenv"
)

func TestPrintedWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	t.Setenv("GAMEBOOK_BROWSER", testenv.Program(t, "chromium", "google-chrome"))
	cmd := exec.Command(testenv.Program(t, "pdftotext"), "-layout", "-", "-")
	const first = 100_000
	next := first
	numbers := func(count int, separator string) string {
		var list []string
		for ; len(list) < count; next++ {
			list = append(list, strconv.Itoa(next))
		}
		return strings.Join(list, separator)
	}
	table := func(columns int) string {
		return numbers(columns, "|") + "\n" + strings.Repeat("|-", columns) + "\n" + numbers(columns, "|")
	}
	pdf, err := browser.LinkedPDF(t.Context(), draw(t, Options{},
		code("folded("+numbers(50, ",")+")", prints(numbers(150, "\n")+"\n"+numbers(100, " ")+" конец")).WithTags("hide-input", "hide-output"),
		code("", prints(numbers(19, " "))), code("", prints(numbers(60, ",")+"\n"+strings.Repeat("1.25e-05 ", 40))),
		md(table(13)), md(table(80)), md(numbers(60, ";")), md("$x$ "+numbers(60, ",")), md("```go\n"+numbers(60, ",")),
		md(`$$\begin{matrix}`+numbers(25, "&")+`\end{matrix}$$`), md("$$"+numbers(50, "+")+"$$"), md("> [!TIP]-\n> "+numbers(1, "")),
		code("", shows("text/html", `<div style="height:20px;overflow:hidden">`+numbers(9, "<br>"))),
		code("", shows("text/html", `<style>p{max-height:9px;overflow-x:auto;white-space:nowrap}</style><p>`+numbers(60, " "))),
		code("", shows("image/svg+xml", `<svg width="2000" height="50"><text x="1900" y="30">edge</text></svg>`)),
		md("## Place\n[a](../b%20c.html#d) [e](https://example.invalid/)"),
	).HTML, func(path string) string { return strings.Replace(path, ".html", ".pdf", 1) })
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stdin = bytes.NewReader(pdf)
	text, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	printed := regexp.MustCompile(`\d+`).FindAllString(string(text), -1)
	for n := first; n < next; n++ {
		if !slices.Contains(printed, strconv.Itoa(n)) {
			t.Fatalf("%d is not whole in\n%s", n, text)
		}
	}
	if n := bytes.Count(text, []byte("1.25e-05")); n != 40 {
		t.Errorf("%d fractions of 40 are whole", n)
	}
	wantIn(t, string(text), "folded(", "конец", "edge", "!Hide code")
	wantIn(t, string(pdf), " (../b%20c.pdf#d)", "(https://example.invalid/)", "/Place ", "!file:", "!gamebook-link")
}

// TestPartsOfATableKeepItsColumns names each cell after the first column that it
// covers, and finds it under that column's head in the printed parts.
func TestPartsOfATableKeepItsColumns(t *testing.T) {
	const rows, width = 5, 60
	random := rand.New(rand.NewPCG(3, 4))
	for range 20 {
		var covered [rows + 1][width + 1]bool
		want := map[string]bool{}
		source := "<table>"
		for row := range rows {
			source += "<tr>"
			for column := range width {
				if covered[row][column] {
					continue
				}
				across, down := 1, 1
				if row > 0 && column+1 < width && !covered[row][column+1] {
					across, down = 1+random.IntN(2), 1+random.IntN(2)
				}
				for i := range across * down {
					covered[row+i/across][column+i%across] = true
				}
				name := fmt.Sprintf("%d:%d", column, row)
				want[name] = true
				source += fmt.Sprintf(`<td id="%s" colspan=%d rowspan=%d>%[1]s`, name, across, down)
			}
		}
		d := draw(t, Options{}, code("", shows("text/html", source)))
		d.checkAnchors(t)
		for _, part := range d.all("table")[1:] {
			g := gridOf(part)
			heads := map[int]string{}
			for cell, s := range g.spans {
				if column, ok := strings.CutSuffix(sanitize.Text(cell), ":0"); ok {
					heads[s.from] = column
				}
			}
			for cell, s := range g.spans {
				if name := sanitize.Text(cell); strings.HasPrefix(name, heads[s.from]+":") {
					delete(want, name)
				}
			}
		}
		if len(want) > 0 {
			t.Fatalf("missing or under another head: %v", want)
		}
	}
}

func TestPartsOfATableRepeatTheNamesOfRows(t *testing.T) {
	cells := strings.Repeat("<td>1000", 60)
	d := draw(t, Options{}, code("", shows("text/html", "<table><tr><td><th>n"+strings.Repeat("<th>head", 60)+
		"<tr><th rowspan=2>game<th>first"+cells+"<tr><th>second"+cells+"<tr><th colspan=2>total"+cells)))
	values := 0
	for _, part := range d.all("table")[1:] {
		text := sanitize.Text(part)
		wantIn(t, text, "nhead", "gamefirst1000", "second1000", "total1000")
		values += strings.Count(text, "1000")
	}
	if values != 3*60 {
		t.Errorf("the parts hold %d values", values)
	}
}

func TestATableThatCannotBeReadOnPaperWarns(t *testing.T) {
	for digits, warnings := range map[int]int{60: 0, 400: 1} {
		d := draw(t, Options{}, md("n|power\n-|-\n1|"+strings.Repeat("7", digits)))
		if len(d.Diagnostics) != warnings {
			t.Errorf("a number of %d digits gives %v", digits, d.Diagnostics)
		}
	}
}

func TestBreaksChangeNoText(t *testing.T) {
	text := strings.Repeat(`<a&b>;"1e-05",я`, 30)
	d := draw(t, Options{}, code(text, prints(text)))
	for _, pre := range d.all("pre") {
		if got := sanitize.Text(pre); got != text {
			t.Errorf("got %s", got)
		}
	}
	wantIn(t, d.source(), ",<wbr>", "!&lt;<wbr>")
}

package classroom

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/progress"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"
)

const examples = "../../notebooks/problems"

func options(tb testing.TB, file string) Options {
	return Options{File: file, Out: tb.TempDir(), Seed: 1, Lang: "ru", Progress: progress.New(io.Discard, locale.English)}
}

// optionsFor returns the options for a problem file of this text.
func optionsFor(t *testing.T, text string) Options {
	file := filepath.Join(t.TempDir(), "problem.yaml")
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return options(t, file)
}

// run makes a handout, and returns a function that reads its files.
func run(tb testing.TB, opt Options) func(name string) string {
	tb.Helper()
	if _, err := Run(tb.Context(), opt); err != nil {
		tb.Fatal(err)
	}
	return func(name string) string { return string(solver.Must(os.ReadFile(filepath.Join(opt.Out, name)))) }
}

// elements returns the text of each element of a page that has this name.
func elements(page, name string) (texts []string) {
	for n := range solver.Must(html.Parse(strings.NewReader(page))).Descendants() {
		if n.Type == html.ElementNode && n.Data == name {
			var text strings.Builder
			for d := range n.Descendants() {
				if d.Type == html.TextNode {
					text.WriteString(d.Data)
				}
			}
			texts = append(texts, text.String())
		}
	}
	return texts
}

func readCSV(text string) [][]string {
	r := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\ufeff")))
	r.Comma = ';'
	return solver.Must(r.ReadAll())
}

// The key, the CSV and the variants' own files agree, for every example.
func TestExamples(t *testing.T) {
	const n = 4
	for _, file := range solver.Must(filepath.Glob(examples + "/*.yaml")) {
		opt := options(t, file)
		opt.Variants = n
		read := run(t, opt)
		rows, key := readCSV(read("answers.csv")), elements(read("teacher.html"), "td")
		if len(rows) != n+1 || len(elements(read("students.html"), "h2")) != n {
			t.Fatalf("%s: not %d variants: %v", file, n, rows)
		}
		for i, row := range rows[1:] {
			for j, answer := range solver.Must(solver.Must(piles.Parse(read(variantName(i + 1)))).Answers()) {
				want := strings.Trim(fmt.Sprint(answer.Values), "[]")
				if inKey := key[5*i+2+j]; strings.Trim(row[1+j], "[]") != want || strings.ReplaceAll(inKey, ",", "") != want {
					t.Errorf("%s, variant %d: %v, but the CSV has %q and the key %q", file, i+1, answer, row[1+j], inKey)
				}
			}
		}
		if pictures := len(elements(read("teacher.html"), "svg")); pictures < 2*n {
			t.Errorf("%s: the key has %d pictures", file, pictures)
		}
	}
}

// Two problems with other answers give pupils the same bytes but for the rule
// in which they differ.
func TestStudentsGetNothingOfTheAnswers(t *testing.T) {
	var pages, answers []string
	for _, divisor := range []string{"7", "9"} {
		opt := optionsFor(t, "piles: s\nmoves: [x - 2, x // "+divisor+"]\nend: s <= 30\nstart: S\nvary: S in 31..\n"+
			"questions:\n  a: min S where L1  # "+strings.Repeat(divisor, 3)+"\n  b: min2 S where W2\n")
		opt.Blank, opt.Notebook = true, true
		read := run(t, opt)
		text := read("students.html") + regexp.MustCompile(`"(id|handout)": ".*"`).ReplaceAllString(read("students.ipynb"), "")
		pages = append(pages, regexp.MustCompile(divisor+`([ \x{a0}]раз)`).ReplaceAllString(text, "D$1"))
		answers = append(answers, read("answers.csv"))
	}
	if answers[0] == answers[1] || !strings.Contains(pages[0], "<svg") {
		t.Fatal("the answers are the same, or there is no blank")
	}
	if pages[0] != pages[1] {
		t.Error("the pupils' files differ in more than the rule")
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const title, name, player = `<b>A & $x$ *y* | "z" \ [a](b) &lt; #`, `=1|<i>*$`, `<u>$A|_*`
	opt := optionsFor(t, fmt.Sprintf("title: '%s'\nplayers: ['%s', 'B$']\npiles: s\nmoves: [x + 1, x + 2]\nend: s >= 60\nstart: S\nvary: S in 1..59\n"+
		"questions:\n  '%s': min S where L\n  '1.2': min S where W2\n", title, player, name))
	opt.Blank = true
	read := run(t, opt)
	for _, file := range []string{"students.html", "teacher.html"} {
		page := read(file)
		for _, want := range []string{title, name, player} {
			if !strings.Contains(elements(page, "main")[0], want) {
				t.Errorf("%s lacks %s", file, want)
			}
		}
		if got := elements(page, "title")[0]; !strings.HasPrefix(got, title) {
			t.Errorf("%s has the title %s", file, got)
		}
		if tag := regexp.MustCompile(`<(b|i|u|em|a)[ >]`).FindString(page); tag != "" {
			t.Errorf("%s holds %s", file, tag)
		}
	}
	if got, want := readCSV(read("answers.csv"))[0], []string{"Вариант", "[" + name + "]", "[1.2]"}; !slices.Equal(got, want) {
		t.Errorf("the CSV is headed %q", got)
	}
}

func TestCellsThatExcelWouldMisread(t *testing.T) {
	for want, values := range map[string][]int{
		"30": {30}, "0": {0}, "-3": {-3}, "99999999999": {99999999999}, "[100000000000]": {100000000000},
		"[31 34]": {31, 34}, "[1 234]": {1, 234}, "[-3 5]": {-3, 5},
	} {
		if got := answerCell(values); got != want {
			t.Errorf("%v: got %s", values, got)
		}
	}
	for _, name := range []string{"19", "a", "q1", "Задание 2", "первый", "март", "раунд 1"} {
		if got := nameCell(name); got != name {
			t.Errorf("%s: got %s", name, got)
		}
	}
	for _, name := range []string{"=1+1", "+1", "-a", "@a", "1.2", "1,2", "1-2", "1/2", "1e5", "007", "5%", "9 a", "май 5", "Mar-1", "TRUE", "ложь", "\t=1"} {
		if got := nameCell(name); got != "["+name+"]" {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAnEditedNotebookIsKept(t *testing.T) {
	opt := options(t, examples+"/one-pile.yaml")
	opt.Notebook = true
	read := run(t, opt)
	fresh := read("students.ipynb")
	nb, _, _ := notebook.Read("students", []byte(fresh))
	nb.Cells[0].Source += "\n\nGood luck!"
	if err := os.WriteFile(filepath.Join(opt.Out, "students.ipynb"), solver.Must(nb.Marshal()), 0o666); err != nil {
		t.Fatal(err)
	}
	run(t, opt)
	if read("students.ipynb") != fresh || !strings.Contains(read("students-old-1.ipynb"), "Good luck!") {
		t.Error("the edit is lost, or the notebook is not made anew")
	}
	if old := solver.Must(filepath.Glob(filepath.Join(opt.Out, "*old*"))); len(old) != 1 {
		t.Errorf("kept %v", old)
	}
}

func TestAnInterruptedRunWritesNothing(t *testing.T) {
	opt := options(t, examples+"/one-pile.yaml")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, opt); !errors.Is(err, context.Canceled) || len(solver.Must(os.ReadDir(opt.Out))) > 0 {
		t.Errorf("got %v", err)
	}
}

// Every file of the bank gives a handout, or says what it lacks for one.
func TestBank(t *testing.T) {
	files := solver.Must(filepath.Glob(filepath.Join(testenv.Data(t, "ege-bank"), "*.yaml")))
	for _, lang := range []string{"ru", "en"} {
		t.Run(lang, func(t *testing.T) {
			t.Parallel()
			made := 0
			for _, file := range files {
				var warnings bytes.Buffer
				opt := options(t, file)
				opt.Lang, opt.Blank, opt.Progress = lang, true, progress.New(&warnings, locale.English)
				switch _, err := Run(t.Context(), opt); {
				case err == nil && warnings.Len() > 0 && !strings.Contains(warnings.String(), "no blank"):
					t.Error(&warnings)
				case err == nil:
					made++
				case !strings.Contains(err.Error(), `"text"`):
					t.Error(err)
				default:
					t.Log(filepath.Base(file), "needs a text")
				}
			}
			if t.Logf("%d handouts from %d files", made, len(files)); made*10 < len(files)*8 {
				t.Fail()
			}
		})
	}
}

func TestPDFHasAVariantAPage(t *testing.T) {
	t.Setenv("GAMEBOOK_BROWSER", testenv.Program(t, "chromium"))
	pdftotext := testenv.Program(t, "pdftotext")
	opt := options(t, examples+"/ege-21.yaml")
	opt.Variants, opt.Blank, opt.PDF = 3, true, true
	run(t, opt)
	pagesOf := func(name string) []string {
		text := solver.Must(exec.Command(pdftotext, "-enc", "UTF-8", filepath.Join(opt.Out, name), "-").Output())
		return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
	}
	pages := pagesOf("students.pdf")
	if len(pages) != opt.Variants {
		t.Fatalf("%d pages", len(pages))
	}
	for i, page := range pages {
		if !strings.HasPrefix(page, fmt.Sprint("Вариант ", i+1)) || strings.Count(page, "Ответ:") != 3 {
			t.Errorf("page %d reads:\n%s", i+1, page)
		}
	}
	if pages := pagesOf("teacher.pdf"); len(pages) > 2*opt.Variants+1 || !strings.Contains(pages[0], "seed 1") {
		t.Errorf("the key has %d pages, and starts:\n%s", len(pages), pages[0])
	}
}

// BenchmarkThirtyVariants is the whole command but for the PDF. It should take under 2 s.
func BenchmarkThirtyVariants(b *testing.B) {
	for _, file := range solver.Must(filepath.Glob(examples + "/*.yaml")) {
		b.Run(strings.TrimSuffix(filepath.Base(file), ".yaml"), func(b *testing.B) {
			opt := options(b, file)
			opt.Variants = 30
			for b.Loop() {
				run(b, opt)
			}
		})
	}
}

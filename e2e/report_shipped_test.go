//go:build unix

package e2e

import (
	"cmp"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/handout"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/solver"
	"github.com/gamebook/gamebook/solver/piles"

	"github.com/gamebook/gamebook/internal/testenv"
)

// countPictures counts the pictures of a page.
func countPictures(page string) int {
	return strings.Count(page, "<img ") + strings.Count(page, "<svg ")
}

// leastPictures holds what each shipped notebook must show, if more than one.
var leastPictures = map[string]int{"strange-game": 4, "deleting-divisors": 2, "ege-21": 3}

func TestShippedNotebooks(t *testing.T) {
	d := newTestDir(t)
	folder, err := filepath.Abs("../notebooks")
	d.must(err)
	if log := d.report(folder, "--no-cache", "--ipynb"); strings.Contains(log, "warning:") || strings.Contains(log, "not run") || strings.Contains(log, "run again") {
		t.Errorf("there were complaints:\n%s", log)
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.ipynb"))
	d.must(err)
	for name := range leastPictures {
		d.expect("site/index.html", name+".html")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".ipynb")
		page := d.read("site/" + name + ".html")
		if len(page) >= 400_000 {
			t.Errorf("%s: the page has %d bytes", name, len(page))
		}
		d.checkOpening("site/"+name+".ipynb", firstAnswers[name])
		shown := d.checkOutputs("site/" + name + ".ipynb")
		if got, want := countPictures(page), max(shown, cmp.Or(leastPictures[name], 1)); got < want {
			t.Errorf("%s: the page has %d pictures, want %d", name, got, want)
		}
	}
	if got := countPictures(d.read("site/index.html")); got < len(paths) {
		t.Errorf("the gallery has %d pictures for %d pages", got, len(paths))
	}
	d.checkPracticeIsNoTest()
}

// checkOutputs checks that no cell of an executed notebook wrote to standard
// error or failed to show a figure, and returns the number of pictures.
func (d *testDir) checkOutputs(name string) (pictures int) {
	d.Helper()
	nb, _, err := notebook.ReadFile(d.path(name))
	d.must(err)
	for i, cell := range nb.Cells {
		before := pictures
		for _, output := range cell.Outputs {
			if output.Name == "stderr" {
				d.Errorf("%s, cell %d: %s", name, i+1, output.Text)
			}
			if output.Data["image/svg+xml"] != "" || output.Data["image/png"] != "" || strings.Contains(output.Data["text/html"], "<svg") {
				pictures++
			}
		}
		// Statements, keys and guesses have a Show too, which gives text.
		_, main, _ := strings.Cut(strings.ReplaceAll(cell.Source, "plots.Over", ""), "%%")
		showsPlot := cell.Type == notebook.Code && strings.Contains(main, "plots.") && strings.Contains(main, "Show()")
		if showsPlot && pictures == before {
			d.Errorf("%s, cell %d: no picture was shown", name, i+1)
		}
	}
	return pictures
}

func lineCount(source string) int { return strings.Count(strings.TrimSpace(source), "\n") + 1 }

func TestShippedCellsAreShort(t *testing.T) {
	paths, err := filepath.Glob("../notebooks/*.ipynb")
	if err != nil || len(paths) != len(firstAnswers) {
		t.Fatal("the notebooks are ", paths, err)
	}
	for _, path := range paths {
		nb, _, err := notebook.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var lengths []int
		for _, cell := range nb.Cells {
			if cell.Type == notebook.Code {
				lengths = append(lengths, lineCount(cell.Source))
			}
		}
		slices.Sort(lengths)
		if n := len(lengths); lengths[n/2] > 8 || lengths[n-2] > 15 {
			t.Errorf("%s: want a median of 8 lines at most, and at most one cell over 15; got %v", path, lengths)
		}
	}
}

// firstAnswers holds what each notebook must open with.
var firstAnswers = map[string]string{
	"ege-21":            "Task 21 answer: 30",
	"strange-game":      "Vova wins on move 19",
	"deleting-divisors": "Alice wins",
	"sprague-grundy":    "2 + 5 + 7",
	"euclid":            "Alice wins",
	"your-own-game":     "| 2 | 23–24, 32, 44–45 | 25 |",
	"lesson":            "Задание 21: 30",
}

// checkOpening checks that an executed notebook gives its answer right after
// the question, with little code in view before it.
func (d *testDir) checkOpening(name, answer string) {
	d.Helper()
	nb, _, err := notebook.ReadFile(d.path(name))
	d.must(err)
	inView := 0
	for _, cell := range nb.Cells[1:] {
		if cell.Type != notebook.Code {
			break
		}
		if !cell.HasTag("hide-input") {
			inView += lineCount(cell.Source)
		}
		said := ""
		for _, output := range cell.Outputs {
			said += output.Text + output.Data["text/markdown"]
		}
		if strings.Contains(said, answer) && inView <= 15 {
			return
		}
	}
	d.Errorf("%s: %q does not follow the question within 15 lines of code", name, answer)
}

// pageText returns the words of a page, with single spaces between them.
func (d *testDir) pageText(name string) string {
	d.Helper()
	_, body, _ := strings.Cut(d.read(name), "<body")
	body, _, _ = strings.Cut(body, "</main>")
	body = strings.ReplaceAll(body, "</pre>", " ")
	text := html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(body, ""))
	return strings.Join(strings.Fields(text), " ")
}

// A pileGame labels its positions straight from the definitions, so that the
// pages are checked against something other than the solver.
type pileGame struct {
	moves func(pile int) []int
	over  func(total int) bool
}

func (g pileGame) next(p []int) (positions [][]int) {
	for i := range p {
		for _, pile := range g.moves(p[i]) {
			positions = append(positions, slices.Concat(p[:i], []int{pile}, p[i+1:]))
		}
	}
	return positions
}

func (g pileGame) finished(p []int) bool {
	total := 0
	for _, pile := range p {
		total += pile
	}
	return g.over(total)
}

// wins reports whether the mover can force a win within n moves.
func (g pileGame) wins(p []int, n int) bool {
	return n > 0 && !g.finished(p) && slices.ContainsFunc(g.next(p), func(q []int) bool { return g.loses(q, n-1) })
}

// loses reports whether the opponent can force a win within n moves.
func (g pileGame) loses(p []int, n int) bool {
	return g.finished(p) || !slices.ContainsFunc(g.next(p), func(q []int) bool { return !g.wins(q, n) })
}

// starts returns the S in 1..last at which the piles fixed and S are W2, and
// those at which they are L2.
func (g pileGame) starts(last int, fixed ...int) (w2, l2 []int) {
	for s := 1; s <= last; s++ {
		p := append(slices.Clone(fixed), s)
		if g.wins(p, 2) && !g.wins(p, 1) {
			w2 = append(w2, s)
		}
		if g.loses(p, 2) && !g.loses(p, 1) {
			l2 = append(l2, s)
		}
	}
	return w2, l2
}

func spaced(values []int) string { return strings.Trim(fmt.Sprint(values), "[]") }

// egeTexts returns what the EGE page must say for these numbers.
func egeTexts(target, first int) []string {
	game := pileGame{func(x int) []int { return []int{x + 1, x * 2} }, func(total int) bool { return total >= target }}
	w2, l2 := game.starts(target-first-1, first)
	texts := []string{fmt.Sprintf("The target is %d, and the first pile holds %d.", target, first)}
	if len(w2) == 0 {
		texts = append(texts, "Task 20 has no answer")
	} else {
		texts = append(texts, "Task 20 answer: "+spaced(w2)+" Task 21", fmt.Sprintf("(%d, %d) → ", first, w2[0]))
	}
	if len(l2) == 0 {
		return append(texts, "Task 21 has no answer", "no tree to draw")
	}
	return append(texts, fmt.Sprintf("Task 21 answer: %d ", l2[0]), fmt.Sprintf("How Vanya wins at S = %d,", l2[0]))
}

func ownGameTexts(few, other int) []string {
	halve := func(x int) []int {
		if x == 0 {
			return nil
		}
		return []int{x - 1, x / 2}
	}
	w2, l2 := pileGame{halve, func(total int) bool { return total <= few }}.starts(3*few+5, other)
	return []string{
		fmt.Sprintf("The first pile holds %d, and the game ends at a total of %d", other, few),
		fmt.Sprintf("Petya needs two moves: %s Vanya needs two moves: %d ", spaced(w2), l2[0]),
		fmt.Sprintf("params: {Few: %d, Other: %d}", few, other),
	}
}

// onePileTexts returns what the lesson must say of problems/one-pile.yaml.
func onePileTexts() []string {
	game := pileGame{func(x int) []int { return []int{x + 1, x + 4, x * 2} }, func(total int) bool { return total >= 58 }}
	w2, l2 := game.starts(57)
	return []string{fmt.Sprintf("Задание 20: %s Задание 21: %d ", spaced(w2[:2]), l2[0]), "не менее 58", "N — число из условия окончания игры"}
}

// strangeText plays out a strange game that ends.
func strangeText(x, a, b int) string {
	players, steps, amount := []string{"Vova", "Sasha"}, []int{b, a}, 1
	for move := 0; ; move++ {
		x -= amount
		if x <= 0 {
			return fmt.Sprintf(": %s wins on move %d.", players[move%2], move+1)
		}
		amount += steps[move%2]
	}
}

// divisorsText searches the game of deleting divisors.
func divisorsText(start int) string {
	wins := make([]bool, start+1)
	for n := range wins {
		for d := 2; d < n; d++ {
			wins[n] = wins[n] || n%d == 0 && !wins[n-d]
		}
	}
	if wins[start] {
		return fmt.Sprintf("From %d, Alice wins", start)
	}
	return fmt.Sprintf("From %d, Bob wins", start)
}

func TestShippedPagesFollowTheirParameters(t *testing.T) {
	testenv.Slow(t)
	for _, test := range []struct {
		name, params string
		want         []string
		stale        string // matches what is true only of the defaults
	}{
		{"ege-21", "Target=74 First=12", append(egeTexts(74, 12), "(12, 24) → (24, 24)"), `[Tt]arget (is |of )?77|\(7, \d|does not apply`},
		{"ege-21", "Target=9 First=0", append(egeTexts(9, 0), "The paper method does not apply here"), `[Tt]arget (is |of )?77|How Vanya wins`},
		{"ege-21", "Target=78", egeTexts(78, 7), `[Tt]arget (is |of )?77|How Vanya wins`},
		{"ege-21", "Target=5", egeTexts(5, 7), `Task \d+ answer`},
		{"strange-game", "X=72 A=-15 B=14", []string{strangeText(72, -15, 14), "X = 72, A = -15, B = 14"}, `move 19`},
		{"deleting-divisors", "Start=512 Shown=1 Checked=40", []string{divisorsText(512), "up to 1: none", "lose: 2, 8, 32."}, `From 1000|8192`},
		{"euclid", "A=24 B=15 Size=1", []string{"From (15, 24), Bob wins"}, `\(7, 25\)`}, // 24 / 15 is below φ
		{"sprague-grundy", "Heaps=1,2,3 Size=1 Code=0.07 Limit=999", []string{
			"From 1 + 2 + 3, the player to move loses.",                                  // 1 xor 2 is 3
			"For the game 0.07, from the heaps below 999: period 34 from n = 53, proved", // as CGSuite finds
			"so we go to 20.",
		}, `3 \+ 5 \+ 7|from n = 52`},
		{"your-own-game", "Few=31 Other=12 Largest=0", append(ownGameTexts(31, 12), "so it stops at 1."), `Few: 20|total of 20`},
		{"your-own-game", "Few=5 Other=40 Largest=8", []string{
			" 6 8, 15 1 7 2–3 4 8 5, 9 6, 10, 16 9 7, 11–13, 17, 20 14, 18 10 19 ", // from a separate search
		}, `Few: 20|no further`},
		{"lesson", "Problem=problems/one-pile.yaml", onePileTexts(), `не менее 77|нанести на карту`},
	} {
		t.Run(test.name+" "+test.params, func(t *testing.T) {
			t.Parallel()
			d := newTestDir(t)
			if log := d.report(d.shippedArgs(test.name, test.params)...); strings.Contains(log, "warning:") {
				t.Errorf("there were complaints:\n%s", log)
			}
			text := d.pageText("site/" + test.name + ".html")
			for _, want := range test.want {
				if !strings.Contains(text, want) {
					t.Errorf("the page lacks %q", want)
				}
			}
			if stale := regexp.MustCompile(test.stale + `|%!|explain\.`).FindString(text); stale != "" {
				t.Errorf("the page says %q", stale)
			}
		})
	}
}

// shippedArgs saves a copy of a shipped notebook, and returns the arguments that
// report it without its code.
//
// Nearly all the time of a report goes to building a program for each cell. So
// the copy has all its code but the parameters in one last cell, which runs the
// cells' statements in order. TestShippedNotebooks runs the cells one by one.
func (d *testDir) shippedArgs(name, params string) []string {
	d.Helper()
	nb, _, err := notebook.ReadFile("../notebooks/" + name + ".ipynb")
	d.must(err)
	var declarations, statements strings.Builder
	cells := nb.Cells
	nb.Cells = nil
	for _, cell := range cells {
		if cell.Type != notebook.Code || cell.HasTag("parameters") {
			nb.Cells = append(nb.Cells, cell)
			continue
		}
		declared, body, runs := strings.Cut(cell.Source, "%%\n")
		fmt.Fprintln(&declarations, declared)
		if runs {
			fmt.Fprintf(&statements, "func() {\n%s\n}()\n", body)
		}
	}
	nb.Cells = append(nb.Cells, notebook.CodeCell(declarations.String()+"%%\n"+statements.String()))
	d.save(name+".ipynb", nb)
	d.must(os.CopyFS(d.path("problems"), os.DirFS("../notebooks/problems")))

	args := []string{name + ".ipynb", "--hide-code"}
	for param := range strings.FieldsSeq(params) {
		args = append(args, "-p", param)
	}
	return args
}

func TestShippedNotebooksExplainABadParameter(t *testing.T) {
	for _, test := range []struct{ name, params, want string }{
		{"ege-21", "First=-1", "Target and First are from 0 to 100000"},
		{"lesson", "Problem=none.yaml", "none.yaml: нет такого файла или папки"},
	} {
		d := newTestDir(t)
		out, err := d.command(append([]string{"report"}, d.shippedArgs(test.name, test.params)...)...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), test.want) {
			t.Errorf("%s: want a failure with %q; got %v:\n%s", test.params, test.want, err, out)
		}
	}
}

// checkPracticeIsNoTest checks that the lesson, which prints the answers to its
// two variants, has none of those that "handout" deals to a class by default.
func (d *testDir) checkPracticeIsNoTest() {
	d.Helper()
	page := strings.ReplaceAll(d.read("site/lesson.html"), "\u00a0", " ")
	practice := regexp.MustCompile(`N = \d+, K = \d+`).FindAllString(page, -1)
	if len(practice) != 2 {
		d.Fatalf("the lesson's variants are %q", practice)
	}
	problem := solver.Must(piles.Load("../notebooks/problems/ege-21.yaml"))
	for _, v := range append(solver.Must(handout.Variants(problem, 40, 1)), problem) {
		if params := fmt.Sprintf("N = %d, K = %d", v.Params()["N"], v.Params()["K"]); slices.Contains(practice, params) {
			d.Errorf("the lesson gives away the answers for %s", params)
		}
	}
}

//go:build unix

package e2e

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv/chromium"

	"github.com/gamebook/gamebook/internal/testenv"
)

// A reader has a preview open in a tab.
type reader struct {
	*chromium.Tab
	t *testing.T
}

// with is JavaScript for the last element of a selector that holds a text.
func with(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].findLast(e => e.textContent.includes(%q))`, selector, text)
}

func (r reader) awaitPage(text string) {
	r.t.Helper()
	r.Await(`document.readyState === "complete" && ` + with("main", text))
}

// awaitPanel waits until the panel shows a text, and checks that it is in view.
func (r reader) awaitPanel(text string) {
	r.t.Helper()
	r.Await(`document.readyState === "complete" && document.getElementById("gamebook-panel").innerText.includes(` + strconv.Quote(text) + `)`)
	r.expect("the panel is in view", `(box => box.top >= 0 && box.bottom <= innerHeight && box.left >= 0 && box.right <= innerWidth)(
		document.getElementById("gamebook-panel").getBoundingClientRect())`)
}

func (r reader) awaitQuiet() {
	r.t.Helper()
	r.Await(`document.readyState === "complete" && !document.getElementById("gamebook-panel").innerText.trim()`)
}

func (r reader) expect(what, condition string) {
	r.t.Helper()
	if !chromium.Eval[bool](r.Tab, "Boolean("+condition+")") {
		r.t.Errorf("it is not true that %s", what)
	}
}

// placeAt scrolls a paragraph to near the top, and returns a check that it is still there.
func (r reader) placeAt(text string) (check func(when string)) {
	const top = 150
	where := with("main p", text) + `.getBoundingClientRect().top`
	r.Run(fmt.Sprintf(`scrollBy(0, %s - %d)`, where, top))
	return func(when string) {
		r.t.Helper()
		if got := chromium.Eval[float64](r.Tab, where); math.Abs(got-top) > 2 {
			r.t.Errorf("%s, %q has moved from %d to %.0f", when, text, top, got)
		}
	}
}

// chapters returns cells of prose that look much alike.
func chapters(word string, count int) (cells []notebook.Cell) {
	for i := range count {
		cells = append(cells, notebook.MarkdownCell(fmt.Sprintf("## %s %d\n\n%[1]s %[2]d begins. %s", word, i, strings.Repeat("Take a stone. ", 20))))
	}
	return cells
}

func TestPreviewInABrowser(t *testing.T) {
	testenv.Slow(t)
	tab := chromium.Start(t)
	t.Run("a failing cell", func(t *testing.T) { testPreviewOfAFailure(reader{tab.NewTab(t), t}) })
	t.Run("edits", func(t *testing.T) { testPreviewOfEdits(reader{tab.NewTab(t), t}) })
	t.Run("a site", func(t *testing.T) { testPreviewOfASite(reader{tab.NewTab(t), t}) })
}

func testPreviewOfAFailure(r reader) {
	d := newTestDir(r.t)
	save := func(first, edition string) {
		folded := notebook.CodeCell("!seq 1001 1020")
		folded.Metadata = folded.Metadata.With([]string{"hide-output"}, "tags")
		d.save("nb/a.ipynb", notebook.New(slices.Concat(chapters("Intro", 6), []notebook.Cell{notebook.CodeCell(first), folded},
			chapters("Part", 20), []notebook.Cell{notebook.MarkdownCell(edition)})...))
	}
	save("!echo fine", "First edition")
	d.start("--watch", "nb")
	r.Open(d.previewURL())
	r.awaitPage("First edition")
	r.awaitQuiet()
	r.Click("header input")
	r.Run(with("details", "1010") + `.open = true`)
	foldsAreKept := `document.querySelector("header input").checked && ` + with("details", "1010") + `.open`
	stays := r.placeAt("Part 10 begins")

	const broken = "!echo before the fall; until [ -e ../fall ]; do sleep 0.02; done; exit 3"
	save(broken, "Second edition")
	r.awaitPanel("Building")
	r.Screenshot("building")
	d.write("fall", "")
	r.awaitPanel("a.ipynb: cell 7")
	stays("while it is broken")
	r.expect("later outputs stay while it is broken", foldsAreKept)
	r.Screenshot("error")

	r.Click(`#gamebook-panel a`)
	r.awaitPage("Second edition")
	r.Await(`(box => box.height && box.top >= 0 && box.top < 100)(` + with("main details", "exit 3") + `.getBoundingClientRect())`)
	r.expect("what the cell printed is shown", with("main pre:not(details *)", "before the fall"))
	r.Screenshot("failed-cell")
	r.Click(`#gamebook-panel a:last-child`)
	r.awaitPage("First edition")
	stays("after a look at the cell")

	d.write("nb/a.ipynb", "{ not JSON")
	r.awaitPanel("a.ipynb:1:")
	stays("while it cannot be read")

	save("!seq 30", "Third edition")
	r.awaitPage("Third edition")
	r.awaitQuiet()
	stays("once it is mended")
	r.expect("the folds are kept once it is mended", foldsAreKept)

	// Whoever mends a cell while looking at it stays with it.
	save(broken, "Fourth edition")
	r.awaitPanel("Show the cell")
	r.Click(`#gamebook-panel a`)
	r.awaitPage("Fourth edition")
	stays = r.placeAt("Intro 5 begins")
	save("!seq 30", "Fifth edition")
	r.awaitPage("Fifth edition")
	r.awaitQuiet()
	stays("after mending the cell in view")
	r.expect("the folds outlive a failed run", foldsAreKept+` && !location.search`)
	if page := d.read("site/a.html"); strings.Contains(page, "<script") || strings.Contains(page, "gamebook-panel") {
		r.t.Error("the preview's additions are in the file")
	}
}

func testPreviewOfEdits(r reader) {
	d := newTestDir(r.t)
	code := func(source string) notebook.Cell {
		return notebook.CodeCell(source, notebook.StreamOutput("stdout", strings.Repeat("wide ", 100)+"\n"))
	}
	cells := slices.Concat(chapters("Part", 10), []notebook.Cell{code("solve(first, pile)"), code("same()"), code("same()")}, chapters("End", 10))
	edition := 0
	save := func(edited []notebook.Cell) {
		r.t.Helper()
		cells, edition = edited, edition+1
		mark := fmt.Sprintf("Edition %d.", edition)
		d.save("a.ipynb", notebook.New(append(slices.Clone(cells), notebook.MarkdownCell(mark))...))
		if edition == 1 {
			d.start("--watch", "--no-execute", "--trust", "a.ipynb")
			r.Open(d.previewURL() + "#Part-1")
		}
		r.awaitPage(mark)
	}
	expectFolds := func(want string) {
		r.t.Helper()
		if got := chromium.Eval[string](r.Tab, `[...document.querySelectorAll("main details")].map(e => e.open ? "open" : "shut").join(" ")`); got != want {
			r.t.Errorf("in edition %d the cells are %s, want %s", edition, got, want)
		}
	}
	save(cells)
	r.Run(with("details", "solve") + `.open = false;` + with("details", "same") + `.open = false;` + with("pre", "wide") + `.scrollLeft = 200`)
	stays := r.placeAt("End 2 begins")

	d.must(os.Remove(d.path("a.ipynb"))) // as some editors do before they write
	r.awaitPanel("No notebook")
	save(slices.Concat(chapters("New", 3), []notebook.Cell{code("solve(other, pile)")}, cells))
	stays("after cells were added above")
	expectFolds("open shut open shut")
	r.expect("an output stays scrolled", with("pre", "wide")+`.scrollLeft === 200`)

	cells[14] = code("solve(first, pile, 2)")
	cells[19].Source = strings.Replace(cells[19].Source, "\n\n", "\n\nA new paragraph.\n\nAnd another.\n\n", 1) + " Or two."
	save(slices.Insert(cells, 14, code("unrelated()")))
	stays("after its own cell was edited")
	expectFolds("open open shut open shut")

	save(slices.Delete(cells, 15, 16))
	expectFolds("open open open shut")

	r.placeAt("End 4 begins")
	top := with("main h2", "End 5") + `.getBoundingClientRect().top`
	r.Run(`scrollBy(0, ` + with("main p", "End 4 begins") + `.offsetHeight - 100)`)
	save(slices.Delete(cells, 21, 22)[4:])
	r.expect("the neighbour of a deleted cell is in view", top+` > 0 && `+top+` < innerHeight / 2`)
}

func testPreviewOfASite(r reader) {
	d := newTestDir(r.t)
	save := func(title string) {
		d.save("nb/a.ipynb", notebook.New(append(chapters("Часть", 12), notebook.MarkdownCell("# "+title))...))
	}
	d.env = []string{"GAMEBOOK_LANG=ru"}
	save("Первая версия")
	cmd := d.start("--watch", "nb")
	url := d.previewURL()
	r.Resize(390, 700)
	r.Emulate("screen", "dark")
	r.Open(url)
	r.awaitPage("Первая версия")
	stays := r.placeAt("Часть 6 begins")

	// There are more tabs than a browser has connections.
	var others []reader
	for range 7 {
		other := reader{r.NewTab(r.t), r.t}
		other.Open(url)
		others = append(others, other)
	}
	d.write("nb/b.ipynb", "{ not JSON")
	for _, other := range others {
		other.awaitPage("b.ipynb:1:") // in the gallery
	}
	r.Front()
	r.awaitPanel("Есть ошибки: nb/b.ipynb")
	stays("when another notebook fails")
	r.Screenshot("other-notebook")

	d.must(cmd.Process.Signal(os.Interrupt))
	d.must(cmd.Wait())
	r.awaitPanel("Просмотр остановлен")
	r.Screenshot("stopped")
	save("Вторая версия")
	d.saveCells("nb/b.ipynb", "Mended")
	d.start("--watch", "nb", "--port", strings.Trim(url[strings.LastIndex(url, ":"):], ":/"))
	r.awaitPage("Вторая версия")
	r.awaitQuiet()
	stays("after a restart")

	d.must(os.Remove(d.path("nb/a.ipynb")))
	r.awaitPanel("Эта страница не обновляется")
}

func TestPreviewTellsOfAllowedErrorsInRussian(t *testing.T) {
	d := newTestDir(t)
	d.env = []string{"GAMEBOOK_LANG=ru"}
	d.saveCells("a.ipynb", "Prose", "!exit 3")
	d.start("--watch", "--allow-errors", "a.ipynb")
	url := d.previewURL() + "?status"
	d.awaitServed(url, "1 предупреждение")
	d.awaitServed(url, "a.ipynb: ячейка 2")
}

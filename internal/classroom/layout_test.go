package classroom

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gamebook/gamebook/internal/files/outdir"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/browser"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
	"github.com/gamebook/gamebook/solver"
)

func example(name string) string { return string(solver.Must(os.ReadFile(problemsDir + "/" + name))) }

func save(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// printed returns the text of each page of paper that an HTML page takes.
func printed(t *testing.T, page string) []string {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	t.Setenv("GAMEBOOK_BROWSER", testenv.Program(t, "chromium"))
	pdf := save(t, "page.pdf", solver.Must(browser.PDF(t.Context(), []byte(page))))
	text := solver.Must(exec.Command(testenv.Program(t, "pdftotext"), "-enc", "UTF-8", pdf, "-").Output())
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestEveryPageOfASheetBearsItsNumber(t *testing.T) {
	testenv.Slow(t)
	tall := blackPNG(1500, 2000)
	problem := example("ege-21.yaml")
	var want []string
	var direct, redrawn string
	for i, c := range []struct {
		source string
		blank  bool
		pages  int
	}{
		{problem, true, 1},
		{strings.Replace(problem, "N: 77", "N: 301", 1), true, 1},
		{problem + "text: 'See ![](a.png) and **think**.'", false, 1},
		{problem + "text: |\n  ![](a.png)\n\n  - ![](b.png)\n", false, 1},
		{problem + "text: |\n" + strings.Repeat("  A paragraph.\n\n", 25) + "  ![](a.png)\n", false, 2},
	} {
		source := fmt.Sprintf("# Variant %d of a gamebook handout.\n%s", i+1, c.source)
		files := buildWith(t, source, func(string) ([]byte, error) { return tall, nil }, Options{Blank: c.blank, Notebook: true})
		want = append(want, slices.Repeat([]string{fmt.Sprint("Вариант ", i+1)}, c.pages)...)
		direct, redrawn = joinPages(direct, files["students.html"]), joinPages(redrawn, redraw(t, files["students.ipynb"]))
	}
	for name, page := range map[string]string{"the page": direct, "the notebook": redrawn} {
		var got []string
		pages := printed(t, page)
		for _, text := range pages {
			heading, _, _ := strings.Cut(text, "\n")
			got = append(got, heading)
		}
		if !slices.Equal(got, want) || strings.Count(strings.Join(pages, ""), "Ответ:") != 15 {
			t.Errorf("%s is printed as %q", name, pages)
		}
	}
}

// joinPages adds the body of a page to another with the same styles, on new
// paper. That spares starting the browser for each.
func joinPages(first, next string) string {
	if first == "" {
		return next
	}
	body := regexp.MustCompile(`(?s)<main>(.*)</main>`).FindStringSubmatch(next)[1]
	return strings.Replace(first, "</main>", `<div class="tag-new-page">`+body+"</div></main>", 1)
}

func TestALargePictureIsHeldOnceAndShownOnEverySheet(t *testing.T) {
	testenv.Slow(t)
	const variants = 3
	photo := append(blackPNG(300, 200), make([]byte, maxRepeated/2)...)
	read := fstest.MapFS{"my photo (1).png": {Data: photo}}.ReadFile
	files := buildWith(t, onePile+oneQuestion+"text: '{{N}} ![](my%20photo%20(1).png)'", read, Options{Variants: variants, Notebook: true})
	if size := len(files["students.html"]) + len(files["students.ipynb"]); size > 2*len(photo) {
		t.Errorf("the page and the notebook take %d bytes", size)
	}
	nb, _, err := notebook.Read("students.ipynb", []byte(files["students.ipynb"]))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	solver.Must(Save(dir, []outdir.File{{Name: "variants/my photo (1).png", Data: []byte(files["variants/my photo (1).png"])}}, ""))
	if redrawn := solver.Must(page.Render(nb, page.Options{Dir: dir})); len(redrawn.Diagnostics) > 0 || !shows(string(redrawn.HTML), photo) {
		t.Errorf("the notebook lacks the picture: %v", redrawn.Diagnostics)
	}

	tab := chromium.Start(t)
	tab.Open("file://" + save(t, "students.html", []byte(files["students.html"])))
	sizes := chromium.Eval[[]string](tab, `[...document.images].map(e => e.offsetWidth + "x" + e.offsetHeight)`)
	if !slices.Equal(sizes, slices.Repeat([]string{"300x200"}, variants)) {
		t.Errorf("the pictures have the sizes %q", sizes)
	}
}

func TestThePrintedKeyNamesTheVariantOfEachQuestion(t *testing.T) {
	pages := printed(t, build(t, mark17+example("ege-21.yaml"), Options{})["teacher.html"])
	if text := strings.Join(pages, ""); len(pages) > 3 || strings.Count(text, "(вариант 17)") != 3 || strings.Contains(text, "Все ответы") {
		t.Errorf("the key is printed as %q", pages)
	}
}

func TestTheKeyOnAPhoneAndOnPaper(t *testing.T) {
	tab := chromium.Start(t)
	source := example("ege-21.yaml")
	for i := range 5 {
		source += "  more" + strconv.Itoa(i) + ": min S where W1\n" // so that the table scrolls
	}
	tab.Resize(390, 800)
	tab.Open("file://" + save(t, "teacher.html", []byte(build(t, source, Options{Variants: 2})["teacher.html"])))
	tab.Run(`window.all = s => [...document.querySelectorAll(s)]; window.box = e => e.getBoundingClientRect();
		window.smallestLabel = () => Math.min(...all("svg text").map(e => parseFloat(getComputedStyle(e).fontSize) * Math.hypot(e.getScreenCTM().a, e.getScreenCTM().b)))`)
	expect := func(what, condition string) {
		t.Helper()
		if !chromium.Eval[bool](tab, condition) {
			t.Errorf("it is not true that %s", what)
		}
	}
	expect("the page is as wide as the phone", `document.documentElement.scrollWidth == 390`)
	expect("labels have 8.5 pixels", `smallestLabel() >= 8.49`)
	expect("a tree is below its question", `all(".side-tree").length > 0 && all(".side-tree").every(e => box(e).top >= box(e.parentNode.querySelector("p")).bottom)`)
	tab.Run(`all("#answers .gb-scroll")[0].scrollLeft = 1000`)
	expect("the numbers stay in view", `all("#answers .gb-scroll")[0].scrollLeft > 0 && all("#answers a").every(e => box(e).left >= 0)`)

	tab.Click(`#answers tr:nth-child(2) a`)
	tab.Await(`Math.abs(box(all("h2")[1]).top) < 50`)
	tab.Click(`#variant-2 a`)
	tab.Await(`location.hash == "#answers" && Math.abs(box(all("table")[0]).top) < 50`)

	const textWidth = 703 // of A4 less its margins, in pixels
	tab.Resize(textWidth, 800)
	tab.Emulate("print", "light")
	expect("labels have 7.5 points", `smallestLabel() * 72 / 96 >= 7.49`)
	expect("bullets have room", `all("ul").every(e => parseFloat(getComputedStyle(e).paddingLeft) >= 1.5 * parseFloat(getComputedStyle(e).fontSize))`)
}

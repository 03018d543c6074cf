package widget_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
	"github.com/gamebook/gamebook/internal/testenv/naive"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/widget"
	"github.com/gamebook/gamebook/internal/widget/boards"
	"github.com/gamebook/gamebook/solver"
)

// A reader has a page of widgets open, from a file. Scripts know their shadow roots as
// roots, and find things in the first with $ and $$.
type reader struct {
	*chromium.Tab
	t *testing.T
}

func open(t *testing.T, browser *chromium.Tab, widgets ...*widget.Widget) reader {
	nb := notebook.New()
	for _, w := range widgets {
		data := notebook.Bundle{"image/svg+xml": `<svg width="300" height="200"><rect width="300" height="200"/></svg>`, widget.MIME: w.Data()}
		nb.Cells = append(nb.Cells, notebook.CodeCell("", notebook.Output{Type: notebook.Display, Data: data}))
	}
	p, err := page.Render(nb, page.Options{})
	if err != nil || p.Diagnostics != nil {
		t.Fatal(err, p.Diagnostics)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, p.HTML, 0o666); err != nil {
		t.Fatal(err)
	}
	r := reader{browser.NewTab(t), t}
	r.Resize(360, 700)
	r.Open("file://" + filepath.ToSlash(path))
	r.Await(`(window.roots = [...document.querySelectorAll("gamebook-widget")].map(w => w.shadowRoot)).every(Boolean)`)
	r.Run(`window.$ = s => roots[0].querySelector(s); window.$$ = s => [...roots[0].querySelectorAll(s)]`)
	return r
}

// sees checks the text of an element, with its lines joined by spaces. ~ stands for anything.
func (r reader) sees(selector, want string) {
	r.t.Helper()
	got := strings.Join(strings.Fields(chromium.Eval[string](r.Tab, fmt.Sprintf(`$(%q).innerText`, selector))), " ")
	if !testenv.Matches(got, want) {
		r.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

func (r reader) finds(claim string) {
	r.t.Helper()
	if !chromium.Eval[bool](r.Tab, "Boolean("+claim+")") {
		r.t.Errorf("not true: %s", claim)
	}
}

func (r reader) types(keys string) { r.Do(chromedp.KeyEvent(keys)) }

// presses clicks the buttons with these texts, in turn.
func (r reader) presses(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		r.Run(fmt.Sprintf(`$$("button").find(b => b.textContent === %q).click()`, text))
	}
}

func board(lang locale.Lang, game *solver.Solver[int], starts ...int) *widget.Widget {
	name := func(_, p int) string { return strconv.Itoa(p) }
	b := solver.Must(boards.Game[int]{Solver: game, Starts: starts, Name: name, MayStart: func(int) bool { return len(starts) == 1 }}.Table())
	b.Players = [2]string{"Ann", "Bob"}
	return &widget.Widget{Lang: lang, Board: b}
}

// takeUpToThree is lost at the multiples of four.
func takeUpToThree() *solver.Solver[int] {
	return solver.FromMoves(func(n int) []int { return []int{n - 1, n - 2, n - 3}[:min(n, 3)] })
}

func graph(moves map[int][]int) *solver.Solver[int] {
	return solver.FromMoves(func(p int) []int { return moves[p] })
}

func TestInChromium(t *testing.T) {
	testenv.Slow(t)
	browser := chromium.Start(t)
	for name, test := range map[string]func(*testing.T, *chromium.Tab){
		"the opponent never errs": testTheOpponentNeverErrs,
		"a game by keyboard":      testAGameByKeyboard,
		"reviews":                 testReviews,
		"a typed start":           testATypedStart,
		"tips":                    testTips,
		"text stays text":         testTextStaysText,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

// tryEveryMove plays both sides of every start, and tries every move of the reader's in
// every position that comes up. It reads the games from the boards' records.
const tryEveryMove = `roots.map(root => {
	const all = selector => [...root.querySelectorAll(selector)], text = selector => root.querySelector(selector).textContent;
	const [start, side] = all("select"), [undo, hint] = all(".actions button");
	const seen = {Replies: [], Hints: {}, Ends: []};
	function explore() {
		const position = Number(text(".position")), last = all(".record li").at(-1)?.textContent ?? "";
		const readerMoved = last.startsWith(side.selectedIndex ? "Bob" : "Ann");
		if (last && !readerMoved) seen.Replies.push(last.match(/\d+/g).map(Number));
		if (text(".status").includes("won")) seen.Ends.push({Position: position, MoverWon: text(".status").includes("You have won") !== readerMoved});
		if (hint.disabled || seen.Hints[position]) return;
		hint.click();
		seen.Hints[position] = all(".best").map(move => Number(move.textContent));
		for (const i of all(".moves button").keys()) {
			all(".moves button")[i].click();
			explore();
			undo.click();
			if (Number(text(".position")) !== position) throw new Error("Undo has not come back to " + position);
		}
	}
	for (const i of [...start.options].keys()) {
		for (const k of [0, 1]) {
			[start.selectedIndex, side.selectedIndex] = [i, k];
			start.dispatchEvent(new Event("change"));
			side.dispatchEvent(new Event("change"));
			explore();
		}
	}
	return seen;
})`

// testTheOpponentNeverErrs checks every reply, hint and verdict against the definition of
// the labels. A best reply from a won position leads to a lost one of less depth, so the
// opponent wins whatever the reader does.
func testTheOpponentNeverErrs(t *testing.T, browser *chromium.Tab) {
	const size = 14
	random := rand.New(rand.NewPCG(1, 2))
	var games []solver.Rules[int]
	var widgets []*widget.Widget
	for i := range 24 {
		moves := map[int][]int{}
		for p := 2; p < size; p++ {
			reach := []int{p, min(p+3, size)}[i%2] // every other game has cycles
			moves[p] = random.Perm(reach)[:min(reach, 1+random.IntN(3))]
		}
		rules := solver.Rules[int]{Moves: func(p int) []int { return moves[p] }, CountForfeit: i%4 < 2}
		if i%3 > 0 {
			rules.LastMoveWins = func(p int) bool { return p == i%3 }
		}
		games, widgets = append(games, rules), append(widgets, board(locale.English, solver.New(rules), slices.Sorted(maps.Keys(moves))...))
	}
	type end struct {
		Position int
		MoverWon bool
	}
	type observed struct {
		Replies [][2]int
		Hints   map[int][]int
		Ends    []end
	}
	outcomes := map[solver.Outcome]int{}
	for i, seen := range chromium.Eval[[]observed](open(t, browser, widgets...).Tab, tryEveryMove) {
		labels := naive.Labels(games[i], random.Perm(size)...)
		replied := map[int]bool{}
		for _, reply := range seen.Replies {
			from, to := reply[0], reply[1]
			if !slices.Contains(bestMoves(games[i].Moves(from), labels), to) {
				t.Errorf("game %d: the opponent moves from %d (%v) to %d (%v)", i, from, labels[from], to, labels[to])
			}
			replied[from] = true
			outcomes[labels[from].Outcome]++
		}
		for p, marked := range seen.Hints {
			if want := bestMoves(games[i].Moves(p), labels); labels[p] != solver.L(0) && !slices.Equal(marked, want) {
				t.Errorf("game %d: the hint at %d marks %v, want %v", i, p, marked, want)
			}
		}
		for _, e := range seen.Ends {
			if games[i].Moves(e.Position) != nil || e.MoverWon != (labels[e.Position].Outcome == solver.Win) {
				t.Errorf("game %d ends with %+v, and the label there is %v", i, e, labels[e.Position])
			}
		}
		if len(replied) != size-2 || len(seen.Hints) != size-2 || len(seen.Ends) == 0 {
			t.Errorf("game %d: only %d replies, %d hints and %d ends were seen", i, len(replied), len(seen.Hints), len(seen.Ends))
		}
	}
	if len(outcomes) != 3 {
		t.Errorf("the opponent has not met wins, losses and draws, but %v", outcomes)
	}
}

// bestMoves returns those that win soonest, or else keep the draw, or else lose latest.
func bestMoves(moves []int, labels map[int]solver.Label) []int {
	order := []solver.Outcome{solver.Loss, solver.Draw, solver.Win}
	compare := func(p, q int) int {
		a, b := labels[p], labels[q]
		if a.Outcome == solver.Win && b.Outcome == solver.Win {
			return b.Depth - a.Depth
		}
		return cmp.Or(slices.Index(order, a.Outcome)-slices.Index(order, b.Outcome), a.Depth-b.Depth)
	}
	best := slices.MinFunc(moves, compare)
	return slices.DeleteFunc(slices.Clone(moves), func(p int) bool { return compare(p, best) != 0 })
}

func testAGameByKeyboard(t *testing.T, browser *chromium.Tab) {
	r := open(t, browser, board(locale.English, takeUpToThree(), 10))
	r.types("\t\t\t" + kb.ArrowRight + "\r") // past the start and the side, to the second move
	r.sees(".status", "Bob: 8 → 7. Your move.")
	r.types("\r\r")
	r.sees(".status", "Bob: 3 → 0. Bob has won. Move 3 threw away the win. You played 7 → 6. The best move was to 4. Go back to move 3")
	r.sees(".record", "Ann: 10 → 8 Bob: 8 → 7 Ann: 7 → 6 ? Bob: 6 → 4 Ann: 4 → 3 Bob: 3 → 0")
	r.finds(`document.documentElement.scrollWidth <= 360 && $$("button, select").every(e => e.offsetHeight >= 40)`)
	r.Screenshot("review")
	r.types("\r\t\t\r") // go back, and ask for a hint
	r.sees(".status", "You can win in 2 moves, by a move marked ★.")
	r.types("\r" + kb.End + "\r")
	r.sees(".status", "You have won!")

	const pictureShows = `document.querySelector("svg").checkVisibility()`
	r.finds("!" + pictureShows)
	r.Emulate("print", "light")
	r.finds(pictureShows + ` && !$(".board").checkVisibility()`)
}

func testReviews(t *testing.T, browser *chromium.Tab) {
	r := open(t, browser, board(locale.Russian, takeUpToThree(), 21))
	r.presses("Подсказка")
	r.sees(".status", "Можно выиграть за 6 ходов: ~")
	r.presses("20", "16", "12", "Подсказка")
	r.sees(".status", "Можно выиграть за 3 хода: ~")
	r.presses("Закончить")
	r.sees(".status", "Вы закончили партию. Ни один ваш ход не ухудшил исход игры.")
	r.presses("Ход назад", "9", "Закончить")
	r.sees(".status", "~ Выигрыш упущен на 7-м ходу. Вы сыграли 11 → 9. Лучший ход вёл в позицию 8. ~")

	r = open(t, browser, board(locale.English, takeUpToThree(), 4))
	r.presses("3")
	r.sees(".status", "~ Bob has won. Your side was lost from the start. Try the other side.")

	r = open(t, browser, board(locale.English, graph(map[int][]int{5: {0, 4}, 4: {3}, 3: {4, 1}, 1: {0}}), 5))
	r.presses("4", "4")
	r.sees(".status", "~ A draw: the position has come round again. Move 1 threw away the win. ~")
	r.presses("Undo", "1")
	r.sees(".status", "~ Bob has won. Move 1 threw away the win. ~ Move 3 threw away the draw. You played 3 → 1. The best move was to 4. ~")

	misere := solver.New(solver.Rules[int]{Moves: func(n int) []int { return []int{n - 1}[:min(n, 1)] }, LastMoveWins: func(int) bool { return false }})
	r = open(t, browser, board(locale.English, misere, 1))
	r.presses("0")
	r.sees(".status", "Bob has won. Whoever makes that last move loses. ~")

	endless := solver.New(solver.Rules[int]{Moves: func(n int) []int { return []int{n + 1, n - 1} }, End: func(n int) bool { return n == 0 }})
	r = open(t, browser, board(locale.English, endless.Within(1), 1))
	r.presses("2", "Hint")
	r.sees(".board", "~ No forced win is in sight. ~ The opponent looks 1 move ahead.")
	r.presses("4")
	r.sees(".status", "The board holds no moves beyond this position. Move 1 passed up a quick win. ~")
}

func testATypedStart(t *testing.T, browser *chromium.Tab) {
	r := open(t, browser, board(locale.English, takeUpToThree(), 1000))
	r.types("\tn = 77\r\t" + kb.ArrowDown)
	r.sees(".status", "Ann: 77 → 76. Your move.")
	r.Run(`$("input").select()`)
	r.types("2000\r")
	r.sees(".status", "The board has no such start. Type one like 1000.")
}

// grid returns a map of three columns and two rows that fills its picture, with the first row at the bottom.
func grid(name string, texts ...string) *widget.Widget {
	g := &widget.Grid{
		Count: 6, Columns: 3, Corner: [2]float64{0, 0.5}, Size: [2]float64{1.0 / 3, 0.5}, Step: [2]float64{1.0 / 3, -0.5},
		Axes: []widget.Axis{{Name: name, From: -1}, {Name: "y", From: 1e18}},
	}
	g.AddLine(name, texts)
	return &widget.Widget{Lang: locale.English, Grid: g}
}

func testTips(t *testing.T, browser *chromium.Tab) {
	r := open(t, browser, grid("x", "a 007", "a 12345678901", "", "a 3", "b -4", "b -2"))
	r.types("\t")
	r.sees(".tip", "x = −1, y = 1000000000000000000 x: a 007")
	r.types(kb.ArrowLeft + kb.ArrowDown + kb.ArrowRight)
	r.sees(".tip", "x = 0, y = 1000000000000000000 x: a 12345678901")
	r.types(kb.ArrowRight + kb.ArrowRight)
	r.sees(".tip", "x = 1, y = 1000000000000000000")
	r.types(kb.ArrowUp)
	r.sees(".tip", "x = 1, y = 1000000000000000001 x: b -2")
	r.finds(`$(".tip").getBoundingClientRect().right <= 360`)
	r.types(kb.Escape)
	r.finds(`!$(".tip").checkVisibility() && !$(".frame").checkVisibility()`)

	corner := chromium.Eval[struct{ X, Y float64 }](r.Tab, `(({x, y}) => ({X: x, Y: y}))(document.querySelector("svg").getBoundingClientRect())`)
	r.Point(corner.X+150, corner.Y+95)
	r.sees(".tip", "~ b -4")
	r.Point(1, 1)
	r.finds(`!$(".tip").checkVisibility()`)
	r.Tap(corner.X+95, corner.Y+5)
	r.Await(`$(".tip").innerText.endsWith("a 3")`)
	r.finds(fmt.Sprintf(`(box => Math.hypot(box.x - %v, box.y - %v, box.width - 100) < 1)($(".frame").getBoundingClientRect())`, corner.X, corner.Y))
	r.Emulate("print", "light")
	r.finds(`document.querySelector("svg").checkVisibility() && !$(".tip").checkVisibility()`)
}

func testTextStaysText(t *testing.T, browser *chromium.Tab) {
	const markup = `</script><u>{0}$&`
	w := board(locale.English, takeUpToThree(), 1)
	w.Board.Title, w.Board.Players, w.Board.Names = markup, [2]string{markup, markup}, widget.NewTexts([]string{markup, markup})
	r := open(t, browser, w)
	r.presses(markup)
	r.sees(".board", strings.ReplaceAll("@ Start ~ @ (moves first) ~ @ You have won! ~ @: @ → @", "@", markup))

	r = open(t, browser, grid(markup, slices.Repeat([]string{markup}, 6)...))
	r.types("\t")
	r.sees(".tip", strings.ReplaceAll("@ = −1, ~ @: @", "@", markup))
}

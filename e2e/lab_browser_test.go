//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gamebook/gamebook/internal/kernel/jupyter"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
)

// A labTab is JupyterLab in a browser. Its scripts know the open notebook as nb.
type labTab struct {
	*chromium.Tab
	server *labServer
}

func openLab(t *testing.T) labTab {
	tab := labTab{chromium.Start(t), startLab(t)}
	tab.Resize(1300, 1000)
	tab.Open(tab.server.address + "/lab?token=" + tab.server.token)
	tab.Await(`document.querySelector(".jp-Launcher") && !document.querySelector("#jupyterlab-splash")`)
	return tab
}

// openNotebook gives a command of JupyterLab's that opens a notebook, and waits for its kernel.
func (tab labTab) openNotebook(command, args string) {
	tab.Run(fmt.Sprintf(`window.nb = null; jupyterapp.commands.execute(%q, %s).then(opened => { window.nb = opened })`, command, args))
	tab.Await(`nb.context.isReady && nb.sessionContext.session.kernel.connectionStatus === "connected" && nb.sessionContext.kernelDisplayStatus === "idle"`)
}

// write replaces the notebook's cells.
func (tab labTab) write(cells ...string) {
	tab.Run(fmt.Sprintf(`const cells = nb.model.sharedModel, old = cells.cells.length;
		cells.insertCells(old, %s.map(source => ({cell_type: "code", source, metadata: {trusted: true}})));
		cells.deleteCellRange(0, old);
		nb.content.activeCellIndex = 0`, jupyter.JSON(cells)))
}

// runAll starts the cells. When all have ended, ran is true.
func (tab labTab) runAll() {
	tab.Run(`window.ran = false; jupyterapp.commands.execute("notebook:run-all-cells").finally(() => { window.ran = true })`)
}

func (tab labTab) awaitEnd() {
	tab.server.await("the cells to end", func() bool {
		return chromium.Eval[bool](tab.Tab, `ran && nb.sessionContext.kernelDisplayStatus === "idle"`)
	})
}

// labOutputs is the text under each cell.
const labOutputs = `nb.content.widgets.map(cell => cell.outputArea?.node.textContent ?? "")`

func (tab labTab) outputs() []string { return chromium.Eval[[]string](tab.Tab, labOutputs) }

func (tab labTab) awaitOutput(text string) {
	tab.Await(fmt.Sprintf(`%s.some(text => text.includes(%q))`, labOutputs, text))
}

// labShown begins a selector of something in the notebook that is in front.
const labShown = ".jp-NotebookPanel:not(.lm-mod-hidden) "

func (tab labTab) pressStop() { tab.Click(labShown + `[data-command="notebook:interrupt-kernel"]`) }

// typeInCell types into the first cell. \t is the Tab key, and \r is Enter.
func (tab labTab) typeInCell(keys string) {
	tab.Click(labShown + ".jp-Cell .cm-content")
	tab.Do(chromedp.KeyEvent(keys))
}

func (tab labTab) typeInBox(line string) {
	const box = labShown + ".jp-Stdin-input"
	tab.Click(box)
	tab.Do(chromedp.KeyEvent(line + "\r"))
}

// labPlots is the markup of the plots that are drawn. A board stands in for its picture.
const labPlots = `[...nb.node.querySelectorAll(".jp-OutputArea-output :is(svg, img)")]
	.map(e => e.closest("gamebook-widget")?.shadowRoot?.querySelector(".board") ?? e)
	.filter(e => e.clientWidth > 200 && e.clientHeight > 40 && e.naturalWidth !== 0).map(e => e.outerHTML)`

// TestLabInTheBrowser does as a pupil would. It leaves screenshots among the
// test's artifacts: see "go test -artifacts".
func TestLabInTheBrowser(t *testing.T) {
	tab := openLab(t)
	tab.openNotebook("docmanager:open", `{path: "notebooks/ege-21.ipynb"}`)
	tab.changeTheTarget()

	tab.openNotebook("notebook:create-new", `{cwd: "", kernelName: "gamebook"}`)
	tab.completeAName()
	tab.stopAFlood()
	tab.runAllWithASlip()
	tab.answerAQuestion()
	tab.clickAButton()
	tab.runGonbsDOMExample()
	tab.playAndPoint()
	tab.openAsAStranger()
	tab.server.stop(syscall.SIGINT)
}

func (tab labTab) changeTheTarget() {
	plots := strings.Count(tab.server.read("11 класс/notebooks/ege-21.ipynb"), ".Show()")
	solve := func(answer int) []string {
		tab.runAll()
		tab.awaitEnd()
		tab.awaitOutput(fmt.Sprintf("Task 21 answer: %d", answer))
		tab.Await(fmt.Sprintf("%s.length === %d", labPlots, plots))
		tab.Run(`[...nb.node.querySelectorAll(".jp-OutputArea-output")].find(e => e.innerText.includes("Task 21 answer")).scrollIntoView()`)
		tab.Screenshot(fmt.Sprint("answer-", answer))
		return chromium.Eval[[]string](tab.Tab, labPlots)
	}
	before := solve(30)
	tab.Run(`const cell = nb.content.widgets.find(c => c.model.getMetadata("tags")?.includes("parameters")).model.sharedModel;
		cell.setSource(cell.getSource().replace("Target = 77", "Target = 75").replace(/First *= 7/, "First = 8"))`)
	after := solve(28)
	if text := strings.Join(tab.outputs(), "\n"); plots < 3 || strings.Contains(text, "Task 21 answer: 30") || slices.Equal(before, after) {
		tab.server.Errorf("the %d plots, or the answer, did not change with Target:\n%s", plots, text)
	}
}

func (tab labTab) completeAName() {
	tab.typeInCell("plots.")
	tab.Await(`nb.node.querySelector(".jp-mod-completer-enabled")`)
	tab.Do(chromedp.KeyEvent("\t"))
	tab.Await(`[...document.querySelectorAll(".jp-Completer:not(.lm-mod-hidden) .jp-Completer-item")].some(e => e.dataset.value === "Over")`)
	tab.Screenshot("tab")
	tab.Do(chromedp.KeyEvent("\x1b"))
}

func (tab labTab) stopAFlood() {
	tab.write("for {\n\tfmt.Println(1)\n}", `fmt.Println("queued")`)
	tab.runAll()
	tab.awaitOutput("too much output")
	tab.pressStop()
	tab.expectOutputs("stop", "1\n1\n~too much output~interrupted~", "")
}

func (tab labTab) runAllWithASlip() {
	tab.write("var Target = 75,", `fmt.Println("second")`, `fmt.Println("third")`)
	tab.runAll()
	tab.expectOutputs("slip", "cell [~], line 1: ~", "", "")
}

func (tab labTab) answerAQuestion() {
	tab.write("var n int\nfmt.Print(\"Сколько камней? \")\nfmt.Scan(&n)\nfmt.Println(2 * n)")
	tab.runAll()
	tab.typeInBox("21")
	tab.expectOutputs("input", "Сколько камней? ~21~42\n")
}

func (tab labTab) clickAButton() {
	tab.write(`import "github.com/janpfeifer/gonb/gonbui/widgets"
%%
clicks := widgets.Button("Move").WithHtmlId("move").Done().Listen()
fmt.Println("waiting")
<-clicks.C
fmt.Println("clicked")`)
	tab.runAll()
	tab.awaitOutput("waiting")
	tab.Click("#move")
	tab.expectOutputs("button", "~waiting\n~clicked\n~")
}

// runGonbsDOMExample leaves out the cells that prepare gonb's own checkout. Its
// examples of comms and widgets race against a clock, and would fail on a busy machine.
func (tab labTab) runGonbsDOMExample() {
	const twice = "~This is a test!~And a second test.~This is a test!~And a second test.~"
	tab.write(tab.server.gonbExample("dom")[3:]...)
	tab.runAll()
	tab.expectOutputs("dom", twice, "ok")
}

// playAndPoint uses a board and a strip, with keys that JupyterLab has its own uses for.
// The key that saves must still reach JupyterLab.
func (tab labTab) playAndPoint() {
	tab.write(`game := solver.FromMoves(func(n int) []int { return []int{n - 1, n - 2}[:min(n, 2)] })
plots.GameBoard(game, 7).Show()
plots.GameStrip(game, plots.Over("n", 0, 20), func(n int) int { return n }).Show()`, "")
	tab.runAll()
	tab.awaitEnd()
	tab.Await(`(window.roots = [...nb.node.querySelectorAll("gamebook-widget")].map(w => w.shadowRoot)).filter(Boolean).length === 2`)
	middle := func(element string) [2]float64 {
		return chromium.Eval[[2]float64](tab.Tab, `(box => [box.x + box.width / 2, box.y + box.height / 2])(`+element+`.getBoundingClientRect())`)
	}
	at := middle(`roots[0].querySelector(".moves button")`)
	tab.Do(chromedp.MouseClickXY(at[0], at[1]))
	tab.Await(`roots[0].querySelector(".position").innerText === "5"`)
	tab.Do(chromedp.KeyEvent(kb.ArrowDown + "\r"))
	tab.Await(`roots[0].querySelector(".position").innerText === "2"`)

	tab.Do(chromedp.KeyEvent("\t\t\t\t\t" + kb.ArrowRight + kb.ArrowDown))
	tab.Await(`roots[1].querySelector(".tip").innerText.includes("Best moves: 15")`)
	tab.Screenshot("board")
	at = middle(`roots[1].querySelector(".frame")`)
	tab.Do(chromedp.KeyEvent(kb.Escape))
	tab.Point(at[0], at[1])
	tab.Await(`roots[1].querySelector(".tip").innerText.startsWith("n = 16")`)

	tab.Run(`jupyterapp.commands.commandExecuted.connect((_, {id}) => { window.saving ||= id === "docmanager:save" })`)
	chromium.Eval[bool](tab.Tab, `nb.context.rename("played.ipynb").then(() => true)`) // or saving asks for a name
	tab.Do(chromedp.KeyEvent("s", chromedp.KeyModifiers(kb.ModifierCtrl)))
	tab.Await(`window.saving`)
}

// openAsAStranger opens a copy of the saved notebook that Jupyter does not trust, as it
// does one that came by mail. That shows the pictures alone.
func (tab labTab) openAsAStranger() {
	s := tab.server
	chromium.Eval[bool](tab.Tab, `nb.context.save().then(() => true)`)
	// Any change spoils Jupyter's signature.
	s.write("11 класс/mailed.ipynb", strings.Replace(s.read("11 класс/played.ipynb"), "plots.Over(", "plots.Over( ", 1))
	var contents struct{ Message string }
	if status := s.ask(http.MethodGet, "contents/mailed.ipynb", s.token, &contents); status != http.StatusOK || contents.Message != "" {
		s.Errorf("Jupyter finds the saved notebook invalid: status %d, %s", status, contents.Message)
	}
	tab.Run(`jupyterapp.commands.execute("docmanager:open", {path: "mailed.ipynb", kernelPreference: {shouldStart: false}}).then(opened => { window.nb = opened })`)
	tab.Await(`nb.context.path === "mailed.ipynb" && nb.context.isReady && !nb.model.cells.get(0).trusted && ` + labPlots + ".length === 2")
	tab.Screenshot("untrusted")
}

// expectOutputs waits for the cells to end, and then for the text under each. ~ stands for anything.
func (tab labTab) expectOutputs(name string, want ...string) {
	tab.server.Helper()
	tab.awaitEnd()
	defer tab.Screenshot(name)
	// JupyterLab draws long text a little at a time.
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		got := tab.outputs()
		if slices.EqualFunc(got[:len(want)], want, testenv.Matches) {
			return
		}
		if time.Now().After(deadline) {
			tab.server.Fatalf("%s: the cells show %.500q, want %q", name, got, want)
		}
	}
}

package studio

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
)

// pasted is the game of [ege21], with one sentence that is no part of it.
const (
	stray  = "По пятницам Петя ходит дважды. "
	pasted = `Два игрока, Петя и Ваня, играют в следующую игру. Перед игроками лежат две кучи камней. Первый ход делает Петя.
За один ход игрок может добавить в одну из куч один камень или увеличить количество камней в куче в два раза. ` + stray + `
Игра завершается в тот момент, когда суммарное количество камней в кучах становится не менее 77. Победителем считается игрок,
сделавший последний ход. В начальный момент в первой куче было 7 камней, во второй куче — S камней; 1 ≤ S ≤ 69.
Задание 19. Известно, что Ваня выиграл своим первым ходом после неудачного первого хода Пети. Укажите минимальное значение S,
когда такая ситуация возможна.`

	target   = `#form input[value="77"]` // the field for N
	editor   = "editor?name=p.yaml"
	answered = "18; 31 34; 30"
)

func TestFromAPasteToMarks(tt *testing.T) {
	t := newTeacher(tt)
	t.visit("")
	t.look("start")
	t.replace("#paste", "", pasted)
	t.see(".gap", strings.TrimSpace(stray))
	t.look("gap")
	t.Click(".gap button")
	t.Press(kb.Backspace)
	t.seeAnswers("18")
	t.see(".sentences", "×2")
	t.look("reading")

	t.Click("#next")
	t.see("#statement .document", "не менее 77")
	t.look("form")
	t.replace(target, "77", "81")
	t.seeAnswers("19") // (7, 19) → (7, 38) → (7, 76)
	t.see("#statement .document", "не менее 81")

	t.Click("#order")                      // at once: the link must wait for the file
	t.see(".desk .note.bad", "а нужно 30") // one question has few answers
	wantIn(t, t.text("Задача.yaml"), "N: 81")
	t.Run(element("[name=variants]") + ".select()")
	t.Press("3")
	t.Await(element("iframe") + `?.srcdoc.includes("Вариант")`)
	t.look("order")
	t.Run(element("#folder") + ".select()")
	t.Press("11b" + kb.Enter)

	t.see("h1", "11b варианты 1–3")
	t.look("handout")
	t.Await(element("iframe") + `.contentDocument?.querySelectorAll(".tag-sheet").length === 3`)
	t.Run(`document.addEventListener("load", ({target}) => target.contentWindow.print = () => window.printed = target.contentDocument, true)`)
	t.Click("[data-upto]")
	t.Await(`window.printed?.querySelector(".tag-key table") && !printed.querySelector(".tag-variant")`)

	_, right, _ := strings.Cut(strings.Fields(t.text("11b/answers.csv"))[1], ";")
	t.drop(".dropzone", "класс.csv", "ФИО;Вариант;19\nУченик 1;1;"+right+"\nУченик 2;2;1\n")
	t.see(".note.good", "2 из 2")
	t.look("marks")
	wantIn(t, t.text("11b/marks.csv"), "Ученик 1;1;1;1", "Ученик 2;2;0;0")
}

func TestTheFormAndTheTextFollowEachOther(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.visit(editor)
	t.seeAnswers(answered)

	t.replace(target, "77", "7б")
	t.Await(element(target) + `.closest(".row").querySelector(".remark.bad")?.textContent === "здесь нужно целое число"`)
	t.seeAnswers("")
	t.look("mistake-in-the-form")
	t.Press(kb.Backspace + "5")
	t.awaitFile("p.yaml", strings.Replace(ege21, "77", "75", 1))

	t.openTab("source")
	t.replace("#text", "N: 75", "N: 91")
	t.Await(element(`#form input[value="91"]`))
	t.replace("#text", "x + 1", "х + 1")
	t.see(".lines > :nth-child(6) aside", "русская")
	t.look("mistake-in-the-text")

	for chromium.Eval[bool](t.Tab, element("#undo")+`.ariaDisabled === "false"`) {
		before := chromium.Eval[string](t.Tab, element("#text")+".value")
		t.Click("#undo")
		t.Await(element("#text") + ".value !== " + jsonOf(before) + " && !" + element("#form") + ".inert")
	}
	t.seeAnswers(answered)
	t.awaitFile("p.yaml", ege21)
	t.Click("#redo")
	t.Await(element("#text") + ".value !== " + jsonOf(ege21))
}

func TestTheFormFollowsItsOwnFields(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.put("p.yaml", strings.Replace(ege21, "vary: S in 1..N - K - 1\n", "", 1))
	t.visit(editor)
	t.replace(`#form input[value="S"]`, "S", "T")
	t.see(`[data-row^="vary"]`, "T")

	t.put("q.yaml", strings.NewReplacer("K, S", "7, S", "N - K - 1", "N - 8").Replace(ege21))
	t.see("#saving", "Сохранено")
	t.visit("editor?name=q.yaml")
	t.replace(`[name="start.pile.0"]`, "7", "")
	t.see(".remark", "")
	t.Press("12")
	t.Await(element(`[name="vary.range.0.high"]`) + `.value === "N - 13"`)
	t.awaitFile("q.yaml", "N - 13")
}

func TestABrowserThatKeepsNothingStillSaves(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	pages := t.handler
	t.stop()
	t.handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/assets/page.js" {
			script, _ := assets.ReadFile("assets/page.js")
			write(w, http.StatusOK, "text/javascript", `for (const store of ["localStorage", "sessionStorage"])
				Object.defineProperty(window, store, {get() { throw new Error("denied") }});`+string(script))
			return
		}
		pages.ServeHTTP(w, r)
	})
	t.start()
	t.visit(editor)
	t.replace(target, "77", "81")
	t.awaitFile("p.yaml", "N: 81")
}

func TestAnOrderOutlivesAVisitToItsProblem(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.visit("order?name=p.yaml")
	t.Run(element("[name=variants]") + ".select()")
	t.Press("7")
	t.Click(".choices a")
	t.seeAnswers(answered)
	t.replace(`[name="moves.0.amount"]`, "1", "3")
	t.awaitFile("p.yaml", "x + 3")
	t.see("#saving", "Сохранено")
	t.Run("history.back()")
	t.Await(element("iframe") + `?.srcdoc.match(/3\sкамня/) && ` + element("[name=variants]") + `.value === "7"`)
}

func TestUnderstandingByKeyboard(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.visit(editor)
	t.see("#statement .document", "Задание 21")
	t.Run(element("[aria-controls=statement]") + ".focus()")
	for _, view := range [][2]string{{"pictures", "Стратегия"}, {"reasoning", "S = 30"}, {"python", "def "}} {
		t.Press(kb.ArrowRight)
		t.see("#"+view[0]+" .document", view[1])
		t.look(view[0])
	}
	t.Press(kb.ArrowRight + kb.Tab + kb.Tab + kb.ArrowDown + kb.Tab + "31 33" + kb.Enter)
	t.see("[data-slot=verdict]", "S = 33 не подходит")
	t.look("check")

	t.openTab("game")
	board := element("#game .document > div") + `?.shadowRoot.querySelector("gamebook-widget").shadowRoot`
	t.Await(board + `?.querySelector(".moves button")`)
	t.Run(board + `.querySelector(".moves button").focus()`)
	t.Press(kb.Enter)
	t.Await(board + `.querySelectorAll(".record li").length === 2`)
	t.look("game")

	t.Click("[data-lang=en]")
	t.see("#order", "Make variants")
	t.openTab("statement")
	t.see("#statement .document", "Petya")
	if russian := chromium.Eval[string](t.Tab, `/.*\p{Script=Cyrillic}.*/u.exec(document.body.innerText)?.[0] ?? ""`); russian != "" {
		t.Errorf("the English page has %q", russian)
	}
	t.look("english")
}

func TestAHeavyProblemShowsNoOldAnswers(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.visit(editor)
	t.seeAnswers(answered)
	t.openTab("source")
	const heavy = "piles: s\nmoves:\n  - x - k * k for k in 1..isqrt(x)\nstart: S\nvary: S in 1..9000000\nquestions:\n  q: count where L\n"
	if readable := chromium.Eval[string](t.Tab, "{"+replacement("#text", ege21, heavy)+shownAnswers+
		` + document.querySelectorAll("#results .document:not([inert])").length}`); readable != "…; …; …0" {
		t.Errorf("right after the edit, the answers and the count of views are %q", readable)
	}
	t.see(".summary .progress", "Ищем ответ на вопрос q")
	t.seeAnswers("")
	t.look("progress")
	t.Click(".summary .cancel")
	t.see(".summary .cancelled", "Прервано")
	t.waitUntil("the solving has ended", func() bool { return t.running.Load() == 0 })
	t.replace("#text", heavy, ege21)
	t.seeAnswers(answered)
}

func TestAChangeMadeElsewhereIsNotLost(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	other := t.inAnotherTab()
	other.visit(editor)
	t.Front()
	t.visit(editor)
	t.replace(target, "77", "81")
	other.Front()
	other.see("#notice", "изменили в другом окне")
	other.Await(element(`#form input[value="81"]`))
	other.Open("about:blank")

	t.Front()
	for i, c := range []struct{ button, kept, copied, copy string }{
		{"#keep-mine", "# page 0", "# Notepad 0", "p (2).yaml"},
		{"#take-theirs", "# Notepad 1", "# page 1", "p (3).yaml"},
	} {
		round := string(rune('0' + i))
		t.openTab("source")
		t.stop() // so that both change before the page can look
		t.put("p.yaml", "# Notepad "+round+"\n"+ege21)
		t.replace("#text", "", "# page "+round+"\n")
		t.start()
		t.see("#conflict", "изменили в другом окне")
		t.look("conflict")
		wantIn(t, t.text("p.yaml"), "# Notepad "+round)
		t.Click(c.button)
		t.awaitFile(c.copy, c.copied)
		t.awaitFile("p.yaml", c.kept)
		t.see("#saving", "Сохранено")
		t.see(".lines", c.kept)
	}

	_ = os.Remove(filepath.Join(t.dir, "p.yaml"))
	t.see("#gone", "удалён")
	t.Click("#restore")
	t.awaitFile("p.yaml", "# Notepad 1")
}

func TestWhatIsTypedOutlivesTheProgram(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.visit(editor)
	t.seeAnswers(answered)
	t.stop()
	t.replace(target, "77", "81")
	t.see("#stopped", "закрыта")
	t.see("#saving", "Не сохранено")
	t.seeAnswers("")
	t.look("stopped")
	t.start()
	t.awaitFile("p.yaml", "N: 81")
	t.see("#statement .document", "не менее 81")

	// This time she closes the page too.
	t.stop()
	t.replace(target, "81", "85")
	t.see("#stopped", "закрыта")
	t.Run(`Event.prototype.preventDefault = () => {}`) // as if she agreed to leave
	t.Open("about:blank")
	t.start()
	t.visit(editor)
	t.see("#notice", "восстановлены")
	t.awaitFile("p.yaml", "N: 85")
}

func TestWorkIsNamedAndPutAway(tt *testing.T) {
	testenv.Slow(tt)
	t := newTeacher(tt)
	t.visit("")
	t.Click("[data-create=demo-2025]")
	t.seeAnswers("60; 62 63; 64")
	t.Run(element("#title") + ".select()")
	t.Press("11b: may")
	t.Click("#order") // the field has not lost the focus yet
	t.see(".choices li:has(:checked)", "11b may")
	t.Click("a.home")
	t.see(".start .entries", "11b may")
	t.Click(`[data-discard="p.yaml"]`)
	t.see(".note.good", "trash")
	wantIn(t, t.text("trash/p.yaml"), ege21)
	t.Click("[data-restore]")
	t.see(`[data-discard="p.yaml"]`, "")

	t.drop("#paste", "from a colleague.yaml", ege21)
	t.seeAnswers(answered)
	t.visit("")
	t.seeAnswers(answered) // the paste is still there
}

// BenchmarkKeystroke times an edit of N in the form, from the key until the page has
// painted the answers, and the pictures too.
func BenchmarkKeystroke(b *testing.B) {
	for _, name := range []string{"demo-2021", "demo-2024", "demo-2026"} {
		b.Run(name, func(b *testing.B) {
			t := newTeacher(b)
			t.visit("")
			t.Click("[data-create=" + name + "]")
			t.see("#statement .document", "Петя")
			t.openTab("pictures")
			var answers, pictures []float64
			for i := 0; b.Loop(); i++ {
				t.Await("!" + element("#game .document") + ".inert")
				times := chromium.Eval[[]float64](t.Tab, `(async () => {
					const field = document.querySelector("#form [name='params.0']"), began = performance.now();
					const painted = async slot => {
						do await new Promise(requestAnimationFrame); while (document.querySelector("[data-slot=" + slot + "]").inert);
						await new Promise(setTimeout);
						return performance.now() - began;
					};
					field.focus();
					field.select();
					document.execCommand("insertText", false, Number(field.value) + `+[]string{"1", "-1"}[i%2]+`);
					return Promise.all(["answers", "pictures"].map(painted));
				})()`)
				answers, pictures = append(answers, times[0]), append(pictures, times[1])
			}
			slices.Sort(answers)
			slices.Sort(pictures)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(answers[len(answers)/2], "answers-ms")
			b.ReportMetric(pictures[len(pictures)/2], "pictures-ms")
			b.ReportMetric(slices.Max(pictures), "worst-ms")
			b.ReportMetric(slices.Max(pictures)/200, "worst/target")
		})
	}
}

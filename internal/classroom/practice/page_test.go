package practice_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/reasoning"
)

var english = classroom.Options{Lang: locale.English}

func TestInChromium(t *testing.T) {
	testenv.Slow(t)
	browser := chromium.Start(t)
	t.Run("verdicts", func(t *testing.T) { testVerdicts(t, browser) })
	t.Run("homework", func(t *testing.T) { testHomework(newPupil(t, browser)) })
	for name, test := range map[string]func(pupil){
		"the parser":      testTheParser,
		"progress":        testProgress,
		"no storage":      testWithoutStorage,
		"no scripts":      testWithoutScripts,
		"large games":     testLargeGames,
		"text stays text": testTextStaysText,
		"looks":           testLooks,
	} {
		t.Run(name, func(t *testing.T) {
			testenv.Slow(t)
			test(newPupil(t, browser))
		})
	}
}

// The answers of ege-21.yaml are 18; 31 34; 30.
func testHomework(p pupil) {
	p.opens(save(p.t, mustBuild(p.t, english, source("ege-21.yaml"))))
	p.sees(".bar", "Variant 1")
	p.sees(".tag-notice", "nothing")

	p.answers(0, "17")
	p.sees(".verdict", "The answer is wrong. S = 17 does not fit. From position (7, 17) Petya can move only to (8, 17), (7, 18), (14, 17), (7, 34), and~")
	p.answers(0, "20")
	p.sees(".verdict", "The answer is wrong. S = 20 fits, but is not the least.")
	p.answers(0, "1 8x")
	p.sees(".verdict", `"8x" is not a whole number.~`)
	p.answers(0, "S = 18")
	p.sees(".verdict", "The answer is right.")

	// The question supposes a poor move of Petya's, so the computer makes it.
	p.types(kb.Tab + kb.Tab + kb.Enter)
	p.sees(".playing .note", "Can Vanya win in 1 move? The computer makes a poor move~")
	p.reads(`onBoard(".status")[0].innerText`, "Petya: (7, 18) → (7, 36). Your move.")
	p.Run(`onBoard(".moves button").at(-1).click()`)
	p.reads(`onBoard(".status")[0].innerText`, "You have won!")
	p.presses("Close the board")
	p.reads(`document.activeElement.textContent`, "Play with S = 18")

	p.answers(1, "31 35")
	p.presses("Play with S = 35")
	p.reads(`onBoard(".position")[0].innerText + onBoard("select")[1].value`, "(7, 35)Petya (moves first)")
	p.presses("Close the board")
	p.answers(2, "33")
	p.presses("Play with S = 33")
	p.reads(`onBoard("select")[1].value`, "Vanya (moves second)")
	p.sees(".playing .note", "Can Vanya win in 2 moves?")
	p.sees(".score", "Solved: 1 of 3")

	p.sees(".worked", "nothing")
	p.presses("Show the solution")
	p.sees(".worked", "~Answer: 31, 34.~")
	p.finds(`$$(".worked svg").length > 2 && document.documentElement.scrollWidth <= 360`)
	p.presses("Hide the solution")
	p.sees(".worked", "nothing")
}

func testTheParser(p pupil) {
	pieces := []string{
		"31", "4", "007", "-5", "−", "–", "—", "‑", "-", "+", " ", " ", " ", ",", ";", ".", ":", "\u00a0", "\u0085", "\ufeff", "\t", "\v", "[", "]", "(", ")", "{", "}",
		"S", "Я", "𝑥", "=", "S = ", "и", "And", "Ответ:", "answer :", "нет", "Таких", "no", "match", "∅", "٣", "0x1", "1e3", "1_0",
		"9223372036854775807", "9223372036854775808", "-9223372036854775808",
	}
	r := rand.New(rand.NewPCG(3, 4))
	typed := make([]string, 40_000)
	for i := range typed {
		for range r.IntN(7) {
			typed[i] += pieces[r.IntN(len(pieces))]
		}
	}
	none, joining, opening := reasoning.AnswerWords()
	words := map[string][]string{"none": none, "joining": joining, "opening": opening}
	p.opens(save(p.t, mustBuild(p.t, english, source("one-pile.yaml"))))
	got := chromium.Eval[[]string](p.Tab, fmt.Sprintf(`%s.map(typed => parseAnswer(typed, %s).values?.join(" ") ?? "error")`, asJSON(typed), asJSON(words)))
	for i, text := range typed {
		want := "error"
		if values, err := reasoning.ParseAnswer(text); err == nil {
			want = strings.Trim(fmt.Sprint(values), "[]")
		}
		if got[i] != want {
			p.t.Fatalf("%q is read as %q, want %q", text, got[i], want)
		}
	}
}

func testProgress(p pupil) {
	drawn := func(seed int64) string {
		return save(p.t, mustBuild(p.t, classroom.Options{Lang: locale.English, Variants: 3, Seed: seed}, source("one-pile.yaml"), source("demo-2025")))
	}
	homework := drawn(1)
	p.opens(homework)
	p.sees(".bar", "Choose your variant")
	p.chooses("2")
	p.finds(`$$(".tag-problem").length === 2 && $$("input").at(-1).ariaLabel.includes("B21")`)
	p.answers(0, "1")
	p.Run(`$$("input")[1].focus()`)
	p.types("5 -")
	verdict := chromium.Eval[string](p.Tab, `$(".verdict").textContent`)

	p.opens(drawn(2))
	p.sees(".bar", "Choose your variant")
	p.chooses("2")
	p.reads(`$("input").value`, "")

	p.opens(homework)
	p.sees(".bar", "Variant 2 Another variant")
	p.reads(`$$("input").map(input => input.value).join("|")`, "1|5 -||||")
	p.finds(`$(".verdict").dataset.state === "wrong" && $(".verdict").textContent === ` + asJSON(verdict))

	for range 2 {
		p.Run(`$$("button").find(b => b.textContent === "Show the solution").click()`)
	}
	for task, answer := range chromium.Eval[[]string](p.Tab, `$$(".tag-question").map(q => q.innerText.match(/Answer: ([^.]*)/)[1])`) {
		p.answers(task, answer)
	}
	p.sees(".score", "All tasks are solved!")
	p.presses("Another variant")
	p.Await(`$(".choices")`)
	p.reads(`$$(".choices button").map(b => b.ariaLabel).join("|")`, "Variant 1|Variant 2, solved|Variant 3")

	p.chooses("2")
	p.presses("Start again")
	p.presses("Erase the answers")
	p.sees(".score", "Solved: 0 of 6")
	p.opens(homework)
	p.reads(`$$("input").map(input => input.value).join("|")`, "|||||")
}

// serve gives the page with a policy that adds to its own, and counts the requests for anything else.
func serve(t *testing.T, policy string, html func(address string) []byte) (address string, others *atomic.Int32) {
	others = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.RequestURI() != "/" {
			others.Add(1)
			return
		}
		w.Header().Set("Content-Security-Policy", policy)
		_, _ = w.Write(html("http://" + r.Host))
	}))
	t.Cleanup(server.Close)
	return server.URL, others
}

func testWithoutStorage(p pupil) {
	html := mustBuild(p.t, english, source("ege-21.yaml"))
	address, _ := serve(p.t, "sandbox allow-scripts", func(string) []byte { return html })
	p.opens(address)
	p.sees("main > .note", "This browser will not keep your answers~")
	p.answers(0, "18")
	p.sees(".score", "Solved: 1 of 3")
}

func testWithoutScripts(p pupil) {
	html := mustBuild(p.t, classroom.Options{Lang: locale.Russian}, source("ege-21.yaml"))
	address, _ := serve(p.t, "script-src 'none'", func(string) []byte { return html })
	p.Open(address)
	p.reads(`document.body.innerText`, "Две кучи камней. Тренажёр Чтобы проверять ответы, откройте этот файл в браузере~не работает.")
	p.Screenshot("no-scripts")
}

func testLargeGames(p pupil) {
	p.opens(save(p.t, mustBuild(p.t, english, source("demo-2025"))))
	p.answers(0, "15000")
	p.sees(".verdict", "The answer is wrong. S = 15000 is not in the answer, since smaller values fit.")
	p.sees(".plays", "The page has no board for S = 15000. Play against the computer")

	html, warnings, err := build(p.t, english, source(huge))
	if err != nil || len(warnings) != 1 || !testenv.Matches(warnings[0].String(), "problem.yaml: warning: the game is too large for a board in variant 1,~") {
		p.t.Fatal(err, warnings)
	}
	p.opens(save(p.t, html))
	p.answers(0, "100")
	p.sees(".verdict", "The answer is wrong. S = 100 does not fit.")
	p.sees(".plays", "This game is too large to be played in the page.")
}

func testTextStaysText(p pupil) {
	const markup = `</script><script>window.broken = true</script><img src=%[1]s/a onerror="window.broken = true"><section class="tag-task controls">`
	address, others := serve(p.t, "", func(address string) []byte {
		text := strconv.Quote(fmt.Sprintf(markup, address))
		return mustBuild(p.t, english, source(fmt.Sprintf("title: %s\ntext: %[1]s\nplayers: <i>Ann</i>, <u>$&{0}</u>\npiles: s\nmoves: [x + 1]\nend: s >= 9\n"+
			"start: S\nvary: S in 1..8\nquestions:\n  <s>:\n    text: %[1]s\n    ask: min S where W2\n", text)))
	})
	p.opens(address)
	p.answers(0, "7")
	p.sees(".verdict", "~whatever move <i>Ann</i> makes, <u>$&{0}</u> is sure to win~")
	p.presses("Play with S = 7")
	p.presses("Show the solution")
	p.sees(".worked", "~<i>Ann</i>~")
	p.answers(0, "<b>")
	p.sees(".verdict", `"<b>" is not~`)
	p.finds(`!window.broken && $$("input").length === 1 && !$("i, u, s, b")`)
	p.finds(`fetch("/b").then(() => false, () => true)`)
	if n := others.Load(); n > 0 {
		p.t.Errorf("%d requests left the page", n)
	}
}

// testLooks goes through the states of the page. With -artifacts it saves their pictures.
func testLooks(p pupil) {
	for _, lang := range []locale.Lang{locale.Russian, locale.English} {
		html := mustBuild(p.t, classroom.Options{Lang: lang, Variants: 30, Seed: 1}, source("ege-21.yaml"), source("demo-2025"))
		if len(html) > 2<<20 {
			p.t.Errorf("the page has %d bytes", len(html))
		}
		address := save(p.t, html)
		for _, width := range []int64{360, 1280} {
			shows := func(state, script string) {
				p.Run(script)
				p.finds(fmt.Sprintf(`document.documentElement.scrollWidth <= %d`, width))
				p.Screenshot(fmt.Sprintf("%s-%d-%s", lang, width, state))
			}
			p.Resize(width, 740)
			p.opens(address)
			shows("1-choice", "")
			p.chooses("7")
			shows("2-rules", "")
			for task, typed := range []string{"5", "30 200 1", "2O", "1000", "", "90"} {
				p.answers(task, typed)
			}
			shows("3-wrong", `$$(".tag-task")[0].scrollIntoView()`)
			shows("4-values", `$$(".controls")[1].scrollIntoView()`)
			shows("5-board", `$(".plays button").click()`)
			shows("6-second", `$$(".tag-task")[2].scrollIntoView()`)
			shows("7-solution", `$(".solution button").click(); $(".solution").scrollIntoView()`)
			shows("8-tree", `$$(".tag-question")[1].scrollIntoView()`)
			p.answers(2, chromium.Eval[string](p.Tab, `$$(".tag-question")[2].innerText.match(/: (\d+)/)[1]`))
			shows("9-right", `$$(".tag-task")[2].scrollIntoView()`)
			shows("10-end", `$("footer summary").click(); $("footer").scrollIntoView()`)
			p.Run(`localStorage.clear()`)
		}
	}
}

func TestTheSameInputGivesTheSamePage(t *testing.T) {
	opt := classroom.Options{Lang: locale.Russian, Variants: 3, Seed: 5}
	html := mustBuild(t, opt, source("no-repeat.yaml"), source("demo-2025"))
	if !bytes.Equal(html, mustBuild(t, opt, source("no-repeat.yaml"), source("demo-2025"))) {
		t.Error("the pages differ")
	}
	_, script, _ := bytes.Cut(html, []byte("<script>"))
	if bytes.Count(script, []byte("</")) != len([]string{"script", "body", "html"}) || bytes.Contains(script, []byte("<!--")) {
		t.Error("the script could end its element early")
	}
}

func TestARepeatedPictureIsHeldOnce(t *testing.T) {
	picture := slices.Concat([]byte(`<svg xmlns="http://www.w3.org/2000/svg"><text>`), bytes.Repeat([]byte("a"), 100<<10), []byte("</text></svg>"))
	src := source("one-pile.yaml")
	src.Data, src.Images = append(src.Data, "\ntext: '![piles](piles.svg)'\n"...), func(string) ([]byte, error) { return picture, nil }
	if size := len(mustBuild(t, classroom.Options{Lang: locale.English, Variants: 5}, src)); size < len(picture)*4/3 || size > 4*len(picture) {
		t.Errorf("the page has %d bytes", size)
	}
}

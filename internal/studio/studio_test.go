package studio

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/classroom"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// ege21 has the answers 18, then 31 and 34, and then 30.
const ege21 = `# Two piles.
piles: a, b
params: {N: 77, K: 7}
variants: N in 60..140, K in 4..12
moves:
  - x + 1
  - x * 2
end: a + b >= N
start: K, S
vary: S in 1..N - K - 1
questions:
  19: min S where some(W1)
  20: all S where W2
  21: min S where L2
`

// A desk is a studio with its folder, which at first holds p.yaml.
type desk struct {
	testing.TB
	dir     string
	handler http.Handler
}

func newDesk(tb testing.TB, lang locale.Lang) *desk {
	tb.Helper()
	d := &desk{TB: tb, dir: tb.TempDir()}
	var err error
	if d.handler, err = New(d.dir, lang); err != nil {
		tb.Fatal(err)
	}
	d.put("p.yaml", ege21)
	return d
}

func (d *desk) put(name, text string) {
	d.Helper()
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o666); err != nil {
		d.Fatal(err)
	}
}

func (d *desk) text(name string) string {
	d.Helper()
	data, err := os.ReadFile(filepath.Join(d.dir, name))
	if err != nil {
		d.Fatal(err)
	}
	return string(data)
}

func (d *desk) ask(ctx context.Context, method, target string, body io.Reader) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	d.handler.ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, "/"+target, body))
	return w
}

func (d *desk) get(target string) *httptest.ResponseRecorder {
	return d.ask(d.Context(), http.MethodGet, target, nil)
}

func jsonOf[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// An outcome is all that a job has sent.
type outcome struct {
	slots   map[string]string
	remarks []remark
	file    *download
	next    string
}

func (d *desk) job(target, body string) outcome {
	d.Helper()
	o := outcome{slots: map[string]string{}}
	updates := json.NewDecoder(d.ask(d.Context(), http.MethodPost, target, strings.NewReader(body)).Body)
	for {
		var u update
		switch err := updates.Decode(&u); {
		case err != nil:
			d.Fatalf("%s was cut off: %v", target, err)
		case u.Done:
			return o
		case u.Remarks != nil:
			o.remarks = u.Remarks
		case u.File != nil:
			o.file = u.File
		case u.Go != "":
			o.next, o.slots[notesSlot] = u.Go, string(u.HTML)
		case u.Slot != "":
			o.slots[u.Slot] = string(u.HTML) + u.Page
		}
	}
}

func (o outcome) answers() (values []string) {
	for _, match := range regexp.MustCompile(`<dd>(.*?)</dd>`).FindAllStringSubmatch(o.slots["answers"], -1) {
		values = append(values, match[1])
	}
	return values
}

func wantIn(tb testing.TB, text string, parts ...string) {
	tb.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.ReplaceAll(text, "\u00a0", " "), part) {
			tb.Errorf("no %q in %.1500s", part, text[max(0, strings.Index(text, "<main")):])
		}
	}
}

func TestEveryViewIsSent(t *testing.T) {
	d := newDesk(t, locale.Russian)
	o := d.job("solve?name=p.yaml", jsonOf(task{Text: ege21}))
	if want := []string{"18", "31 34", "30"}; !slices.Equal(o.answers(), want) || o.remarks != nil {
		t.Errorf("got %q and %v, want %q", o.answers(), o.remarks, want)
	}
	wantIn(t, o.slots["statement"], "не менее 77")
	wantIn(t, o.slots["pictures"], "picture strip", "picture map", "picture tree")
	wantIn(t, o.slots["reasoning"], "S = 30")
	wantIn(t, o.slots["python"], "moves")
	wantIn(t, o.slots["game"], "<gamebook-widget")

	wantIn(t, d.job("check?name=p.yaml", jsonOf(task{Text: ege21, Question: "20", Answer: "31, 34"})).slots["mark"], "Верно")
	wantIn(t, d.job("check?name=p.yaml", jsonOf(task{Text: ege21, Question: "20", Answer: "31 33"})).slots["verdict"], "S = 33 не подходит")
	if f := d.job("workbook?name=p.yaml", jsonOf(task{Text: ege21})).file; f == nil || f.Name != "p.xlsx" || !bytes.HasPrefix(f.Data, []byte("PK")) {
		t.Error("no workbook")
	}
}

func TestAMistakeHasItsPlaceAndNoAnswers(t *testing.T) {
	d := newDesk(t, locale.Russian)
	for _, c := range []struct {
		old, slip string
		line      int
		says      string
	}{
		{"x + 1", "х + 1", 6, "русская"},
		{"x * 2", "x // (a - a)", 7, "ноль"},
		{"end: a", "\tend: a", 8, "табул"},
		{"where L2", "where L2 // 0", 14, "ноль"}, // the questions before it have answers
	} {
		o := d.job("solve?name=p.yaml", jsonOf(task{Text: strings.Replace(ege21, c.old, c.slip, 1)}))
		i := slices.IndexFunc(o.remarks, func(r remark) bool { return !r.IsWarning })
		if i < 0 || o.remarks[i].Line != c.line || !strings.Contains(o.remarks[i].Text, c.says) || len(o.slots) > 0 {
			t.Errorf("%q gave %+v and %d results", c.slip, o.remarks, len(o.slots))
		}
	}
}

func TestACancelledJobLeavesNothing(t *testing.T) {
	d := newDesk(t, locale.English)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for target, body := range map[string]string{"solve?name=p.yaml": jsonOf(task{Text: ege21}), "make": jsonOf(testOrder())} {
		if sent := d.ask(ctx, http.MethodPost, target, strings.NewReader(body)).Body; sent.Len() > 0 {
			t.Errorf("%s sent %s", target, sent)
		}
	}
	if entries, _ := os.ReadDir(d.dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}

func testOrder() order {
	return order{Problems: []string{"p.yaml"}, Variants: "2", Seed: "5", From: "3", Lang: "ru", Moodle: true, Folder: "11b"}
}

func TestAHandoutIsTheCommands(t *testing.T) {
	d := newDesk(t, locale.English)
	if o := d.job("make", jsonOf(testOrder())); o.next != "handout?name=11b" {
		t.Fatalf("got %+v", o)
	}
	files, _, err := classroom.Build(t.Context(), []classroom.Source{{Name: "p.yaml", Data: []byte(ege21)}},
		classroom.Options{Variants: 2, Seed: 5, Skip: 2, Lang: locale.Russian, Moodle: true})
	if err != nil {
		t.Fatal(err)
	}
	page := d.get("handout?name=11b").Body.String()
	for _, f := range files {
		if got := d.get(address("file", "11b/"+f.Name)); !bytes.Equal(got.Body.Bytes(), f.Data) {
			t.Errorf("%s differs", f.Name)
		}
		if !strings.HasPrefix(f.Name, "variants/") {
			wantIn(t, page, "11b%2F"+f.Name)
		}
	}
	sheet := regexp.MustCompile(`(?s)<main>.*?</section>`)
	if preview := d.job("preview", jsonOf(testOrder())).slots["sheet"]; preview == "" || sheet.FindString(preview) != sheet.FindString(d.text("11b/students.html")) {
		t.Error("the preview is not the first sheet")
	}

	// The same name makes another folder, and later variants go on after all that were made.
	later := testOrder()
	later.From = "9"
	if o := d.job("make", jsonOf(later)); o.next != address("handout", "11b (2)") {
		t.Errorf("the second went to %s", o.next)
	}
	wantIn(t, d.get("order?name=11b&for=retake").Body.String(), `name="from" value="11"`, `name="seed" value="5"`, `value="11b — retake"`)
}

func TestAPrintedHandoutKeepsItsKey(t *testing.T) {
	d := newDesk(t, locale.English)
	o := testOrder()
	d.job("make", jsonOf(o))
	key := d.text("11b/answers.csv")

	o.Notebook = true
	if got := d.job("make?name=11b", jsonOf(o)); got.next != "handout?name=11b" || d.text("11b/students.ipynb") == "" {
		t.Errorf("adding a format gave %+v", got)
	}
	d.put("p.yaml", strings.Replace(ege21, "x + 1", "x + 2", 1))
	got := d.job("make?name=11b", jsonOf(o))
	if got.next != address("handout", "11b (2)") || d.text("11b/answers.csv") != key {
		t.Errorf("other rules gave %+v", got)
	}
	wantIn(t, got.slots[notesSlot], "this is a new handout")

	// A second class's marks do not hide the first's.
	for _, pupil := range []string{"Ученик 1", "Ученик 2"} {
		d.job("mark?name=11b&table=t.csv", "ФИО;Вариант;19;20;21\n"+pupil+";3;1;2;3\n")
	}
	wantIn(t, d.get("handout?name=11b").Body.String(), "11b%2Fmarks.csv", "11b%2Fearlier-1%2Fmarks.csv")
}

func TestHomeworkTellsOfVariantsThatATestHas(t *testing.T) {
	d := newDesk(t, locale.English)
	o := testOrder() // variants 3 and 4
	d.job("make", jsonOf(o))
	_ = os.Remove(filepath.Join(d.dir, "p.yaml"))
	d.put("renamed.yaml", "title: Another\n"+ege21)
	wantIn(t, d.get("order?name=11b&for=homework").Body.String(), `value="renamed.yaml" checked`)
	d.put("p.yaml", strings.Replace(ege21, "x + 1", "x + 2", 1))
	wantIn(t, d.get("order?name=11b&for=homework").Body.String(), "have changed since")

	o.Problems, o.From, o.Folder = []string{"renamed.yaml"}, "4", "home"
	wantIn(t, d.job("make", jsonOf(o)).slots[notesSlot], "&#34;11b&#34; has some of these variants too. Here their numbers are: 4.")
	o.From = "6"
	if notes := d.job("make", jsonOf(o)).slots[notesSlot]; notes != "" {
		t.Errorf("new variants gave %s", notes)
	}
}

func TestABadOrderNamesItsFault(t *testing.T) {
	d := newDesk(t, locale.English)
	for says, spoil := range map[string]func(*order){
		"tick at least one":  func(o *order) { o.Problems = nil },
		"number of variants": func(o *order) { o.Variants = "30.5" },
		"first variant":      func(o *order) { o.From = "999" },
		"number of the set":  func(o *order) { o.Seed = "" },
		"a name":             func(o *order) { o.Folder = " " },
		"not a name in":      func(o *order) { o.Problems = []string{"../p.yaml"} },
	} {
		o := testOrder()
		spoil(&o)
		wantIn(t, d.job("make", jsonOf(o)).slots[notesSlot], says)
	}
	d.put("p.yaml", strings.Replace(ege21, "60..140, K in 4..12", "77..78", 1))
	if o := d.job("preview", jsonOf(testOrder())); o.slots["sheet"] != "" || !strings.Contains(o.slots[notesSlot], "good variant") {
		t.Errorf("with too few variants, the preview gave the notes %s", o.slots[notesSlot])
	} else if strings.Contains(o.slots[notesSlot], "--from") || strings.Contains(o.slots[notesSlot], "^") {
		t.Errorf("the notes are for a terminal: %s", o.slots[notesSlot])
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)><script>alert(2)</script></textarea>`
	d := newDesk(t, locale.Russian)
	name := "'&lt;b&gt; #%3C.yaml"
	text := "# " + markup + "\ntitle: " + markup + "\ntext: " + markup + "\nplayers: [" + markup + ", Ваня]\n" + strings.Replace(ege21, "19:", markup+":", 1)
	d.put(name, text)
	d.put("bad.yaml", strings.Replace(ege21, "x + 1", markup, 1))
	o := testOrder()
	o.Problems, o.Folder = []string{name}, markup

	var shown []string
	for _, job := range []outcome{
		d.job(address("solve", name), jsonOf(task{Text: text})), d.job("read", "Петя играет в "+markup+". Сколько камней лежит перед игроками в куче?"),
		d.job("preview", jsonOf(o)), d.job("check?name=p.yaml", jsonOf(task{Text: ege21, Question: markup, Answer: markup})),
	} {
		if len(job.slots) == 0 {
			t.Errorf("a job showed nothing: %+v", job)
		}
		for _, html := range job.slots {
			shown = append(shown, html)
		}
	}
	for _, page := range []string{"", address("editor", name), "editor?name=bad.yaml", address("editor", markup), address("order", name), address("handout", markup)} {
		shown = append(shown, d.get(page).Body.String())
	}
	for _, html := range shown {
		if live := regexp.MustCompile(`<img[^>]*onerror|<script>alert`).FindString(html); live != "" {
			t.Errorf("%s is live in %.300s", live, html)
		}
	}
}

func TestAPageInTheFolderCannotActAsTheStudio(t *testing.T) {
	d := newDesk(t, locale.English)
	d.put("x.html", "<script></script>")
	d.put("x.js", "")
	for _, show := range []string{"show", "show=live"} {
		policy := d.get("file?name=x.html&" + show).Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "sandbox") || strings.Contains(policy, "allow-scripts") && strings.Contains(policy, "allow-same-origin") {
			t.Errorf("%s has the policy %s", show, policy)
		}
		if got := d.get("file?name=x.js&" + show).Header().Get("Content-Type"); got != "application/octet-stream" {
			t.Errorf("a script is served as %s", got)
		}
	}
}

package studio

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/testenv/chromium"
	"github.com/gamebook/gamebook/internal/text/locale"
)

// A teacher uses a studio in Chromium, on a small laptop.
type teacher struct {
	*desk
	*chromium.Tab
	*site
}

// A site serves a studio under a prefix, as package loopback does.
type site struct {
	address string
	server  *http.Server
	running atomic.Int32 // requests
}

func newTeacher(tb testing.TB) *teacher {
	tb.Helper()
	t := &teacher{Tab: chromium.Start(tb), desk: newDesk(tb, locale.Russian), site: &site{address: "127.0.0.1:0"}}
	t.start()
	tb.Cleanup(t.stop)
	t.Resize(1366, 650)
	return t
}

func (t *teacher) start() {
	t.Helper()
	listener, err := net.Listen("tcp", t.address)
	if err != nil {
		t.Fatal(err)
	}
	t.address = listener.Addr().String()
	t.server = &http.Server{Handler: http.StripPrefix("/token", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.running.Add(1)
		defer t.running.Add(-1)
		t.handler.ServeHTTP(w, r)
	}))}
	go t.server.Serve(listener) //nolint:errcheck // it ends when it is closed
}

func (t *teacher) stop() { _ = t.server.Close() }

func (t *teacher) inAnotherTab() *teacher { return &teacher{t.desk, t.NewTab(t.TB), t.site} }

func (t *teacher) visit(page string) {
	t.Helper()
	t.Open("http://" + t.address + "/token/" + page)
}

func element(selector string) string { return "document.querySelector(" + jsonOf(selector) + ")" }

// textOf is a script for the text of an element, or of the document that it shows.
func textOf(selector string) string {
	return fmt.Sprintf(`(e => (e?.firstChild?.shadowRoot?.lastChild ?? e)?.textContent.replace(/\s+/g, " ") ?? "")(%s)`, element(selector))
}

// see waits until an element is shown, and has this text in it.
func (t *teacher) see(selector, text string) {
	t.Helper()
	t.Await(fmt.Sprintf(`document.readyState === "complete" && %[1]s?.checkVisibility() && !%[1]s.closest("[inert]") && %s.includes(%s)`, element(selector), textOf(selector), jsonOf(text)))
}

const shownAnswers = `[...document.querySelectorAll(".answers dd")].map(e => e.textContent).join("; ")`

func (t *teacher) seeAnswers(answers string) {
	t.Helper()
	t.Await(`document.readyState === "complete" && ` + shownAnswers + " === " + jsonOf(answers))
}

// replacement is a script that selects old in a field, and pastes over it.
func replacement(selector, old, pasted string) string {
	return fmt.Sprintf(`const field = %s, from = field.value.indexOf(%s);
		if (from < 0) throw new Error("no such text");
		field.focus();
		field.setSelectionRange(from, from + %[2]s.length);
		document.execCommand("insertText", false, %s);`, element(selector), jsonOf(old), jsonOf(pasted))
}

func (t *teacher) replace(selector, old, pasted string) {
	t.Helper()
	t.Run(replacement(selector, old, pasted))
}

func (t *teacher) openTab(panel string) {
	t.Helper()
	t.Click("[aria-controls=" + panel + "]")
}

func (t *teacher) drop(selector, name, text string) {
	t.Helper()
	t.Run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %s));
		%s.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));`, jsonOf(text), jsonOf(name), element(selector)))
}

func (t *teacher) waitUntil(what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting until ", what)
		}
	}
}

// awaitFile waits until a file has this text in it.
func (t *teacher) awaitFile(name, text string) {
	t.Helper()
	t.waitUntil(name+" has "+text, func() bool {
		data, _ := os.ReadFile(filepath.Join(t.dir, name))
		return strings.Contains(string(data), text)
	})
}

// look checks what any screen must keep to, light and dark.
func (t *teacher) look(name string) {
	t.Helper()
	for _, scheme := range []string{"dark", "light"} {
		t.Emulate("screen", scheme)
		t.Screenshot(name + "-" + scheme)
	}
	faults := chromium.Eval[[]string](t.Tab, `[
		...[...document.querySelectorAll("html, .column")].filter(e => e.scrollWidth > e.clientWidth).map(e => "too wide: " + e.cloneNode().outerHTML),
		...document.documentElement.scrollHeight > innerHeight ? ["the whole page scrolls"] : [],
		...[...document.querySelectorAll("a, button, input, select, textarea, iframe")]
			.filter(e => e.checkVisibility() && !(e.ariaLabel || e.title || e.labels?.length || e.matches("a, button") && /\p{L}/u.test(e.textContent)))
			.map(e => "no name: " + e.outerHTML)]`)
	for _, fault := range faults {
		t.Errorf("%s: %s", name, fault)
	}
}

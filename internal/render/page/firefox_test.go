package page

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/testenv"
)

// inFirefox opens a page in a frame as wide as a phone, and returns the value of
// a script in which page is that frame's document.
func inFirefox(t *testing.T, page []byte, script string) string {
	if testing.Short() {
		t.Skip("starts a browser")
	}
	firefox := testenv.Program(t, "firefox-esr", "firefox")
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	defer cancel()
	result := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.RequestURI {
		case "/": // Firefox exits once this has loaded and its screenshot is taken
			fmt.Fprintf(w, `<!DOCTYPE html><meta charset="utf-8"><script>function probe(page) {%s}
				function tell(frame) {
					const request = new XMLHttpRequest();
					request.open('POST', '/result', false);
					try { request.send(String(probe(frame.contentDocument))) } catch (e) { request.send(String(e)) }
				}</script><iframe src="/page" width="390" height="700" onload="tell(this)"></iframe>`, script)
		case "/page":
			_, _ = w.Write(page)
		case "/result":
			value, _ := io.ReadAll(r.Body)
			result <- string(value)
		default:
			http.NotFound(w, r)
		}
	}))
	defer server.Close()

	// With this server as its proxy, Firefox's own requests go no further.
	profile, preferences := t.TempDir(), `user_pref("network.proxy.type", 1); user_pref("network.proxy.failover_direct", false);`
	address, _ := url.Parse(server.URL)
	for _, kind := range []string{"http", "ssl"} {
		preferences += fmt.Sprintf(`user_pref("network.proxy.%s", %q); user_pref("network.proxy.%[1]s_port", %[3]s);`, kind, address.Hostname(), address.Port())
	}
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(ctx, firefox, "--headless", "--no-remote", "--profile", profile, "--screenshot", filepath.Join(profile, "page.png"), server.URL)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	cmd.WaitDelay = 5 * time.Second
	log, err := cmd.CombinedOutput()
	if len(result) == 0 {
		t.Fatalf("no result from Firefox: %v\n%s", err, log)
	}
	return <-result
}

func TestInFirefox(t *testing.T) {
	long := strings.Repeat("101,", 100)
	cells := []notebook.Cell{
		md("# Title\n## a\n## b\n$\\frac{1}{2}$\n\n> [!TIP]-\n> folded\n\n" + strings.Repeat("|wide", 60) + "\n" + strings.Repeat("|-", 60) + "\n\n" + long),
		code("source()", prints(long), shows("image/png", png64(2000)), shows(svgType, `<svg width="3000" height="90"><g/></svg>`)),
	}
	for _, markup := range unsafeMarkup {
		cells = append(cells, everywhere(markup)...)
	}
	failed := inFirefox(t, draw(t, Options{}, append(cells, md("last"))...).HTML, `
		const find = selector => page.querySelector(selector), box = selector => find(selector).getBoundingClientRect();
		const shownAfterClick = (control, selector) => (find(control).click(), find(selector).checkVisibility());
		return Object.entries({
			'no script ran': !page.defaultView.ran,
			'the last cell is whole': find('main>section:last-child>p').textContent == 'last',
			'it fits a phone': page.documentElement.scrollWidth <= 390,
			'a fraction is stacked': box('mfrac>:first-child').bottom <= box('mfrac>:last-child').top,
			'a picture is decoded': find('.gb-figure img').naturalWidth == 2000,
			'printed text keeps its line': box('.gb-text').height < 60,
			'a wide table shows once': find('.gb-screen').checkVisibility() && !find('.gb-paper').checkVisibility(),
			'a callout unfolds': !find('.gb-callout>p').checkVisibility() && shownAfterClick('.gb-callout>summary', '.gb-callout>p'),
			'code hides': find('.gb-code pre').checkVisibility() && !shownAfterClick('header input', '.gb-code pre'),
		}).filter(([, holds]) => !holds).map(([claim]) => claim);`)
	if failed != "" {
		t.Errorf("not true in Firefox: %s", failed)
	}
}

package preview

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestServer(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(path, text string) error { return os.WriteFile(filepath.FromSlash(path), []byte(text), 0o666) }
	if err := errors.Join(
		os.Mkdir("site", 0o777), write("secret", "outside"), write("site/.gamebook", "hidden"),
		os.Mkdir("site/.old", 0o777), write("site/.old/a.html", "hidden"),
		write("site/я #1.html", "<head></head>from disk"), write("site/bad.html", "last good"), write("site/a.pdf", "%PDF"),
		write("site/stray.html", "of a deleted notebook"),
	); err != nil {
		t.Fatal(err)
	}
	_ = os.Symlink("../secret", "site/link") // where links cannot be made, it is just missing
	s, err := Start("site", 0, locale.English)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	if !strings.HasPrefix(s.URL(), "http://127.0.0.1:") {
		t.Errorf("serving at %s", s.URL())
	}
	s.Show(View{Home: "я #1.html", Pages: []Page{
		{Name: "я #1.html", Notebook: "я #1.ipynb", Building: true, Warnings: []string{"<i>dead link"}},
		{Name: "bad.html", Notebook: "<b>.ipynb", Error: "<u>first\n<s>rest", Outdated: true, FailedRun: NewContent([]byte("so far"))},
		{Name: "new.html", Error: "not JSON", Content: NewContent([]byte("empty"))},
	}})

	for _, test := range []struct {
		method, path, host string
		status             int
		want               string
	}{
		{"GET", "", "", 200, "</head>from disk"},
		{"GET", "%D1%8F%20%231.html", "localhost:1", 200, "from disk"},
		{"GET", "?status", "", 200, `"building":true`},
		{"GET", "?status", "", 200, `1 warning`},
		{"GET", "?status", "", 200, `&lt;i&gt;dead link`},
		{"GET", "?status", "", 200, `Failed: <a href=\"/bad.html\">&lt;b&gt;.ipynb</a>`},
		{"GET", "?failed", "", 200, "from disk"},
		{"GET", "bad.html", "", 200, "last good<style"},
		{"GET", "bad.html?status", "", 200, "&lt;u&gt;first</summary>"},
		{"GET", "bad.html?status", "", 200, "&lt;s&gt;rest</pre>"},
		{"GET", "bad.html?failed", "", 200, "so far<style"},
		{"GET", "new.html", "", 200, "empty<style"},
		{"GET", "stray.html", "", 200, "No notebook"},
		{"GET", "a.pdf", "[::1]:1", 200, "%PDF"},
		{"GET", "later.html", "", 404, "<script"},
		{"GET", ".gamebook", "", 404, "no page"},
		{"GET", "x/../%2egamebook", "", 404, "no page"},
		{"GET", ".gamebook?status", "", 200, `"version":""`},
		{"GET", ".old/a.html", "", 404, "no page"},
		{"GET", "link", "", 404, "no page"},
		{"GET", "%2e%2e/secret", "", 404, "no page"},
		{"GET", "", "other.test", 403, "only at"},
		{"GET", "", "localhost.other.test", 403, "only at"},
		{"PUT", "a.pdf", "", 405, "only be read"},
	} {
		req, err := http.NewRequestWithContext(t.Context(), test.method, s.URL()+test.path, nil)
		if err != nil {
			t.Fatal(err)
		}
		req.Host = test.host // only the header: the request still goes to our server
		reply, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(reply.Body)
		reply.Body.Close()
		text := strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&").Replace(string(body)) // as JSON has them
		if reply.StatusCode != test.status || !strings.Contains(text, test.want) {
			t.Errorf("%+v: got %d %.400q", test, reply.StatusCode, body)
		}
	}
}

// TestThePolicyKeepsThePagesOwnScript matters because a browser obeys only the first script-src.
func TestThePolicyKeepsThePagesOwnScript(t *testing.T) {
	s, err := Start(t.TempDir(), 0, locale.English)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for _, c := range []struct{ own, allowed string }{{"", ""}, {"script-src 'sha256-a+/='; ", " 'sha256-a+/='"}} {
		reply := httptest.NewRecorder()
		s.servePage(reply, http.StatusOK, []byte(`<meta http-equiv="Content-Security-Policy" content="`+c.own+`default-src 'none'"></head>`), status{})
		want := regexp.MustCompile(`content="connect-src 'self'; script-src 'nonce-\w+'` + regexp.QuoteMeta(c.allowed) + `; default-src 'none'"`)
		if !want.MatchString(reply.Body.String()) {
			t.Errorf("got %.200s", reply.Body)
		}
	}
}

func TestAFolderKeepsItsPortIfItCan(t *testing.T) {
	dir := t.TempDir()
	start := func(port int) *Server {
		s, err := Start(dir, port, locale.English)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { s.Close() })
		return s
	}
	probe, err := Start(dir, usualPort(dir), locale.English)
	if err != nil {
		t.Skip("another program has the usual port")
	}
	probe.Close()
	first, second := start(0), start(0)
	if _, err := Start(dir, second.addr.Port, locale.English); err == nil {
		t.Error("a port that was asked for, and is taken, gave no error")
	}
	first.Close()
	if again := start(0); again.URL() != first.URL() {
		t.Errorf("served at %s, and then at %s", first.URL(), again.URL())
	}
}

package preview

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gamebook/gamebook/internal/text/locale"
)

func TestServer(t *testing.T) {
	t.Chdir(t.TempDir())
	write := func(path, text string) error { return os.WriteFile(filepath.FromSlash(path), []byte(text), 0o666) }
	if err := errors.Join(
		os.Mkdir("site", 0o777), write("secret", "outside"), write("site/.env", "hidden"),
		write("site/я #1.html", "<head></head>from disk"), write("site/bad.html", "last good"), write("site/a.pdf", "%PDF"),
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
	s.Show(View{Home: "я #1.html", Pages: map[string][]byte{"bad.html": []byte("the error")}})

	for _, test := range []struct {
		method, path, host string
		status             int
		want               string
	}{
		{"GET", "", "", 200, "</script></head>from disk"},
		{"GET", "%D1%8F%20%231.html", "localhost:1", 200, "from disk"},
		{"GET", "bad.html", "", 200, "the error<script"},
		{"GET", "a.pdf", "[::1]:1", 200, "%PDF"},
		{"GET", "later.html", "", 404, "<script"},
		{"GET", ".env", "", 404, "no page"},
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
		if reply.StatusCode != test.status || !strings.Contains(string(body), test.want) {
			t.Errorf("%+v: got %d %q", test, reply.StatusCode, body)
		}
	}
}

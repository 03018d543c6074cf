package loopback

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/gamebook/gamebook/internal/testenv"
	"github.com/gamebook/gamebook/internal/testenv/chromium"
)

// The guards rest on what a browser sends: our own origin with a form, "null" with
// the form of a sandboxed page, and none with its link.
func TestWhatABrowserSends(t *testing.T) {
	testenv.Slow(t)
	s := start(t, t.TempDir(), 0, t.TempDir(), http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		if req.URL.Path == "/sandboxed" {
			w.Header().Set("Content-Security-Policy", "sandbox allow-scripts allow-forms")
		}
		fmt.Fprintf(w, `<!doctype html>%s %s <a href="next">link</a><form method="post" action="next"><button>form</button></form>`, req.Method, req.URL.Path)
	}))
	tab := chromium.Start(t)
	for _, tt := range []struct{ page, click, want string }{
		{"own", "button", "POST /next"},
		{"sandboxed", "a", "GET /next"},
		{"sandboxed", "button", "Start gamebook again"},
	} {
		tab.Open(s.url() + tt.page)
		tab.Click(tt.click)
		tab.Await(fmt.Sprintf("document.body?.innerText.includes(%q)", tt.want))
	}
}

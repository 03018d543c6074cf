package loopback

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
)

// ask sends a request as it is written, with TOKEN and PORT filled in.
func (s *testServer) ask(head string) (*http.Response, string) {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.listener.Addr().String())
	must(s.t, err)
	defer conn.Close()
	fill := strings.NewReplacer("TOKEN", s.Token, "SHORT", s.Token[:len(s.Token)-1], "PORT", fmt.Sprint(s.Port), "\n", "\r\n")
	go fmt.Fprint(conn, fill.Replace(head+"\n\n")) // the server may answer before it has read all
	resp, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(s.t, err)
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body)
	return resp, string(body)
}

func TestGuards(t *testing.T) {
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(w http.ResponseWriter, req *http.Request) { fmt.Fprint(w, "page ", req.URL.RequestURI()) })
	mux.HandleFunc("/list/", func(http.ResponseWriter, *http.Request) {})
	mux.Handle("/a/saved", http.RedirectHandler("next?x=1", http.StatusSeeOther))
	s := start(t, t.TempDir(), 0, t.TempDir(), mux)

	const host = " HTTP/1.1\nHost: 127.0.0.1:PORT"
	tests := []struct {
		request string
		status  int
		want    string // the body, or where a redirect leads
	}{
		{"GET /TOKEN/" + host, 200, "page /"},
		{"GET /TOKEN/%D1%8F%2F1.yaml?v=2" + host, 200, "page /%D1%8F%2F1.yaml?v=2"},
		{"GET /TOKEN/ HTTP/1.1\nHost: LocalHost:PORT", 200, "page /"},
		{"POST /TOKEN/" + host + "\nOrigin: http://127.0.0.1:PORT", 200, "page /"},
		{"POST /TOKEN/ HTTP/1.1\nHost: localhost:PORT\nOrigin: http://localhost:PORT", 200, "page /"},
		{"GET /TOKEN/" + host + "\nSec-Fetch-Site: cross-site", 200, "page /"}, // a link on a sandboxed page
		{"GET /TOKEN/" + host + "\nCookie: " + strings.Repeat("a", 60_000), 200, "page /"},

		{"GET /TOKEN?lang=en" + host, 307, "/TOKEN/?lang=en"},
		{"GET /TOKEN/list" + host, 307, "/TOKEN/list/"},
		{"GET /TOKEN//a/../../b" + host, 307, "/TOKEN/b"},
		{"POST /TOKEN/a/saved" + host, 303, "/TOKEN/a/next?x=1"},

		{"GET /" + host, 403, ""},
		{"GET /favicon.ico" + host, 403, ""},
		{"GET /SHORT/" + host, 403, ""},
		{"GET /TOKENA/" + host, 403, ""},
		{"GET /TOKEN%2Fa" + host, 403, ""},
		{"GET //TOKEN/" + host, 403, ""},
		{"GET /a/../TOKEN/" + host, 403, ""},
		{"GET /?TOKEN" + host, 403, ""},
		{"OPTIONS *" + host, 403, ""},
		{"GET /TOKEN/ HTTP/1.0", 403, ""},
		{"GET /TOKEN/ HTTP/1.1\nHost: 127.0.0.1", 403, ""},
		{"GET /TOKEN/ HTTP/1.1\nHost: 127.0.0.1:1", 403, ""},
		{"GET /TOKEN/ HTTP/1.1\nHost: site.example:PORT", 403, ""},
		{"GET /TOKEN HTTP/1.1\nHost: localhost.site.example:PORT", 403, ""},
		{"POST /TOKEN/" + host + "\nOrigin: null", 403, ""},
		{"POST /TOKEN/" + host + "\nOrigin: ", 403, ""},
		{"GET /TOKEN/" + host + "\nOrigin: https://site.example", 403, ""},
		{"POST /TOKEN/" + host + "\nOrigin: http://127.0.0.1:1", 403, ""},
		{"POST /TOKEN/" + host + "\nOrigin: http://127.0.0.1:PORT\nOrigin: null", 403, ""},

		{"POST /TOKEN/" + host + "\nContent-Length: 16777217", 413, "This is too large: the studio takes up to 16 MB at a time.\n"},
	}
	for _, tt := range tests {
		resp, got := s.ask(tt.request) //nolint:bodyclose // ask has closed it
		if to := resp.Header.Get("Location"); to != "" {
			got = strings.Replace(to, s.Token, "TOKEN", 1)
		}
		ok := got == tt.want
		if tt.status == http.StatusForbidden {
			ok = strings.Contains(got, "Start gamebook again") && strings.Contains(got, "Запустите gamebook") && !strings.Contains(got, s.Token)
		}
		if !ok || resp.StatusCode != tt.status {
			t.Errorf("%.200q: got %d %q, want %d %q", tt.request, resp.StatusCode, got, tt.status, tt.want)
		}
		if resp.Header.Get("Referrer-Policy") != "same-origin" || resp.Header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%.200q: the headers are %v", tt.request, resp.Header)
		}
	}
	if _, got := s.ask("GET /TOKEN/" + host + "\nCookie: " + strings.Repeat("a", maxHeader+8192)); !strings.Contains(got, "431") { //nolint:bodyclose // likewise
		t.Errorf("a huge header got %q", got)
	}
}

func TestBodyOfUnknownLengthIsLimited(t *testing.T) {
	read := make(chan string, 1)
	s := start(t, t.TempDir(), 0, t.TempDir(), http.HandlerFunc(func(_ http.ResponseWriter, req *http.Request) {
		read <- fmt.Sprint(io.Copy(io.Discard, req.Body))
	}))
	for size, want := range map[int]string{maxBody: "16777216 <nil>", maxBody + 1: "16777216 http: request body too large"} {
		if resp, err := http.Post(s.url(), "", io.MultiReader(strings.NewReader(strings.Repeat("a", size)))); err == nil {
			_ = resp.Body.Close()
		}
		if got := <-read; got != want {
			t.Errorf("of %d bytes, the handler read %s, want %s", size, got, want)
		}
	}
}

// Package preview serves a folder of pages to this machine's browser, and makes
// an open page reload when it changes.
package preview

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// A Server serves a folder on the loopback interface. Its methods may be
// called at once from several goroutines.
type Server struct {
	dir    string
	url    string
	lang   locale.Lang // of what the server itself says
	server *http.Server
	view   atomic.Pointer[View]
}

// A View says what to serve apart from the files.
type View struct {
	Home  string            // the name of the page that / leads to; "" while there is none
	Pages map[string][]byte // by name, pages to serve in place of the files
}

// Start serves dir, which need not exist yet, on a port, or with 0 on a free one.
func Start(dir string, port int, lang locale.Lang) (*Server, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, err
	}
	s := &Server{dir: dir, lang: lang, url: "http://" + listener.Addr().String() + "/"}
	s.Show(View{})
	s.server = &http.Server{Handler: http.HandlerFunc(s.serve), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.server.Serve(listener) }() // it ends with Close
	return s, nil
}

// URL returns the address of the home page.
func (s *Server) URL() string { return s.url }

// Close stops the server, and drops its connections.
func (s *Server) Close() error { return s.server.Close() }

// Show replaces the view, which must not change afterwards.
func (s *Server) Show(view View) { s.view.Store(&view) }

func (s *Server) serve(w http.ResponseWriter, req *http.Request) {
	// A web site can point a name of its own at 127.0.0.1, and so read what is here.
	host := (&url.URL{Host: req.Host}).Hostname()
	if host != "127.0.0.1" && host != "::1" && !strings.EqualFold(host, "localhost") {
		http.Error(w, s.lang.Sprintf("The preview answers only at %s", s.url), http.StatusForbidden)
		return
	}
	if req.Method != http.MethodGet && req.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, s.lang.Sprintf("The preview can only be read."), http.StatusMethodNotAllowed)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")

	view := s.view.Load()
	name := strings.TrimPrefix(path.Clean("/"+req.URL.Path), "/")
	if name == "" {
		name = view.Home
	}
	if html, ok := view.Pages[name]; ok {
		servePage(w, req, http.StatusOK, fmt.Sprintf("%x", sha256.Sum256(html)), func() []byte { return html })
	} else if !s.serveFile(w, req, name) {
		servePage(w, req, http.StatusNotFound, "none", s.noPage)
	}
}

func (s *Server) noPage() []byte {
	const head = `<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>gamebook</title>`
	return fmt.Appendf(nil, "%s\n<p>%s</p>", head, s.lang.Sprintf("There is no page here yet. It will appear when it is built."))
}

// serveFile serves a file that lies in the folder and is not hidden, and
// reports whether name is one.
func (s *Server) serveFile(w http.ResponseWriter, req *http.Request, name string) bool {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return false
	}
	defer root.Close()
	info, err := fs.Stat(root.FS(), name)
	if err != nil || !info.Mode().IsRegular() || strings.Contains("/"+name, "/.") {
		return false
	}
	if path.Ext(name) != ".html" {
		http.ServeFileFS(w, req, root.FS(), name)
		return true
	}
	// If the file is replaced between Stat and ReadFile, the new page goes out with
	// the old version, which costs only a reload.
	servePage(w, req, http.StatusOK, fmt.Sprintf("%d-%d", info.ModTime().UnixNano(), info.Size()), func() []byte {
		html, _ := root.ReadFile(name)
		return html
	})
	return true
}

// servePage serves a page that reloads when its version changes. It calls html
// only if the body is wanted.
func servePage(w http.ResponseWriter, req *http.Request, status int, version string, html func() []byte) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set(versionHeader, version)
	w.WriteHeader(status)
	if req.Method == http.MethodGet {
		_, _ = w.Write(withReload(html(), version)) // the browser may have gone
	}
}

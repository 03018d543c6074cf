// Package preview serves a folder of pages to this machine's browser. To each
// page it adds a panel that tells how the builds stand (panel.go), and a script
// that reloads the page when it changes, and keeps the reader's place (assets).
package preview

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/gamebook/gamebook/internal/text/locale"
)

// What follows the ? in the address of a page. The script knows the first.
const (
	statusQuery = "status" // asks for the page's status, in JSON
	failedQuery = "failed" // asks for its failed run
)

// A Server serves a folder on the loopback interface. Its methods may be
// called at once from several goroutines.
type Server struct {
	dir      string
	listener net.Listener
	addr     *net.TCPAddr
	lang     locale.Lang // of what the server itself says
	server   *http.Server
	view     atomic.Pointer[View]
}

// Start serves dir, which need not exist yet, on a port. With 0 it takes the
// folder's usual port, or any other if that is not free.
func Start(dir string, port int, lang locale.Lang) (*Server, error) {
	listen := func(port int) (*net.TCPListener, error) {
		return net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	}
	listener, err := listen(cmp.Or(port, usualPort(dir)))
	if err != nil && port == 0 {
		listener, err = listen(0)
	}
	if err != nil {
		return nil, err
	}
	s := &Server{dir: dir, lang: lang, listener: listener, addr: listener.Addr().(*net.TCPAddr)}
	s.Show(View{})
	s.server = &http.Server{Handler: http.HandlerFunc(s.serve), ReadHeaderTimeout: 10 * time.Second}
	go func() { _ = s.server.Serve(listener) }() // it ends with Close
	return s, nil
}

// usualPort is the same for a folder every time, so that the tabs left open by
// one preview find the next. It is below the ports that systems deal out.
func usualPort(dir string) int {
	abs, _ := filepath.Abs(dir) // any port will do
	return 20000 + int(crc32.ChecksumIEEE([]byte(abs))%10000)
}

// URL returns the address of the home page.
func (s *Server) URL() string { return "http://" + s.addr.String() + "/" }

// Close stops the server, and drops its connections.
func (s *Server) Close() {
	_ = s.server.Close()
	_ = s.listener.Close() // the server may not have taken it yet
}

// Show replaces the view, which must not change afterwards.
func (s *Server) Show(view View) { s.view.Store(&view) }

func (s *Server) serve(w http.ResponseWriter, req *http.Request) {
	// A web site can point a name of its own at 127.0.0.1, and so read what is here.
	host := (&url.URL{Host: req.Host}).Hostname()
	if host != "127.0.0.1" && host != "::1" && !strings.EqualFold(host, "localhost") {
		http.Error(w, s.lang.Sprintf("The preview answers only at %s", s.URL()), http.StatusForbidden)
		return
	}
	if req.Method != http.MethodGet && req.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, s.lang.Sprintf("The preview can only be read."), http.StatusMethodNotAllowed)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")

	view, query := s.view.Load(), req.URL.Query()
	name := cmp.Or(strings.TrimPrefix(path.Clean("/"+req.URL.Path), "/"), view.Home)
	page, _ := view.page(name)
	content := page.Content
	if query.Has(failedQuery) && page.FailedRun != nil {
		content = page.FailedRun
	}
	var files fs.FS
	var fileVersion string // "" if there is no such file
	if root, err := os.OpenRoot(s.dir); err == nil {
		defer root.Close()
		files, fileVersion = root.FS(), versionOf(root.FS(), name)
	}
	status := s.status(view, name, content, fileVersion)

	switch {
	case query.Has(statusQuery):
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(status) // the browser may have gone
	case query.Has(failedQuery) && page.FailedRun == nil: // it has been mended
		http.Redirect(w, req, address(name, ""), http.StatusSeeOther)
	case content != nil:
		s.servePage(w, http.StatusOK, content.html, status)
	case fileVersion == "":
		s.servePage(w, http.StatusNotFound, s.noPage(), status)
	case path.Ext(name) == ".html":
		html, _ := fs.ReadFile(files, name) // if it has changed since, the page will reload
		s.servePage(w, http.StatusOK, html, status)
	default:
		http.ServeFileFS(w, req, files, name)
	}
}

// address returns the URL of a page, from the server's root.
func address(name, query string) string {
	return (&url.URL{Path: "/" + name, RawQuery: query}).String()
}

// versionOf returns a text that changes with a file, or "" unless name is a plain
// file that is not hidden.
func versionOf(files fs.FS, name string) string {
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() || strings.Contains("/"+name, "/.") {
		return ""
	}
	return fmt.Sprintf("%d-%d", info.ModTime().UnixNano(), info.Size())
}

// Package studio is the teacher's pages in a browser. It decides nothing about games or
// handouts: it calls what the commands call, and keeps the work in a [workdir.Dir].
//
// There are four pages, each with a template, a script and a file or two of handlers:
// start, editor, order and handout. All HTML is made here. Whatever may take long is
// a [job], which sends its results to the page piece by piece.
package studio

import (
	"embed"
	"net/http"
	"path"

	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/widget"
)

//go:embed assets
var assets embed.FS

// policy lets a page run only the studio's own scripts, and ask nothing of other servers.
const policy = "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
	"connect-src 'self'; frame-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"

// A studio serves the pages for one folder of work.
type studio struct {
	dir  *workdir.Dir
	lang locale.Lang // the system's
}

// New returns the studio for the folder dir. lang is the system's language. The handler
// trusts its requests, so package loopback must stand before it. Its links are relative,
// so it may be served under any prefix.
func New(dir string, lang locale.Lang) (http.Handler, error) {
	work, err := workdir.At(dir)
	if err != nil {
		return nil, err
	}
	s := &studio{work, lang}
	mux := http.NewServeMux()

	mux.Handle("GET /{$}", pageHandler(s, "start", (*visit).startPage))
	mux.Handle("POST /decode", callHandler(s, (*visit).decodeFile))
	mux.Handle("POST /read", jobHandler(s, (*job).read))
	mux.Handle("POST /create", callHandler(s, withJSON((*visit).create)))
	mux.Handle("POST /discard", callHandler(s, (*visit).discard))
	mux.Handle("POST /restore", callHandler(s, withJSON((*visit).restore)))

	mux.Handle("GET /editor", pageHandler(s, "editor", (*visit).editorPage))
	mux.Handle("POST /form", callHandler(s, withJSON((*visit).applyForm)))
	mux.Handle("POST /load", callHandler(s, (*visit).load))
	mux.Handle("POST /save", callHandler(s, withJSON((*visit).save)))
	mux.Handle("POST /copy", callHandler(s, withJSON((*visit).copy)))
	mux.Handle("POST /rename", callHandler(s, withJSON((*visit).rename)))
	mux.Handle("POST /solve", jobHandler(s, (*job).solve))
	mux.Handle("POST /check", jobHandler(s, (*job).check))
	mux.Handle("POST /program", jobHandler(s, (*job).programFile))
	mux.Handle("POST /workbook", jobHandler(s, (*job).workbookFile))

	mux.Handle("GET /order", pageHandler(s, "order", (*visit).orderPage))
	mux.Handle("POST /preview", jobHandler(s, (*job).preview))
	mux.Handle("POST /make", jobHandler(s, (*job).makeHandout))

	mux.Handle("GET /handout", pageHandler(s, "handout", (*visit).handoutPage))
	mux.Handle("POST /pdf", jobHandler(s, (*job).pdfFile))
	mux.Handle("POST /mark", jobHandler(s, (*job).mark))
	mux.HandleFunc("GET /file", s.serveFile)

	mux.HandleFunc("POST /ping", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	mux.HandleFunc("GET /assets/{name}", serveAsset)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Cache-Control", "no-store")
		mux.ServeHTTP(w, r)
	}), nil
}

// serveAsset sends a script or a style sheet. Their types do not come from package mime,
// since on Windows any program may have changed those.
func serveAsset(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	contentType := map[string]string{".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}[path.Ext(name)]
	switch data, err := assets.ReadFile("assets/" + name); {
	case err == nil:
		write(w, http.StatusOK, contentType, string(data))
	case name == "widget.js":
		write(w, http.StatusOK, contentType, widget.Source())
	case name == "theme.css":
		write(w, http.StatusOK, contentType, page.ThemeCSS())
	default:
		http.NotFound(w, r)
	}
}

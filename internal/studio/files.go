package studio

import (
	"io"
	"mime"
	"net/http"
	"path"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A page in the folder may be anyone's, so it gets either our origin or scripts, never both.
// With the origin, the studio can print it.
const (
	stillPolicy  = "sandbox allow-same-origin allow-modals; " + loadsNothing + "; frame-ancestors 'self'"
	activePolicy = "sandbox allow-scripts allow-modals allow-forms; script-src 'unsafe-inline'; " + loadsNothing + "; frame-ancestors 'self'"
	loadsNothing = "default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
)

// serveFile sends a file of the folder. With "show" in the query a page is shown, and with
// "show=live" its scripts run too. All else is for the browser to save.
func (s *studio) serveFile(w http.ResponseWriter, r *http.Request) {
	v := s.visit(r)
	f, err := s.dir.Open(v.name)
	if err != nil {
		v.showFailure(w, err)
		return
	}
	defer f.Close()
	if info, err := f.Stat(); err != nil || info.IsDir() {
		v.showFailure(w, message.Errorf("%s is not a file", v.name))
		return
	}
	header, query := w.Header(), r.URL.Query()
	if query.Has("show") && path.Ext(v.name) == ".html" {
		sandbox := stillPolicy
		if query.Get("show") == "live" {
			sandbox = activePolicy
		}
		header.Set("Content-Security-Policy", sandbox)
		header.Set("Content-Type", "text/html; charset=utf-8")
	} else {
		header.Set("Content-Type", "application/octet-stream")
		header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": v.downloadName(v.name)}))
	}
	_, _ = io.Copy(w, f)
}

// downloadName returns a name by which a handout's file can be told from others among the downloads.
func (v *visit) downloadName(name string) string {
	p, ok := productOf(name)
	if !ok {
		return path.Base(name)
	}
	return path.Base(path.Dir(name)) + " - " + v.lang.Sprintf(p.Title) + path.Ext(name)
}

package loopback

import (
	"cmp"
	"crypto/subtle"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

const (
	maxBody = 16 << 20
	// The cookies of every other program on localhost come along, whatever its port.
	maxHeader = 128 << 10
)

// A guard passes on only what comes from the server's own pages, or from someone who was given its address.
type guard struct {
	address
	next http.Handler
	lang locale.Lang
}

func (g guard) ServeHTTP(w http.ResponseWriter, req *http.Request) {
	w.Header().Set("Referrer-Policy", "same-origin") // the token is in every page's address
	w.Header().Set("X-Content-Type-Options", "nosniff")

	token, _, hasSlash := strings.Cut(strings.TrimPrefix(req.URL.EscapedPath(), "/"), "/")
	prefix := "/" + g.Token
	switch {
	case !g.isOurHost(req.Host) || !isOwnOrigin(req) || subtle.ConstantTimeCompare([]byte(token), []byte(g.Token)) != 1:
		const startAgain message.Format = "This address does not open the studio. Start gamebook again, and it will open the right page."
		w.Header().Set("Cache-Control", "no-store")
		http.Error(w, locale.Russian.Sprintf(startAgain)+"\n\n"+locale.English.Sprintf(startAgain), http.StatusForbidden)
	case req.ContentLength > maxBody:
		http.Error(w, g.lang.Sprintf("This is too large: the studio takes up to %d MB at a time.", maxBody>>20), http.StatusRequestEntityTooLarge)
	case !hasSlash:
		home := url.URL{Path: prefix + "/", RawQuery: req.URL.RawQuery}
		http.Redirect(w, req, home.String(), http.StatusTemporaryRedirect)
	default:
		limited := *req
		limited.Body = http.MaxBytesReader(w, req.Body, maxBody)
		http.StripPrefix(prefix, g.next).ServeHTTP(prefixedWriter{w, prefix}, &limited)
	}
}

// isOurHost is false for a web site that points a name of its own at 127.0.0.1.
func (g guard) isOurHost(host string) bool {
	u := url.URL{Host: strings.ToLower(host)}
	return (u.Hostname() == "127.0.0.1" || u.Hostname() == "localhost") && cmp.Or(u.Port(), "80") == strconv.Itoa(g.Port)
}

// isOwnOrigin is false for what the forms and scripts of other sites send, and of
// sandboxed pages, whose origin is "null". Following a link sends no origin.
func isOwnOrigin(req *http.Request) bool {
	for _, origin := range req.Header.Values("Origin") {
		if !strings.EqualFold(origin, "http://"+req.Host) {
			return false
		}
	}
	return true
}

// A prefixedWriter puts the token back into redirects, which [http.Redirect] and
// [http.ServeMux] write from the root even if they are given a relative address.
type prefixedWriter struct {
	http.ResponseWriter
	prefix string
}

func (w prefixedWriter) WriteHeader(code int) {
	if to := w.Header().Get("Location"); strings.HasPrefix(to, "/") {
		w.Header().Set("Location", w.prefix+to)
	}
	w.ResponseWriter.WriteHeader(code)
}

func (w prefixedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w prefixedWriter) Flush() {
	_ = http.NewResponseController(w.ResponseWriter).Flush() // the browser may have gone
}

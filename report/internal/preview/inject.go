package preview

import (
	"bytes"
	"crypto/rand"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"slices"

	"github.com/gamebook/gamebook/internal/text/lazy"
)

var (
	//go:embed assets/panel.css
	panelCSS string
	//go:embed assets/place.js
	placeJS string
	//go:embed assets/follow.js
	followJS string
)

// policyStart finds the start of a page's policy, and the scripts that it allows already.
var policyStart = lazy.Regexp(`(<meta http-equiv="Content-Security-Policy" content=")(?:script-src( [^;"]*); )?`)

// servePage serves a page with the panel and the script at its end. The page's
// policy, if it has one, is widened just enough for them.
func (s *Server) servePage(w http.ResponseWriter, code int, page []byte, st status) {
	nonce := rand.Text()
	if head, body, ok := bytes.Cut(page, []byte("</head>")); ok {
		head = policyStart().ReplaceAll(head, []byte("${1}connect-src 'self'; script-src 'nonce-"+nonce+"'${2}; "))
		// Nothing is painted until the script has found the reader's place.
		page = slices.Concat(head, []byte(`<link rel="expect" href="#gamebook-end" blocking="render"></head>`), body)
	}
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(code)
	_, _ = w.Write(slices.Concat(page[:end], s.panel(st, nonce), page[end:])) // the browser may have gone
}

func (s *Server) panel(st status, nonce string) []byte {
	data, _ := json.Marshal(st) // it is only strings and booleans
	return fmt.Appendf(nil, `<style>%s</style>
<aside id="gamebook-panel" lang="%s" data-status="%s" aria-live="polite">
<p data-when="building">%s</p><p data-when="stopped">%s</p><div></div>
</aside>
<script nonce="%s">"use strict"; {
%s%s}</script><i id="gamebook-end" hidden></i>
`, panelCSS, s.lang, html.EscapeString(string(data)),
		s.lang.Sprintf("Building…"),
		s.lang.Sprintf("The preview has stopped. This page will catch up when it runs again on port %d.", s.addr.Port),
		nonce, placeJS, followJS)
}

func (s *Server) noPage() []byte {
	const head = `<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark">` +
		`<meta name="viewport" content="width=device-width"><title>gamebook</title>`
	return fmt.Appendf(nil, "%s\n<p style=\"font-family:system-ui\">%s</p>", head, s.lang.Sprintf("There is no page here yet. It will appear when it is built."))
}

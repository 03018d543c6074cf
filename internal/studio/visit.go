package studio

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/gamebook/gamebook/internal/studio/workdir"
	"github.com/gamebook/gamebook/internal/text/locale"
	"github.com/gamebook/gamebook/internal/text/message"
)

// langCookie holds the language that was chosen on a page.
const langCookie = "gamebook-lang"

// A visit is one request.
type visit struct {
	*http.Request
	dir  *workdir.Dir
	lang locale.Lang
	name string // of the problem file or handout that it is about, if any
}

func (s *studio) visit(r *http.Request) *visit {
	return &visit{r, s.dir, s.langOf(r), r.URL.Query().Get("name")}
}

// langOf returns the chosen language, or else Russian if the system or the browser has it.
func (s *studio) langOf(r *http.Request) locale.Lang {
	if chosen, err := r.Cookie(langCookie); err == nil {
		if lang, err := locale.Parse(chosen.Value); err == nil {
			return lang
		}
	}
	if s.lang == locale.Russian || strings.HasPrefix(r.Header.Get("Accept-Language"), "ru") {
		return locale.Russian
	}
	return locale.English
}

// address returns the link to a page about a problem file or a handout.
func address(page, name string) string { return page + "?" + url.Values{"name": {name}}.Encode() }

// pageHandler serves the template of this name, with the data that load gives.
func pageHandler[Data any](s *studio, template string, load func(*visit) (Data, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.visit(r)
		if data, err := load(v); err != nil {
			v.showFailure(w, err)
		} else {
			write(w, http.StatusOK, "text/html", string(render(v.lang, template, data)))
		}
	}
}

func (v *visit) showFailure(w http.ResponseWriter, err error) {
	write(w, http.StatusNotFound, "text/html", string(render(v.lang, "failure", v.lang.ErrorText(err))))
}

func write(w http.ResponseWriter, status int, contentType, text string) {
	w.Header().Set("Content-Type", contentType+"; charset=utf-8")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text) // a browser that has gone needs no answer
}

// callHandler serves a quick call from a page. Its answer is JSON, or the text of an error.
func callHandler[Reply any](s *studio, call func(*visit) (Reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.visit(r)
		reply, err := call(v)
		if err != nil {
			v.refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(reply)
	}
}

func (v *visit) refuse(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		status, err = http.StatusRequestEntityTooLarge, message.Errorf("the studio takes at most %d MB at a time", large.Limit>>20)
	}
	http.Error(w, v.lang.ErrorText(err), status)
}

// withJSON gives a call the body of its request.
func withJSON[Body, Reply any](call func(*visit, Body) (Reply, error)) func(*visit) (Reply, error) {
	return func(v *visit) (reply Reply, err error) {
		var body Body
		if err := json.NewDecoder(v.Body).Decode(&body); err != nil {
			return reply, err
		}
		return call(v, body)
	}
}

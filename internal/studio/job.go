package studio

import (
	"encoding/json"
	"html/template"
	"io"
	"log"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
)

// A job is a visit that may take long. Its answer is a line of JSON for each [update].
// A page cancels it by dropping the request, which ends the visit's context.
type job struct {
	*visit
	body []byte

	sending sync.Mutex
	w       http.ResponseWriter
}

// An update is a piece of a job's results. It has one of its parts; job.js acts on each.
type update struct {
	Status string `json:"status,omitempty"` // how far the job has come

	Slot string        `json:"slot,omitempty"` // names the element that is to show HTML or Page
	HTML template.HTML `json:"html,omitempty"`
	Page string        `json:"page,omitempty"` // a whole page, with its own styles

	Remarks []remark  `json:"remarks,omitempty"` // all so far, to be shown beside their places
	File    *download `json:"file,omitempty"`
	Go      string    `json:"go,omitempty"` // the page to open next, with HTML as its notes

	Done bool `json:"done,omitempty"` // without this at its end, the answer was cut off
}

// A download is a file for the browser to save.
type download struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// notesSlot is where a page shows a job's error, if the job has no better place for it.
const notesSlot = "notes"

func jobHandler(s *studio, work func(*job) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		j := &job{visit: s.visit(r), w: w}
		// Only once the body is read does the server notice that a browser has gone.
		var err error
		if j.body, err = io.ReadAll(r.Body); err != nil {
			j.refuse(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/x-ndjson")
		if err := j.run(work); err != nil {
			j.conclude("", j.notes(err))
		}
		j.send(update{Done: true})
	}
}

func (j *job) run(work func(*job) error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			log.Printf("%v\n%s", fault, debug.Stack())
			err = message.Errorf("this is a fault in gamebook, and its window has the details: %v", fault)
		}
	}()
	return work(j)
}

// send passes an update to the page, unless the job has been cancelled.
func (j *job) send(u update) {
	j.sending.Lock()
	defer j.sending.Unlock()
	if j.Context().Err() == nil {
		_ = json.NewEncoder(j.w).Encode(u)
		_ = http.NewResponseController(j.w).Flush()
	}
}

func (j *job) status(format message.Format, args ...any) {
	j.send(update{Status: j.lang.Sprintf(format, args...)})
}

// conclude sends the page on to the next one, with the notes. Without a next, it shows them here.
func (j *job) conclude(next string, told notes) {
	u := update{Go: next, HTML: render(j.lang, "notes", told)}
	if next == "" {
		u.Slot = notesSlot
	}
	j.send(u)
}

// every calls f at intervals, until stop is called and has returned.
func every(interval time.Duration, f func()) (stop func()) {
	stopping := make(chan struct{})
	go func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				f()
			case <-stopping:
				return
			}
		}
	}()
	return func() { stopping <- struct{}{} }
}

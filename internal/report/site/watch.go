package site

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/gamebook/gamebook/internal/render/page"
	"github.com/gamebook/gamebook/internal/report/preview"
)

// Watch builds the pages, serves them on loopback, and builds them again as
// their notebooks, data and Go code change, until ctx ends. Failures are shown
// in the preview and do not end it; the files on disk keep their last good state.
// port is 0 for any free one, and serving is told the address.
func Watch(ctx context.Context, opts Options, port int, serving func(url string)) error {
	r, err := newReporter(opts)
	if err != nil {
		return err
	}
	defer r.close()
	r.previewing = true

	// An empty folder may fill, but a lone path that is not there is a slip.
	if _, err := os.Stat(r.Paths[0]); err != nil && len(r.Paths) == 1 {
		return plain(err)
	}
	now := r.survey()
	if err := r.check(now.sources); err != nil {
		return err
	}
	server, err := preview.Start(r.Out, port)
	if err != nil {
		return fmt.Errorf("cannot serve the preview: %w", err)
	}
	defer server.Close()
	serving(server.URL())

	w := &watcher{reporter: r, server: server, builds: map[string]*watched{}, echoes: newEchoes()}
	for {
		before := now
		now = w.round(ctx, before)
		settled := len(w.stale(now)) == 0 && !before.editedIn(now)
		if ctx.Err() != nil {
			return nil
		}
		if !settled {
			continue
		}
		r.Progress.Printf("Watching for changes; the preview is at %s. Ctrl-C stops.", server.URL())
		next, changed := w.await(ctx, func(next survey) bool { return !next.equal(now) })
		if !changed {
			return nil
		}
		w.echoes.rested(now.files, next.files)
		now = next
	}
}

// A watcher keeps a folder of pages up to date.
type watcher struct {
	*reporter
	server   *preview.Server
	builds   map[string]*watched // by the notebook's path
	echoes   *echoes
	problems string // as last printed
}

// watched is the last finished build of a notebook.
type watched struct {
	*result
	from stamps
}

// stale returns the notebooks whose pages were not built from what they are
// now, those that were edited first.
func (w *watcher) stale(now survey) []source {
	var edited, others []source
	for _, src := range now.sources {
		switch last, is := w.builds[src.path], now.stamps[src.path]; {
		case last == nil || last.from.notebook != is.notebook:
			edited = append(edited, src)
		case last.from != is:
			others = append(others, src)
		}
	}
	return append(edited, others...)
}

// round builds what is stale, and returns the state of the files afterwards. An
// edit of a notebook or of Go code cuts it short, so that nobody waits for an
// endless loop that has been mended.
func (w *watcher) round(ctx context.Context, start survey) survey {
	if text := fmt.Sprint(start.problems); text != w.problems {
		w.problems = text
		w.complain(start.problems...)
	}
	w.show(start.sources)

	buildCtx, cancel := context.WithCancel(ctx)
	watching := make(chan struct{})
	go func() {
		defer close(watching)
		w.await(buildCtx, start.editedIn)
		cancel()
	}()
	w.buildAll(buildCtx, w.stale(start), start.sources, func(res *result) {
		w.builds[res.path] = &watched{result: res, from: start.stamps[res.path]}
		w.show(start.sources)
	})
	cancel()
	<-watching

	if results := w.results(start.sources); len(results) == len(start.sources) && ctx.Err() == nil {
		if _, err := w.writeIndex(start.sources, results); err != nil {
			w.complain(err)
		}
	}
	end := w.survey()
	w.dampEchoes(start, end)
	return end
}

// dampEchoes lets pages stand if nothing changed during a round but files that
// notebooks seem to write themselves, and says so.
func (w *watcher) dampEchoes(start, end survey) {
	if start.editedIn(end) {
		return
	}
	written := w.echoes.built(start.files, end.files)
	if len(written) == 0 {
		return
	}
	for path, built := range w.builds {
		if built.from.data == start.stamps[path].data {
			built.from.data = end.stamps[path].data
		}
	}
	what := written[0]
	if len(written) > 1 {
		what += " (and " + count(len(written)-1, "other file") + ")"
	}
	w.Progress.Printf("Not running again for %s, which changes during every run. If that was your edit, save it again.", what)
}

// results returns the last builds of those sources that have one under their
// present name.
func (w *watcher) results(sources []source) []*result {
	var results []*result
	for _, src := range sources {
		if built := w.builds[src.path]; built != nil && built.name == src.name {
			results = append(results, built.result)
		}
	}
	return results
}

// show tells the server what differs from the files: failures are shown as
// pages, and the gallery links to them.
func (w *watcher) show(sources []source) {
	view := preview.View{Pages: map[string][]byte{}}
	results := w.results(sources)
	entries := w.entries(results)
	for i, res := range results {
		if res.preview != nil {
			view.Pages[res.page()] = res.preview
			entries[i].File, entries[i].Failure = res.page(), res.err.Error()
		}
	}
	switch {
	case hasIndex(sources):
		view.Home = indexFile
		if html, err := page.Index(entries); err == nil && len(entries) > 0 {
			view.Pages[indexFile] = html
		}
	case len(sources) == 1:
		view.Home = sources[0].page()
	}
	w.server.Show(view)
}

// Files are polled rather than subscribed to. That sees the same in every
// editor's way of saving, in new folders, and on network and container mounts.
const (
	pollEvery = 150 * time.Millisecond
	settleFor = 40 * time.Millisecond // a save may take several steps
)

// await returns the first state of the files that is wanted and has settled, or
// false when ctx ends. However many the files, it spends a tenth of its time on them.
func (w *watcher) await(ctx context.Context, wanted func(survey) bool) (survey, bool) {
	var last survey
	pause, settling := pollEvery, false
	for {
		select {
		case <-ctx.Done():
			return survey{}, false
		case <-time.After(pause):
		}
		started := time.Now()
		now := w.survey()
		switch {
		case !wanted(now):
			pause, settling = pollEvery, false
		case settling && !last.editedIn(now):
			return now, true
		default:
			pause, settling, last = settleFor, true, now
		}
		pause = max(pause, 9*time.Since(started))
	}
}

package report

import (
	"context"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/preview"
)

// PreviewOptions say how [Watch] serves the pages.
type PreviewOptions struct {
	Port    int              // on 127.0.0.1; by default a free one, the same for one Out if it can be
	OnStart func(url string) // if set, is told the address before the first build
}

// Watch builds the pages as [Build] does, serves them to this machine, and builds
// them again whenever their notebooks, data or Go code change. An open page
// reloads itself, and keeps the reader's place. A failure is shown in the browser,
// over the last good page, which the file on disk keeps too.
//
// Watch returns an error only if it cannot start, and nil when ctx ends.
func Watch(ctx context.Context, opts BuildOptions, previewOpts PreviewOptions) error {
	b, err := newBuilder(opts)
	if err != nil {
		return err
	}
	defer b.close()
	b.previewing = true

	// An empty folder may fill, but a single path that does not exist is a mistake.
	if _, err := os.Stat(b.Paths[0]); err != nil && len(b.Paths) == 1 {
		return err
	}
	now := b.currentState()
	if err := b.check(now.inputs); err != nil {
		return err
	}
	b.warnOfLinks(now.linkedFolders)
	server, err := preview.Start(b.Out, previewOpts.Port, b.lang)
	if err != nil {
		return message.Errorf("cannot serve the preview: %w", err)
	}
	defer server.Close()
	if previewOpts.OnStart != nil {
		previewOpts.OnStart(server.URL())
	}

	w := &watcher{builder: b, server: server, builds: map[string]*outcome{}, loops: newLoopDetector()}
	for {
		before := now
		now = w.round(ctx, before)
		if ctx.Err() != nil {
			return nil
		}
		if len(w.stale(now)) > 0 || before.isEditedIn(now) {
			continue
		}
		b.display.Printf("Watching for changes; the preview is at %s. Ctrl-C stops.", server.URL())
		next, changed := w.waitFor(ctx, now.differsFrom)
		if !changed {
			return nil
		}
		w.loops.afterIdle(now.files, next.files)
		now = next
	}
}

// A watcher keeps a folder of pages up to date.
type watcher struct {
	*builder
	server    *preview.Server
	builds    map[string]*outcome // the last finished one, by the notebook's path
	loops     *loopDetector
	problems  string  // as last printed
	indexErrs []error // of the last writing of the gallery
}

// stale returns the notebooks whose files have changed since their last build.
// Those that were edited themselves come first.
func (w *watcher) stale(now state) []input {
	var edited, others []input
	for _, in := range now.inputs {
		last, current := w.builds[in.path], now.stamps[in.path]
		switch {
		case last == nil || last.from.notebook != current.notebook:
			edited = append(edited, in)
		case last.from != current:
			others = append(others, in)
		}
	}
	return append(edited, others...)
}

// round builds what is stale, and returns the state of the files afterwards. An
// edit of a notebook or of Go code cuts it short, so that nobody waits for an
// endless loop that has been mended.
func (w *watcher) round(ctx context.Context, start state) state {
	if text := fmt.Sprint(start.problems); text != w.problems {
		w.problems = text
		w.logErrors(start.problems...)
	}
	w.show(start)

	buildCtx, cancel := context.WithCancel(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		w.waitFor(buildCtx, start.isEditedIn)
		cancel()
	})
	w.buildAll(buildCtx, w.stale(start), start.inputs, func(out *outcome) {
		out.from = start.stamps[out.path]
		w.builds[out.path] = out
		w.show(start)
	})
	cancel()
	watching.Wait()

	if outcomes := w.outcomes(start.inputs); len(outcomes) == len(start.inputs) && ctx.Err() == nil {
		w.indexErrs = nil
		if _, err := w.publish(start.inputs, outcomes); err != nil {
			w.indexErrs = []error{err}
			w.logErrors(err)
		}
	}
	w.earlier = readEarlierSite(w.target().Read())
	end := w.currentState()
	w.breakLoop(start, end)
	w.show(end)
	return end
}

// breakLoop marks the pages as up to date if all that changed during a round is
// files that notebooks seem to write themselves, and says so.
func (w *watcher) breakLoop(start, end state) {
	if start.isEditedIn(end) {
		return
	}
	written := w.loops.afterRound(start.files, end.files)
	if len(written) == 0 {
		return
	}
	for path, built := range w.builds {
		if built.from.data == start.stamps[path].data {
			built.from.data = end.stamps[path].data
		}
	}
	what := message.Verbatim(written[0])
	if len(written) > 1 {
		what = message.New("%s (and %d other {#2 file|files})", written[0], len(written)-1)
	}
	w.display.Printf("Not running again for %v, which changes during every run. If that was your edit, save it again.", what)
}

// outcomes returns the last builds of those inputs that have one under their
// present name.
func (w *watcher) outcomes(inputs []input) []*outcome {
	var outcomes []*outcome
	for _, in := range inputs {
		if built := w.builds[in.path]; built != nil && built.name == in.name {
			outcomes = append(outcomes, built)
		}
	}
	return outcomes
}

// Files are polled rather than subscribed to. Polling works with every editor's
// way of saving, in new folders, and on network and container mounts.
const (
	pollEvery = 150 * time.Millisecond
	settleFor = 40 * time.Millisecond // a save may take several steps
)

// waitFor returns the first state of the files that is wanted and has settled, or
// false when ctx ends. It pauses enough to spend at most a tenth of its time polling.
func (w *watcher) waitFor(ctx context.Context, wanted func(state) bool) (state, bool) {
	var last state
	pause, settling := pollEvery, false
	for {
		select {
		case <-ctx.Done():
			return state{}, false
		case <-time.After(pause):
		}
		started := time.Now()
		now := w.currentState()
		switch {
		case !wanted(now):
			pause, settling = pollEvery, false
		case settling && !last.isEditedIn(now):
			return now, true
		default:
			pause, settling, last = settleFor, true, now
		}
		pause = max(pause, 9*time.Since(started))
	}
}

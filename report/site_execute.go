package report

import (
	"context"
	"errors"

	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/readset"
	"github.com/gamebook/gamebook/report/internal/run"
)

// execute gives the notebook the outputs of an earlier run on the same code and
// data, or else of a new one, and says which.
func (j *job) execute(ctx context.Context) (message.Message, error) {
	ws, err := j.runner.Open(ctx, j.nb, j.dir)
	if err != nil {
		return message.Message{}, err
	}
	cached, whyNotCached := j.openCache(ws)
	if cached != nil && !j.NoCache {
		if read, ok := cached.restore(); ok {
			j.read = read
			j.watchData(ws, true)
			return message.New("unchanged, so its outputs came from the cache"), nil
		}
	}

	recorder := readset.NewRecorder(j.dir)
	failures := 0
	summary, err := j.runner.Run(ctx, ws, j.label, j.nb, j.task, func(failure error) {
		failures++
		j.warn(failure)
	}, recorder.Add)
	if ctx.Err() != nil {
		return message.Message{}, ctx.Err()
	}
	read, unseen := recorder.Finish()
	j.read = read
	if unseen != nil && len(j.all) > 1 { // with no complaint, Finish has found every file unchanged
		j.changedInRun = read.Changed(j.dir)
	}
	j.watchData(ws, err == nil && failures == 0)
	// A fault of the machine casts no doubt on an earlier run, but a failing cell does.
	_, isSetup := errors.AsType[run.SetupError](err)
	if cached != nil && (err != nil && !isSetup || failures > 0) {
		cached.store.Delete(cached.key)
	}
	if err != nil {
		return message.Message{}, err
	}

	switch {
	case failures > 0:
		summary = message.New("%v, of which %d failed", summary, failures)
	case cached != nil && unseen != nil:
		whyNotCached = unseen
	case cached != nil:
		whyNotCached = cached.keep(read)
	}
	if whyNotCached != nil {
		summary = message.New("%v; it will run again next time, as %v", summary, whyNotCached)
	}
	return summary, nil
}

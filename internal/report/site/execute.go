package site

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/kernel/workspace"
)

// execute gives the notebook fresh outputs: those of an earlier run on the same
// inputs, or else of a new one.
func (j *job) execute(ctx context.Context) error {
	ws, err := workspace.Open(j.Source, j.src.dir)
	if err != nil {
		return err
	}
	j.named = namedPaths(j.nb, j.src.dir)
	if j.previewing {
		j.outside.Store(j.src.path, append(ws.Assets(), j.named...))
	}
	memo, unkept := j.newMemo(ws)
	if memo != nil && !j.NoCache && memo.restore() {
		j.how = "unchanged, so its outputs came from the cache"
		return nil
	}
	if err := j.prepare(ctx, ws); err != nil {
		return sharedError{err}
	}

	started := time.Now()
	cells, failures := 0, 0
	err = kernel.Run(ctx, ws, j.nb, kernel.Options{
		Dir:         j.src.dir,
		Timeout:     j.Timeout,
		AllowErrors: j.AllowErrors,
		OnCell: func(done, total int) {
			cells = total
			j.task.Status("running cell %d of %d", done+1, total)
		},
		OnAllowedError: func(failure *kernel.CellError) {
			failures++
			j.warn(j.src, "%v", failure)
		},
	})
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if memo != nil && (err != nil || failures > 0) {
		memo.forget()
	}
	if err != nil {
		return err
	}

	j.how = fmt.Sprintf("ran %s in %.1fs", count(cells, "cell"), time.Since(started).Seconds())
	if failures > 0 {
		j.how += fmt.Sprintf(", of which %d failed", failures)
	} else if memo != nil {
		unkept = memo.save()
	}
	if unkept != nil {
		j.how += fmt.Sprintf("; it will run again next time, as %v", unkept)
	}
	return nil
}

// prepare makes the workspace ready, once a batch for each folder.
func (j *job) prepare(ctx context.Context, ws *workspace.Workspace) error {
	j.task.Status("preparing the kernel")
	setup, _ := j.setups.LoadOrStore(j.src.dir, sync.OnceValue(func() error {
		return ws.Prepare(ctx, func(step string) { j.Progress.Printf("%s", step) })
	}))
	return setup.(func() error)()
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

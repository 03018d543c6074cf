package site

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/text/message"
	"github.com/gamebook/gamebook/report/internal/cache"
	"github.com/gamebook/gamebook/report/internal/filescan"
)

const cacheLimit = 256 << 20

// runTags are the tags that change how a cell runs, not just how it is shown.
var runTags = []string{"skip-execution", "raises-exception"}

// A cachedRun is the cache's entry for one run of a notebook.
type cachedRun struct {
	job      *job
	ws       *workspace.Workspace
	external []string // the data outside the notebook's folder
	store    cache.Store
	before   dependencies // as they were before the run
}

// dependencies sum up all that a run depends on, at one moment.
type dependencies struct {
	key    cache.Key
	stamps string // of the data files
}

// openCache notes the dependencies of a run that is about to start. It returns nil
// if the run is not to be cached, with the reason unless the notebook asked for that.
func (j *job) openCache(ws *workspace.Workspace, external []string) (*cachedRun, error) {
	setting := json.RawMessage("true")
	j.nb.Metadata.Get(&setting, "gamebook", "cache")
	if string(setting) == "false" {
		return nil, nil
	}
	if string(setting) != "true" {
		return nil, message.Errorf("its metadata gamebook.cache is %s, which is neither true nor false", string(setting))
	}
	dir, err := workspace.CacheDir()
	if err != nil {
		return nil, err
	}
	c := &cachedRun{job: j, ws: ws, external: external, store: cache.Store{Dir: filepath.Join(dir, "runs"), Limit: cacheLimit}}
	if c.before, err = c.dependencies(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *cachedRun) dependencies() (dependencies, error) {
	j := c.job
	code, err := c.ws.Fingerprint() // this covers gamebook itself, and so the format of an entry
	if err != nil {
		return dependencies{}, err
	}
	data, err := filescan.Scan(j.dir, j.data.isData)
	if err != nil {
		return dependencies{}, err
	}
	// The path counts, as a notebook may print it, or read ../data.csv.
	location := j.realPath()
	if j.builtInDir != "" {
		location = j.label
	}
	parts := []string{location, code, data.Contents}
	for _, path := range c.external {
		more, err := filescan.Scan(path, j.data.isData)
		if err != nil {
			return dependencies{}, message.Errorf("it names %s, which holds more than %d files", path, filescan.MaxEntries)
		}
		parts = append(parts, more.Contents)
		data.Stamps += more.Stamps
	}
	for _, cell := range codeCells(j.nb) {
		parts = append(parts, cell.Source) // with the parameters in it
		for _, tag := range runTags {
			parts = append(parts, fmt.Sprint(cell.HasTag(tag)))
		}
	}
	return dependencies{cache.NewKey(parts...), data.Stamps}, nil
}

// restore gives the notebook the outputs of an earlier run, if there was one.
func (c *cachedRun) restore() bool {
	code := codeCells(c.job.nb)
	data, ok := c.store.Get(c.before.key)
	var saved []notebook.Cell
	if !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) != nil || len(saved) != len(code) {
		return false
	}
	for i, cell := range code {
		cell.ExecutionCount, cell.Outputs = saved[i].ExecutionCount, saved[i].Outputs
	}
	return true
}

// save keeps the outputs of the run that has just ended, or says why not.
func (c *cachedRun) save() error {
	if err := c.checkUnchanged(); err != nil {
		return err
	}
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(codeCells(c.job.nb))
	if err == nil {
		err = c.store.Put(c.before.key, data.Bytes())
	}
	if err != nil {
		return message.Errorf("its outputs could not be kept: %w", err)
	}
	return nil
}

// checkUnchanged fails if the run may have read other files than its key describes.
//
// A file may be written during the run and yet end with the content it had. Either
// the notebook saves the same picture each time, which is harmless, or someone
// changed the file and changed it back, which is not. We take it to be the notebook
// once a second run has written files and ended with the same key.
func (c *cachedRun) checkUnchanged() error {
	after, err := c.dependencies()
	if err != nil || after == c.before {
		return err
	}
	marker := cache.NewKey("files were written", string(after.key[:]))
	if _, seen := c.store.Get(marker); seen && after.key == c.before.key {
		return nil
	}
	_ = c.store.Put(marker, nil) // without it, the notebook only runs again
	return message.Errorf("its files changed while it ran")
}

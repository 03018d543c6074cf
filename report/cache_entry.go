package report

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
	"github.com/gamebook/gamebook/report/internal/readset"
)

const cacheLimit = 256 << 20

// runTags are the tags that change how a cell runs, not just how it is shown.
var runTags = []string{"skip-execution", "raises-exception"}

// A cachedRun is the cache's place for the runs of a notebook with one code.
type cachedRun struct {
	*job
	ws    *workspace.Workspace
	store cache.Store
	key   cache.Key // as it was before the run
}

// A cacheEntry is what is kept of a run.
type cacheEntry struct {
	Read  readset.Set
	Cells []*notebook.Cell // those of code
}

// openCache notes the code of a run that is about to start. It returns nil
// if the run is not to be cached, with the reason unless the notebook asked for that.
func (j *job) openCache(ws *workspace.Workspace) (*cachedRun, error) {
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
	c := &cachedRun{job: j, ws: ws, store: cache.Store{Dir: filepath.Join(dir, "runs"), Limit: cacheLimit}}
	if c.key, err = c.codeKey(); err != nil {
		return nil, err
	}
	return c, nil
}

// codeKey returns a key for all that the run depends on, apart from what it reads.
func (c *cachedRun) codeKey() (cache.Key, error) {
	code, err := c.ws.Fingerprint() // this covers gamebook itself, and so the format of an entry
	if err != nil {
		return cache.Key{}, err
	}
	// The path counts, as a notebook may print it, or read ../data.csv.
	location := c.realPath()
	if c.builtInDir != "" {
		location = c.label
	}
	parts := []string{location, code}
	for _, cell := range codeCells(c.nb) {
		parts = append(parts, cell.Source) // with the parameters in it
		for _, tag := range runTags {
			parts = append(parts, fmt.Sprint(cell.HasTag(tag)))
		}
	}
	return cache.NewKey(parts...), nil
}

// restore gives the notebook the outputs of an earlier run, if all that it read is
// unchanged, and returns what that was.
func (c *cachedRun) restore() (read readset.Set, ok bool) {
	code := codeCells(c.nb)
	data, ok := c.store.Get(c.key)
	var saved cacheEntry
	if !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) != nil || len(saved.Cells) != len(code) || !saved.Read.IsCurrent(c.dir) {
		return read, false
	}
	for i, cell := range code {
		if !cell.HasTag("skip-execution") { // its outputs are the notebook's own
			cell.ExecutionCount, cell.Outputs = saved.Cells[i].ExecutionCount, saved.Cells[i].Outputs
		}
	}
	return saved.Read, true
}

// keep stores the outputs of the run that has just ended, or says why not.
func (c *cachedRun) keep(read readset.Set) error {
	key, err := c.codeKey()
	if err != nil {
		return err
	}
	if key != c.key {
		return message.Errorf("the Go code that it may import changed while it ran")
	}
	var data bytes.Buffer
	err = gob.NewEncoder(&data).Encode(cacheEntry{read, codeCells(c.nb)})
	if err == nil {
		err = c.store.Put(c.key, data.Bytes())
	}
	if err != nil {
		return message.Errorf("its outputs could not be kept: %w", err)
	}
	return nil
}

package report

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"maps"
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
	*job
	ws       *workspace.Workspace
	external []string // the data outside the notebook's folder
	store    cache.Store

	// As they were before the run:
	key    cache.Key
	stamps map[string]string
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
	if c.key, c.stamps, err = c.dependencies(); err != nil {
		return nil, err
	}
	return c, nil
}

// dependencies returns a key for all that the run depends on, and the stamps of its data files.
func (c *cachedRun) dependencies() (key cache.Key, stamps map[string]string, err error) {
	code, err := c.ws.Fingerprint() // this covers gamebook itself, and so the format of an entry
	if err != nil {
		return key, nil, err
	}
	data, err := filescan.Scan(c.dir, c.data.isData)
	if err != nil {
		return key, nil, err
	}
	// The path counts, as a notebook may print it, or read ../data.csv.
	location := c.realPath()
	if c.builtInDir != "" {
		location = c.label
	}
	parts := []string{location, code, data.Digest}
	for _, path := range c.external {
		more, err := filescan.Scan(path, c.data.isData)
		if err != nil {
			return key, nil, message.Errorf("it names %s, which holds more than %d files", path, filescan.MaxEntries)
		}
		parts = append(parts, more.Digest)
		maps.Copy(data.Stamps, more.Stamps)
	}
	for _, cell := range codeCells(c.nb) {
		parts = append(parts, cell.Source) // with the parameters in it
		for _, tag := range runTags {
			parts = append(parts, fmt.Sprint(cell.HasTag(tag)))
		}
	}
	return cache.NewKey(parts...), data.Stamps, nil
}

// restore gives the notebook the outputs of an earlier run, if there was one.
func (c *cachedRun) restore() bool {
	code := codeCells(c.nb)
	data, ok := c.store.Get(c.key)
	var saved []notebook.Cell
	if !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(&saved) != nil || len(saved) != len(code) {
		return false
	}
	for i, cell := range code {
		cell.ExecutionCount, cell.Outputs = saved[i].ExecutionCount, saved[i].Outputs
	}
	return true
}

// keep stores the outputs of the run that has just ended, or says why not.
func (c *cachedRun) keep() error {
	if err := c.checkUnchanged(); err != nil {
		return err
	}
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(codeCells(c.nb))
	if err == nil {
		err = c.store.Put(c.key, data.Bytes())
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
	key, stamps, err := c.dependencies()
	if err != nil || key == c.key && maps.Equal(stamps, c.stamps) {
		return err
	}
	marker := cache.NewKey("files were written", string(key[:]))
	if _, seen := c.store.Get(marker); seen && key == c.key {
		return nil
	}
	_ = c.store.Put(marker, nil) // without it, the notebook only runs again
	return message.Errorf("its files changed while it ran")
}

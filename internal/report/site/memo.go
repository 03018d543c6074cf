package site

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gamebook/gamebook/internal/kernel/workspace"
	"github.com/gamebook/gamebook/internal/notebook"
	"github.com/gamebook/gamebook/internal/report/cache"
	"github.com/gamebook/gamebook/internal/report/snapshot"
)

const (
	cacheLimit = 256 << 20
	// cacheFormat must change with the meaning of a key or a record.
	cacheFormat = "2"
)

// runTags are the tags that change how a cell runs, not just how it is shown.
var runTags = []string{"skip-execution", "raises-exception"}

// A memo connects one run of a notebook with the cache.
type memo struct {
	job    *job
	ws     *workspace.Workspace
	store  cache.Store
	before inputs
}

// inputs sum up all that a run depends on, at one moment.
type inputs struct {
	key    cache.Key
	stamps string // of the data files
}

// A record is what a run adds to a code cell. An entry holds one for each.
type record struct {
	ExecutionCount int
	Outputs        []notebook.Output
}

// newMemo notes the inputs of a run that is about to start. It returns nil if
// the run is not to be cached, with the reason unless the notebook asked for that.
func (j *job) newMemo(ws *workspace.Workspace) (*memo, error) {
	var setting json.RawMessage
	if j.nb.Metadata.Get(&setting, "gamebook", "cache") && string(setting) != "true" {
		if string(setting) != "false" {
			return nil, fmt.Errorf("its metadata gamebook.cache is %s, which is neither true nor false", setting)
		}
		return nil, nil
	}
	dir, err := workspace.CacheDir()
	if err != nil {
		return nil, err
	}
	m := &memo{job: j, ws: ws, store: cache.Store{Dir: filepath.Join(dir, "runs"), Limit: cacheLimit}}
	if m.before, err = m.inputs(); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *memo) inputs() (inputs, error) {
	j := m.job
	code, err := m.ws.Fingerprint()
	if err != nil {
		return inputs{}, err
	}
	data, err := snapshot.Scan(j.src.dir, j.own.isData)
	if err != nil {
		return inputs{}, err
	}
	// The place counts, as a notebook may print it, or read ../data.csv.
	place := j.src.place()
	if j.builtIn != "" {
		place = j.src.label
	}
	parts := []string{cacheFormat, place, code, data.Contents}
	for _, path := range j.named {
		named, err := snapshot.Scan(path, j.own.isData)
		if err != nil {
			return inputs{}, fmt.Errorf("it names %s, which holds more than %d files", path, snapshot.MaxEntries)
		}
		parts, data.Stamps = append(parts, named.Contents), data.Stamps+named.Stamps
	}
	for _, cell := range codeCells(j.nb) {
		parts = append(parts, cell.Source) // with the parameters in it
		for _, tag := range runTags {
			parts = append(parts, fmt.Sprint(cell.HasTag(tag)))
		}
	}
	return inputs{cache.NewKey(parts...), data.Stamps}, nil
}

// restore gives the notebook the outputs of an earlier run, if there was one.
func (m *memo) restore() bool {
	code := codeCells(m.job.nb)
	data, ok := m.store.Get(m.before.key)
	var records []record
	if !ok || gob.NewDecoder(bytes.NewReader(data)).Decode(&records) != nil || len(records) != len(code) {
		return false
	}
	for i, cell := range code {
		cell.ExecutionCount, cell.Outputs = records[i].ExecutionCount, records[i].Outputs
	}
	return true
}

// forget drops an earlier run's outputs, which a failure has put in doubt.
func (m *memo) forget() { m.store.Delete(m.before.key) }

// save keeps the outputs of the run that has just ended, or says why not.
func (m *memo) save() error {
	if err := m.checkSettled(); err != nil {
		return err
	}
	var records []record
	for _, cell := range codeCells(m.job.nb) {
		records = append(records, record{cell.ExecutionCount, cell.Outputs})
	}
	var data bytes.Buffer
	err := gob.NewEncoder(&data).Encode(records)
	if err == nil {
		err = m.store.Put(m.before.key, data.Bytes())
	}
	if err != nil {
		return fmt.Errorf("its outputs could not be kept: %w", err)
	}
	return nil
}

// checkSettled fails if the run may have seen other inputs than its key says.
//
// A file that was written but ends as it began is in doubt: the notebook may
// save the same picture each time, or someone may have changed a file and
// changed it back. It is put down to the notebook when two runs in a row have
// written files and ended on the same inputs.
func (m *memo) checkSettled() error {
	after, err := m.inputs()
	if err != nil || after == m.before {
		return err
	}
	witness := cache.NewKey("files were written", string(after.key[:]))
	if _, seen := m.store.Get(witness); seen && after.key == m.before.key {
		return nil
	}
	_ = m.store.Put(witness, nil) // without it, the notebook only runs again
	return errors.New("its files changed while it ran")
}

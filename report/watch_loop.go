package report

import (
	"maps"
	"slices"
)

// A file is taken to be written by a notebook once it has changed during so many
// rounds in a row.
const (
	loopLimit       = 3
	loopLimitEdited = 10 // for a file that the user is known to edit
)

// A loopDetector stops a notebook that writes a file from starting its own next
// run for ever. It cannot see who wrote a file, so it counts how often that happens.
type loopDetector struct {
	changes      map[string]int  // by a file's path, the rounds during which it changed
	newNames     int             // rounds during which files came or went
	editedByUser map[string]bool // the files that have changed while nothing ran
}

func newLoopDetector() *loopDetector {
	return &loopDetector{changes: map[string]int{}, editedByUser: map[string]bool{}}
}

func (d *loopDetector) isWrittenByNotebook(path string) bool {
	if d.editedByUser[path] {
		return d.changes[path] >= loopLimitEdited
	}
	return d.changes[path] >= loopLimit
}

// afterIdle takes the stamps of the files before and after a time when nothing ran.
func (d *loopDetector) afterIdle(before, after map[string]string) {
	d.newNames = 0
	maps.DeleteFunc(d.changes, func(path string, _ int) bool { return !d.isWrittenByNotebook(path) })
	for _, path := range changedFiles(before, after) {
		d.editedByUser[path] = true
		d.changes[path] = 0
	}
}

// afterRound takes the stamps of the files before and after a round. It returns the
// files that changed if notebooks seem to have written them all, and else nil.
func (d *loopDetector) afterRound(before, after map[string]string) []string {
	changed := changedFiles(before, after)
	for _, path := range changed {
		d.changes[path]++
	}
	// A notebook may also write under a new name each time.
	cameOrWent := func(path string) bool { return before[path] == "" || after[path] == "" }
	if slices.ContainsFunc(changed, cameOrWent) {
		d.newNames++
	}
	for _, path := range changed {
		if !d.isWrittenByNotebook(path) && (!cameOrWent(path) || d.newNames < loopLimit) {
			return nil
		}
	}
	return changed
}

// changedFiles returns, sorted, the paths whose stamps differ.
func changedFiles(before, after map[string]string) (paths []string) {
	for path, stamp := range after {
		if before[path] != stamp {
			paths = append(paths, path)
		}
	}
	for path := range before {
		if after[path] == "" {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

package site

import (
	"maps"
	"slices"
)

// The rounds without a rest in which a file may change before it is taken to be
// written by a notebook.
const (
	echoLimit       = 3
	echoLimitByHand = 10 // for a file that has also changed while nothing ran
)

// echoes keeps notebooks that write files from setting themselves off for ever.
// Who wrote a file cannot be seen, so it goes by how often that happens.
type echoes struct {
	rounds map[string]int // in which a file changed, by its path
	births int            // rounds in which files came or went, perhaps under ever new names
	byHand map[string]bool
}

func newEchoes() *echoes { return &echoes{rounds: map[string]int{}, byHand: map[string]bool{}} }

func (e *echoes) isWritten(path string) bool {
	if e.byHand[path] {
		return e.rounds[path] >= echoLimitByHand
	}
	return e.rounds[path] >= echoLimit
}

// rested notes the stamps of the files before and after a time when nothing ran.
func (e *echoes) rested(before, after map[string]string) {
	e.births = 0
	maps.DeleteFunc(e.rounds, func(path string, _ int) bool { return !e.isWritten(path) })
	for _, path := range changedFiles(before, after) {
		e.byHand[path], e.rounds[path] = true, 0
	}
}

// built notes the stamps of the files before and after a round. It returns the
// files that changed if notebooks seem to have written them all, and else nil.
func (e *echoes) built(before, after map[string]string) []string {
	changed := changedFiles(before, after)
	cameOrWent := func(path string) bool { return before[path] == "" || after[path] == "" }
	if slices.ContainsFunc(changed, cameOrWent) {
		e.births++
	}
	all := true
	for _, path := range changed {
		e.rounds[path]++
		all = all && (e.isWritten(path) || cameOrWent(path) && e.births >= echoLimit)
	}
	if !all {
		return nil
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

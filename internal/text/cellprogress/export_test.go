package cellprogress

import (
	"path/filepath"
	"testing"
	"time"
)

// Counted returns how many positions search counts.
func Counted(t *testing.T, search func()) int64 {
	c, old := &counter{file: filepath.Join(t.TempDir(), "count"), now: time.Now}, program
	defer func() { program = old }()
	program = c
	search()
	return c.total.Load()
}

package cli

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestStartInOwnWindow(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	file := filepath.Join(dir, "examples")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	tests := []struct {
		args    []string
		status  int
		command []string // put before args
		held    bool
	}{
		{nil, 0, []string{"studio"}, false},
		{nil, 1, []string{"studio"}, true},
		{[]string{dir}, 0, []string{"studio"}, false},
		{[]string{file}, 0, []string{"solve"}, true},
		{[]string{file, dir}, 1, []string{"solve"}, true},
		{[]string{"studio", file}, 1, nil, true},
		{[]string{"studio"}, 0, nil, false},
		{[]string{"solve", file}, 1, nil, false},
		{[]string{"examples"}, 0, nil, false}, // though a file has that name
	}
	for _, tt := range tests {
		var ran []string
		held := false
		status := runInOwnWindow(tt.args, func(args []string) int { ran = args; return tt.status }, func(string) { held = true })
		if !slices.Equal(ran, slices.Concat(tt.command, tt.args)) || held != tt.held || status != tt.status {
			t.Errorf("%q with status %d: ran %q, held %v, returned %d", tt.args, tt.status, ran, held, status)
		}
	}
}

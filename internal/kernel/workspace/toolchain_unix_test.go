//go:build unix

package workspace

import (
	"strings"
	"testing"
)

func TestGoWithoutAHome(t *testing.T) {
	for _, name := range []string{"HOME", "GOPATH", "GOMODCACHE"} {
		t.Setenv(name, "")
	}
	t.Setenv("GOENV", "off")
	t.Setenv("XDG_CONFIG_HOME", "")
	t.Setenv("GOCACHE", t.TempDir())
	if _, err := findToolchain(); err == nil || !strings.Contains(err.Error(), "set HOME") {
		t.Errorf("with no module cache, got %v", err)
	}
	t.Setenv("GOMODCACHE", t.TempDir())
	if _, err := findToolchain(); err != nil {
		t.Errorf("with both caches, got %v", err)
	}
}

// Package paths answers questions about a path that the standard library leaves to its callers.
package paths

import (
	"os"
	"path/filepath"
)

// Resolve returns path absolute and free of links, as far as it exists.
func Resolve(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(Resolve(parent), filepath.Base(path))
	}
	return path
}

// Within reports whether path is dir or lies below it. It follows no links.
func Within(path, dir string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// IsFolder reports whether path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsTaken reports whether anything has this name, even a link that leads nowhere.
func IsTaken(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

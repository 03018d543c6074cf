package workspace

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/gamebook/gamebook/internal/text/message"
)

// CacheDir returns the folder of all that gamebook can make again:
// $GAMEBOOK_CACHE, or else "gamebook" in the user's cache folder. It may not
// exist yet. This package uses only its subfolder "kernel".
func CacheDir() (string, error) {
	if dir := os.Getenv("GAMEBOOK_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", message.Errorf("no folder for the cache (%w): set GAMEBOOK_CACHE to one", err)
	}
	return filepath.Join(dir, "gamebook"), nil
}

const (
	stagingPrefix = "unfinished-"
	// A version is removed once it has been idle for maxIdleTime, unless it is among
	// the keptVersions used last. Running kernels mark theirs as used with every cell.
	keptVersions = 3
	maxIdleTime  = 24 * time.Hour
)

// cachedFolder returns the folder of the cache that holds one version of a thing,
// such as "tools". If that is not complete, it calls fill to make it anew; the folder
// appears whole or not at all. Of several commands that want it at once, one makes
// it, and the others call onWait and wait.
func cachedFolder(ctx context.Context, thing, version string, isComplete func(dir string) bool, fill func(dir string) error, onWait func()) (string, error) {
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	parent := filepath.Join(cache, "kernel", thing)
	dir := filepath.Join(parent, version)
	if isComplete(dir) {
		markUsed(dir)
		return dir, nil
	}
	lock, err := lockFolder(ctx, parent, onWait)
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if isComplete(dir) {
		return dir, nil
	}
	prune(parent)
	staging, err := os.MkdirTemp(parent, stagingPrefix)
	if err != nil {
		return "", unwritable(err)
	}
	defer os.RemoveAll(staging)
	if err := fill(staging); err != nil {
		return "", err
	}
	if err := errors.Join(os.Chmod(staging, 0o755), os.RemoveAll(dir)); err != nil {
		return "", unwritable(err)
	}
	return dir, os.Rename(staging, dir)
}

// lockFolder makes dir, and locks it against other commands.
func lockFolder(ctx context.Context, dir string, onWait func()) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, unwritable(err)
	}
	lock := flock.New(dir + ".lock")
	locked, err := lock.TryLock()
	if err != nil {
		return nil, unwritable(err)
	}
	if !locked {
		onWait()
		_, err = lock.TryLockContext(ctx, 50*time.Millisecond)
	}
	return lock, err
}

// IsVersion reports whether a folder is named as the versions in the cache are.
var IsVersion = regexp.MustCompile(`^[0-9a-f]{20}$`).MatchString

// prune removes from dir the old versions, and what killed commands left. The caller holds
// the lock. What cannot be removed now will be tried again.
func prune(dir string) {
	entries, _ := os.ReadDir(dir)
	var versions []os.FileInfo
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), stagingPrefix) {
			_ = os.RemoveAll(filepath.Join(dir, entry.Name()))
		} else if info, err := entry.Info(); err == nil && IsVersion(entry.Name()) {
			versions = append(versions, info)
		}
	}
	slices.SortFunc(versions, func(a, b os.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for i, info := range versions {
		if i >= keptVersions && time.Since(info.ModTime()) > maxIdleTime {
			_ = os.RemoveAll(filepath.Join(dir, info.Name()))
		}
	}
}

// markUsed saves a version from pruning. A read-only cache needs no marks.
func markUsed(dir string) {
	now := time.Now()
	_ = os.Chtimes(dir, now, now)
}

// MarkUsed saves the workspace's part of the cache from being pruned by other
// versions of gamebook, for a day.
func (w *Workspace) MarkUsed() {
	markUsed(w.Tools())
	if w.checkout == "" {
		markUsed(w.Library())
	}
}

func unwritable(err error) error {
	return message.Errorf("cannot write to the cache (%w): set GAMEBOOK_CACHE to a folder that you can write to", err)
}

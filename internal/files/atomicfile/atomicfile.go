// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// Write replaces the file at path with data. A reader sees the old file or the
// new one, never a part, and a failure leaves the old file and nothing else.
// The folder must exist. A file that is replaced keeps its permissions; a
// symbolic link is itself replaced, so that nothing elsewhere is overwritten.
// Errors name path, not the temporary file.
func Write(path string, data []byte) error {
	// The name is short and fixed in length, as path may be as long as names get.
	temp := filepath.Join(filepath.Dir(path), ".gamebook-"+rand.Text()[:12]+".tmp")
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return failure(path, err)
	}
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = f.Write(data)
	err = errors.Join(err, f.Close())
	if err == nil {
		err = os.Rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp)
		return failure(path, err)
	}
	return nil
}

// failure returns the cause of err as an error about path.
func failure(path string, err error) error {
	if info, statErr := os.Lstat(path); statErr == nil && info.IsDir() {
		err = syscall.EISDIR
	} else if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}

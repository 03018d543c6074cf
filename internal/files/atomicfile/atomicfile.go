// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"cmp"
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
	temp, err := stage(path, data)
	if err != nil {
		return err
	}
	if err := os.Rename(temp, path); err != nil {
		_ = os.Remove(temp)
		return failure(path, err)
	}
	return nil
}

// stage returns a temporary file that holds the data, and has only to be renamed to path.
func stage(path string, data []byte) (string, error) {
	temp := tempName(path)
	f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", failure(path, err)
	}
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() {
		_ = f.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err = f.Write(data)
	if err := cmp.Or(err, f.Close()); err != nil {
		_ = os.Remove(temp)
		return "", failure(path, err)
	}
	return temp, nil
}

// tempName returns a new, hidden name in the folder of path. It is short and
// fixed in length, as path may be as long as names get.
func tempName(path string) string {
	return filepath.Join(filepath.Dir(path), ".gamebook-"+rand.Text()[:12]+".tmp")
}

// failure returns the cause of an error of package os as an error about path.
func failure(path string, err error) error {
	cause := cmp.Or(errors.Unwrap(err), err)
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		cause = syscall.EISDIR
	}
	return &fs.PathError{Op: "write", Path: path, Err: cause}
}

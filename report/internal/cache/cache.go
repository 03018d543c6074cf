// Package cache keeps the results of runs in a folder of bounded size.
//
// An entry is one file, written whole and checked when it is read. So the
// folder needs no lock: commands may share it, die at any moment, or find it
// damaged or gone, and lose no more than the time to run again.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gamebook/gamebook/internal/files/atomicfile"
	"github.com/gamebook/gamebook/internal/text/message"
)

// A Key names an entry. It is a hash of all that the entry depends on.
type Key [sha256.Size]byte

// NewKey returns the key of a list of strings.
func NewKey(parts ...string) Key {
	h := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return Key(h.Sum(nil))
}

// A Store is a folder of entries. It is made when the first one is put.
type Store struct {
	Dir   string
	Limit int64 // bytes; past it, the entries that were used longest ago go
}

const (
	// blockSize is the least that an entry counts for, which bounds their number.
	blockSize = 4096
	// abandonedAfter is the age at which a half-written file has surely no writer.
	abandonedAfter = 10 * time.Minute
)

// Get returns the entry for key, unless it is missing or damaged.
func (s Store) Get(key Key) (data []byte, ok bool) {
	path := s.path(key)
	file, err := os.ReadFile(path)
	if err != nil || len(file) < sha256.Size {
		return nil, false
	}
	sum, data := file[:sha256.Size], file[sha256.Size:]
	if !bytes.Equal(sum, checksum(key, data)) {
		return nil, false
	}
	now := time.Now()
	_ = os.Chtimes(path, now, now) // it only orders evictions
	return data, true
}

// Put sets the entry for key, and evicts others to stay within the limit.
func (s Store) Put(key Key, data []byte) error {
	if size := int64(len(data) + sha256.Size); size > s.Limit {
		return message.Errorf("%d bytes are more than the limit of %d", size, s.Limit)
	}
	// Outputs may be private, wherever the folder is.
	if err := os.MkdirAll(s.Dir, 0o700); err != nil {
		return err
	}
	if err := atomicfile.Write(s.path(key), append(checksum(key, data), data...)); err != nil {
		return err
	}
	return s.trim()
}

// Delete removes the entry for key, if it can.
func (s Store) Delete(key Key) { _ = os.Remove(s.path(key)) }

func (s Store) path(key Key) string { return filepath.Join(s.Dir, hex.EncodeToString(key[:])) }

// checksum covers the key too, so that an entry under a wrong name counts as damaged.
func checksum(key Key, data []byte) []byte {
	h := sha256.New()
	h.Write(key[:])
	h.Write(data)
	return h.Sum(nil)
}

// trim keeps the newest entries that fit, and removes what killed writers left.
func (s Store) trim() error {
	entries, err := os.ReadDir(s.Dir)
	if err != nil {
		return err
	}
	var files []fs.FileInfo
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			continue // another command has just removed it
		}
		if len(info.Name()) == hex.EncodedLen(len(Key{})) {
			files = append(files, info)
		} else if time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(s.Dir, info.Name()))
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, file := range files {
		total += max(file.Size(), blockSize)
		if total > s.Limit {
			_ = os.Remove(filepath.Join(s.Dir, file.Name()))
		}
	}
	return nil
}
